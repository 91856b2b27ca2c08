import pytest

from bot.features.career import mode as career
from bot.features.career.mode import Career
from bot.features.career.progress import Progress
from bot.records.standings import EVERYWHERE
from bot.tables import endings, playing, view
from tests.tables.builders import (
    ANN,
    ANN_IS_OUT,
    ANN_LOSES,
    BEAR,
    BOB_LOSES,
    FOX,
    NOW,
    TWO_DRAW,
    after,
    dealt,
    given_up,
    outcomes,
    played,
    rng,
    state,
)
from tests.tables.test_modes import set_up


def test_every_career_level_deals_its_rules_and_opponents():
    for rung, (rules, opponents) in enumerate(career.LADDER, start=1):
        table = set_up(Career(rung))
        assert table.game.rules == rules
        assert sorted(seat.level for seat in table.seats if seat.level) == sorted(opponents)
        assert career.under_way(table)


def test_the_career_resumes_above_the_last_level_cleared():
    top = len(career.LADDER)
    assert [career.next_rung(cleared).rung for cleared in (0, top - 1, top)] == [1, top, top]
    assert not career.under_way(dealt(ANN, FOX))
    assert not career.under_way(played(BOB_LOSES, ANN, FOX, mode=Career(1)))


@pytest.mark.parametrize(
    ("table", "cleared"),
    [
        (played(BOB_LOSES, ANN, FOX), 3),
        (played(TWO_DRAW, FOX, ANN, BEAR), 3),
        (played(ANN_LOSES, ANN, FOX), None),
        (given_up(dealt(ANN, FOX), ANN), None),
        (endings.close(dealt(ANN, FOX), "stopped"), None),
    ],
    ids=["win", "draw", "loss", "left", "stopped"],
)
def test_a_level_is_cleared_by_not_being_the_durak(table, cleared):
    assert career.cleared(table) == bool(cleared)
    assert Career(3).moves_on(table) == bool(cleared)


def test_leaving_after_the_last_card_clears_the_level_and_deals_no_other():
    table = endings.leave(played(ANN_IS_OUT, ANN, FOX, BEAR, mode=Career(2)), ANN.id)
    assert (career.cleared(table), table.mode.moves_on(table)) == (True, False)


def test_a_level_that_dealt_itself_costs_nothing_until_it_is_picked_up():
    won = played(BOB_LOSES, ANN, FOX, mode=Career(1)).with_seat(0, times_durak=2)
    table = won.mode.next_game(won, rng())
    assert (table.mode, table.game_number, table.phase) == (Career(2), 2, "playing")
    assert [seat.times_durak for seat in table.seats] == [0, 0, 0]
    dropped = endings.leave(table, ANN.id)
    assert (state(dropped), outcomes(dropped)) == (("closed", "called_off"), [None] * 3)
    assert not table.mode.free_to_drop(playing.pick_up(table, table.people[ANN.id], NOW))


@pytest.mark.parametrize(("rung", "moves_on"), [(30, True), (40, False)])
def test_a_finish_tells_of_a_cleared_level(rung, moves_on):
    finish = view.for_spectator(played(BOB_LOSES, ANN, FOX, mode=Career(rung))).finish
    assert finish.moves_on == moves_on


async def test_an_untouched_career_level_holds_nobody_back(core):
    matchmaker, registry = core.matchmaker, core.registry
    await registry.add(dealt(ANN, FOX, mode=Career(2)).with_seat(0, touched=False))
    assert (await matchmaker.open(ANN, Career(1))).phase == "playing"
    assert state(registry.tables["t"]) == ("closed", "called_off")


async def test_a_career_only_climbs(core):
    games = ((BOB_LOSES, 2), (BOB_LOSES, 3), (BOB_LOSES, 1), (ANN_LOSES, 4))
    for number, ((hands, moves), rung) in enumerate(games):
        table = await core.registry.add(
            dealt(ANN, FOX, hands=hands, mode=Career(rung), id=str(number))
        )
        await core.registry.change(table.id, lambda t, moves=moves: after(t, moves))
        await core.dealer.leave(table.id, ANN.id)
    assert await Progress(core).cleared(ANN.id) == 3
    assert (await core.records.standing(EVERYWHERE, "computers", ANN.id)).games == 4
