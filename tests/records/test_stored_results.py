"""What a finished game writes to a real SQLite file, read back as the screens read it."""

from bot.engine import Game, Rules
from bot.records.deals import Proof
from bot.records.games import PastGame
from bot.records.queries import Rival
from bot.records.standings import EVERYWHERE
from bot.tables import endings
from bot.tables.results import finished_game
from bot.tables.seat import Person
from db import results
from tests.records.real_games import beats, store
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
    await record(endings.desert(dealt(ANN, BOB._replace(name="Rob"))))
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


async def test_history_is_ones_own_newest_first_with_each_deals_proof_and_lead(database, records):
    named = beats(ANN.id, BOB.id)._replace(proof=Proof("secret", "salt", (1, 0), 2))
    lead = 1 - Game.deal(named.position.rules, 2, named.deck).bout.lead
    games = (named._replace(lead=lead), beats(VERA.id, BOB.id), beats(BOB.id, ANN.id))
    await store(database, *games)
    newest, oldest = await records.games(ANN.id, 0, 5)
    assert (newest.id, oldest.id, oldest.proof, oldest.start.bout.lead) == (3, 1, named.proof, lead)
    assert await records.games(ANN.id, 1, 5) == [oldest]
    assert await records.game(3) == await records.game_at("t", games[2].game_number) == newest
    assert await records.game(4) is await records.game_at("other", named.game_number) is None


async def test_a_result_shows_the_rating_of_its_own_server(database):
    await store(database, beats(ANN.id, BOB.id), beats(ANN.id, VERA.id, guild_id=None))
    shown = [
        (await results.recording(database, beats(100, ANN.id, guild_id=where), MONDAY)).ratings
        for where in (SERVER, None)
    ]
    assert shown == [{0: (1021, 21), 1: (999, -21)}, {0: (1022, 22), 1: (1017, -22)}]


async def test_rivals_are_those_played_most_and_the_worst_made_one_durak_most(database, records):
    await store(database, *[beats(ANN.id, BOB.id) for _ in range(3)])
    await store(database, *[beats(user, ANN.id) for user in (VERA.id, VERA.id, *range(100, 104))])
    usual, worst = await records.rivals(SERVER, ANN.id)
    assert ([rival.games for rival in usual], worst.rival_id) == ([3, 2, 1, 1, 1], VERA.id)


async def test_a_new_name_is_shown_overall_and_in_that_server_only(database, records):
    scopes = (EVERYWHERE, SERVER, SERVER + 1)
    await store(database, *[beats(ANN.id, BOB.id, guild_id=scope) for scope in scopes[1:]])
    await records.rename(ANN.id, SERVER, "Anna")
    for scope, name in zip(scopes, ("Anna", "Anna", "P10"), strict=True):
        names = [(await records.standing(scope, "people", p.id)).name for p in (ANN, BOB)]
        assert (names, (await records.rivals(scope, BOB.id))[1].name) == ([name, "P11"], name)
