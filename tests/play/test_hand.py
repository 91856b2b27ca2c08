"""Ann holds 6H 7C 7D 9C 9D KS, Bob 8C 9S JC JD 10H QH, Vera 7S 8D 9H 10C QS KC."""

import re

from bot.screens.layout import Accent
from bot.tables import limits
from tests.cards import cards_in
from tests.club import STEP, STEPPED, Club
from tests.shuffling import Stacked


async def test_a_hand_is_enough_to_play_from(staged):
    ann, bob, vera = staged.players(3)
    await staged.deal(ann, bob, vera)
    assert ann.hand.grid == [
        ["7C", "7D", "9C"],
        ["9D", "KS", "6H"],
        ["Take", "Done", "More"],
    ]
    assert (ann.hand.accent, bob.hand.accent) == (Accent.YOUR_MOVE, Accent.WAITING)
    await ann.tap("9C")
    await bob.tap("JC")
    await ann.tap("9D")

    for line in ("Trump AH · stock 18", "⚔️ Ann 4 🛡️ You 5 Vera 6", "9C→JC 9D→❔"):
        assert line in bob.hand.text
    assert bob.hand.text.startswith("### Beat or take\n9C→JC 9D→❔\nAnn threw in 9D\n")
    assert bob.hand.enabled == ["JD", "10H", "QH", "Take", "More"]
    assert (bob.hand.accent, vera.hand.accent) == (Accent.YOUR_MOVE, Accent.MAY_MOVE)


async def test_only_a_card_with_several_uses_asks_which(path):
    deck = Stacked("6H 7C 7D 9C 9D KS", "8C 9S JC JD 9H QH")
    async with Club.open(path, pace=STEPPED, shuffler=deck) as club:
        ann, bob = club.players(2)
        board = await club.lobby(ann, bob)
        await ann.choose("Transfer by showing too", board)
        await ann.tap("Deal")
        await ann.tap("9C")
        await ann.tap("9D")
        await bob.tap("9H")
        choices = ["Beat 9♣\ufe0e", "Beat 9♦", "Transfer", "Show trump"]
        assert bob.hand.grid[0] == choices
        assert all(kept in bob.hand.text for kept in ("Trump AH", "⏱️"))
        await bob.tap("Back")
        assert "Transfer" not in bob.hand.labels
        await bob.tap("9H")
        await bob.tap("Show trump")
        assert "Bob showed 9H" in ann.hand.text
        assert "9H" in bob.hand.labels


async def test_one_tap_transfers(staged):
    ann, bob, vera = staged.players(3)
    board = await staged.deal(ann, bob, vera, rules="transfer")
    await ann.tap("9C")
    await bob.tap("9S")
    assert "⚔️ Bob 5 🛡️ Vera 6" in board.text
    assert "Take" in vera.hand.enabled


async def test_taps_that_no_longer_fit_say_why_and_change_nothing(staged):
    ann, bob, vera = staged.players(3)
    board = await staged.deal(ann, bob, vera)
    opening, waiting = ann.hand.buttons, vera.hand.buttons

    async def refused(player, button, words, on=None):
        before = player.club.bot.core.registry.table_of(ann.id).play
        answer = await player.tap_late(button, on)
        assert answer.stored.is_ephemeral
        assert words in answer.text
        assert ann.table.play is before

    await refused(vera, waiting["7S"], "not your turn")
    await refused(staged.player("Zoe"), board.buttons["My hand"], "no seat", board)
    await ann.tap("9C")
    await refused(ann, opening["9C"], "already left your hand")
    await refused(ann, opening["KS"], "rank is not on the table")
    await refused(bob, bob.hand.buttons["8C"], "does not beat")
    take = bob.hand.buttons["Take"]
    await bob.tap("Take")
    await refused(bob, take, "already taken")
    await ann.tap("Done")
    await vera.tap("Done")
    await refused(vera, waiting["7S"], "earlier in the game")
    await refused(ann, {"custom_id": "d0:move"}, "no longer works")
    await refused(ann, {"custom_id": "d1:move:x:1:1:fold"}, "no longer works")


async def test_a_throw_in_from_a_screen_that_was_behind_still_counts(staged):
    ann, bob, vera = staged.players(3)
    await staged.deal(ann, bob, vera)
    before_any_move = vera.hand.buttons
    await ann.tap("9C")
    await vera.tap_late(before_any_move["9H"])
    assert "9C→❔ 9H→❔" in bob.hand.text


async def test_done_counts_only_for_the_cards_that_were_seen(staged):
    ann, bob, vera = staged.players(3)
    await staged.deal(ann, bob, vera)
    await ann.tap("9C")
    await bob.tap("JC")
    done = ann.hand.buttons["Done"]
    await vera.tap("9H")
    await bob.tap("10H")
    assert "has just changed" in (await ann.tap_late(done)).text
    assert "9D" in ann.hand.enabled


async def test_done_is_said_for_a_second_attacker_with_nothing_to_throw_in(staged):
    ann, bob, vera = staged.players(3)
    board = await staged.deal(ann, bob, vera)
    await ann.tap("6H")
    await bob.tap("Take")
    assert "Nothing to throw in" in vera.hand.text
    before = board.text, bob.hand.text
    await staged.wait(STEP)
    assert ("✅ You" in vera.hand.text, board.text, bob.hand.text) == (True, *before)
    await ann.tap("Done")
    assert "Your lead" in vera.hand.text


async def test_trumps_are_marked_and_a_defender_is_told_what_they_cannot_beat(path):
    deck = Stacked("6H 7C KD KS AS 9D", "8C 7S JC JD KC 9S")
    async with Club.open(path, pace=STEPPED, shuffler=deck) as club:
        ann, bob = club.players(2)
        await club.deal(ann, bob, rules="transfer")
        assert [x for x, button in ann.hand.buttons.items() if "★" in button["label"]] == ["6H"]
        await ann.tap("KD")
        assert bob.hand.moves == ["KC", "Take"]
        assert "Nothing of yours beats K♦" in bob.hand.text
        await bob.tap("Take")
        await ann.tap("Done")
        await ann.tap("AS")
        assert bob.hand.text.startswith("### Nothing beats it: take")


async def test_pace_rules_and_leaving_are_behind_more(staged):
    ann = staged.player("Ann")
    await staged.deal(ann, computers=1)
    cards = ann.hand.grid
    assert cards[-1] == ["Hint", "Done", "More"]
    await ann.tap("More")
    assert {"Quicker", "Rules", "Leave"} <= set(ann.hand.enabled)
    assert ann.hand.grid[-1] == ["Hint", "Done", "Back"]
    assert "36 cards" in (await ann.tap("Rules")).text
    assert (await ann.tap("Back")).grid == cards


async def test_leaving_from_a_hand_asks_first(staged):
    ann, bob = staged.players(2)
    await staged.deal(ann, bob)
    await bob.tap("More")
    await ann.tap("9C")
    assert bob.hand.text.startswith("### Beat or take")  # The page stays, and follows the game.
    asked = await bob.tap("Leave")
    assert bob.table.phase == "playing"
    await bob.tap("Leave and lose", asked)
    assert ann.table.phase != "playing"


async def test_every_playable_card_of_a_big_hand_is_on_its_one_screen(club):
    ann, bob = club.players(2)
    await club.deal_with(["52 cards"], ann, bob)
    lead, taker = (ann, bob) if "Your lead" in ann.hand.text else (bob, ann)
    seat, in_menu = taker.table.people[taker.id], []
    while not in_menu:
        if "Take" not in taker.hand.enabled:
            await lead.tap(lead.hand.moves[0])
            continue
        game = taker.table.game
        legal = {move.card for move in game.legal_moves(seat) if move.card}
        in_menu = [card for card in legal if str(card) not in taker.hand.enabled]
        if not in_menu:
            await taker.tap("Take")
            await club.wait(10)
    (menu,) = taker.hand.menus
    assert len(game.hands[seat]) > 18
    assert cards_in(menu["placeholder"]) == set(in_menu)
    grid = taker.hand.grid
    await taker.pick([str(in_menu[0])], menu, taker.hand)
    assert in_menu[0] in taker.table.game.bout.covers
    assert taker.hand.grid == grid


async def test_hand_and_table_replace_the_old_messages(staged):
    ann, bob = staged.players(2)
    old_board = await staged.deal(ann, bob)
    old_hand = bob.hand
    new_hand = await bob.run("hand")
    new_board = await staged.player("Zoe").run("table")
    assert not old_hand.exists
    assert not old_board.exists
    await ann.tap("9C")
    assert "Ann led 9C" in new_hand.text
    assert "Ann led 9C" in new_board.text
    assert "Take" in (await bob.tap("My hand", new_board)).enabled


async def test_commands_without_a_table_say_what_to_do(staged):
    ann = staged.player("Ann")
    for command in ("hand", "table", "leave", "stop", "stats", "leaderboard", "history"):
        assert re.search("`/durak (start|play)`", (await ann.run(command)).text)


async def test_an_unchanged_screen_is_not_sent_again(staged):
    ann, bob = staged.players(2)
    await staged.deal(ann, bob)
    sent = len(staged.env.http_requests)
    await ann.tap("9C")
    assert len(staged.env.http_requests) - sent == 3  # The answer, Bob's hand and the board.
    await bob.refresh()
    assert len(staged.env.http_requests) - sent == 4


async def test_idle_tapping_is_limited_for_that_person_alone(staged):
    ann, bob = staged.players(2)
    await staged.deal(ann, bob)
    answers = [await bob.refresh() for _ in range(limits.TAPS)]
    assert "too many taps" in answers[-1].text
    await ann.tap("9C")
    await staged.wait(limits.TAP_SECONDS)
    await bob.tap("JC")
    assert "9C→JC" in ann.hand.text


async def test_a_hint_is_for_one_person_against_computers(staged):
    ann, bob, vera = staged.players(3)
    await staged.deal(ann, computers=1)
    before = ann.table.play
    hinted = (await ann.tap("Hint")).text.split("💡 Play ")[1].split(".")[0]
    assert hinted in ann.hand.enabled
    assert ann.table.play is before

    await staged.deal(bob, vera, computers=1)
    assert "Hint" not in bob.hand.labels
    forged = {"custom_id": f"d1:hint:{bob.table.id}:1:1"}
    assert "only for games against computers" in (await bob.tap_late(forged)).text
