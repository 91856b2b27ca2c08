"""The worst cases of the core, and of every feature."""

import importlib
from pathlib import Path

_ROOT = Path(__file__).parents[2]
FAMILIES = [
    family
    for file in sorted(_ROOT.glob("tests/**/worst_*.py"))
    for family in importlib.import_module(
        ".".join(file.relative_to(_ROOT).with_suffix("").parts)
    ).FAMILIES
]
