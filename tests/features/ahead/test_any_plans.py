"""Random plans, moves and missed moves, at tables of every kind."""

import random

import pytest

from bot.engine import Rules
from bot.features.ahead import planning
from bot.features.ahead.carrying_out import carry_out
from bot.tables import dealing, playing, timing
from tests.shuffling import Seeded
from tests.tables.builders import FOX, NOW, PEOPLE, lobby

TABLES = (
    (Rules(24, "show"), PEOPLE[:2]),
    (Rules(24, "play", "in_turn", throw_after_take=False), (*PEOPLE[:2], FOX)),
    (Rules(24, "play", teams=True), PEOPLE),
    (Rules(throwers="neighbours"), (*PEOPLE, FOX)),
)


def something_happens(table, rng):
    game, seat = table.game, rng.choice(list(table.people.values()))
    if rng.random() < 0.6 and planning.may_plan(game.view(seat)):
        table = planning.mark(table, seat, [rng.choice(game.hands[seat])], rng.random() < 0.9)
        return planning.give_up(table, seat, rng.random() < 0.3)
    seat = rng.choice(game.waiting_for)
    if game.bout.number > 3 and rng.random() < 0.05 and not table.seats[seat].played_by:
        return playing.time_out(table, seat, NOW)
    return playing.own_move(table, seat, rng.choice(game.legal_moves(seat)), NOW)


@pytest.mark.parametrize("seed", range(8))
def test_only_what_was_said_or_is_forced_is_played_and_nothing_said_is_left_waiting(seed):
    (rules, sitters), rng, planned = TABLES[seed % len(TABLES)], random.Random(seed), 0
    table = dealing.deal(lobby(*sitters, rules=rules, speed="day"), Seeded(seed))
    while table.phase == "playing" and table.game.bout.number < 15:
        said = something_happens(table, rng)
        table, game = carry_out(said, NOW), said.game
        for seat, move, *_ in table.play.turns[len(said.play.turns) :]:
            if game.legal_moves(seat) != [move]:
                plan, planned = said.plan(seat), planned + 1
                assert game.bout.sides == said.game.bout.sides
                assert move.card in plan.cards if move.card else plan.gives_up
            game = game.play(seat, move)
        assert carry_out(table, NOW) == table
        for plan in table.plans:
            assert set(plan.cards) <= set(game.hands[plan.seat])
            assert not (plan.gives_up and table.seats[plan.seat].user_id in timing.awaited(table))
    assert planned
