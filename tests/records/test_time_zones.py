"""A server's time zone, through a real SQLite file."""

import os
import subprocess
import sys
import zoneinfo
from datetime import datetime
from importlib.resources import files

import pytest

from bot.records import periods
from db.servers import ServerStore
from tests.records.real_games import ACT, beats, store
from tests.tables.builders import DAY, SERVER

ANN, BOB, VERA, GLEB = range(11, 15)


def at(text):
    return datetime.fromisoformat(text).timestamp()


@pytest.fixture
def move_to(database):
    return lambda zone, now: ServerStore(database).set_time_zone(ACT._replace(at=now), zone)


def test_zones_work_on_a_host_without_a_database_of_them():
    code = "from bot.records.periods import local; print(local(0, 'Asia/Tokyo').hour)"
    bare = os.environ | {"PYTHONTZPATH": ""}
    assert subprocess.check_output([sys.executable, "-c", code], env=bare).strip() == b"9"


def test_a_systems_old_rules_do_not_win_over_the_bundled_ones(tmp_path):
    (tmp_path / "Asia").mkdir()
    (tmp_path / "Asia/Almaty").write_bytes((files("tzdata") / "zoneinfo/Etc/GMT-6").read_bytes())
    zoneinfo.reset_tzpath([tmp_path])
    try:
        zoneinfo.ZoneInfo.clear_cache()
        almaty = periods.zone_of.__wrapped__("Asia/Almaty")
    finally:
        zoneinfo.reset_tzpath()
    assert datetime.fromtimestamp(at("2026-01-01T00:00Z"), almaty).hour == 5


async def test_today_turns_by_the_servers_zone_and_all_servers_by_utc(database, records, move_to):
    await move_to("Asia/Tokyo", 0)
    for hour in (14, 16):
        await store(database, beats(ANN, BOB), now=at(f"2026-03-03T{hour}:00Z"))
    assert [(await records.standing(scope, "day", ANN)).wins for scope in (SERVER, 0)] == [1, 2]


@pytest.mark.parametrize(
    ("now", "zone"),
    [("2026-03-02T01:00Z", "America/Denver"), ("2026-03-01T23:00Z", "Asia/Tokyo")],
    ids=["back into Sunday", "on into Monday"],
)
async def test_a_change_of_zone_keeps_today_and_its_limit(database, records, move_to, now, zone):
    now = at(now)
    await store(database, beats(VERA, GLEB), now=now - DAY)
    await store(database, *[beats(ANN, BOB) for _ in range(3)], now=now)
    await move_to(zone, now)
    await store(database, beats(ANN, BOB), now=now + 60)
    for ranking in ("day", "week"):
        top = (await records.leaderboard(SERVER, ranking, 0, 0, now + 60, zone)).rows[0].standing
        assert (top.wins, top.score) == (4, 3)
    today = await records.leaderboard(SERVER, "day", 0, 0, now + 60, zone)
    assert [row.user_id for row in today.rows] == [ANN, BOB]
