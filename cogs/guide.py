"""Commands that explain the game and the bot."""

from bot.core import Core
from bot.handlers.guide import Guide
from bot.i18n import N_


def load(core: Core) -> None:
    guide = Guide(core)

    core.add_command("rules", N_("Read the rules of your table"), guide.rules)
    core.add_command("help", N_("See where to begin"), guide.help)
