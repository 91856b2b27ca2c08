"""The feature's screens at their fullest."""

from dataclasses import replace

from bot.features.ahead import screens
from bot.features.ahead.recap import Recap
from bot.screens import board
from bot.screens.hand import Focus, hand
from bot.tables import view
from bot.tables.plan import Plan
from tests.screens.worst_cases import ADDED, DECK, MOMENT, PEOPLE, crowded, longest_refusal


def plans(say):
    for size in (1, 6, 18, 30, 40):
        table = replace(crowded(size, defending=False), speed="day")
        last = table.game.piles.last_bout
        bouts = [last._replace(taken=False, done=frozenset({n})) for n in range(9)]
        missed = screens.recap(say, PEOPLE, Recap(tuple(bouts), DECK[:12]))
        for plan in (Plan(0), Plan(0, table.game.hands[0], gives_up=True)):
            seen = view.for_player(table.with_plan(0, plan), 0)
            for page in ("cards", "more"):
                focus = Focus(MOMENT, page=page, note=longest_refusal(say), recap=missed)
                drawn = hand(say, seen, focus, None, ADDED)
                yield f"{size} cards, {page}", board.above(say, seen, drawn)


FAMILIES = (plans,)
