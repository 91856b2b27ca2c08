"""The worst cases of every `worst_*.py` file here."""

import importlib
from pathlib import Path

FAMILIES = [
    family
    for file in sorted(Path(__file__).parent.glob("worst_*.py"))
    for family in importlib.import_module(f"tests.ui.{file.stem}").FAMILIES
]
