"""Looking up, voiding and exporting a server's games, and taking people off its leaderboards."""

import re

import pytest

from bot.features.moderation import spreadsheets
from tests.features.moderation.checks import check_query_plans, files, rows


@pytest.fixture
def boss(club):
    return club.player("Boss", manage_guild=True)


async def test_a_manager_finds_replays_and_voids_a_game(club, boss):
    ann, bob, vera = club.players(3)
    await club.beat(ann, bob)
    await club.beat(vera, ann)
    listed = (await boss.run("admin games", player=bob.actor)).text
    assert "Game 1\nWin: Ann\nLoss: Bob" in listed and "Game 2" not in listed
    page = await boss.choose("Game 1", await boss.run("admin games"))
    assert "Ann · Win · rating +20" in page.text
    assert "Move 0 of" in (await boss.tap("Watch it", page)).text
    assert "This server's games" in (await boss.choose("All games", page)).text

    question = await boss.tap("Void", await boss.run("admin games", number=1))
    assert "Ann · Win · rating 999 → 979" in question.text and "cannot be undone" in question.text
    confirm = question.buttons["Void it"]
    assert "taken back" in (await boss.tap("Void it", question)).text
    assert "void already" in (await boss.tap_late(confirm, question)).text
    assert "Bob" not in (await boss.run("leaderboard")).text
    assert "Rating 979\n1 game" in (stats := (await ann.run("stats")).text)
    assert "everywhere\nRating 999\n2 games" in stats
    assert (await boss.run("admin log")).text.count("Voided game 1") == 1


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
    taps = [f"admin_{verb}:{ann.id}" for verb in ("unban", "list:False", "list:True")]
    taps += [f"admin_ban:{ann.id}:hour", "admin_void:0:0:1:True", "admin_export:comma"]
    taps += ["admin_bans:0", "admin_boards:0", "admin_log:0", "admin_games:0:0", "admin_game:0:0:1"]
    taps += ["set_zone:0:UTC", "set_call_role"]
    for tap in taps + [f"settings:{name}" for name in ("zone", "roles")]:
        assert "Manage Server" in (await boss.tap_late({"custom_id": f"d1:{tap}"}, page)).text, tap
    club.show_admin_to(boss)
    assert "Manage Server" in (await boss.run("admin bar", player=ann.actor)).text
    assert club.query("SELECT * FROM admin_log") == []


async def test_someone_who_left_is_taken_off_every_board_and_put_back(club, boss):
    ann, bob = club.players(2)
    await club.beat(ann, bob)
    await boss.run("admin unlist", player=bob.actor)
    await club.beat(ann, bob)
    assert "taken you off" in (await bob.run("leaderboard")).text
    club.guild.remove_member(ann.actor)
    page = await boss.choose("Ann", await boss.run("admin unlist"))
    assert "Taken off: Ann, Bob" in page.text
    for ranking in ("all", "week", "day", "fools"):
        assert "Nobody is here" in (await boss.run("leaderboard", ranking=ranking)).text
    assert "Ann is back" in (await boss.choose("Ann", page)).text
    assert "🥇 Ann" in (await boss.run("leaderboard")).text


async def test_the_export_opens_in_a_spreadsheet(club, boss, monkeypatch):
    monkeypatch.setattr(spreadsheets, "BATCH", 1)
    assert "no finished games" in (await boss.run("admin export")).text
    anya, sly = club.player("Аня"), club.player('=HYPERLINK("x");+1')
    await boss.run("admin settings", time_zone="Tokyo")
    await club.beat(anya, sly)
    await club.beat(anya, sly)
    page = await boss.run("admin export")
    results, standings = map(rows, files(club, page))
    won = next(row for row in results if row[0] == "1" and row[7] == "Аня")
    assert re.fullmatch(r"2026-01-01 09:00:\d\d", won[1]) and won[2:5] == ["Rated game", "", "0"]
    assert (len(results), won[8:]) == (5, [f"'{anya.id}", "Win", "1020"])
    assert [row[:3] for row in standings[1:]] == [
        ["All time", place, name] for place, name in (("1", "Аня"), ("2", "'=HYPERLINK(\"x\");'+1"))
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


async def test_no_page_of_records_scans_or_sorts_a_growing_table(club, boss, monkeypatch):
    await check_query_plans(club, boss, monkeypatch, ("all", "week", "day", "fools"))
