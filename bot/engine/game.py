"""A whole game: the deal, each move, and what follows a bout."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from bot.engine import referee
from bot.engine.bout import Bout, Sides, clockwise, drawing_order
from bot.engine.cards import Card, full_deck, in_order, without
from bot.engine.moves import IllegalMove, Move
from bot.engine.result import Result
from bot.engine.rules import HAND_SIZE, STALL_BOUTS, Rules
from bot.engine.state import GameState, Piles
from bot.engine.teams import team_of
from bot.engine.view import PlayerView, TableView


class Game(GameState):
    """An immutable game of Durak: `deal` starts one, and `play` returns the next position.

    It holds the hidden cards too, so give a `view` to anything that acts for a player.
    """

    __slots__ = ()

    @staticmethod
    def deal(rules: Rules, players: int, deck: Sequence[Card], lead: int | None = None) -> Game:
        """Deal `deck`, top card first. Unless `lead` names a seat, the lowest trump leads."""
        if not 2 <= players <= rules.max_players:
            raise ValueError(f"{rules.deck} cards seat 2 to {rules.max_players}, not {players}")
        if lead is not None and not 0 <= lead < players:
            raise ValueError(f"the lead must be a seat from 0 to {players - 1}, not {lead}")
        if in_order(deck) != full_deck(rules.deck):
            raise ValueError(f"the deck must hold each of the {rules.deck} cards once")
        dealt, trump = players * HAND_SIZE, deck[-1]
        hands = [deck[first : first + HAND_SIZE] for first in range(0, dealt, HAND_SIZE)]
        if lead is None:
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
        if rules.teams and len(hands) not in (4, 6):
            raise ValueError(f"teams need four or six seats, not {len(hands)}")
        if rules.teams and len({seat % 2 for seat in playing}) < 2:
            raise ValueError("each team must hold cards")
        discard = in_order(set(deck).difference(named))
        out = tuple(seat for seat, hand in enumerate(hands) if not hand)
        return Game(
            rules=rules,
            trump=trump,
            hands=tuple(map(in_order, hands)),
            bout=Bout.opening(rules, playing, bout, lead, len(hands)),
            piles=Piles(
                stock=tuple(stock),
                discard=discard,
                playing=playing,
                seen=frozenset({trump}),
                went_out=(out,) if out else (),
            ),
        )

    @property
    def over(self) -> bool:
        return self.result is not None

    @property
    def durak(self) -> int | None:
        return self.result.durak if self.result else None

    @property
    def duraks(self) -> tuple[int, ...]:
        """The losing seats in order: one, or a whole team. Empty until somebody has lost."""
        return self.result.duraks if self.result else ()

    @property
    def went_out(self) -> tuple[tuple[int, ...], ...]:
        """The seats that are out, first out first. Those who went out in one bout are grouped."""
        return self.piles.went_out

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that the bout cannot go on without. Others may still have a throw-in."""
        return referee.waiting_for(self)

    def legal_moves(self, seat: int) -> list[Move]:
        return referee.legal_moves(self, seat)

    def play(self, seat: int, move: Move) -> Game:
        """The game after the move. Raises IllegalMove."""
        if move not in self.legal_moves(seat):
            raise IllegalMove(referee.objection(self, seat, move))
        game = self._after_move(seat, move)
        return game._after_bout() if referee.bout_is_over(game) else game

    def view(self, seat: int) -> PlayerView:
        if not 0 <= seat < len(self.hands):
            raise ValueError(f"this game has no seat {seat}")
        moves = tuple(self.legal_moves(seat))
        return PlayerView(
            **self._public_fields(), seat=seat, hand=self.hands[seat], legal_moves=moves
        )

    def spectator_view(self) -> TableView:
        return TableView(**self._public_fields())

    def __repr__(self) -> str:
        # Keeps hidden cards out of logs and tracebacks.
        return f"<Game of {len(self.hands)}, bout {self.bout.number}>"

    def _public_fields(self) -> dict[str, Any]:
        piles = self.piles
        return {
            "rules": self.rules,
            "trump": self.trump,
            "stock": len(piles.stock),
            "discard": piles.discard,
            "hand_sizes": tuple(map(len, self.hands)),
            "known": tuple(tuple(c for c in hand if c in piles.seen) for hand in self.hands),
            "playing": piles.playing,
            "went_out": piles.went_out,
            "bout": self.bout,
            "last_bout": piles.last_bout,
            "quiet_bouts": piles.quiet_bouts,
            "waiting_for": self.waiting_for,
            "result": self.result,
        }

    def _after_move(self, seat: int, move: Move) -> Game:
        bout, card = self.bout, move.card
        if card is None:
            bout = bout.given_up() if move.kind == "take" else bout.passed_by(seat)
            return self._replace(bout=bout)
        if move.kind == "show":
            return self._replace(
                bout=bout._replace(sides=self._sides_after_transfer(shown=True)),
                piles=self.piles._replace(seen=self.piles.seen | {card}),
            )
        if move.target:
            bout = bout.beaten(move.target, card, self.rules)
        else:
            bout = bout.attacked(card, self.rules)
        if move.kind == "transfer":
            bout = bout._replace(sides=self._sides_after_transfer(shown=bout.sides.shown))
        hands = list(self.hands)
        hands[seat] = without(hands[seat], card)
        return self._replace(hands=tuple(hands), bout=bout)

    def _sides_after_transfer(self, *, shown: bool) -> Sides:
        bout, receiver = self.bout, referee.receiver(self)
        assert receiver is not None
        place = (bout.sides.place + 1) % len(self.hands) if self.rules.teams else receiver
        playing = self.piles.playing
        return Sides.of(self.rules, playing, bout.number, bout.defender, receiver, shown, place)

    def _after_bout(self) -> Game:
        """Clear the table and draw, then end the game or open the next bout."""
        bout, before = self.bout, self.piles
        game = self._after_clearing()._after_drawing()
        stock = game.piles.stock
        playing = tuple(seat for seat in before.playing if stock or game.hands[seat])
        quiet = bout.taken and stock == before.stock and playing == before.playing
        out = tuple(seat for seat in before.playing if seat not in playing)
        piles = game.piles._replace(
            playing=playing,
            quiet_bouts=before.quiet_bouts + 1 if quiet else 0,
            last_bout=bout,
            went_out=(*before.went_out, out) if out else before.went_out,
        )
        seats, teams = len(self.hands), self.rules.teams
        if result := _team_result(piles, seats) if teams else _result(piles, before.playing):
            return game._replace(bout=Bout(bout.sides), piles=piles, result=result)
        place = (bout.sides.place + bout.taken) % seats
        lead = place if teams else clockwise(playing, place - 1)[0]
        opening = Bout.opening(self.rules, playing, bout.number + 1, lead, seats)
        return game._replace(bout=opening, piles=piles)

    def _after_clearing(self) -> Game:
        """The table's cards go to a defender who took, or else to the discard pile."""
        bout, piles = self.bout, self.piles
        if not bout.taken:
            return self._replace(piles=piles._replace(discard=piles.discard + bout.cards))
        hands = list(self.hands)
        hands[bout.defender] = in_order(hands[bout.defender] + bout.cards)
        piles = piles._replace(seen=piles.seen.union(bout.cards))
        return self._replace(hands=tuple(hands), piles=piles)

    def _after_drawing(self) -> Game:
        hands, stock = list(self.hands), self.piles.stock
        for seat in drawing_order(self.piles.playing, self.bout.lead, self.bout.defender):
            short = max(0, HAND_SIZE - len(hands[seat]))
            hands[seat], stock = in_order(hands[seat] + stock[:short]), stock[short:]
        return self._replace(hands=tuple(hands), piles=self.piles._replace(stock=stock))


def _result(piles: Piles, in_last_bout: tuple[int, ...]) -> Result | None:
    """How the game ended with the bout just played, or None if it goes on."""
    if not piles.playing:
        return Result(durak=None, drawn=in_last_bout)
    if len(piles.playing) == 1:
        return Result(durak=piles.playing[0])
    if _stalled(piles):
        return Result(durak=None, drawn=piles.playing, stalled=True)
    return None


def _team_result(piles: Piles, seats: int) -> Result | None:
    """The same with teams, where a seat shares its team's fate even after it has gone out."""
    if len({seat % 2 for seat in piles.playing}) == 1:
        durak = piles.playing[0]
        return Result(durak, partners=tuple(s for s in team_of(durak, seats) if s != durak))
    if not piles.playing or _stalled(piles):
        return Result(durak=None, drawn=tuple(range(seats)), stalled=bool(piles.playing))
    return None


def _stalled(piles: Piles) -> bool:
    return len(piles.playing) > 2 and piles.quiet_bouts >= STALL_BOUTS
