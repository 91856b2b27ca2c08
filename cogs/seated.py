"""Commands about a table that is already open."""

from bot.core import Core
from bot.handlers.hand import HandTaps
from bot.handlers.seated import Seated
from bot.handlers.seating import SeatingTaps
from bot.i18n import N_


def load(core: Core) -> None:
    HandTaps(core)
    SeatingTaps(core)
    seated = Seated(core)
    seated.route()

    core.add_command("hand", N_("Bring up your cards again"), seated.run, "hand")
    core.add_command("table", N_("Post the board again, below the chat"), seated.run, "table")
    core.add_command(
        "leave", N_("Give up your seat; it asks first if that is a loss"), seated.run, "leave"
    )
    core.add_command(
        "stop", N_("Close a table; in a game, everyone has to agree"), seated.run, "stop"
    )
