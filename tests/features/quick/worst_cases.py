"""The feature's screens at their fullest."""

from bot.features.quick import avoid_screens
from bot.features.quick.errors import QuickRefusal
from bot.features.quick.mode import Quick
from bot.records.managing import Who
from tests.screens.worst_cases import HUGE, ME, in_mode, refused
from tests.screens.worst_records import CROWD


def quick_games(say):
    yield from in_mode(say, Quick())
    yield "avoiding", avoid_screens.avoiding(say, CROWD[0])
    for crowd in (CROWD, [Who(ME, "")], []):
        yield "avoided", avoid_screens.avoided(say, crowd, HUGE, undone=True)


def every_refusal(say):
    yield from refused(say, QuickRefusal)


FAMILIES = (
    quick_games,
    every_refusal,
)
