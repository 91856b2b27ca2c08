"""Who can start a tournament, who gets its title, and how its deals are checked."""

import hashlib
import re
import shlex

import pytest

from bot.process import cli
from bot.records.deals import Shuffler, deck_order
from tests.club import STEPPED, Club
from tests.features.tournaments.tourney import Tourney
from tests.play.test_deals import seal_on


@pytest.fixture
async def club(path):
    async with Club.open(path, pace=STEPPED) as club:
        yield club


@pytest.mark.parametrize("options", [{}, {"seats": 2}, {"format": "knock-out"}], ids=str)
async def test_if_nobody_ever_moves_it_ends_with_no_champion(club, options):
    tourney = await Tourney.open(club, **options)
    await club.wait(12 * 60)
    for shown in (tourney.board, *(person.hand for person in tourney.people)):
        assert "ended with no champion" in shown.text
        assert not re.search("[🏆🥇🥈🥉]", shown.text) and not shown.picture


async def test_a_leader_cannot_take_the_title_by_leaving(club):
    tourney = await Tourney.open(club, seats=2)
    leader = tourney.people[0]
    (stayer,) = tourney.rivals_of(leader)
    await tourney.begin(stayer)
    await tourney.give_up(stayer)
    assert f"{stayer.name} 🚪" in tourney.board.text.split("Standings")[0]
    await stayer.tap("Join")
    for person in tourney.people:
        if person is not stayer:
            await tourney.give_up(person)
    assert "Too few are left" in stayer.hand.text and "next cards" not in stayer.hand.text
    await club.wait(60)

    assert f"{stayer.name} is the champion" in tourney.board.text
    assert f"{stayer.name} stayed, and gets a win" in tourney.board.text
    assert (tourney.points[stayer.name], tourney.points[leader.name]) == (4, 2)
    assert len(re.findall("[🥇🥈🥉]", tourney.board.text)) == sum(
        map(bool, tourney.points.values())
    )


async def test_nobody_who_was_removed_is_the_champion(club):
    tourney = await Tourney.open(club, seats=2, format="knock-out")
    moderator, ann = club.player("Mod", manage_messages=True), tourney.people[0]
    await tourney.begin(ann)
    await tourney.give_up(*tourney.rivals_of(ann))
    await tourney.give_up(next(filter(tourney.holds_cards, tourney.people)))
    for person in tourney.people:
        page = await moderator.tap("Standings", tourney.board)
        await moderator.choose(person.name, page)
        await moderator.tap("Remove", page)
    assert "Too few are left, so it ends" in tourney.board.text
    await club.wait(60)
    assert "no champion" in tourney.board.text


async def test_the_first_to_join_cannot_start_it_alone_or_before_its_time(club):
    tourney = await Tourney.open(club, 2, start=False)
    ann, bob = tourney.people
    await ann.tap("Leave")
    with_computers = (await ann.tap("Start")).buttons["Start with computers"]
    assert "Start with computers" not in (await bob.tap("Start")).labels
    assert "needs four players" in (await bob.tap_late(with_computers)).text

    await ann.run("tournament", starts="2h")
    assert "can start it too" not in tourney.board.text and "Start" not in bob.hand.labels
    assert "Only the organiser" in (await bob.tap("Start", tourney.board)).text


async def test_without_an_organiser_the_first_to_join_can_add_computers(club):
    tourney = await Tourney.open(club, 2, start=False)
    ann, bob = tourney.people
    await ann.tap("Erase my data", await ann.run("forget"))
    assert "organiser" not in tourney.board.text + bob.hand.text
    await bob.tap("Start with computers", await bob.tap("Start"))
    assert "Round 1 of 3" in tourney.board.text


async def test_every_deal_follows_from_the_secret_that_the_lobby_sealed(path):
    def h(text):
        return hashlib.sha256(text.encode()).hexdigest()

    async with Club.open(path, pace=STEPPED, shuffler=Shuffler()) as club:
        tourney = await Tourney.open(club, seats=2, rounds=1, start=False)
        (seal,) = re.findall(r"Seal of all its deals: `(\w+)`", tourney.board.text)
        await club.restart()
        await tourney.people[0].tap("Start", tourney.board)
        tables = list(club.bot.core.registry.tables.values())
        await tourney.give_up(tourney.people[0])
        before_the_end = "".join(message.text for message in club.messages())
        await tourney.give_up(next(filter(tourney.holds_cards, tourney.people)))
        (secret,) = re.findall(r"Secret of its deals: `(\w+)`", tourney.board.text)

    assert h(secret)[:24] == seal and secret not in before_the_end
    assert len({table.proof.secret for table in tables}) == 2
    for number, table in enumerate(tables, 1):
        tap, *place = table.proof.salt.split("-")
        assert int(tap) > tourney.board.stored.id and place == ["1", str(number)]
        own = h(f"{secret}:{table.proof.salt}")[:32]
        assert table.play.deck == deck_order(own, table.proof.salt, 24)


async def test_a_tournaments_deal_is_checked_against_its_one_seal(path, capsys):
    async with Club.open(path, shuffler=Shuffler()) as club:
        tourney = await Tourney.open(club, rounds=1, start=False)
        seal, ann = seal_on(tourney.board), tourney.people[0]
        await ann.tap("Start")
        await tourney.play_to_the_end()
        secret = re.search(r"`([0-9a-f]{32})`", tourney.board.text)[1]
        page = await ann.tap("Check the deal")

    assert "one seal for all its deals" in page.text
    _, *command = shlex.split(re.search("durak verify[^`]*", page.text)[0])
    assert cli.main([*command, "--tournament", secret]) == 0
    assert f"Seal: {seal}" in capsys.readouterr().out
    assert cli.main([*command, "--tournament", seal]) == 1


async def test_equal_records_share_the_place_and_the_title(club):
    tourney = await Tourney.open(club, seats=2, rounds=1)
    ann = tourney.people[0]
    winners = [ann, next(p for p in tourney.people[1:] if p not in tourney.rivals_of(ann))]
    for winner in winners:
        (rival,) = tourney.rivals_of(winner)
        await tourney.begin(winner)
        await tourney.give_up(rival)
    title = "is the champion\n### Sharing the title, with an equal record: "
    assert f"Ann {title}{winners[1].name}" in tourney.board.text
    assert (tourney.board.text.count("🥇"), tourney.board.text.count("3. ")) == (2, 2)
    for winner in winners:
        assert "You are the champion" in winner.hand.text and "place: 1 of 4" in winner.hand.text
