"""A streak that a release stored opens whole."""

from pydantic import TypeAdapter

from bot.features.puzzles.attempts import Progress
from tests.club import STEPPED, Club
from tests.db.test_formats import DUMPS, reopen_from


async def test_format_3_keeps_its_progress(path):
    async with Club.open(path, pace=STEPPED) as club:
        await reopen_from(club, DUMPS[2])
        ((progress,),) = club.query("SELECT progress FROM puzzles")
        assert TypeAdapter(Progress).validate_json(progress) != Progress()
