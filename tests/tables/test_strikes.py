"""Dropped games, from the strike in the database to the wait for the next game."""

import pytest

from bot.records.deals import Shuffler
from bot.tables import strikes
from bot.tables.admission import Admission
from bot.tables.dealer import Dealer
from bot.tables.errors import Refusal
from bot.tables.matchmaker import Matchmaker
from bot.tables.modes.solo import Solo
from db.records import RecordStore
from tests.tables.builders import (
    ANN,
    BOB,
    FOX,
    GLEB,
    VERA,
    dealt,
    lobby,
    refused,
)


@pytest.fixture
def matchmaker(registry, clock, database):
    return Matchmaker(registry, clock, Shuffler(), RecordStore(database), Admission())


@pytest.fixture
def dealer(registry, clock):
    return Dealer(registry, clock, Shuffler())


@pytest.mark.parametrize(
    ("free", "minutes"), [(0, [1, 5, 15, 60, 60, 60]), (1, [0, 1, 5, 15, 60, 60])]
)
def test_the_waits_are_those_of_the_manual(free, minutes):
    assert [strikes.ends([0] * count, free) / 60 for count in range(1, 7)] == minutes


async def test_the_wait_bars_only_rated_tables_with_people(dealer, matchmaker, registry, clock):
    for name, other in (("one", BOB), ("two", VERA)):
        await matchmaker.require_no_wait(ANN, lobby(ANN, other))
        await registry.add(dealt(ANN, other, id=name))
        clock.time += 1
        await dealer.leave(name, ANN.id)
    await registry.add(lobby(GLEB))
    with refused(Refusal.MUST_WAIT):
        await matchmaker.join("t", ANN)
    await matchmaker.require_no_wait(ANN, lobby(GLEB, ANN, rated=False))
    await matchmaker.require_no_wait(ANN, lobby(ANN, FOX, mode=Solo()))
