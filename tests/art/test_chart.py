import random

import pytest

from bot.art.chart import levels, rating_chart
from tests.art.pictures import opened

HISTORIES = [[1000, 1000], [0, 0], [40, -20, -135], [-1200, 12000], list(range(950, 1050))]


def test_levels_are_few_round_and_enclose_the_ratings() -> None:
    rng = random.Random(1)
    for _ in range(2000):
        low = rng.randint(-500, 2000)
        high = low + rng.randint(0, rng.choice([3, 30, 3000]))
        marks = levels([high, low])
        assert 3 <= len(marks) <= 5
        assert marks[0] <= low <= high <= marks[-1]
        assert all(mark % 5 == 0 for mark in marks)


@pytest.mark.parametrize("ratings", HISTORIES)
def test_a_chart_is_opaque_and_unclipped(ratings: list[int]) -> None:
    chart = opened(rating_chart(ratings))
    assert chart.size == (720, 340)
    assert not chart.has_transparency_data
    box = chart.convert("L").point([0] * 50 + [255] * 206).getbbox()
    assert box is not None
    assert min(box[0], box[1], 720 - box[2], 340 - box[3]) >= 8


def test_the_mark_follows_the_last_rating() -> None:
    def top_of_mark(last: int) -> int:
        edge = opened(rating_chart([900, 1100, last])).convert("L").crop((680, 0, 720, 340))
        box = edge.point([0] * 128 + [255] * 128).getbbox()
        assert box is not None
        return box[1]

    assert top_of_mark(1100) < top_of_mark(1000) < top_of_mark(900)


@pytest.mark.parametrize("ratings", [[], [1000]])
def test_too_short_a_history_is_refused(ratings: list[int]) -> None:
    with pytest.raises(ValueError, match="two ratings"):
        rating_chart(ratings)
