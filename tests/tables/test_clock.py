import asyncio
import weakref

from bot.tables.clock import Clock
from bot.tables.tasks import Tasks


async def test_a_stopped_clock_fires_no_more_timers():
    stopped, running = Clock(lambda: 0), Clock(lambda: 0)
    fired, later = [], asyncio.Event()
    stopped.after(0, lambda: fired.append("stopped"))
    await stopped.stop(grace=0)
    running.after(0.001, later.set)
    await later.wait()
    assert fired == []


async def test_closing_lets_work_end_within_its_grace():
    tasks = Tasks()
    work = tasks.spawn(asyncio.sleep(0, "done"))
    await tasks.close(grace=60)
    assert work.result() == "done"


async def test_closing_cancels_work_that_hangs_and_any_that_comes_later():
    tasks, never = Tasks(), asyncio.Event()
    hanging = tasks.spawn(never.wait())
    await tasks.close(grace=0)
    assert hanging.cancelled()
    late = tasks.spawn(never.wait())
    await asyncio.wait([late])
    assert late.cancelled()


async def test_a_failure_in_the_background_is_logged(caplog):
    async def fail():
        raise RuntimeError("a bug")

    await asyncio.wait([Tasks().spawn(fail())])
    assert caplog.messages == ["Background work failed"]
    assert "RuntimeError: a bug" in caplog.text


async def test_finished_work_is_let_go():
    tasks = Tasks()
    work = weakref.ref(tasks.spawn(asyncio.sleep(0)))
    await tasks.close(grace=60)
    assert work() is None
