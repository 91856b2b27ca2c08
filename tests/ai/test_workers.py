import asyncio
import multiprocessing
import operator
import os
import signal
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import psutil  # type: ignore[import-untyped]
import pytest

from bot import metrics
from bot.ai import workers
from bot.ai.workers import WorkerPool, WorkersBusy
from bot.engine import Move
from tests.ai.games import arrange

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")

# Only one lead wins here, and it is not the one that `normal` picks.
VIEW = arrange("KS AD", "KC KH AC").view(0)
HARD, NORMAL = Move.parse("attack AD"), Move.parse("attack KS")


@pytest.fixture
def pool(monkeypatch: pytest.MonkeyPatch) -> Iterator[WorkerPool]:
    monkeypatch.setattr(workers, "PATIENCE", 120)
    monkeypatch.setattr(workers, "ADVICE_WAIT", 120)
    pool = WorkerPool()
    yield pool
    pool.close()


def fallbacks(reason: str) -> float:
    labels = {"level": "hard", "reason": reason}
    return metrics.REGISTRY.get_sample_value("durak_computer_fallbacks_total", labels) or 0


async def start(pool: WorkerPool) -> psutil.Process:
    before = set(multiprocessing.active_children())
    assert await pool.choose(VIEW, "hard") == HARD
    (worker,) = set(multiprocessing.active_children()) - before
    return psutil.Process(worker.pid)


async def gone(process: psutil.Process) -> None:
    for _ in range(6000):
        try:
            if process.status() == psutil.STATUS_ZOMBIE:
                return
        except psutil.NoSuchProcess:
            return
        await asyncio.sleep(0.01)
    process.kill()
    pytest.fail("the worker is still running")


async def test_simple_moves_need_no_worker(pool: WorkerPool) -> None:
    before = set(multiprocessing.active_children())
    forced = arrange("7C", "8C")
    assert await pool.choose(VIEW, "normal") == NORMAL
    assert await pool.choose(forced.view(0), "hard") == Move.parse("attack 7C")
    assert await pool.choose(forced.view(1), "hard") is None
    assert set(multiprocessing.active_children()) <= before


async def test_a_worker_is_humble_outlives_ctrl_c_and_leaves_on_close(pool: WorkerPool) -> None:
    worker = await start(pool)
    assert worker.nice() == min(19, os.nice(0) + workers.NICENESS)
    worker.send_signal(signal.SIGINT)
    assert await pool.choose(VIEW, "hard") == HARD
    assert worker.is_running()
    assert asyncio.all_tasks() == {asyncio.current_task()}
    pool.close()
    await gone(worker)
    assert await pool.choose(VIEW, "hard") == NORMAL


async def test_normal_stands_in_for_a_worker_that_is_busy_late_or_dead(
    pool: WorkerPool, monkeypatch: pytest.MonkeyPatch, caplog: pytest.LogCaptureFixture
) -> None:
    before = {reason: fallbacks(reason) for reason in ("busy", "late", "failed")}
    worker = await start(pool)
    moves = await asyncio.gather(*(pool.choose(VIEW, "hard") for _ in range(5)))
    assert moves == [HARD] * 3 + [NORMAL] * 2

    worker.suspend()
    try:
        doomed = asyncio.create_task(pool.choose(VIEW, "hard"))
        await asyncio.sleep(0)
        with monkeypatch.context() as hurried:
            hurried.setattr(workers, "PATIENCE", 0.01)
            assert await pool.choose(VIEW, "hard") == NORMAL
    finally:
        worker.kill()
    assert await doomed == NORMAL
    assert await pool.choose(VIEW, "hard") == HARD
    assert [fallbacks(reason) - count for reason, count in before.items()] == [2, 1, 1]
    assert caplog.text.count("played a normal move") == 1


async def test_a_hung_worker_is_replaced(pool: WorkerPool, monkeypatch: pytest.MonkeyPatch) -> None:
    worker = await start(pool)
    worker.suspend()
    with monkeypatch.context() as hurried:
        hurried.setattr(workers, "PATIENCE", 0.01)
        hurried.setattr(workers, "MOVE_HUNG", 0.05)
        assert await pool.choose(VIEW, "hard") == NORMAL
    await gone(worker)
    assert await pool.choose(VIEW, "hard") == HARD


async def test_advice_never_holds_up_a_move_and_keeps_its_share_when_given_up(
    pool: WorkerPool, monkeypatch: pytest.MonkeyPatch
) -> None:
    endless = asyncio.create_task(pool.advise(1, time.sleep, 600))
    await asyncio.sleep(0)
    endless.cancel()
    assert await pool.choose(VIEW, "hard") == HARD
    with pytest.raises(WorkersBusy, match="busy"):
        await pool.advise(1, abs, -1)
    monkeypatch.setattr(workers, "ADVICE_WAIT", 0.01)
    with pytest.raises(WorkersBusy, match="late"):
        await pool.advise(2, abs, -1)


async def test_people_take_turns_at_advice(pool: WorkerPool) -> None:
    served = []

    async def ask(user_id: int, times: int) -> None:
        for _ in range(times):
            served.append(await pool.advise(user_id, abs, -user_id))

    await asyncio.gather(ask(1, 4), ask(2, 2), ask(3, 1))
    assert served == [1, 2, 3, 1, 2, 1, 1]
    assert await pool.advise(1, os.nice, 0) == 19
    with pytest.raises(ZeroDivisionError):
        await pool.advise(1, operator.truediv, 1, 0)


async def test_advice_that_hangs_costs_the_next_person_nothing(
    pool: WorkerPool, monkeypatch: pytest.MonkeyPatch
) -> None:
    with monkeypatch.context() as hurried:
        hurried.setattr(workers, "ADVICE_HUNG", 0.05)
        endless = asyncio.create_task(pool.advise(1, time.sleep, 600))
        await asyncio.sleep(0)
    assert await pool.advise(2, abs, -2) == 2
    with pytest.raises(WorkersBusy, match="failed"):
        await endless


async def test_normal_stands_in_when_no_worker_starts(
    pool: WorkerPool, monkeypatch: pytest.MonkeyPatch
) -> None:
    def refuse(process: object) -> None:
        raise OSError("too many processes")

    with monkeypatch.context() as crowded:
        crowded.setattr("multiprocessing.context.SpawnProcess.start", refuse)
        assert await pool.choose(VIEW, "hard") == NORMAL
    await start(pool)


PARENT = """
import asyncio, multiprocessing, sys
from bot.ai.workers import WorkerPool
from tests.ai.games import arrange

pool = WorkerPool()
asyncio.run(pool.choose(arrange("7C 8D", "9C").view(0), "hard"))
print(multiprocessing.active_children()[0].pid, "discord" in sys.modules, flush=True)
input()
"""


async def test_a_worker_needs_no_discord_and_leaves_with_a_killed_parent() -> None:
    pipe, root = asyncio.subprocess.PIPE, Path(__file__).parents[2]
    parent = await asyncio.create_subprocess_exec(
        sys.executable, "-c", PARENT, stdin=pipe, stdout=pipe, stderr=pipe, cwd=root
    )
    assert parent.stdout is not None
    try:
        pid, discord = (await parent.stdout.readline()).split()
        worker = psutil.Process(int(pid))
    finally:
        parent.kill()
    await gone(worker)
    await parent.communicate()
    assert discord == b"False"
