"""The budgets of the lobby and the ending, and the end of every notice."""

import re
import textwrap
from dataclasses import replace

import pytest

from bot.chat.delivery import notices
from bot.i18n import LANGUAGES, catalogue
from bot.tables import limits
from tests.club import SHORT

PHONE_LINE = {"## ": 22, "### ": 28, "-# ": 42, "": 35}
"""About how many letters fit a line at 390 px, by the line's markdown."""


def controls(*shown):
    return [part["custom_id"] for one in shown for part in one.parts if "custom_id" in part]


def lines(*shown):
    """With those that wrap."""
    count = 0
    for line in (line for one in shown for line in one.text.splitlines()):
        mark = next(mark for mark in PHONE_LINE if line.startswith(mark))
        count += len(textwrap.wrap(line.removeprefix(mark), PHONE_LINE[mark]))
    return count


def assert_calm(*shown):
    """As one person sees them."""
    assert len(set(controls(*shown))) == len(controls(*shown))
    assert not any(re.search("[0-9a-f]{24}|<t:", one.text) for one in shown)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", ["duel", "teams", "room"])
async def test_a_lobby_and_an_ending_keep_to_their_budgets(club, language, kind):
    say = catalogue(language).gettext
    host, *guests = people = [
        club.player("Светлана", manage_guild=True),
        *club.players(3 if kind == "teams" else 1),
    ]
    if language != "en":
        await host.choose(LANGUAGES[language], await host.run("admin settings"))
    if language != "uk":  # Call players has to take the place of something else.
        servers = club.bot.core.servers
        await servers.put(club.guild.id, replace(await servers.get(club.guild.id), call_role=1))
    host.speak(language)
    await (host.run("room") if kind == "room" else host.run("start", teams=kind == "teams"))
    boards = club.public
    assert len(controls(*boards, host.hand)) <= 6
    assert_calm(*boards, host.hand)

    for guest in guests:
        await (
            guest.tap(say("Join"), boards[0])
            if boards
            else guest.run("join", code=host.table.mode.code)
        )
    await host.speak("en-US").choose(
        *SHORT, await host.tap(say("Options"), (*boards, host.hand)[0])
    )
    await host.tap("Deal")
    await club.play_out(*people)
    for player in people:  # The second result also has the tally.
        await player.tap("Rematch")
    await club.play_out(*people)

    club.bot.core.added.own_ending.append(lambda say, seen: "A line that a feature may add")
    hands = [await player.speak(language).run("hand") for player in people]
    for pair in (hands[:2], hands[-2:]):
        assert len(controls(*boards, *pair)) <= 9
        assert lines(*boards, *pair) <= 15, [*boards, *pair]
    for hand in hands:
        assert_calm(*boards, hand)
        # Take and Done were the first two of the last row, and the cards were above it.
        assert [row[2:] for row in hand.grid] == [[say("Rematch")]]
        assert all(board.text.splitlines()[0][3:] not in hand.text for board in boards)
        assert (
            say("Server rating {rating}" if boards else "Overall rating {rating}")[:12] in hand.text
        )


async def test_the_whole_result_speaks_to_the_durak_as_you(club):
    ann, bob = club.players(2)
    await club.deal_with(SHORT, ann, bob)
    await club.play_out(ann, bob)
    (durak,) = [p for p in (ann, bob) if ann.table.people[p.id] == ann.table.game.durak]
    assert (await durak.tap("More")).text.startswith("### 🃏 You are the durak")


async def test_a_feature_has_one_line_on_a_persons_own_ending(staged):
    ann, bob = staged.players(2)
    staged.bot.core.added.own_ending[:0] = [lambda say, seen, n=n: f"Feat {n}" for n in (1, 2)]
    board = await staged.deal(ann, bob)
    await staged.abandon(bob)
    assert re.findall("Feat .", ann.hand.text + board.text) == ["Feat 1"]


async def test_a_clock_is_shown_only_where_there_will_be_one(staged):
    ann, bob = staged.players(2)
    board = await staged.lobby(ann)
    assert "a move" not in board.text
    await ann.tap("Add computer")
    assert "a move" not in board.text
    await bob.tap("Join", board)
    assert "60 seconds a move" in board.text


@pytest.mark.parametrize("command", ["start", "room"])
async def test_only_the_host_is_offered_deal(staged, command):
    ann, bob = staged.players(2)
    await ann.run(command)
    boards = staged.public
    await (bob.tap("Join", *boards) if boards else bob.run("join", code=ann.table.mode.code))
    assert "Deal" in ann.hand.enabled and "The host deals" in bob.hand.text
    assert not any("Deal" in shown.labels for shown in (bob.hand, *boards))


async def test_a_refusal_goes_when_its_reason_does(staged):
    ann, bob, vera = staged.players(3)
    nowhere = await vera.run("hand")
    await staged.deal(ann, bob)
    refusal, question = await ann.run("start"), await ann.run("leave")
    await ann.tap("7C")
    assert "already at a table" in refusal.text and "Leave this game?" in question.text
    assert refusal.exists and question.exists and nowhere.exists
    await staged.abandon(bob)
    assert not refusal.exists and not question.exists and nowhere.exists
    await vera.run("room")
    assert not nowhere.exists


async def test_a_notice_that_has_become_a_hand_stays(staged):
    ann, bob = staged.players(2)
    await staged.deal(ann, bob)
    hand = await ann.tap("My hand", await ann.run("start"))
    await staged.abandon(bob)
    assert hand.exists and "You win" in hand.text


async def test_whoever_gives_up_is_told_so_once(staged):
    ann, bob = staged.players(2)
    await staged.deal(ann, bob)
    answer = await staged.abandon(bob)
    assert "counts as a loss" in answer.text and answer.exists
    await staged.wait(notices.SHORTEST)
    (hand,) = bob.private
    assert re.findall("You left.*", hand.text) == ["You left the game, which counts as a loss."]


async def test_a_request_to_stop_goes_once_everyone_has_agreed(staged):
    ann, bob = staged.players(2)
    await staged.deal(ann, bob)
    asked = await ann.run("stop")
    await ann.tap("7C")
    assert "You asked to stop" in asked.text and asked.exists
    await bob.run("stop")
    assert not asked.exists


async def test_a_wait_is_taken_down_once_it_is_up_and_any_notice_while_it_still_can_be(staged):
    ann, bob, vera = staged.players(3)
    nowhere = await vera.run("hand")
    await staged.lobby(ann, bob)
    await bob.take_over()
    await staged.wait(limits.HOST_ABSENT_SECONDS - 5)
    assert "If they stay away" in bob.hand.text and nowhere.exists
    await staged.wait(10)
    assert "If they stay away" not in bob.hand.text
    await staged.wait(notices.LONGEST - limits.HOST_ABSENT_SECONDS)
    assert not nowhere.exists


async def test_stats_lead_with_what_a_person_has_done(staged):
    ann = staged.player("Ann")
    await ann.run("career")
    await staged.abandon(ann)
    text = (await ann.run("stats")).text
    assert text.splitlines()[1] == "### Against computers" and "No games" not in text
