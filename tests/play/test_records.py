import re
from pathlib import Path

from tests.club import STEPPED, Club
from tests.shuffling import Stacked


async def test_stats_count_games_streaks_ratings_and_rivals(club):
    ann, bob, vera = club.players(3)
    for winner, loser in [(ann, bob), (ann, bob), (ann, vera), (bob, ann), (bob, ann), (vera, ann)]:
        await club.beat(winner, loser)
    page = await ann.run("stats")
    assert "6 games · 3 wins · durak 3 times · 0 draws" in page.text
    assert "3 losses in a row · best streak: 3" in page.text
    assert "Bob · won 2, lost 2 · 4 games" in page.text
    assert "Made durak most by Bob: 2 times" in page.text
    rating = re.search(r"Rating (\d+)", page.text)[1]
    assert page.picture.endswith(f"to {rating}.")
    assert "2 wins in a row" in (await ann.run("stats", player=bob.actor)).text
    assert "Zoe has no" in (await ann.run("stats", player=club.player("Zoe").actor)).text

    shared = await ann.tap("Share in this channel", page)
    assert (shared.stored.is_ephemeral, shared.labels) == (False, [])
    assert "6 games" in shared.text


async def test_each_server_keeps_its_own_record_and_rivals_elsewhere_stay_private(club):
    ann, bob = club.players(2)
    there = club.other_server()
    ann_there = club.player("Ann", channel=there, user=ann.actor.user)
    await club.beat(ann, bob)
    await club.beat(club.player("Zoe", channel=there), ann_there)
    own = (await ann.run("stats")).text
    assert re.search(r"In this server\nRating \d+\n1 game · 1 win", own)
    assert re.search(r"everywhere\nRating \d+\n2 games · 1 win", own)
    assert "Zoe" in own
    assert "Zoe" not in (await bob.run("stats", player=ann.actor)).text
    assert "Zoe" not in (await bob.run("leaderboard")).text


async def test_the_leaderboard_is_paged_and_always_shows_your_row(club):
    champion, *others = [club.player(f"P{number:02}") for number in range(13)]
    for other in others:
        await club.beat(champion, other)
    page = await others[0].run("leaderboard")
    assert "🥇 P00" in page.text
    assert "⋯\n`13` P01 (you)" in page.text
    ratings = [int(rating) for rating in re.findall(r" · (\d{3,4})\n", page.text)]
    assert (len(ratings), ratings) == (11, sorted(ratings, reverse=True))
    await others[0].tap("Next", page)
    assert re.findall(r"`(\d+)`", page.text) == ["11", "12", "13"]
    assert "Next" not in page.enabled


async def test_today_and_this_week_start_over_and_fools_are_remembered(club):
    ann, bob = club.players(2)
    await club.beat(ann, bob)
    await club.beat(ann, bob)
    await club.env.advance_time(24 * 3600)  # From a Thursday to its Friday.
    await club.beat(bob, ann)
    page = await ann.run("leaderboard", ranking="day")
    assert "🥇 Bob · 1 win\n" in page.text
    assert "🥇 Ann (you) · 2 wins" in (await ann.choose("This week", page)).text
    await club.env.advance_time(3 * 24 * 3600)
    assert "Nobody is here yet" in (await ann.run("leaderboard", ranking="week")).text
    assert "🃏 Bob · durak 2 times" in (await ann.run("leaderboard", ranking="fools")).text


async def test_all_servers_lists_those_who_ask_and_have_played_enough_and_says_so(club):
    ann, bob, *others = club.players(6)
    await club.beat(ann, bob)
    page = await ann.tap("All servers", await ann.run("leaderboard", ranking="day"))
    assert "Only people who ask" in page.text
    await ann.tap("List me here", page)
    assert page.text.startswith("## Today · All servers")
    assert "Ann" not in page.text
    assert "you need: 9 more rated games · 4 more opponents" in page.text
    for other in others * 2:
        await club.beat(ann, other)
    assert (await ann.choose("Today", page)).text.endswith("you need: 1 more rated game")
    await club.beat(ann, bob)
    assert "🥇 Ann (you) · 10 wins" in (await ann.choose("Today", page)).text
    assert "you need" not in page.text
    (rating,) = re.findall(r"\(you\) · (\d+)", (await ann.choose("All time", page)).text)
    assert f"Rating {rating}" in (await ann.run("stats")).text
    assert "Bob" not in page.text
    assert "Ann" not in (await ann.tap("Take me off this list", page)).text


async def test_history_steps_through_a_game_with_all_hands_open(club):
    ann, bob = club.players(2)
    await club.deal(ann, bob)
    dealt = ann.table.game
    await club.play_out(ann, bob)
    moves = len(ann.table.play.turns)
    page = await ann.run("history")
    await ann.pick(["1"], page.menus[0], page)
    assert f"Move 0 of {moves}" in page.text
    assert page.cards >= {*dealt.hands[0], *dealt.hands[1]}
    assert (page.grid, len(page.menus)) == ([["« Bout", "←", "→", "Bout »"]], 1)
    assert " led " in (await ann.tap("→", page)).text
    second_bout = (await ann.tap("Bout »", page)).text
    assert re.search("Beaten off|picked up", second_bout)
    for label in ("→", "Bout »"):  # From the middle of a bout, and from the start of the next.
        await ann.tap(label, page)
        assert (await ann.tap("« Bout", page)).text == second_bout
    end = page.buttons["→"]
    assert "Game over" in (await ann.choose("Go to the end", page)).text
    assert "Move 0 of" in (await ann.choose("Go to the deal", page)).text
    assert "Your games" in (await ann.choose("All games", page)).text

    zoe = club.player("Zoe")
    assert "not in your history" in (await zoe.tap_late(end, await zoe.run("history"))).text


async def test_history_is_paged(club):
    ann, bob = club.players(2)
    await club.beat(bob, ann)
    for _ in range(10):
        await club.beat(ann, bob)
    page = await ann.run("history")
    assert "Loss" not in page.text
    assert "`11` 🃏 Loss · Bob" in (await ann.tap("Older", page)).text


async def test_sixes_at_the_end_are_epaulettes(path):
    deck = Stacked("7C 7D 7H 7S 6C 6H", "AC AD AS KC KD KS", trump="AH")
    async with Club.open(path, pace=STEPPED, shuffler=deck) as club:
        ann, bob = club.players(2)
        board = await club.deal(ann, bob)
        while ann.table.phase == "playing":
            cards = [label for label in ann.hand.enabled if label not in ("Done", "Hint", "More")]
            cards = [label for label in cards if "+" not in label]
            others = [x for x in ann.hand.labels[:-3] if not x.startswith("6") and "+" not in x]
            if "Take" in bob.hand.enabled:
                await bob.tap("Take")
            elif cards := [card for card in cards if card in others or not others]:
                await ann.tap(cards[0])
            else:
                await ann.tap("Done")
        assert "Epaulettes! Finished off with 6" in board.text
        assert "The durak's last cards" in (await ann.tap("More")).text
        assert "belled cap" in board.picture
        assert "epaulettes: 1" in (await bob.run("stats")).text


async def test_forget_erases_a_person_and_leaves_the_others_whole(club):
    secret, bob, vera = club.player("Secretname"), *club.players(3)[1:]
    await club.beat(bob, secret)
    await secret.run("career")
    await club.abandon(secret)
    board = await club.deal(secret, bob, vera)
    asked = await secret.run("forget")
    assert "Nothing was erased" in (await secret.tap("Cancel", asked)).text
    assert "1 game" in (await secret.run("stats")).text

    assert "is erased" in (await secret.tap("Erase my data", await secret.run("forget"))).text
    assert "Former player" in board.text
    for file in filter(Path.is_file, club.path.parent.rglob("*")):
        data = file.read_bytes()
        for trace in (b"Secretname", str(secret.id).encode(), secret.id.to_bytes(8)):
            assert trace not in data, file.name

    await club.play_out(bob, vera)
    assert "no results yet" in (await secret.run("stats")).text
    assert "2 games" in (await bob.run("stats")).text
    assert "Win · Former player" in (await bob.run("history")).text
    assert "Secretname" not in (await bob.run("leaderboard")).text


async def test_places_are_counted_only_so_far(club, monkeypatch):
    monkeypatch.setattr("db.records.PLACES", 10)
    monkeypatch.setattr("bot.screens.leaderboard.PLACES", 10)
    champion, *others = [club.player(f"P{number:02}") for number in range(12)]
    for other in others:
        await club.beat(champion, other)
    page = await others[0].run("leaderboard")
    assert "`10+` P01 (you)" in page.text
    assert "Next" not in page.labels


async def test_a_double_tap_on_share_posts_once(club):
    ann, bob = club.players(2)
    await club.beat(ann, bob)
    page = await ann.run("stats")
    share, before = page.buttons["Share in this channel"], len(club.public)
    for _ in range(2):
        await ann.tap_late(share, page)
    assert (len(club.public), "Share in this channel" in page.enabled) == (before + 1, False)
