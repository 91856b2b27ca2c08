"""Each feature's part in the soak, by name: its tests' `soak.py`, if it has one.

A part has `SIZES` and `SHORT_SIZES`, the people in each of its parties; `QUICKER`, its settings for
a short soak; `in_play`, `figures` and `check`; and `party`, unless it has no sizes. It may have
`SETTINGS`, for the bot's environment.
"""

import importlib
from pathlib import Path

FEATURES = {
    file.parent.name: importlib.import_module(f"tests.features.{file.parent.name}.soak")
    for file in sorted(Path(__file__).parents[1].glob("features/*/soak.py"))
}
