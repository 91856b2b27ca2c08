import pytest

from bot.features.rooms import mode as room
from bot.features.rooms.errors import RoomRefusal
from bot.features.rooms.mode import Room
from bot.features.rooms.taps import Rooms
from bot.tables import endings
from bot.tables.modes.solo import Solo
from tests.tables.builders import (
    ANN,
    BOB,
    BOB_LOSES,
    VERA,
    among,
    lobby,
    played,
    refused,
)
from tests.tables.test_modes import set_up


def test_a_room_gets_a_code_of_six_characters_that_finds_it():
    table = set_up(Room())
    assert len(table.mode.code) == 6
    assert room.with_code(among(lobby(BOB), table), room.readings(table.mode.spelled_code)) is table
    assert Room("ACEHK7").spelled_code == "ACE-HK7"


def test_a_code_in_use_is_not_given_again(monkeypatch):
    monkeypatch.setattr(room, "_new_code", iter(["ACEHK7", "XXXXXX"]).__next__)
    assert set_up(Room(), [lobby(BOB), lobby(VERA, mode=Solo())]).mode.code == "XXXXXX"


@pytest.mark.parametrize("typed", ["ACEHK7", " ace - hk7 ", "асе-нк7"])
def test_a_code_forgives_case_spaces_dashes_and_cyrillic(typed):
    tables = among(lobby(BOB, mode=Solo()), lobby(ANN))
    assert room.with_code(tables, room.readings(typed)) == lobby(ANN)


async def test_a_code_lasts_as_long_as_its_room(core):
    await core.registry.add(played(BOB_LOSES))
    assert room.with_code(core.registry.find, ["ACEHK7"]) is not None
    await core.registry.change("t", lambda table: endings.close(table, "idle"))
    assert room.with_code(core.registry.find, ["ACEHK7"]) is None


async def test_five_wrong_codes_bar_a_person_for_ten_minutes(core, clock):
    rooms, table = Rooms(core), await core.registry.add(lobby(ANN))
    for _ in range(5):
        assert rooms.find(BOB.id, "ace-hk7") is table
        with refused(RoomRefusal.WRONG_CODE):
            rooms.find(BOB.id, "XXXXXX")
    clock.time += 599
    with refused(RoomRefusal.TOO_MANY_CODES):
        rooms.find(BOB.id, "ace-hk7")
    assert rooms.find(VERA.id, "ace-hk7") is table
    clock.time += 1
    assert rooms.find(BOB.id, "ace-hk7") is table
