"""Ann holds 6H 7C 7D 9C 9D KS, and the second seat 8C 9S JC JD 10H QH."""

from dataclasses import replace

import pytest

from tests.club import STEP, STEPPED, Club
from tests.play.conftest import ANN, BOB, VERA
from tests.shuffling import Stacked

COMPUTER, DONE, LONE = 30, 40, 20


@pytest.fixture
async def paced(path):
    """The two pauses differ, so that the time of a move tells which one was used."""
    pace = replace(STEPPED, computer=(COMPUTER, COMPUTER), done=(DONE, DONE), lone_done=LONE)
    async with Club.open(path, pace=pace, shuffler=Stacked(ANN, BOB, VERA)) as club:
        yield club


def moves(club):
    return [turn for (turn,) in club.query("SELECT turn FROM moves ORDER BY number")]


async def next_move_comes_after(club, seconds):
    """Gives that move."""
    before = moves(club)
    await club.wait(seconds - 1)
    assert moves(club) == before
    await club.wait(1)
    (move,) = moves(club)[len(before) :]
    return move


async def test_among_people_the_automatic_done_takes_as_long_as_a_person_would(paced):
    """Any quicker, and the others could tell that there was nothing to throw in."""
    ann, bob, vera = paced.players(3)
    await paced.deal_with(["3 minutes a move"], ann, bob, vera)
    await ann.tap("6H")
    await bob.tap("Take")
    assert await next_move_comes_after(paced, DONE) == "2 done"


async def test_against_computers_the_automatic_done_has_nobody_to_bluff(paced):
    ann = paced.player("Ann")
    await paced.deal(ann, computers=1)
    await ann.tap("KS")
    assert (await next_move_comes_after(paced, COMPUTER)).startswith("1 ")
    assert await next_move_comes_after(paced, LONE) == "0 done"


async def test_the_quicker_pace_halves_the_pauses_and_is_remembered(paced):
    ann = paced.player("Ann")
    await paced.deal(ann, computers=1)
    for label in ("More", "Quicker", "Back"):
        await ann.tap(label)
    await ann.tap("KS")
    assert (await next_move_comes_after(paced, COMPUTER / 2)).startswith("1 ")
    await paced.restart()
    assert "Slower" in (await ann.tap("More")).labels

    await paced.abandon(ann)
    await ann.run("career")
    assert "Slower" in (await ann.tap("More")).labels
    assert "Quicker" in (await ann.tap("Slower")).labels


async def test_a_hand_gets_no_more_than_four_edits_in_a_window(path):
    async with Club.open(
        path, pace=replace(STEPPED, hand=1000), shuffler=Stacked(ANN, BOB)
    ) as club:
        ann, bob = club.players(2)
        await club.deal(ann, bob)
        await bob.refresh()
        for label in ("9C", "9D"):
            await ann.tap(label)
        for name in ("A", "An", "Anna"):
            club.rename(ann, name)
            await ann.refresh()
        assert "⚔️ An 4" in bob.hand.text
        assert "⚔️ Anna 4" in (await bob.refresh()).text


async def test_the_board_trails_a_game_but_not_its_deal_or_its_ending(path):
    pace = replace(STEPPED, board=STEP)
    async with Club.open(path, pace=pace, shuffler=Stacked(ANN, BOB, VERA)) as club:
        ann, bob = club.players(2)
        await club.deal(ann, bob)
        await club.wait(STEP)
        (board,) = club.public
        assert "Waiting for Ann" in board.text

        await ann.tap("9C")
        await club.wait(4 * STEP)
        assert "Ann led 9C" in bob.hand.text and "Ann led" not in board.text
        await club.wait(STEP)
        assert "Ann led 9C" in board.text

        await ann.tap("9D")
        for player in (ann, bob):
            await player.run("stop")
        await club.wait(STEP)
        assert "Waiting for" not in board.text and "My hand" not in board.labels


async def test_someone_who_takes_their_seat_back_gets_a_whole_short_clock(staged):
    ann, bob = staged.players(2)
    await staged.deal_with(["3 minutes a move"], ann, bob)
    await ann.tap("9C")
    await ann.tap("9D")
    await staged.wait(180 + 45)  # Bob misses both cards, and so is away.
    await ann.tap("Done")
    await staged.wait(STEP - 1)  # The computer is about to lead for him.

    await bob.refresh()

    assert f"<t:{round(staged.env.now().timestamp()) + 45}:R>" in bob.hand.text
    await staged.wait(45 - STEP)  # Any nearer, and SimCord would sit the rest out.
    assert moves(staged)[-1] == "0 done"
    await staged.wait(STEP)
    assert moves(staged)[-1] == "1! attack 8C"
