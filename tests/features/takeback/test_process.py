import asyncio
import random

from tests.process.rig import Sitting
from tests.soak.player import pick, table_of


async def career(rig):
    # The witness follows each game forwards only.
    rig.allow_open_hands()
    (ann,) = rig.people(1)
    hand = await rig.answer(ann.slash(ann.dm, "durak career"))
    return ann, hand, Sitting(rig, table_of(hand), [ann])


async def undo(rig, person, hand):
    for label in ("More", "Undo move", "Undo it anyway"):
        await person.tap(hand, label)
    await rig.until(lambda: rig.ledger.table(table_of(hand))[0]["takebacks"])


async def test_an_undone_move_stays_undone_after_a_kill(rig):
    bot = await rig.spawn()
    ann, hand, level = await career(rig)
    await level.next_move()
    before = level.turns
    await level.move()
    await undo(rig, ann, hand)

    await bot.restart()
    again = await rig.answer(ann.slash(ann.dm, "durak hand"))
    assert (table_of(again), level.turns, level.state["takebacks"]) == (level.id, before, 1)
    await ann.tap(again, pick(again, random.Random(0)))
    await rig.until(lambda: len(level.turns) > len(before))


async def test_a_computers_move_that_was_on_its_way_is_dropped(rig, monkeypatch):
    await rig.run()
    ann, hand, level = await career(rig)
    await level.next_move()
    before, workers = level.turns, rig.bot.core.workers
    choose, thinking, thought = workers.choose, [], asyncio.Event()

    async def slowly(view, strength):
        thinking.append(asyncio.current_task())
        await thought.wait()
        return await choose(view, strength)

    monkeypatch.setattr(workers, "choose", slowly)
    await level.move()
    await rig.until(lambda: thinking)
    await undo(rig, ann, hand)
    thought.set()
    await thinking[0]
    assert level.turns == before
