from bot.tables import limits, timing
from tests.club import SHORT


def names(player):
    return {seat.name for seat in player.table.seats}


async def finished(club, count=2, seed=0):
    people = club.players(count)
    board = await club.deal_with(SHORT, *people)
    await club.play_out(*people, seed=seed)
    return board, people


async def test_whoever_comes_during_a_game_is_dealt_into_the_next(club):
    ann, bob, zoe = *club.players(2), club.player("Zoe")
    board = await club.deal_with(SHORT, ann, bob)
    await zoe.tap("Join next game", board)
    assert "Waiting to play next: Zoe" in board.text
    assert "in the next game" in (await zoe.tap("Join next game", board)).text
    await club.restart()
    await club.play_out(ann, bob, bouts=2)
    assert ((await zoe.run("hand")).cards, "in the next game" in zoe.hand.text) == (set(), True)
    await club.play_out(ann, bob)
    tally = {seat.name: seat.times_durak for seat in ann.table.seats}
    assert "The next game" in ann.hand.text and "Zoe" in ann.hand.text
    await club.wait(limits.LATELY)
    for player in (ann, bob):
        await player.tap("Rematch")
    assert {seat.name: seat.times_durak for seat in ann.table.seats} == tally | {"Zoe": 0}
    assert f"<@{zoe.id}>, your game of Durak has been dealt" in club.public[-1].raw
    assert set(zoe.table.game.hands[2]) <= (await zoe.tap("Pick up cards")).cards
    assert "has been dealt" not in club.public[-1].raw


async def test_a_latecomer_who_has_wandered_off_loses_nothing(club):
    board, (ann, bob) = await finished(club)
    await club.player("Zoe").tap("Join", board)
    await club.wait(limits.LATELY)
    for player in (ann, bob):
        await player.tap("Rematch")
    await club.play_out(ann, bob)
    assert "Dealt in, but never played: Zoe" in board.text
    assert club.query("SELECT outcome FROM results WHERE name = 'Zoe'") == [(None,)]


async def test_a_change_of_seats_or_rules_asks_everyone_again(club):
    board, (ann, bob) = await finished(club)
    zoe, old = club.player("Zoe"), ann.hand.buttons["Rematch"]
    await bob.tap("Rematch")
    await zoe.tap("Join", board)
    assert "Rematch" in bob.hand.enabled
    assert "just changed" in (await ann.tap_late(old)).text
    await bob.tap("Rematch")
    await ann.choose("Transfer", await ann.tap("Options"))
    await ann.choose("Unrated", ann.hand)
    await ann.choose("36 cards", ann.hand)
    await club.restart()
    assert all(
        text in bob.hand.text for text in ("Server rating", "The next game", "Transfer", "Unrated")
    )
    await ann.tap("Rematch", await ann.tap("Options"))
    assert "Yet to tap Rematch: Bob" in ann.hand.text
    await bob.tap("Rematch")
    table = ann.table
    assert (table.rules.preset_name, table.rated, len(table.seats)) == ("transfer", False, 3)
    await club.play_out(ann, bob, zoe)
    assert "is the durak" in board.text and "Unrated" in board.text


async def test_the_tally_waits_for_someone_who_gets_up(club):
    board, people = await finished(club, 3, seed=1)
    durak = next(p for p in people if "You are the durak" in p.hand.text)
    others = [player for player in people if player is not durak]
    await durak.tap("Leave", board)
    for player in others:
        await player.tap("Rematch")
    await durak.tap("Join next game", board)
    await club.play_out(*others)
    for player in others:
        await player.tap("Rematch")
    assert durak.table.seats[durak.table.people[durak.id]].times_durak == 1


async def test_a_full_table_has_a_line_and_the_first_in_it_gets_a_seat(club):
    board, (ann, bob, vera, gleb) = await finished(club, 4)
    line = [club.player(f"Guest {n}") for n in range(limits.QUEUE + 1)]
    await ann.tap("Rematch")
    answers = [(await guest.tap("Join", board)).text for guest in line]
    assert "You get a seat when" in answers[-2] and "That table is full" in answers[-1]
    assert "Rematch" not in ann.hand.enabled, "nothing that she agreed to has changed"
    await line[0].run("start")
    await gleb.run("leave")
    assert "in the next game" in line[1].hand.text
    for player in (ann, bob, vera):
        await player.tap("Rematch")
    assert names(ann) == {"Ann", "Bob", "Vera", "Guest 1"}
    await line[2].tap("Erase my data", await line[2].run("forget"))
    assert [seat.name for seat in ann.table.waiting] == ["Guest 3", "Guest 4", "Guest 5"]


async def test_a_room_keeps_its_code_and_its_last_person_can_play_on(club):
    ann, bob = club.players(2)
    await ann.run("room")
    await bob.run("join", code=(code := ann.table.mode.spelled_code))
    await ann.tap("Deal")
    await club.abandon(bob)
    assert f"/durak join {code}" in (await ann.tap("More")).text
    await ann.tap("Add computer", await ann.tap("Options"))
    await ann.choose("🤖 Fox: expert", ann.hand)
    await ann.choose("🤖 Fox: easy", ann.hand)
    await ann.tap("Rematch")
    assert [seat.level for seat in ann.table.seats] == [None, "easy"]


async def test_a_quick_game_and_the_career_have_no_options(staged):
    ann, bob = staged.players(2)
    for player in (ann, bob):
        await player.run("quick")
    await staged.abandon(bob)
    assert "Options" not in ann.hand.labels
    page = await ann.tap_late({"custom_id": f"d1:teams:{ann.table.id}:True"})
    assert "its seats are set" in page.text


async def test_the_host_removes_someone_who_cannot_come_straight_back(staged):
    ann, bob, troll = *staged.players(2), staged.player("Troll")
    board = await staged.lobby(ann, bob, troll)
    assert (await bob.tap("Options", board)).menus == []
    page = await ann.tap("Options", board)
    forged = {"custom_id": f"{page.menus[-1]['custom_id']}:{troll.id}"}
    assert "Only the host" in (await bob.tap_late(forged)).text
    await ann.choose("Troll", page)
    assert ("Troll" in board.text, troll.hand.text) == (False, "You were removed from this table.")
    await staged.restart()
    assert "You were removed" in (await troll.tap("Join", board)).text
    await ann.choose("1 hour a move", board)
    await ann.tap("Deal", board)
    assert "You were removed" in (await troll.tap("Join next game", board)).text
    await staged.wait(limits.REMOVED_SECONDS)
    assert "in the next game" in (await troll.tap("Join next game", board)).text
    assert "removed" not in (await troll.tap("Leave")).text


async def test_a_moderator_with_no_seat_removes_even_the_host(staged):
    ann, bob, zoe = *staged.players(2), staged.player("Zoe")
    moderator = staged.player("Mod", manage_messages=True)
    board = await staged.lobby(ann, bob)
    assert (await zoe.tap("Options", board)).menus == []
    page = await moderator.tap("Options", board)
    await moderator.choose("Ann", page)
    assert ("Bob · host" in board.text, ann.table, page.choices) == (True, None, ["Bob"])
    await bob.tap("Add computer", board)
    await bob.tap("Deal")
    late = await moderator.tap_late({"custom_id": f"d1:remove:{bob.table.id}:{bob.id}"}, board)
    assert ("already started" in late.text, page.exists) == (True, False)
    assert bob.table.phase == "playing"


async def test_an_absent_hosts_lobby_passes_to_whoever_is_there(staged):
    ann, bob, vera = staged.players(3)
    board = await staged.lobby(ann)
    await staged.wait(2 * limits.HOST_ABSENT_SECONDS)
    await bob.tap("Join", board)
    assert "If they stay away" in (await bob.take_over()).text
    await staged.wait(limits.HOST_ABSENT_SECONDS - 10)
    await ann.run("hand")
    await staged.wait(limits.HOST_ABSENT_SECONDS - 10)
    await vera.tap("Join", board)
    assert "If they stay away" in (await bob.take_over()).text
    await staged.wait(10)
    await bob.take_over()
    assert "- Ann · 💤\n- Bob · host" in board.text
    assert "someone else is the host now" in ann.hand.text
    assert "If they stay away" in (await vera.take_over()).text
    await bob.tap("Deal")
    await staged.wait(60)
    assert ("Ann 🚪" in board.text, ann.table) == (True, None)
    assert staged.query("SELECT count(*) FROM results") == [(0,)]


async def test_between_games_only_a_silent_host_can_be_replaced(club):
    _, (_, bob, vera) = await finished(club, 3)
    await club.wait(limits.HOST_ABSENT_SECONDS - 10)
    await vera.tap("Rematch")
    await club.wait(10)
    await vera.tap("Take over as host", await vera.tap("Options"))
    assert "You · host" in vera.hand.text
    await club.wait(limits.HOST_ABSENT_SECONDS)
    assert "Only the host" in (await bob.tap("Take over as host", await bob.tap("Options"))).text
    assert "Vera · host" in bob.hand.text


async def test_those_who_wait_inherit_a_table_that_everyone_has_left(club):
    board, people = await finished(club)
    durak, winner = sorted(people, key=lambda player: "You win" in player.hand.text)
    zoe = club.player("Zoe")
    await zoe.tap("Join", board)
    assert "joined already" in (await zoe.tap_late(winner.hand.buttons["Rematch"])).text
    await durak.tap("Leave")
    await durak.tap("Join", board)
    await winner.tap("Leave")
    await club.restart()
    assert "Zoe · host" in board.text
    await zoe.tap("Deal")
    await club.one_move(zoe)
    await club.restart()
    assert [(s.name, s.times_durak) for s in zoe.table.seats] == [("Zoe", 0), (durak.name, 1)]
    assert len(zoe.table.play.turns) >= 1


async def test_coming_and_going_cannot_hold_up_a_rematch(club):
    board, (ann, bob) = await finished(club)
    troll = club.player("Troll")
    await troll.tap("Join", board)
    await troll.tap("Leave", board)
    await ann.tap("Rematch")
    assert "only just left" in (await troll.tap("Join", board)).text
    await bob.tap("Rematch")
    assert ann.table.phase == "playing"


async def test_a_table_of_several_games_outlasts_a_break_and_counts_only_real_games(club):
    board, (ann, bob) = await finished(club)
    await bob.tap("Rematch")
    await club.wait(limits.LATELY)
    await ann.tap("Rematch")
    await bob.run("leave")
    await bob.tap("Join", board)
    await ann.tap("Rematch")
    await club.play_out(ann, bob)
    assert "Durak so far: Ann 1 time, Bob 1 time" in board.text
    await club.wait(timing.EVENING_IDLE - 60)
    assert "Rematch" in ann.hand.enabled
    await club.wait(60)
    assert "This table has closed" in board.text


async def test_whoever_waits_is_told_when_the_table_is_closed(staged):
    ann, bob, zoe = *staged.players(2), staged.player("Zoe")
    await zoe.tap("Join next game", await staged.deal(ann, bob))
    for player in (ann, bob):
        await player.run("stop")
    assert ("closed before its next game" in zoe.hand.text, zoe.table) == (True, None)
