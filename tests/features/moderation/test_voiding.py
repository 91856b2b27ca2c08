"""Voiding, through a real SQLite file."""

import contextlib
import random
import sqlite3
from pathlib import Path

import pytest

from bot.features.moderation.game_store import ServerGameStore
from bot.features.moderation.voiding import Counted, without
from bot.records.standings import EVERYWHERE
from db.connection import Database
from db.personal_data import PersonalData
from db.records import RecordStore
from tests.features.moderation.checks import with_extra_scope
from tests.records.real_games import ACT, COMPUTER, beats, game, store
from tests.tables.builders import DAY, MONDAY, SERVER

ANN, BOB, VERA = 11, 12, 13
RECORDS = (
    "SELECT user_id, scope, category, period, rating, games, wins, durak, draws, epaulettes,"
    " streak, best_streak, score FROM standings WHERE {}",
    "SELECT user_id, scope, rating FROM ratings WHERE {}",
    "SELECT * FROM rivals WHERE {}",
    "SELECT * FROM partners WHERE {}",
    "SELECT user_id, scope, rival_id, round(games, 3), round(surplus, 3), points FROM pairs"
    " WHERE {} AND (games > 0.001 OR points)",
)
HERE, ELSEWHERE = f"(scope = {SERVER} OR scope < 0)", f"scope IN (0, {SERVER + 1})"


@pytest.fixture
def games(database):
    return ServerGameStore(database)


async def snapshot(database, where):
    return [sorted(await database.read(sql.format(where))) for sql in RECORDS]


def any_game(rng):
    teams = rng.random() < 0.4
    users = rng.sample([*range(11, 16), COMPUTER], 4 if teams else rng.randint(2, 4))
    category = rng.choice(("people", "people", "people", "unrated"))
    left = ("win", "durak", "win", None) if teams and rng.random() < 0.3 else None
    return game(*users, teams=teams, seed=rng.randrange(6), category=category, outcomes=left)


async def test_voiding_the_last_game_leaves_the_server_as_if_it_was_never_played(database, games):
    rng = random.Random(1)
    store = await with_extra_scope(database)
    for number in range(2, 60, 2):
        await store(database, any_game(rng))
        before = await snapshot(database, HERE)
        await store(database, any_game(rng))
        elsewhere = await snapshot(database, ELSEWHERE)
        assert await snapshot(database, HERE) != before
        assert await games.void(ACT, number)
        assert await snapshot(database, HERE) == before
        assert await snapshot(database, ELSEWHERE) == elsewhere


async def test_voiding_every_game_in_any_order_leaves_nothing(database, games):
    rng = random.Random(2)
    store = await with_extra_scope(database)
    for hours in range(0, 240, 8):
        await store(database, any_game(rng), now=MONDAY + hours * 3600)
    for number in rng.sample(range(1, 31), 30):
        assert await games.void(ACT, number)
        assert not await games.void(ACT, number)
    assert await snapshot(database, HERE) == [[]] * len(RECORDS)


@pytest.mark.parametrize("seed", [8, 9])
async def test_voiding_earlier_games_leaves_every_count_as_if_they_were_never_played(
    tmp_path, seed
):
    rng = random.Random(seed)
    played = [
        any_game(rng) if rng.random() < 0.5 else beats(*rng.sample([ANN, BOB, VERA], 2))
        for _ in range(50)
    ]
    void, found = rng.sample(range(40), 10), []
    counts = (RECORDS[0].replace(" rating,", ""), *RECORDS[2:4])
    for skipped in ([], void):
        database = Database(tmp_path / f"{len(skipped)}.sqlite3")
        await database.open()
        try:
            store = await with_extra_scope(database)
            await store(database, *(each for n, each in enumerate(played[:40]) if n not in skipped))
            for number in set(void) - set(skipped):
                assert await ServerGameStore(database).void(ACT, number + 1)
            await store(database, *played[40:])
            found.append([sorted(await database.read(sql.format(HERE))) for sql in counts])
        finally:
            await database.close()
    assert found[0] == found[1]


async def test_another_servers_game_is_out_of_reach(database, games):
    await store(database, beats(ANN, BOB, guild_id=SERVER + 1), beats(ANN, BOB, guild_id=None))
    for number in (1, 2, 3):
        assert (await games.find(SERVER, number), await games.void(ACT, number)) == (None, False)


async def test_an_earlier_game_takes_its_points_and_mends_the_streak_and_the_days_limit(
    database, games, records
):
    await store(database, beats(ANN, BOB), now=MONDAY)
    await store(database, beats(BOB, ANN), *[beats(ANN, BOB) for _ in range(4)], now=MONDAY + DAY)
    rating = (await records.standing(SERVER, "people", ANN)).rating
    lost = (await games.find(SERVER, 2)).points[1]
    await games.void(ACT, 2)
    ann = await records.standing(SERVER, "people", ANN)
    assert (lost < 0, ann.rating, ann.streak, ann.best_streak) == (True, rating - lost, 5, 5)
    assert (await records.ratings(SERVER, ANN))[-1] == ann.rating
    today = []
    for number in (1, 3, 4):
        await games.void(ACT, number)
        standing = await records.standing(SERVER, "day", ANN)
        today.append((standing.wins, standing.score))
    assert today == [(4, 3), (3, 3), (2, 2)]
    await store(database, beats(ANN, BOB), now=MONDAY + DAY)
    assert (await records.standing(SERVER, "day", ANN)).score == 3


async def test_a_forgotten_players_new_record_is_not_touched(database, games, records):
    await store(database, beats(ANN, BOB))
    await PersonalData(database).erase(BOB, MONDAY)
    await store(database, beats(BOB, VERA))
    await games.void(ACT, 1)
    assert [(await records.standing(SERVER, "people", u)).rating for u in (ANN, BOB)] == [
        1000,
        1020,
    ]


async def test_a_game_of_the_first_release_gives_back_what_its_formula_gave(tmp_path):
    path, server, fedor = tmp_path / "old.sqlite3", 1456074443980800055, 1456094073323520001
    with contextlib.closing(sqlite3.connect(path)) as old:
        old.executescript(
            (Path(__file__).parents[2] / "db/release_1/database.sql").read_text("utf-8")
        )
    database = Database(path)
    await database.open()
    try:
        games, records = ServerGameStore(database), RecordStore(database)
        assert [past.id for past in await games.page(server, fedor, 0)] == [3, 2]
        assert sorted((await games.find(server, 2)).points.values()) == [-73, 138]
        assert await games.void(ACT._replace(guild_id=server), 2)
        here = await records.standing(server, "people", fedor)
        assert (here.rating, here.games, here.wins, here.best_streak) == (1045 - 138, 1, 0, 0)
        assert (await records.standing(server, "week", fedor)).score == 0
        assert (await records.standing(EVERYWHERE, "people", fedor)).rating == 1045
    finally:
        await database.close()


async def test_a_void_takes_back_a_draw_and_only_its_own_epaulettes(database, games, records):
    await store(database, beats(ANN, BOB), game(ANN, BOB, outcomes=("draw", "draw")))
    await database.write(("UPDATE standings SET epaulettes = 1", ()))
    await games.void(ACT, 2)
    bob = await records.standing(SERVER, "people", BOB)
    assert (bob.games, bob.draws, bob.epaulettes) == (1, 0, 1)
    lost = Counted(1, "durak", ())
    assert without(bob, "people", [lost], lost, -20, epaulettes=True).epaulettes == 0


async def test_a_voided_win_over_two_who_drew_frees_the_days_limit(database, games, records):
    await store(database, *[game(ANN, BOB, VERA, outcomes=("win", "draw", "draw")) for _ in "123"])
    await games.void(ACT, 1)
    assert (await records.standing(SERVER, "day", ANN)).score == 2
    await store(database, beats(ANN, BOB))
    assert (await records.standing(SERVER, "day", ANN)).score == 3


async def test_a_game_of_an_earlier_extra_scope_is_taken_from_that_one(database, games, records):
    for number in (1, 2):
        await (await with_extra_scope(database, number=number))(database, beats(ANN, BOB))
    extra = [(await games.find(SERVER, number)).extra_scope for number in (1, 2)]
    await games.void(ACT, 1)
    assert [(await records.standing(s, "people", ANN)).rating for s in extra] == [1000, 1020]
