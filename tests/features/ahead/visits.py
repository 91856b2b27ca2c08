"""How many visits a slow game takes. python -m tests.features.ahead.visits [GAMES]

Simulated people play as `normal` does. Each comes only when the table waits for them, and stays for
as long as it does. All but the host are dealt face down.
"""

import random
import statistics
import sys
from collections import Counter

from bot.ai import choose_move, normal
from bot.engine import DONE, Rules
from bot.features.ahead import planning
from bot.features.ahead.carrying_out import carry_out
from bot.records.games import Turn
from bot.tables import dealing, playing, timing
from tests.shuffling import Seeded
from tests.tables.builders import NOW, PEOPLE, face_down, lobby


def never(table, seat):
    return table


def as_attacker(table, seat):
    """The cards that `normal` throws in at this stage of a game, and then Done."""
    view = table.game.view(seat)
    if seat == view.bout.defender:
        return table
    highest = normal.KING if view.stock > normal.LONG_STOCK else normal.KING + 1
    spare = [c for c in view.hand if c.suit != view.trump.suit and c.rank <= highest]
    marked = planning.mark(table, seat, spare if view.stock else view.hand, True)
    return planning.give_up(marked, seat, True)


def in_both_roles(table, seat):
    """A defender beats with plain cards, and comes back to decide about trumps."""
    defending = seat == table.game.bout.defender
    return planning.mark_plain(table, seat) if defending else as_attacker(table, seat)


def with_every_card(table, seat):
    """A defender beats as cheaply as they can, and takes if they cannot."""
    if seat != table.game.bout.defender:
        return as_attacker(table, seat)
    return planning.give_up(planning.mark(table, seat, table.game.hands[seat], True), seat, True)


def without_the_feature(table, now):
    """The Dones that the core says by itself."""
    while table.phase == "playing":
        due = [n for n in table.game.waiting_for if timing.done_is_said_for(table, n)]
        if not due:
            break
        table = playing.move(table, Turn(due[0], DONE), now)
    return table


WAYS = {
    "without any of this": (never, without_the_feature),
    "forced moves alone": (never, carry_out),
    "throw-ins and Done planned": (as_attacker, carry_out),
    "and defence with plain cards": (in_both_roles, carry_out),
    "or with any card, else Take": (with_every_card, carry_out),
}


def visits(rules, seats, seed, plan, follow_up):
    """Each person's, in one game."""
    rng, count = random.Random(seed), Counter()
    table = dealing.deal(lobby(*PEOPLE[:seats], rules=rules, speed="day"), Seeded(seed))
    table = face_down(table, *(n for user, n in table.people.items() if user != table.host))
    while table.phase == "playing":
        user = rng.choice(sorted(timing.awaited(table)))
        seat = table.people[user]
        count[user] += 1
        table = follow_up(playing.pick_up(table, seat, NOW), NOW)
        while table.phase == "playing":
            view = table.game.view(seat)
            if user in timing.awaited(table):
                after = playing.own_move(table, seat, choose_move(view, "normal", rng), NOW)
            elif (
                table.plan(seat)
                or not planning.may_plan(view)
                or (after := plan(table, seat)) is table
            ):
                break
            table = follow_up(after, NOW)
    return [count[person.id] for person in PEOPLE[:seats]]


def mean_visits(rules, seats, games, way):
    played = (visits(rules, seats, seed, *WAYS[way]) for seed in range(games))
    return statistics.mean(count for game in played for count in game)


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 100
    kinds = [(preset, seats) for seats in (2, 4) for preset in ("throw-in", "transfer", "orderly")]
    print(f"Mean visits a person, in {games} games each")
    print(" " * 30, *(f"{preset} {seats}".rjust(11) for preset, seats in kinds))
    for way in WAYS:
        means = (mean_visits(Rules.preset(name), seats, games, way) for name, seats in kinds)
        print(way.ljust(30), *(f"{mean:11.1f}" for mean in means), flush=True)
