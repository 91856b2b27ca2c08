"""Ann holds 6H 7C 7D 9C 9D KS, Bob 8C 9S JC JD 10H QH, Vera 7S 8D 9H 10C QS KC."""

import pytest

from bot.tables import timing
from tests.club import STEP

OVER = ["New table"], ["Review", "More", "New game"]


def mentions(club):
    dms = [m for player in club.everyone for m in club.messages(player.actor.user.dm_channel)]
    return [message for message in club.public + dms if "<@" in message.text]


def outcomes(club):
    return dict(club.query("SELECT name, outcome FROM results"))


async def miss_two_moves(club, ann, bob):
    """Bob lets his clock run out on two cards."""
    await ann.tap("9C")
    await ann.tap("9D")
    await club.wait(60 + 15)


@pytest.mark.parametrize(
    ("choice", "seconds"),
    [
        ("30 seconds a move", 30),
        ("60 seconds a move", 60),
        ("3 minutes a move", 180),
        ("1 hour a move", 3600),
    ],
)
async def test_when_the_clock_runs_out_the_least_costly_move_is_made(staged, choice, seconds):
    ann, bob = staged.players(2)
    board = await staged.lobby(ann, bob)
    await ann.choose(choice, board)
    await ann.tap("Deal")
    deadline = f"<t:{round(staged.env.now().timestamp()) + seconds}:R>"
    assert deadline in ann.hand.text
    assert deadline in board.text
    await staged.wait(seconds - 1)
    assert ann.table.play.turns == ()
    await staged.wait(1)
    assert "Time ran out: Ann led 7C" in board.text


async def test_a_chance_to_throw_in_lapses_sooner_and_is_not_absence(staged):
    ann, bob, vera = staged.players(3)
    board = await staged.deal(ann, bob, vera)
    await ann.tap("9C")
    await bob.tap("JC")
    await staged.wait(10)
    await ann.tap("Done")
    await staged.wait(9)
    assert "Waiting for throw-ins" in board.text and "Waiting for throw-ins" in bob.hand.text
    await staged.wait(1)
    assert "Bob beat them all" in board.text
    assert [seat.missed for seat in ann.table.seats] == [0, 0, 0]


async def test_a_lone_person_has_no_clock_and_computers_take_their_time(staged):
    ann = staged.player("Ann")
    await staged.deal(ann, computers=1)
    assert "<t:" not in ann.hand.text
    await staged.wait(600)
    assert (ann.table.play.turns, mentions(staged)) == ((), [])
    await ann.tap("7C")
    assert "7C→❔" in ann.hand.text
    await staged.wait(STEP)
    assert "7C→8C" in ann.hand.text


async def test_whoever_holds_the_table_up_gets_one_mention_until_they_move(staged):
    ann, bob = staged.players(2)
    await staged.deal(ann, bob)
    await ann.tap("9C")
    await staged.wait(30)
    (mention,) = mentions(staged)
    assert mention.stored.channel_id == bob.actor.user.dm_channel.id
    assert mention.text.startswith(f"<#{staged.channel.id}>\n<@{bob.id}>, your move")
    await ann.tap("9D")
    await staged.wait(45)
    assert [m.stored.id for m in mentions(staged)] == [mention.stored.id]
    await bob.tap("JC")
    assert mentions(staged) == []


async def test_a_restart_takes_a_mention_down_and_gives_a_full_clock(staged):
    ann, bob = staged.players(2)
    await staged.deal(ann, bob)
    await staged.wait(55)
    assert mentions(staged)
    await staged.restart()
    assert mentions(staged) == []
    await staged.wait(59)
    await ann.tap("KS")
    assert "Ann led KS" in bob.hand.text


async def test_after_two_missed_moves_a_computer_plays_until_any_tap(staged):
    ann, bob = staged.players(2)
    board = await staged.deal(ann, bob)
    await miss_two_moves(staged, ann, bob)
    assert "A computer plays for you" in bob.hand.text
    assert "Bob 💤" in board.text
    await ann.tap("Done")
    await staged.wait(STEP)
    assert "Bob led" in board.text
    await bob.tap("My hand", board)
    assert "💤" not in board.text
    assert "computer" not in bob.hand.text


async def test_deserting_never_escapes_a_loss(staged):
    ann, bob = staged.players(2)
    board = await staged.deal(ann, bob)
    await ann.tap("7C")
    while "Everyone is away" not in board.text:
        await staged.wait(30)
    await staged.wait(timing.DESERTED_GRACE)
    assert "Everyone walked away" in board.text
    assert outcomes(staged) == {"Ann": "durak", "Bob": "durak"}
    assert (board.labels, ann.hand.labels, ann.table, mentions(staged)) == (*OVER, None, [])


async def test_a_tap_saves_a_deserted_game(staged):
    ann, bob = staged.players(2)
    board = await staged.deal(ann, bob)
    while "Everyone is away" not in board.text:
        await staged.wait(30)
    await ann.refresh()
    await staged.wait(30)
    assert "Everyone is away" not in board.text
    assert ann.table.phase == "playing"


async def test_a_game_against_computers_waits_for_ever(staged):
    ann = staged.player("Ann")
    await staged.deal(ann, computers=1)
    await ann.tap("7C")
    await staged.wait(STEP)
    await staged.env.advance_time(30 * 24 * 3600)
    await staged.restart()
    assert (ann.table.phase, outcomes(staged)) == ("playing", {})
    assert "7C→8C" in (await ann.run("hand")).text


async def test_an_idle_lobby_closes_and_leaves_nothing_behind(staged):
    ann, bob = staged.players(2)
    board = await staged.lobby(ann, bob)
    await staged.wait(timing.LOBBY_IDLE + timing.CLOSED_LINGER)
    assert "nobody dealt" in board.text
    assert board.labels == bob.hand.labels == ["New table"]
    assert (board.menus, bob.table) == ([], None)
    assert staged.query("SELECT * FROM tables") == staged.query("SELECT * FROM screens") == []
    assert staged.bot.core.registry.tables == {}


async def test_a_finished_table_closes_and_keeps_its_result(club):
    ann, bob = club.players(2)
    board = await club.deal(ann, bob)
    await club.play_out(ann, bob)
    headline = board.text.splitlines()[0]
    await club.wait(timing.FINISHED_IDLE)
    assert board.text.splitlines()[0] == headline
    assert (board.labels, ann.hand.labels, ann.table) == (*OVER, None)


async def test_a_hand_says_when_it_stops_updating_and_a_tap_wakes_it(staged):
    ann, bob = staged.players(2)
    board = await staged.lobby(ann, bob)
    await ann.choose("1 hour a move", board)
    await ann.tap("Deal")
    await staged.wait(15 * 60)
    assert "stopped updating" in bob.hand.text
    assert staged.query("SELECT count(token) FROM screens") == [(0,)]
    await ann.tap("9C")
    assert "Ann led 9C" in board.text
    assert "Ann led 9C" not in bob.hand.text
    await bob.refresh()
    await ann.tap("9D")
    assert "Ann threw in 9D" in bob.hand.text
    assert "stopped updating" not in bob.hand.text
