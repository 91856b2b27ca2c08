"""The `hard` level: `expert` held back. It chooses loosely, and never gathers cards."""

import random

from bot.ai import expert, normal
from bot.ai.analysis import estimate_choices
from bot.ai.card_counting import imagine
from bot.ai.endgame import is_endgame
from bot.engine import TAKE, Move, PlayerView

TEMPERATURE = 0.04


def choose(view: PlayerView, rng: random.Random) -> Move:
    game = imagine(view)
    scores = estimate_choices(game, view.seat)
    if is_endgame(game):
        return expert.endgame_move(view, game, scores)
    if TAKE in scores and normal.choose(view, rng) != TAKE:
        del scores[TAKE]
    return expert.draw_move(view, scores, TEMPERATURE, rng)
