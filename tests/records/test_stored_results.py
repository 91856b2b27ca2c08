"""What a finished game writes to a real SQLite file, read back as the screens read it."""

from bot.engine import Rules
from bot.records.games import PastGame
from bot.records.queries import Rival
from bot.records.standings import EVERYWHERE
from bot.tables import endings
from bot.tables.results import finished_game
from bot.tables.seat import Person
from db import results
from tests.tables.builders import (
    ANN,
    ANN_LOSES,
    BOB,
    BOB_LOSES,
    DAY,
    FOX,
    MONDAY,
    SERVER,
    VERA,
    VERA_LOSES,
    begun,
    channel,
    dealt,
    played,
)


async def test_a_game_reads_back_as_it_was_played(record, records):
    table = played(VERA_LOSES, ANN, FOX, VERA, rules=Rules(transfer="show"))
    await record(table)
    players = finished_game(table).players
    assert await records.games(VERA.id, 0, 5) == [
        PastGame(1, MONDAY, table.rules, players, table.play.deck, table.play.turns)
    ]


async def test_a_game_with_no_result_is_not_recorded(database):
    game = finished_game(endings.close(dealt(ANN, BOB), "stopped"))
    assert (await results.recording(database, game, MONDAY)).statements == []


async def test_ratings_accumulate_in_each_scope(record, records):
    in_server = played(BOB_LOSES, mode=channel())
    await record(played(BOB_LOSES), in_server, in_server, played(BOB_LOSES, ANN, FOX))
    first, second, third = await records.ratings(EVERYWHERE, ANN.id)
    assert 1000 < first < second < third
    assert await records.ratings(SERVER, ANN.id) == [first, second]
    standing = await records.standing(EVERYWHERE, "people", ANN.id)
    assert (standing.name, standing.wins, standing.rating) == ("Ann", 3, third)
    assert (await records.standing(EVERYWHERE, "computers", ANN.id)).wins == 1


async def test_a_day_and_a_week_start_over(record, records):
    wins = []
    for days in (0, 0.5, 1, 7):
        await record(played(BOB_LOSES), now=MONDAY + days * DAY)
        categories = [
            await records.standing(EVERYWHERE, b, ANN.id) for b in ("day", "week", "people")
        ]
        wins.append([standing.wins for standing in categories])
    assert wins == [[1, 1, 1], [2, 2, 2], [1, 3, 3], [1, 1, 4]]


async def test_only_the_overall_leaderboard_waits_to_be_asked_and_for_enough_games(record, records):
    async def listed(scope):
        board = await records.leaderboard(scope, "all", 0, ANN.id, MONDAY)
        return [row.standing.name for row in board.rows]

    await records.set_listed(BOB.id, True)
    await record(played(BOB_LOSES, mode=channel()))
    assert (await listed(SERVER), await listed(EVERYWHERE)) == (["Ann", "Bob"], [])
    await record(*[played(BOB_LOSES, Person(n, "Guest"), BOB) for n in (1, 2, 3) * 3])
    assert await listed(EVERYWHERE) == [], "ten games, but against four people"
    await record(played(BOB_LOSES, VERA, BOB))
    assert await listed(EVERYWHERE) == ["Bob"]
    await records.set_listed(BOB.id, False)
    assert await listed(EVERYWHERE) == []


async def test_rivals_count_wins_and_losses_from_ones_own_side(record, records):
    await record(played(BOB_LOSES), played(BOB_LOSES), played(ANN_LOSES, mode=channel()))
    await record(endings.desert(begun(dealt(ANN, BOB._replace(name="Rob")))))
    rob = Rival("Rob", games=4, won=2, lost=1, made_durak=1, rival_id=BOB.id)
    ann = Rival("Ann", games=4, won=1, lost=2, made_durak=2, rival_id=ANN.id)
    assert await records.rivals(EVERYWHERE, ANN.id) == ([rob], rob)
    assert await records.rivals(EVERYWHERE, BOB.id) == ([ann], ann)
    assert await records.rivals(SERVER, BOB.id) == ([Rival("Ann", 1, 1, 0, 0, ANN.id)], None)


async def test_fellow_winners_have_not_beaten_each_other(record, records):
    await record(played(VERA_LOSES))
    rivals, _ = await records.rivals(EVERYWHERE, ANN.id)
    assert sorted(rivals) == [Rival("Bob", 1, 0, 0, 0, BOB.id), Rival("Vera", 1, 1, 0, 0, VERA.id)]
    assert (await records.rivals(EVERYWHERE, VERA.id))[1] == Rival("Bob", 1, 0, 1, 1, BOB.id)
