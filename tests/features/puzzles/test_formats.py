"""A streak that a release stored opens whole."""

import json

from pydantic import TypeAdapter

from bot.features.puzzles.attempts import Progress
from bot.features.puzzles.schedule import FIRST_DAY
from tests.club import STEPPED, Club
from tests.db.test_formats import DUMPS, FIRST_ID, reopen_from
from tests.features.puzzles.test_play import at, solve
from tests.play.coaching import quick_workers  # noqa: F401


async def test_format_3_keeps_its_progress(path):
    async with Club.open(path, pace=STEPPED) as club:
        await reopen_from(club, DUMPS[2])
        ((progress,),) = club.query("SELECT progress FROM puzzles")
        assert TypeAdapter(Progress).validate_json(progress) != Progress()


async def test_format_4_keeps_a_streak_and_a_half_solved_practice(tmp_path):
    async with Club.open(tmp_path / "first.sqlite3", pace=STEPPED) as club:
        puzzle = ["KS AD/KC KH AC/H", 1]
        daily = {"kind": "daily", "puzzle": puzzle, "day": FIRST_DAY + 1, "stamp": "0a"}
        extra = {"kind": "easy", "puzzle": puzzle, "moves": ["attack AD"], "stamp": "0b"}
        extra["moves"] += ["take"]
        kept = {"daily": daily, "extra": extra, "streak": 7, "solved_day": FIRST_DAY}
        kept["best_streak"] = 7
        row = f"INSERT INTO puzzles VALUES ({FIRST_ID + 8}, '{json.dumps(kept)}');"
        (dump := tmp_path / "dump.sql").write_text(DUMPS[3].read_text("utf-8") + row, "utf-8")
        *_, ann = await reopen_from(club, dump)
        assert "AD" not in (await ann.run("puzzle", kind="easy")).enabled
        await at(club, 1, 12)
        assert "8 days in a row" in (await solve(ann, await ann.run("puzzle"))).text
