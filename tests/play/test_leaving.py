def outcomes(club):
    return dict(club.query("SELECT name, outcome FROM results WHERE level IS NULL"))


async def test_with_two_seats_leaving_ends_the_game_as_a_loss(staged):
    ann, bob = staged.players(2)
    board = await staged.deal(ann, bob)
    assert "counts as a loss" in (await staged.abandon(ann)).text
    assert outcomes(staged) == {"Ann": "durak", "Bob": "win"}
    assert "You win" in bob.hand.text
    assert "A loss for leaving the game: Ann" in board.text
    assert board.cards == set()
    assert ann.hand.grid == bob.hand.grid == [["Review", "More", "New game"]]
    assert board.grid == [["My hand", "Join", "Options"]]
    assert (await bob.tap("More")).grid == [["Check the deal"], ["Options", "Leave"]]
    assert (await ann.tap("More")).grid == [["Check the deal"]]


async def test_a_computer_takes_over_and_the_leaver_still_loses(club):
    ann, bob, vera = club.players(3)
    board = await club.deal(ann, bob, vera)
    await club.abandon(ann)
    assert "Ann 🚪" in board.text
    assert ann.hand.cards == set()
    assert bob.table.host in (bob.id, vera.id)
    await ann.run("start")
    await club.play_out(bob, vera)
    assert outcomes(club)["Ann"] == "durak"
    assert "win" in (outcomes(club)["Bob"], outcomes(club)["Vera"])


async def test_someone_who_is_out_keeps_their_win(club):
    players = club.players(3)
    await club.deal(*players)
    while not (out := [p for p in players if "You are out" in p.hand.text]):
        mover = next(p for p in players if p.hand.moves)
        await mover.tap(mover.hand.moves[0])
    assert (await out[0].run("leave")).text == "You left the table."
    await club.play_out(*(player for player in players if player is not out[0]))
    assert outcomes(club)[out[0].name] == "win"


async def test_after_the_deal_stopping_takes_everyone(staged):
    ann, bob = staged.players(2)
    board = await staged.deal(ann, bob, computers=1)
    assert "no seat" in (await staged.player("Zoe").run("stop")).text
    voted = await ann.run("stop")
    assert ("You asked to stop" in voted.text, voted.labels) == (True, [])
    await ann.run("stop")
    assert "For stopping with no result: Ann." in (await bob.tap("More")).text
    await bob.tap("Back")
    assert (await bob.run("stop")).text == "The table is closed."
    assert "does not count for anyone" in board.text
    assert (board.labels, ann.table, outcomes(staged)) == (["New table"], None, {})


async def test_an_old_offer_to_stop_cannot_cancel_a_later_loss(staged):
    ann, bob = staged.players(2)
    await staged.deal(ann, bob)
    await ann.run("stop")
    for _ in range(3):
        await ann.tap(ann.hand.enabled[0])
        await bob.tap("Take")
        await ann.tap("Done")
    assert "For stopping" not in bob.hand.text
    assert "You asked to stop" in (await bob.run("stop")).text


async def test_agreeing_to_stop_does_not_cancel_a_leavers_loss(staged):
    ann, bob, vera = staged.players(3)
    await staged.deal(ann, bob, vera)
    await staged.abandon(vera)
    await ann.run("stop")
    await bob.run("stop")
    assert outcomes(staged) == {"Ann": None, "Bob": None, "Vera": "durak"}
    assert "no results yet" in (await ann.run("stats")).text


async def test_a_moderator_picks_a_table_and_stops_it(staged):
    ann, bob, vera = staged.players(3)
    board = await staged.deal(ann, bob)
    await staged.lobby(vera)
    moderator = staged.player("Mod", manage_messages=True)
    await moderator.choose("Table 1 · Throw-in", await moderator.run("stop"))
    assert "stopped" in board.text
    assert (ann.table, vera.table.phase, outcomes(staged)) == (None, "lobby", {})


async def test_nobody_cancels_their_own_loss(staged):
    moderator, bob = staged.player("Mod", manage_messages=True), staged.player("Bob")
    await staged.deal(moderator, bob)
    await moderator.tap("7C")
    voted = await moderator.run("stop")
    assert "Stop with no result?" in bob.hand.text
    assert voted.labels == []
    await staged.abandon(moderator)
    assert outcomes(staged) == {"Mod": "durak", "Bob": "win"}

    await staged.deal(bob, computers=1)
    asked = await bob.run("stop")
    assert bob.table.phase == "playing"
    assert "counts as a loss" in (await bob.tap("Leave and lose", asked)).text
    assert "Against computers\n1 game · 0 wins · durak 1 time" in (await bob.run("stats")).text


async def test_a_moderator_at_a_finished_table_is_asked_which_to_close(staged):
    moderator, ann, bob, vera = staged.player("Mod", manage_messages=True), *staged.players(3)
    await staged.deal(moderator, vera)
    await staged.abandon(vera)
    await staged.deal(ann, bob)
    await moderator.choose("Table 1 · Game over", await moderator.run("stop"))
    assert (moderator.table, ann.table.phase) == (None, "playing")


async def test_the_game_stops_when_the_only_one_against_it_leaves(staged):
    ann, bob, vera = staged.players(3)
    await staged.deal(ann, bob, vera)
    await ann.run("stop")
    await bob.run("stop")
    await staged.abandon(vera)
    assert (ann.table, outcomes(staged)) == (None, {"Ann": None, "Bob": None, "Vera": "durak"})


async def test_someone_who_has_played_their_last_card_can_leave(club):
    ann, bob = club.players(2)
    await club.deal(ann, bob)
    lead, taker = (ann, bob) if "Your lead" in ann.hand.text else (bob, ann)
    while "You 0" not in lead.hand.text or "stock 0" not in lead.hand.text:
        mover = taker if "Take" in taker.hand.enabled else lead
        await mover.tap("Take" if mover is taker else lead.hand.enabled[0])
    assert (await lead.run("leave")).text == "You left the table."
    await taker.tap("Take")
    assert outcomes(club) == {lead.name: "win", taker.name: "durak"}


async def test_a_person_left_alone_is_reminded_and_has_no_less_time(staged):
    ann, bob, vera = staged.players(3)
    board = await staged.lobby(ann, bob, vera)
    await ann.choose("1 hour a move", board)
    await ann.tap("Deal")
    await staged.abandon(bob)
    await staged.abandon(vera)
    await staged.wait(2 * 3600)
    assert ann.table.phase == "playing"
    assert f"<@{ann.id}>" in staged.messages(ann.actor.user.dm_channel)[-1].text


async def test_a_leavers_hand_is_not_told_to_refresh(staged):
    ann, bob, vera = staged.players(3)
    board = await staged.lobby(ann, bob, vera)
    await ann.choose("1 hour a move", board)
    await ann.tap("Deal")
    await staged.abandon(vera)
    await staged.wait(15 * 60)
    assert "stopped updating" in bob.hand.text
    assert vera.hand.text == "You left the game, which counts as a loss."
