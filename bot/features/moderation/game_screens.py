"""The managers' pages about games: the list, one game, voiding it, and the export."""

from collections.abc import Mapping, Sequence
from functools import partial

from bot.features.moderation.values import Separator, ServerGame
from bot.records.games import PastGame
from bot.records.queries import PAGE
from bot.screens import buttons, notices, rule_menus
from bot.screens.history import OUTCOMES, told_apart
from bot.screens.ids import tap_id
from bot.screens.layout import (
    Button,
    Download,
    Layout,
    Menu,
    Option,
    dotted,
    layout,
    remark,
    row,
    small,
    when,
)
from bot.screens.lines import side
from bot.screens.translator import Translator

_NAMED = 3
"""For each outcome."""


def games(say: Translator, found: Sequence[PastGame], player_id: int, page: int) -> Layout:
    """`found` runs one past the page if there are older ones. Player 0 is everyone."""
    if not found:
        return layout(say("No such games have been played in this server's channels."))
    lines, options = [], []
    for game in found[:PAGE]:
        seats = told_apart(game).seats
        title = say("Game {number}", number=game.id)
        lines += [f"**{title}**", *_outcomes(say, game), _about(say, game)]
        options.append(Option(title, str(game.id), say.labels(seats)))
    return layout(
        "## " + say("This server's games"),
        *lines,
        Menu(tap_id("admin_game", player_id, page), say("Open a game"), tuple(options)),
        buttons.pager(say, page, len(found) > PAGE, partial(tap_id, "admin_games", player_id)),
    )


def game(
    say: Translator, found: ServerGame, player_id: int, page: int, note: str | None = None
) -> Layout:
    past = found.game
    gains = {seat: f"{gain:+}".replace("-", "−") for seat, gain in found.points.items()}
    void = Button(say("Void"), tap_id("admin_void", player_id, page, past.id, False), "danger")
    return layout(
        "## " + say("Game {number}", number=past.id),
        _about(say, past),
        *_players(say, past, gains),
        remark(note),
        row(
            Button(say("Watch it"), tap_id("replay", 0, "admin", 0, past.id), "primary"),
            None if past.voided else void,
        ),
        row(all_games(say, player_id, page)),
    )


def ask_void(
    say: Translator, found: ServerGame, player_id: int, page: int, notes: Sequence[str]
) -> Layout:
    past = found.game
    changes = {n: f"{now} → {now - found.points[n]}" for n, now in found.ratings.items()}
    if found.category == "people":
        what = say("It comes off this server's records, and the ratings here change as shown.")
    else:
        what = say("It comes off this server's records. It was not rated, so no rating changes.")
    return notices.question(
        say,
        "## " + say("Void game {number}?", number=past.id),
        _about(say, past),
        *_players(say, past, changes),
        what,
        *notes,
        say(
            "Overall records, the players' histories and any tournament's standings keep it. This"
            " cannot be undone."
        ),
        yes=(say("Void it"), tap_id("admin_void", player_id, page, past.id, True)),
        no=tap_id("admin_game", player_id, page, past.id),
    )


def all_games(say: Translator, player_id: int = 0, page: int = 0) -> Button:
    return Button(say("All games"), tap_id("admin_games", player_id, page))


def export(
    say: Translator, results: bytes, standings: bytes, separator: Separator, *, whole: bool
) -> Layout:
    other, label = "comma", say("Use commas")
    if separator == "comma":
        other, label = "semicolon", say("Use semicolons")
    return layout(
        say("This server's results and standings."),
        None if whole else say("There were too many rows for one file, so the last are left out."),
        Download("results.csv", results),
        Download("standings.csv", standings),
        small(say("If everything opens in one column, try the other separator.")),
        row(Button(label, tap_id("admin_export", other))),
    )


def _outcomes(say: Translator, game: PastGame) -> list[str]:
    """A line for the winners, one for the losers, and so on."""
    found = []
    for outcome, (_, word) in OUTCOMES.items():
        if seats := [seat for seat in told_apart(game).seats if seat.outcome == outcome]:
            rest = f" +{len(seats) - _NAMED}" if seats[_NAMED:] else ""
            found.append(f"{say(word)}: {say.names(seats[:_NAMED])}{rest}")
    return found


def _about(say: Translator, game: PastGame) -> str | None:
    void = f"**{say('Voided')}**" if game.voided else None
    return small(dotted([void, rule_menus.title(say, game.rules), when(game.finished_at)]))


def _players(say: Translator, game: PastGame, ratings: Mapping[int, str]) -> list[str]:
    found, teams = [], game.rules.teams
    seats = list(enumerate(told_apart(game).seats))
    for number, seat in seats[::2] + seats[1::2] if teams else seats:
        team, outcome = side(say, number % 2) if teams else None, OUTCOMES[seat.outcome][1]
        rating = say("rating {change}", change=ratings[number]) if number in ratings else None
        found.append("- " + dotted([f"**{say.name(seat)}**", team, say(outcome), rating]))
    return found
