"""Exact play for two players once the stock is gone, when each can work out the other's hand.

For speed it has its own copy of the two-player rules. test_endgame.py holds it to the engine.
"""

from collections.abc import Sequence

from bot.ai.bitsets import COVERS, SAME_RANK, TRUMPS, each, pack
from bot.engine import Game, Move, Rules
from bot.engine.rules import BOUT_LIMIT

MAX_TRANSFERS = 8
"""Only transfers make play repeat. More than this many between two discards counts as a draw."""
SMALL_ENDGAME = 14
"""Cards in play up to which the solver nearly always finishes."""


def is_small(game: Game) -> bool:
    return game.rules.deck - len(game.piles.discard) <= SMALL_ENDGAME


def is_endgame(game: Game) -> bool:
    """Two players are left, and no stock."""
    return len(game.piles.playing) == 2 and not game.piles.stock and not game.over


class OutOfBudget(Exception):
    """The solver used up its budget."""


class EndgameSolver:
    """Proves wins and draws by searching every line, with the two seats moving in turn.

    Each private method returns whether the current attacker can force their goal. They share
    these arguments, in which sets of cards are bit sets:

    - `hand`, `other`: the attacker's cards and the defender's.
    - `matching`: every card whose rank is on the table.
    - `room`: how many more attacks the bout allows.
    - `or_draw`: the goal is at least a draw, rather than a win.
    - `spare`: how many more transfers may be made before the next discard.
    """

    def __init__(self, rules: Rules, budget: int) -> None:
        self.rules = rules
        self.budget = budget
        """About how many more attacks may be looked at."""
        self._may_transfer = rules.transfer != "off"
        self._decided: dict[tuple[int, int, bool], int] = {}
        self._undecided: dict[tuple[int, int, bool], int] = {}

    def secures(
        self, game: Game, seat: int, move: Move | None, *, or_draw: bool, spare: int = MAX_TRANSFERS
    ) -> bool:
        """Whether the move, or waiting, forces a win or, with `or_draw`, at least a draw."""
        now = game.play(seat, move) if move else game
        if now.result:
            return now.result.outcome(seat) in (("win", "draw") if or_draw else ("win",))
        if move and move.kind in ("transfer", "show"):
            if not spare:
                return or_draw
            spare -= 1
        attacking = now.bout.lead == seat
        # A defender wins if the attacker cannot even draw, and draws if the attacker cannot win.
        return self._attacker_succeeds(now, or_draw == attacking, spare) == attacking

    def quickest_win(self, game: Game, seat: int, moves: Sequence[Move]) -> Move | None:
        """The first of the moves that win with the fewest transfers."""
        for spare in range(MAX_TRANSFERS + 1):
            for move in moves:
                if self.secures(game, seat, move, or_draw=False, spare=spare):
                    return move
        return None

    def _attacker_succeeds(self, now: Game, or_draw: bool, spare: int) -> bool:
        bout, trump = now.bout, now.trump.suit
        hand, other = pack(now.hands[bout.lead], trump), pack(now.hands[bout.defender], trump)
        table, unbeaten = pack(bout.cards, trump), pack(bout.unbeaten, trump)
        matching = sum({SAME_RANK[card.bit_length()] for card in each(table)})
        room = bout.sides.limit - len(bout.attacks)
        if not table:
            return self._lead(
                hand, other, or_draw, spare if now.piles.quiet_bouts else MAX_TRANSFERS
            )
        if bout.taken:
            room = min(room, other.bit_count() - len(bout.unbeaten))
            return self._after_take(hand, other | table, hand & matching, room, or_draw, spare)
        if unbeaten:
            shown = bout.sides.shown
            return self._defend(hand, other, table, unbeaten, matching, room, or_draw, spare, shown)
        return self._throw_in(hand, other, table, matching, room, or_draw, spare)

    def _lead(self, hand: int, other: int, or_draw: bool, spare: int) -> bool:
        # A proved win also holds with more spare transfers. A failed proof also fails with fewer.
        key = hand, other, or_draw
        if self._decided.get(key, MAX_TRANSFERS + 1) <= spare:
            return not or_draw
        if self._undecided.get(key, -1) >= spare:
            return or_draw
        success = False
        for card in each(hand):
            matching = SAME_RANK[card.bit_length()]
            if self._defend(
                hand ^ card, other, card, card, matching, BOUT_LIMIT - 1, or_draw, spare, False
            ):
                success = True
                break
        (self._undecided if success == or_draw else self._decided)[key] = spare
        return success

    def _defend(
        self,
        hand: int,
        other: int,
        table: int,
        unbeaten: int,
        matching: int,
        room: int,
        or_draw: bool,
        spare: int,
        shown: bool,
    ) -> bool:
        self.budget -= 1
        if self.budget <= 0 and not self.budget % 1024:
            raise OutOfBudget
        may_pass = self._may_transfer and table == unbeaten and other & matching
        if may_pass and self._transfer_succeeds(
            hand, other, table, matching, room, or_draw, spare, shown
        ):
            return False
        # The order of covering makes no difference, so the cheapest attack is always next.
        attack = unbeaten & -unbeaten
        rest = unbeaten ^ attack
        covers = other & COVERS[attack.bit_length()]
        while covers:
            card = covers & -covers
            covers ^= card
            ranks = matching | SAME_RANK[card.bit_length()]
            if rest:
                if not self._defend(
                    hand, other ^ card, table | card, rest, ranks, room, or_draw, spare, shown
                ):
                    return False
            elif not self._throw_in(hand, other ^ card, table | card, ranks, room, or_draw, spare):
                return False
        cards = hand & matching if self.rules.throw_after_take else 0
        if cards:
            room = min(room, other.bit_count() - unbeaten.bit_count())
        return self._after_take(hand, other | table, cards, room, or_draw, spare)

    def _transfer_succeeds(
        self,
        hand: int,
        other: int,
        table: int,
        matching: int,
        room: int,
        or_draw: bool,
        spare: int,
        shown: bool,
    ) -> bool:
        """Whether a transfer or a show lets the defender deny the attacker's goal."""
        slack = hand.bit_count() - table.bit_count()
        ways = [(card, shown) for card in each(other & matching)] if slack > 0 else []
        if self.rules.transfer == "show" and not shown and slack >= 0 and other & matching & TRUMPS:
            ways.append((0, True))
        if not spare:
            return bool(ways) and not or_draw
        for card, shown in ways:
            cards, left = table | card, room - bool(card)
            if self._defend(
                other ^ card, hand, cards, cards, matching, left, not or_draw, spare - 1, shown
            ):
                return True
        return False

    def _throw_in(
        self, hand: int, other: int, table: int, matching: int, room: int, or_draw: bool, spare: int
    ) -> bool:
        if not other:
            return or_draw and not hand
        if not hand:
            return True
        cards = hand & matching if room else 0
        while cards:
            card = cards & -cards
            cards ^= card
            if self._defend(
                hand ^ card, other, table | card, card, matching, room - 1, or_draw, spare, True
            ):
                return True
        return not self._lead(other, hand, not or_draw, MAX_TRANSFERS)

    def _after_take(
        self, hand: int, other: int, cards: int, room: int, or_draw: bool, spare: int
    ) -> bool:
        """The defender has taken. Tries each set of `cards` once, the fullest first."""
        if not hand:
            return True
        while cards and room > 0:
            card = cards & -cards
            cards ^= card
            if self._after_take(hand ^ card, other | card, cards, room - 1, or_draw, spare):
                return True
        return self._lead(hand, other, or_draw, spare)
