"""Seeded games, each judged a second way: from its list of bouts."""

import random
from collections import Counter
from dataclasses import replace

from bot.engine import Card, Rules, shuffled_deck
from bot.features.achievements import catalogue, deeds
from bot.features.achievements.catalogue import ALL
from bot.records.games import Turn
from bot.tables.table import Play
from tests.tables.builders import PEOPLE, lobby

TABLES = (
    (2, Rules(24, "show")),
    (4, Rules(24, "play", teams=True)),
    (3, Rules(36, "play")),
    (4, Rules(36)),
)


def hoarder(view, rng):
    """Plays a card whenever it can, but a trump late, and a six only when it has nothing else."""
    only_sixes = all(card.rank == 6 for card in view.hand)

    def reluctance(move):
        if move.card is None:
            return 2
        return 3 if move.card.rank == 6 and not only_sixes else move.card.suit == view.trump.suit

    return min(rng.sample(view.legal_moves, len(view.legal_moves)), key=reluctance)


def game_of(seed):
    """The ended table, and each position in it."""
    rng, (seats, rules) = random.Random(seed), TABLES[seed % len(TABLES)]
    play = Play.replay(rules, seats, shuffled_deck(rules.deck, rng), ())
    positions = [play.game]
    while not play.game.over:
        view = play.game.view(seat := play.game.waiting_for[0])
        play = play.after(Turn(seat, hoarder(view, rng)))
        positions.append(play.game)
    table = lobby(*PEOPLE[:seats], rules=rules, play=play, phase="finished", ending="played")
    return table, positions


def expected(table, positions, seat):
    end, suit = table.game, table.game.trump.suit
    own = [
        (at, t.move) for at, t in zip(positions, table.play.turns, strict=False) if t.seat == seat
    ]
    cards = [move.card for _, move in own if move.card and move.kind != "show"]
    led = [(at.bout.number, m.card.rank) for at, m in own if m.kind in ("attack", "transfer")]
    bouts = {at.piles.last_bout for at in positions} - {None}
    hands, last = [at.hands[seat] for at in positions], end.piles.last_bout
    outcome = end.result.outcome(seat)
    won = outcome == "win"
    hung = last.defender in end.duraks and {card.rank for card in last.unbeaten} == {6}
    sixes = [m for at, m in own if at.bout.number == last.number and m.card in last.unbeaten]
    lowest = Card(9 if table.rules.deck == 24 else 6, suit)
    return {
        "first_win": won,
        "wins": won,
        "streak": won,
        "durak": outcome == "durak",
        "draw": outcome == "draw",
        "first_out": won and len(end.hands) == 4 and end.went_out[0] == (seat,),
        "team_win": won and table.rules.teams,
        "transfers": min(10, sum(move.kind in ("transfer", "show") for _, move in own)),
        "after_take": sum(at.bout.taken and move.kind == "attack" for at, move in own),
        "no_trump_dealt": won and all(card.suit != suit for card in hands[0]),
        "no_trump_played": won and all(card.suit != suit for card in cards),
        "no_take": won and not any(bout.taken and bout.defender == seat for bout in bouts),
        "ace_last": won and cards[-1] == Card(14, suit),
        "four_aces": max(sum(card.face == "A" for card in hand) for hand in hands),
        "ace_felled": any(m.card == lowest and m.target and m.target.face == "A" for _, m in own),
        "six_beaten": max(
            [0, *(len(b.covers) for b in bouts if b.defender == seat and not b.taken)]
        ),
        "four_of_a_rank": max(Counter(led).values(), default=0),
        "comeback": won and min(15, max(map(len, hands))),
        "epaulettes_worn": hung and seat == last.defender,
        "epaulettes": hung and won and bool(sixes),
        "two_epaulettes": hung and won and min(2, len(sixes)),
    }


def test_each_is_earned_by_what_its_words_say():
    career, reached = {}, set()
    for seed in range(200):
        table, positions = game_of(seed)
        for seat, done in deeds.of(table).items():
            wanted = expected(table, positions, seat)
            assert catalogue.changes({}, done) == {k: n for k, n in wanted.items() if n}, seed
            career |= catalogue.changes(career, done) if seat == 1 else {}
            reached.update(catalogue.earned(wanted))
    assert [each.key for each in ALL if not (each in reached or each.earned(career))] == []


def test_a_computer_that_finished_the_game_earns_its_person_nothing():
    table, _ = game_of(0)
    turns = tuple(turn._replace(stand_in=True) for turn in table.play.turns)
    done = deeds.of(replace(table, play=table.play._replace(turns=turns)))
    assert [catalogue.changes({}, each) for each in done.values()] == [{"durak": 1}]
