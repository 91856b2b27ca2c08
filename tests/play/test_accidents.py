"""Nobody loses by accident, and every ending says what happened and what to do next."""

import pytest

from bot.tables import timing
from bot.tables.limits import LATELY
from tests.club import SHORT, STEP, STEPPED, Club
from tests.play.strangers import code_of, stranger
from tests.play.test_clocks import mentions
from tests.play.test_leaving import outcomes
from tests.shuffling import Stacked


async def until_one_is_out(*players):
    while not (out := [p for p in players if "You are out" in p.hand.text]):
        mover = next(p for p in players if p.hand.moves)
        await mover.tap(mover.hand.moves[0])
    return out[0], [player for player in players if player is not out[0]]


@pytest.mark.parametrize("how", ["command", "panel"])
@pytest.mark.parametrize("pause", [0, LATELY])
async def test_leaving_that_crosses_with_the_deal_is_never_a_loss(staged, how, pause):
    ann, bob = staged.players(2)
    board = await staged.lobby(ann, bob)
    leave = bob.hand.buttons["Leave"]
    await staged.wait(pause)
    await ann.tap("Deal")
    await ann.tap("7C")

    answer = await (bob.run("leave") if how == "command" else bob.tap_late(leave))

    assert outcomes(staged) == {}
    if pause:
        assert "It does not count for anyone" in board.text
        assert "No result" in bob.hand.text and bob.table is None
    else:
        assert "You have seen your cards" in answer.text and bob.table.phase == "playing"


async def test_a_leave_command_that_crosses_with_a_match_is_free(staged):
    ann, zoe = staged.player("Ann"), stranger(staged)
    await ann.run("quick")
    await staged.wait(LATELY)
    await zoe.run("quick")
    assert (await ann.run("leave")).text == "You left the table."
    assert outcomes(staged) == {}


async def test_an_early_leaver_has_no_result_at_a_table_that_plays_on(club):
    ann, bob, vera = club.players(3)
    board = await club.lobby(ann, bob, vera)
    await club.wait(LATELY)
    await ann.choose(*SHORT, board)
    await ann.tap("Deal")
    assert (await vera.run("leave")).text == "You left the table."
    await club.play_out(ann, bob)
    assert "Dealt in, but never played: Vera" in board.text
    assert "no results yet" in (await vera.run("stats")).text


@pytest.mark.parametrize("how", ["leave", "old button"])
async def test_after_a_first_move_leaving_asks_first(staged, how):
    ann, bob = staged.players(2)
    board = await staged.lobby(ann, bob)
    leave = ann.hand.buttons["Leave"]
    await ann.tap("Deal")
    await ann.tap("7C")

    asked = await (ann.run("leave") if how == "leave" else ann.tap_late(leave, board))

    assert "counts as a loss" in asked.text
    assert asked.labels == ["Keep playing", "Leave and lose"]
    await ann.tap("Keep playing", asked)
    await bob.tap("8C")
    assert "7D" in ann.hand.enabled
    assert outcomes(staged) == {}


async def test_a_question_kept_from_the_last_game_cannot_lose_this_one(club):
    ann, bob = club.players(2)
    board = await club.deal_with(SHORT, ann, bob)
    asked = await ann.run("leave")
    await club.play_out(ann, bob)
    for player in (ann, bob):
        await player.tap("Rematch")

    assert "Leave this game?" in (await ann.tap_late(asked.buttons["Leave and lose"], board)).text
    assert (ann.table.phase, asked.exists) == ("playing", False)


async def test_a_rematch_is_asked_for_again_when_the_seats_change(club):
    ann, bob, vera = club.players(3)
    board = await club.deal_with(SHORT, ann, bob, vera)
    await club.play_out(ann, bob, vera)
    with_vera = bob.hand.buttons["Rematch"]
    await ann.tap("Rematch")
    await bob.tap("Rematch")
    assert "Yet to tap Rematch: Vera" in ann.hand.text

    await vera.tap("Leave")

    assert "Left the table: Vera" in board.text and "The seats have changed" in ann.hand.text
    assert "Rematch" not in vera.hand.text
    await ann.tap("Rematch")
    assert "Check them, then tap again" in (await bob.tap_late(with_vera)).text
    assert ann.table.phase == "finished"
    await bob.tap("Rematch")
    assert (ann.table.game_number, len(ann.table.seats)) == (2, 2)
    assert vera.hand.text == "You are no longer at this table."


async def test_a_rematch_whose_partner_left_says_who_and_offers_a_table(club):
    ann, bob = club.players(2)
    board = await club.deal_with(SHORT, ann, bob)
    await club.play_out(ann, bob)
    await ann.tap("Rematch")
    await bob.tap("Leave")
    assert "Left the table: Bob" in board.text and "Nobody is left for a rematch" in ann.hand.text
    assert "Rematch" not in ann.hand.labels
    assert "You have a seat" in (await ann.tap("New game")).text
    assert "You have a seat" in (await bob.tap("New game")).text
    assert ["Join" in message.labels for message in club.public] == [False, True, True]


async def test_a_hand_that_cannot_show_a_rematch_says_so_and_its_owner_is_called(club):
    ann, bob, vera = club.players(3)
    await club.deal_with(SHORT, ann, bob, vera)
    await club.play_out(ann, bob, vera)
    for player in (ann, bob):
        await player.tap("Rematch")
        await club.wait(timing.FINISHED_IDLE - 100)
    assert "stopped updating" in ann.hand.text

    await vera.tap("Rematch")

    call, other = sorted(mentions(club), key=lambda message: message.stored.ping_user_ids)
    assert (call.stored.ping_user_ids, other.stored.ping_user_ids) == ([ann.id], [bob.id])
    assert "has been dealt" in call.text
    assert "Pick up cards" in (await ann.tap("My hand", call)).enabled


async def test_a_win_outlasts_leaving_and_the_others_stopping(club):
    players = club.players(3)
    await club.deal_with(SHORT, *players)
    winner, others = await until_one_is_out(*players)
    await winner.run("leave")
    for other in others:
        await other.run("stop")
    assert outcomes(club) == {winner.name: "win"} | {other.name: None for other in others}
    assert "You win" in winner.hand.text


async def test_a_moderator_who_is_out_cannot_close_the_table(club):
    players = [club.player(name, manage_messages=True) for name in ("Ann", "Bob", "Vera")]
    await club.deal_with(SHORT, *players)
    winner, others = await until_one_is_out(*players)
    assert "You asked to stop" in (await winner.run("stop")).text
    assert others[0].table.phase == "playing"


async def test_a_lone_player_who_leaves_after_their_last_card_leaves_a_durak(path):
    # Four seats take all 24 cards, so there is no stock to get through.
    deck = Stacked("9C 9D 9H 9S 10C 10D", "JC JD JH JS 10H 10S")
    async with Club.open(path, pace=STEPPED, shuffler=deck) as club:
        ann = club.player("Ann")
        board = await club.deal_with(SHORT, ann, computers=3)
        while "You 0" not in ann.hand.text and "You are out" not in ann.hand.text:
            moves = ann.hand.moves
            await (ann.tap(moves[0]) if moves else club.wait(STEP))
        assert (await ann.run("leave")).text == "You left the table."
        assert outcomes(club) == {"Ann": "win"}
        assert "is the durak" in board.text


async def test_a_replay_names_stand_ins_leavers_and_the_ending(staged):
    ann, bob, vera = staged.players(3)
    await staged.deal(ann, bob, vera)
    for player, label in [(ann, "9C"), (bob, "JC"), (ann, "9D")]:
        await player.tap(label)
    await staged.abandon(bob)
    await staged.wait(10)
    for player in (ann, vera):
        await player.run("stop")

    page = await bob.run("history")
    await bob.pick(["1"], page.menus[0], page)
    steps = [(await bob.tap("→", page)).text for _ in range(4)]
    assert "\nBob beat with JC" in steps[1]
    assert "Left the game" not in steps[1]
    assert "Played by a computer: Bob" in steps[3]
    assert "Left the game: Bob" in steps[3]
    assert "The game was stopped" in steps[3]


@pytest.mark.parametrize(
    ("command", "closing", "says", "label", "leads_to"),
    [
        ("start", "leave", "You left the table.", "New table", "You have a seat"),
        ("start", "stop", "The table is closed.", "New table", "You have a seat"),
        ("room", "leave", "You left the table.", "New room", "Friends join"),
        ("room", "stop", "The table is closed.", "New room", "Friends join"),
        ("quick", "leave", "The search was cancelled.", "Find an opponent", "Looking for"),
        ("quick", "stop", "The search was cancelled.", "Play computers", "Career: level 1"),
        (
            "career",
            "leave",
            "You left the game, which counts as a loss.",
            "Play computers",
            "Career: level 1",
        ),
    ],
)
async def test_an_ending_offers_a_next_step(staged, command, closing, says, label, leads_to):
    ann = staged.player("Ann")
    await ann.run(command)
    panel = ann.hand
    answer = await (staged.abandon(ann) if closing == "leave" else ann.run(closing))
    assert answer.text == says
    assert label in panel.enabled
    assert "/durak start" not in panel.text
    assert leads_to in (await ann.tap(label, answer)).text


async def test_a_second_tap_on_cancel_still_says_that_the_search_was_stopped(staged):
    ann = staged.player("Ann")
    cancel = (await ann.run("quick")).buttons["Cancel"]
    for _ in range(2):
        assert (await ann.tap_late(cancel)).text == "The search was cancelled."


async def test_a_room_between_games_seats_a_latecomer_and_never_points_to_a_channel(staged):
    ann, bob, zoe = *staged.players(2), stranger(staged)
    deal = (await ann.run("room")).buttons["Deal"]
    code = code_of(ann)
    await bob.run("join", code=code)
    await ann.tap("Deal")
    await staged.abandon(bob)
    assert "You are in the next game" in (await zoe.run("join", code=code)).text

    await ann.run("stop")
    for onward in ("New game", "New room"):  # While it lingers, and once it is gone.
        page = await ann.tap_late(deal)
        assert "/durak start" not in page.text
        assert onward in page.enabled and page.text.count("has closed") < 2
        await staged.wait(timing.CLOSED_LINGER)


async def test_a_panel_does_not_outlive_its_owners_forget(staged):
    ann, bob = staged.players(2)
    await ann.run("room")
    panel = await bob.run("join", code=code_of(ann))
    await bob.tap("Erase my data", await bob.run("forget"))
    assert (panel.text, panel.labels) == ("You left the table.", [])

    await ann.tap("Add computer")
    await ann.tap("Deal")
    assert panel.text == "You left the table."
    assert staged.query("SELECT * FROM screens WHERE owner = ?", bob.id) == []
