"""Seasons under the managers' tools."""

import json
from pathlib import Path

import pytest

from tests.features.moderation.checks import check_query_plans, files, rows


@pytest.fixture
def boss(club):
    return club.player("Boss", manage_guild=True)


async def start_seasons(boss):
    await boss.choose("Every month", await boss.tap("Seasons", await boss.run("admin settings")))


async def test_a_team_game_shows_its_sides_and_a_void_names_the_new_champion(club, boss):
    ann, bob, vera, gleb = club.players(4)
    page = await boss.choose(
        "Every month", await boss.tap("Seasons", await boss.run("admin settings"))
    )
    await club.beat(ann, bob)
    board = await club.lobby(ann, bob, vera, gleb)
    await ann.tap("Play in teams", await ann.tap("Options", board))
    await ann.tap("Deal", board)
    partner = next(
        p for p in (bob, vera, gleb) if ann.table.people[p.id] == ann.table.people[ann.id] ^ 2
    )
    for player in (ann, partner):
        await club.abandon(player)
    await boss.tap("End it now", await boss.tap("End the season", page))
    question = await boss.run("admin void", number=2)
    assert "season 1, which is over" in question.text
    assert (question.text.count("🔴 Red"), question.text.count("🔷 Blue")) == (2, 2)
    losers = (await boss.run("admin games")).text.split("Loss: ")[1].splitlines()[0]
    assert set(losers.split(", ")) == {ann.name, partner.name}
    assert "Ann is the champion" not in club.public[-1].text
    assert "Ann is the champion" in (await boss.tap("Void it", question)).text


async def test_forget_and_the_data_export_cover_seasons_roles_and_the_log(club):
    secret = club.player("Secretname", manage_guild=True, manage_roles=True)
    ann, bob = club.players(2)
    page = await secret.tap("Roles", await secret.run("admin settings"))
    await secret.tap_late({"custom_id": "d1:set_title_role:champion:True"}, page)
    await secret.choose("Every month", await secret.tap("Seasons", await secret.tap("Back", page)))
    await club.beat(secret, ann)
    await secret.tap("End it now", await secret.tap("End the season", page))
    await club.wait(30)
    boss = club.player("Boss", manage_guild=True)
    await boss.run("admin bar", player=secret.actor, length="day", reason="Secretname")
    await boss.run("admin unbar", player=secret.actor)
    for a, b in ((secret.id, bob.id), (bob.id, secret.id)):
        club.query("INSERT INTO partners VALUES (?, 0, ?, 'Secretname', 1, 1)", a, b)
    club.query("INSERT INTO avoids VALUES (?, ?, 'Bob', 0)", secret.id, bob.id)

    (export,) = files(club, await secret.run("data"))
    data = json.loads(export)
    kept = ("partners", "roles_held", "log_about_you", "log_by_you", "avoided")
    assert [name for name in kept if not data[name]] == []
    assert [season["champion"] for season in data["seasons"]] == [1]
    assert str(bob.id).encode() not in export

    await secret.run("admin unlist", player=secret.actor)
    await secret.tap("Erase my data", await secret.run("forget"))
    for file in filter(Path.is_file, club.path.parent.rglob("*")):
        for trace in (b"Secretname", str(secret.id).encode(), secret.id.to_bytes(8)):
            assert trace not in file.read_bytes(), file.name


async def test_every_tap_checks_the_caller(club):
    ann = club.player("Ann")
    page = await ann.run("help")
    taps = ["set_seasons:monthly", "set_season_channel:1", "set_title_role:durak:True"]
    for tap in [*taps, "season_end:1:True:True", "season_announce:1", "settings:seasons"]:
        assert "Manage Server" in (await ann.tap_late({"custom_id": f"d1:{tap}"}, page)).text, tap
    assert club.query("SELECT * FROM admin_log") == []


async def test_someone_taken_off_stays_off_a_later_season_until_put_back(club, boss):
    ann, bob = club.players(2)
    await club.beat(ann, bob)
    await boss.run("admin unlist", player=ann.actor)
    await start_seasons(boss)
    await club.beat(ann, bob)
    assert "Ann" not in (await boss.run("leaderboard", ranking="season")).text
    page = await boss.run("admin unlist", player=bob.actor)
    assert "Nobody is here" in (await boss.run("leaderboard", ranking="season")).text
    await boss.choose("Ann", page)
    assert "🥇 Ann" in (await boss.run("leaderboard", ranking="season")).text


async def test_the_export_names_each_games_season_and_ranks_it(club, boss):
    ann, bob = club.players(2)
    await club.beat(ann, bob)
    await start_seasons(boss)
    await club.beat(ann, bob)
    results, standings = map(rows, files(club, await boss.run("admin export")))
    assert {(row[0], row[3]) for row in results[1:]} == {("1", ""), ("2", "1")}
    assert [row[:3] for row in standings[1:]] == [
        [title, place, name]
        for title in ("All time", "Season 1")
        for place, name in (("1", "Ann"), ("2", "Bob"))
    ]


async def test_no_query_scans_or_sorts_a_growing_table(club, boss, monkeypatch):
    await start_seasons(boss)
    await check_query_plans(club, boss, monkeypatch, ["season"])
