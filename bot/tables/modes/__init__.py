"""The ways to play, a file each. Nothing lists them: a file here is found by `all_modes`."""

import importlib
import pkgutil

from bot.tables.table import Mode


def all_modes() -> dict[str, type[Mode]]:
    """By kind."""
    for module in pkgutil.iter_modules(__path__, f"{__name__}."):
        importlib.import_module(module.name)
    return {mode.kind: mode for mode in Mode.__subclasses__()}
