"""Seasons, through a real SQLite file."""

from datetime import datetime

import pytest

from bot.features.moderation import spreadsheets
from bot.features.moderation.game_store import ServerGameStore
from bot.features.moderation.store import ModerationStore
from bot.features.seasons.season import month_end
from bot.features.seasons.store import ERASURES, SeasonStore
from bot.screens.translator import Translator
from bot.tables.errors import StoreError
from db.personal_data import PersonalData
from db.servers import ServerStore
from tests.records import real_games
from tests.records.real_games import ACT, beats, game
from tests.tables.builders import DAY, MONDAY, SERVER

ANN, BOB, VERA, GLEB = range(11, 15)


def at(text):
    return datetime.fromisoformat(text).timestamp()


@pytest.fixture
def seasons(database):
    return SeasonStore(database)


async def store(database, *games, now=MONDAY):
    scope = SeasonStore(database).scope_under_way
    await real_games.store(database, *games, now=now, extra_scope=scope)


async def forget(database, user_id):
    data = PersonalData(database)
    data.erasures += ERASURES
    await data.erase(user_id, MONDAY)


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
    assert month_end(at(now), zone) == at(end)


async def test_a_change_of_zone_keeps_the_seasons_month(database, seasons):
    now = at("2026-03-01T01:00Z")
    await seasons.schedule(ACT._replace(at=now), True, 50, "en")
    servers = ServerStore(database)
    servers.on_zone.append(seasons.moving_end)
    await servers.set_time_zone(ACT._replace(at=now), "America/Denver")  # Still February there.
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
async def test_thrown_games_do_not_win_a_season(database, seasons, forget_every):
    await seasons.schedule(ACT, False, 50, "en")
    for number in range(1, 31):
        await store(database, beats(ANN, BOB))
        if number % forget_every == 0:
            await forget(database, BOB)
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
    _, *batches = [
        b async for b in spreadsheets.standings(Translator("en", None), database, SERVER)
    ]
    assert [[row[1] for row in batch] for batch in batches] == [[1, 2, 3, 4], [1, 1, 3, 4]]


async def test_a_title_passes_on_by_a_void_but_not_by_hiding_or_forgetting(database, seasons):
    await seasons.schedule(ACT, False, 50, "en")
    await store(database, beats(ANN, BOB), beats(ANN, GLEB), beats(VERA, BOB))
    await end(seasons)
    await ModerationStore(database).set_listed(ACT, ANN, False)
    assert await champions(seasons, 1) == [0]
    await ModerationStore(database).set_listed(ACT, ANN, True)
    assert await champions(seasons, 1) == [ANN]
    for number in (1, 2):
        await ServerGameStore(database, [seasons.recrowning]).void(ACT, number)
    assert await champions(seasons, 1) == [VERA]
    await forget(database, VERA)
    assert await champions(seasons, 1) == [0]


async def test_it_takes_a_win_to_be_champion(database, seasons):
    await seasons.schedule(ACT, False, 50, "en")
    await store(database, game(ANN, BOB, outcomes=("draw", "draw")))
    await end(seasons)
    assert await champions(seasons, 1) == []


async def test_the_scope_of_a_dropped_season_is_not_given_out_again(database, seasons):
    await seasons.schedule(ACT, False, 50, "en")
    dropped = await seasons.get(SERVER)
    await seasons.end(ACT, dropped.id, go_on=False)
    await seasons.schedule(ACT, False, 50, "en")
    season = await seasons.get(SERVER)
    assert (season.number, season.scope == dropped.scope) == (1, False)


async def test_the_export_keeps_first_place_for_a_forgotten_champion(database, seasons):
    await seasons.schedule(ACT, False, 50, "en")
    await store(database, beats(ANN, BOB), beats(ANN, GLEB), beats(VERA, 100))
    await end(seasons)
    await forget(database, ANN)
    batches = spreadsheets.standings(Translator("en", None), database, SERVER, [seasons.winners])
    *_, season = [batch async for batch in batches]
    assert [row[1] for row in season] == [2, 3, 4, 5]


async def test_an_ended_seasons_pairs_go_in_short_commits_that_can_be_cut_off(
    database, seasons, monkeypatch
):
    monkeypatch.setattr("bot.features.seasons.store.SWEPT_AT_ONCE", 2)
    await seasons.schedule(ACT, False, 50, "en")
    await store(database, beats(ANN, BOB), beats(VERA, GLEB))
    await end(seasons)
    await store(database, beats(ANN, BOB))
    count = "SELECT count(*) FROM pairs WHERE scope < 0 GROUP BY scope ORDER BY scope"
    assert await database.read(count) == [(2,), (4,)]
    cut = f"CREATE TRIGGER cut BEFORE DELETE ON pairs WHEN old.user_id = {GLEB}"
    await database.write((f"{cut} BEGIN SELECT raise(ABORT, 'killed'); END", ()))
    with pytest.raises(StoreError):
        await seasons.sweep()
    assert await database.read(count) == [(2,), (2,)]
    await database.write(("DROP TRIGGER cut", ()))
    await SeasonStore(database).sweep()
    assert await database.read(count) == [(2,)]
