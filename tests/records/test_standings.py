import time
from datetime import datetime

import pytest

from bot.records import standings
from bot.records.periods import period
from bot.records.standings import EVERYWHERE, Ledger, Standing
from bot.tables import endings
from bot.tables.results import finished_game
from tests.tables.builders import (
    ANN,
    BOB,
    BOB_GETS_SIXES,
    BOB_LOSES,
    FOX,
    SERVER,
    VERA,
    channel,
    dealt,
    given_up,
    played,
)


def updated(table, before=None):
    return standings.updated(finished_game(table), Ledger(before or {}, {}), 0).standings


def test_totals_add_up_and_a_draw_ends_a_streak():
    standing, streaks = Standing(), []
    for outcome in ("win", "win", "draw", "durak", "durak", "win"):
        standing = standing.after(outcome, epaulettes=outcome == "durak")
        streaks.append(standing.streak)
    assert streaks == [1, 2, 0, -1, -2, 1]
    assert standing == Standing(
        games=6, wins=3, durak=2, draws=1, epaulettes=2, streak=1, best_streak=2
    )


def test_a_loss_after_wins_starts_a_losing_streak():
    assert Standing(streak=3).after("durak", epaulettes=False).streak == -1


@pytest.fixture
def host_in_moscow():
    if not hasattr(time, "tzset"):
        pytest.skip("the time zone cannot be changed here")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "MSK-3")
        time.tzset()
        yield
    time.tzset()


@pytest.mark.usefixtures("host_in_moscow")
@pytest.mark.parametrize(
    ("when", "day", "week"),
    [
        ("2027-01-03T23:59:59Z", "2027-01-03", "2026-W53"),
        ("2027-01-04T00:00:00Z", "2027-01-04", "2027-W01"),
    ],
)
def test_periods_turn_over_at_midnight_utc_and_on_monday(when, day, week):
    now = datetime.fromisoformat(when).timestamp()
    assert [period(category, now) for category in ("day", "week", "people")] == [day, week, ""]


def test_a_rated_game_counts_in_three_books_of_its_server_and_of_everywhere():
    assert set(updated(played(BOB_LOSES, mode=channel()))) == {
        (person.id, scope, category)
        for person in (ANN, BOB)
        for scope in (EVERYWHERE, SERVER)
        for category in ("people", "day", "week")
    }


def test_a_game_against_computers_is_counted_apart_and_unrated():
    assert updated(played(BOB_LOSES, ANN, FOX)) == {
        (ANN.id, EVERYWHERE, "computers"): Standing("Ann", 1, wins=1, streak=1, best_streak=1)
    }


def test_each_scope_is_rated_from_its_own_earlier_standings():
    before = {(ANN.id, SERVER, "people"): Standing("Annie", games=9, rating=1200)}
    new = updated(played(BOB_LOSES, mode=channel()), before)
    ann = new[ANN.id, SERVER, "people"]
    assert (ann.name, ann.games, ann.rating) == ("Ann", 10, 1210)
    assert new[BOB.id, SERVER, "people"].rating == 990
    assert [new[p.id, EVERYWHERE, "people"].rating for p in (ANN, BOB)] == [1020, 980]


@pytest.mark.parametrize(("script", "count"), [(BOB_GETS_SIXES, 1), (BOB_LOSES, 0)])
def test_only_the_durak_gets_epaulettes(script, count):
    new = updated(played(script))
    assert [new[p.id, EVERYWHERE, "people"].epaulettes for p in (ANN, BOB)] == [0, count]


def test_in_a_stopped_game_only_a_leaver_is_marked_down():
    new = updated(endings.close(given_up(dealt(ANN, BOB, VERA), BOB), "stopped"))
    assert {user_id for user_id, _, _ in new} == {BOB.id}
    assert new[BOB.id, EVERYWHERE, "people"].rating == 978
