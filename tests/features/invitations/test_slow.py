import re

import pytest

from bot.tables import uptime
from bot.tables.timing import DAY


async def test_a_challenge_stands_for_days_and_its_guest_can_deal_it(staged, monkeypatch):
    monkeypatch.setattr(uptime, "NOTE_SECONDS", DAY)
    ann, bob = staged.players(2)
    challenge = await ann.run("challenge", player=bob.actor, clock="day")
    assert "1 day a move" in challenge.text
    await staged.env.advance_time(2 * DAY)
    await bob.tap("Join", challenge)
    await bob.tap("Deal")
    assert (ann.table.phase, ann.table.host) == ("playing", ann.id)
    assert "Pick up cards" in (await ann.run("hand")).labels


async def test_a_challenge_is_among_its_guests_games_until_it_is_answered(staged):
    pytest.importorskip("bot.features.slow")
    ann, bob, vera = staged.players(3)
    accepted = await ann.run("challenge", player=bob.actor, clock="day")
    declined = await vera.run("challenge", player=bob.actor, clock="day")
    await staged.restart()
    home = await bob.run("play")
    assert (home.labels[0], "2 games wait for you" in home.text) == ("Your games (2)", True)
    stale = await bob.run("games")
    await bob.tap("Decline", declined)
    assert "Vera" not in (await bob.tap_late(stale.buttons[join_of(stale, "Vera")], stale)).text
    assert bob.table is None

    bob.channel = staged.guild.create_text_channel("elsewhere")
    listed = await bob.run("games")
    assert "Ann · you are challenged" in listed.text and "Vera" not in listed.text
    assert "You have a seat" in (await bob.tap("1 · Join", listed)).text
    assert bob.id in ann.table.people
    assert "challenged" not in (await bob.run("games")).text
    assert "You have a seat" in (await bob.tap("Join", accepted)).text


def join_of(listed, name):
    return re.search(rf"(\d) {name}", listed.text)[1] + " · Join"
