"""Describes a position to the network, as rows of `feature_table.py`.

No feature names a plain suit, so what is learned for one holds for all three. The rival is the
defender or, for the defender's side, the lead. The trainer has a copy in C.
"""

from collections.abc import Iterator

from bot.ai.bitsets import (
    COVERS,
    HIGHER,
    LOWER,
    PLAIN,
    PLAIN_SUITS,
    RANK,
    RANKS,
    SAME_RANK,
    TRUMPS,
    cheapest_covers,
    each,
)
from bot.ai.feature_table import row
from bot.ai.knowledge import Knowledge
from bot.engine import HAND_SIZE
from bot.engine.bout import clockwise, drawing_order
from bot.engine.rules import OPTIONS
from bot.engine.teams import players_of

DEFENDER, LEAD, THROWER, IDLE = range(4)
_count = int.bit_count


def describe(k: Knowledge) -> list[int]:
    rows = [*_ranks(k), *_own_hand(k), *_rival_hand(k), *_rival_signs(k)]
    rows += [*_piles(k), *_table(k), *_options(k)]
    return rows if k.duel else [*rows, *_seating(k), *_other_seats(k)]


def stack(k: Knowledge) -> int:
    """Which of the network's sets of upper layers judges the position."""
    return 2 * k.duel + k.late


def _kind(card: int) -> tuple[bool, int]:
    """Whether it is a trump, and its rank from 0."""
    return card > PLAIN, RANK[card.bit_length()] - 2


def _trump_odds(k: Knowledge, seat: int) -> int:
    """The trumps expected among the seat's unknown cards, in quarters."""
    return 4 * k.unknown(seat) * _count(k.unseen & TRUMPS) // _count(k.unseen) if k.unseen else 0


def _ranks(k: Knowledge) -> Iterator[int]:
    """Who holds each rank: how many of its plain cards, and whether its trump."""
    for rank, cards in enumerate(RANKS):
        plain, trump = cards & PLAIN, cards & TRUMPS
        mine = _count(k.mine & plain), _count(k.mine & trump)
        theirs = _count(k.theirs & plain), _count(k.theirs & trump)
        if k.mine & cards:
            yield row("own_rank", k.phase, k.defending, rank, *mine)
        if k.theirs & cards:
            yield row("rival_rank", k.phase, rank, *theirs)
        if unseen := k.unseen & cards:
            yield row("unseen_rank", k.phase, rank, _count(unseen & plain), _count(unseen & trump))
        if (k.mine | k.theirs | k.table) & cards:
            laid = 1 + k.bout.taken if k.table & cards else 0
            yield row("rank_split", k.late, k.defending, laid, *mine, *theirs, _count(unseen))


def _own_hand(k: Knowledge) -> Iterator[int]:
    mine, theirs, unseen, late, defending = k.mine, k.theirs, k.unseen, k.late, k.defending
    outside = unseen | theirs
    for card in each(mine):
        place = card.bit_length()
        higher, twins = HIGHER[place], SAME_RANK[place] ^ card
        yield row(
            "own_card",
            2 if late else bool(card & k.seen),
            defending,
            card > PLAIN,
            _count(theirs & higher),
            _count(theirs & higher & ~k.my_ranks),  # Covers that allow no throw-in.
            _count(unseen & higher),
            _count(outside & LOWER[place]),
            2 if theirs & twins else bool(mine & twins),
        )
    if not defending:
        for card in each(mine & k.matching):
            yield row("own_throw_in", k.bout.taken, *_kind(card))
    for suit in PLAIN_SUITS:
        has_top, hidden = mine & suit > outside & suit, (_count(unseen & suit) + 1) // 2
        yield row("own_suit", late, _count(mine & suit), has_top, _count(theirs & suit), hidden)
    yield row("own_trumps", k.phase, _count(mine & TRUMPS))
    yield row("own_ranks", late, defending, _count(k.my_ranks & TRUMPS))
    yield row("own_size", late, defending, k.sizes[k.seat])
    if k.unknown(k.seat):
        yield row("own_draws", k.phase, k.unknown(k.seat))
        yield row("own_trump_odds", _trump_odds(k, k.seat))


def _rival_hand(k: Knowledge) -> Iterator[int]:
    mine, theirs, late, defending = k.mine, k.theirs, k.late, k.defending
    for card in each(theirs):
        place = card.bit_length()
        covers, twins = mine & HIGHER[place], SAME_RANK[place] ^ card
        yield row(
            "rival_card",
            late,
            defending,
            card > PLAIN,
            _count(covers),
            bool(covers & ~k.their_ranks),
            bool(mine & LOWER[place]),
            bool(mine & twins),
            bool(theirs & twins),
            bool(card & k.matching),
        )
    trumps = _count(mine & TRUMPS), _count(theirs & TRUMPS)
    yield row("rival_trumps", k.phase, trumps[1])
    yield row("rival_ranks", late, defending, _count(k.their_ranks & TRUMPS))
    yield row("rival_size", late, defending, k.sizes[k.rival])
    yield row("rival_unknown", k.phase, k.unknown(k.rival))
    yield row("sizes", late, defending, k.sizes[k.seat], k.sizes[k.rival])
    yield row("trumps", late, defending, *trumps, mine & TRUMPS > (theirs | k.unseen) & TRUMPS)


def _rival_signs(k: Knowledge) -> Iterator[int]:
    """What hints at the rival's hidden cards: a take, a pass, a trump spent."""
    if not k.unknown(k.rival):
        return
    yield row("rival_trump_odds", k.defending, _trump_odds(k, k.rival))
    if k.showed:
        yield row("rival_showed", k.showed, _count(k.played & TRUMPS), _count(k.played))
    if k.played:
        yield row("rival_cheapest", k.showed, *_kind(k.played & -k.played))
    if k.doubted:
        covers = (k.unseen & HIGHER[card.bit_length()] for card in each(k.mine))
        uncovered = sum(1 for cards in covers if cards and not cards & ~k.doubted)
        yield row("rival_lacks", k.defending, uncovered, _count(k.doubted & k.my_ranks))


def _piles(k: Knowledge) -> Iterator[int]:
    yield row("stock", k.role, k.stock)
    if k.stock:
        yield row("trump_card", k.phase, k.trump.rank - 2)
        yield row("trump_card_goes", k.role, _trump_card_goes(k))


def _trump_card_goes(k: Knowledge) -> int:
    """If the bout ended now: 0 to nobody, 1 to this seat, 2 to another."""
    stock = k.stock
    for seat in drawing_order(k.playing, k.bout.lead, k.bout.defender):
        stock -= max(0, HAND_SIZE - k.sizes[seat])
        if stock <= 0:
            return 1 if seat == k.seat else 2
    return 0


def _table(k: Knowledge) -> Iterator[int]:
    late, defending, guard = k.late, k.defending, k.known[k.bout.defender]
    yield row("room", late, k.role, k.room)
    if k.bout.taken:
        return
    for card in each(k.table):
        yield row("table_card", defending, bool(card & k.unbeaten), *_kind(card))
    threats = (k.their_ranks if defending else k.my_ranks) & ~k.matching
    for card in each(k.unbeaten):
        higher = HIGHER[card.bit_length()]
        yield row(
            "unbeaten",
            late,
            defending,
            card > PLAIN,
            _count(guard & higher),
            bool(guard & COVERS[card.bit_length()] & ~threats),
            _count(k.unseen & higher),
            _count(guard & TRUMPS),
            bool(k.doubted & higher),
        )
    if k.unbeaten:
        passes = k.may_transfer and bool(guard & k.matching)
        # The trumps that the cheapest defence takes, up to 2; or 3 if there is no defence.
        spent = cheapest_covers(guard, k.unbeaten)
        cost = min(_count(spent & TRUMPS), 2) if spent else 3
        yield row("defence", late, defending, cost, passes)


def _options(k: Knowledge) -> Iterator[int]:
    rules, crowd = k.rules, not k.duel
    yield row("deck", OPTIONS["deck"].index(rules.deck), k.phase)
    yield row("transfer", OPTIONS["transfer"].index(rules.transfer), k.may_transfer, k.role)
    in_turn, neighbours = rules.pace == "in_turn", rules.throwers == "neighbours"
    yield row("throwing", rules.throw_after_take, crowd and in_turn, crowd and neighbours)


def _status(k: Knowledge, seat: int) -> int:
    if seat == k.bout.defender:
        return DEFENDER
    if seat not in k.bout.sides.attackers or seat in k.bout.done:
        return IDLE
    return LEAD if seat == k.bout.lead else THROWER


def _seating(k: Knowledge) -> Iterator[int]:
    teams, seats, defender = k.rules.teams, len(k.sizes), k.bout.defender
    if k.quiet_bouts >= 4:
        yield row("quiet", k.quiet_bouts // 4)
    yield row("seating", len(k.playing) - 2, teams, k.role)
    distance = sum((seat - defender) % seats < (k.seat - defender) % seats for seat in k.playing)
    yield row("own_place", k.late, teams, distance, _status(k, k.seat))
    if teams:
        coming = [players_of(k.playing, (k.bout.sides.place + n) % seats)[0] for n in (1, 2, 3)]
        yield row("own_turns", k.seat in coming[:2], k.seat == coming[2], k.role)


def _other_seats(k: Knowledge) -> Iterator[int]:
    others = [seat for seat in clockwise(k.playing, k.seat) if seat != k.seat]
    for seat in others:
        side = 0 if seat == others[0] else 1 if seat == others[-1] else 2
        partner, status, known = k.is_partner(seat), _status(k, seat), k.known[seat]
        yield row("other_seat", k.late, side, partner, status, k.sizes[seat])
        if known & TRUMPS:
            yield row("other_trumps", side, partner, _count(known & TRUMPS))
        if seat == k.rival:
            continue
        for card in each(known):
            yield row("other_card", partner, *_kind(card))
        if k.table and status in (LEAD, THROWER):
            yield row("other_throw_ins", k.defending, _count(known & k.matching), k.unknown(seat))
