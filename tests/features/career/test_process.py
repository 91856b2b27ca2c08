from tests.process.rig import Sitting
from tests.soak.player import table_of


async def test_a_level_goes_on_after_a_kill(rig):
    bot = await rig.spawn()
    (ann,) = rig.people(1)
    hand = await rig.answer(ann.slash(ann.dm, "durak career"))
    level = Sitting(rig, table_of(hand), [ann])
    await level.move()
    made = level.turns

    await bot.restart()
    again = await rig.answer(ann.slash(ann.dm, "durak career"))
    assert (table_of(again), "level 1 of 40" in again.text) == (level.id, True)
    await level.move()
    assert level.turns[: len(made)] == made
