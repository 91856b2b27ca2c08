"""The ways to play, a file each. Nothing lists them: a file here is found by `all_modes`."""

import importlib
import pkgutil

from bot.tables.table import Mode


def all_modes() -> dict[str, type[Mode]]:
    """By kind."""
    found = {}
    for file in pkgutil.iter_modules(__path__, f"{__name__}."):
        for value in vars(importlib.import_module(file.name)).values():
            if isinstance(value, type) and issubclass(value, Mode) and value is not Mode:
                found[value.kind] = value
    return found
