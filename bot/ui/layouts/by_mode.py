"""Which private screens each mode has. A mode that is not here gets the usual ones."""

from bot.tables.modes.career import Career
from bot.tables.modes.channel import Channel
from bot.tables.modes.quick import Quick
from bot.tables.modes.room import Room
from bot.tables.modes.solo import Solo
from bot.tables.modes.tournament import Tournament
from bot.tables.modes.try_it import TryIt
from bot.tables.table import Mode
from bot.ui.layouts import modes, practice, tournament_table

_USUAL = modes.UsualLayouts()
_BY_MODE: dict[type[Mode], modes.UsualLayouts] = {
    Channel: modes.ChannelLayouts(),
    Room: modes.RoomLayouts(),
    Solo: modes.SoloLayouts(),
    Quick: modes.QuickLayouts(),
    Career: practice.CareerLayouts(),
    TryIt: practice.TryItLayouts(),
    Tournament: tournament_table.TournamentLayouts(),
}


def layouts_for(mode: Mode) -> modes.UsualLayouts:
    return _BY_MODE.get(type(mode), _USUAL)
