"""The records and the managers' pages at their fullest."""

from itertools import product
from typing import get_args

from bot.engine import Rules
from bot.records.games import Finisher, PastGame
from bot.records.moderation import MENU_PAGE, Action, Bar, Entry, ServerGame, Who
from bot.records.queries import PAGE, Leaderboard, Partner, Ranked, Rival
from bot.records.seasons import Holding, Season
from bot.records.standings import Standing
from bot.tables.club_errors import ClubRefusal
from bot.tables.errors import Refused
from bot.tables.modes.career import LADDER
from bot.tables.servers import ServerSettings
from bot.ui.components import MOST_CHANNELS
from bot.ui.layouts import (
    avoids,
    leaderboard,
    moderation,
    refusals,
    seasons,
    server_games,
    settings,
    stats,
)
from bot.ui.layouts.leaderboard import Honoured, Reader, Shown
from cogs.leaderboards import SEASONS_OFFERED
from db.records import CHART_GAMES, RIVALS
from db.seasons import MOST_CHAMPIONS
from tests.ui.worst_cases import ALL_RULES, HUGE, ME, NAMES, SNOWFLAKE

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


def _standing(name, games=HUGE, streak=-HUGE):
    return Standing(name, games, HUGE, HUGE, HUGE, HUGE, streak, HUGE, rating=HUGE, score=HUGE)


def records(say):
    rivals = [Rival(NAMES[0], HUGE, HUGE, HUGE, HUGE)] * RIVALS
    full = stats.Record(
        NAMES[0],
        _standing(NAMES[0], HUGE - 1),
        _standing(NAMES[0], streak=HUGE),
        _standing(NAMES[0]),
        _standing(NAMES[0]),
        len(LADDER),
        [HUGE] * CHART_GAMES,
        rivals,
        rivals[0],
        Partner(NAMES[0], HUGE, HUGE),
    )
    empty = stats.Record(NAMES[0], *[Standing()] * 4, 0, [], [], None)
    solitary = empty._replace(computers=full.computers)
    for record, own in product((full, empty, solitary), (True, False)):
        yield f"stats, {own=}", stats.stats(say, record, own=own)

    rows = [Ranked(HUGE + n, ME + n, _standing(NAMES[0])) for n in range(PAGE + 1)]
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
        yield f"settings, {rules}", settings.settings(say, ServerSettings(rules, "hour", channels))
    yield "all off", settings.settings(say, ServerSettings(pictures=False, quick=False))
    for why in (kind for kind in ClubRefusal if kind.startswith("role")):
        states = dict.fromkeys(settings.HONOURS, settings.RoleState(SNOWFLAKE, why, why))
        stuck = [Holding(SNOWFLAKE, who.id) for who in CROWD]
        yield f"roles, {why}", settings.roles(say, SNOWFLAKE, states, stuck, silent=True)
    yield "time zone", settings.time_zone(say, "Asia/Kamchatka", NOW)
    yield (
        "seasons",
        seasons.settings(say, RUNNING, ENDED, say("That season has already ended."), shut_out=True),
    )
    yield "no seasons", seasons.settings(say, None, None)


def season_ends(say):
    top = [Ranked(n + 1, who.id, _standing(who.name)) for n, who in enumerate(CROWD[:PAGE])]
    for count in (0, 1, MOST_CHAMPIONS):
        yield f"{count} champions", seasons.announcement(say, ENDED, CROWD[:count], top, RUNNING)
    for go_on in (True, False):
        yield f"ask, {go_on=}", seasons.ask_end(say, RUNNING, top, go_on=go_on)


def people_pages(say):
    who = CROWD[0]
    yield "ask bar", moderation.ask_bar(say, SNOWFLAKE, who, None, playing=True, entered=True)
    yield "avoiding", avoids.avoiding(say, who)
    for seconds in (3600, moderation.DAY, None):
        yield f"barred for {seconds}", moderation.barred(say, who, seconds)
    for crowd in (CROWD, [Who(ME, "")], []):
        one = crowd[0] if crowd else None
        bars = [Bar(SNOWFLAKE, who, NOW) for who in crowd]
        yield "bars", moderation.bars(say, bars, HUGE, moderation.lifted(say, one))
        yield "avoided", avoids.avoided(say, crowd, HUGE, undone=True)
        for note in (moderation.taken_off(say, one), moderation.put_back(say, one)):
            yield "boards", moderation.boards(say, crowd, crowd, HUGE, note)
    for action in get_args(Action):
        text = "Europe/Kyiv" if action == "time_zone" else "Щ" * moderation.LONGEST_REASON
        entries = [Entry(NOW, who, action, who, SNOWFLAKE, text)] * (PAGE + 1)
        yield f"log of {action}", moderation.log(say, entries, HUGE)
    yield "empty log", moderation.log(say, [], 0)
    for kind in ClubRefusal:
        yield kind, refusals.refusal(say, Refused(kind, time=NOW))


def game_pages(say):
    seats = tuple(Finisher(who.id, who.name, None, "durak") for who in CROWD[:6])
    games = [
        PastGame(HUGE + n, NOW, Rules(teams=True), seats, (), (), voided=bool(n))
        for n in range(PAGE + 1)
    ]
    yield "games", server_games.games(say, games, SNOWFLAKE, HUGE)
    yield "no games", server_games.games(say, [], 0, 0)
    for book in ("people", "unrated"):
        figures = dict.fromkeys(range(6), HUGE)
        found = ServerGame(games[0], book, figures, figures, HUGE)
        note = server_games.voided(say, CROWD[:MOST_CHAMPIONS])
        yield f"{book} game", server_games.game(say, found, SNOWFLAKE, HUGE, note)
        yield f"void {book}", server_games.ask_void(say, found, SNOWFLAKE, HUGE)
    for separator in ("comma", "semicolon"):
        yield separator, server_games.export(say, b"", b"", separator, whole=False)


FAMILIES = (records, server_settings, season_ends, people_pages, game_pages)
