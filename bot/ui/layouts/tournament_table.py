"""A person's private screens at a tournament's table."""

from bot.tables.table import Mode
from bot.ui.layouts.modes import UsualLayouts

BY_MODE: dict[type[Mode], UsualLayouts] = {}
