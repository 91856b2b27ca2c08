"""The search's own copy of the rules, held to the engine."""

import random

from bot.ai.bitsets import BIT, COVERS, SAME_RANK, pack
from bot.ai.position import Position, step_of
from bot.ai.rollout_policy import cheapest_step, counting_step
from bot.engine import STALL_BOUTS, SUITS, Game, Move, Rules, full_deck, shuffled_deck
from tests.ai.games import ALL_TABLES, arrange

SCORES = {"win": 1.0, "draw": 0.5, "durak": 0.0}


def copy_of(game: Game) -> Position:
    trump = game.trump.suit
    hands = [pack(hand, trump) for hand in game.hands]
    stock = [BIT[trump][card] for card in reversed(game.piles.stock)]
    return Position(game.view(game.waiting_for[0]), hands, stock)


def follow(game: Game, now: Position, move: Move) -> Game:
    """Make the move in both, and check that they still agree."""
    game = game.play(game.waiting_for[0], move)
    now.play(*step_of(move, game.trump.suit))
    if game.result is None:
        assert vars(now) == vars(copy_of(game))
    else:
        assert now.over
        for seat in range(len(game.hands)):
            assert now.score(seat) == SCORES[game.result.outcome(seat)]
    return game


def test_tables_agree_with_the_cards() -> None:
    deck = full_deck(52)
    for trump in SUITS:
        for card in deck:
            place = BIT[trump][card].bit_length()
            assert COVERS[place] == pack((c for c in deck if c.beats(card, trump)), trump)
            assert SAME_RANK[place] == pack((c for c in deck if c.rank == card.rank), trump)


def test_follows_the_engine_under_any_rules_and_seat_count() -> None:
    rng = random.Random(1)
    for rules, seats in rng.sample(ALL_TABLES, 200):
        game = Game.deal(rules, seats, shuffled_deck(rules.deck, rng))
        now, trump = copy_of(game), game.trump.suit
        while not game.over:
            first = now.unbeaten & -now.unbeaten
            moves = {
                step_of(move, trump): move
                for move in game.legal_moves(now.turn)
                if not move.target or BIT[trump][move.target] == first
            }
            assert sorted(now.legal_steps()) == sorted(s for s in moves if s[0] != "show")
            policy = [moves[cheapest_step(now)], moves[counting_step(now)]]
            game = follow(game, now, rng.choice([*policy, rng.choice(list(moves.values()))]))


def test_follows_the_engine_into_a_stall() -> None:
    game = arrange("8D JC", "7S 10C", "6S 9D")
    now = copy_of(game)
    while game.result is None:
        moves = {str(move): move for move in game.legal_moves(now.turn)}
        text = next((t for t in ("take", "done", "attack JC", "attack 9D") if t in moves), None)
        game = follow(game, now, moves[text] if text else list(moves.values())[-1])
    assert game.result.stalled


def test_the_stall_rule_never_ends_a_game_of_two() -> None:
    game = arrange("7C 8H", "7H 8C", rules=Rules(transfer="show"))
    now = copy_of(game)
    for text in ["attack 7C", "show 7H", "take", "attack 8C", "show 8H", "take"] * STALL_BOUTS:
        game = follow(game, now, Move.parse(text))
    assert (now.over, now.quiet_bouts) == (False, 2 * STALL_BOUTS)
