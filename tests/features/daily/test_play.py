import asyncio
import json
import random

import pytest

from bot.ai import workers
from bot.ai.workers import WorkersBusy
from bot.engine import TAKE
from bot.features.daily import deals
from bot.records.deals import Shuffler
from bot.screens.ids import tap_id
from bot.tables import endings, timekeeper
from tests.features.daily.measure import choose
from tests.features.daily.playing import begin, next_day, own_try, play, well, whole_try
from tests.tables.builders import ANN, FOX, after, dealt

pytestmark = pytest.mark.usefixtures("plain_opponent")


async def test_a_result_is_placed_among_all_who_held_those_cards(club):
    ann, bob, vera = club.players(3)
    await whole_try(ann)
    lost_by = len(own_try(ann).game.hands[0])
    assert f"Lost by {lost_by} card" in ann.hand.text
    assert "Nobody else has a result so far." in ann.hand.text

    await whole_try(bob, well)
    won_by = len(own_try(bob).game.hands[1])
    assert f"Won by {won_by} card" in bob.hand.text
    assert "place 1 of 2 · better than 1" in bob.hand.text

    elsewhere = club.player("Gleb", channel=club.other_server())
    await whole_try(elsewhere)
    await begin(vera)
    await club.restart()
    page = await ann.run("daily")
    assert "So far: place 2 of 3 · level with 1" in page.text
    assert f"🥇 Bob +{won_by}\n🥈 Ann \N{MINUS SIGN}{lost_by}\n" in page.text
    assert "Gleb" not in page.text

    page = await bob.tap("Results")
    button = page.buttons["Share in this channel"]
    for _ in range(2):
        await bob.tap_late(button, page)
    (shared,) = club.public
    assert shared.text == f"Bob\nDurak #1 {'🟩' * min(won_by, 6)} +{won_by} 🔥1"
    assert not shared.cards


async def test_the_same_moves_get_the_same_replies_from_a_new_and_failing_computer(
    club, monkeypatch
):
    rng, asked = random.Random(1), []

    def fickle(view, _level, _rng):
        asked.append(view)
        if len(asked) == 2:
            raise WorkersBusy("failed")
        return rng.choice(view.legal_moves)

    def own_way(view):
        return TAKE if TAKE in view.legal_moves else view.legal_moves[0]

    ann, bob, vera = club.players(3)
    await begin(ann)
    monkeypatch.setattr(workers, "choose_move", fickle)
    monkeypatch.setattr(timekeeper, "RETRY", 0.01)
    first = await play(ann, own_way, moves=8)
    assert len(asked) > 2

    await club.restart()
    asked.clear()
    await begin(bob)
    assert await play(bob, own_way, moves=8) == first
    await whole_try(vera, well)
    assert ("Won by" in vera.hand.text, asked) == (True, [])


async def test_a_late_reply_cannot_be_overtaken(staged):
    staged.shuffler.stack()
    ann = staged.player("Ann")
    await begin(ann)
    for _ in range(12):
        game = own_try(ann).game
        assert len([seat for seat in (0, 1) if game.legal_moves(seat)]) == 1
        await staged.one_move(ann)


async def test_leaving_spends_the_try_and_so_does_being_forgotten(club):
    ann, bob = club.players(2)
    intro = await ann.run("daily")
    button = intro.buttons["Play"]
    await asyncio.gather(ann.tap_late(button, intro), ann.tap_late(button, intro))
    await ann.tap("Leave and lose", await ann.run("leave"))
    assert "Not finished" in (await ann.run("daily")).text

    await begin(bob)
    question = await bob.run("forget")
    assert "a nameless note of that stays" in question.text
    await bob.tap("Erase my data", question)
    await club.restart()
    page = await bob.run("daily")
    assert "You have had today's try." in page.text
    for player, on in ((ann, intro), (bob, page)):
        await player.tap_late(button, on)
        assert own_try(player) is None
    assert club.query("SELECT user_id FROM daily_tries ORDER BY 1") == [(None,), (ann.id,)]
    assert club.query("SELECT user_id FROM daily_entries") == [(ann.id,)]

    await next_day(club)
    assert club.query("SELECT mark FROM daily_tries") == [(None,), (None,)]
    assert club.query("SELECT 1 FROM daily_deals WHERE day = 1") == []
    await begin(bob)
    assert own_try(bob).phase == "playing"


async def test_a_try_stands_beside_other_games_until_the_day_ends(club):
    ann, bob = club.players(2)
    await ann.run("career")
    intro = await ann.tap("Daily deal", await ann.run("play"))
    await club.deal(ann, bob, clock="day")
    await ann.tap("Play", intro)
    assert [table.phase for table in club.bot.core.registry.tables_of(ann.id)] == ["playing"] * 3
    await ann.run("daily")
    made = await play(ann, moves=2)

    await club.env.advance_time(20 * 3600)
    await club.restart()
    hand = await ann.run("daily")
    assert (hand.moves != [], await play(ann, moves=0)) == (True, made)
    now = club.env.now().timestamp()
    await club.env.advance_time(-now % 86400 - 60)
    await ann.run("daily")
    await club.wait(65)
    assert "The day ended before you had finished." in ann.hand.text
    page = await ann.tap("Results")
    assert "Daily deal #2" in page.text
    assert "Yesterday\nNot finished" in page.text


async def test_a_streak_counts_days_played_to_the_end(club):
    ann = club.player("Ann")
    stale = await ann.run("daily")
    decks = set()
    for _ in range(2):
        await whole_try(ann)
        decks.add(own_try(ann).play.deck)
        await next_day(club)
    assert len(decks) == 2
    assert "Daily deal #3" in (await ann.tap("Play", stale)).text
    assert "2 games · 0 wins\n-# 🔥 2 days in a row" in (await ann.run("stats")).text
    await next_day(club)
    assert "0 wins\n-# best streak: 2" in (await ann.run("stats")).text


async def test_nothing_helps_a_try_or_shows_its_cards_afterwards(club):
    ann = club.player("Ann")
    await begin(ann)
    table = own_try(ann)
    assert ann.hand.cards <= {*table.game.hands[0], table.game.trump, *table.game.bout.cards}
    made = await play(ann, moves=2)
    assert "Hint" not in ann.hand.labels
    assert not {"Hint", "Undo move"} & set((await ann.tap("More")).labels)
    await ann.tap_late({"custom_id": tap_id("undo", table.id, 1, 0, True)})
    assert (await play(ann, moves=0), own_try(ann).takebacks) == (made, 0)
    await ann.run("daily")
    await play(ann, well)
    assert "Achievement" not in ann.hand.text + (await ann.run("stats")).text
    assert not {"Review", "Rematch", "Check the deal"} & set(ann.hand.enabled)
    assert "Check the deal" not in (await ann.tap("More")).labels
    assert (own_try(ann).proof, club.query("SELECT 1 FROM games")) == (None, [])
    assert not (await ann.run("history")).menus
    export = await club.bot.core.personal_data.export(ann.id)
    ((secret, deck),) = club.query("SELECT secret, deck FROM daily_deals")
    assert secret.encode() not in export
    assert deck[:8].encode() not in export
    own, others = map(len, own_try(ann).game.hands)
    assert json.loads(export)["daily_deals"] == [{"day": 1, "won_by": others - own}]


async def test_the_first_player_is_told_of_the_search_and_then_gets_their_cards(club, monkeypatch):
    ann, search, meanwhile = club.player("Ann"), deals.search, []
    page = await ann.run("daily")
    club.query("DELETE FROM daily_deals")

    def watched(*given):
        meanwhile.append(page.text)
        return search(*given)

    monkeypatch.setattr(deals, "search", watched)
    await ann.tap("Play", page)
    assert ["Looking for a deal" in text for text in meanwhile] == [True]
    assert page.moves and page.cards


async def test_leaving_after_the_last_card_gets_the_same_reply_as_staying(database):
    table = after(dealt(ANN, FOX, hands=("7C", "8C 9S")), "0 attack 7C")
    stayed = await deals.Deals(database, Shuffler(), choose).reply(1, table.play)
    assert stayed == endings.leave(table, ANN.id).play.turns[1].move


async def test_a_deal_comes_from_its_secret_and_rewards_more_than_the_cheapest_card():
    decks = set()
    for _ in range(3):
        deal = (await deals.search(1, Shuffler(), choose)).deal
        decks.add(deal.deck)
        trial = deals.Trial(deal, choose)
        assert await trial.play(well) > 0
        assert max([await trial.play(style) for style in deals.CHEAP_STYLES]) < 0
    assert len(decks) == 3


async def test_a_try_is_told_from_another_game_against_the_same_computer(club):
    ann = club.player("Ann")
    await begin(ann)
    await ann.tap("Play a computer", await ann.run("play"))
    which = await ann.run("leave")
    assert sorted(which.choices) == ["Daily deal", "🤖 Fox · Throw-in"]
    assert (await ann.choose("Daily deal", which)).text.startswith("-# Daily deal\nLeave this")
    assert (await ann.run("stop")).text.startswith("-# 🤖 Fox\nLeave"), "a try cannot be stopped"


async def test_whoever_plays_only_the_daily_deal_is_no_newcomer(club):
    ann = club.player("Ann")
    await whole_try(ann)
    assert (await ann.run("play")).labels[0] == "Play a computer"
    await ann.tap("Play a computer", await ann.run("play"))
    assert ann.table.seats[1].level == "normal"
