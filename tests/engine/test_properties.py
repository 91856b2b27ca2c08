"""Random games over every combination of options."""

import itertools
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine import DONE, TAKE, Game, IllegalMove, Move, Rules, full_deck, shuffled_deck
from bot.engine.rules import OPTIONS
from bot.records.games import Turn
from bot.tables.table import Play
from db import notation

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=80)
LONGEST_GAME = 20_000


@st.composite
def plays(draw):
    """The deck, the turns, and every position that they lead through."""
    rules = Rules(**{name: draw(st.sampled_from(values)) for name, values in OPTIONS.items()})
    seats, rng = draw(st.sampled_from(rules.seat_counts)), random.Random(draw(st.integers()))
    deck = shuffled_deck(rules.deck, rng)
    games, turns = [Game.deal(rules, seats, deck)], []
    while not games[-1].over and len(turns) < LONGEST_GAME:
        choices = [Turn(s, move) for s in range(seats) for move in games[-1].legal_moves(s)]
        turns.append(rng.choice(choices))
        games.append(games[-1].play(*turns[-1][:2]))
    return deck, turns, games


@seeded
@given(plays())
def test_cards_are_conserved_somebody_can_always_move_and_games_end(play):
    deck, _, games = play
    for game in games:
        held = [card for hand in game.hands for card in hand]
        everywhere = [*held, *game.bout.cards, *game.piles.stock, *game.piles.discard]
        assert sorted(everywhere) == sorted(deck)
        assert bool(game.waiting_for) != game.over
        assert all(game.legal_moves(seat) for seat in game.waiting_for)
        assert not game.piles.stock or len(game.piles.playing) == len(game.hands)
    assert games[-1].over


@seeded
@given(plays())
def test_the_result_follows_from_who_went_out(play):
    _, _, games = play
    last, seats = games[-1], range(len(games[-1].hands))
    left = [set(a.piles.playing) - set(b.piles.playing) for a, b in itertools.pairwise(games)]
    assert last.went_out == tuple(tuple(sorted(group)) for group in left if group)
    assert last.spectator_view().went_out == last.went_out
    assert last.duraks == tuple(s for s in seats if last.result.outcome(s) == "durak")
    if last.durak is not None:
        assert last.durak == last.piles.playing[0]
        assert len(last.duraks) == (len(seats) // 2 if last.rules.teams else 1)
    if last.rules.teams:
        assert all(last.result.outcome(s) == last.result.outcome(s % 2) for s in seats)


def test_under_every_combination_the_right_seats_attack_and_transfer():
    rng = random.Random(1)
    for values in itertools.product(*OPTIONS.values()):
        rules = Rules(*values)
        seats = rng.choice(rules.seat_counts)
        game = Game.deal(rules, seats, shuffled_deck(rules.deck, rng), rng.randrange(seats))
        while not game.over:
            sides, seat = game.bout.sides, rng.choice(game.waiting_for)
            assert sides.attackers[0] == sides.lead and sides.defender not in sides.attackers
            assert {sides.defender, *sides.attackers} <= set(game.piles.playing)
            if rules.teams:
                assert all((s - sides.defender) % 2 for s in sides.attackers)
                assert sides.place % 2 == sides.defender % 2
            moves = game.legal_moves(seat)
            if sides.number == 1 and not rules.first_bout_transfer:
                assert not any(move.kind in ("transfer", "show") for move in moves)
            game = game.play(seat, moves[0] if rng.random() < 0.8 else rng.choice(moves))


@seeded
@given(plays())
def test_a_stored_game_replays_to_the_same_state(play):
    deck, turns, games = play
    stored = notation.read_turns(notation.write_turns(turns))
    assert Play.replay(games[0].rules, len(games[0].hands), deck, stored).game == games[-1]


@seeded
@given(plays(), st.integers())
def test_no_view_depends_on_a_card_that_its_seat_cannot_know(play, seed):
    _, turns, games = play
    rng = random.Random(seed)
    for step in rng.sample(range(len(games)), 5):
        game = games[step]
        seat = rng.randrange(len(game.hands))
        # Worked out from the moves alone, not from what the engine says was seen.
        knowable = {game.trump, *game.hands[seat], *(turn.move.card for turn in turns[:step])}
        hidden = [card for card in full_deck(game.rules.deck) if card not in knowable]
        swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
        hands = tuple(tuple(sorted(swap.get(c, c) for c in hand)) for hand in game.hands)
        stock = tuple(swap.get(card, card) for card in game.piles.stock)
        twin = game._replace(hands=hands, piles=game.piles._replace(stock=stock))
        assert twin.view(seat) == game.view(seat)
        assert twin.spectator_view() == game.spectator_view()


@seeded
@given(plays(), st.integers())
def test_any_move_that_is_not_listed_is_refused_with_a_reason(play, seed):
    deck, _, games = play
    rng = random.Random(seed)
    for game in rng.sample(games, 5):
        for seat in range(-1, len(game.hands) + 1):
            cards = [*game.hands[seat % len(game.hands)][:4], rng.choice(deck)]
            moves = [Move(kind, card) for kind in ("attack", "transfer", "show") for card in cards]
            moves += [Move("beat", card, attack) for card in cards for attack in game.bout.attacks]
            for move in {*moves, TAKE, DONE} - set(game.legal_moves(seat)):
                with pytest.raises(IllegalMove):
                    game.play(seat, move)
