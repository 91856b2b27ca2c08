"""Where a tournament may open, how many, and for how many people."""

from bot.features.tournaments import entries
from bot.features.tournaments.registry import PER_ORGANISER, PER_SERVER
from tests.club import Player
from tests.features.tournaments.tourney import Tourney


def in_a_new_channel(person):
    return Player(person.club, person.actor, person.club.guild.create_text_channel("more"))


async def test_a_full_tournament_has_room_again_when_someone_leaves(club, monkeypatch):
    monkeypatch.setattr(entries, "MOST", 4)
    tourney = await Tourney.open(club, start=False)
    late, bob = club.player("Late"), tourney.people[1]
    assert "is full" in (await late.tap("Join", tourney.board)).text
    await bob.tap("Leave")
    assert "You are in" in (await late.tap("Join", tourney.board)).text
    assert "is full" in (await bob.tap("Join")).text


async def test_an_organiser_and_a_server_have_their_limits_until_one_is_called_off(club):
    ann, bob = club.players(2)
    await ann.run("tournament")
    for _ in range(PER_ORGANISER - 1):
        await in_a_new_channel(ann).run("tournament")
    assert "your limit of 3" in (await in_a_new_channel(ann).run("tournament")).text
    for _ in range(PER_SERVER - PER_ORGANISER):
        await in_a_new_channel(bob).run("tournament")
    assert "its limit of 5" in (await in_a_new_channel(bob).run("tournament")).text
    assert club.query("SELECT count(*) FROM tournaments") == [(PER_SERVER,)]

    page = await ann.run("stop")
    for _ in range(2):
        await ann.tap("Call it off", page)
    assert "You are in" in (await in_a_new_channel(ann).run("tournament")).text


async def test_it_opens_only_where_tables_may(club):
    boss = club.player("Boss", manage_guild=True)
    elsewhere, page = in_a_new_channel(boss), await boss.run("admin settings")
    await boss.pick([elsewhere.channel], page.menus[3], page)
    assert "open only in" in (await boss.run("tournament")).text
    assert club.public == club.query("SELECT * FROM tournaments") == []
    assert "You are in" in (await elsewhere.run("tournament")).text


async def test_a_busy_bot_opens_and_starts_none_but_deals_the_next_round(club):
    tourney = await Tourney.open(club, seats=2, start=False)
    ann, bob, *_ = tourney.people
    matchmaker = club.bot.core.matchmaker
    matchmaker.is_full = lambda: True
    assert "too busy" in (await in_a_new_channel(bob).run("tournament")).text
    assert "too busy" in (await ann.tap("Start", tourney.board)).text
    matchmaker.is_full = lambda: False
    await ann.tap("Start", tourney.board)
    matchmaker.is_full = lambda: True
    for _ in range(2):
        await tourney.give_up(next(filter(tourney.holds_cards, tourney.people)))
    assert "Round 2 of 3" in tourney.board.text
    assert sum(map(tourney.holds_cards, tourney.people)) == 2
