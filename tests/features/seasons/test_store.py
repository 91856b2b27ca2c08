"""When seasons start and end, and who has their titles. Another server is always busy too."""

import pytest

from bot.features.seasons.role_store import RoleStore
from bot.features.seasons.season import Holding
from bot.features.seasons.store import SeasonStore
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


async def test_a_month_ends_at_midnight_however_late_that_is_noticed(seasons, store):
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
    assert await spans(seasons, OTHER.guild_id) == [(1, MONDAY, None, None)]


async def test_a_manager_changes_how_it_ends_stops_and_starts_again(database, seasons, store):
    await ServerStore(database).set_time_zone(ACT, "Asia/Tokyo")
    for monthly, ends_at in ((False, None), (True, FEBRUARY - 9 * 3600), (False, None)):
        await seasons.schedule(ACT, monthly, 50, "en")
        assert await spans(seasons) == [(1, MONDAY, ends_at, None)]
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
    assert await spans(seasons, OTHER.guild_id) == [(1, MONDAY, None, None)]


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
    assert await roles.roles(SERVER) == {"champion": (1, ACT.manager.id)}
    assert await roles.roles(OTHER.guild_id) == {"durak": (3, ACT.manager.id)}
    for role_id, user_id in ((1, ANN), (1, BOB), (2, ANN), (2, VERA)):
        await roles.hold(SERVER, Holding(role_id, user_id), given=role_id == 1)
    await roles.hold(OTHER.guild_id, Holding(3, BOB), given=True)
    await roles.release(SERVER, Holding(1, ANN))
    assert await roles.holdings(SERVER) == {(1, BOB): True, (2, ANN): False}
    assert await roles.held_by(ANN) == [(SERVER, 2)]
