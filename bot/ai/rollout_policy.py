"""The rollout policy: quick rules of thumb that choose every seat's moves during a search."""

from bot.ai.bitsets import COVERS, PLAIN, RANK, SAME_RANK, cheapest_covers, each
from bot.ai.normal import ENDGAME_PAIR_BONUS
from bot.ai.position import DONE, TAKE, Position, Step


def cheapest_step(now: Position) -> Step:
    """The cheapest card that will do, with no trump thrown in while there is a stock."""
    hand = now.hands[now.turn]
    if not now.table:
        return "attack", hand & -hand
    if now.turn != now.defender:
        cards = hand & now.matching & PLAIN if now.stock else hand & now.matching
        return ("attack", cards & -cards) if cards else DONE
    first = now.unbeaten & -now.unbeaten
    covers = cheapest_covers(hand, now.unbeaten) & COVERS[first.bit_length()]
    if hand & now.matching and (cards := now.transfers()) and (cards & PLAIN or not covers):
        return "transfer", cards & -cards
    return ("beat", covers & -covers) if covers else TAKE


def counting_step(now: Position) -> Step:
    """For when the stock is gone: like `cheapest_step`, but it looks at the other hands."""
    hand = now.hands[now.turn]
    if not now.table:
        return "attack", _counted_lead(now, hand)
    step = cheapest_step(now)
    if step[0] == "beat" and now.unbeaten.bit_count() == 1:
        threats = 0
        for seat in now.attackers:
            threats |= now.hands[seat]
        threats &= ~now.matching
        for card in each(hand & COVERS[now.unbeaten.bit_length()]):
            if not threats & SAME_RANK[card.bit_length()]:
                return "beat", card
    return step


def _counted_lead(now: Position, hand: int) -> int:
    other = now.hands[now.defender]
    lead, lowest, beatable = hand & -hand, 99, 0
    for card in each(hand):
        place = card.bit_length()
        if other & COVERS[place]:
            beatable |= card
        if card & PLAIN:
            rank = RANK[place] - ENDGAME_PAIR_BONUS * (hand & SAME_RANK[place]).bit_count()
            if rank < lowest:
                lead, lowest = card, rank
    # An unbeatable card is taken and keeps the lead. Play those first if the rest are one rank.
    sure = hand ^ beatable
    if sure and len(now.playing) == 2 and not beatable & ~SAME_RANK[beatable.bit_length()]:
        return sure & -sure
    return lead
