"""Looking up, voiding and exporting a server's games, and taking people off its leaderboards."""

import codecs
import csv
import io
import json

import pytest

from bot.features.moderation import game_store, spreadsheets


@pytest.fixture
def boss(club):
    return club.player("Boss", manage_guild=True)


def files(club, message):
    return [club.env.backend.cdn.get(file["url"]) for file in message.stored.attachments]


def rows(content, delimiter=","):
    assert content.startswith(codecs.BOM_UTF8)
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=delimiter))


async def test_a_manager_finds_replays_and_voids_a_game(club, boss):
    ann, bob, vera = club.players(3)
    await club.beat(ann, bob)
    await club.beat(vera, ann)
    assert "`2`" not in (await boss.run("admin games", player=bob.actor)).text
    page = await boss.choose("Game 1", await boss.run("admin games"))
    assert "Ann · +20" in page.text
    assert "Move 0 of" in (await boss.tap("Watch it", page)).text
    assert "This server's games" in (await boss.tap("All games", page)).text

    question = await boss.tap("Void", await boss.run("admin games", number=1))
    assert "Ann · 999 → 979" in question.text and "cannot be undone" in question.text
    confirm = question.buttons["Void it"]
    assert "taken back" in (await boss.tap("Void it", question)).text
    assert "void already" in (await boss.tap_late(confirm, question)).text
    assert "Bob" not in (await boss.run("leaderboard")).text
    assert "Rating 979\n1 game" in (stats := (await ann.run("stats")).text)
    assert "everywhere\nRating 999\n2 games" in stats
    assert (await boss.run("admin log")).text.count("Voided game 1") == 1


async def test_a_team_game_shows_its_sides_and_a_void_names_the_new_champion(club, boss):
    ann, bob, vera, gleb = club.players(4)
    page = await boss.choose("Every month", await boss.tap("Seasons", await boss.run("settings")))
    await club.beat(ann, bob)
    board = await club.lobby(ann, bob, vera, gleb)
    await ann.tap("Play in teams", await ann.tap("Options", board))
    await ann.tap("Deal", board)
    partner = next(
        p for p in (bob, vera, gleb) if ann.table.people[p.id] == ann.table.people[ann.id] ^ 2
    )
    await club.begin(ann, partner)
    for player in (ann, partner):
        await club.abandon(player)
    await boss.tap("End it now", await boss.tap("End the season", page))
    question = await boss.run("admin void", number=2)
    for shown in (question, await boss.run("admin games")):
        assert (shown.text.count("🔴"), shown.text.count("🔷")) == (2, 2)
    assert "Ann is the champion" not in club.public[-1].text
    assert "Ann is the champion" in (await boss.tap("Void it", question)).text


async def test_every_tool_checks_the_caller_at_the_tap_and_keeps_to_its_server(club, boss):
    ann, bob = club.players(2)
    await club.beat(ann, bob)
    watch = (await boss.run("admin games", number=1)).buttons["Watch it"]
    rival = club.player("Rival", channel=club.other_server(), manage_guild=True)
    page = await rival.run("admin void", number=1)
    assert "no game with that number" in page.text
    assert "not in your history" in (await rival.tap_late(watch, page)).text

    page, backend = await boss.run("help"), club.env.backend
    backend.edit_member(club.guild.id, boss.id, {"role_ids": []})
    assert "not in your history" in (await boss.tap_late(watch, page)).text
    taps = [f"admin_{verb}:{ann.id}" for verb in ("unbar", "unlist", "relist")]
    taps += [f"admin_bar:{ann.id}:True", "admin_void:0:0:1:True", "admin_export:comma"]
    taps += ["admin_bars:0", "admin_boards:0", "admin_log:0", "admin_games:0:0", "admin_game:0:0:1"]
    taps += ["set_zone:0:UTC", "set_seasons:monthly", "set_season_channel:1", "set_honour:durak"]
    taps += ["season_end:1:True:True", "season_announce:1", "set_call_role"]
    for tap in taps + [f"settings:{name}" for name in ("zone", "seasons", "roles")]:
        assert "Manage Server" in (await boss.tap_late({"custom_id": f"d1:{tap}"}, page)).text, tap
    assert "Manage Server" in (await boss.run("admin bar", player=ann.actor)).text
    assert club.query("SELECT * FROM admin_log") == []


async def test_someone_who_left_is_taken_off_every_board_and_put_back(club, boss):
    ann, bob = club.players(2)
    await boss.choose("Every month", await boss.tap("Seasons", await boss.run("settings")))
    await club.beat(ann, bob)
    await boss.run("admin unlist", player=bob.actor)
    await club.beat(ann, bob)
    assert "taken you off" in (await bob.run("leaderboard")).text
    club.guild.remove_member(ann.actor)
    page = await boss.choose("Ann", await boss.run("admin unlist"))
    assert "Taken off: Ann, Bob" in page.text
    for ranking in ("all", "season", "week", "day", "fools"):
        assert "Nobody is here" in (await boss.run("leaderboard", ranking=ranking)).text
    assert "Ann is back" in (await boss.choose("Ann", page)).text
    assert "🥇 Ann" in (await boss.run("leaderboard", ranking="season")).text


async def test_the_export_opens_in_a_spreadsheet(club, boss, monkeypatch):
    monkeypatch.setattr(game_store, "BATCH", 1)
    assert "no finished games" in (await boss.run("admin export")).text
    anya, sly = club.player("Аня"), club.player('=HYPERLINK("x");+1')
    await boss.run("settings", time_zone="Tokyo")
    await club.beat(anya, sly)
    await boss.choose("Every month", await boss.tap("Seasons", await boss.run("settings")))
    await club.beat(anya, sly)
    page = await boss.run("admin export")
    results, standings = map(rows, files(club, page))
    won = next(row for row in results if row[0] == "1" and row[7] == "Аня")
    assert won[1:5] == ["2026-01-01 09:00:00", "Rated game", "", "0"]
    assert (len(results), won[8:]) == (5, [f"'{anya.id}", "Win", "1020"])
    assert [row[:3] for row in standings[1:]] == [
        [title, place, name]
        for title in ("All time", "Season 1")
        for place, name in (("1", "Аня"), ("2", "'=HYPERLINK(\"x\");'+1"))
    ]
    await boss.tap("Use semicolons", page)
    assert rows(files(club, page)[0], ";") == results
    monkeypatch.setattr(spreadsheets, "MOST_BYTES", 400)
    page = await boss.speak("ru").run("admin export")
    assert rows(files(club, page)[0], ";")[0][0] == "Номер партии"
    assert "не вошли" in page.text


@pytest.mark.parametrize(
    "name",
    ["=1+1", "+7", "-2", "@SUM(A1)", "\t=1", "＝1", "007", "1e5", "3/4", "TRUE", "Mar 1", "май-5"],
)
def test_a_name_that_is_not_plain_text_is_marked_as_text(name):
    assert spreadsheets.as_text(name) == f"'{name.strip()}"


def test_ordinary_names_are_left_alone():
    names = ["Ann", "Марина", "Ann2", "O'Neil, Jo", "Trueman", "🃏 Ann", "_bob"]
    assert list(map(spreadsheets.as_text, names)) == names


async def test_forget_and_the_data_export_cover_a_club(club):
    secret = club.player("Secretname", manage_guild=True, manage_roles=True)
    ann, bob = club.players(2)
    role, page = club.guild.create_role("Champion"), await secret.run("settings")
    await secret.tap("Roles", page)
    await secret.pick([role], page.menus[1], page)
    await secret.choose("Every month", await secret.tap("Seasons", await secret.tap("Back", page)))
    await club.beat(secret, ann)
    await secret.tap("End it now", await secret.tap("End the season", page))
    await club.wait(30)
    await secret.run("admin bar", player=secret.actor, reason="Secretname")
    await secret.run("admin unbar", player=secret.actor)
    for a, b in ((secret.id, bob.id), (bob.id, secret.id)):
        club.query("INSERT INTO partners VALUES (?, 0, ?, 'Secretname', 1, 1)", a, b)
    club.query("INSERT INTO avoids VALUES (?, ?, 'Bob', 0)", secret.id, bob.id)

    (export,) = files(club, await secret.run("data"))
    data = json.loads(export)
    kept = ("partners", "roles_held", "roles_chosen", "log_about_you", "log_by_you", "avoided")
    assert [name for name in kept if not data[name]] == []
    assert [season["champion"] for season in data["seasons"]] == [1]
    assert str(bob.id).encode() not in export

    await secret.run("admin unlist", player=secret.actor)
    await secret.tap("Erase my data", await secret.run("forget"))
    for file in club.path.parent.iterdir():
        for trace in (b"Secretname", str(secret.id).encode(), secret.id.to_bytes(8)):
            assert trace not in file.read_bytes(), file.name


async def test_no_page_of_records_scans_or_sorts_a_growing_table(club, boss, monkeypatch):
    ann, bob = club.players(2)
    await boss.choose("Every month", await boss.tap("Seasons", await boss.run("settings")))
    await club.beat(ann, bob)
    asked, fetch = [], club.bot.database._fetch

    async def noting(connection, sql, values):
        asked.append((sql, values))
        return await fetch(connection, sql, values)

    monkeypatch.setattr(club.bot.database, "_fetch", noting)
    await club.beat(bob, ann)
    for ranking in ("all", "season", "week", "day", "fools"):
        await ann.run("leaderboard", ranking=ranking)
    for command in ("stats", "history", "avoided"):
        await ann.run(command)
    for command in ("games", "log", "unbar", "unlist", "export"):
        await boss.run(f"admin {command}")
    await boss.run("admin games", player=ann.actor)
    await boss.tap("Void it", await boss.run("admin void", number=1))
    tables = [name for (name,) in club.query("SELECT name FROM sqlite_master WHERE type = 'table'")]
    for sql, values in asked:
        steps = [step[-1] for step in club.query(f"EXPLAIN QUERY PLAN {sql}", *values)]
        assert not [s for s in steps if s.startswith("SCAN") and s.split()[1] in tables], sql
        assert "FROM standings" not in sql or not any("TEMP B-TREE" in s for s in steps), sql
    assert len(asked) > 50
