"""Seating, scores and progress, with no tables: results are drawn by lot."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from bot.features.tournaments import entries, pairing, rounds
from bot.features.tournaments.errors import TournamentRefusal
from bot.features.tournaments.registry import ROW
from bot.features.tournaments.scoring import without_a_game
from bot.features.tournaments.standings import champions, standings
from bot.features.tournaments.tournament import (
    FEWEST,
    KNOCK_OUT,
    MOST,
    Match,
    MatchScore,
)
from bot.tables.errors import Refused
from bot.tables.seat import Person
from tests.features.tournaments.values import lobby


def played(tournament, rng, *, draws=0.0, absent=0.0):
    """After one more round's tables have all ended."""
    for index, match in enumerate(tournament.matches):
        gone = [n for n in match.players if n not in tournament.active or rng.random() < absent]
        tournament = rounds.note_absent(tournament, index, gone)
        here = [n for n in match.players if n not in gone]
        scores = without_a_game(tournament.matches[index])
        if len(here) > 1 and rng.random() >= draws:
            durak = rng.choice(here)
            outcomes = dict.fromkeys(here, "win") | {durak: "durak"}
            scores = tuple(MatchScore(outcomes.get(n, "absent")) for n in match.players)
        tournament = rounds.decide(tournament, index, scores)
    return rounds.end_round(tournament, 0)


def to_the_end(tournament, rng, **luck):
    tournament = rounds.start(tournament, 0)
    while (tournament := played(tournament, rng, **luck)).phase == "break":
        tournament = rounds.next_round(tournament, 0)
    return tournament


def meddled(tournament, rng):
    user_id = rng.randint(1, len(tournament.entrants) + 3)
    act = rng.choice((entries.withdraw, entries.remove, entries.erase, None, None))
    try:
        return (
            act(tournament, user_id) if act else entries.join(tournament, Person(user_id, "Late"))
        )
    except Refused:
        return tournament


@pytest.mark.parametrize("count", [3, KNOCK_OUT], ids=["rounds", "knock-out"])
def test_every_size_ends_with_one_champion_whatever_people_do(count):
    for size in range(FEWEST, MOST + 1):
        rng = random.Random(f"{size} {count}")
        luck = {"draws": rng.choice((0, 0.1, 0.5)), "absent": rng.choice((0.1, 0.3, 1.0))}
        tournament = rounds.start(lobby(size, size, seats=rng.randint(2, 6), rounds=count), 0)
        while tournament.phase != "finished":
            seated = [n for match in tournament.matches for n in match.players]
            sizes = [len(match.players) for match in tournament.matches]
            assert sorted(seated) == tournament.active
            assert min(sizes) >= 2 and max(sizes) - min(sizes) <= 1
            assert len(tournament.rounds) <= (count or size * rounds.IDLE_ROUNDS)
            tournament = played(meddled(tournament, rng), rng, **luck)
            if tournament.phase == "break":
                tournament = rounds.next_round(meddled(meddled(tournament, rng), rng), 0)
        rows = standings(tournament)
        assert sorted(row.number for row in rows) == tournament.listed
        assert len(rows) <= MOST
        if count:
            ranked = [r.points for r in rows if tournament.entrants[r.number].status != "removed"]
            assert ranked == sorted(ranked, reverse=True)
        else:
            assert tournament.active in ([], [rows[0].number])
        tables = [match.table_id for matches in tournament.rounds for match in matches]
        assert len(set(tables)) == len(tables)
        assert ROW.validate_json(ROW.dump_json(tournament)) == tournament


@pytest.mark.parametrize("seats", range(2, 7))
def test_any_number_is_seated_with_no_bye(seats):
    for size in range(2, MOST + 1):
        sizes = pairing.table_sizes(size, seats)
        assert sum(sizes) == size
        assert 2 <= min(sizes) <= max(sizes) <= min(min(sizes) + 1, max(seats, 3))


@pytest.mark.parametrize(
    ("size", "seats", "count"),
    [(n, 2, count) for n, count in ((4, 3), (6, 4), (7, 3), (8, 3), (8, 7), (10, 9), (14, 3))]
    + [(9, 3, 4), (16, 4, 3), (30, 3, 3), (128, 4, 3)],
)
def test_nobody_meets_twice_where_that_is_possible(size, seats, count):
    for seed in range(10 if size in (6, 8) else 3):
        tournament = to_the_end(lobby(size, seed, seats=seats, rounds=count), random.Random(seed))
        tables = [sorted(match.players) for matches in tournament.rounds for match in matches]
        assert max(Counter(p for table in tables for p in combinations(table, 2)).values()) == 1


def test_like_scores_meet():
    tournament = played(rounds.start(lobby(64, seats=2), 0), random.Random(0))
    points = {row.number: row.points for row in standings(tournament)}
    tables = [{points[number] for number in table} for table in pairing.pair(tournament)]
    assert tables == [{2}] * 16 + [{0}] * 16


@pytest.mark.parametrize(("size", "count"), [(5, 3), (5, 5), (9, 3), (21, 3)])
def test_the_bigger_table_goes_round(size, count):
    for seed in range(3):
        tournament = to_the_end(lobby(size, seed, seats=2, rounds=count), random.Random(seed))
        at_three = [
            n for ms in tournament.rounds for m in ms if len(m.players) == 3 for n in m.players
        ]
        turns = [at_three.count(number) for number in range(size)]
        assert max(turns) - min(turns) <= 1


@pytest.mark.parametrize(("size", "seats"), [(4, 4), (5, 2), (14, 4), (33, 6)])
def test_a_knock_out_ends_in_a_duel_after_the_rounds_that_it_promised(size, seats):
    tournament = to_the_end(lobby(size, seats=seats, rounds=KNOCK_OUT), random.Random(0))
    (final,) = tournament.matches
    assert len(tournament.rounds) == pairing.knock_out_rounds(size, seats)
    assert {row.number for row in standings(tournament)[:2]} == set(final.players)


def test_a_knock_out_of_nothing_but_draws_ends_and_no_lot_puts_anyone_out():
    tournament = rounds.start(lobby(4, rounds=KNOCK_OUT), 0)
    level = Match("", (0, 1, 2, 3), scores=(MatchScore("draw", 0.5),) * 4, moved=(0,))
    ended = rounds.end_round(replace(tournament, rounds=((level,),) * rounds.IDLE_ROUNDS), 0)
    assert champions(ended, standings(ended)) == [0, 1, 2, 3]


def test_ties_are_broken_by_going_out_sooner_and_then_by_opponents():
    def duel(winner, loser, ahead=1.0):
        return Match("", (winner, loser), scores=(MatchScore("win", ahead), MatchScore("durak")))

    games = ((duel(0, 1), duel(2, 3), duel(4, 5, 0.5)), (duel(3, 6, 0.1), duel(5, 7, 0.2)))
    for seed in range(5):
        tournament = replace(lobby(8, seed), rounds=games)
        rows = standings(tournament)
        assert [row.number for row in rows][:5] == [2, 0, 4, 5, 3]
        assert [row.place for row in rows] == [1, 2, 3, 4, 5, 6, 6, 6]
        assert [row.edge for row in rows][:5] == ["opposition", "ahead", "ahead", "ahead", None]


def test_the_lot_does_not_favour_whoever_joined_first():
    assert {standings(lobby(4, seed))[0].number for seed in range(30)} == {0, 1, 2, 3}


def test_the_field_is_capped():
    with pytest.raises(Refused) as refused:
        lobby(MOST + 1)
    assert refused.value.refusal is TournamentRefusal.FULL
    assert len(entries.join(entries.withdraw(lobby(MOST), 5), Person(999, "Late")).active) == MOST


def test_tables_are_as_few_as_will_do():
    sizes = [pairing.table_sizes(*field) for field in ((14, 4), (7, 2), (6, 6))]
    assert sizes == [[4, 4, 3, 3], [3, 2, 2], [6]]


def test_first_opponents_are_drawn_and_not_those_who_joined_together():
    tables = [table for seed in range(20) for table in pairing.pair(lobby(4, seed, seats=2))]
    assert {tuple(sorted(table)) for table in tables} == set(combinations(range(4), 2))


def test_eight_play_five_duels_each_without_a_second_meeting():
    for seed in range(10):
        tournament = to_the_end(lobby(8, seed, seats=2, rounds=5), random.Random(seed))
        assert len({frozenset(m.players) for matches in tournament.rounds for m in matches}) == 20
