"""The records and the managers' pages at their fullest."""

from itertools import product

from bot.chat.components import MOST_CHANNELS
from bot.features.seasons import screens
from bot.features.seasons.errors import SeasonRefusal
from bot.features.seasons.season import Holding, Season
from bot.features.seasons.store import MOST_CHAMPIONS
from bot.handlers.leaderboards import SEASONS_OFFERED
from bot.records.managing import Who
from bot.records.queries import MENU_PAGE, PAGE, Leaderboard, Partner, Ranked, Rival
from bot.records.standings import Standing
from bot.screens import leaderboard, settings, stats
from bot.screens.leaderboard import Honoured, Reader, Shown
from bot.tables.servers import ServerSettings
from db.records import CHART_GAMES, RIVALS
from tests.screens.worst_cases import ADDED, ALL_RULES, HUGE, ME, NAMES, SNOWFLAKE

NOW = 1_800_000_000
CROWD = [Who(ME + n, NAMES[0]) for n in range(MENU_PAGE + 1)]
RUNNING = Season(HUGE, SNOWFLAKE, HUGE, NOW, NOW, SNOWFLAKE, "en")
ENDED = RUNNING._replace(ended_at=NOW)
HONOURED = [
    Honoured(RUNNING, []),
    Honoured(ENDED._replace(number=HUGE - 1), []),
    *(
        Honoured(ENDED._replace(number=HUGE - n), CROWD[:MOST_CHAMPIONS])
        for n in range(2, SEASONS_OFFERED)
    ),
]


def standing(name, games=HUGE, streak=-HUGE):
    return Standing(name, games, HUGE, HUGE, HUGE, HUGE, streak, HUGE, rating=HUGE, score=HUGE)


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

    rows = [Ranked(HUGE + n, ME + n, standing(NAMES[0])) for n in range(PAGE + 1)]
    pages = (
        Leaderboard(rows[:PAGE], rows[PAGE], HUGE, HUGE + 2),
        Leaderboard(rows[:PAGE], None, 0, 2),
        Leaderboard([], None, 0, 1),
    )
    reaches = (("server", False), ("global", False), ("global", True))
    for page, ranking, (reach, listed) in product(pages, leaderboard.RANKINGS, reaches):
        reader = Reader(listed, Standing(), in_server=True, taken_off=page.own is None)
        for season in HONOURED[:3] if ranking == "season" else [None]:
            shown = Shown(page, reach, ranking, "Europe/Kyiv", season)
            name = f"{reach} {ranking}, {len(page.rows)} rows"
            yield name, leaderboard.leaderboard(say, shown, reader, HONOURED)
            yield f"shared {name}", leaderboard.shared(say, shown)


def server_settings(say):
    channels = tuple(range(SNOWFLAKE, SNOWFLAKE + MOST_CHANNELS))
    for rules in ALL_RULES:
        yield (
            f"settings, {rules}",
            settings.settings(say, ServerSettings(rules, "hour", channels), ADDED),
        )
    yield "all off", settings.settings(say, ServerSettings(pictures=False, quick=False), ADDED)
    for why in SeasonRefusal:
        states = dict.fromkeys(settings.HONOURS, settings.RoleState(SNOWFLAKE, why, why))
        stuck = [Holding(SNOWFLAKE, who.id) for who in CROWD]
        yield f"roles, {why}", settings.roles(say, SNOWFLAKE, states, stuck, silent=True)
    yield "time zone", settings.time_zone(say, "Asia/Kamchatka", NOW)
    yield (
        "seasons",
        screens.settings(say, RUNNING, ENDED, say("That season has already ended."), shut_out=True),
    )
    yield "no seasons", screens.settings(say, None, None)


def season_ends(say):
    top = [Ranked(n + 1, who.id, standing(who.name)) for n, who in enumerate(CROWD[:PAGE])]
    for count in (0, 1, MOST_CHAMPIONS):
        yield f"{count} champions", screens.announcement(say, ENDED, CROWD[:count], top, RUNNING)
    for go_on in (True, False):
        yield f"ask, {go_on=}", screens.ask_end(say, RUNNING, top, go_on=go_on)


FAMILIES = (records, server_settings, season_ends)
