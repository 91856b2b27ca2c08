"""`durak backup` and `durak restore`."""

import pytest

from bot.process.exits import Exit
from db import files
from tests.process import spoiling
from tests.process.spoiling import rows
from tests.standin import BotProcess

MOVES = "SELECT turn FROM moves ORDER BY number"


def cards(hand):
    return [button for button in hand.buttons if button.label[:1] in set("16789JQKA")]


async def test_a_game_resumes_from_a_backup_made_in_its_middle(world, path, durak, tmp_path):
    channel, backup = world.guild().channel(), tmp_path / "backup.sqlite3"
    people = ann, bob = world.person("Ann"), world.person("Bob")
    world.answer_window = 60

    def playable():
        return [(p, b) for p in people for b in cards(p.private[-1]) if not b.disabled]

    async with BotProcess(world, path) as bot:
        board = (await ann.slash(channel, "durak start")).message
        await bob.tap(board, "Join")
        await world.until(lambda: ann.private, 60)
        await ann.tap(ann.private[-1], "Deal")
        await world.until(lambda: ann.private and bob.private and playable(), 60)
        attacker, card = playable()[0]
        defender = bob if attacker is ann else ann
        await attacker.tap(attacker.private[-1], card)
        await world.until(lambda: rows(path, MOVES), 60)
        held = [button.label for button in cards(defender.private[-1])]

        assert (await durak("backup", backup)).code == Exit.OK
        (attack,) = rows(backup, MOVES)
        assert backup.stat().st_mode & 0o777 == path.stat().st_mode & 0o777 == 0o600
        assert rows(path, "SELECT * FROM screens WHERE token IS NOT NULL")
        assert not any(token.encode() in backup.read_bytes() for token in world.interactions)
        assert "a bot is running" in (await durak("check")).out
        assert (await durak("restore", backup)).code == Exit.IN_USE

        # The game ends after the backup, and the kill leaves that in the write-ahead log.
        await attacker.slash(channel, "durak leave")
        await attacker.tap(attacker.private[-1], "Leave and lose")
        await world.until(lambda: rows(path, "SELECT * FROM games"), 60)
        await bot.kill()

        assert (await durak("restore", backup)).code == Exit.OK
        assert rows(f"{path}.replaced-1", "SELECT count(*) FROM games") == [(1,)]
        await bot.start()
        hand = (await defender.slash(channel, "durak hand")).message
        assert [button.label for button in cards(hand)] == held
        await defender.tap(hand, "Take")
        await world.until(lambda: len(rows(path, MOVES)) > 1, 60)
        assert rows(path, MOVES)[0] == attack
        assert not rows(path, "SELECT * FROM games")


async def test_restoring_keeps_every_database_that_it_replaces(database, durak):
    await durak("backup", "good")
    for number, spoil in enumerate((spoiling.garbage, spoiling.newer), start=1):
        spoil(database)
        spoiled = database.read_bytes()
        code, out, _ = await durak("restore", "good")
        aside = database.with_name(f"{database.name}.replaced-{number}")
        assert code == Exit.OK and str(aside) in out and aside.read_bytes() == spoiled
        assert rows(database, "SELECT count(*) FROM servers") == [(500,)]


async def test_restoring_on_a_new_machine(database, durak, tmp_path, monkeypatch):
    await durak("backup", "good")
    monkeypatch.setenv("DURAK_DATABASE", "new/folder/a.db")
    code, out, _ = await durak("restore", "good")
    assert code == Exit.OK and "replaced" not in out
    assert rows(tmp_path / "new/folder/a.db", "SELECT count(*) FROM servers") == [(500,)]


async def test_restoring_through_a_link_keeps_the_link(database, durak, tmp_path, monkeypatch):
    await durak("backup", "good")
    spoiling.garbage(database)
    (tmp_path / "link").symlink_to(database)
    monkeypatch.setenv("DURAK_DATABASE", "link")
    await durak("restore", "good")
    assert (tmp_path / "link").is_symlink()
    assert rows(database, "SELECT count(*) FROM servers") == [(500,)]


@pytest.mark.parametrize(
    ("spoil", "code", "says"),
    [
        (spoiling.inner_page, Exit.DAMAGED, "nothing was changed"),
        (spoiling.foreign, Exit.FOREIGN, "another program"),
        (spoiling.newer, Exit.NEWER, "newer version"),
        (lambda file: file.write_bytes(b""), Exit.STORAGE, "is empty"),
        (lambda file: file.unlink(), Exit.STORAGE, "no database at"),
    ],
)
async def test_a_bad_backup_changes_nothing(database, durak, tmp_path, spoil, code, says):
    await durak("backup", "bad")
    spoil(tmp_path / "bad")
    before = database.read_bytes()
    outcome = await durak("restore", "bad")
    assert outcome.code == code and says in outcome.err
    assert database.read_bytes() == before
    assert not list(database.parent.glob("*.re*"))


@pytest.mark.parametrize(
    ("target", "says"),
    [("old", "already exists"), ("no/folder", "No such file")],
)
async def test_a_target_that_will_not_do(database, durak, tmp_path, target, says):
    (tmp_path / "old").write_text("precious")
    code, _, err = await durak("backup", target)
    assert code == Exit.STORAGE and says in err
    assert (tmp_path / "old").read_text() == "precious"
    assert {file.name for file in tmp_path.iterdir()} == {"old", database.parent.name}


async def test_a_folder_gets_a_new_file(database, durak, tmp_path):
    code, out, _ = await durak("backup", ".")
    (backup,) = tmp_path.glob("durak-*.sqlite3")
    assert code == Exit.OK and backup.name in out
    assert rows(backup, "SELECT count(*) FROM servers") == [(500,)]


@pytest.mark.parametrize("count", [None, "0"])
async def test_the_bot_backs_up_by_itself_unless_told_not_to(world, database, count):
    folder = files.backups_of(database)
    folder.mkdir()
    (old := folder / "2020-01-01-daily.sqlite3").touch()
    async with BotProcess(world, database, env={"DURAK_BACKUPS": count}) as bot:
        await world.until(lambda: "Backed up" in bot.output or not old.exists(), 60)
    made = [file for file in folder.glob("*-daily.sqlite3") if file != old]
    assert [rows(file, "SELECT count(*) FROM servers") for file in made] == [[(500,)]] * (not count)
    assert old.exists() == (not count)


async def test_no_database_to_back_up(path, durak):
    code, _, err = await durak("backup", "copy")
    assert code == Exit.STORAGE and f"no database at {path}" in err
    assert not path.exists()
