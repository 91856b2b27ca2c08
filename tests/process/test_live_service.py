"""What the live service documents, or is reported to do, beyond the usual."""

import contextlib
import json
import sqlite3
import time

import pytest

from bot.chat import reply
from bot.chat.delivery import load, stored_address
from bot.tables.clock import Clock
from tests.soak.crowd import ROOM_CODE
from tests.soak.player import buttons


async def test_tokens_stored_in_format_1_put_no_hand_on_the_board(rig):
    """It did not note which messages are follow-ups, so each is edited by its id."""
    await rig.run()
    game = await rig.game()
    await rig.until(lambda: all(map(game.stored, game.people)))
    await rig.stop()
    with contextlib.closing(sqlite3.connect(rig.path)) as database, database:
        assert set(database.execute("SELECT original FROM screens")) == {(0,), (1,)}
        database.execute("UPDATE screens SET original = NULL")

    await rig.run(clock=Clock(lambda: time.time() + 3))

    for person in game.people:
        await person.refresh(game.hand(person))
    await game.goes_on()  # The rig fails a test in which a hidden card is shown.


async def test_a_server_without_the_bot_user_keeps_its_games_and_records(rig):
    await rig.run()
    guild = rig.discord.guild(bot=False)
    guild.commands_only = True
    game = await rig.game(guild.channel())
    await game.goes_on()

    await rig.stop()
    await rig.run()

    await game.goes_on()
    await game.play_out()
    assert rig.ledger.rows("SELECT 1 FROM standings WHERE scope = ?", guild.id)
    assert rig.discord.count(status=403) == 0


@pytest.mark.parametrize("hidden", ["from the start", "in mid-game"])
async def test_where_the_bot_cannot_view_the_board_says_that_it_stops(rig, monkeypatch, hidden):
    await rig.run()
    channel = rig.discord.guild().channel(view_channel=hidden != "from the start")
    game = await rig.game(channel)
    channel.permit(view_channel=False)
    monkeypatch.setattr(stored_address, "LAST_CALL", reply.TOKEN_LIFE)

    await game.move()

    await rig.until(lambda: "stopped updating" in game.board.text)
    await game.kill_boards_token()
    await game.goes_on(board=False)
    assert rig.discord.count(status=403) == 0


async def test_without_use_external_apps_a_room_is_opened_instead(rig):
    await rig.run()
    ann, bob = rig.people(2, installed=True)
    channel = rig.discord.guild(bot=False).channel()
    channel.guild.permit(ann, use_external_apps=False)

    panel = (await ann.slash(channel, "durak start")).message

    assert "room instead" in panel.text
    await bob.slash(channel, "durak join", code=ROOM_CODE.search(panel.text)[0])
    await rig.until(lambda: bob.name in panel.text)
    assert (len(ann.private), channel.messages) == (1, [])


@pytest.mark.parametrize("code", [200000, 40005, 50035])
async def test_a_refused_picture_leaves_a_board_of_text(rig, caplog, code):
    await rig.run()
    game = await rig.lobby()
    blocked = rig.discord.inject(400, path="^PATCH", uploads=True, count=99, body={"code": code})
    await game.deal()
    await game.goes_on()
    assert (blocked.hits, game.board.attachments) == (1, [])

    blocked = rig.discord.inject(400, path="/callback", uploads=True, body={"code": code})
    page = (await game.people[0].slash(game.channel, "durak rules")).message
    assert (blocked.hits, "The rules in short" in page.text) == (1, True)
    caplog.clear()


async def test_a_full_bot_sheds_pictures_then_refuses_tables_and_plays_on(rig, monkeypatch):
    monkeypatch.setattr(load, "FEW_TABLES", 1)
    await rig.run()
    game, (zoe,) = await rig.game(), rig.people(1)
    assert game.board.attachments

    rig.bot.core.loop_lag.seconds = load.STRAINED * 2
    await game.goes_on()
    assert not game.board.attachments
    assert buttons((await zoe.slash(zoe.dm, "durak room")).message, "deal")
    await zoe.slash(zoe.dm, "durak leave")

    rig.bot.core.loop_lag.seconds = load.FULL * 2
    with monkeypatch.context() as briefly:
        briefly.setattr(load, "CALM_SECONDS", 3)
        await game.goes_on(board=False)
    rig.bot.core.loop_lag.seconds = 0
    assert "too busy" in (await zoe.slash(zoe.dm, "durak room")).message.text
    await game.goes_on(board=False)

    await rig.until(lambda: not rig.bot.core.matchmaker.is_full())
    assert buttons((await zoe.slash(zoe.dm, "durak room")).message, "deal")


async def test_a_busy_bot_takes_taps_together_and_in_their_order(rig, monkeypatch):
    for name, value in {"TEXT_ABOVE": 0, "PICTURES_BELOW": 0, "BATCH": 10}.items():
        monkeypatch.setattr(f"bot.chat.delivery.load.{name}", value)
    await rig.run()
    game = await rig.game()
    mover, _ = await game.next_move()
    first, second = buttons(game.hand(mover), "move")[:2]

    taps = [game.tap(mover, first), game.tap(mover, second)]

    assert [(await tap).answered for tap in taps] == [True, True]
    assert game.turns[0].endswith(first.custom_id.split(":")[-1])
    await game.settled()


async def test_a_person_downloads_their_data_and_nothing_of_a_live_game(rig):
    await rig.run()
    game = await rig.game()
    await game.play_out()
    for person in game.people:
        await game.tap(person, buttons(game.hand(person), "rematch")[0])
    await rig.until(lambda: game.state["game_number"] == 2)
    ann, bob = game.people

    (file,) = (await ann.slash(game.channel, "durak data")).message.attachments

    data, text = json.loads(file.data), file.data.decode()
    assert [len(data[part]) for part in ("games", "open_tables", "messages")] == [1, 1, 1]
    assert {row["category"] for row in data["standings"]} == {"people", "day", "week"}
    secrets = (str(bob.id), "standin-", game.state["proof"][0], rig.ledger.table(game.id)[1])
    assert [secret for secret in secrets if secret in text] == []


async def check_in(rig, channel):
    (boss,) = rig.people(1)
    channel.guild.permit(boss, manage_guild=True)
    await boss.slash(channel, "durak-admin check")
    report = await rig.until(
        lambda: next(
            (m for m in boss.private if "works here" in m.text.split("\n")[0] and "##" in m.text),
            None,
        )
    )
    await rig.until(lambda: channel.messages == [])
    rig.witness.findings.pop("leak", None)  # Its sample card belongs to no game.
    return report.text


async def test_the_admin_check_says_what_to_do_about_each_failure(rig):
    await rig.run()
    await rig.until(lambda: rig.bot.core.emoji.decks)
    guild = rig.discord.guild()

    invited = await check_in(rig, guild.channel())
    assert (invited.count("✅"), invited.count("➖")) == (6, 1)
    assert "Everything works here" in invited
    assert "Create Public Threads" in invited

    hidden = await check_in(rig, guild.channel(view_channel=False, attach_files=False))
    assert (hidden.count("✅"), "View Channel" in hidden, "Attach Files" in hidden) == (
        3,
        True,
        True,
    )
    assert rig.discord.count(status=403) == 0

    rig.discord.inject(403, path="^PATCH .*/webhooks/.*/[0-9]+$", count=9, body={"code": 0})
    assert "❌ Updating a hand" in await check_in(rig, guild.channel())


async def test_the_admin_check_says_that_a_tap_could_not_be_answered(rig):
    await rig.run()
    await check_in(rig, rig.discord.guild().channel())
    (boss,) = rig.discord.people.values()
    (report,) = boss.private
    rig.discord.inject(403, kind="callback", body={"code": 0})

    boss.tap(report, "Test a tap")

    await rig.until(lambda: "❌ Answering a tap" in report.text)
    assert ("`/interactions/`" in report.text, report.buttons) == (True, [])


async def test_the_admin_check_reports_even_when_no_token_works(rig):
    await rig.run()
    channel, (boss,) = rig.discord.guild().channel(), rig.people(1)
    channel.guild.permit(boss, manage_guild=True)
    rig.discord.inject(403, path="/webhooks/", count=99, body={"code": 0})

    await boss.slash(channel, "durak-admin check")

    report = await rig.until(lambda: next((m for m in channel.messages if "❌" in m.text), None))
    assert channel.messages == [report]
    assert ("code 403" in report.text, "`/webhooks/`" in report.text) == (True, True)
    assert "Attach Files" not in report.text
