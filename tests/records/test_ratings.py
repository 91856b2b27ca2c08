"""The rules of rating, through a real SQLite file."""

import contextlib
import random
import sqlite3
from dataclasses import astuple
from pathlib import Path

import pytest

from bot.records import standings
from bot.records.ratings import FORGOTTEN, REACH, Pair
from bot.records.standings import EVERYWHERE, Ledger, Standing
from bot.tables import endings, results
from bot.tables.seat import Person
from db import files
from db.connection import Database
from db.personal_data import PersonalData
from db.records import RecordStore
from tests.tables.builders import (
    ANN,
    ANN_IS_OUT,
    BOB,
    BOB_LOSES,
    DAY,
    FOX,
    GLEB,
    HANDS,
    MONDAY,
    NOW,
    SERVER,
    TWO_DRAW,
    VERA,
    VERA_LOSES,
    after,
    channel,
    dealt,
    face_down,
    given_up,
    outcomes,
    played,
)

STRANGERS = [Person(user_id, "Guest") for user_id in range(100, 105)]
FIVE_WINS = 90
"""What wins over five different newcomers earn."""


def win(winner, loser, **changes):
    return played(BOB_LOSES, winner, loser, **{"mode": channel(), **changes})


def three(*sitters):
    return dealt(*sitters, mode=channel())


def forgotten_midway(table):
    table = endings.erase(given_up(table, BOB), BOB.id)
    return after(table, VERA_LOSES[1])


THROWN = {
    "played": win(ANN, BOB),
    "conceded": given_up(three(ANN, BOB), BOB),
    "dropped": endings.leave(face_down(three(ANN, BOB), 1), BOB.id),
    "overtime": endings.overtime(after(three(ANN, BOB, VERA), "0 attack 6C"), NOW),
    "beside a computer": played(VERA_LOSES, ANN, FOX, BOB, mode=channel()),
    "beside a person": played(VERA_LOSES, ANN, VERA, BOB, mode=channel()),
    "deserted": endings.desert(played(ANN_IS_OUT, ANN, BOB, FOX, mode=channel())),
    "stopped": endings.close(given_up(played(ANN_IS_OUT, mode=channel()), BOB), "stopped"),
    "forgotten midway": forgotten_midway(dealt(ANN, BOB, FOX, hands=VERA_LOSES[0], mode=channel())),
}


@pytest.fixture
def standing(records):
    async def standing(person, category="people", scope=SERVER):
        return await records.standing(scope, category, person.id)

    return standing


def changes(table, *ratings):
    people = [seat.user_id for seat in table.seats if seat.user_id]
    before = {
        (u, EVERYWHERE, "people"): Standing(rating=r) for u, r in zip(people, ratings, strict=True)
    }
    new = standings.updated(results.finished_game(table), Ledger(before, {}), 0).standings
    return [new.get(key, old).rating - old.rating for key, old in before.items()]


@pytest.mark.parametrize(
    ("table", "ratings", "expected"),
    [
        (played(BOB_LOSES), (1000, 1000), [20, -20]),
        (played(BOB_LOSES), (1000, 1400), [36, -36]),
        (played(BOB_LOSES), (1400, 1000), [4, -4]),
        (played(VERA_LOSES), (1000, 1000, 1000), [11, 11, -22]),
        (played(TWO_DRAW), (1000, 1000, 1000), [22, -11, -11]),
        (played(VERA_LOSES, ANN, BOB, FOX), (1000, 1400), [0, 0]),
        (played(BOB_LOSES).with_seat(0, forfeit=True), (1000, 1400), [0, 0]),
    ],
    ids=["equals", "upset", "favourite", "three", "draw", "computer lost", "both lost"],
)
def test_what_a_first_game_is_worth(table, ratings, expected):
    assert changes(table, *ratings) == expected


def test_whoever_has_no_result_gains_nothing_and_takes_nothing_from_a_draw():
    assert changes(given_up(face_down(dealt(ANN, BOB), 0), BOB), 1000, 1000) == [0, -20]
    assert changes(face_down(played(TWO_DRAW), 0), 1000, 1000, 1000) == [0, 0, 0]


def test_three_who_all_give_up_gain_nothing():
    table = dealt(ANN, BOB, VERA)
    for person in (ANN, BOB, VERA):
        table = given_up(table, person)
    assert (outcomes(table), changes(table, 1000, 1000, 1000)) == (["durak"] * 3, [0, 0, 0])


def test_a_strong_winner_at_six_seats_loses_nothing():
    hands = (*HANDS, "10C", "JC")
    table = endings.overtime(after(dealt(ANN, *STRANGERS, hands=hands), "0 attack 6C"), NOW)
    assert changes(table, 1607, *[1000] * 5) == [0, -20, 5, 5, 5, 5]


def test_whatever_came_before_points_follow_the_result_and_are_bounded():
    rng = random.Random(1)
    for chance in (0, 0.2, 0.5, 0.9, 1):
        mine = theirs = Pair()
        for _ in range(1000):
            won, lead, weight = rng.random() < chance, rng.randint(-900, 900), 1 / rng.randint(1, 5)
            before, mine = mine.points, mine.after(won, lead, weight)
            theirs = theirs.after(not won, -lead, weight)
            assert mine.points >= before if won else mine.points <= before
            assert abs(mine.points) < REACH and mine.points == -theirs.points


async def test_five_wins_over_five_people(record, standing):
    await record(*[win(ANN, stranger) for stranger in STRANGERS])
    assert ((await standing(ANN)).rating, (await standing(ANN)).opponents) == (1000 + FIVE_WINS, 5)
    assert [(await standing(ANN, category)).score for category in ("day", "week")] == [5, 5]


@pytest.mark.parametrize("forget_every", [99, 1, 6])
@pytest.mark.parametrize("how", THROWN)
async def test_thirty_thrown_games_earn_less(record, records, standing, how, forget_every):
    for game in range(1, 31):
        await record(THROWN[how])
        if game % forget_every == 0:
            await PersonalData(records._database).erase(BOB.id, MONDAY)
    for scope in (SERVER, EVERYWHERE):
        gain = (await standing(ANN, scope=scope)).rating - 1000
        assert gain == 0 if how == "dropped" else 0 < gain < FIVE_WINS * 0.75
        for category in ("day", "week"):
            assert (await standing(ANN, category, scope)).score == (0 if how == "dropped" else 3)


async def test_games_elsewhere_do_not_make_a_stranger_of_a_returning_account(
    record, records, standing
):
    for _ in range(5):
        await record(*[played(BOB_LOSES)] * 5, win(ANN, BOB))
        await PersonalData(records._database).erase(BOB.id, MONDAY)
    await record(*[win(VERA, GLEB)] * 5)
    assert (await standing(ANN)).rating <= (await standing(VERA)).rating + 5
    assert (await standing(ANN, "day")).score == 3


async def test_one_account_is_one_opponent_however_often_it_is_forgotten(record, records, standing):
    for _ in range(5):
        await PersonalData(records._database).erase(BOB.id, MONDAY)
        await record(played(VERA_LOSES, ANN, BOB, FOX, mode=channel()))
    await record(win(ANN, VERA))
    assert [(await standing(ANN, scope=s)).opponents for s in (SERVER, EVERYWHERE)] == [2, 2]


async def test_a_run_over_someone_forgotten_names_nobody_and_lapses(
    record, records, standing, database
):
    await record(win(ANN, BOB), win(VERA, STRANGERS[0]), *[win(GLEB, STRANGERS[1])] * 5)
    await PersonalData(records._database).erase(BOB.id, MONDAY)
    assert not await database.read("SELECT 1 FROM pairs WHERE ? IN (user_id, rival_id)", BOB.id)
    gains = []
    for loser, days in ((STRANGERS[2], 29), (GLEB, 29), (STRANGERS[3], 30)):
        before = (await standing(ANN)).rating
        await record(win(ANN, loser), now=MONDAY + days * DAY)
        gains.append((await standing(ANN)).rating - before)
    assert gains == [11, 21, 17], "a second win; then first wins, over a regular and a newcomer"


async def test_three_wins_over_one_person_count_in_a_day_and_in_a_week(record, standing):
    scores = []
    for days in (0, 1, 7):
        await record(*[win(ANN, BOB)] * 4, now=MONDAY + days * DAY)
        scores.append([(await standing(ANN, category)).score for category in ("day", "week")])
    assert scores == [[3, 3], [3, 3], [3, 3]]
    assert (await standing(BOB, "day")).score == 0


async def test_beating_a_computer_together_or_unrated_scores_nothing(record, standing):
    await record(played(VERA_LOSES, ANN, BOB, FOX, mode=channel()), win(ANN, BOB, rated=False))
    assert ((await standing(ANN, "day")).score, (await standing(ANN)).rating) == (0, 1000)
    assert (await standing(ANN, "unrated")).wins == 1


async def test_two_friends_are_ranked_by_who_wins_more_and_can_change_places(record, records):
    for better, worse in ((ANN, BOB), (BOB, ANN)):
        await record(*[win(better, worse), win(better, worse), win(worse, better)] * 15)
        board = await records.leaderboard(SERVER, "all", 0, ANN.id, MONDAY)
        assert [row.user_id for row in board.rows] == [better.id, worse.id]


async def test_stored_ratings_carry_over(tmp_path):
    path = tmp_path / "old.sqlite3"
    columns = "SELECT user_id, scope, category, rating, games, wins, durak FROM standings"
    with contextlib.closing(sqlite3.connect(path)) as old:
        old.executescript((Path(__file__).parents[1] / "db" / "format_1.sql").read_text())
        before = old.execute(columns.replace("category", "book")).fetchall()
    database = Database(path)
    await database.open()
    try:
        assert await database.read(columns) == before
        vera = await RecordStore(database).standing(EVERYWHERE, "people", 1456074443980800061)
        assert (vera.rating, vera.opponents) == (1138, 1)
    finally:
        await database.close()


def test_a_pair_remembers_thirty_games_and_no_game_is_worth_more_than_a_first():
    pair = Pair()
    for _ in range(40):
        pair = pair.after(True, 0, 1)
    assert (pair.games, pair.points) == (pytest.approx(30), 73)
    assert Pair(games=10, points=60).after(False, 0, 1).points == 60 - 20
    assert Pair(games=10, points=-60).after(True, 0, 1).points == -60 + 20


def test_runs_over_the_forgotten_merge_into_the_best_with_the_latest_counts():
    best = Pair(3, 1.5, 40, "2027-01-04", 3, "2027-W01", 3)
    latest = Pair(1, 0.5, 20, "2027-01-11", 1, "2027-W02", 1)
    assert best.merged(latest) == latest.merged(best) == Pair(3, 1.5, 40, *astuple(latest)[3:])


async def test_wins_over_the_forgotten_still_count_toward_the_days_limit(
    record, standing, database
):
    await record(*[win(ANN, BOB)] * 3, win(ANN, VERA), *[win(VERA, GLEB), win(GLEB, VERA)] * 3)
    await record(win(VERA, GLEB))
    for person in (BOB, VERA):
        await PersonalData(database).erase(person.id, MONDAY)
    await record(win(ANN, STRANGERS[0]), win(GLEB, STRANGERS[1]))
    assert [(await standing(person, "day")).score for person in (ANN, GLEB)] == [4, 3]


async def test_a_pair_that_has_not_met_for_a_year_goes_on_where_it_was(record, standing):
    await record(win(ANN, BOB))
    await record(win(ANN, BOB), now=MONDAY + 365 * DAY)
    assert (await standing(ANN)).rating == 1030


async def test_a_win_counts_if_anyone_beaten_is_within_the_limit(record, standing):
    await record(*[win(ANN, VERA)] * 3, played(TWO_DRAW, mode=channel()))
    assert [(await standing(ANN, category)).score for category in ("day", "week")] == [4, 4]


@pytest.mark.parametrize(("known_in", "gains"), [(SERVER, [20, 12]), (EVERYWHERE, [12, 20])])
def test_a_regular_is_no_newcomer_only_where_they_have_played(known_in, gains):
    scopes = (SERVER, EVERYWHERE)
    run = {(ANN.id, scope, FORGOTTEN): Pair().after(True, 0, 1) for scope in scopes}
    before = Ledger({(BOB.id, known_in, "people"): Standing(games=5)}, run)
    new = standings.updated(results.finished_game(win(ANN, BOB)), before, 0).standings
    assert [new[ANN.id, scope, "people"].rating - 1000 for scope in scopes] == gains


@pytest.mark.parametrize("batch", [1, 2])
async def test_an_erasure_in_short_commits_ends_as_one_long_one(
    record, database, tmp_path, monkeypatch, batch
):
    await record(*[win(each, BOB) for each in STRANGERS], win(BOB, ANN), win(VERA, ANN))
    await PersonalData(database).erase(ANN.id, MONDAY)
    await files.back_up(database.path, tmp_path / "twin")
    await (twin := Database(tmp_path / "twin")).open()
    await PersonalData(twin).erase(BOB.id, MONDAY)

    commits, write = [], database.write
    monkeypatch.setattr("db.personal_data.BATCH", batch)
    monkeypatch.setattr(database, "write", lambda *sql: commits.append(sql) or write(*sql))
    await PersonalData(database).erase(BOB.id, MONDAY)
    tables = [f"SELECT * FROM {name}" for name in ("results", "standings", "rivals", "pairs")]
    expected = [await twin.read(sql) for sql in tables]
    await twin.close()
    assert [await database.read(sql) for sql in tables] == expected
    assert len(commits) == 1 + 5 // batch + 4 // batch
