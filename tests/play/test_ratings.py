"""What one game's result does to a record that already holds others."""

import re


async def rating(player):
    return int(re.search(r"Rating (\d+)", (await player.run("stats")).text)[1])


async def test_each_game_moves_a_rating_on_from_where_it_was(club):
    ann, bob = club.players(2)
    anns, bobs = [], []
    for _ in range(3):
        await club.beat(ann, bob)
        anns.append(await rating(ann))
        bobs.append(await rating(bob))
    assert 1000 < anns[0] < anns[1] < anns[2]
    assert 1000 > bobs[0] > bobs[1] > bobs[2]


async def test_beating_a_winner_is_worth_more_than_beating_a_loser(club):
    ann, bob, vera, gleb = club.players(4)
    await club.beat(ann, bob)
    await club.beat(vera, ann)
    await club.beat(gleb, bob)
    assert await rating(vera) > await rating(gleb)


async def test_head_to_head_is_told_from_each_players_own_side(club):
    ann, bob = club.players(2)
    for winner, loser in [(ann, bob), (bob, ann), (ann, bob)]:
        await club.beat(winner, loser)
    assert "Bob · won 2, lost 1" in (await ann.run("stats")).text
    assert "Ann · won 1, lost 2" in (await bob.run("stats")).text


async def test_the_result_shows_each_change_and_the_rating_that_stats_has(club):
    ann, bob = club.players(2)
    board = await club.deal(ann, bob)
    await club.abandon(bob)
    assert "Server rating 980 (\N{MINUS SIGN}20)" in bob.hand.text and "980" not in board.text
    assert "Ann 1020 (+20)" in (await bob.tap("More")).text
    assert (await rating(ann), await rating(bob)) == (1020, 980)


async def test_people_who_all_walk_away_gain_nothing_and_get_no_medal(club):
    players = club.players(3)
    await club.deal(*players)
    for player in players:
        await club.abandon(player)
    assert max([await rating(player) for player in players]) <= 1000
    for ranking in ("all", "week", "day"):
        page = await players[0].run("leaderboard", ranking=ranking)
        assert "Ann (you)" in page.text
        assert not re.search("[🥇🥈🥉]", page.text)


async def test_today_counts_only_three_wins_over_one_person(club):
    ann, bob = club.players(2)
    for _ in range(4):
        await club.beat(ann, bob)
    page = await ann.run("leaderboard", ranking="day")
    assert "🥇 Ann (you) · 3 wins" in page.text
    assert "`2` Bob · 0 wins" in page.text


async def test_stats_have_the_overall_rating_where_it_differs(club):
    ann, bob = club.players(2)
    there = club.other_server()
    bob_there = club.player("Bob", channel=there, user=bob.actor.user)
    await club.beat(bob_there, club.player("Zoe", channel=there))
    await club.beat(ann, bob)
    (here,) = re.findall(r"\(you\) · (\d+)", (await ann.run("leaderboard")).text)
    ratings = re.findall(r"Rating (\d+)", (await ann.run("stats")).text)
    assert ratings[0] == here
    assert int(ratings[1]) > int(here)  # Overall, Bob was the stronger.


async def test_an_unrated_lobby_says_so_throughout_and_changes_no_rating(club):
    ann, bob = club.players(2)
    board = await club.lobby(ann, bob)
    await ann.choose("Unrated", board)
    assert "Unrated" in board.text
    await ann.tap("Deal")
    assert "Unrated" in bob.hand.text
    await club.abandon(bob)
    assert ("Unrated" in board.text, "Ratings" in board.text) == (True, False)
    stats = (await ann.run("stats")).text
    assert ("Unrated games\n1 game · 1 win" in stats, "Rating" in stats) == (True, False)
    assert "Nobody is here yet" in (await ann.run("leaderboard")).text


async def test_a_team_win_shows_a_best_partner_who_is_no_rival(club):
    ann, bob, vera, gleb = club.players(4)
    board = await club.lobby(ann, teams=True)
    red, blue = (label for label in board.labels if label.endswith(("Red", "Blue")))
    for player, side in ((ann, red), (vera, red), (bob, blue), (gleb, blue)):
        await player.tap(side, board)
    await ann.tap("Deal", board)
    for player in (bob, gleb):
        await club.abandon(player)
    rivals, partner = (await ann.run("stats")).text.split("Best partner")
    assert partner.startswith("\nVera · 1 win · 1 game")
    assert ("Rating 1022" in rivals, "Bob" in rivals, "Vera" in rivals) == (True, True, False)
