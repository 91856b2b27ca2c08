import pytest

from bot.engine import Card
from bot.records.deals import seal
from bot.tables import view
from tests.tables.builders import (
    ANN,
    BOB,
    BOB_GETS_SIXES,
    BOB_LOSES,
    FOX,
    SINCE,
    after,
    dealt,
    given_up,
    lobby,
    played,
    turns,
)


@pytest.mark.parametrize(
    ("table", "deadline"),
    [
        (lobby(ANN, FOX), SINCE + 720),
        (dealt(ANN, BOB), SINCE + 60),
        (played(BOB_LOSES), SINCE + 600),
    ],
)
def test_a_summary_repeats_its_table_and_adds_the_deadline(table, deadline):
    summary = view.summary(table)._asdict()
    assert summary.pop("deadline") == deadline
    assert summary.pop("seal") == ("" if table.phase == "playing" else seal(table.secret))
    for derived in ("new_terms", "lineup", "free_seats", "redeals", "practice", "has_clock"):
        del summary[derived]
    assert summary == {name: getattr(table, name) for name in summary}


def test_a_live_game_shows_its_moment_and_votes_and_no_finish():
    table = dealt(ANN, BOB, bout=4, game_number=2).with_seat(0, stop_vote=4)
    shown = view.for_player(table, 1)
    assert (shown.moment, shown.stop_votes, shown.finish) == (("t", 2, 4), [0], None)
    assert (shown.table, shown.game.hand) == (view.summary(table), table.game.hands[1])
    assert shown.turns == ()


@pytest.mark.parametrize(
    ("moves", "recent"),
    [
        (
            "0 attack 6C, 1 beat 6C 7C, 0 attack 7D, 1 take",
            "0 attack 6C, 1 beat 6C 7C, 0 attack 7D, 1 take",
        ),
        ("0 attack 6C, 1 beat 6C 7C", "0 attack 6C, 1 beat 6C 7C"),
        ("0 attack 6C, 1 beat 6C 7C, 0 done, 1 attack 9C", "1 attack 9C"),
    ],
)
def test_a_view_has_the_moves_of_one_bout_without_done(moves, recent):
    assert view.for_spectator(after(dealt(ANN, BOB), moves)).turns == turns(recent)


def test_a_finish_shows_the_duraks_cards():
    finish = view.for_spectator(played(BOB_GETS_SIXES)).finish
    assert finish.outcomes == ("win", "durak")
    assert set(finish.last_cards) == set(Card.parse_all("6C 6D 8S 9S JS"))
    assert finish.epaulettes == Card.parse_all("6C 6D")
    assert not finish.moves_on


def test_a_conceded_game_shows_nobodys_cards():
    finish = view.for_spectator(given_up(dealt(ANN, BOB), BOB)).finish
    assert (finish.outcomes, finish.last_cards) == (("win", "durak"), ())
