"""What the bot keeps about a person, for them to see or erase."""

from bot.core import Core
from bot.handlers.privacy import Privacy
from bot.i18n import N_


def load(core: Core) -> None:
    privacy = Privacy(core)

    core.add_command("data", N_("Download everything that the bot keeps about you"), privacy.data)
    core.add_command(
        "forget", N_("Erase everything that the bot keeps about you"), privacy.ask_forget
    )
