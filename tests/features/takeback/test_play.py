"""Taking moves back as a player does."""

import random

from bot.ai import choose_move
from bot.features.career.mode import Career
from bot.tables.limits import TAP_SECONDS
from tests.club import STEP, Club
from tests.play.conftest import ANN
from tests.shuffling import Stacked


async def undo(player):
    await player.tap("More")
    if "Undo it anyway" in (await player.tap("Undo move")).labels:
        await player.tap("Undo it anyway")


def moves(player):
    return [str(turn.move) for turn in player.table.play.turns]


async def test_the_first_undo_asks_and_takes_the_computers_reply_back_too(staged):
    ann = staged.player("Ann")
    await ann.run("career")
    dealt = ann.hand.picture
    await undo(ann)
    assert "no move yet" in ann.hand.text

    await ann.tap("9C")
    await staged.wait(STEP)
    await ann.tap("More")
    assert "count in no record" in (await ann.tap("Undo move")).text
    await ann.tap("Back")
    assert (len(moves(ann)), ann.table.takebacks) == (2, 0)

    await undo(ann)
    assert (moves(ann), ann.hand.picture) == ([], dealt)
    assert set(ANN.split()) <= set(ann.hand.enabled)

    await ann.tap("7C")
    await ann.tap("More")
    assert "Your move is undone" in (await ann.tap("Undo move")).text


async def test_a_double_tap_undoes_one_move(staged):
    ann = staged.player("Ann")
    await ann.run("career")
    for card in ("9C", "9D"):
        await ann.tap(card)
        await staged.wait(STEP)
    made = moves(ann)
    await ann.tap("More")
    sure = (await ann.tap("Undo move")).buttons["Undo it anyway"]
    await ann.tap_late(sure)
    await ann.tap_late(sure)
    assert moves(ann) == made[: made.index("attack 9D")] != []


async def test_cards_led_together_come_back_together(staged):
    ann = staged.player("Ann")
    await ann.run("career")
    await ann.tap("9C+9D", await ann.tap("More"))
    await undo(ann)
    assert moves(ann) == []


async def test_a_done_with_nothing_to_throw_in_is_not_the_last_move(staged):
    ann = staged.player("Ann")
    await ann.run("career")
    await ann.tap("KS")
    await staged.wait(STEP)
    await ann.tap("Done")
    assert ann.table.game.bout.number == 2
    await undo(ann)
    assert moves(ann) == []


async def test_a_game_won_after_an_undo_clears_no_level_and_the_next_one_counts(path):
    async with Club.open(path, shuffler=Stacked("6H KH QH JH 10H 9H", "6C 7C 8C 6D 7D 8D")) as club:
        ann = club.player("Ann")
        await ann.run("career")
        await ann.tap("6H")
        await undo(ann)
        while (table := ann.table).phase == "playing":
            move = choose_move(table.game.view(0), "normal", random.Random(0))
            await ann.tap(str(move.card) if move.card else move.kind.title())
            if "What should" in ann.hand.text:
                await ann.tap(ann.hand.enabled[0])
            await club.wait(TAP_SECONDS)
        assert table.game.duraks == (1,)
        assert "counts in no record" in ann.hand.text
        assert club.query("SELECT * FROM games") == []
        assert club.query("SELECT * FROM profiles WHERE career > 0") == []

        assert "level 1 of" in (await ann.tap("Retry")).text
        await club.abandon(ann)
        assert len(club.query("SELECT * FROM games")) == 1


async def test_leaving_after_an_undo_costs_nothing(staged):
    ann = staged.player("Ann")
    board = await staged.deal(ann, computers=1)
    await ann.tap("9C")
    await undo(ann)
    assert "Leave and lose" not in (await ann.run("leave")).labels
    assert "counts in no record" in board.text and "never played" not in board.text
    assert staged.query("SELECT * FROM games") == []


async def test_there_is_no_undo_against_people(staged):
    ann, bob = staged.players(2)
    await staged.deal(ann, bob)
    await ann.tap("9C")
    assert "Undo move" not in (await ann.tap("More")).labels
    answer = await ann.tap_late({"custom_id": f"d1:undo:{ann.table.id}:1:0:True"})
    assert ("no taking back" in answer.text, moves(ann)) == (True, ["attack 9C"])


async def test_a_mode_can_refuse_both_hints_and_undoing(staged, monkeypatch):
    ann = staged.player("Ann")
    await ann.run("career")
    hint = (await ann.tap("9C")).buttons["Hint"]
    button = (await ann.tap("More")).buttons["Undo move"]
    monkeypatch.setattr(Career, "allows_help", False)
    for old in (hint, button):
        assert "no hints and no taking back" in (await ann.tap_late(old)).text
    assert not {"Hint", "Undo move"} & set((await ann.tap("More")).labels)
