"""A room's private screens."""

from enum import StrEnum

from bot.features.rooms.errors import RoomRefusal
from bot.features.rooms.mode import Room
from bot.screens.ids import tap_id
from bot.screens.layout import Button
from bot.screens.modes import ModeScreens
from bot.screens.translator import Translator
from bot.tables.view import TableSummary


class RoomScreens(ModeScreens):
    def onward(self, say: Translator, table: TableSummary) -> Button:
        return new_room(say)

    def heading(self, say: Translator, table: TableSummary) -> list[str]:
        assert isinstance(table.mode, Room)
        code = table.mode.spelled_code
        return [
            "## " + say("Room {code}", code=code),
            # On a line of its own, so that the code does not break at its dash.
            say("Friends join from any server or DM with\n`/durak join {code}`", code=code),
        ]


def new_room(say: Translator) -> Button:
    return Button(say("New room"), tap_id("room"), "primary")


def after_refusal(say: Translator, refusal: StrEnum, own_table: str | None) -> Button | None:
    return new_room(say) if refusal is RoomRefusal.WRONG_CODE and not own_table else None
