"""Plans in the databases of releases."""

import re

from tests.club import STEPPED, Club
from tests.db.test_formats import DUMPS, reopen_from


async def test_format_5_keeps_a_slow_game_with_its_clock_and_a_plan(tmp_path):
    async with Club.open(tmp_path / "first.sqlite3", pace=STEPPED) as club:
        _, _, _, gleb, _ = await reopen_from(club, DUMPS[4])
        (table,) = (t for t in club.bot.core.registry.tables_of(gleb.id) if t.slow)
        hand = await gleb.tap_late({"custom_id": f"d1:hand:{table.id}"}, await gleb.run("help"))
        due = int(re.search(r"⏱️ <t:(\d+)", hand.text)[1]) - club.env.now().timestamp()
        assert 86400 - 420 < due < 86400 - 380
        assert "Your lead" in (await gleb.tap("JC", hand)).text  # Vera had planned Done.
