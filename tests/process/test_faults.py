"""Discord fails, and only the table that it fails for notices."""

import time
from types import SimpleNamespace

import pytest

from bot.chat import faults
from bot.chat.delivery import throttle
from bot.tables import timekeeper
from bot.tables.clock import Clock
from tests.soak.player import buttons


@pytest.fixture
def wall():
    """Set `ahead` to let that many seconds pass at once on the bot's wall clock."""
    return SimpleNamespace(ahead=0)


@pytest.fixture
async def neighbour(rig, wall):
    """Starts the bot, with a game elsewhere that has to be untouched when the test ends."""
    await rig.run(clock=Clock(lambda: time.time() + wall.ahead))
    neighbour = await rig.game()
    messages = [neighbour.board, *map(neighbour.hand, neighbour.people)]
    yield neighbour
    assert (neighbour.state["phase"], neighbour.turns) == ("playing", [])
    await neighbour.goes_on()
    assert [neighbour.board, *map(neighbour.hand, neighbour.people)] == messages


@pytest.fixture
async def game(rig, neighbour):
    return await rig.game()


async def mover_and_other(game):
    mover, _ = await game.next_move()
    return mover, next(person for person in game.people if person is not mover)


async def plays_on_elsewhere(rig, game):
    """One player follows the DM's button, and the other types a command in another server."""
    ann, bob = game.people
    await rig.until(lambda: ann.dm.messages and bob.dm.messages)
    assert all("lost its channel" in person.dm.messages[0].text for person in game.people)
    await ann.tap(ann.dm.messages[0], "My hand")
    await bob.slash(rig.discord.guild().channel(), "durak hand")
    await game.goes_on(board=False)
    await game.concede(bob)
    await rig.until(lambda: "You win" in game.hand(ann).text)
    in_server = "SELECT wins FROM standings WHERE category = 'people' AND scope = ? ORDER BY wins"
    assert rig.ledger.rows(in_server, game.channel.guild.id) == [(0,), (1,)]


async def test_a_dead_token_is_never_tried_again_and_a_tap_brings_a_new_one(rig, game):
    mover, other = await mover_and_other(game)
    other.expire_tokens()

    await game.move()
    await game.settled(mover)
    await rig.until(lambda: game.stored(other) is None)
    await other.refresh(game.hand(other))

    await game.goes_on()
    assert rig.discord.reported_dead
    assert rig.discord.dead_token_uses == 0


async def test_a_dead_token_that_serves_board_and_hand_is_tried_once(rig, neighbour):
    lobby = await rig.lobby(people=rig.people(1))
    (host,) = lobby.people
    await rig.until(lambda: lobby.stored(host))
    host.expire_tokens()

    tokens = "SELECT count(token), count(DISTINCT token) FROM screens WHERE table_id = ?"
    assert rig.ledger.rows(tokens, lobby.id) == [(2, 1)]

    first_edit = rig.discord.hold(kind="token_edit")
    await host.slash(lobby.channel, "durak stop")
    await rig.until(lambda: first_edit.hits and lobby.state["phase"] == "closed")
    # Both messages are out of date, and the bot has yet to hear that their token is dead.
    assert lobby.board and lobby.hand(host) and not rig.discord.reported_dead
    first_edit.release()

    await rig.until(lambda: lobby.board is None and lobby.stored(host) is None)
    assert rig.discord.refusals[50027] == 1


async def test_a_dismissed_hand_is_let_go_and_can_be_called_back(rig, game):
    _, other = await mover_and_other(game)
    game.hand(other).dismiss()

    await game.move()
    await rig.until(lambda: game.stored(other) is None)
    await other.tap(game.board, "My hand")

    await game.goes_on()
    assert rig.discord.refusals[10008] == 1


async def test_a_deleted_board_is_posted_again(rig, game):
    game.board.delete()

    await game.goes_on()

    assert len(game.channel.messages) == 1


async def test_a_game_outlives_its_channel(rig, game):
    game.channel.delete()

    await plays_on_elsewhere(rig, game)


async def test_a_room_outlives_a_players_channel(rig, neighbour):
    places = {person: rig.discord.guild().channel() for person in rig.people(2)}
    room = await rig.room(places)
    await room.deal()
    _, other = await mover_and_other(room)
    places[other].delete()

    await room.move()
    await rig.until(lambda: room.stored(other) is None)
    await other.slash(other.dm, "durak hand")

    await room.goes_on()


async def test_an_archived_thread_is_reopened_by_a_new_board(rig, neighbour):
    game = await rig.game(rig.discord.guild().channel().thread())
    game.channel.archive()

    await game.goes_on()

    assert not game.channel.archived
    await rig.until(lambda: len(game.channel.messages) == 1)


async def test_a_game_outlives_a_locked_thread(rig, neighbour):
    game = await rig.game(rig.discord.guild().channel().thread())
    game.channel.lock()

    await game.move()

    await plays_on_elsewhere(rig, game)


async def test_anyone_can_bring_the_board_back_to_a_thread_that_was_unlocked(rig, neighbour):
    game = await rig.game(rig.discord.guild().channel().thread())
    game.channel.lock()
    await game.move()
    await rig.until(lambda: all(person.dm.messages for person in game.people))
    game.channel.reopen()

    await rig.people(1)[0].slash(game.channel, "durak table")

    await game.goes_on()


async def test_a_command_whose_public_answer_is_refused_gets_a_private_one(rig):
    await rig.run()
    game = await rig.game(rig.discord.guild().channel().thread())
    game.channel.lock()

    asked = await game.people[0].slash(game.channel, "durak table")

    assert asked.answered
    assert "/durak hand" in (await rig.answer(asked)).text


async def test_a_tap_with_nothing_left_to_draw_is_still_answered(rig, monkeypatch):
    await rig.run()
    game = await rig.game()
    mover, button = await game.next_move()
    # As when its table is cleared while the tap waits for the hand.
    monkeypatch.setattr("bot.chat.delivery.subject.TableSubject.draw", lambda *_: None)

    assert (await game.tap(mover, button)).answered


async def test_a_game_outlives_a_deleted_thread(rig, neighbour):
    game = await rig.game(rig.discord.guild().channel().thread())

    game.channel.delete()

    await plays_on_elsewhere(rig, game)


async def test_without_permissions_the_hands_play_on_and_the_board_catches_up(
    rig, game, monkeypatch
):
    game.channel.permit(view_channel=False)
    await game.kill_boards_token()
    monkeypatch.setattr(throttle, "LONGEST_BACKOFF", 0.05)

    await game.goes_on(board=False)
    await game.goes_on(board=False)
    assert not game.shows_now(game.board)
    assert not rig.discord.refusals[50001]  # Each tap has told it that it cannot see the channel.

    game.channel.permit(view_channel=True)
    await game.goes_on()


async def test_without_the_right_to_attach_the_board_turns_to_text(rig, game):
    assert game.board.attachments
    game.channel.permit(attach_files=False)
    await game.kill_boards_token()

    await game.goes_on()

    assert not game.board.attachments


async def test_a_game_outlives_the_bots_removal(rig, game):
    game.channel.guild.remove_bot()

    await plays_on_elsewhere(rig, game)


async def test_a_game_outlives_the_bots_removal_during_an_outage(rig, game):
    rig.discord.drop_gateway(resumable=False, stay_down=True)
    game.channel.guild.remove_bot()
    rig.discord.restore_gateway()

    await plays_on_elsewhere(rig, game)


@pytest.mark.parametrize(("status", "count"), [(429, 7), (502, 1)])
async def test_refused_edits_and_answers_are_tried_again(rig, game, monkeypatch, status, count):
    # Seven 429s outlast the library's own five tries.
    monkeypatch.setattr(throttle, "LONGEST_BACKOFF", 0.05)
    _, other = await mover_and_other(game)
    edits = rig.discord.inject(status, count=count, path=game.edits_of(other))
    answers = rig.discord.inject(status, kind="callback")

    await game.goes_on()

    assert (edits.hits, answers.hits, len(game.turns)) == (count, 1, 1)


async def test_a_tap_ends_a_hands_wait_between_tries(rig, game):
    mover, other = await mover_and_other(game)
    backoff = rig.bot.core.messages.find(game.id, other.id)._throttle
    backoff.failures = 10  # A long outage: the next try is a minute away.
    edits = rig.discord.inject(429, count=5, path=game.edits_of(other), retry_after=0.001)
    await game.move()
    await rig.until(lambda: edits.hits == 5 and backoff.failures == 11)

    await other.refresh(game.hand(other))
    await game.concede(mover)

    await rig.until(lambda: buttons(game.hand(other), "ending"))


async def test_a_slow_edit_holds_up_nobody_else_and_cannot_undo_a_later_answer(rig, game):
    mover, other = await mover_and_other(game)
    hand = game.hand(other)
    await other.refresh(hand)  # A token of its own: edits that share one take turns.
    slow = rig.discord.hold(path=game.edits_of(hand.owner))
    await game.move()
    await game.settled(mover)
    await rig.until(lambda: slow.hits)

    await other.refresh(hand)
    await game.settled(other)
    outdated = hand.text
    await game.move()
    await rig.until(lambda: hand.text != outdated)

    written = []
    rig.discord.on_message(lambda message: message is hand and written.append(hand.text))
    slow.release()

    await rig.until(lambda: outdated in written)  # The slow edit has landed on the later answer.
    await game.settled()


async def test_an_answer_that_hangs_does_not_freeze_the_hand(rig, game, monkeypatch):
    monkeypatch.setattr(faults, "GIVE_UP", 0.5)
    mover, button = await game.next_move()
    hang = rig.discord.inject(kind="callback", delay=600)

    game.tap(mover, button)

    await rig.until(lambda: game.turns and hang.hits)
    await game.settled()
    monkeypatch.setattr(faults, "GIVE_UP", 30)


async def test_a_hand_whose_receipt_was_lost_goes_on_updating(rig, game):
    _, other = await mover_and_other(game)
    rig.discord.inject(502, kind="callback", after=True)

    hand = (await other.slash(game.channel, "durak hand")).message

    await rig.until(lambda: game.stored(other)[0] == hand.id)
    await game.goes_on()


async def test_a_board_whose_receipt_was_lost_is_not_taken_for_a_hand(rig, game, monkeypatch):
    _, other = await mover_and_other(game)
    monkeypatch.setattr(faults, "GIVE_UP", 0.5)
    rig.discord.inject(kind="callback", after=True, delay=600)

    await other.tap(game.board, "My hand")

    await rig.until(lambda: rig.discord.refusals[40060])
    monkeypatch.setattr(faults, "GIVE_UP", 30)
    await game.goes_on()
    assert game.stored(other)[0] == game.hand(other).id


@pytest.mark.parametrize("resumable", [True, False])
async def test_a_dropped_gateway_costs_nobody_clock_time(rig, game, wall, resumable):
    mover, _ = await game.next_move()
    deadline = game.deadline(mover)

    rig.discord.drop_gateway(resumable=resumable, stay_down=True)
    await rig.until(lambda: not rig.bot.connected)
    wall.ahead = 10
    rig.discord.restore_gateway()

    await rig.until(lambda: rig.bot.connected and game.deadline(mover) >= deadline + 10)
    assert rig.discord.gateway.resumes == resumable
    await game.goes_on()


async def test_no_clock_runs_out_while_the_gateway_is_down(
    rig, short_clocks, patient_disk, monkeypatch
):
    monkeypatch.setattr(timekeeper, "RETRY", 0.1)
    await rig.run()
    game = await rig.game()
    mover, button = await game.next_move()
    (defender,) = set(game.people) - {mover}
    short_clocks(move=0.1)

    async with rig.commits_held():  # The defender's clock starts only once the gateway is down.
        await rig.under_way(game.tap(mover, button))
        rig.discord.drop_gateway(stay_down=True)
        await rig.until(lambda: not rig.bot.connected)
    await rig.until(lambda: game.turns)
    await game.settled(defender, board=False)
    deadline = game.deadline(defender)
    await rig.until(lambda: time.time() > deadline + 1)  # It is shown in whole seconds.
    assert len(game.turns) == 1

    rig.discord.restore_gateway()
    await rig.until(lambda: any("!" in turn for turn in game.turns))
