"""From a table's game to points, places and the title, as docs/tournaments.md states them."""

from dataclasses import replace

import pytest

from bot.features.tournaments import entries, rounds, scoring
from bot.features.tournaments.standings import champions, standings
from bot.features.tournaments.tournament import KNOCK_OUT, Entrant, Match, MatchScore
from bot.records.games import Turn
from bot.tables import endings
from tests.features.tournaments.values import lobby
from tests.tables.builders import (
    ANN,
    ANN_IS_OUT,
    BEAR,
    BOB,
    FOX,
    GLEB,
    NOW,
    TWO_DRAW,
    VERA,
    VERA_LOSES,
    away,
    dealt,
    given_up,
    played,
    turns,
)

WIN, DRAW, DURAK, ABSENT = map(MatchScore, ("win", "draw", "durak", "absent"))
MORE_AND_MORE = ("6C", "7C 9C", "6D 8D JS")


def seated(*sitters):
    """A tournament of these, and their one table."""
    entrants = tuple(
        Entrant(s.name, level=s.level) if s in (FOX, BEAR) else Entrant(s.name, s.id)
        for s in sitters
    )
    match = Match("t", tuple(range(len(sitters))))
    return replace(lobby(0), entrants=entrants, rounds=((match,),)), match


def scored(table, *sitters):
    tournament, match = seated(*sitters)
    table = endings.close(table, "stopped")
    match = replace(match, absent=tuple(scoring.absentees(tournament, match, table)))
    scores = scoring.from_game(tournament, match, table)
    return ", ".join(f"{outcome} {ahead:g}" for outcome, ahead in scores)


def carried(table, seat):
    made = tuple(turn._replace(stand_in=turn.seat == seat) for turn in table.play.turns)
    return replace(table, play=table.play._replace(turns=made))


ONE_TABLE = {
    "played": (played(VERA_LOSES), "win 1, win 0.5, durak 0"),
    "drawn": (played(TWO_DRAW), "win 1, draw 0.25, draw 0.25"),
    "other seats": (played(VERA_LOSES, VERA, ANN, BOB), "win 0.5, durak 0, win 1"),
    "out of time": (
        endings.overtime(dealt(ANN, BOB, VERA, hands=MORE_AND_MORE), NOW),
        "durak 0, win 0.75, win 0.75",
    ),
    "stopped": (played(ANN_IS_OUT), "win 1, draw 0.25, draw 0.25"),
    "not dealt in": (dealt(ANN, VERA, hands=MORE_AND_MORE), "draw 0.75, absent 0, draw 0.75"),
    "left": (given_up(played(ANN_IS_OUT), BOB), "win 1, absent 0, draw 0.5"),
    "a computer finished": (away(played(VERA_LOSES), 0), "absent 0, win 1, durak 0.5"),
    "a computer won": (carried(played(VERA_LOSES), 0), "absent 0, win 1, durak 0.5"),
    "alone, and the durak": (away(played(VERA_LOSES), 0, 1), "absent 0, absent 0, durak 1"),
}


@pytest.mark.parametrize("how", ONE_TABLE)
def test_what_a_game_scores(how):
    table, scores = ONE_TABLE[how]
    assert scored(table, ANN, BOB, VERA) == scores


def test_computers_are_told_apart_and_a_stand_in_is_not_absent_before_the_end():
    table = played(VERA_LOSES, BEAR, ANN, FOX)
    assert scored(table, ANN, FOX, BEAR) == "win 0.5, durak 0, win 1"
    assert scoring.absentees(*seated(ANN, BOB), away(dealt(ANN, BOB), 0)) == []
    assert scoring.absentees(*seated(ANN, BOB, VERA), dealt(ANN, VERA)) == [1]


def test_a_table_that_was_lost_is_a_draw_for_those_who_came():
    scores = scoring.without_a_game(Match("", (4, 5, 6), absent=(5,)))
    assert scores == (("draw", 0.75), ABSENT, ("draw", 0.75))


def test_only_a_persons_own_card_or_take_is_a_move():
    table = dealt(GLEB, BOB, FOX, ANN)
    late, stand_in, *rest = turns("0 take, 0 take, 1 done, 2 take, 3 take")
    made = (Turn(0, late.move, late=True), Turn(0, stand_in.move, stand_in=True), *rest)
    table = replace(table, play=table.play._replace(turns=made))
    assert scoring.movers(*seated(ANN, BOB, FOX, GLEB), table) == (0,)


def decided(scores):
    return Match("", tuple(scores), scores=tuple(scores.values()), moved=tuple(scores))


def order(tournament):
    return [row.number for row in standings(tournament)]


def test_points_and_both_tie_breaks_add_up_over_the_rounds():
    first = decided({0: MatchScore("win", 1), 1: MatchScore("win", 0.5), 2: DURAK, 3: ABSENT})
    second = decided({0: MatchScore("win", 1), 1: MatchScore("draw", 0.25), 2: DRAW})
    assert standings(replace(lobby(4), rounds=((first,), (second,)))) == [
        (0, 4, 2, 3.333333, 2, 1, None),
        (1, 3, 0.75, 4.166667, 2, 2, None),
        (2, 1, 0, 5.833333, 1, 3, None),
        (3, 0, 0, 0, 0, 4, None),
    ]


@pytest.mark.parametrize("seed", range(4))
def test_in_a_knock_out_lasting_comes_before_points(seed):
    tournament = replace(
        lobby(5, seed, rounds=KNOCK_OUT),
        rounds=(
            (decided({0: DRAW, 1: DRAW, 2: WIN, 3: WIN, 4: WIN}),),
            (decided({0: DRAW, 1: DRAW, 2: DURAK, 3: MatchScore("absent", 1), 4: WIN}),),
        ),
    )
    for number, status in {1: "out", 2: "out", 3: "absent", 4: "withdrawn"}.items():
        tournament = tournament.with_entrant(number, status=status)
    assert order(tournament) == [0, 1, 4, 2, 3]
    assert [row.edge for row in standings(tournament)][:2] == ["lasting", "lasting"]
    assert order(entries.remove(tournament, 2)) == [0, 4, 2, 3, 1]


def test_a_stuck_knock_out_puts_out_the_last_who_is_still_in():
    tournament = entries.withdraw(rounds.start(lobby(4, rounds=KNOCK_OUT), 0), 4)
    stuck = (decided({0: DRAW, 1: MatchScore("draw", 0.5), 2: MatchScore("draw", 0.5)}),)
    tournament = replace(tournament, rounds=(*tournament.rounds, stuck, stuck))
    assert rounds.end_round(tournament, 0).active == [0, 1, 2]
    after = rounds.end_round(replace(tournament, rounds=(*tournament.rounds, stuck)), 0)
    assert [entrant.status for entrant in after.entrants] == ["out", "in", "in", "withdrawn"]


@pytest.mark.parametrize(
    ("stay", "moved", "changes", "points", "title"),
    [
        ([1], (0, 1), {}, [2, 6], 1),
        ([0], (0, 1), {}, [8, 0], 0),
        ([1], (0,), {}, [2, 0], 0),
        ([0, 1], (0, 1), {}, [2, 0], 0),
        ([], (0, 1), {}, [2, 0], 0),
        ([0, 1], (), {}, [2, 0], None),
        ([1], (0, 1), {"phase": "cancelled"}, [2, 0], None),
        ([0], (0, 1), {"terms": lobby(0, rounds=KNOCK_OUT).terms}, [2, 0], 0),
    ],
    ids=["stayed", "led", "never moved", "both", "nobody", "no move", "called off", "knock-out"],
)
def test_the_last_one_left_wins_the_unplayed_rounds(stay, moved, changes, points, title):
    match = replace(decided({0: WIN, 1: DURAK}), moved=moved)
    tournament = replace(lobby(2, rounds=4), rounds=((match,),), **{"phase": "finished"} | changes)
    for number in {0, 1} - set(stay):
        tournament = tournament.with_entrant(number, status="withdrawn")
    rows = standings(tournament)
    assert [row.points for row in sorted(rows)] == points
    assert champions(tournament, rows) == ([] if title is None else [title])


def test_no_title_goes_to_someone_removed_or_without_points():
    match = decided({0: WIN, 1: DURAK})
    tournament, titles = replace(lobby(2, rounds=1), phase="playing", rounds=((match,),)), []
    for user_id in (1, 2, None):
        ended = rounds.end_round(tournament, 0)
        titles.append(champions(ended, standings(ended)))
        tournament = entries.remove(tournament, user_id) if user_id else tournament
    assert titles == [[0], [], []]
