"""The one rule of docs/results.md. Ann leads, and holds 6H 7C 7D 9C 9D KS."""

from bot.tables.limits import LATELY
from tests.club import SHORT, STEP
from tests.play.test_leaving import outcomes
from tests.play.test_stalling import SLOW, play_until_away
from tests.play.test_teams import BLUE, RED


async def dealt_while_away(club, host, *guests, **options):
    board = await club.lobby(host, *guests, **options)
    await club.wait(LATELY)
    await host.tap("Deal", board)
    return board


def rating(club, player):
    sql = "SELECT rating FROM standings WHERE user_id = ? AND scope = 0 AND category = 'people'"
    return next((value for (value,) in club.query(sql, player.id)), 1000)


async def test_only_picking_up_shows_the_cards_and_then_leaving_is_a_loss(staged):
    ann, bob = staged.players(2)
    board = await dealt_while_away(staged, ann, bob)
    await ann.tap("9C")
    await staged.restart()
    screens = [await bob.tap("My hand", board), await bob.run("hand")]
    # Guessed ids get one answer, whether he holds the card or not.
    moment = ":".join(ann.hand.buttons["9D"]["custom_id"].split(":")[2:5])
    for guess in ("card:{}:JC", "card:{}:AC", "move:{}:beat 9C JC", "all:{}:JC JD"):
        screens.append(await bob.tap_late({"custom_id": "d1:" + guess.format(moment)}))
    for screen in screens:
        assert (screen.labels, screen.cards) == (["Leave", "Pick up cards"], set())
    assert len(bob.table.play.turns) == 1

    assert "JC" in (await bob.tap("Pick up cards")).enabled
    assert "counts as a loss" in (await staged.abandon(bob)).text
    assert outcomes(staged) == {"Ann": "win", "Bob": "durak"}


async def test_cards_that_stay_face_down_give_no_result(staged):
    ann, bob = staged.players(2)
    board = await dealt_while_away(staged, ann, bob)
    await ann.tap("9C")
    await staged.wait(60)
    assert "Dealt in, but never played: Bob" in board.text
    assert (outcomes(staged), bob.table) == ({}, None)


async def test_whoever_loses_a_face_down_seat_is_told_why_while_the_others_play_on(staged):
    ann, bob, vera = staged.players(3)
    await dealt_while_away(staged, ann, bob, vera)
    await ann.tap("9C")
    await staged.wait(60)
    assert "did not pick up your cards in time" in bob.hand.text and ann.table.phase == "playing"


async def test_a_face_down_seat_gains_nothing_from_a_leaver_who_still_pays(staged):
    ann, bob = staged.players(2)
    await dealt_while_away(staged, ann, bob)
    await staged.abandon(ann)
    assert "You win" not in (await bob.run("hand")).text
    assert (rating(staged, ann), rating(staged, bob)) == (980, 1000)


async def test_whoever_walks_away_loses_whatever_the_computer_makes_of_it(club):
    ann, bob = club.players(2)
    board = await club.deal_with(SLOW + SHORT, ann, bob)
    await play_until_away(bob, ann)
    while ann.table.phase == "playing":  # Ann takes everything, so the computer wins the cards.
        await club.one_move(ann)
    assert ann.table.game.durak == ann.table.people[ann.id]
    assert "A loss for staying away: Bob" in board.text
    assert (rating(club, ann), rating(club, bob)) == (1020, 980)


async def test_with_a_spare_partner_who_always_leaves_one_wins_and_loses_as_the_cards_say(club):
    ann, bob, spare, gleb = club.players(4)
    signs = set()
    for seed in range(8):
        board = await club.lobby(ann, bob, spare, gleb, teams=True)
        await ann.choose(*SHORT, board)
        for player, side in ((ann, RED), (spare, RED), (bob, BLUE), (gleb, BLUE)):
            await player.tap(side, board)
        await ann.tap("Deal", board)
        before, seat = [rating(club, p) for p in (ann, bob)], ann.table.people[ann.id]
        await club.abandon(spare)
        await club.play_out(ann, bob, gleb, seed=seed)
        own, theirs = rating(club, ann) - before[0], rating(club, bob) - before[1]
        if duraks := ann.table.game.duraks:
            assert (own < 0 < theirs) if seat in duraks else own > 0
            signs.add(own > 0)
        if len(signs) == 2:
            break
        for player in (ann, bob, gleb):
            await player.run("leave")
        await club.wait(10)
    assert signs == {True, False}


async def test_the_lead_says_done_even_with_nothing_to_throw_in(staged):
    ann, bob = staged.players(2)
    board = await staged.deal(ann, bob)
    await ann.tap("KS")
    await bob.tap("10H")
    await staged.wait(19)
    assert "Tap Done" in ann.hand.text
    assert "Waiting for throw-ins" in bob.hand.text and "Waiting for throw-ins" in board.text
    await ann.tap("Done")
    assert "Your lead" in bob.hand.text


async def test_done_in_advance_moves_no_button_and_a_card_takes_it_back(staged):
    ann, bob = staged.players(2)
    await staged.deal(ann, bob)
    await ann.tap("9C")
    grid, his, early = ann.hand.grid, bob.hand.text, ann.hand.buttons["Done"]
    await ann.tap("Done")
    assert ("You are done" in ann.hand.text, ann.hand.grid, bob.hand.text) == (True, grid, his)
    await ann.tap("9D")
    await bob.tap("Take")
    await staged.wait(STEP)
    assert "Done" in ann.hand.moves
    await ann.tap("Done")

    await ann.tap("7C")
    await ann.tap_late(early)
    assert "You are done" not in ann.hand.text
    await ann.tap("Done")
    await bob.tap("8C")
    await staged.wait(STEP)
    assert "Your lead" in bob.hand.text


async def test_a_second_tap_on_done_gives_up_no_later_throw_in(staged):
    ann, bob, vera = staged.players(3)
    await staged.deal(ann, bob, vera)
    await ann.tap("9C")
    await bob.tap("JC")
    await ann.tap("Done")
    assert "Done" not in ann.hand.enabled
