import pytest

from tests.features.notifications.soak import QUICKER


@pytest.mark.parametrize("got_through", [True, False])
async def test_one_that_a_kill_cuts_short_is_sent_once(rig, got_through):
    bot = await rig.spawn(QUICKER)
    game = await rig.lobby(clock="day")
    held = rig.discord.hold(kind="send", after=got_through)
    await game.deal()
    mover, _ = await game.next_move()

    def sent():
        return [message for message in mover.dm.messages if "waits for you" in message.text]

    def unsure():
        return rig.ledger.rows("SELECT 1 FROM notifications WHERE state LIKE '%\"unsure\":true%'")

    await rig.until(lambda: held.hits and len(sent()) == got_through)
    await bot.kill()
    assert unsure()
    rig.discord.clear_faults()
    await bot.start()
    await rig.until(lambda: sent() and not unsure())
    (told,) = sent()
    await game.concede(mover)
    await rig.until(lambda: told.deleted)
