"""What a ban does to someone who is in a tournament."""

from bot.features.moderation import host_bans
from tests.features.tournaments.tourney import Tourney


async def test_a_banned_organiser_is_out_of_the_tournament_at_once(club):
    boss = club.player("Boss", manage_guild=True)
    tourney = await Tourney.open(club, 5, start=False)
    ann, bob, vera, *_ = tourney.people
    question = await boss.run("admin bar", player=ann.actor, length="forever")
    assert "in a tournament" in question.text and "in a game" not in question.text
    await boss.tap("Bar them now", question)
    assert "Ann" not in tourney.board.text and "You were removed" in ann.hand.text
    await ann.tap("Start", tourney.board)
    assert tourney.stored.phase == "lobby"
    await bob.tap("Start", tourney.board)
    assert set(vera.table.people) == {person.id for person in tourney.people[1:]}
    await boss.tap("Bar them now", await boss.run("admin bar", player=bob.actor, length="forever"))
    assert "You were removed" in bob.hand.text and "Join" not in bob.hand.labels


async def test_a_tournament_hears_of_the_hosts_ban_and_of_one_just_before_a_kill(staged):
    tourney = await Tourney.open(staged, 4, start=False)
    ann, bob, vera, gleb = tourney.people
    host_bans.leave_note(staged.path, bob.id, None)
    await staged.player("Zoe").run("room")
    assert tourney.stored.status_of(bob.id) == "removed"
    for server, person in ((staged.guild.id, vera), (staged.guild.id + 1, gleb)):
        staged.query("INSERT INTO bans VALUES (?, ?, '', NULL)", server, person.id)
    await staged.restart()
    await staged.wait(1)
    assert [tourney.stored.status_of(p.id) for p in (ann, vera, gleb)] == ["in", "removed", "in"]


async def test_a_banned_person_cannot_join_is_not_dealt_in_and_leaves_their_game(club):
    tourney = await Tourney.open(club, 5, seats=2, start=False)
    ann, bob, *others = tourney.people
    board, late, boss = (
        tourney.board,
        club.player("Late"),
        club.player("Boss", manage_guild=True),
    )
    await boss.tap("Bar them now", await boss.run("admin bar", player=bob.actor, length="forever"))
    await boss.run("admin bar", player=late.actor, length="forever")
    assert "barred" in (await late.tap("Join", board)).text
    await ann.tap("Start")
    assert bob.table is None and "You were removed" in bob.hand.text

    player = next(filter(tourney.holds_cards, others))
    await boss.tap(
        "Bar them now", await boss.run("admin bar", player=player.actor, length="forever")
    )
    assert "You were removed" in player.hand.text and "missed" not in player.hand.text
