"""Taps that arrive together. Each test holds one of them midway, and shows the others meet it."""

import asyncio
import random

import pytest

from bot.engine import Card, full_deck
from bot.records.deals import Shuffler
from tests.soak.player import buttons

pytestmark = pytest.mark.usefixtures("patient_disk")


async def test_a_deal_that_waits_for_a_join_deals_the_newcomer_in(rig):
    await rig.run()
    lobby = await rig.lobby()
    host, (joiner,) = lobby.people[0], rig.people(1)

    async with rig.commits_held():
        await rig.under_way(join := joiner.tap(lobby.board, "Join"))
        await rig.under_way(join, host.tap(lobby.hand(host), "Deal"))
        assert (lobby.state["phase"], len(lobby.state["seats"])) == ("lobby", 2)

    lobby.people.append(joiner)
    await lobby.settled()
    assert len(joiner.private) == 1


@pytest.mark.parametrize("posted", [False, True], ids=["panel on its way", "receipt on its way"])
async def test_a_deal_right_behind_a_join_turns_the_new_panel_into_a_hand(rig, posted):
    await rig.run()
    lobby = await rig.lobby()
    host, (joiner,) = lobby.people[0], rig.people(1)
    panel = rig.discord.hold(kind="followup", after=posted)

    joiner.tap(lobby.board, "Join")
    await rig.until(lambda: panel.hits)
    await host.tap(lobby.hand(host), "Deal")
    await lobby.settled()
    assert len(lobby.game.hands) == 3
    assert (len(joiner.private), lobby.stored(joiner)) == (posted, None)
    panel.release()

    lobby.people.append(joiner)
    await lobby.settled()
    assert len(joiner.private) == 1


@pytest.fixture
def sixes_all_round(monkeypatch):
    """Seat 0 leads with 6♠, the lowest trump. Seats 2 and 3 hold the other sixes."""
    dealt = Card.parse_all(
        "6S 7C 7D 7H 8C 8D  9C 9D 9H 10C 10D 10H  6C 6D JC JD JH QC  6H QD QH KC KD KH"
    )
    rest = sorted(set(full_deck(36)) - set(dealt), key=lambda card: card.suit)
    monkeypatch.setattr(Shuffler, "deck", lambda *_: (*dealt, *rest))


async def test_throw_ins_at_the_same_moment_each_count_once(rig, sixes_all_round):
    await rig.run()
    game = await rig.game(people=rig.people(4))
    lead, _, *throwers = (rig.discord.people[seat["user_id"]] for seat in game.state["seats"])
    hand = game.hand(lead)
    await game.tap(lead, next(b for b in hand.buttons if b.custom_id.endswith("attack 6S")))
    await game.settled()

    taps = [(p, button) for p in throwers for button in buttons(game.hand(p), "move")] * 2
    random.shuffle(taps)
    async with rig.commits_held():
        await rig.under_way(*(answers := [game.tap(*tap) for tap in taps]))
        assert (len(answers), game.turns) == (6, ["0 attack 6S"])

    await asyncio.gather(*answers)
    await rig.until(lambda: len(game.turns) >= 4)
    await game.settled()
    assert sorted(game.turns) == ["0 attack 6S", "2 attack 6C", "2 attack 6D", "3 attack 6H"]
    assert all(answer.answered for answer in answers)


async def test_one_person_joining_two_tables_at_once_gets_one_seat(rig):
    await rig.run()
    lobbies = [await rig.lobby(), await rig.lobby()]
    (ann,) = rig.people(1)

    async with rig.commits_held():
        await rig.under_way(*[ann.tap(lobby.board, "Join") for lobby in lobbies])
        assert [len(lobby.state["seats"]) for lobby in lobbies] == [2, 2]
        await rig.until(lambda: any("already" in message.text for message in ann.private))

    await rig.until(lambda: any("You have a seat" in message.text for message in ann.private))
    assert sorted(len(lobby.state["seats"]) for lobby in lobbies) == [2, 3]
