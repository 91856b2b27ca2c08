import pytest

from bot.features.career import mode as career
from bot.features.career.mode import Career
from bot.features.career.progress import Progress
from bot.records.standings import EVERYWHERE
from bot.tables import dealing, endings
from tests.tables.builders import (
    ANN,
    ANN_IS_OUT,
    ANN_LOSES,
    BEAR,
    BOB_LOSES,
    FOX,
    TWO_DRAW,
    after,
    dealt,
    given_up,
    played,
    rng,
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


def test_leaving_after_the_last_card_clears_the_level():
    assert career.cleared(endings.leave(played(ANN_IS_OUT, ANN, FOX, BEAR, mode=Career(2)), ANN.id))


@pytest.mark.parametrize(
    ("game", "rung", "following"), [(BOB_LOSES, 1, 2), (ANN_LOSES, 1, 1), (BOB_LOSES, 40, 40)]
)
def test_only_a_cleared_level_leads_to_the_next(game, rung, following):
    table = dealing.rematch(played(game, ANN, FOX, mode=Career(rung)), ANN.id, 1, rng(), 2, 0)
    assert (table.mode, table.game_number, table.phase) == (Career(following), 2, "playing")
    assert len(table.seats) == 1 + len(career.LADDER[following - 1].opponents)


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
