import pytest

from bot.engine import Card
from tests.club import SHORT, STEPPED, Club
from tests.shuffling import Stacked

RED, BLUE = "🔴\xa0Red", "🔷\xa0Blue"


def sides(player):
    names = [seat.name for seat in player.table.seats]
    return set(names[::2]), set(names[1::2])


def outcomes(club):
    return dict(club.query("SELECT name, outcome FROM results WHERE game_id = 1"))


async def two_against_two(club, choices=SHORT):
    ann, bob, vera, gleb = people = club.players(4)
    board = await club.lobby(ann, bob, teams=True)
    for choice in choices:
        await ann.choose(choice, board)
    for player, side in ((ann, RED), (vera, RED), (gleb, BLUE)):
        await player.tap(side, board)
    await ann.tap("Deal", board)
    return board, people


async def test_people_pick_sides_and_a_whole_side_loses(club):
    board, people = await two_against_two(club)
    ann, bob, *_ = people
    assert sides(ann) == ({"Ann", "Vera"}, {"Bob", "Gleb"})
    assert all(text in board.text for text in ("Teams", "🔴Ann", "🔴Vera", "🔷Bob", "🔷Gleb"))
    assert "🔷You" in bob.hand.text

    await club.play_out(*people)
    losers = {name for name, outcome in outcomes(club).items() if outcome == "durak"}
    assert losers in sides(ann)
    assert ("Red" if "Ann" in losers else "Blue") + " are the duraks" in board.text
    for player in people:
        assert ("Your side lost" if player.name in losers else "You win") in player.hand.text

    seated = [seat.name for seat in ann.table.seats]
    await club.restart()
    for player in people:
        await player.tap("Rematch")
    assert (ann.table.game_number, [seat.name for seat in ann.table.seats]) == (2, seated)
    assert {seat.name for seat in ann.table.seats if seat.times_durak} == losers


async def test_the_bot_balances_by_rating_until_someone_picks(club):
    ann, bob, vera, gleb = club.players(4)
    await club.beat(ann, bob)
    await club.beat(vera, gleb)
    # In their order of arrival the two winners would be partners.
    board = await club.lobby(ann, vera, bob, gleb, teams=True)
    await vera.tap(RED, board)
    await ann.tap(RED, board)
    assert "Red\n- Ann · host\n- Vera" in board.text
    await ann.tap("Balance", await ann.tap("Options", board))
    await ann.tap("Deal")
    assert all(len(side & {"Ann", "Vera"}) == 1 for side in sides(ann))


async def test_computers_fill_the_free_seats_and_make_way_for_people(club):
    ann, bob = club.players(2)
    board = await club.lobby(ann, level="easy", computers=0)
    await ann.tap("Play in teams", await ann.tap("Options", board))
    await ann.choose("24 cards", ann.hand)
    assert board.text.count("Free seat") == 3
    await ann.tap("Deal")
    assert [seat.level for seat in ann.table.seats].count("easy") == 3
    await bob.tap("Join next game", board)
    await club.play_out(ann)
    await ann.tap("Rematch")
    assert (len(ann.table.seats), set(ann.table.people)) == (4, {ann.id, bob.id})


async def test_three_on_one_side_play_three_and_a_fourth_is_placed(staged):
    ann, bob, vera, gleb = staged.players(4)
    board = await staged.lobby(ann, teams=True)
    for player in (ann, bob, vera):
        await player.tap(BLUE, board)
    assert "That side is full" in (await gleb.tap(BLUE, board)).text
    await ann.tap("Deal", board)
    assert sides(ann) == ({"Gleb", "Fox", "Bear"}, {"Ann", "Bob", "Vera"})


async def test_two_people_swap_when_both_sides_are_full(club):
    ann, bob, vera, gleb = people = club.players(4)
    board = await club.lobby(*people, teams=True)
    await ann.choose("24 cards", board)
    for player, side in zip((*people, vera, bob), (RED, BLUE, RED, BLUE, BLUE, RED), strict=True):
        await player.tap(side, board)
    await ann.tap("Deal", board)
    assert sides(gleb) == ({"Ann", "Bob"}, {"Vera", "Gleb"})


async def test_a_side_with_nobody_left_has_conceded(club):
    _, (ann, _, vera, _) = await two_against_two(club, ())
    for player in (ann, vera):
        await club.abandon(player)
    assert outcomes(club) == {"Ann": "durak", "Vera": "durak", "Bob": "win", "Gleb": "win"}


async def test_teams_outlast_a_change_of_preset(staged):
    (ann,) = staged.players(1)
    board = await staged.lobby(ann, teams=True)
    for choice in ("Transfer", "24 cards", "No house rules"):
        await ann.choose(choice, board)
    assert "Transfer · Teams\n" in board.text
    assert "Partners attack together" in (await ann.run("rules")).text


async def test_a_result_shows_the_order_in_which_people_went_out(club):
    people = club.players(4)
    board = await club.deal(*people)
    await club.play_out(*people)
    table, listed = people[0].table, []
    for together in table.game.went_out:
        listed += [f"{len(listed) + 1}. {table.seats[seat].name}" for seat in together]
    assert len(listed) == 3
    assert f"Went out: {' '.join(listed)}" in board.text


@pytest.mark.parametrize(
    ("custom", "step"), [("The durak defends first", -1), ("Lead after the durak", 1)]
)
async def test_the_custom_names_who_leads_a_rematch(club, custom, step):
    ann, *_ = people = club.players(3)
    board = await club.deal_with([*SHORT, custom], *people)
    assert "the lowest trump decides" in board.text
    for _ in range(2):
        await club.play_out(*people, seed=1)
        durak = ann.table.game.durak
        for player in people:
            await player.tap("Rematch")
        await club.restart()
        assert ann.table.lead == (None if durak is None else (durak + step) % 3)
        assert ("as the last durak's neighbour" in board.text) == (durak is not None)
    (past,) = await club.bot.core.records.games(ann.id, 0, 1)
    assert past.start.bout.lead == past.turns[0].seat == past.lead


@pytest.mark.parametrize("redeal", [True, False])
async def test_five_of_a_suit_is_dealt_again_only_by_custom(path, redeal):
    flush = "6C 7C 8C 9C 10C KS"
    async with Club.open(path, pace=STEPPED, shuffler=Stacked(flush)) as club:
        ann, bob = club.players(2)
        board = await club.deal_with(["Redeal"] * redeal, ann, bob)
        assert (set(ann.table.game.hands[0]) == set(Card.parse_all(flush))) != redeal
        assert all(("Dealt again" in shown.text) == redeal for shown in (board, bob.hand))
        await club.abandon(bob)
        assert ("--redeals 1" in (await ann.tap("Check the deal")).text) == redeal


async def test_the_first_bout_can_forbid_a_transfer(staged):
    ann, bob = staged.players(2)
    board = await staged.lobby(ann, bob)
    assert "First bout: no transfer" not in (await ann.tap("Options", board)).choices
    for choice in ("Transfer", "First bout: no transfer"):
        await ann.choose(choice, ann.hand)
    await ann.tap("Deal")
    await ann.tap("9D")
    assert "9S" not in bob.hand.enabled
    assert "First bout: no transfer" in (await bob.tap("Rules", await bob.tap("More"))).text
