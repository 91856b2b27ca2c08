"""What a player or a spectator may be shown of a table.

Screens get these types and never a Table. None of them has a field that could hold a hidden card.
"""

from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar

from bot.engine import Card, Outcome, PlayerView, Rules, TableView
from bot.records.deals import seal
from bot.records.games import Ending, Turn, epaulettes
from bot.tables import lineup, playing, results, seating, stakes, timing
from bot.tables.lineup import Lineup
from bot.tables.plan import Plan
from bot.tables.seat import Invitation, Seat
from bot.tables.table import Mode, Phase, Table
from bot.tables.terms import Speed, Terms

Cards = TypeVar("Cards", bound=TableView)
Cards_co = TypeVar("Cards_co", bound=TableView, covariant=True)


class Moment(NamedTuple):
    """The game and bout in which a button was drawn."""

    table_id: str
    game_number: int
    bout: int


class TableSummary(NamedTuple):
    """A table apart from its cards: enough for a lobby, or for a list of tables."""

    id: str
    mode: Mode
    host: int | None
    rules: Rules
    seats: tuple[Seat, ...]
    people: dict[int, int]
    speed: Speed
    slow: bool
    phase: Phase
    game_number: int
    ending: Ending | None
    deadline: float | None
    """When the table closes by itself, or when the awaited people run out of time."""
    practice: bool
    allows_help: bool
    takebacks: int
    has_clock: bool
    deserted: bool
    can_rematch: bool
    rated: bool
    seal: str
    """The next deal's."""
    terms: Terms
    """The next game's."""
    new_terms: bool
    lineup: Lineup | None
    """None during a game that nobody waits on."""
    waiting: tuple[Seat, ...]
    free_seats: int
    invited: tuple[Invitation, ...]
    revision: int
    unplayed: int
    lead: int | None
    redeals: int


class Finish(NamedTuple):
    """How a game ended."""

    outcomes: tuple[Outcome | None, ...]
    last_cards: tuple[Card, ...]
    """The durak's. Every other card is in the discard pile by then, so they are no secret."""
    epaulettes: tuple[Card, ...]
    rematch_waits_for: list[int]
    unrated: bool
    """It was between people, and counts for no rating."""
    withheld: list[int]
    """Those who have no win because they did not play for it."""


class GameView(NamedTuple, Generic[Cards_co]):
    """A dealt table, as one seat or a spectator knows it."""

    table: TableSummary
    game: Cards_co
    turns: tuple[Turn, ...]
    """This bout's moves, without the Dones: a late one would tell of a throw-in held back."""
    played: tuple[Card, ...]
    """The cards that the viewer has put on the table in this bout."""
    timed_out: bool
    """The clock has moved for the viewer, who has not moved since."""
    done_early: bool | None
    """Whether the viewer has said Done in advance. None if they cannot."""
    plan: Plan | None
    """The viewer's own."""
    stop_votes: list[int]
    finish: Finish | None

    @property
    def moment(self) -> Moment:
        return Moment(self.table.id, self.table.game_number, self.game.bout.number)

    @property
    def last_move(self) -> Turn:
        return self.turns[-1]


def summary(table: Table, seat: int | None = None) -> TableSummary:
    next_game = table.phase != "playing" or table.waiting
    return TableSummary(
        id=table.id,
        mode=table.mode,
        host=table.host,
        rules=table.rules,
        seats=table.seats,
        people=table.people,
        speed=table.speed,
        slow=table.slow,
        phase=table.phase,
        game_number=table.game_number,
        ending=table.ending,
        deadline=_deadline(table, seat),
        practice=stakes.is_practice(table),
        allows_help=stakes.allows_help(table),
        takebacks=table.takebacks,
        has_clock=stakes.has_clock(table),
        deserted=timing.abandoned_at(table) is not None,
        can_rematch=table.can_rematch,
        rated=table.mode.rated(table),
        seal=seal(table.secret) if next_game else "",
        terms=table.terms,
        new_terms=table.next_terms is not None,
        lineup=lineup.of(table) if next_game else None,
        waiting=table.waiting,
        free_seats=seating.free_seats(table),
        invited=table.invited,
        revision=table.revision,
        unplayed=table.unplayed,
        lead=table.lead,
        redeals=table.proof.redeals if table.proof else 0,
    )


def _deadline(table: Table, seat: int | None) -> float | None:
    if table.phase == "lobby":
        return timing.lobby_deadline(table)
    if table.phase == "finished":
        return timing.closes_at(table)
    return timing.abandoned_at(table) or timing.deadline(table, seat)


def for_player(table: Table, seat: int) -> GameView[PlayerView]:
    return _view(table, table.game.view(seat), seat)


def for_spectator(table: Table, seat: int | None = None) -> GameView[TableView]:
    """With a seat, for someone whose cards are face down."""
    return _view(table, table.game.spectator_view(), seat)


def _view(table: Table, game: Cards, seat: int | None) -> GameView[Cards]:
    finish = None if table.phase == "playing" else _finish(table)
    if table.ending != "played" and game.result:  # The cards did not decide it.
        game = replace(game, result=None)
    elif game.bout.answered:  # Who has yet to say Done may be holding a card to throw in.
        bout = game.bout._replace(done=game.bout.done & {seat})
        game = replace(game, bout=bout, waiting_for=tuple(n for n in game.waiting_for if n == seat))
    turns = _this_bout(table)
    played = [t.move.card for t in turns if t.seat == seat and t.move.kind != "show"]
    timed_out = seat is not None and _timed_out(table, seat)
    done_early = None
    if seat is not None and playing.may_say_done_early(table, seat):
        done_early = table.is_done_early(seat)
    return GameView(
        summary(table, seat),
        game,
        turns,
        tuple(filter(None, played)),
        timed_out,
        done_early,
        table.plan(seat),
        table.stop_votes,
        finish,
    )


def _finish(table: Table) -> Finish:
    game, played = table.game, table.ending == "played"
    return Finish(
        outcomes=tuple(results.outcome(table, seat) for seat in range(len(table.seats))),
        last_cards=tuple(card for seat in game.duraks for card in game.hands[seat] if played),
        epaulettes=epaulettes(game) if played else (),
        rematch_waits_for=table.rematch_waits_for,
        unrated=results.category(table) == "unrated",
        withheld=[n for n in range(len(table.seats)) if results.withheld(table, n)],
    )


def _this_bout(table: Table) -> tuple[Turn, ...]:
    if table.play is None or not table.game.bout.attacks:
        return ()
    turns: list[Turn] = []
    for turn in reversed(table.play.turns):
        if turn.move.kind != "done":
            turns.append(turn)
        if turn.move.card is table.game.bout.attacks[0]:
            break
    return tuple(reversed(turns))


def _timed_out(table: Table, seat: int) -> bool:
    turns = table.play.turns if table.play else ()
    last = next((turn for turn in reversed(turns) if turn.seat == seat), None)
    return table.seats[seat].idleness > 0 or (last is not None and last.late)
