"""Where the cards lie, moment by moment. The page only slides them from one scene to the next."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from bot.engine import Bout, Card, Game, PlayerView, TableView
from bot.engine.bout import drawing_order
from bot.records.games import Turn
from bot.screens import lines
from bot.screens.translator import Named, Translator

Role = Literal["attacks", "defends", "takes", "out"]


@dataclass(frozen=True, slots=True)
class Scene:
    kind: Literal["play", "last", "sweep", "draw"]
    """`last` is a bout's full table, just before it is cleared."""
    hands: list[list[Card] | int]
    """A hand that the viewer may not see is its size."""
    table: list[tuple[Card, Card | None]]
    stock: int
    discard: int
    roles: list[Role | None]
    news: str


class Sight(NamedTuple):
    """A position, and the hands that are open to the viewer, by seat."""

    view: TableView
    hands: Mapping[int, Sequence[Card]]

    @staticmethod
    def of(view: TableView) -> "Sight":
        return Sight(view, {view.seat: view.hand} if isinstance(view, PlayerView) else {})

    @staticmethod
    def in_hindsight(game: Game) -> "Sight":
        return Sight(game.spectator_view(), dict(enumerate(game.hands)))


def scene(sight: Sight, news: str) -> Scene:
    view, trump = sight.view, sight.view.trump.suit
    return Scene(
        "play",
        [
            lines.in_hand_order(sight.hands[seat], trump) if seat in sight.hands else size
            for seat, size in enumerate(view.hand_sizes)
        ],
        _pairs(view.bout),
        view.stock,
        len(view.discard),
        _roles(view, None if view.result else view.bout),
        news,
    )


def of_turn(
    say: Translator, seated: Sequence[Named], before: Sight, turn: Turn, after: Sight
) -> Iterator[Scene]:
    """None for a Done within a bout: when it came would tell of a throw-in held back."""
    news = lines.turn_and_clock(say, after.view, seated, turn)
    if after.view.bout.attacks:
        if turn.move.kind != "done":
            yield scene(after, news)
        return
    bout, card = after.view.last_bout, turn.move.card
    assert bout is not None
    now = replace(scene(before, news), table=_pairs(bout), roles=_roles(before.view, bout))
    if card and turn.move.kind != "show":
        held = now.hands[turn.seat]
        now.hands[turn.seat] = held - 1 if isinstance(held, int) else [c for c in held if c != card]
    if turn.move.kind != "done":
        yield replace(now, kind="last")

    hands, end = list(now.hands), scene(after, lines.last_bout(say, after.view, seated)[0])
    if bout.taken:
        held, trump = hands[bout.defender], after.view.trump.suit
        hands[bout.defender] = (
            held + len(bout.cards)
            if isinstance(held, int)
            else lines.in_hand_order((*held, *bout.cards), trump)
        )
    yield (now := replace(end, kind="sweep", hands=hands, stock=now.stock, roles=now.roles))

    for seat in drawing_order(before.view.playing, bout.lead, bout.defender):
        if drawn := _size(end.hands[seat]) - _size(now.hands[seat]):
            hands = [*now.hands[:seat], end.hands[seat], *now.hands[seat + 1 :]]
            yield (now := replace(now, kind="draw", hands=hands, stock=now.stock - drawn))
    yield end


def _size(hand: list[Card] | int) -> int:
    return hand if isinstance(hand, int) else len(hand)


def _pairs(bout: Bout) -> list[tuple[Card, Card | None]]:
    return list(zip(bout.attacks, bout.covers, strict=True))


def _roles(view: TableView, bout: Bout | None) -> list[Role | None]:
    roles: list[Role | None] = [
        None if seat in view.playing else "out" for seat in range(len(view.hand_sizes))
    ]
    if bout:
        roles[bout.lead], roles[bout.defender] = "attacks", "takes" if bout.taken else "defends"
    return roles
