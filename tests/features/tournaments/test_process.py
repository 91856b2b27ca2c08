"""Tournaments over real sockets: kills, outages, and channels that the bot cannot reach."""

import math
import time

from bot.chat.delivery import mentions, rest_watch
from bot.features.tournaments import deadlines, reminders
from bot.features.tournaments.scheduler import Scheduler
from bot.tables import outages
from tests.features.tournaments.soak import has, stored
from tests.soak.player import buttons, table_of


async def lobby(rig, channel, people, **options):
    organiser, *others = people
    board = (await organiser.slash(channel, "durak tournament", seats=2, **options)).message
    for person in others:
        await person.tap(board, "Join")
    await rig.until(lambda: len(rig.ledger.rows("SELECT * FROM screens")) == len(people) + 1)
    return board


def holds_cards(person):
    return bool(person.private) and has(person.private[-1], "move", "card", "pick_up")


async def give_up(rig, person, channel):
    asked = (await person.slash(channel, "durak leave")).message
    await rig.until(lambda: not asked.loading)
    await person.tap(asked, buttons(asked, "t_leave")[0])


async def lead_a_card(people):
    """Without one there is no champion."""
    person = next(p for p in people if buttons(p.private[-1], "move", "card"))
    await person.tap(person.private[-1], buttons(person.private[-1], "move", "card")[0])


def one_from_each_table(people):
    return {table_of(person.private[-1]): person for person in people}.values()


async def test_a_kill_halfway_through_a_deal_seats_everyone_once(rig):
    bot = await rig.spawn()
    people = rig.people(16)
    board = await lobby(rig, rig.discord.guild().channel(), people)

    people[0].tap(board, "Start")
    await rig.until(rig.ledger.states)
    await bot.kill()
    before = rig.ledger.states()
    await bot.start()

    await rig.until(lambda: all(map(holds_cards, people)) and "⏳" not in board.text)
    after = rig.ledger.states()
    seated = [seat["user_id"] for state in after.values() for seat in state["seats"]]
    assert sorted(seated) == [person.id for person in people]
    assert {table: after[table]["proof"] for table in before} == {
        table: state["proof"] for table, state in before.items()
    }
    assert {match.table_id for match in stored(rig.ledger)[0].matches} == set(after)


async def test_it_runs_in_a_group_chat_on_tokens_alone(rig):
    await rig.run()
    people = rig.people(4, installed=True)
    group = rig.discord.group_dm(*people)
    board = await lobby(rig, group, people, rounds=1)
    await people[0].tap(board, "Start")
    await rig.until(lambda: all(map(holds_cards, people)))
    await lead_a_card(people)
    leavers = one_from_each_table(people)
    for person in people:
        await person.refresh(person.private[-1])
    board.expire_tokens()

    for person in leavers:
        await give_up(rig, person, group)

    await rig.until(lambda: "is the champion" in group.messages[-1].text)
    assert group.messages[-1].attachments
    assert rig.discord.count("send") == rig.discord.count("edit") == 0


async def test_without_its_channel_it_calls_people_by_dm_and_plays_on(rig):
    await rig.run()
    people, channel = rig.people(4), rig.discord.guild().channel()
    board = await lobby(rig, channel, people, format="knock-out")
    await people[0].tap(board, "Start")
    await rig.until(lambda: all(map(holds_cards, people)))
    await lead_a_card(people)
    leavers = [*one_from_each_table(people)]
    finalists = [person for person in people if person not in leavers]

    channel.delete()
    await rig.until(lambda: stored(rig.ledger)[0].lost)
    for person in leavers:
        await give_up(rig, person, person.dm)

    for person in finalists:
        (call,) = await rig.until(lambda p=person: p.dm.messages)
        await person.tap(call, "My hand")
    await rig.until(lambda: all(map(holds_cards, finalists)))
    await give_up(rig, finalists[0], finalists[0].dm)
    await rig.until(lambda: "You are the champion" in finalists[1].private[-1].text)


async def test_dms_are_paced_and_one_opened_too_fast_is_sent_later(rig, monkeypatch):
    monkeypatch.setattr(mentions, "NEW_DMS", (1, 0.1))
    monkeypatch.setattr(mentions, "BACK_OFF_SECONDS", 0.6)
    monkeypatch.setattr(reminders, "GAP", 0.1)
    await rig.run()
    people, channel = rig.people(6), rig.discord.guild().channel()
    board = await lobby(rig, channel, people)
    await people[0].tap(board, "Start")
    await rig.until(lambda: all(map(holds_cards, people)))
    await lead_a_card(people)
    leavers = [*one_from_each_table(people)]
    stayers = [person for person in people if person not in leavers]
    channel.delete()
    await rig.until(lambda: stored(rig.ledger)[0].lost)
    rig.discord.most_dms = 1
    for person in leavers:
        await give_up(rig, person, person.dm)

    await rig.until(lambda: rig.discord.refusals[40003])
    rig.discord.most_dms = math.inf
    await rig.until(lambda: all(person.dm.messages for person in stayers))
    first, second, third = rig.discord.dms_opened
    assert second - first > 0.6 and third - first > 0.7
    assert [len(person.dm.messages) for person in stayers] == [1, 1, 1]


async def test_a_closed_dm_is_tried_once(rig, short_clocks, monkeypatch):
    monkeypatch.setattr(reminders, "GAP", 0)
    await rig.run()
    people, channel = rig.people(4, dms_open=False), rig.discord.guild().channel()
    board = await lobby(rig, channel, people)
    await people[0].tap(board, "Start")
    await rig.until(lambda: all(map(holds_cards, people)))
    channel.delete()
    await rig.until(lambda: stored(rig.ledger)[0].lost)
    short_clocks(reminder=0.05)
    registry = rig.bot.core.registry
    players = [person for person in people if person.id in registry.table_of(people[0].id).people]

    for person in players:  # Their panels went with the channel.
        await person.slash(person.dm, "durak hand")
    await rig.until(lambda: all(person.private for person in players))

    def moves():
        return [(p, button) for p in players for button in buttons(p.private[-1], "move", "card")]

    for _ in range(8):
        (person, button), *_ = await rig.until(moves)
        await person.tap(person.private[-1], button)
        await rig.until(lambda: registry.table_of(people[0].id).reminded is not None)

    assert 1 <= rig.discord.refusals[50007] <= len(players)


async def test_a_round_does_not_run_out_on_a_gateway_that_died_silently(rig, monkeypatch):
    monkeypatch.setattr(outages, "PING_SECONDS", 0.3)
    await rig.run()
    people = rig.people(4)
    board = await lobby(rig, rig.discord.guild().channel(), people)
    await people[0].tap(board, "Start")
    await rig.until(lambda: all(map(holds_cards, people)))
    (before,) = stored(rig.ledger)

    rig.discord.gateway.die_silently()
    monkeypatch.setitem(deadlines.ROUND, "normal", 0)
    (scheduler,) = (w for w in rig.bot.core.registry.watchers if isinstance(w, Scheduler))
    scheduler.wake_all()
    await rig.until(lambda: not rig.bot.connected or len(rig.ledger.in_phase("playing")) < 2)
    assert len(rig.ledger.in_phase("playing")) == 2

    monkeypatch.setitem(deadlines.ROUND, "normal", 600)
    rig.discord.restore_gateway()
    await rig.until(lambda: stored(rig.ledger)[0].since >= before.since + 2)


async def test_a_round_does_not_run_out_during_an_outage(rig, monkeypatch):
    monkeypatch.setattr(rest_watch, "PROBE_SECONDS", 0.1)
    await rig.run()
    people = rig.people(4)
    board = await lobby(rig, rig.discord.guild().channel(), people)
    await people[0].tap(board, "Start")
    await rig.until(lambda: all(map(holds_cards, people)))
    (before,) = stored(rig.ledger)

    fault = rig.discord.inject(429, count=math.inf, scope="cloudflare")
    for person in people:
        person.slash(person.dm, "durak help")
    await rig.until(lambda: not rig.bot.connected)
    monkeypatch.setitem(deadlines.ROUND, "normal", 0)
    (scheduler,) = (w for w in rig.bot.core.registry.watchers if isinstance(w, Scheduler))
    scheduler.wake_all()
    due = time.monotonic() + 2.5
    await rig.until(lambda: time.monotonic() > due)
    assert len(rig.ledger.in_phase("playing")) == 2

    monkeypatch.setitem(deadlines.ROUND, "normal", 600)
    fault.stop()
    await rig.until(lambda: stored(rig.ledger)[0].since >= before.since + 2.5)
