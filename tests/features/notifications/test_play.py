"""Notifications as their readers get them. The host leads, and the day begins at midnight UTC."""

import json
import re
from datetime import datetime

import discord
import pytest

from bot.features.notifications.values import QuietHours
from bot.records.periods import zone_of
from bot.tables import uptime
from tests.club import SHORT, Shown
from tests.play.conftest import ANN, BOB, VERA

HOUR = 3600


@pytest.fixture(autouse=True)
def few_notes(monkeypatch):
    monkeypatch.setattr(uptime, "NOTE_SECONDS", 100 * HOUR)


async def later(club, hours=0.0, minutes=3):
    await club.env.advance_time(hours * HOUR + minutes * 60)
    club.look()


async def at(club, hour, minute=0):
    now = club.env.now()
    await later(club, (hour - now.hour + (minute - now.minute) / 60) % 24, 0)


async def deal(host, *guests, clock="day", **options):
    host.club.shuffler.stack(ANN, BOB, VERA)
    return await host.club.deal(host, *guests, clock=clock, **options)


def dms(player):
    backend = player.club.env.backend
    stored = backend.messages.get(backend.get_dm_channel(player.id).id, {}).values()
    return [Shown(player.club.env, message) for message in stored if not message.is_ephemeral]


def mentions(player):
    return [message for message in player.club.public if f"<@{player.id}>" in message.raw]


async def tap_in_dm(player, label, message):
    custom_id = message.buttons[label]["custom_id"]
    return player._answer(await player.actor.user.click(message.handle, custom_id=custom_id))


async def choose(player, *labels):
    page = await player.tap("Notifications", await player.run("preferences"))
    for label in labels:
        await player.choose(label, page)
    return page


def is_silent(message):
    return discord.MessageFlags._from_value(message.stored.flags).suppress_notifications


async def test_one_for_the_move_and_one_before_time_runs_out(staged):
    ann, bob = staged.players(2)
    await deal(ann, bob.speak("ru"))
    await ann.tap("7C")
    await later(staged)
    (first,) = dms(bob)
    assert re.search(r"Ann · ваш ход\n-# ⏱️ <t:", first.text)
    assert (first.cards, dms(ann), mentions(bob)) == (set(), [], [])

    await staged.restart(down=300)
    await later(staged, 20)
    assert [message.stored for message in dms(bob)] == [first.stored]
    await later(staged, 1)
    (warning,) = dms(bob)
    assert not first.exists and "⏰" in warning.text
    await staged.restart()
    await later(staged, 2)
    assert [message.stored for message in dms(bob)] == [warning.stored]

    hand = await tap_in_dm(bob.speak("en-US"), warning.labels[0], warning)
    await tap_in_dm(bob, "JC", hand)
    assert dms(bob) == []
    await later(staged)
    assert "Bob · your move" in dms(ann)[0].text


async def test_people_who_play_on_or_are_at_the_page_are_left_alone(staged):
    ann, bob = staged.players(2)
    await deal(ann, bob)
    for player, card in ((ann, "7C"), (bob, "JC"), (ann, "Done")):
        await later(staged, minutes=1.5)
        assert dms(ann) == dms(bob) == []
        await player.tap(card)
    staged.bot.core.registry.elsewhere.add((bob.table.id, bob.id))
    await later(staged, minutes=10)
    assert dms(bob) == []
    staged.bot.core.registry.elsewhere.clear()
    await later(staged)
    assert len(dms(bob)) == 1


async def test_several_games_share_one_and_each_line_goes_with_its_move(staged):
    ann, bob, vera = staged.players(3)
    await deal(bob, ann, clock="three_days")
    await deal(vera, ann)
    await bob.tap("7C")
    await later(staged)
    (shared,) = dms(ann)
    await vera.tap("7C")
    await later(staged)
    assert [message.stored for message in dms(ann)] == [shared.stored]
    assert shared.labels == ["1 · Vera", "2 · Bob"] and "2 games wait" in shared.text

    await tap_in_dm(ann, "Take", await tap_in_dm(ann, "2 · Bob", shared))
    assert "Bob" not in shared.text and shared.labels == ["My hand"]
    await bob.tap("Done")
    await bob.tap("7D")
    await later(staged)
    assert not shared.exists, "she has read that one, so an edit would go unnoticed"
    assert dms(ann)[0].labels == ["1 · Vera", "2 · Bob"]


async def test_a_mention_names_only_its_own_channels_tables_and_none_takes_all_down(staged):
    ann, bob, vera = staged.players(3)
    await choose(ann, "By a mention")
    await deal(ann, bob)
    ann.channel = vera.channel = staged.guild.create_text_channel("doomed")
    await deal(ann, vera)
    staged.env.backend.delete_channel(ann.channel.id)
    ann.channel = staged.channel
    await later(staged)
    (mention,), (dm,) = mentions(ann), dms(ann)
    assert "Table 1 · your move" in mention.text and "Vera" not in mention.text
    assert "Vera · your move" in dm.text
    assert "7C" in (await ann.tap("My hand", mention)).enabled

    await choose(ann, "No notifications")
    await later(staged, 23)
    assert mentions(ann) == dms(ann) == []


async def test_a_lobby_calls_its_host_once_a_person_has_come(staged):
    ann, bob = staged.players(2)
    board = await staged.lobby(ann, computers=1, clock="day")
    await later(staged, 1)
    assert dms(ann) == []
    await bob.tap("Join", board)
    await later(staged)
    assert "ready to deal" in dms(ann)[0].text
    await bob.tap("Deal")
    await later(staged)
    assert "your move" in dms(ann)[0].text and mentions(ann) == []


async def test_an_offer_of_a_rematch_is_told(club):
    ann, bob = club.players(2)
    await club.deal_with(SHORT, ann, bob, clock="day")
    await club.play_out(ann, bob)
    await bob.tap("Rematch")
    await later(club)
    assert "rematch offered" in dms(ann)[0].text and dms(bob) == []


async def test_closed_dms_give_a_mention_and_the_page_says_so(staged):
    ann, bob = staged.players(2)
    staged.env.inject_error("POST", "/users/@me/channels", status=403, code=50007)
    await deal(ann, bob)
    await later(staged)
    (mention,) = mentions(ann)
    await later(staged, 21)
    assert not mention.exists and "⏰" in mentions(ann)[0].text
    await ann.tap("They are open now", await choose(ann))
    await later(staged)
    assert mentions(ann) == [] and "⏰" in dms(ann)[0].text


@pytest.mark.parametrize(
    ("rules", "lead", "answer", "told"),
    [
        ("throw-in", "7C", "Take", "your move"),
        ("throw-in", "6H", "Take", "your move"),
        ("orderly", "7C", "8C", "open for throw-ins"),
    ],
    ids=["she holds one", "she does not", "it is not yet her turn"],
)
async def test_a_mention_does_not_show_who_can_throw_in(staged, rules, lead, answer, told):
    ann, bob, vera = staged.players(3)
    await choose(vera, "By a mention")
    await deal(ann, bob, vera, rules=rules)
    await ann.tap(lead)
    await bob.tap(answer)
    await later(staged)
    (mention,) = mentions(vera)
    assert f"Table 1 · {told}" in mention.text
    assert dms(vera) == []


async def test_quiet_hours_hold_news_back_in_the_persons_own_zone(staged):
    ann, bob = staged.players(2)
    page = await choose(bob, "Quiet from 23:00", "Quiet until 08:00")
    await bob.run("preferences", time_zone="Asia/Tokyo")
    assert "Tokyo" in (await bob.choose("Quiet from 22:00", page)).text
    await at(staged, 14)
    await deal(ann, bob, clock="three_days")
    await ann.tap("7C")
    await at(staged, 22, 55)
    assert dms(bob) == []
    await at(staged, 23, 5)
    assert not is_silent(dms(bob)[0])


async def test_a_deadline_within_quiet_hours_is_told_before_them_or_else_without_a_sound(staged):
    ann, bob = staged.players(2)
    for player in (ann, bob):
        await choose(player, "Quiet from 22:00", "Quiet until 09:00")
    await at(staged, 18)
    await deal(ann, bob, clock="eight_hours")
    await at(staged, 20, 55)
    assert "⏰" not in dms(ann)[0].text
    await at(staged, 21, 5)
    assert "⏰" in dms(ann)[0].text and not is_silent(dms(ann)[0])
    await at(staged, 23)
    await ann.tap("7C", await ann.run("hand"))
    await later(staged)
    (hushed,) = dms(bob)
    assert is_silent(hushed) and "a cheap move is made for you" in hushed.text


@pytest.mark.parametrize(("day", "hours"), [("03-29", 8), ("06-01", 9), ("10-25", 10)])
def test_quiet_hours_follow_the_clocks_when_they_change(day, hours):
    night = datetime.fromisoformat(f"2026-{day} 05:00").replace(tzinfo=zone_of("Europe/Berlin"))
    quiet = QuietHours(23, 8, "Europe/Berlin")
    start, end = quiet.around(night.timestamp())
    assert end - start == hours * HOUR
    assert (quiet.around(start), quiet.around(start - 1)) == ((start, end), None)
    assert quiet.around(end) is None


async def test_an_ending_reaches_whoever_was_not_looking(staged):
    ann, bob, vera = staged.players(3)
    await deal(ann, bob)
    await deal(ann, vera)
    await staged.abandon(vera)
    await later(staged, 1)
    await staged.abandon(bob)
    await staged.restart()
    await later(staged)
    (told,) = dms(ann)
    assert "Bob · you won" in told.text and "Vera" not in told.text
    assert dms(bob) == dms(vera) == []
    assert "You win" in (await tap_in_dm(ann, "Result", told)).text
    assert dms(ann) == []


async def test_a_loss_on_time_is_told_and_outlasts_its_table_by_a_week(staged):
    ann, bob = staged.players(2)
    await deal(ann, bob, clock="eight_hours")
    await later(staged, 8)
    await bob.tap("JC", await bob.run("hand"))
    await later(staged)
    assert "If you are late, you lose the game" in dms(ann)[0].text
    await later(staged, 8)
    await later(staged, 4 * 24)
    assert "your time ran out · you lost" in dms(ann)[0].text
    assert "/durak history" in (await tap_in_dm(bob, "Result", dms(bob)[0])).text
    await later(staged, 3 * 24)
    assert dms(ann) == dms(bob) == []
    assert staged.query("SELECT * FROM notifications") == []


async def test_a_passing_fault_is_tried_again_and_a_deleted_one_stays_deleted(staged):
    ann, bob = staged.players(2)
    await deal(ann, bob)
    staged.env.inject_error("POST", "/users/@me/channels", status=400, code=40003)
    await later(staged, minutes=5)
    (told,) = dms(ann)
    staged.env.backend.delete_message(told.stored.channel_id, told.stored.id)
    await staged.restart()
    await later(staged, 1)
    assert dms(ann) == mentions(ann) == []


async def test_all_of_it_is_exported_and_erased(staged):
    ann, bob = staged.players(2)
    await choose(ann, "Quiet from 12:00")
    await deal(ann, bob)
    await later(staged)
    export = json.loads(await staged.bot.core.personal_data.export(ann.id))
    assert export["notification_choices"][0]["quiet_end"] == 20
    assert str(dms(ann)[0].stored.id) in export["notifications"][0]["state"]
    await ann.tap("Erase my data", await ann.run("forget"))
    await later(staged)
    assert dms(ann) == []
    for table in ("notification_choices", "notifications", "unseen_endings"):
        assert staged.query(f"SELECT * FROM {table} WHERE user_id = ?", ann.id) == []
    assert "Ann" not in dms(bob)[0].text


async def test_a_game_with_no_result_is_explained_after_its_table_has_gone(staged):
    ann, bob = staged.players(2)
    board = await staged.lobby(ann, bob, clock="eight_hours")
    await later(staged, 1)
    await ann.tap("Deal", board)
    await ann.tap("7C")
    await later(staged, 8)
    await later(staged, 4 * 24)
    for player, why in ((ann, "was cut short"), (bob, "did not pick up your cards")):
        told = await tap_in_dm(player, "Result", dms(player)[0])
        assert why in told.text
        assert "Play a computer" in (await tap_in_dm(player, "Play", told)).labels


async def test_a_mention_for_throw_ins_says_when_missing_them_would_lose_the_game(staged):
    ann, bob, vera = staged.players(3)
    await choose(vera, "By a mention")
    await deal(ann, bob, vera, rules="orderly")
    await staged.bot.core.registry.change(ann.table.id, lambda t: t.with_seat(2, time_outs=1))
    await ann.tap("7C")
    await bob.tap("8C")
    await later(staged)
    (mention,) = mentions(vera)
    assert "open for throw-ins" in mention.text and "you lose the game" in mention.text
