"""Time zones and seasons, through a real SQLite file."""

import os
import subprocess
import sys
from datetime import datetime

import pytest

from bot.features.moderation.game_store import ServerGameStore
from bot.features.moderation.store import ModerationStore
from bot.features.seasons.store import SeasonStore
from bot.records import periods
from bot.screens import time_zones
from db.servers import ServerStore
from tests.records.real_games import ACT, beats, game, store
from tests.tables.builders import DAY, MONDAY, SERVER

ANN, BOB, VERA, GLEB = range(11, 15)


def at(text):
    return datetime.fromisoformat(text).timestamp()


@pytest.fixture
def seasons(database):
    return SeasonStore(database)


@pytest.fixture
def move_to(database):
    return lambda zone, now: ServerStore(database).set_time_zone(ACT._replace(at=now), zone)


async def champions(seasons, number):
    return [who.id for who in await seasons.champions(await seasons.get(SERVER, number))]


async def end(seasons):
    assert await seasons.end(ACT, (await seasons.get(SERVER)).id, go_on=True)


@pytest.mark.parametrize(
    ("now", "zone", "end"),
    [
        ("2026-12-31T21:59:59Z", "Europe/Kyiv", "2026-12-31T22:00Z"),
        ("2026-12-31T22:00:00Z", "Europe/Kyiv", "2027-01-31T22:00Z"),
        ("2026-03-01T12:00:00Z", "Europe/Kyiv", "2026-03-31T21:00Z"),
        ("2023-09-15T12:00:00Z", "America/Asuncion", "2023-10-01T04:00Z"),  # It had no midnight.
        ("2026-03-01T12:00:00Z", "No/Such_Zone", "2026-04-01T00:00Z"),
    ],
)
def test_a_month_ends_at_local_midnight(now, zone, end):
    assert periods.month_end(at(now), zone) == at(end)


def test_zones_work_on_a_host_without_a_database_of_them():
    code = "from bot.records.periods import local; print(local(0, 'Asia/Tokyo').hour)"
    bare = os.environ | {"PYTHONTZPATH": ""}
    assert subprocess.check_output([sys.executable, "-c", code], env=bare).strip() == b"9"


def test_a_zone_is_found_by_any_of_its_names():
    for typed in ("Europe/Kyiv", " kyiv ", "Киев", "київ"):
        assert time_zones.find(typed) == "Europe/Kyiv"
    assert time_zones.find("Kiev") == "Europe/Kiev"
    assert [time_zones.find(x) for x in ("GMT+3", "../etc/passwd", "", "?")] == [None] * 4
    for zone in (zone for offered in time_zones.REGIONS.values() for zone in offered):
        assert (time_zones.find(zone), periods.zone_of(zone).key) == (zone, zone)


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


async def test_a_change_of_zone_keeps_the_seasons_month(seasons, move_to):
    now = at("2026-03-01T01:00Z")
    await seasons.schedule(ACT._replace(at=now), True, 50, "en")
    await move_to("America/Denver", now)  # Where it is still February.
    assert (await seasons.get(SERVER)).ends_at == at("2026-04-01T06:00Z")


async def test_a_game_after_midnight_counts_in_the_next_season_even_before_the_timer(
    database, records, seasons
):
    await seasons.schedule(ACT, True, 50, "en")
    first = await seasons.get(SERVER)
    await store(database, beats(ANN, BOB), now=first.ends_at - 1)
    await store(database, beats(BOB, ANN), now=first.ends_at)
    second = await seasons.get(SERVER)
    scopes = (first.scope, second.scope, SERVER)
    assert [(await records.standing(s, "people", ANN)).games for s in scopes] == [1, 1, 2]
    assert (await records.standing(second.scope, "people", BOB)).rating == 1020
    assert (second.number, await champions(seasons, 1)) == (2, [ANN])


async def test_months_without_games_make_no_seasons(seasons):
    await seasons.schedule(ACT, True, 50, "en")
    await seasons.end_due(later := MONDAY + 100 * DAY)
    season = await seasons.get(SERVER)
    assert (season.number, season.ends_at > later, await seasons.to_announce(later)) == (
        1,
        True,
        [],
    )


@pytest.mark.parametrize("forget_every", [99, 1, 6])
async def test_thrown_games_do_not_win_a_season(database, records, seasons, forget_every):
    await seasons.schedule(ACT, False, 50, "en")
    for number in range(1, 31):
        await store(database, beats(ANN, BOB))
        if number % forget_every == 0:
            await records.forget(BOB, MONDAY)
    await store(database, *[beats(VERA, stranger) for stranger in range(100, 105)])
    await end(seasons)
    assert await champions(seasons, 1) == [VERA]


async def test_partners_who_tie_share_the_title(database, seasons):
    await seasons.schedule(ACT, False, 50, "en")
    await store(database, game(ANN, BOB, VERA, GLEB, teams=True, outcomes=("win", "durak") * 2))
    await end(seasons)
    assert set(await champions(seasons, 1)) == {ANN, VERA}


async def test_the_export_gives_a_shared_title_one_place(database, seasons):
    await seasons.schedule(ACT, False, 50, "en")
    await store(database, game(ANN, BOB, VERA, GLEB, teams=True, outcomes=("win", "durak") * 2))
    batches = ServerGameStore(database).standings(SERVER)
    assert [[row.place for row in batch] async for batch in batches] == [[1, 2, 3, 4], [1, 1, 3, 4]]


async def test_a_title_passes_on_by_a_void_but_not_by_hiding_or_forgetting(
    database, records, seasons
):
    await seasons.schedule(ACT, False, 50, "en")
    await store(database, beats(ANN, BOB), beats(ANN, GLEB), beats(VERA, BOB))
    await end(seasons)
    await ModerationStore(database).unlist(ACT, ANN)
    assert await champions(seasons, 1) == [0]
    await ModerationStore(database).relist(ACT, ANN)
    assert await champions(seasons, 1) == [ANN]
    for number in (1, 2):
        await ServerGameStore(database).void(ACT, number)
    assert await champions(seasons, 1) == [VERA]
    await records.forget(VERA, MONDAY)
    assert await champions(seasons, 1) == [0]
