"""Why one choice is better than another, using only the mover's own view."""

from collections.abc import Iterator
from enum import StrEnum

from bot.ai.analysis import Choice, Score
from bot.ai.card_counting import may_hold, possible_covers
from bot.ai.heuristics import cheapest_defence, cost, is_trump
from bot.engine import HAND_SIZE, TAKE, Card, Move, PlayerView

QUEEN = 12
WORTH_QUOTING = 0.02


class Why(StrEnum):
    """What the better choice does that the other does not. Each is true whenever it is given."""

    CANNOT_BEAT = "cannot_beat"
    NOTHING_TO_THROW = "nothing_to_throw"
    ONLY_MOVE = "only_move"
    """With these three there is no other choice."""
    FORCES_WIN = "forces_win"
    """It wins against any play, and the other does not."""
    HOLDS_DRAW = "holds_draw"
    """It draws at least, and the other loses to the best play."""
    BOTH_WIN = "both_win"
    BOTH_DRAW = "both_draw"
    BOTH_LOSE = "both_lose"
    """With these three, the two are proved to end alike, and no rule of thumb tells them apart."""
    CANNOT_BEAT_ALL = "cannot_beat_all"
    """Not everything can be beaten, so a cover would only be picked up again."""
    AVOIDS_PICKUP = "avoids_pickup"
    """The other picks up the table."""
    GAINS_TRUMP = "gains_trump"
    """Taking wins a trump that an attacker played."""
    GAINS_PAIR = "gains_pair"
    """Taking wins a card of a rank that the hand holds."""
    SAVES_TRUMP = "saves_trump"
    """The other spends a trump, and this does not."""
    SAVES_HIGH_CARD = "saves_high_card"
    """The other spends a queen or better, and this spends no card."""
    KEEPS_PAIR = "keeps_pair"
    """The other splits cards of one rank, and this does not."""
    CHEAPER = "cheaper"
    """It spends a cheaper card. Every trump is dearer than every other card."""
    PASSES_ATTACK = "passes_attack"
    """Someone else has to defend."""
    MAY_COME_BACK = "may_come_back"
    """The other is a transfer, and the only rival may be able to transfer it back."""
    NO_NEW_RANK = "no_new_rank"
    """The other adds a rank that the attackers may hold and have room for, and this adds none."""
    FEWER_THROW_INS = "fewer_throw_ins"
    """The attackers can hold fewer cards of this rank than of the other's."""
    UNBEATABLE = "unbeatable"
    """The defender can hold nothing that beats it, unlike the other."""
    DRAWS_TRUMP = "draws_trump"
    """Only a trump can beat it, while a plain card might beat the other."""
    LEADS_PAIR = "leads_pair"
    """More plain cards of its rank can follow it."""
    NO_TRANSFER = "no_transfer"
    """The defender cannot hold its rank and transfer, but might with the other."""
    HARDER_TO_BEAT = "harder_to_beat"
    """The defender can hold fewer cards that beat it."""
    KEEPS_SUIT = "keeps_suit"
    """The other is the hand's last card of its suit, and beats a card that may yet be led."""
    PILES_ON = "piles_on"
    """The defender is taking, and must pick this up too."""
    FORCES_PICKUP = "forces_pickup"
    """The other holds back a throw-in to which the defender has no answer."""
    COSTS_TRUMP = "costs_trump"
    """Likewise a plain one that only a trump can answer."""
    MAKES_ROOM = "makes_room"
    """Likewise a low one, whose place a card from the stock can take."""
    NEARER_OUT = "nearer_out"
    """Likewise any, with the stock gone."""
    SHEDS_CARD = "sheds_card"
    """It gets rid of a card that the other would keep."""
    NO_GIFT = "no_gift"
    """The other hands the defender, who is taking, one more card of a rank."""
    WAIT_AND_SEE = "wait_and_see"
    """The other throws in before the defender has answered."""
    BETTER_ODDS = "better_odds"
    """No simple reason holds; it is expected to score more."""
    AS_GOOD = "as_good"
    """No simple reason holds, and the scores are too close to matter."""


SAME_END = {1.0: Why.BOTH_WIN, 0.5: Why.BOTH_DRAW, 0.0: Why.BOTH_LOSE}


def compare(view: PlayerView, better: Choice, other: Choice, scores: dict[Choice, Score]) -> Why:
    """The most telling difference between two of the seat's choices."""
    good, bad = scores[better], scores[other]
    if good.proved and bad.proved and good.expected > bad.expected:
        return Why.FORCES_WIN if good.expected == 1 else Why.HOLDS_DRAW
    if good.proved and bad.proved and good.expected == bad.expected:
        return SAME_END[good.expected]
    if other == TAKE:
        return Why.AVOIDS_PICKUP
    if other is None or other.card is None:
        assert better and better.card
        return _for_throwing_in(view, better.card)
    if better is None or better.card is None:
        reasons = _for_holding_back(view, better, other, other.card)
    elif view.seat == view.bout.defender:
        reasons = _for_defence(view, better, other)
    else:
        reasons = _for_attack(view, better.card, other.card)
    ahead = good.expected - bad.expected >= WORTH_QUOTING
    return next(reasons, Why.BETTER_ODDS if ahead else Why.AS_GOOD)


def _for_throwing_in(view: PlayerView, card: Card) -> Why:
    if view.bout.taken:
        return Why.PILES_ON
    covers, plain = possible_covers(view, card), not is_trump(view, card)
    must_answer = any(view.bout.covers) or view.rules.transfer == "off"
    if must_answer and not covers:
        return Why.FORCES_PICKUP
    if must_answer and plain and all(is_trump(view, cover) for cover in covers):
        return Why.COSTS_TRUMP
    if not view.stock:
        return Why.NEARER_OUT
    weak = plain and card.rank < QUEEN
    return Why.MAKES_ROOM if weak and len(view.hand) <= HAND_SIZE else Why.SHEDS_CARD


def _for_holding_back(view: PlayerView, better: Choice, other: Move, card: Card) -> Iterator[Why]:
    if better == TAKE and other.kind == "beat" and not cheapest_defence(view):
        yield Why.CANNOT_BEAT_ALL
    if other.kind != "show" and is_trump(view, card):
        yield Why.SAVES_TRUMP
    if better is None:
        yield Why.WAIT_AND_SEE
    if better == TAKE and any(is_trump(view, attack) for attack in view.bout.attacks):
        yield Why.GAINS_TRUMP
    if other.kind != "show" and card.rank >= QUEEN:
        yield Why.SAVES_HIGH_CARD
    if other.kind != "show" and _set_size(view, card) > 1:
        yield Why.KEEPS_PAIR
    if better == TAKE and any(_set_size(view, attack) for attack in view.bout.attacks):
        yield Why.GAINS_PAIR
    if better == TAKE and _invites(view, card):
        yield Why.NO_NEW_RANK
    if view.bout.taken:
        yield Why.NO_GIFT


def _for_defence(view: PlayerView, better: Move, other: Move) -> Iterator[Why]:
    card, rival = better.card, other.card
    assert card and rival
    if better.target and other.target and better.target is not other.target:
        return
    spends_trump = better.kind != "show" and is_trump(view, card)
    if other.kind != "show" and is_trump(view, rival) and not spends_trump:
        yield Why.SAVES_TRUMP
    if better.kind != "beat" and other.kind == "beat":
        yield Why.PASSES_ATTACK
    if better.kind == "beat" and other.kind != "beat" and _may_come_back(view, other, rival):
        yield Why.MAY_COME_BACK
    if better.kind != other.kind:
        return
    if _invites(view, rival) and card.rank in view.bout.ranks:
        yield Why.NO_NEW_RANK
    yield from _for_thrift(view, card, rival)
    if _invites(view, rival) and _throw_ins(view, card) < _throw_ins(view, rival):
        yield Why.FEWER_THROW_INS
    if _guards_suit(view, rival) and not _guards_suit(view, card):
        yield Why.KEEPS_SUIT


def _for_attack(view: PlayerView, card: Card, rival: Card) -> Iterator[Why]:
    if is_trump(view, rival) and not is_trump(view, card):
        yield Why.SAVES_TRUMP
    covers, rival_covers = possible_covers(view, card), possible_covers(view, rival)
    if not view.bout.taken and rival_covers and not covers:
        yield Why.UNBEATABLE
    opening = not view.bout.attacks
    room = view.hand_sizes[view.bout.defender] > 1
    if opening and room and _set_size(view, card, plain=True) > max(1, _set_size(view, rival)):
        yield Why.LEADS_PAIR
    only_trumps = [all(is_trump(view, c) for c in cards) for cards in (covers, rival_covers)]
    if not view.bout.taken and not is_trump(view, card) and only_trumps == [True, False]:
        yield Why.DRAWS_TRUMP
    yield from _for_thrift(view, card, rival)
    ranks = {held.rank for held in may_hold(view, view.bout.defender)}
    allowed = view.bout.number > 1 or view.rules.first_bout_transfer
    transfers = opening and allowed and view.rules.transfer != "off"
    if transfers and rival.rank in ranks and card.rank not in ranks:
        yield Why.NO_TRANSFER
    if not view.bout.taken and len(covers) < len(rival_covers):
        yield Why.HARDER_TO_BEAT
    if _guards_suit(view, rival) and not _guards_suit(view, card):
        yield Why.KEEPS_SUIT


def _for_thrift(view: PlayerView, card: Card, rival: Card) -> Iterator[Why]:
    if cost(view, card) < cost(view, rival):
        yield Why.CHEAPER
    if _set_size(view, rival) > 1 == _set_size(view, card):
        yield Why.KEEPS_PAIR


def _set_size(view: PlayerView, card: Card, *, plain: bool = False) -> int:
    """How many cards of this rank the hand holds."""
    return sum(c.rank == card.rank and not (plain and is_trump(view, c)) for c in view.hand)


def _throw_ins(view: PlayerView, card: Card) -> int:
    """How many cards of this rank the attackers can hold."""
    cards = {held for seat in view.bout.sides.attackers for held in may_hold(view, seat)}
    return sum(held.rank == card.rank for held in cards)


def _invites(view: PlayerView, cover: Card) -> bool:
    """Beating with it could bring a throw-in that is not possible yet."""
    room = view.bout.has_room(len(view.hand))
    return room and cover.rank not in view.bout.ranks and _throw_ins(view, cover) > 0


def _may_come_back(view: PlayerView, transfer: Move, card: Card) -> bool:
    laid = transfer.kind == "transfer"
    room = len(view.bout.attacks) + laid < min(len(view.hand) - laid, view.bout.sides.limit)
    return len(view.playing) == 2 and room and _throw_ins(view, card) > 0


def _guards_suit(view: PlayerView, card: Card) -> bool:
    """It is the hand's last of its suit, and someone may hold a lower one."""
    others = (may_hold(view, seat) for seat in view.playing if seat != view.seat)
    useful = any(c.suit == card.suit and c.rank < card.rank for held in others for c in held)
    return useful and sum(held.suit == card.suit for held in view.hand) == 1
