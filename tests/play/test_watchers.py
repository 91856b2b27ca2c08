from tests.club import STEP


async def test_a_watcher_that_raises_does_not_cost_the_table_its_alarm(staged, caplog):
    class Broken:
        def changed(self, table):
            raise RuntimeError("a bug")

    (ann,) = staged.players(1)
    await staged.deal(ann, computers=1)
    staged.bot.core.registry.watchers.insert(0, Broken())

    await ann.tap("7C")
    await staged.wait(STEP + 1)

    assert [turn.seat for turn in ann.table.play.turns] == [0, 1]
    assert "Broken failed on table" in caplog.text
    caplog.clear()
