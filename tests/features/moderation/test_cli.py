"""`durak bar`, `durak unbar` and `durak bars`."""

# ruff: noqa: F811

import pytest

from bot.features.moderation import host_bans
from bot.process.cli import main
from bot.process.exits import Exit
from tests.db.test_formats import DUMPS, write
from tests.process.conftest import clean_host, database, durak, path, world  # noqa: F401
from tests.process.spoiling import rows
from tests.standin import BotProcess

TROLL = 1456074443980800061


async def test_with_the_bot_off_a_ban_goes_straight_into_the_database(database, durak):
    assert "Nobody" in (await durak("bars")).out
    assert "until 20" in (await durak("bar", TROLL, "--days", "1.5")).out
    await durak("bar", TROLL)
    assert rows(database, "SELECT user_id, until FROM bans") == [(TROLL, None)]
    assert (await durak("bars")).out == f"{TROLL}  for good\n"
    assert [(await durak("unbar", TROLL)).code for _ in range(2)] == [Exit.OK, Exit.SETTINGS]
    assert ("Nobody" in (await durak("bars")).out, host_bans.notes(database)) == (True, [])


async def test_a_running_bot_obeys_and_a_kill_loses_nothing(world, path, durak):
    channel, troll = world.guild().channel(), world.person("Troll")
    world.answer_window = 60

    async def banned():
        return "barred you" in (await troll.slash(channel, "durak room")).message.text

    async with BotProcess(world, path) as bot:
        await durak("bar", troll.id)
        assert str(troll.id) in (await durak("bars")).out
        await bot.kill()
        await bot.start()
        assert await banned()
        await durak("unbar", troll.id)
        assert not await banned()


@pytest.mark.parametrize(
    "words", [["Troll"], ["7"], ["9" * 20], [TROLL, "--days", "0"], [TROLL, "--days", "nan"]]
)
def test_bad_input_says_what_to_give(words, capsys):
    with pytest.raises(SystemExit):
        main(["bar", *map(str, words)])
    assert ("above 0" if "--days" in words else "Copy User ID") in capsys.readouterr().err


async def test_a_mistyped_path_makes_no_database(path, durak):
    outcome = await durak("bar", TROLL)
    assert (outcome.code, list(path.parent.iterdir())) == (Exit.STORAGE, [])


async def test_a_database_that_has_not_been_upgraded_yet_shows_its_bans(path, durak):
    ban = f"INSERT INTO bars VALUES (0, {TROLL}, '', NULL);"
    write(path, DUMPS[2].read_text("utf-8") + ban)
    assert f"{TROLL}  for good" in (await durak("bars")).out
