"""Kills, signals and starts."""

import asyncio
import contextlib
import sqlite3
import stat
import time

import pytest

from bot.chat import reply
from bot.chat.delivery import load, stored_address
from bot.tables.clock import Clock
from tests.soak.player import buttons
from tests.soak.witness import cards_on

from .launcher import BRISK

SLOW_COMPUTERS = BRISK | {"computer": (3600, 3600)}


def tamper(path, sql, *values):
    with contextlib.closing(sqlite3.connect(path)) as database, database:
        database.execute(sql, values)


async def test_after_a_kill_lobbies_games_buttons_hands_and_clocks_resume(rig):
    bot = await rig.spawn()
    lobby, game = await rig.lobby(), await rig.game()
    for _ in range(3):
        await game.goes_on()
    mover, old_button = await game.next_move()
    turns, deadline, board = game.turns, game.deadline(mover), game.board
    hands = [game.hand(person) for person in game.people]

    await bot.kill()
    await rig.until(lambda: deadline - time.time() < 59)  # A second of the minute has gone.
    await bot.start()

    assert game.turns == turns
    await rig.until(lambda: game.deadline(mover) > deadline)
    await game.tap(mover, old_button)
    await game.goes_on()
    assert game.turns[: len(turns)] == turns
    # The same messages, the idle player's too, with no tap to renew its token.
    assert [game.hand(person) for person in game.people] == hands
    assert game.board is board

    await lobby.join(*rig.people(1))
    await lobby.deal()
    assert len(lobby.game.hands) == 3


async def test_a_move_whose_answer_the_kill_cut_off_is_shown_after_the_start(rig):
    bot = await rig.spawn()
    game = await rig.game()
    mover, button = await game.next_move()
    rig.discord.inject(503, count=99, path="/(interactions|webhooks|channels)/")
    game.tap(mover, button)
    await rig.until(lambda: game.turns)
    await bot.kill()
    assert not game.shows_now(game.hand(mover))

    rig.discord.clear_faults()
    await bot.start()

    await game.settled()
    await game.tap(mover, button)  # They saw it fail, and try again.
    assert len(game.turns) == 1


async def test_a_computer_whose_turn_it_was_moves_after_a_kill(rig):
    bot = await rig.spawn(pace=SLOW_COMPUTERS)
    game = await rig.game(people=rig.people(1), computers=1)
    if game.state["seats"][game.game.bout.lead]["user_id"]:
        await game.move()
    waiting = len(game.turns)
    await bot.kill()

    await rig.spawn()

    await rig.until(lambda: len(game.turns) > waiting)
    await game.settled()


@pytest.mark.parametrize("trouble", ["none", "hung requests", "gateway down"])
async def test_sigterm_ends_cleanly_within_five_seconds(rig, trouble):
    bot = await rig.spawn()
    game = await rig.game()
    mover, button = await game.next_move()
    if trouble == "hung requests":
        hang = rig.discord.inject(count=99, delay=600)
    game.tap(mover, button)
    await rig.until(lambda: game.turns)
    if trouble == "hung requests":
        await rig.until(lambda: hang.hits >= 2)
    elif trouble == "gateway down":
        rig.discord.drop_gateway(stay_down=True)
        await rig.until(lambda: rig.discord.gateway.kept_waiting)

    code, seconds = await bot.terminate()

    assert (code, len(game.turns)) == (0, 1)
    assert seconds < 5
    assert " ERROR " not in bot.output


async def test_tokens_are_private_and_deleted_when_they_expire(rig, monkeypatch):
    await rig.run()
    lasting = await rig.game()
    monkeypatch.setattr(reply, "TOKEN_LIFE", 0.5)
    monkeypatch.setattr(stored_address, "LAST_CALL", 0.1)
    (ann,) = rig.people(1)
    await ann.slash(rig.discord.guild().channel(), "durak start")

    def tokens():
        return rig.ledger.rows("SELECT token FROM screens WHERE table_id != ?", lasting.id)

    await rig.until(lambda: ann.private and tokens() == [(None,)])  # The board's row stays.
    assert all(lasting.stored(person)[1] for person in lasting.people)
    for file in (rig.path, rig.path.with_name("durak.db-wal")):
        assert stat.S_IMODE(file.stat().st_mode) == 0o600


async def test_tokens_that_expired_during_an_outage_are_deleted_unused(rig):
    await rig.run()
    game = await rig.game()
    await rig.stop()
    tamper(rig.path, "UPDATE screens SET expires_at = expires_at - 3600")
    rig.discord.expire_tokens()

    await rig.run()

    assert rig.ledger.rows("SELECT token FROM screens WHERE token IS NOT NULL") == []
    mover, button = await game.next_move()
    await game.tap(mover, button)
    await game.settled(mover)
    assert not rig.discord.reported_dead


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE moves SET turn = '0 beat 6C 6C' WHERE table_id = ?",
        "UPDATE moves SET number = number + 1 WHERE table_id = ?",
        "UPDATE tables SET state = '{' WHERE id = ?",
    ],
)
async def test_a_game_that_cannot_be_replayed_is_set_aside(rig, damage):
    await rig.run()
    damaged, neighbour = await rig.game(), await rig.game()
    await damaged.goes_on()
    await rig.stop()
    tamper(rig.path, damage, damaged.id)

    await rig.run()

    assert rig.ledger.rows("SELECT id FROM set_aside") == [(damaged.id,)]
    await neighbour.goes_on()
    ann = damaged.people[0]
    tap = await ann.refresh(damaged.hand(ann))
    assert "closed" in tap.message.text
    await rig.game(people=damaged.people)


async def test_a_database_that_is_locked_at_the_start_does_not_stop_it(rig, monkeypatch):
    await rig.run()
    game = await rig.game()
    await rig.stop()
    monkeypatch.setattr("db.connection.BUSY_SECONDS", 0.05)

    with contextlib.closing(sqlite3.connect(rig.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        await rig.run()

    await game.goes_on()


async def test_a_game_outlives_the_bots_removal_while_it_was_stopped(rig):
    await rig.run()
    game, neighbour = await rig.game(), await rig.game()
    await rig.stop()
    game.channel.guild.remove_bot()

    await rig.run()

    await rig.until(lambda: all(person.dm.messages for person in game.people))
    await rig.stop()
    await rig.run()
    for person in game.people:
        await person.slash(person.dm, "durak hand")
    await game.goes_on(board=False)
    await neighbour.goes_on()
    assert [len(person.dm.messages) for person in game.people] == [1, 1]


async def test_a_mention_from_before_a_restart_is_taken_down(rig, short_clocks):
    await rig.run()
    short_clocks(reminder=0.05)
    game = await rig.game()
    (mention,) = await rig.until(lambda: [m for p in game.people for m in p.dm.messages])
    await rig.until(lambda: rig.ledger.rows("SELECT 1 FROM screens WHERE owner = 1"))
    await rig.stop()
    short_clocks()

    await rig.run()

    await rig.until(lambda: mention.deleted)
    assert buttons(game.board, "hand")


async def test_work_that_a_shutdown_cancels_cannot_start_more():
    clock, started, sent = Clock(time.time), [], []

    async def edit():
        sent.append("an edit, on a session that is closing")

    async def hung_answer():
        try:
            await asyncio.Event().wait()
        finally:
            started.append(clock.tasks.spawn(edit()))

    clock.tasks.spawn(hung_answer())
    await clock.stop(grace=0.01)
    assert started
    await asyncio.wait(started)

    assert sent == []


async def test_a_start_with_many_screens_to_redraw_leaves_out_the_pictures(rig, monkeypatch):
    await rig.run()
    game = await rig.game()
    assert game.board.attachments
    await rig.stop()
    for threshold in ("TEXT_ABOVE", "PICTURES_BELOW"):
        monkeypatch.setattr(load, threshold, 2.5 / load.MEMORY)  # The table has three screens.

    await rig.run()

    await rig.until(lambda: not game.board.attachments)


async def test_a_hand_stays_face_down_through_a_kill(rig):
    bot = await rig.spawn({"bot.tables.limits.LATELY": 0})
    game = await rig.lobby()
    ann, bob = game.people
    await ann.tap(game.hand(ann), "Deal")
    await rig.until(lambda: all(buttons(game.hand(p), "pick_up") for p in game.people))
    await ann.tap(game.hand(ann), "Pick up cards")

    await bot.kill()
    await bot.start()

    await game.settled(ann)
    await ann.refresh(game.hand(ann))  # The kill may have come as her hand was posted anew.
    assert cards_on(await rig.answer(bob.slash(game.channel, "durak hand"))) == set()
    await bob.tap(game.hand(bob), "Pick up cards")
    await game.goes_on()
