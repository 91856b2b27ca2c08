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
