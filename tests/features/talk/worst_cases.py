"""The feature's screens at their fullest."""

from dataclasses import replace

from bot.features.talk import screens
from bot.features.talk.errors import TalkRefusal
from bot.screens.hand import Focus, hand
from bot.tables import view
from bot.tables.table import Mode
from tests.screens.worst_cases import ADDED, MOMENT, crowded, refused


def table_talk(say):
    seen = view.for_player(replace(crowded(50, defending=False), mode=Mode()), 0)
    yield "menu", hand(say, seen, Focus(MOMENT, page="more"), None, ADDED)
    for note in (None, screens.muting(say, True)):
        yield "answered", screens.answered(say, note)
    yield from refused(say, TalkRefusal)


FAMILIES = (table_talk,)
