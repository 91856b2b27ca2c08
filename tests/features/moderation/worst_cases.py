"""The feature's screens at their fullest."""

from bot.engine import Rules
from bot.features.moderation import game_screens, screens
from bot.features.moderation.errors import ModerationRefusal
from bot.features.moderation.store import TAKEN_OFF
from bot.features.moderation.values import Ban, Entry, ServerGame
from bot.records.games import Finisher, PastGame
from bot.records.managing import Who
from bot.records.queries import PAGE
from bot.screens.leaderboard import Shown
from tests.screens.worst_cases import ADDED, HUGE, ME, SNOWFLAKE, refused
from tests.screens.worst_records import BOARDS, CROWD, NOW, leaderboard_pages


def people_pages(say):
    who = CROWD[0]
    for term in (None, "forever"):
        yield "ask ban", screens.ask_ban(say, SNOWFLAKE, who, term, playing=True, entered=True)
    for seconds in (3600, screens.DAY, None):
        yield f"banned for {seconds}", screens.banned(say, who, seconds)
    for crowd in (CROWD, [Who(ME, "")], []):
        one = crowd[0] if crowd else None
        bans = [Ban(SNOWFLAKE, who, NOW) for who in crowd]
        yield "bans", screens.bans(say, bans, HUGE, screens.lifted(say, one))
        for note in (screens.listing_changed(say, one, listed) for listed in (True, False)):
            yield "boards", screens.boards(say, crowd, crowd, HUGE, note)
    for action in screens.ACTIONS | ADDED.log_entries:
        text = "Europe/Kyiv" if action == "time_zone" else "Щ" * screens.LONGEST_REASON
        entries = [Entry(NOW, who, action, who, SNOWFLAKE, text)] * (PAGE + 1)
        yield f"log of {action}", screens.log(say, entries, HUGE, ADDED)
    yield "empty log", screens.log(say, [], 0, ADDED)
    yield from leaderboard_pages(say, Shown(BOARDS[1], "server", "all"), TAKEN_OFF)


def game_pages(say):
    seats = tuple(
        Finisher(who.id, who.name, None, "win" if n % 2 else "durak")
        for n, who in enumerate(CROWD[:6])
    )
    games = [
        PastGame(HUGE + n, NOW, Rules(teams=True), seats, (), (), voided=bool(n))
        for n in range(PAGE + 1)
    ]
    yield "games", game_screens.games(say, games, SNOWFLAKE, HUGE)
    yield "no games", game_screens.games(say, [], 0, 0)
    for category in ("people", "unrated"):
        figures = dict.fromkeys(range(6), HUGE)
        found = ServerGame(games[0], category, figures, figures, HUGE)
        note = "Щ" * 500  # Longer than a void's note with six champions.
        yield f"{category} game", game_screens.game(say, found, SNOWFLAKE, HUGE, note)
        yield f"void {category}", game_screens.ask_void(say, found, SNOWFLAKE, HUGE, [note])
    for separator in ("comma", "semicolon"):
        yield separator, game_screens.export(say, b"", b"", separator, whole=False)


def every_refusal(say):
    yield from refused(say, ModerationRefusal)


FAMILIES = (
    people_pages,
    game_pages,
    every_refusal,
)
