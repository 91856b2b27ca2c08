from bot.tables.errors import Refusal
from tests.tables.builders import (
    ANN,
    BOB,
    BOB_LOSES,
    among,
    channel,
    lobby,
    played,
    refused,
    rng,
)


def set_up(mode, others=(), speed="normal"):
    return mode.set_up(lobby(ANN, mode=mode, id="new", speed=speed), among(*others), rng())


def test_a_channel_holds_25_tables_in_use():
    here = lobby(BOB, mode=channel())
    ignored = [played(BOB_LOSES, mode=channel()), lobby(BOB, mode=channel(51)), lobby(BOB)]
    assert set_up(channel(), [here] * 24 + ignored).phase == "lobby"
    with refused(Refusal.CHANNEL_FULL):
        set_up(channel(), [here] * 25)


def test_slow_tables_and_live_ones_each_have_their_own_room():
    live, slow = lobby(BOB, mode=channel()), lobby(BOB, mode=channel(), speed="day")
    assert set_up(channel(), [slow] * 200).phase == "lobby"
    assert set_up(channel(), [live] * 25 + [slow] * 199, "day").phase == "lobby"
    with refused(Refusal.NO_ROOM_FOR_SLOW):
        set_up(channel(), [slow] * 200, "day")
    with refused(Refusal.NO_ROOM_FOR_SLOW):
        set_up(channel(51), [slow] * 1000, "day")


def test_a_server_holds_500_tables_and_group_dms_are_not_one_server():
    next_door, in_dm = lobby(BOB, mode=channel(51)), lobby(BOB, mode=channel(52, None))
    assert set_up(channel(), [next_door] * 499 + [in_dm]).phase == "lobby"
    assert set_up(channel(50, None), [in_dm] * 500).phase == "lobby"
    with refused(Refusal.SERVER_FULL):
        set_up(channel(), [next_door] * 500)
