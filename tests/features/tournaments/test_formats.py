"""A tournament that a release stored opens whole."""

from pathlib import Path

from tests.club import STEPPED, Club
from tests.db.test_formats import DUMPS, reopen_from
from tests.features.tournaments.tourney import Tourney


async def test_format_3_keeps_a_lobby(path):
    async with Club.open(path, pace=STEPPED) as club:
        ann, *_ = await reopen_from(club, DUMPS[2])
        assert "Organiser: Boss" in (await ann.run("tournament")).text + club.public[-1].text


async def test_format_3_plays_on_from_the_middle_of_a_round(path):
    async with Club.open(path, pace=STEPPED) as club:
        people = await reopen_from(club, Path(__file__).with_name("format_3_round_2.sql"))
        tourney = Tourney(club, people)
        for person in people:
            await person.run("hand")
        await club.pick_up(*people)
        hands = [person.hand.text for person in people]
        assert all("Round 2 of 2" in hand for hand in hands)
        assert "QD→❔" in hands[1] and "10C→QC" in hands[2]
        assert tourney.points == {"Ann": 2, "Bob": 2, "Gleb": 2, "Vera": 0, "Dina": 0}
        await tourney.play_to_the_end()
        assert club.query("SELECT ending FROM games") == [("played",)] * 4
