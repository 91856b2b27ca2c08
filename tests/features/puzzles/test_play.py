"""`/durak puzzle`."""

import contextlib
import json
import re
import sqlite3

import pytest

from bot.ai.coach import Puzzle, shipped_puzzles, winning_moves
from bot.ai.coach.notation import YOU
from bot.ai.coach.puzzles import play_on, solution
from bot.chat.delivery import load
from bot.engine import DONE
from bot.features.puzzles import attempts, schedule
from bot.features.puzzles.attempts import TRIES, Attempt
from bot.features.puzzles.schedule import DAY, FIRST_DAY, GRADES
from bot.tables.limits import TAP_SECONDS
from tests.play.coaching import open_club, play_thrown_game, quick_workers, tap_move  # noqa: F401


def position(page):
    """Of the attempt that the page's buttons name, which the page itself never spells out."""
    ids = " ".join(button["custom_id"] for button in page.buttons.values())
    rows = page.env.bot.database.path
    with contextlib.closing(sqlite3.connect(rows)) as connection:
        kept = [json.loads(row) for (row,) in connection.execute("SELECT progress FROM puzzles")]
    tried = [one for p in kept for one in (p["daily"], *p.get("practice", {}).values()) if one]
    return next(one["puzzle"][0] for one in tried if one["stamp"] in ids)


def line(page):
    """The taps that solve it: a Done with nothing to throw in is made for the player."""
    game, moves = Puzzle(position(page), 0).start(), []
    for step in solution(game):
        if step.seat == YOU and game.legal_moves(YOU) != [DONE]:
            moves.append(step.move)
        game = game.play(step.seat, step.move)
    return moves


async def solve(player, page, start=0):
    for move in line(page)[start:]:
        await tap_move(player, move, page)
    await player.club.wait(TAP_SECONDS)
    return page


async def slip(player, page):
    game = Puzzle(position(page), 0).start()
    await tap_move(
        player, next(m for m in game.legal_moves(YOU) if m not in winning_moves(game)), page
    )


def pass_days(club, days):
    club.bot.clock.skew += days * DAY


async def test_the_days_puzzle_is_everyones_and_its_result_spoils_nothing(club):
    ann, bob = club.players(2)
    page = await ann.run("puzzle")
    assert page.stored.is_ephemeral and "Show me" not in page.labels
    assert position(page) == position(await bob.run("puzzle"))
    await slip(ann, page)
    assert "❌" in page.text and "2 tries left" in page.text
    await ann.tap("Try again", page)
    assert "Solved!" in (await solve(ann, page)).text and "1 day in a row" in page.text

    button = page.buttons["Share in this channel"]
    pass_days(club, 1)  # Midnight does not take the result away.
    shared = await ann.tap("Share in this channel", page)
    await ann.tap_late(button, page)
    assert len(club.public) == 1
    assert "Ann · 🟥🟩⬜" in shared.text and not shared.cards and "/" not in shared.text
    assert "1 day in a row" in shared.text
    own = await bob.tap("Today's puzzle", shared)
    assert own.stored.is_ephemeral and "3 tries left" in own.text and "Ann" in shared.text


async def test_a_puzzle_goes_on_after_a_restart(club):
    ann = club.player("Ann")
    page = await ann.run("puzzle", kind="hard")
    await tap_move(ann, line(page)[0], page)
    await club.restart()
    assert (await ann.run("puzzle", kind="hard")).text == page.text
    assert "Solved!" in (await solve(ann, page, start=1)).text


async def test_a_streak_grows_by_the_day_and_a_missed_day_ends_it(club):
    ann, seen = club.player("Ann"), set()
    for days, streak in ((0, "1 day in"), (1, "2 days in"), (2, "1 day in a row · best streak: 2")):
        pass_days(club, days)
        page = await solve(ann, await ann.run("puzzle"))
        assert streak in page.text and streak in (await ann.run("puzzle")).text
        seen.add(position(page))
    assert len(seen) == 3


async def at(club, day, hour):
    """Sets the time, in UTC, that many days after the first puzzle's."""
    await club.env.advance_time(
        (FIRST_DAY + day) * DAY + hour * 3600 - club.env.backend.clock.now().timestamp()
    )


async def in_server(club, zone, user=None):
    ann = club.player("Ann", channel=club.other_server(), user=user, manage_guild=True)
    await ann.run("admin settings", time_zone=zone)
    return ann


async def test_a_day_ends_at_the_persons_midnight_and_a_solve_begun_before_it_counts(club):
    ann = await in_server(club, "Asia/Tokyo")
    await at(club, 0, 14)
    await solve(ann, await ann.run("puzzle"))
    await at(club, 0, 15.1)
    page = await ann.run("puzzle")
    assert "#2" in page.text and f"<t:{(FIRST_DAY + 1) * DAY + 15 * 3600}:R>" in page.text
    await at(club, 1, 15.1)
    page = await ann.run("puzzle")
    assert "#2" in page.text and "still counts" in page.text
    assert "2 days in a row" in (await solve(ann, page)).text
    assert "#3" in (await ann.tap("Today's puzzle", page)).text
    assert "3 days in a row" in (await solve(ann, page)).text


async def test_two_servers_a_day_apart_lose_no_streak_and_earn_no_more(club):
    west = await in_server(club, "America/Los_Angeles")
    east = await in_server(club, "Asia/Tokyo", west.actor.user)
    # Each evening in Los Angeles, it is the next noon in Tokyo. The third puzzle is a day early.
    for day, streak in enumerate([1, 2, 3, 3, 4]):
        ann, other = (east, west) if day % 2 else (west, east)
        await at(club, day + 1, 4)
        page = await ann.run("puzzle")
        if "Solved" not in page.text:
            await solve(ann, page)
        assert re.search(f"🔥 {streak} days? in a row", page.text)
        assert (await other.run("puzzle")).text == page.text
    await at(club, 8, 4)
    assert "1 day in a row" in (await solve(west, await west.run("puzzle"))).text


async def test_a_puzzle_keeps_its_goal_its_buttons_places_and_each_half_solved_kind(club):
    ann = club.player("Ann")
    page = await ann.run("puzzle", kind="hard")
    move, before = line(page)[0], [name for row in page.grid for name in row]
    await tap_move(ann, move, page)
    after = [name for row in page.grid for name in row]
    held = before[: before.index("Take")]
    assert after[: len(held)] == ["-" if name == str(move.card) else name for name in held]
    assert "Run out of cards before" in page.text and page.picture and "`" not in page.raw
    assert "Run out of cards" not in next(p["content"] for p in page.parts if "content" in p)
    half_solved = page.text
    await ann.choose("Easy puzzle", page)
    assert (await ann.choose("Hard puzzle", page)).text == half_solved


async def test_a_double_tap_on_a_card_makes_one_move(club):
    ann, bob = club.players(2)
    once, twice = [await player.run("puzzle", kind="hard") for player in (ann, bob)]
    card = next(label for label in once.enabled if ":puzzle_move:" in str(once.buttons[label]))
    await ann.tap(card, once)
    await bob.double_tap(card, twice)
    assert (twice.text, twice.grid) == (once.text, once.grid)


async def test_old_and_edited_buttons_earn_no_streak(club):
    ann = club.player("Ann")
    page = await ann.run("puzzle")
    first = dict(page.buttons)
    stamp = next(iter(first.values()))["custom_id"].split(":")[3]
    for forged in (f"show:daily:{stamp}", f"share:{stamp}", f"move:daily:{stamp}:attack 2C"):
        answer = await ann.tap_late({"custom_id": f"d1:puzzle_{forged}"}, page)
        assert "no longer works" in answer.text
    # A button from before a slip does not take the slip back.
    await slip(ann, page)
    slipped = page.text
    for button in first.values():
        assert (await ann.tap_late(button, page)).text == slipped
    assert "2 tries left" in page.text

    await ann.tap("Try again", page)
    *moves, last = line(page)
    for move in moves:
        await tap_move(ann, move, page)
    pass_days(club, 2)
    yesterdays = position(page)
    await ann.tap(str(last.card or last.kind.title()), page)
    assert "day is over" in page.text and position(page) != yesterdays
    assert "in a row" not in page.text and not club.public


async def test_three_slips_end_the_streak_and_then_the_answer_can_be_shown(club):
    ann = club.player("Ann")
    await solve(ann, await ann.run("puzzle"))
    pass_days(club, 1)
    page = await ann.run("puzzle")
    for _ in range(TRIES):
        await slip(ann, page)
        await ann.tap("Try again", page)
    assert "tries are used up" in page.text
    for _ in line(page):
        await ann.tap("Show me", page)
    assert "the winning line" in page.text
    shared = await ann.tap("Share in this channel", page)
    assert "🟥🟥🟥" in shared.text and "in a row" not in shared.text
    pass_days(club, 1)
    assert "1 day in a row" in (await solve(ann, await ann.run("puzzle"))).text


async def test_a_slip_is_played_out_against_the_best_defence(club):
    ann = club.player("Ann")
    page = await ann.run("puzzle", kind="medium")
    first = position(page)
    await slip(ann, page)
    while moves := [x for x in page.enabled if x not in ("Try again", "Show me")]:
        await ann.tap(moves[0], page)
    assert re.search("You are the durak|A draw", page.text)
    await solve(ann, await ann.tap("Try again", page))
    assert position(await ann.tap("Another puzzle", page)) != first
    assert "Puzzle of the day" in (await ann.choose("Today's puzzle", page)).text


async def test_a_win_that_was_missed_comes_back_as_a_puzzle(path):
    async with open_club(path) as club:
        ann, bob, vera = club.players(3)
        await play_thrown_game(club, ann, bob)
        assert "no new missed win" in (await vera.run("puzzle", kind="missed")).text
        page, given = await ann.run("puzzle", kind="missed"), []
        while "no new missed win" not in page.text:
            assert position(page) not in given
            given.append(position(page))
            page = await ann.tap("Another puzzle", await solve(ann, page))
        assert given


async def test_puzzles_are_exported_and_forgotten(club):
    ann = club.player("Ann")
    page = await solve(ann, await ann.run("puzzle"))
    export = json.loads(await club.bot.core.personal_data.export(ann.id))
    assert position(page) in str(export["puzzles"])
    await ann.tap("Erase my data", await ann.run("forget"))
    assert club.query("SELECT * FROM puzzles") == []


def test_a_year_of_days_has_no_repeat_and_practice_gives_no_day_away():
    days = [schedule.of_the_day(FIRST_DAY + n) for n in range(len(shipped_puzzles()) + 3)]
    assert len(set(days)) == len(days) and set(days[:-3]) == set(shipped_puzzles())
    for grade in GRADES:
        given, seen = 0, set()
        for _ in range(150):
            puzzle, given = schedule.next_in(grade, given, FIRST_DAY)
            assert puzzle not in seen and puzzle.grade == grade
            seen.add(puzzle)
        assert seen.isdisjoint(d.in_other_suits(n) for d in days[:3] for n in range(24))


@pytest.mark.parametrize("colouring", [0, 7, -1])
def test_being_shown_each_move_wins_in_any_suits(colouring):
    for puzzle in shipped_puzzles()[colouring % 15 :: 15]:
        attempt = Attempt("easy", puzzle.in_other_suits(colouring))
        while not attempt.over:
            attempt = attempt.after(play_on(attempt.game, None))
        assert (attempt.solved, attempt.slips) == (True, 0)


async def test_play_that_never_ends_is_cut_short_and_starts_again(club, monkeypatch):
    monkeypatch.setattr(attempts, "MOST_MOVES", 1)
    ann = club.player("Ann")
    page = await ann.run("puzzle", kind="hard")
    start = page.text
    await tap_move(ann, line(page)[0], page)
    assert "round and round" in page.text and page.enabled == ["Try again", "Show me"]
    assert (await ann.tap("Try again", page)).text == start


async def test_a_puzzle_helps_nobody_in_a_game_between_people(path):
    async with open_club(path) as club:
        ann, bob, vera, gleb = club.players(4)
        await play_thrown_game(club, ann, bob)
        await bob.run("leave")
        missed = Puzzle(position(await ann.run("puzzle", kind="missed")), 0).start()

        await play_thrown_game(
            club, vera, gleb, until=lambda game: set(game.hands) == set(missed.hands)
        )
        assert position(await vera.run("puzzle"))
        assert "same cards left" in (await ann.run("puzzle", kind="missed")).text


async def test_a_busy_bot_leaves_the_picture_out(staged, monkeypatch):
    ann = staged.player("Ann")
    assert "Fox" in (await ann.run("puzzle")).picture
    monkeypatch.setattr(load, "TEXT_ABOVE", 0)
    page = await ann.run("puzzle")
    assert (page.picture, "Trump" in page.text) == (None, True)


async def test_stats_lead_with_puzzles_for_someone_who_has_only_solved_those(club):
    ann = club.player("Ann")
    await solve(ann, await ann.run("puzzle"))
    lines = (await ann.run("stats")).text.splitlines()
    assert lines[1:] == ["### Puzzles", "Solved: 1 · 🔥 1 day in a row"]
