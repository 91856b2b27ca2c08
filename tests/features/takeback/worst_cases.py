"""The feature's screens at their fullest."""

from bot.features.takeback import screens
from bot.features.takeback.errors import TakebackRefusal
from bot.screens.hand import Focus, hand
from bot.tables import view
from tests.screens.worst_cases import ADDED, MOMENT, crowded, refused


def takeback(say):
    seen = view.for_player(crowded(6, defending=True, practice=True), 0)
    focus = Focus(MOMENT, page="more", question=screens.question(say, *MOMENT[:2]))
    yield "question", hand(say, seen, focus, None, ADDED)
    yield from refused(say, TakebackRefusal)


FAMILIES = (takeback,)
