import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from pathlib import Path

import psutil  # type: ignore[import-untyped]
import pytest

from bot.ai import workers
from bot.ai.workers import WorkerPool
from bot.engine import Move
from tests.ai.games import arrange

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")

# Only one lead wins here, and it is not the one that `normal` picks.
VIEW = arrange("KS AD", "KC KH AC").view(0)
HARD, NORMAL = Move.parse("attack AD"), Move.parse("attack KS")


@pytest.fixture
def pool(monkeypatch: pytest.MonkeyPatch) -> Iterator[WorkerPool]:
    monkeypatch.setattr(workers, "PATIENCE", 120)
    pool = WorkerPool()
    yield pool
    pool.close()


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
    pool: WorkerPool, monkeypatch: pytest.MonkeyPatch
) -> None:
    worker = await start(pool)
    moves = await asyncio.gather(*(pool.choose(VIEW, "hard") for _ in range(5)))
    assert moves == [HARD] * 3 + [NORMAL] * 2

    worker.suspend()
    try:
        with monkeypatch.context() as hurried:
            hurried.setattr(workers, "PATIENCE", 0.01)
            assert await pool.choose(VIEW, "hard") == NORMAL
        doomed = asyncio.create_task(pool.choose(VIEW, "hard"))
        await asyncio.sleep(0)
    finally:
        worker.kill()
    assert await doomed == NORMAL
    assert await pool.choose(VIEW, "hard") == HARD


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
