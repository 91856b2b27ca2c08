from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.features.tournaments import starting_time
from bot.features.tournaments.errors import TournamentRefusal
from bot.tables.errors import Refused

KYIV = ZoneInfo("Europe/Kyiv")
NOW = datetime(2026, 3, 28, 18, 0, tzinfo=KYIV).timestamp()
"""The clocks go forward that night."""


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("19:30", "28 19:30"),
        (" 19.30 ", "28 19:30"),
        ("7:30 PM", "28 19:30"),
        ("1am", "29 01:00"),
        ("18:00", "29 18:00"),
        ("168h", "04 19:00"),
        ("12am", "29 00:00"),
        ("17:00", "29 17:00"),
        ("45m", "28 18:45"),
        ("in 1h 30 min", "28 19:30"),
        ("через 2 часа", "28 20:00"),
        ("20 хв", "28 18:20"),
        ("2026-03-31 9:05", "31 09:05"),
        (f"<t:{int(NOW) + 60}:R>", "28 18:01"),
    ],
)
def test_times_are_read_in_the_servers_zone(typed, expected):
    read = datetime.fromtimestamp(starting_time.read(typed, NOW, KYIV), KYIV)
    assert read.strftime("%d %H:%M:%S") == f"{expected}:00"


def test_today_is_the_servers_day():
    evening = datetime(2026, 3, 28, 20, 0, tzinfo=(zone := ZoneInfo("America/Denver"))).timestamp()
    assert starting_time.read("21:00", evening, zone) == evening + 3600


@pytest.mark.parametrize(
    ("refusal", "texts"),
    [
        (
            TournamentRefusal.BAD_TIME,
            ["", "in", "20", "25:00", "19:61", "13pm", "2026-02-30 10:00"],
        ),
        (
            TournamentRefusal.FAR_TIME,
            ["0m", "168h 1m", "2026-03-27 10:00", "9999-12-31 23:59", "<t:1>"],
        ),
    ],
)
def test_anything_else_is_refused(refusal, texts):
    for typed in texts:
        with pytest.raises(Refused) as refused:
            starting_time.read(typed, NOW, KYIV)
        assert refused.value.refusal is refusal, typed
