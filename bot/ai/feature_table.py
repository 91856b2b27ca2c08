"""The network's inputs. A feature is a group and a few small numbers, and owns one row of weights.

A number beyond its range counts as the highest. Any change here needs new weights.
"""

import math
from functools import cache
from itertools import accumulate

PHASE, ROLE, RANK, FLAG = 4, 7, 13, 2

GROUPS: dict[str, tuple[int, ...]] = {
    "own_rank": (PHASE, FLAG, RANK, 4, FLAG),
    "rival_rank": (PHASE, RANK, 4, FLAG),
    "unseen_rank": (PHASE, RANK, 4, FLAG),
    "rank_split": (FLAG, FLAG, 3, 4, FLAG, 3, FLAG, 3),
    "own_card": (3, FLAG, FLAG, 3, FLAG, 4, 3, 3),
    "own_throw_in": (FLAG, FLAG, RANK),
    "own_suit": (FLAG, 5, FLAG, 4, 4),
    "own_trumps": (PHASE, 8),
    "own_ranks": (FLAG, FLAG, 10),
    "own_size": (FLAG, FLAG, 26),
    "own_draws": (PHASE, 7),
    "own_trump_odds": (12,),
    "rival_card": (FLAG, FLAG, FLAG, 3, FLAG, FLAG, FLAG, FLAG, FLAG),
    "rival_trumps": (PHASE, 8),
    "rival_ranks": (FLAG, FLAG, 10),
    "rival_size": (FLAG, FLAG, 26),
    "rival_unknown": (PHASE, 7),
    "rival_trump_odds": (FLAG, 14),
    "rival_showed": (4, 3, 5),
    "rival_cheapest": (4, FLAG, RANK),
    "rival_lacks": (FLAG, 4, 4),
    "sizes": (FLAG, FLAG, 8, 8),
    "trumps": (FLAG, FLAG, 5, 5, FLAG),
    "table_card": (FLAG, FLAG, FLAG, RANK),
    "unbeaten": (FLAG, FLAG, FLAG, 3, FLAG, 4, 3, FLAG),
    "defence": (FLAG, FLAG, 4, FLAG),
    "room": (FLAG, ROLE, 7),
    "stock": (ROLE, 26),
    "trump_card": (PHASE, RANK),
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
