"""Heavy work waits in one bounded queue, and games go on beside it."""

import asyncio

from bot.tables import work_queue


async def test_people_take_turns_and_the_rest_are_refused_at_once(rig, monkeypatch):
    monkeypatch.setattr(work_queue, "MOST_PEOPLE", 2)
    await rig.run()
    game, channel = await rig.game(), rig.discord.guild().channel()
    ann, bob, vera = rig.people(3)
    data, served = rig.bot.core.personal_data, []
    export = data.export
    monkeypatch.setattr(data, "export", lambda user_id: served.append(user_id) or export(user_id))

    async with rig.bot.core.work_queue.turn:
        waiting = []
        for person in (ann, ann, bob):
            waiting.append(person.slash(channel, "durak data"))
            await rig.under_way(*waiting)
        assert "still being worked on" in (await rig.answer(ann.slash(channel, "durak data"))).text
        assert "bot is busy" in (await rig.answer(vera.slash(channel, "durak data"))).text
        await game.goes_on()
    await asyncio.gather(*map(rig.answer, waiting))
    assert served == [ann.id, bob.id, ann.id]
    assert "keeps about you" in (await rig.answer(vera.slash(channel, "durak data"))).text
