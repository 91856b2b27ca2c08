"""Plans as their owners make them. Ann leads, and hearts are trump."""

import json
from types import SimpleNamespace

import pytest

from bot.tables import timing, uptime
from tests.club import STEP
from tests.play.conftest import ANN, BOB

HOUR = 3600
GREEN = 3


@pytest.fixture(autouse=True)
def few_notes(monkeypatch):
    monkeypatch.setattr(uptime, "NOTE_SECONDS", 4 * HOUR)


async def slow(staged, seats=2, **options):
    players = staged.players(seats)
    await staged.deal(*players, clock="eight_hours", **options)
    return players


async def taps(player, *labels):
    for label in labels:
        await player.tap(label)


def moves(player):
    return ", ".join(f"{turn.seat} {turn.move}" for turn in player.table.play.turns)


def planned(player):
    return [x for x, button in player.hand.buttons.items() if button["style"] == GREEN]


def recap(hand):
    return [line.removeprefix("> -# ") for line in hand.text.splitlines() if line.startswith("> -")]


async def test_a_lead_with_a_plan_is_a_whole_bout_in_one_visit_each(staged):
    ann, bob = await slow(staged)
    await taps(ann, "7C", "Done", "9D", "KS", "KS")
    assert planned(ann) == ["9D", "Plan", "Done"]
    assert "Throw in 9♦, then Done" in ann.hand.text
    await ann.tap("7D")
    await taps(bob, "8C", "JD")
    assert moves(ann).endswith("1 beat 7D JD, 0 done")
    assert "Your lead" in bob.hand.text
    assert planned(ann) == [], "a new bout ends the plan"


async def test_nobody_is_called_for_a_turn_that_their_plan_plays(staged):
    ann, bob = await slow(staged, rules="orderly")
    await taps(ann, "9C", "Done", "9D", "7C")
    called = set()
    watcher = SimpleNamespace(changed=lambda table: called.update(timing.awaited(table)))
    staged.bot.core.registry.watchers.append(watcher)
    await taps(bob, "JC", "JD")
    assert moves(ann) == "0 attack 9C, 1 beat 9C JC, 0 attack 9D, 1 beat 9D JD, 0 done"
    assert called == {bob.id}


async def test_cards_without_done_leave_the_last_word_to_their_owner(staged):
    ann, bob = await slow(staged, rules="orderly")
    await taps(ann, "7C", "Plan", "7D")
    assert moves(ann) == "0 attack 7C"
    await bob.tap("8C")
    assert "Ann threw in 7D" in bob.hand.text
    await bob.tap("JD")
    assert "Tap Done" in ann.hand.text


async def test_a_defender_beats_with_the_cheapest_marked_card_or_else_takes(staged):
    ann, bob = await slow(staged)
    await taps(bob, "Plan", "JC", "8C", "Take")
    assert "Beat with 8♣ J♣, or Take" in bob.hand.text.replace("\ufe0e", "")
    await taps(ann, "7C", "7D")
    assert moves(ann) == "0 attack 7C, 1 beat 7C 8C, 0 attack 7D, 1 take"


async def test_a_defence_that_falls_short_is_dropped_whole(staged):
    ann, bob = await slow(staged)
    await taps(bob, "Plan", "8C")
    await taps(ann, "More", "7C+7D")
    assert moves(ann) == "0 attack 7C, 0 attack 7D"
    assert "Beat or take" in bob.hand.text
    await bob.tap("JD")
    assert moves(ann).endswith("1 beat 7D JD")


async def test_all_but_trumps_is_one_tap_and_a_plan_can_be_withdrawn(staged):
    ann, bob = await slow(staged)
    await taps(bob, "More", "Plan all but trumps")
    assert planned(bob) == ["8C", "9S", "JC", "JD", "Plan"]
    await bob.tap("Plan")
    await taps(ann, "7C", "Done", "Done")
    await bob.tap("8C")
    assert moves(ann) == "0 attack 7C, 1 beat 7C 8C"


async def test_a_plan_moves_no_button_and_shows_on_nobody_elses_screen(staged):
    ann, bob, vera = await slow(staged, 3)
    await ann.tap("KS")
    await staged.wait(STEP)

    def others():
        return [json.dumps(m.stored.components) for m in (ann.board, bob.hand, ann.hand)]

    def shape():
        return list(map(len, vera.hand.grid)), vera.hand.grid[:-1], vera.hand.raw.count("\n")

    before, was = others(), shape()
    for label in ("Plan", "7S", "8D", "9H", "10C", "QS", "Done"):
        await vera.tap(label)
        await staged.wait(STEP)
        assert (others(), shape()) == (before, was)


async def test_a_transfer_ends_every_plan_and_a_late_tap_starts_none(staged):
    ann, bob, vera = await slow(staged, 3, rules="transfer")
    await taps(ann, "9C", "Done", "7C")
    await taps(vera, "Plan", "Done")
    late = vera.hand.buttons["8D"]
    await bob.tap("9S")
    assert (planned(ann), planned(vera), moves(ann)) == ([], [], "0 attack 9C, 1 transfer 9S")
    await vera.tap("9H")
    await vera.tap("Transfer")
    assert "just changed" in (await vera.tap_late(late)).text
    assert ann.table.plans == ()


async def test_attackers_share_one_window_whatever_each_has_planned(staged):
    ann, bob, vera = await slow(staged, 3)
    await taps(ann, "7C")
    await bob.tap("8C")
    due = timing.awaited(ann.table)
    assert due[ann.id] == due[vera.id]
    await staged.env.advance_time(4 * HOUR)
    await ann.run("hand")
    await taps(ann, "Plan", "Done")
    assert timing.awaited(ann.table) == {vera.id: due[vera.id]}


@pytest.mark.parametrize("lead", ["6H", "KS"], ids=["Vera has no six", "Vera has a king"])
async def test_a_wait_does_not_show_whether_another_attacker_could_throw_in(staged, lead):
    ann, bob, vera = await slow(staged, 3)
    await taps(ann, lead, "Done")
    await bob.tap("Take")
    await staged.wait(60)
    assert "Waiting for throw-ins" in ann.hand.text
    await vera.tap("Done")
    assert "You picked up" in bob.hand.text


async def test_in_turn_having_nothing_to_throw_in_is_as_fast_as_a_plan(staged):
    staged.shuffler.stack(ANN, BOB, "7S 8D 9H QC QS KC")
    ann, bob, _ = await slow(staged, 3, rules="orderly")
    await taps(ann, "6H", "Done")
    await bob.tap("10H")
    assert "You beat them all" in bob.hand.text


async def test_a_live_table_has_no_plans(staged):
    ann, bob = staged.players(2)
    await staged.deal(ann, bob)
    await taps(ann, "7C", "Done")
    assert "Plan" not in ann.hand.labels
    await ann.tap_late({"custom_id": f"d1:plan_card:{ann.table.id}:1:1:1:9C:True"})
    assert ann.table.plan(0).cards == ()


async def test_another_players_card_cannot_be_probed_for(staged):
    ann, _ = await slow(staged)
    await ann.tap("7C")
    for card in ("JC", "AS"):
        late = {"custom_id": f"d1:plan_card:{ann.table.id}:1:1:1:{card}:True"}
        assert "left your hand" in (await ann.tap_late(late)).text
    assert ann.table.plans == ()


async def test_a_hand_that_is_opened_tells_what_was_missed_once(staged):
    ann, bob = await slow(staged, rules="orderly")
    await taps(ann, "7C", "Done", "7D")
    await taps(bob, "8C", "JD", "9S")
    assert recap(ann.hand) == [], "she is watching"
    await staged.restart()
    told = ["Since you last looked", "Bob beat them all", "7C→8C 7D→JD", "You drew 7S 8D"]
    assert recap(await ann.run("hand")) == [*told, "Bob led 9S"]
    await bob.run("hand")
    await bob.tap("Plan")
    assert recap(ann.hand)[:4] == told, "it stays until she taps"
    assert recap(await ann.run("hand")) == []


async def test_a_sleeping_hand_tells_of_a_move_that_the_clock_made(staged):
    ann, bob = await slow(staged)
    await taps(bob, "Plan", "Take")
    for _ in range(2):
        await staged.env.advance_time(4 * HOUR)
    await staged.wait(15)
    assert recap(await ann.tap("Refresh"))[1:] == ["Time ran out: You led 7C", "Bob is taking"]


async def test_cards_that_are_picked_up_late_come_with_the_game_so_far(staged):
    ann, bob, vera = staged.players(3)
    await staged.lobby(ann, bob, vera, clock="day")
    await staged.env.advance_time(HOUR)
    await ann.run("hand")
    await ann.tap("Deal", ann.board)
    await taps(ann, "7C", "7D")
    assert recap(await vera.run("hand")) == []
    assert recap(await vera.tap("Pick up cards"))[1:] == ["Ann led 7C", "Ann threw in 7D"]


async def test_plans_and_looks_are_exported_and_erased(staged):
    ann, bob, _ = await slow(staged, 3)
    await taps(ann, "7C", "Done", "9C")
    export = json.loads(await staged.bot.core.personal_data.export(ann.id))
    table = ann.table.id
    assert export["said_in_advance"] == [{"table_id": table, "cards": 1, "then_done_or_take": True}]
    assert export["slow_games_seen"] == [{"table_id": table, "game_number": 1, "moves": 1}]
    question = await ann.run("forget")
    await ann.tap(question.labels[0], question)
    assert (bob.table.phase, bob.table.plans) == ("playing", ())
    assert staged.query("SELECT * FROM looks WHERE user_id = ?", ann.id) == []


async def test_a_card_that_has_no_button_is_planned_from_the_menu(staged):
    ann, bob = staged.players(2)
    await staged.deal_with(["52 cards"], ann, bob, clock="day")
    while not (bob.hand.menus and not bob.table.game.bout.attacks):
        player = bob if bob.id in timing.awaited(bob.table) else ann
        await player.tap("Take" if player is bob else player.hand.moves[0])
    await bob.tap("Plan")
    card = bob.hand.choices[0]
    for wanted in (1, 0):
        await bob.choose(card, bob.hand)
        options = bob.hand.menus[0]["options"]
        assert sum(option.get("description") == "In your plan" for option in options) == wanted
        assert len(bob.table.plan(1).cards) == wanted
