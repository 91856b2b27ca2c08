"""What one game's result does to a record that already holds others."""

import re


async def beat(club, winner, loser):
    await club.deal(winner, loser)
    await loser.run("leave")
    await winner.run("leave")
    await club.wait(10)


async def rating(player):
    return int(re.search(r"Rating (\d+)", (await player.run("stats")).text)[1])


async def test_each_game_moves_a_rating_on_from_where_it_was(club):
    ann, bob = club.players(2)
    anns, bobs = [], []
    for _ in range(3):
        await beat(club, ann, bob)
        anns.append(await rating(ann))
        bobs.append(await rating(bob))
    assert 1000 < anns[0] < anns[1] < anns[2]
    assert 1000 > bobs[0] > bobs[1] > bobs[2]


async def test_beating_a_winner_is_worth_more_than_beating_a_loser(club):
    ann, bob, vera, gleb = club.players(4)
    await beat(club, ann, bob)
    await beat(club, vera, ann)
    await beat(club, gleb, bob)
    assert await rating(vera) > await rating(gleb)


async def test_head_to_head_is_told_from_each_players_own_side(club):
    ann, bob = club.players(2)
    for winner, loser in [(ann, bob), (bob, ann), (ann, bob)]:
        await beat(club, winner, loser)
    assert "Bob · won 2, lost 1" in (await ann.run("stats")).text
    assert "Ann · won 1, lost 2" in (await bob.run("stats")).text
