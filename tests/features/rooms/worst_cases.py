"""The feature's screens at their fullest."""

from bot.features.rooms.errors import RoomRefusal
from bot.features.rooms.mode import Room
from tests.screens.worst_cases import in_mode, refused
from tests.screens.worst_seating import options, team_games


def rooms(say):
    for family in (in_mode, options, team_games):
        yield from family(say, Room("347947"))


def every_refusal(say):
    yield from refused(say, RoomRefusal)


FAMILIES = (
    rooms,
    every_refusal,
)
