import pytest

from bot.screens.layout import when


@pytest.mark.parametrize("moment", [99.9999999, 100, 100.4, 100.87])
def test_a_moment_just_past_is_not_shown_as_still_to_come(moment):
    assert when(moment) == "<t:100:R>"
