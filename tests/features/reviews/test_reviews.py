"""Reviews and Try it."""

import asyncio
import re
from dataclasses import replace
from functools import cache
from types import SimpleNamespace

import pytest

from bot.ai.coach import review
from bot.engine import Card, Game, Rules, full_deck
from bot.features.reviews import analyst
from bot.features.reviews.slips import SlipStore
from bot.features.reviews.try_it import TryIt
from bot.screens.translator import Translator
from bot.tables import fair_play
from bot.tables.errors import Refused
from bot.tables.table import Play
from tests.club import INSTANT, SHORT, STEP
from tests.play.coaching import open_club, play_thrown_game, quick_workers, thrown_game  # noqa: F401
from tests.tables.builders import ANN, BOB, FOX, among, dealt


@pytest.fixture
async def evening(path):
    """Ann has just thrown away a won game against Bob, and Vera watched."""
    async with open_club(path) as club:
        club.ann, club.bob, club.vera = club.players(3)
        club.board = await play_thrown_game(club, club.ann, club.bob)
        yield club


@cache
def mistakes():
    deck, turns = thrown_game()
    return review(Game.deal(Rules(deck=24), 2, deck), turns, 0).mistakes


def position_before(turn):
    deck, turns = thrown_game()
    game = Game.deal(Rules(deck=24), 2, deck)
    for each in turns[:turn]:
        game = game.play(*each)
    return game


async def test_a_result_opens_a_private_review_of_the_moves_that_cost_most(evening):
    ann, board = evening.ann, evening.board
    before = board.text, ann.hand.text
    for result in (board, ann.hand):
        page = await ann.tap("Review", result)
        assert page.stored.is_ephemeral and page.stored.id != result.stored.id
    assert (board.text, ann.hand.text) == before
    assert "Loss · Bob" in page.text and "0% at the end" in page.picture
    assert re.search(r"Accuracy: \d+%\n.*The cards were", page.text)

    await ann.tap("Mistake 1", page)
    for move in mistakes():
        hand = position_before(move.turn).hands[0]
        held = page.text.split("Your cards: ")[1].splitlines()[0]
        assert set(Card.parse_all(held)) == set(hand)
        assert str(move.played.card or "You t") in page.text.split("❌")[1].splitlines()[0]
        assert str(move.better.move.card or "t") in page.text.split("💡 Better:")[1].split(".")[0]
        if "Next mistake" in page.labels:
            await ann.tap("Next mistake", page)
    assert "Next mistake" not in page.labels
    assert "Accuracy" in (await ann.tap("Back", page)).text


async def test_a_review_says_why_its_chances_fell_most_and_is_offered_as_plain_values(evening):
    ann, core = evening.ann, evening.bot.core
    page = await ann.tap("Review")
    (commentator,), past = core.commentators, await core.records.game(1)
    told = await commentator(SimpleNamespace(user_id=ann.id, say=Translator("en")), past)
    (fall,) = [line for line in told.summary if line.startswith("📉 The biggest fall was in bout")]
    assert fall.split(". ")[0] in page.text
    assert list(told.notes) == [move.turn for move in mistakes()]
    assert told.chances[max(told.chances)] == 0 and max(told.chances) <= len(past.turns)
    with pytest.raises(Refused):
        await commentator(SimpleNamespace(user_id=evening.vera.id, say=Translator("en")), past)


async def test_only_a_player_gets_a_games_review(evening):
    vera, board = evening.vera, evening.board
    answer = await vera.tap_late(evening.ann.hand.buttons["Review"], board)
    assert answer.stored.is_ephemeral and "for those who played" in answer.text
    for forged in ("review:0:1", "mistake:0:1:0", "try:1:0", "share_review:0:1", "review_of:7"):
        refused = await vera.tap_late({"custom_id": f"d1:{forged}"}, answer)
        assert "not in your history" in refused.text
    assert (vera.table, len(evening.public)) == (None, 1)


async def test_history_reviews_and_its_replay_jumps_from_mistake_to_mistake(evening):
    await evening.restart()
    ann, turns = evening.ann, [move.turn for move in mistakes()]
    page = await ann.run("history")
    await ann.pick(["1"], page.menus[0], page)
    for turn in (*turns, turns[0]):
        await ann.choose("Next mistake", page)
        assert f"Move {turn} of" in page.text and "💡" in page.text
        assert f"Mistake {turns.index(turn) + 1} of" in page.text
    assert "💡" not in (await ann.tap("→", page)).text
    await ann.choose("All games", page)
    assert "The costliest moves" in (await ann.pick(["1"], page.menus[1], page)).text


async def test_a_review_is_shared_once_and_names_nobody_else(evening):
    ann = evening.ann
    page = await ann.tap("Review")
    button = page.buttons["Share in this channel"]
    shared = await ann.tap("Share in this channel", page)
    await ann.tap_late(button, page)
    assert not shared.stored.is_ephemeral and len(evening.public) == 2
    assert "Ann" in shared.text and "Accuracy" in shared.text and shared.picture
    assert "Bob" not in shared.text and "Share in this channel" not in page.enabled


async def test_try_it_plays_on_from_the_mistake_and_leaves_no_trace(evening):
    ann, bob, turn = evening.ann, evening.bob, mistakes()[0].turn
    page = await ann.tap("Mistake 1", await ann.tap("Review"))
    hand = await ann.tap("Try it", page)
    assert ann.id in bob.table.people
    assert "Trying again from bout" in hand.text and "Unrated" in hand.text
    opened = ann.table.id
    await ann.tap("Try it", page)
    assert ann.table.id == opened and not any("stopped" in m.text for m in ann.private)

    await evening.restart()
    assert ann.table.game == position_before(turn)
    ((row,),) = evening.query("SELECT state FROM tables WHERE id = ?", ann.table.id)
    assert "Bob" not in row and str(bob.id) not in row
    await ann.run("hand")
    assert "💡" in (await ann.tap("Hint")).text
    await evening.play_out(ann)
    assert "your record stays as it was" in ann.hand.text
    assert ann.hand.grid == [["Review", "More", "Try again"]]
    assert "Leave" in (await ann.tap("More")).labels
    await ann.tap_late({"custom_id": f"d1:rematch:{ann.table.id}:1"})
    assert ann.table.phase == "finished"

    await ann.tap("Try again")
    assert ann.table.game == position_before(turn)
    assert "loss" not in (await ann.run("leave")).text
    await ann.tap("Try it", page)
    assert "level 1 of" in (await ann.run("career")).text
    assert evening.query("SELECT count(*) FROM games") == [(1,)]


async def test_a_double_tap_on_try_it_opens_one_hand(path):
    async with open_club(path, pace=replace(INSTANT, double_tap=60)) as club:
        ann, bob = club.players(2)
        await play_thrown_game(club, ann, bob)
        page = await ann.tap("Mistake 1", await ann.tap("Review"))
        first = await ann.tap("Try it", page)
        await ann.tap("Try it", page)
        assert ann.hand.stored.id == first.stored.id and "Trying again" in first.text


async def test_moves_made_by_the_clock_are_not_mistakes(evening):
    ((turns,),) = evening.query("SELECT turns FROM games")
    marked = [re.sub("^0", "0" + "!*"[n % 2], turn) for n, turn in enumerate(turns.split(","))]
    evening.query("UPDATE games SET turns = ?", ",".join(marked))
    page = await evening.ann.tap("Review")
    assert "No clear mistakes" in page.text and "Not judged" in page.text
    assert "Accuracy" not in page.text


async def test_a_review_stops_where_its_player_left_and_says_so(club):
    ann, bob, vera = club.players(3)
    board = await club.deal(ann, bob, vera)
    await club.play_out(ann, bob, vera, bouts=3)
    bout, seat = ann.table.game.bout.number, ann.table.people[ann.id]
    await club.abandon(ann)
    await club.play_out(bob, vera, bouts=bout + 2)
    await club.abandon(bob)
    await club.abandon(vera)
    assert f"{seat}*" in club.query("SELECT turns FROM games")[0][0]
    page = await ann.tap("Review", board)
    assert f"Left the game in bout {bout}," in page.text and "Not judged" not in page.text

    board = await club.deal(ann, bob)
    await club.play_out(ann, bob, bouts=1)
    await club.abandon(bob)
    assert "cut short in bout" in (await ann.tap("Review", board)).text


async def test_past_games_are_reviewed_during_a_game_with_people_but_not_that_game(evening):
    ann, bob = evening.ann, evening.bob
    summary = await ann.tap("Review")
    page = await ann.tap("Mistake 1", await ann.tap("Review"))
    for player in (ann, bob):
        await player.tap("Rematch")
    assert (await ann.tap("Mistake 1", summary)).text == page.text
    await ann.tap("Try it", page)
    assert [t.mode.kind for t in evening.bot.core.registry.tables_of(ann.id)] == [
        "channel",
        "try_it",
    ]
    live = {"custom_id": f"d1:review_at:{ann.table.id}:2"}
    for player in (ann, evening.vera):
        assert "not in your history" in (await player.tap_late(live, evening.board)).text


async def test_a_second_account_cannot_ask_about_a_copy_of_a_live_endgame(evening):
    ann, vera, gleb = evening.ann, evening.vera, evening.player("Gleb")
    thrown = position_before(next(m.turn for m in mistakes() if m.best_chance == 1))
    await evening.bob.run("leave")
    page = await ann.tap("Review")
    turn = next(m.turn for m in mistakes() if m.best_chance == 1)
    await ann.tap_late({"custom_id": f"d1:try:1:{turn}"}, page)
    await play_thrown_game(evening, vera, gleb, until=lambda game: game == thrown)
    for answer in (await ann.tap("Hint"), await ann.tap("Mistake 1", page)):
        assert "same cards left" in answer.text
    await evening.abandon(vera)
    assert "💡" in (await ann.tap("Hint")).text


def test_a_copy_in_other_suits_or_seats_is_still_a_copy():
    def endgame(mine, theirs, trump):
        return Game.arrange(
            Rules(), [Card.parse_all(mine), Card.parse_all(theirs)], [], Card(6, trump)
        )

    play = Play(full_deck(36), (), endgame("7C 8D AH", "9C KD QS", "H"))
    copy, other = endgame("9D KS QH", "7D 8S AC", "C"), endgame("9D KS QH", "7D 8S AC", "D")
    with pytest.raises(Refused):
        fair_play.require_unlike([copy], among(replace(dealt(ANN, BOB), play=play)))
    fair_play.require_unlike([other], among(replace(dealt(ANN, BOB), play=play)))
    fair_play.require_unlike([copy], among(replace(dealt(ANN, FOX), play=play)))


async def test_a_team_game_with_a_named_lead_is_listed_reviewed_and_tried(club):
    ann, bob = club.players(2)
    board = await club.lobby(ann, bob, computers=2)
    for choice in (*SHORT, "Lead after the durak"):
        await ann.choose(choice, board)
    await ann.tap("Play in teams", await ann.tap("Options", board))
    await ann.tap("Deal", board)
    for _ in range(6):
        await club.play_out(ann, bob)
        await club.wait(STEP + 1)
        if ann.table.lead is not None:
            break
        for player in (ann, bob):
            await player.tap("Rematch")
    played, seat = ann.table, ann.table.people[ann.id]
    assert played.lead is not None
    page = await ann.run("history")
    partner = played.seats[(seat + 2) % 4]
    assert re.search(f"with (🤖 )?{partner.name} against", page.text)
    game_id = page.menus[0]["options"][0]["value"]
    await ann.pick([game_id], page.menus[0], page)
    assert (page.text.count("🔴"), page.text.count("🔷")) == (2, 2)
    assert "lowest trump" not in page.text
    assert "The cards were" in (await ann.choose("Review", page)).text

    turn = max(n for n, turn in enumerate(played.play.turns) if turn.seat == seat)
    await ann.tap_late({"custom_id": f"d1:try:{game_id}:{turn}"}, page)
    await club.restart()
    assert isinstance(ann.table.mode, TryIt) and ann.table.rules.teams
    assert [t[:2] for t in ann.table.play.turns[:turn]] == [t[:2] for t in played.play.turns[:turn]]
    await ann.run("hand")
    await club.play_out(ann)
    assert "your record stays as it was" in ann.hand.text


async def test_a_hint_and_a_computers_move_do_not_wait_for_reviews_to_end(evening, monkeypatch):
    monkeypatch.setattr(analyst, "SLICE", 0)
    services, workers = evening.bot.core, evening.bot.core.workers
    coach = analyst.Analyst(services.work_queue, SlipStore(services.database))
    past = await services.records.game(1)
    reviews = [asyncio.ensure_future(coach.review(n, past._replace(id=n), 0)) for n in range(30)]
    await asyncio.sleep(0)
    assert await workers.advise(99, abs, -1) == 1
    assert not any(each.done() for each in reviews)
    assert len(workers._advice._jobs) <= 2 and not workers._moves._jobs
    for each in reviews:
        each.cancel()
