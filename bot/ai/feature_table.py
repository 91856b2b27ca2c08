"""The network's inputs. A feature is a group and a few small numbers, and owns one row of weights.

A number beyond its range counts as the highest. Any change here needs new weights.
"""

import math
from functools import cache
from itertools import accumulate

PHASE, ROLE, RANK, FLAG = 3, 7, 13, 2

GROUPS: dict[str, tuple[int, ...]] = {
    "own_card": (PHASE, FLAG, FLAG, RANK),
    "own_card_standing": (FLAG, FLAG, FLAG, 3, 4, 3, FLAG),
    "own_set": (FLAG, 4, FLAG, RANK),
    "own_throw_in": (FLAG, FLAG, RANK),
    "own_suit": (FLAG, 4, FLAG, 3, 4),
    "own_trumps": (PHASE, 8),
    "own_ranks": (FLAG, FLAG, 9),
    "own_size": (FLAG, FLAG, 20),
    "own_draws": (PHASE, 7),
    "own_trump_odds": (12,),
    "rival_card": (PHASE, FLAG, RANK),
    "rival_card_standing": (FLAG, FLAG, FLAG, 3, FLAG, FLAG, FLAG, FLAG),
    "rival_trumps": (PHASE, 8),
    "rival_ranks": (FLAG, FLAG, 9),
    "rival_size": (FLAG, FLAG, 20),
    "rival_unknown": (PHASE, 7),
    "rival_trump_odds": (FLAG, 14),
    "sizes": (FLAG, FLAG, 8, 8),
    "unseen_trump": (PHASE, RANK),
    "unseen_rank": (3, RANK),
    "table_rank": (FLAG, FLAG, FLAG, 3, FLAG, 3, 4),
    "table_card": (FLAG, FLAG, FLAG, RANK),
    "unbeaten": (FLAG, FLAG, 3, 5, FLAG, FLAG),
    "defence": (FLAG, FLAG, 4, FLAG),
    "room": (FLAG, ROLE, 7),
    "stock": (ROLE, 26),
    "trump_card": (FLAG, RANK),
    "trump_card_goes": (ROLE, 3),
    "deck": (3, PHASE),
    "transfer": (3, FLAG, ROLE),
    "throwing": (FLAG, FLAG, FLAG),
    "quiet": (8,),
    "seating": (5, FLAG, ROLE),
    "own_place": (FLAG, FLAG, 6, 4),
    "own_turns": (FLAG, FLAG, ROLE),
    "other_seat": (FLAG, 3, FLAG, 4, 9),
    "other_trumps": (3, FLAG, 4),
    "other_card": (FLAG, FLAG, RANK),
    "other_throw_ins": (FLAG, 4, 8),
}

_STARTS = list(accumulate(map(math.prod, GROUPS.values()), initial=0))
FIRST_ROW = dict(zip(GROUPS, _STARTS, strict=False))
ROWS = _STARTS[-1]


@cache
def row(group: str, *numbers: int) -> int:
    offset = 0
    for number, size in zip(numbers, GROUPS[group], strict=True):
        offset = offset * size + min(number, size - 1)
    return FIRST_ROW[group] + offset
