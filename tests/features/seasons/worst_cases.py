"""The feature's screens at their fullest."""

from itertools import product

from bot.features.seasons import role_screens, screens
from bot.features.seasons.errors import NEEDS_NEW_ROLE, Obstacle
from bot.features.seasons.records import SEASONS_OFFERED
from bot.features.seasons.season import Problem, Season, TitleRole
from bot.features.seasons.store import MOST_CHAMPIONS
from bot.records.queries import PAGE, Ranked
from bot.screens import settings
from bot.screens.leaderboard import Shown
from tests.screens.worst_cases import HUGE, SNOWFLAKE
from tests.screens.worst_records import BOARDS, CROWD, NOW, leaderboard_pages, standing

RUNNING = Season(HUGE, -HUGE, SNOWFLAKE, HUGE, NOW, NOW, SNOWFLAKE, "en")
ENDED = RUNNING._replace(ended_at=NOW)
CHAMPIONS = {RUNNING: [], ENDED._replace(number=HUGE - 1): []} | {
    ENDED._replace(number=HUGE - n): CROWD[:MOST_CHAMPIONS] for n in range(2, SEASONS_OFFERED)
}


def leaderboards(say):
    for board, season in product(BOARDS, list(CHAMPIONS)[:3]):
        edition = screens.edition(say, season, CHAMPIONS, "Europe/Kyiv")
        yield from leaderboard_pages(say, Shown(board, "server", "all", "Europe/Kyiv", edition))


def settings_pages(say):
    chosen = dict.fromkeys(role_screens.TITLES, TitleRole(SNOWFLAKE, True))
    stuck = [Problem(Obstacle.ROLE_STUCK, SNOWFLAKE, who.id) for who in CROWD]
    for why in (*NEEDS_NEW_ROLE, Obstacle.ROLE_NEEDS_BOT, Obstacle.ROLE_ABOVE_BOT):
        problems = [Problem(why, SNOWFLAKE, title=title) for title in chosen] + stuck
        parts = role_screens.section(say, chosen, problems, Obstacle.ROLE_NEEDS_PERMISSION)
        yield f"roles, {why}", settings.roles(say, parts)
        yield f"notice, {why}", role_screens.notice(say, problems)
    note = say("That season has already ended.")
    yield "seasons", screens.settings(say, RUNNING, ENDED, note, shut_out=True)
    yield "no seasons", screens.settings(say, None, None)


def season_ends(say):
    top = [Ranked(n + 1, who.id, standing(who.name)) for n, who in enumerate(CROWD[:PAGE])]
    for count in (0, 1, MOST_CHAMPIONS):
        yield f"{count} champions", screens.announcement(say, ENDED, CROWD[:count], top, RUNNING)
    for go_on in (True, False):
        yield f"ask, {go_on=}", screens.ask_end(say, RUNNING, top, go_on=go_on)


FAMILIES = (leaderboards, settings_pages, season_ends)
