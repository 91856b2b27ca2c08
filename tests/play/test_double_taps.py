"""A double tap does one thing. Ann holds 6H 7C 7D 9C 9D KS, and Bob 8C 9S JC JD 10H QH."""

import pytest

from tests.club import DOUBLE_TAPS, Club
from tests.shuffling import Stacked


@pytest.fixture
async def staged(path):
    deck = Stacked("6H 7C 7D 9C 9D KS", "8C 9S JC JD 10H QH")
    async with Club.open(path, pace=DOUBLE_TAPS, shuffler=deck) as club:
        yield club


async def test_a_card_is_played_once_and_nobody_is_told_off(staged):
    ann, bob = staged.players(2)
    await staged.deal(ann, bob)
    await ann.double_tap("7C")
    assert len(ann.table.play.turns) == 1 and "already" not in ann.hand.text


async def test_a_page_opens_once_and_again_when_that_is_meant(staged):
    ann, bob = staged.players(2)
    await staged.deal(ann, bob)
    await staged.abandon(bob)
    before = len(ann.private)
    await ann.double_tap("More")
    assert len(ann.private) == before + 1
    await staged.wait(DOUBLE_TAPS.double_tap)
    await ann.tap("More")
    assert len(ann.private) == before + 2


async def test_a_refused_tap_can_be_tried_again_at_once(staged):
    ann, bob = staged.players(2)
    await staged.deal(ann, bob)
    take = bob.hand.buttons["Take"]
    await bob.tap_late(take)
    await ann.tap("7C")
    assert "You are taking" in (await bob.tap_late(take)).text


async def test_the_same_tap_after_a_command_is_meant(staged):
    ann, bob = staged.players(2)
    board = await staged.lobby(ann, bob)
    await bob.run("leave")
    await bob.tap("Join", board)
    assert bob.table is ann.table
