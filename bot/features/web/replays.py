"""A finished game to step through, with every hand open as in `/durak history`."""

from dataclasses import replace
from itertools import pairwise

from bot.features.web import frames, scenes
from bot.features.web.parts import Json
from bot.features.web.scenes import Sight
from bot.records.games import PastGame
from bot.records.past import positions
from bot.screens import history, lines
from bot.screens.names import READER
from bot.screens.translator import Translator


def replay(say: Translator, past: PastGame, seat: int) -> Json:
    """Its steps are the deal and then each move, as the scenes that lead to it."""
    seated = list(history.told_apart(past).seats)
    seated[seat] = seated[seat]._replace(name=READER)
    sights = [Sight.in_hindsight(game) for game in positions(past)]
    opening = lines.last_bout_in_a_line(say, sights[0].view, seated, past.lead is not None)
    steps = [[scenes.scene(sights[0], opening)]]
    for turn, (before, after) in zip(past.turns, pairwise(sights), strict=True):
        told = lines.turn_and_clock(say, after.view, seated, turn)
        shown = list(scenes.of_turn(say, seated, before, turn, after))
        steps.append(shown or [replace(steps[-1][-1], news=told)])
    return {
        "me": seat,
        "trump": past.deck[-1],
        "seats": frames.seats(say, seated, past.rules),
        "steps": steps,
    }
