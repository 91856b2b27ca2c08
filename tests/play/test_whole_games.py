"""Whole games by taps, watching every message for a card that its readers may not know."""

import pytest

from bot.engine import PRESETS, Card
from tests.club import Club, cards_in
from tests.shuffling import Seeded


def leaks(club, players, table_id):
    table = club.bot.core.registry.tables[table_id]
    game = table.game
    face_up = {game.trump} | {turn.move.card for turn in table.play.turns}
    if game.durak is not None:
        face_up |= set(game.hands[game.durak])
    found = [message.cards - face_up for message in club.public]
    for player in players:
        own = set(game.hands[table.people[player.id]])
        found += [message.cards - face_up - own for message in player.private]
    return set().union(*found)


@pytest.mark.parametrize("seats", [2, 3, 6])
@pytest.mark.parametrize("preset", PRESETS)
async def test_a_whole_game_shows_nobody_a_hidden_card(path, preset, seats):
    async with Club.open(path, shuffler=Seeded(f"{preset} {seats}")) as club:
        players = club.players(seats)
        board = await club.deal(*players, rules=preset)
        table_id = players[0].table.id

        def check():
            assert leaks(club, players, table_id) == set()
            table = club.bot.core.registry.tables[table_id]
            for player in players if table.phase == "playing" else ():
                hand = set(table.game.hands[table.people[player.id]])
                assert "Cancel" in player.hand.labels or hand <= player.hand.cards

        check()
        await club.play_out(*players, after_each=check)

        table = players[0].table
        assert table.rules == PRESETS[preset]
        durak = table.game.durak
        verdict = "A draw" if durak is None else f"{table.seats[durak].name} is the durak"
        assert verdict in board.text
        assert all("Rematch" in player.hand.enabled for player in players)
        assert club.query("SELECT count(*) FROM games") == [(1,)]
        assert club.query("SELECT count(*) FROM moves") == [(len(table.play.turns),)]
        for player in players:
            assert "1 game ·" in (await player.run("stats")).text


async def test_the_leak_check_sees_a_card_in_every_form(staged):
    assert cards_in('<:card_10H_0a1b2c:1> 9♣ "d1:move:0a:1:1:beat 7S QS"') == set(
        Card.parse_all("10H 9C 7S QS")
    )
    ann, bob = staged.players(2)
    board = await staged.deal(ann, bob)
    board.stored.components = bob.hand.stored.components
    assert Card.parse("QH") in leaks(staged, [ann, bob], ann.table.id)


@pytest.mark.parametrize(("computers", "level"), [(1, "hard"), (2, "easy"), (5, "normal")])
async def test_one_person_can_always_play(club, computers, level):
    ann = club.player("Ann")
    await club.deal(ann, computers=computers, level=level)
    assert [seat.level for seat in ann.table.seats if seat.level] == [level] * computers

    def check():
        assert leaks(club, [ann], ann.table.id) == set()

    await club.play_out(ann, after_each=check)
    record = (await ann.run("stats")).text
    assert "Against computers\n1 game" in record
    assert "Rating" not in record
    assert "Nobody is here yet" in (await ann.run("leaderboard")).text


async def test_a_rematch_needs_everyone_and_keeps_seats_and_tally(club):
    ann, bob, vera = club.players(3)
    board = await club.deal(ann, bob, vera)
    order = [seat.name for seat in ann.table.seats]
    await club.play_out(ann, bob, vera)
    first_durak, rematch = order[ann.table.game.durak], ann.hand.buttons["Rematch"]
    assert "so far" not in board.text

    await ann.tap("Rematch")
    assert "You have asked" in (await ann.tap_late(rematch)).text
    await bob.tap("Rematch", board)
    assert "Yet to tap Rematch: Vera" in ann.hand.text
    assert "no seat" in (await club.player("Zoe").tap_late(rematch, board)).text
    await vera.tap("Rematch")

    assert [seat.name for seat in ann.table.seats] == order
    assert "stock 18" in bob.hand.text
    assert "earlier in the game" in (await ann.tap_late(rematch, board)).text
    await club.play_out(ann, bob, vera)
    assert first_durak in board.text.partition("Durak so far: ")[2]
    assert club.query("SELECT number FROM games") == [(1,), (2,)]


async def test_a_finished_table_frees_its_players_and_plays_on_without_them(club):
    ann, bob, vera = club.players(3)
    await club.deal(ann, bob, vera)
    await club.play_out(ann, bob, vera)
    await ann.tap("Rematch")
    await bob.tap("Rematch")
    await vera.run("start")
    assert vera.table.phase == "lobby"
    await ann.tap("Rematch")
    await bob.tap("Rematch")
    assert (ann.table.phase, len(ann.table.seats)) == ("playing", 2)
