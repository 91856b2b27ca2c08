"""Why one choice is better than another, using only the mover's own view."""

from collections.abc import Iterator

from bot.ai.analysis import Choice, Score
from bot.ai.card_counting import imagine, may_hold, possible_covers, unseen
from bot.ai.coach.claims import Claim, Why
from bot.ai.heuristics import by_cost, cheapest_defence, cost, is_trump
from bot.engine import HAND_SIZE, TAKE, Card, Move, PlayerView

QUEEN = 12
WORTH_QUOTING = 0.02
PLAIN_TO_SEE = (Why.LEADS_PAIR, Why.UNBEATABLE, Why.FORCES_PICKUP, Why.NO_NEW_RANK)
"""These show how a proved move works, and so are given along with the proof."""


def for_only_move(view: PlayerView, move: Move, score: Score) -> Claim:
    if move == TAKE:
        return Claim(Why.CANNOT_BEAT, view.bout.unbeaten)
    rest = Why.ONLY_MOVE if move.card else Why.NOTHING_TO_THROW
    return _for_going_out(view, move, score) or Claim(rest)


def compare(view: PlayerView, better: Choice, other: Choice, scores: dict[Choice, Score]) -> Claim:
    """The most telling difference between two of the seat's choices."""
    good, bad = scores[better], scores[other]
    if out := _for_going_out(view, better, good):
        return out
    rules, proved = _rules_of_thumb(view, better, other), good.proved and bad.proved
    if proved and good.expected > bad.expected:
        proof = Claim(Why.FORCES_WIN if good.expected == 1 else Why.HOLDS_DRAW)
        return next((rule for rule in rules if rule.why in PLAIN_TO_SEE), proof)
    if good.expected - bad.expected >= WORTH_QUOTING:
        # That either card of a pair can follow the other explains no gap between them.
        return next((rule for rule in rules if rule.why != Why.SAME_PAIR), Claim(Why.BETTER_ODDS))
    return next(rules, Claim(Why.SAME_END if proved else Why.AS_GOOD))


def keeps_defending(view: PlayerView, choice: Choice) -> bool:
    """It passes the attack on, or leaves a cover for every other unbeaten card."""
    if choice is None or choice.kind != "beat":
        return choice is not None and choice.kind in ("transfer", "show")
    if len(view.bout.unbeaten) == 1:
        return True
    return bool(cheapest_defence(imagine(view).play(view.seat, choice).view(view.seat)))


def _for_going_out(view: PlayerView, move: Choice, score: Score) -> Claim | None:
    if view.stock or move is None or move.card is None or move.kind == "show":
        return None
    wins, rest = score.proved and score.expected == 1, tuple(set(view.hand) - {move.card})
    if not rest:
        return Claim(Why.LAST_CARD_WINS if wins else Why.LAST_CARD)
    leads = wins and len(view.playing) == 2 and not view.bout.attacks and len(rest) == 1
    if leads and not possible_covers(view, move.card) and not _may_transfer(view, move):
        return Claim(Why.CLEARS_THE_WAY, rest)
    return None


def _rules_of_thumb(view: PlayerView, better: Choice, other: Choice) -> Iterator[Claim]:
    if better and better.card and other and other.card:
        if view.seat == view.bout.defender:
            yield from _for_defence(view, better, other)
        else:
            yield from _for_attack(view, better.card, other.card)
    elif better and better.card and other == TAKE:
        if keeps_defending(view, better):
            yield Claim(Why.AVOIDS_PICKUP if better.kind == "beat" else Why.PASSES_ATTACK)
    elif better and better.card:
        yield from _for_throwing_in(view, better.card)
    elif other and other.card and better == TAKE:
        yield from _for_taking(view, other, other.card)
    elif other and other.card:
        yield from _for_holding_back(view, other.card)


def _for_throwing_in(view: PlayerView, card: Card) -> Iterator[Claim]:
    bout, weak = view.bout, not is_trump(view, card) and card.rank < QUEEN
    settled = not _may_transfer(view, Move("attack", card))
    drawn = HAND_SIZE - len(view.hand) + 1
    gains = cost(view, view.trump) > cost(view, card)
    if settled and gains and view.seat == bout.lead and 0 < view.stock == drawn:
        yield Claim(Why.REACHES_TRUMP_CARD, (view.trump,))
    if bout.taken and weak:
        yield Claim(Why.PILES_ON)
    if bout.taken and not is_trump(view, card) and len(view.hand) > HAND_SIZE:
        yield Claim(Why.THINS_HAND)
    covers = possible_covers(view, card)
    plain = tuple(by_cost(view, (cover for cover in covers if not is_trump(view, cover))))
    if settled and not bout.taken and not plain:
        yield Claim(Why.COSTS_TRUMP if covers else Why.FORCES_PICKUP)
    if not view.stock:
        yield Claim(Why.NEARER_OUT)
    if settled and not bout.taken and plain and not weak:
        yield Claim(Why.FEW_COVERS, plain)
    pile = [*unseen(view), view.trump]
    improves = 2 * sum(cost(view, other) > cost(view, card) for other in pile) > len(pile)
    if weak and improves and view.seat == bout.lead and settled and 0 < drawn <= view.stock:
        yield Claim(Why.MAKES_ROOM)
    if weak:
        yield Claim(Why.SHEDS_WEAK_CARD)


def _for_holding_back(view: PlayerView, card: Card) -> Iterator[Claim]:
    yield from _for_keeping(view, card)
    if view.bout.taken:
        yield Claim(Why.NO_GIFT)
        return
    if view.bout.unbeaten:
        yield Claim(Why.WAIT_AND_SEE)
    for cover in by_cost(view, _known_hand(view, view.bout.defender)):
        if cover.beats(card, view.trump.suit) and not is_trump(view, cover):
            yield Claim(Why.EASILY_BEATEN, (cover,))
    if _guards_suit(view, card):
        yield Claim(Why.KEEPS_SUIT)


def _for_taking(view: PlayerView, other: Move, card: Card) -> Iterator[Claim]:
    if other.kind == "beat" and not cheapest_defence(view):
        yield Claim(Why.CANNOT_BEAT_ALL)
    if other.kind != "show" and is_trump(view, card):
        yield Claim(Why.SAVES_TRUMP)
    if trumps := [held for held in view.bout.cards if is_trump(view, held)]:
        yield Claim(Why.GAINS_TRUMP, (max(trumps),))
    for attack in view.bout.attacks:
        if _partners(view, attack):
            together = (c for c in (*view.hand, *view.bout.cards) if c.rank == attack.rank)
            yield Claim(Why.GAINS_PAIR, tuple(sorted(together)))
    if other.kind != "show":
        yield from _for_keeping(view, card)
    if other.kind == "beat" and _invites(view, card):
        yield Claim(Why.NO_NEW_RANK)


def _for_keeping(view: PlayerView, card: Card) -> Iterator[Claim]:
    if is_trump(view, card):
        yield Claim(Why.SAVES_TRUMP)
    if partners := _partners(view, card):
        yield Claim(Why.KEEPS_PAIR, partners)
    if card.rank >= QUEEN:
        yield Claim(Why.SAVES_HIGH_CARD)


def _for_defence(view: PlayerView, better: Move, other: Move) -> Iterator[Claim]:
    card, rival = better.card, other.card
    assert card and rival
    if better.target and other.target and better.target is not other.target:
        return
    spends_trump = better.kind != "show" and is_trump(view, card)
    if better.kind != "beat" and other.kind == "beat":
        yield Claim(Why.PASSES_ATTACK)
    if other.kind != "show" and is_trump(view, rival) and not spends_trump:
        yield Claim(Why.SAVES_TRUMP)
    if better.kind == "transfer" and other.kind == "show" and not spends_trump:
        yield Claim(Why.ADDS_CARD)
    duel = len(view.playing) == 2
    if duel and better.kind == "beat" and other.kind != "beat" and _may_transfer(view, other):
        yield Claim(Why.MAY_COME_BACK)
    if better.kind != other.kind:
        return
    if _invites(view, rival) and card.rank in view.bout.ranks:
        yield Claim(Why.NO_NEW_RANK)
    yield from _for_thrift(view, card, rival)
    if _invites(view, rival) and _throw_ins(view, card) < _throw_ins(view, rival):
        yield Claim(Why.FEWER_THROW_INS)
    if _guards_suit(view, rival) and not _guards_suit(view, card):
        yield Claim(Why.KEEPS_SUIT)


def _for_attack(view: PlayerView, card: Card, rival: Card) -> Iterator[Claim]:
    followers, rival_followers = _followers(view, card), _followers(view, rival)
    if card.rank != rival.rank and len(followers) > len(rival_followers):
        yield Claim(Why.LEADS_PAIR, followers)
    if is_trump(view, rival) and not is_trump(view, card):
        yield Claim(Why.SAVES_TRUMP)
    if followers and len(followers) == len(rival_followers) and _is_lower(view, card, rival):
        yield Claim(Why.LOWER_PAIR, followers)
    covers, rival_covers = possible_covers(view, card), possible_covers(view, rival)
    if not view.bout.taken and rival_covers and not covers:
        yield Claim(Why.UNBEATABLE)
    only_trumps = [all(is_trump(view, c) for c in cards) for cards in (covers, rival_covers)]
    if not view.bout.taken and not is_trump(view, card) and only_trumps == [True, False]:
        yield Claim(Why.DRAWS_TRUMP)
    if rival in followers:
        yield Claim(Why.SAME_PAIR)
    yield from _for_thrift(view, card, rival)
    if [_may_transfer(view, Move("attack", each)) for each in (card, rival)] == [False, True]:
        yield Claim(Why.NO_TRANSFER)
    if not view.bout.taken and len(covers) < len(rival_covers):
        yield Claim(Why.HARDER_TO_BEAT)
    if _guards_suit(view, rival) and not _guards_suit(view, card):
        yield Claim(Why.KEEPS_SUIT)


def _for_thrift(view: PlayerView, card: Card, rival: Card) -> Iterator[Claim]:
    if _is_lower(view, card, rival):
        yield Claim(Why.CHEAPER)
    if (partners := _partners(view, rival)) and not _partners(view, card):
        yield Claim(Why.KEEPS_PAIR, partners)


def _is_lower(view: PlayerView, card: Card, rival: Card) -> bool:
    return card.rank < rival.rank and is_trump(view, card) == is_trump(view, rival)


def _partners(view: PlayerView, card: Card) -> tuple[Card, ...]:
    """The hand's other cards of this rank."""
    return tuple(held for held in view.hand if held.rank == card.rank and held is not card)


def _followers(view: PlayerView, lead: Card) -> tuple[Card, ...]:
    """The partners that a lead has room for, less any trump while the stock lasts."""
    if view.bout.attacks or (view.stock and is_trump(view, lead)):
        return ()
    spare = (c for c in _partners(view, lead) if not (view.stock and is_trump(view, c)))
    return tuple(by_cost(view, spare)[: view.hand_sizes[view.bout.defender] - 1])


def _known_hand(view: PlayerView, seat: int) -> list[Card]:
    """The cards that another seat is sure to hold."""
    possible = may_hold(view, seat)
    return possible if len(possible) == view.hand_sizes[seat] else list(view.known[seat])


def _may_transfer(view: PlayerView, move: Move) -> bool:
    """Whether whoever defends after the move might hold a card that passes the bout on."""
    if view.rules.transfer == "off":
        return False
    game = imagine(view).play(view.seat, move)
    defender, hands = game.bout.defender, list(game.hands)
    if game.bout.number != view.bout.number or game.over:
        return False
    hands[defender] = tuple(may_hold(view, defender))
    replies = game._replace(hands=tuple(hands)).legal_moves(defender)
    return any(reply.kind in ("transfer", "show") for reply in replies)


def _throw_ins(view: PlayerView, card: Card) -> int:
    """How many cards of this rank the attackers can hold."""
    cards = {held for seat in view.bout.sides.attackers for held in may_hold(view, seat)}
    return sum(held.rank == card.rank for held in cards)


def _invites(view: PlayerView, cover: Card) -> bool:
    """Beating with it could bring a throw-in that is not possible yet."""
    room = view.bout.has_room(len(view.hand))
    return room and cover.rank not in view.bout.ranks and _throw_ins(view, cover) > 0


def _guards_suit(view: PlayerView, card: Card) -> bool:
    """It is the hand's last of its suit, and someone may hold a lower one."""
    others = (may_hold(view, seat) for seat in view.playing if seat != view.seat)
    useful = any(c.suit == card.suit and c.rank < card.rank for held in others for c in held)
    return useful and sum(held.suit == card.suit for held in view.hand) == 1
