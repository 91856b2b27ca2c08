"""Through the real process, its worker and kills."""

import pytest

from bot.screens.ids import tap_id
from tests.process.rig import Sitting
from tests.soak.player import buttons, table_of

DEALS = "bot.features.daily.deals"


async def test_a_try_goes_on_after_a_kill_and_gets_the_same_replies(rig):
    bot = await rig.spawn({f"{DEALS}.WINNERS": ["expert"] * 40, f"{DEALS}.CHEAP_STYLES": []})

    async def begin(person):
        page = await rig.answer(person.slash(person.dm, "durak daily"))
        await person.tap(page, "Play")
        return Sitting(rig, await rig.until(lambda: table_of(page)), [person])

    async def play(sitting):
        """Always the last card on offer, which leaves the lines that the search has stored."""
        for _ in range(3):
            person, button = await sitting.next_move()
            cards = [b for b in buttons(sitting.hand(person), "move") if " " in b.custom_id]
            await sitting.tap(person, (cards or [button])[-1])
        await sitting.next_move()

    ann, bob = rig.people(2)
    first = await begin(ann)
    await play(first)
    await bot.restart()
    assert table_of(await rig.answer(ann.slash(ann.dm, "durak daily"))) == first.id
    await play(first)

    second = await begin(bob)
    await play(second)
    await play(second)
    assert second.turns == first.turns


@pytest.mark.parametrize("got_through", [True, False])
async def test_a_post_that_a_kill_cuts_short_is_made_once(rig, got_through):
    bot, guild, (boss,) = await rig.spawn(), rig.discord.guild(), rig.people(1)
    channel = guild.channel()
    guild.permit(boss, manage_guild=True)
    await rig.lobby(channel, [boss])
    page = await rig.answer(boss.slash(channel, "durak-admin settings"))
    await rig.answer(boss.tap(page, "Daily deal"))

    def posts():
        return [message for message in channel.messages if "Daily deal #" in message.text]

    held = rig.discord.hold(kind="send", after=got_through)
    boss.choose(page, tap_id("set_daily_channel"), channel)
    unsure = "SELECT 1 FROM daily_posts WHERE message_id IS NOT NULL"
    await rig.until(lambda: held.hits and len(posts()) == got_through)
    await bot.kill()
    assert rig.ledger.rows(unsure)
    rig.discord.clear_faults()
    await bot.start()
    await rig.until(lambda: not rig.ledger.rows(unsure))
    assert len(posts()) == 1
