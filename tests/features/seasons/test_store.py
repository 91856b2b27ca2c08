"""When seasons start and end, and who has their titles. Another server is always busy too."""

import json

import pytest

from bot.features.seasons.role_store import RoleStore
from bot.features.seasons.season import Holding
from bot.features.seasons.store import ERASURES, EXPORTS, SeasonStore
from bot.records.managing import Who
from db.personal_data import PersonalData
from db.servers import ServerStore
from tests.records import real_games
from tests.records.real_games import ACT, COMPUTER, beats, game
from tests.tables.builders import DAY, MONDAY, SERVER

ANN, BOB, VERA, GLEB = range(11, 15)
OTHER = ACT._replace(guild_id=SERVER + 1)
FEBRUARY, MARCH = 31 * DAY, 59 * DAY


@pytest.fixture
async def seasons(database):
    seasons = SeasonStore(database)
    await seasons.schedule(OTHER, False, 70, "uk")
    return seasons


@pytest.fixture
def store(database, seasons):
    async def store(*games, now=MONDAY):
        await real_games.store(database, *games, now=now, extra_scope=seasons.scope_under_way)

    return store


@pytest.fixture
def season_of(seasons, store):
    async def season_of(*games, act=ACT):
        """Plays them in a season of their own, and gives its champions."""
        await seasons.schedule(act, False, 50, "en")
        await store(*[each._replace(guild_id=act.guild_id) for each in games])
        season = await seasons.get(act.guild_id)
        assert await seasons.end(act, season.id, go_on=False)
        return await seasons.champions(season)

    return season_of


async def spans(seasons, guild_id=SERVER):
    return [
        (s.number, s.started_at, s.ends_at, s.ended_at) for s in await seasons.newest(guild_id, 9)
    ]


async def test_a_month_ends_at_midnight_however_late_that_is_noticed(database, seasons, store):
    await seasons.schedule(ACT, True, 50, "ru")
    await store(beats(ANN, BOB))
    await seasons.end_due(FEBRUARY - 1)
    assert (await seasons.next_due(), await seasons.to_announce(MARCH)) == (FEBRUARY, [])
    await seasons.end_due(FEBRUARY + 5)
    assert await spans(seasons) == [(2, FEBRUARY, MARCH, None), (1, MONDAY, FEBRUARY, FEBRUARY)]
    second, first = await seasons.newest(SERVER, 9)
    assert (second.channel_id, second.language) == (50, "ru")
    assert [await seasons.get(SERVER, n) for n in (0, 1, 2, 3)] == [second, first, second, None]
    assert [await seasons.ended(s.scope) for s in (first, second)] == [first, None]
    assert [await seasons.to_announce(FEBRUARY + n) for n in (4, 5)] == [[], [first]]
    assert await seasons.next_due() == FEBRUARY + 5
    await seasons.update(first, announced=True, announce_at=None)
    assert await seasons.next_due() == MARCH
    await seasons.end_due(MARCH)
    assert (await spans(seasons))[0] == (2, MARCH, 90 * DAY, None)
    numbered = "SELECT number FROM scopes WHERE guild_id = ? AND number ORDER BY number"
    assert await database.read(numbered, SERVER) == [(1,), (2,)]
    assert await spans(seasons, OTHER.guild_id) == [(1, MONDAY, None, None)]


async def test_a_manager_changes_how_it_ends_stops_and_starts_again(database, seasons, store):
    await ServerStore(database).set_time_zone(ACT, "Asia/Tokyo")
    for monthly, ends_at in ((False, None), (True, FEBRUARY - 9 * 3600), (False, None)):
        await seasons.schedule(ACT, monthly, 50, "en")
        assert await spans(seasons) == [(1, MONDAY, ends_at, None)]
        assert await spans(seasons, OTHER.guild_id) == [(1, MONDAY, None, None)]
    first = await seasons.get(SERVER)
    await store(beats(ANN, BOB))
    later = ACT._replace(at=5 * DAY)
    assert [await seasons.end(later, first.id, go_on=True) for _ in range(2)] == [True, False]
    await store(beats(ANN, BOB))
    second = await seasons.get(SERVER)
    assert [await seasons.end(later, second.id, go_on=False) for _ in range(2)] == [True, False]
    assert await seasons.scope_under_way(SERVER, 6 * DAY) is None
    await seasons.schedule(ACT._replace(at=7 * DAY), False, 50, "en")
    assert await spans(seasons) == [
        (3, 7 * DAY, None, None),
        (2, 5 * DAY, None, 5 * DAY),
        (1, MONDAY, None, 5 * DAY),
    ]
    sql = "SELECT action, number FROM admin_log WHERE guild_id = ? ORDER BY id"
    assert (await database.read(sql, SERVER))[1:-1] == [
        *[(f"seasons_{how}", None) for how in ("manual", "monthly", "manual")],
        ("season_ended", 1),
        ("season_ended", 2),
        ("seasons_off", None),
    ]


async def test_each_server_is_due_at_its_own_midnight(database, seasons, store):
    servers, tokyo = ServerStore(database), 9 * 3600
    servers.on_zone.append(seasons.moving_end)
    await servers.set_time_zone(OTHER, "Etc/GMT")
    assert await seasons.next_due() is None
    for act in (ACT, OTHER):
        await seasons.schedule(act, True, 50, "en")
        await store(beats(ANN, BOB, guild_id=act.guild_id))
    await servers.set_time_zone(ACT, "Asia/Tokyo")
    assert await seasons.next_due() == FEBRUARY - tokyo
    for now in (FEBRUARY - tokyo, FEBRUARY):
        await seasons.end_due(now)
    assert await seasons.next_due() == FEBRUARY - tokyo
    assert (await seasons.get(SERVER)).ends_at == MARCH - tokyo


async def test_a_new_channel_gets_what_could_not_be_announced(seasons, season_of):
    for _ in range(2):
        await season_of(beats(ANN, BOB))
    await seasons.update(await seasons.get(SERVER, 1), announced=True, announce_at=None)
    await seasons.move(SERVER, 60, "ru")
    found = [*await seasons.newest(SERVER, 9), await seasons.get(OTHER.guild_id)]
    assert [(s.channel_id, s.language) for s in found] == [(60, "ru"), (50, "en"), (70, "uk")]
    assert await seasons.to_announce(0) == found[:1]


async def test_the_champion_has_the_best_rating_and_then_the_most_wins(season_of):
    more_wins = [beats(BOB, GLEB) for _ in range(3)]
    assert await season_of(beats(ANN, 100), beats(ANN, 101), *more_wins) == [(ANN, "P11", None)]
    no_points = game(VERA, 100, COMPUTER, outcomes=("win", "win", "durak"))
    champions = await season_of(beats(VERA, BOB), beats(GLEB, ANN), no_points)
    assert [who.id for who in champions] == [VERA]


async def test_someone_off_the_boards_gains_no_title_and_loses_none(database, seasons, store):
    async def show(user_id, listed):
        await database.write(
            ("UPDATE standings SET listed = ? WHERE user_id = ?", (listed, user_id))
        )

    await seasons.schedule(ACT, False, 50, "en")
    for hidden, games in ((ANN, ()), (VERA, ()), (VERA, [beats(VERA, 100)])):
        await store(beats(ANN, BOB), beats(VERA, GLEB), *games)
        await show(hidden, False)
        await seasons.end(ACT, (await seasons.get(SERVER)).id, go_on=True)
        await show(hidden, True)
    ended = [await seasons.get(SERVER, number) for number in (1, 2, 3)]
    await show(VERA, False)
    await show(ANN, False)
    await database.write(*await seasons.recrowning(ended[0].scope))
    await show(VERA, True)
    await show(ANN, True)
    champions = [[who.id for who in await seasons.champions(season)] for season in ended]
    assert champions == [[VERA], [ANN], [ANN]]


async def test_a_persons_data_has_their_own_titles_and_goes_alone(database, seasons, season_of):
    roles, data = RoleStore(database), PersonalData(database)
    data.exports, data.erasures = EXPORTS, ERASURES
    for winner, loser, title in ((ANN, BOB, "champion"), (BOB, ANN, "durak")):
        await season_of(beats(winner, loser))
        await roles.set_role(ACT._replace(manager=Who(winner, "")), title, winner + 100)
        await roles.hold(SERVER, Holding(winner + 100, winner), given=True)
    kept = json.loads(await data.export(BOB))
    assert sorted((row["number"], row["champion"]) for row in kept["seasons"]) == [(1, 0), (2, 1)]
    assert [row["role_id"] for row in kept["roles_held"]] == [BOB + 100]
    await data.erase(ANN, MONDAY)
    assert json.loads(await data.export(BOB)) == kept


async def test_the_end_of_one_season_leaves_the_servers_record_its_runs(records, season_of):
    await season_of(beats(ANN, BOB))
    await season_of(beats(ANN, BOB))
    assert (await records.standing(SERVER, "people", ANN)).rating == 1030


async def test_the_champions_role_is_for_this_servers_last_ended_season(
    database, seasons, season_of
):
    await season_of(beats(ANN, BOB))
    await season_of(beats(BOB, ANN))
    for _ in range(3):
        await season_of(beats(ANN, BOB), act=OTHER)
    await seasons.schedule(ACT, False, 50, "en")
    assert await RoleStore(database).earned(SERVER, "champion") == [BOB]
    await database.write(("UPDATE standings SET listed = 0 WHERE user_id = ?", (BOB,)))
    assert await RoleStore(database).earned(SERVER, "champion") == []


async def test_the_reigning_durak_is_the_last_person_to_lose_a_rated_game_here(database, store):
    await store(
        beats(BOB, VERA),
        beats(ANN, BOB),
        beats(BOB, ANN),
        beats(BOB, ANN, category="unrated"),
        beats(BOB, ANN, guild_id=OTHER.guild_id),
        game(ANN, BOB, outcomes=("draw", "draw")),
        game(ANN, BOB, COMPUTER, outcomes=("win", "win", "durak")),
    )
    await database.write(("UPDATE server_games SET voided = 1 WHERE game_id = 3", ()))
    assert await RoleStore(database).earned(SERVER, "durak") == [BOB]


async def test_each_role_and_each_holder_is_kept_apart(database, store):
    roles = RoleStore(database)
    await store(beats(ANN, BOB))
    for act, title, role_id in (
        (ACT, "champion", 1),
        (ACT, "durak", 2),
        (OTHER, "durak", 3),
        (ACT, "durak", None),
    ):
        await roles.set_role(act, title, role_id)
    assert await roles.roles(SERVER) == {"champion": (1, True)}
    assert await roles.roles(OTHER.guild_id) == {"durak": (3, True)}
    for role_id, user_id in ((1, ANN), (1, BOB), (2, ANN), (2, VERA)):
        await roles.hold(SERVER, Holding(role_id, user_id), given=role_id == 1)
    await roles.hold(OTHER.guild_id, Holding(3, BOB), given=True)
    await roles.release(SERVER, Holding(1, ANN))
    assert await roles.holdings(SERVER) == {(1, BOB): True, (2, ANN): False, (2, VERA): False}
    assert await roles.servers_of(ANN) == [SERVER]
    assert await roles.forgotten(SERVER) == [(2, VERA)]
