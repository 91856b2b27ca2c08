"""The records and the managers' pages at their fullest."""

from itertools import product

from bot.records.queries import PAGE, Leaderboard, Partner, Ranked, Rival
from bot.records.standings import Standing
from bot.tables.modes.career import LADDER
from bot.tables.servers import ServerSettings
from bot.ui.components import MOST_CHANNELS
from bot.ui.layouts import (
    leaderboard,
    settings,
    stats,
)
from db.records import CHART_GAMES, RIVALS
from tests.ui.worst_cases import ALL_RULES, HUGE, ME, NAMES, SNOWFLAKE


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
        screen = leaderboard.leaderboard(
            say, page, reach, ranking, listed=listed, overall=Standing(), in_server=True
        )
        yield f"{reach} {ranking}, {len(page.rows)} rows", screen


def server_settings(say):
    channels = tuple(range(SNOWFLAKE, SNOWFLAKE + MOST_CHANNELS))
    for rules in ALL_RULES:
        yield f"settings, {rules}", settings.settings(say, ServerSettings(rules, "hour", channels))
    yield "all off", settings.settings(say, ServerSettings(pictures=False, quick=False))
    yield "roles", settings.roles(say, ServerSettings(call_role=SNOWFLAKE))


FAMILIES = (records, server_settings)
