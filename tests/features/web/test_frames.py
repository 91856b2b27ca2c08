"""Whatever the rules and the moves, a frame depends on nothing that its reader may not know."""

import random
from dataclasses import replace

import orjson
import pytest

from bot.engine import Rules, shuffled_deck
from bot.engine.rules import OPTIONS
from bot.features.web.frames import Frames
from bot.features.web.outbox import encoded
from bot.features.web.verbs import Verbs
from bot.records.games import Turn
from bot.screens.translator import Translator
from bot.tables import playing
from bot.tables.seat import Person
from bot.tables.table import Play
from tests.bots import built
from tests.cards import cards_in
from tests.tables.builders import ANN, BOB, SINCE, VERA, after, channel, dealt, face_down, lobby

FRAMES = Frames(built(), Verbs(built()))
SAY = {language: Translator(language) for language in ("en", "ru", "uk")}
MOST_MOVES = 400


def sent(table, user_id, since=None, language="en"):
    return encoded(FRAMES.of(SAY[language], table, user_id, since))


def any_table(rng, seats):
    while True:
        rules = Rules(**{name: rng.choice(values) for name, values in OPTIONS.items()})
        if seats in rules.seat_counts:
            break
    people = [Person(10 + seat, f"Player {'abcdef'[seat]}") for seat in range(seats)]
    play = Play.replay(rules, seats, shuffled_deck(rules.deck, rng), ())
    return lobby(*people, mode=channel(), rules=rules, phase="playing", game_number=1, play=play)


def changes(table, rng):
    """Each table with the last. Some changes hold several moves, as a plan's do."""
    while table.phase == "playing" and len(table.play.turns) < MOST_MOVES:
        before = table
        for _ in range(rng.choice((1, 1, 1, 4))):
            if table.phase == "playing":
                legal = [(n, m) for n in table.people.values() for m in table.game.legal_moves(n)]
                cards = [pair for pair in legal if pair[1].card and rng.random() < 0.9]
                table = playing.move(table, Turn(*rng.choice(cards or legal)), SINCE)
        yield before, table


def hidden_from(table, seat):
    """Cards in the stock or in another hand that nobody has seen there."""
    game = table.game
    others = [hand for n, hand in enumerate(game.hands) if n != seat and n not in game.duraks]
    return {card for place in (game.piles.stock, *others) for card in place} - game.piles.seen


def with_hidden_cards_shuffled(table, seat, rng):
    hidden, game = sorted(hidden_from(table, seat)), table.game
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    hands = tuple(tuple(sorted(swap.get(card, card) for card in hand)) for hand in game.hands)
    piles = game.piles._replace(stock=tuple(swap.get(card, card) for card in game.piles.stock))
    return replace(table, play=table.play._replace(game=game._replace(hands=hands, piles=piles)))


def count(scene):
    held = sum(hand if isinstance(hand, int) else len(hand) for hand in scene["hands"])
    laid = sum(card is not None for pair in scene["table"] for card in pair)
    return held + laid + scene["stock"] + scene["discard"]


@pytest.mark.parametrize("seed", range(15))
def test_no_frame_holds_a_hidden_card_or_loses_one(seed):
    rng = random.Random(seed)
    for before, table in changes(any_table(rng, 2 + seed % 5), rng):
        language, seat = rng.choice(list(SAY)), rng.randrange(len(table.seats))
        readers = [(table, 10 + seat, seat), (table, None, None)]
        if table.phase == "playing":
            readers.append((face_down(table, seat), 10 + seat, None))
        for shown, user_id, holds in readers:
            frame = sent(shown, user_id, before.play, language)
            assert not cards_in(frame.decode()) & hidden_from(shown, holds)
            now, steps = orjson.loads(frame)
            assert {count(scene) for scene in (*steps, now["scene"])} == {table.rules.deck}
        shown, user_id, holds = rng.choice(readers)
        assert sent(with_hidden_cards_shuffled(shown, holds, rng), user_id) == sent(shown, user_id)


def test_nobody_can_tell_who_has_said_done():
    beaten = after(dealt(ANN, BOB, VERA, mode=channel()), "0 attack 6C, 1 beat 6C 7C")
    done = after(beaten, "2 done")
    for reader in (ANN.id, BOB.id, None):
        assert sent(done, reader, beaten.play) == sent(beaten, reader, beaten.play)
    assert sent(done, VERA.id) != sent(beaten, VERA.id)


def test_a_bout_ends_in_order():
    hands, stock = ("6C 7D", "7C 9C"), "8S 9S 10S JS QS KS AS 8D 9D AH"
    taking = after(dealt(ANN, BOB, hands=hands, stock=stock), "0 attack 6C, 1 take")
    now, steps = orjson.loads(sent(after(taking, "0 done"), BOB.id, taking.play))
    assert [(s["kind"], s["hands"][0], len(s["hands"][1]), s["stock"]) for s in steps] == [
        ("sweep", 1, 3, 10),
        ("draw", 6, 3, 5),
        ("draw", 6, 6, 2),
    ]
    assert now["scene"]["news"] == "You picked up"
