from bot.engine import Rules
from tests.features.ahead.visits import mean_visits


def test_a_planned_duel_takes_under_ten_visits():
    assert mean_visits(Rules(), 2, 12, "and defence with plain cards") < 10
    assert mean_visits(Rules(), 2, 3, "without any of this") > 20
