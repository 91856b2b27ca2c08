"""A bot that sheds work looks cheap, so the benchmark must give no ratio for it."""

from dataclasses import replace

import pytest

from tools.bench.cpu import verdict
from tools.bench.floor import Measured

SOUND = Measured(taps=100, answers=[0.02], boards=[4.9], board_edits=50, cpu=1.0, seconds=10.0)


def test_the_ratio_is_of_cpu_a_tap_with_its_spread():
    ours = [replace(SOUND, cpu=0.5), replace(SOUND, cpu=2.1, taps=300)]
    assert verdict({"new": ours, "old": [SOUND, SOUND]}) == "CPU ratio 0.65 (0.50 to 0.70 by round)"


@pytest.mark.parametrize(
    ("flaw", "reason"),
    [
        ({"cpu": 9.5}, "used 95% of a core"),
        ({"answers": [0.02, 1.1]}, "answered late"),
        ({"unanswered": 1}, "answered late"),
        ({"taps": 0, "answers": []}, "answered late"),
        ({"boards": [0.1, 7.5]}, "boards fall behind"),
        ({"boards": [], "board_edits": 0}, "boards fall behind"),
        ({"pictures": 25}, "lost their pictures"),
        ({"pictures": 50}, "lost their pictures"),
    ],
)
@pytest.mark.parametrize("flawed", ["new", "old"])
def test_either_side_can_spoil_it(flawed, flaw, reason):
    said = verdict({"new": [SOUND], "old": [SOUND]} | {flawed: [replace(SOUND, **flaw)]})
    assert said.startswith("no ratio") and reason in said
