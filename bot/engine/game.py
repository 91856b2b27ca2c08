"""A whole game: the deal, each move, and what follows a bout."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from bot.engine import referee
from bot.engine.bout import Bout, Sides, build, clockwise
from bot.engine.cards import Card, full_deck, in_order, without
from bot.engine.moves import IllegalMove, Move
from bot.engine.result import Result
from bot.engine.rules import HAND_SIZE, STALL_BOUTS, Rules
from bot.engine.view import PlayerView, TableView


class Piles(NamedTuple):
    """What changes between bouts."""

    stock: tuple[Card, ...]
    discard: tuple[Card, ...]
    playing: tuple[int, ...]
    seen: frozenset[Card]
    """Cards that have been face up. They change hands only in the open, so all can follow them."""
    quiet_bouts: int = 0
    last_bout: Bout | None = None


@cache
def _drawing_order(playing: tuple[int, ...], lead: int, defender: int) -> tuple[int, ...]:
    return (*(seat for seat in clockwise(playing, lead - 1) if seat != defender), defender)


class Game(NamedTuple):
    """The full state, hidden cards included. Hand a `view` to anything that acts for a player."""

    rules: Rules
    trump: Card
    hands: tuple[tuple[Card, ...], ...]
    bout: Bout
    piles: Piles
    result: Result | None = None

    @staticmethod
    def deal(rules: Rules, players: int, deck: Sequence[Card]) -> Game:
        """Deal `deck`, top card first."""
        if not 2 <= players <= rules.max_players:
            raise ValueError(f"{rules.deck} cards seat 2 to {rules.max_players}, not {players}")
        if in_order(deck) != full_deck(rules.deck):
            raise ValueError(f"the deck must hold each of the {rules.deck} cards once")
        dealt, trump = players * HAND_SIZE, deck[-1]
        hands = [deck[first : first + HAND_SIZE] for first in range(0, dealt, HAND_SIZE)]
        trumps = [card for card in deck[:dealt] if card.suit == trump.suit]
        lead = deck.index(min(trumps)) // HAND_SIZE if trumps else 0
        return Game.arrange(rules, hands, deck[dealt:], trump, lead=lead)

    @staticmethod
    def arrange(
        rules: Rules,
        hands: Sequence[Sequence[Card]],
        stock: Sequence[Card],
        trump: Card,
        *,
        lead: int = 0,
        bout: int = 1,
    ) -> Game:
        """A set position before a bout's first card. Cards left unnamed are in the discard pile."""
        named = [*stock, *(card for hand in hands for card in hand)]
        deck = full_deck(rules.deck)
        playing = tuple(seat for seat, hand in enumerate(hands) if hand)
        if len(set(named).intersection(deck)) != len(named):
            raise ValueError(f"a card is named twice, or is not one of the {rules.deck}")
        if stock and stock[-1] is not trump:
            raise ValueError("the trump card must be the last of the stock")
        if len(playing) < 2 or lead not in playing:
            raise ValueError("the lead and at least one other seat must hold cards")
        discard = in_order(set(deck).difference(named))
        piles = Piles(tuple(stock), discard, playing, frozenset({trump}))
        opening = Bout.opening(rules, playing, bout, lead)
        return Game(rules, trump, tuple(map(in_order, hands)), opening, piles)

    @property
    def over(self) -> bool:
        return self.result is not None

    @property
    def durak(self) -> int | None:
        return self.result.durak if self.result else None

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that the bout cannot go on without. Others may still have a throw-in."""
        return referee.awaited(self)

    def legal_moves(self, seat: int) -> list[Move]:
        return referee.legal_moves(self, seat)

    def play(self, seat: int, move: Move) -> Game:
        """The game after the move. Raises IllegalMove."""
        if move not in referee.legal_moves(self, seat, move.card):
            raise IllegalMove(referee.objection(self, seat, move))
        rules, trump, hands, bout, piles, _ = self
        kind, card, target = move
        if card is None:
            bout = bout.given_up() if kind == "take" else bout.passed_by(seat)
        elif kind == "show":
            piles = piles._replace(seen=piles.seen | {card})
            bout = self._passed_on(bout, shown=True)
        else:
            held = list(hands)
            held[seat] = without(held[seat], card)
            hands = tuple(held)
            bout = bout.beaten(target, card, rules) if target else bout.attacked(card, rules)
            if kind == "transfer":
                bout = self._passed_on(bout, shown=bout.sides.shown)

        game = build(Game, (rules, trump, hands, bout, piles, None))
        if (bout.taken or not bout.unbeaten) and (
            (bout.taken and not rules.throw_after_take)
            or not bout.has_room(len(hands[bout.sides.defender]))
            or not referee.awaited(game)
        ):
            return game._after_bout()
        return game

    def view(self, seat: int) -> PlayerView:
        if not 0 <= seat < len(self.hands):
            raise ValueError(f"this game has no seat {seat}")
        moves = tuple(self.legal_moves(seat))
        return PlayerView(
            **self._in_the_open(), seat=seat, hand=self.hands[seat], legal_moves=moves
        )

    def spectator_view(self) -> TableView:
        return TableView(**self._in_the_open())

    def __repr__(self) -> str:
        # Keeps hidden cards out of logs and tracebacks.
        return f"<Game of {len(self.hands)}, bout {self.bout.number}>"

    def _in_the_open(self) -> dict[str, Any]:
        piles = self.piles
        return {
            "rules": self.rules,
            "trump": self.trump,
            "stock": len(piles.stock),
            "discard": piles.discard,
            "hand_sizes": tuple(map(len, self.hands)),
            "known": tuple([tuple(filter(piles.seen.__contains__, hand)) for hand in self.hands]),
            "playing": piles.playing,
            "bout": self.bout,
            "last_bout": piles.last_bout,
            "quiet_bouts": piles.quiet_bouts,
            "waiting_for": self.waiting_for,
            "result": self.result,
        }

    def _passed_on(self, bout: Bout, *, shown: bool) -> Bout:
        receiver = referee.receiver(self)
        assert receiver is not None
        playing, was = self.piles.playing, bout.sides
        sides = Sides.of(self.rules, playing, was.number, was.defender, receiver, shown)
        return build(Bout, (sides, *bout[1:]))

    def _after_bout(self) -> Game:
        rules, trump, dealt, bout, before, _ = self
        stock, discard, playing, seen, quiet, _ = before
        hands, defender, table = list(dealt), bout.sides.defender, bout.cards
        if bout.taken:
            hands[defender] = in_order(hands[defender] + table)
            seen = seen.union(table)
        else:
            discard += table

        if stock:
            for seat in _drawing_order(playing, bout.sides.lead, defender):
                if (short := HAND_SIZE - len(hands[seat])) > 0:
                    hands[seat], stock = in_order(hands[seat] + stock[:short]), stock[short:]
        if not stock and not all(hands):
            playing = tuple([seat for seat in playing if hands[seat]])

        moved_on = not bout.taken or len(stock) < len(before.stock) or playing != before.playing
        quiet = 0 if moved_on else quiet + 1
        result = None
        if len(playing) < 2:
            result = Result(playing[0]) if playing else Result(None, before.playing)
        elif quiet >= STALL_BOUTS and len(playing) > 2:
            result = Result(None, playing, stalled=True)

        if result is None:
            lead = clockwise(playing, defender if bout.taken else defender - 1)[0]
            following = Bout.opening(rules, playing, bout.sides.number + 1, lead)
        else:
            following = Bout(bout.sides)
        piles = build(Piles, (stock, discard, playing, seen, quiet, bout))
        return build(Game, (rules, trump, tuple(hands), following, piles, result))
