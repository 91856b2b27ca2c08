"""What the feature adds to the core."""

from bot.core import Core
from bot.features.rooms import screens
from bot.features.rooms.mode import Room
from bot.features.rooms.taps import Rooms


def setup(core: Core) -> Rooms:
    rooms = Rooms(core)
    core.add_mode(Room, screens.RoomScreens)
    core.boardless_mode = Room
    core.router.route(room=rooms.open)
    core.added.retired.append(screens.new_room)
    core.added.refusal.append(screens.after_refusal)
    return rooms
