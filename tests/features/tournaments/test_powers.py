"""What organisers and moderators can do to a tournament, and what they cannot."""

from bot.screens.ids import tap_id
from tests.features.tournaments.tourney import Tourney


async def test_a_moderator_stops_a_table_removes_a_player_and_calls_it_off(slow):
    tourney = await Tourney.open(slow, 6, seats=2)
    moderator = slow.player("Mod", manage_messages=True)
    assert (await tourney.people[0].run("stop")).labels == ["Call it off", "Back"]
    assert (await tourney.people[0].tap("Standings", tourney.board)).menus == []

    page = await moderator.run("stop")
    await moderator.choose("Table 1", page)
    await moderator.tap("Stop the table", page)
    assert sorted(tourney.points.values()) == [0, 0, 0, 0, 1, 1]

    troll = next(person for person in tourney.people[1:] if tourney.holds_cards(person))
    page = await moderator.tap("Standings", tourney.board)
    await moderator.choose(troll.name, page)
    await moderator.tap("Remove", page)
    assert "You were removed" in troll.hand.text and troll.table is None
    assert "cannot join it again" in (await troll.tap("Join", tourney.board)).text
    await troll.tap("Erase my data", await troll.run("forget"))
    assert "cannot join it again" in (await troll.tap("Join", tourney.board)).text

    page = await moderator.run("stop")
    await moderator.tap("Call it off", page)
    await moderator.tap("Call it off", page)
    panels = [person.hand for person in tourney.people if person is not troll]
    assert all("called off" in shown.text for shown in (tourney.board, *panels))
    assert slow.query("SELECT * FROM results WHERE outcome = 'durak'") == []
    assert slow.query("SELECT action, manager_id FROM admin_log ORDER BY id") == [
        (action, moderator.id) for action in ("close_table", "tournament_remove", "tournament_end")
    ]


async def test_what_an_organiser_does_from_another_server_is_logged_in_the_tournaments(slow):
    tourney = await Tourney.open(slow, start=False)
    ann, bob, *_ = tourney.people
    away = slow.player("Ann", channel=slow.other_server(), user=ann.actor.user)
    page = await away.tap("Remove a player", await away.tap("Options", await away.run("hand")))
    await away.choose(bob.name, page)
    await away.tap("Remove", page)
    await away.tap("Call it off", await away.tap("Call it off", await away.run("stop")))
    assert slow.query("SELECT action, guild_id FROM admin_log ORDER BY id") == [
        (action, slow.guild.id) for action in ("tournament_remove", "tournament_end")
    ]


async def test_a_moderator_who_is_entered_has_no_power_over_it(slow):
    tourney = await Tourney.open(slow, 5, seats=2, start=False)
    boss = slow.player("Boss", manage_guild=True)
    await boss.tap("Join", tourney.board)
    question = await boss.run("admin bar", player=tourney.people[1].actor, length="forever")
    await tourney.people[0].tap("Start")
    before, page = tourney.stored, await boss.run("stop")
    far = next(person for person in tourney.people if person.table is not boss.table)
    assert page.menus == (await boss.tap("Standings", tourney.board)).menus == []

    async def refused(*parts):
        return (await boss.tap_late({"custom_id": tap_id(*parts)}, await boss.run("stop"))).text

    assert "of your own" in (await boss.run("stop")).text
    assert "of your own" in (await boss.tap("Bar them now", question)).text
    for person in (boss, far, *tourney.rivals_of(boss)):
        assert "of your own" in await refused("t_remove", before.id, True, person.id)
        refusal = "cannot bar yourself" if person is boss else "of your own"
        assert refusal in (await boss.run("admin bar", player=person.actor)).text
    assert "of your own" in await refused("t_close", before.id, True, far.table.id)
    assert "of your own" in await refused("t_end", before.id, True)
    assert "played out" in await refused("stop", far.table.id)
    assert tourney.stored == before and slow.query("SELECT * FROM admin_log") == []


async def test_games_are_played_out_and_rated_after_it_is_called_off(slow):
    tourney = await Tourney.open(slow, seats=2)
    ann, seed = tourney.people[0], tourney.stored.seed
    (rival,) = tourney.rivals_of(ann)
    leaver = next(person for person in tourney.people if person not in (ann, rival))
    page = await ann.run("stop")
    assert "played out" in (await ann.tap("Call it off", page)).text
    await ann.tap("Call it off", page)
    assert "No results yet" not in tourney.board.text and "still count" in tourney.board.text
    await slow.restart()
    await rival.tap("My hand", tourney.board)
    assert "still counts" in rival.hand.text and tourney.holds_cards(rival)
    await tourney.give_up(leaver)
    await ann.run("hand")
    assert "called off" in tourney.board.text and seed not in tourney.board.text

    await tourney.play(lambda: seed in tourney.board.text, [ann, rival])
    assert slow.query("SELECT ending FROM games ORDER BY id") == [("conceded",), ("played",)]
    assert slow.query("SELECT count(*) FROM ratings WHERE scope = 0") == [(4,)]
    assert "My hand" not in tourney.board.labels and "still count" not in tourney.board.text
    assert "Server rating" in rival.hand.text and not any(person.table for person in tourney.people)


async def test_a_running_tournament_is_managed_from_the_panel_and_tells_a_latecomer_when(club):
    tourney = await Tourney.open(club, 5, start=False)
    ann, late = tourney.people[0], club.player("Zoya")
    await ann.tap("Leave")
    await ann.tap("Start")
    assert "Join now to play from round 2" in tourney.board.text
    await late.tap("Join", tourney.board)
    assert "You play from round 2" in late.hand.text and "Manage" not in late.hand.labels
    page = await ann.tap("Manage")
    await ann.tap("Call it off", await ann.tap("Call it off", page))
    assert "called off" in tourney.board.text and "called off" in ann.hand.text
