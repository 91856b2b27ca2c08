"""No restore puts someone who has used `/durak forget` back in a tournament."""

from tests.features.tournaments.tourney import Tourney
from tests.play.test_restoring import back_up, forget, holds, restore


async def test_they_go_from_a_tournament(club):
    tourney = await Tourney.open(club)
    backup = await back_up(club, "backup")
    await forget(gleb := tourney.people[-1])
    await restore(club, backup)
    assert not holds(await back_up(club, "after"), gleb)
    assert "Vera" in tourney.board.text and "Gleb" not in tourney.board.text
