"""The records and the settings at their fullest."""

from itertools import product

from bot.chat.components import MOST_CHANNELS
from bot.records.managing import Who
from bot.records.queries import MENU_PAGE, PAGE, Leaderboard, Partner, Ranked, Rival
from bot.records.standings import Standing
from bot.screens import leaderboard, preferences, settings, stats, time_zones
from bot.screens.leaderboard import Reader, Shown
from bot.tables.servers import ServerSettings
from db.records import CHART_GAMES, RIVALS
from tests.bots import built
from tests.screens.worst_cases import ADDED, ALL_RULES, HUGE, ME, NAMES, SNOWFLAKE

NOW = 1_800_000_000
CROWD = [Who(ME + n, NAMES[0]) for n in range(MENU_PAGE + 1)]


def standing(name, games=HUGE, streak=-HUGE):
    return Standing(name, games, HUGE, HUGE, HUGE, HUGE, streak, HUGE, rating=HUGE, score=HUGE)


ROWS = [Ranked(HUGE + n, ME + n, standing(NAMES[0])) for n in range(PAGE + 1)]
BOARDS = (
    Leaderboard(ROWS[:PAGE], ROWS[PAGE], HUGE, HUGE + 2),
    Leaderboard(ROWS[:PAGE], None, 0, 2),
    Leaderboard([], None, 0, 1),
)
OFFERED = leaderboard.rankings(built().rankings)


def records(say):
    rivals = [Rival(NAMES[0], HUGE, HUGE, HUGE, HUGE)] * RIVALS
    full = stats.Record(
        NAMES[0],
        standing(NAMES[0], HUGE - 1),
        standing(NAMES[0], streak=HUGE),
        standing(NAMES[0]),
        standing(NAMES[0]),
        [HUGE] * CHART_GAMES,
        rivals,
        rivals[0],
        Partner(NAMES[0], HUGE, HUGE),
        ["Щ" * 200],
    )
    empty = stats.Record(NAMES[0], *[Standing()] * 4, [], [], None)
    solitary = empty._replace(computers=full.computers)
    for record, own in product((full, empty, solitary), (True, False)):
        yield f"stats, {own=}", stats.stats(say, record, own=own)

    for board, ranking, reach in product(BOARDS, leaderboard.RANKINGS, ("server", "global")):
        yield from leaderboard_pages(say, Shown(board, reach, ranking, "Europe/Kyiv"))


def leaderboard_pages(say, shown, unranked=None):
    name = f"{shown.reach} {shown.ranking}, {len(shown.board.rows)} rows"
    for listed in (True, False):
        reader = Reader(listed, Standing(), in_server=True, unranked=unranked)
        yield name, leaderboard.leaderboard(say, shown, reader, OFFERED)
    yield f"shared {name}", leaderboard.shared(say, shown)


def server_settings(say):
    channels = tuple(range(SNOWFLAKE, SNOWFLAKE + MOST_CHANNELS))
    for rules in ALL_RULES:
        yield (
            f"settings, {rules}",
            settings.settings(say, ServerSettings(rules, "hour", channels), ADDED),
        )
    yield "all off", settings.settings(say, ServerSettings(pictures=False, quick=False), ADDED)
    yield "roles", settings.roles(say, [])
    yield "own time zone", preferences.time_zone(say, "Asia/Kamchatka", NOW, own=True)
    places = {f"America/Argentina/ComodRivadavia{n}": "Щ" * 78 for n in range(10)}
    yield "which place", time_zones.ask_which(say, places, "d1:prefer_zone:found")
    yield "time zone", settings.time_zone(say, "Asia/Kamchatka", NOW, ADDED)


FAMILIES = (records, server_settings)
