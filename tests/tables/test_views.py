import random
from dataclasses import replace

import pytest

from bot.ai import choose_move
from bot.engine import DONE, Card, Rules
from bot.records.deals import seal
from bot.records.games import Turn
from bot.tables import dealing, playing, timing, view
from tests.shuffling import Seeded
from tests.tables.builders import (
    ANN,
    BOB,
    BOB_GETS_SIXES,
    BOB_LOSES,
    FOX,
    PEOPLE,
    SINCE,
    after,
    dealt,
    given_up,
    lobby,
    played,
    turns,
)


@pytest.mark.parametrize(
    ("table", "deadline"),
    [
        (lobby(ANN, FOX), SINCE + 720),
        (dealt(ANN, BOB), SINCE + 60),
        (played(BOB_LOSES), SINCE + 600),
    ],
)
def test_a_summary_repeats_its_table_and_adds_the_deadline(table, deadline):
    summary = view.summary(table)._asdict()
    assert summary.pop("deadline") == deadline
    assert summary.pop("seal") == ("" if table.phase == "playing" else seal(table.secret))
    for derived in ("new_terms", "lineup", "free_seats", "redeals", "practice", "has_clock"):
        del summary[derived]
    del summary["allows_help"]
    assert summary == {name: getattr(table, name) for name in summary}


def test_a_live_game_shows_its_moment_and_votes_and_no_finish():
    table = dealt(ANN, BOB, bout=4, game_number=2).with_seat(0, stop_vote=4)
    shown = view.for_player(table, 1)
    assert (shown.moment, shown.stop_votes, shown.finish) == (("t", 2, 4), [0], None)
    assert (shown.table, shown.game.hand) == (view.summary(table), table.game.hands[1])
    assert shown.turns == ()


@pytest.mark.parametrize(
    ("moves", "recent"),
    [
        (
            "0 attack 6C, 1 beat 6C 7C, 0 attack 7D, 1 take",
            "0 attack 6C, 1 beat 6C 7C, 0 attack 7D, 1 take",
        ),
        ("0 attack 6C, 1 beat 6C 7C", "0 attack 6C, 1 beat 6C 7C"),
        ("0 attack 6C, 1 beat 6C 7C, 0 done, 1 attack 9C", "1 attack 9C"),
    ],
)
def test_a_view_has_the_moves_of_one_bout_without_done(moves, recent):
    assert view.for_spectator(after(dealt(ANN, BOB), moves)).turns == turns(recent)


def test_a_finish_shows_the_duraks_cards():
    finish = view.for_spectator(played(BOB_GETS_SIXES)).finish
    assert finish.outcomes == ("win", "durak")
    assert set(finish.last_cards) == set(Card.parse_all("6C 6D 8S 9S JS"))
    assert finish.epaulettes == Card.parse_all("6C 6D")


def test_a_conceded_game_shows_nobodys_cards():
    finish = view.for_spectator(given_up(dealt(ANN, BOB), BOB)).finish
    assert (finish.outcomes, finish.last_cards) == (("win", "durak"), ())


def with_other_cards(table, rng):
    """The cards that nobody has seen are swapped round among the attackers and the stock."""
    game = table.game
    places = [*(game.hands[n] for n in game.bout.sides.attackers), game.piles.stock]
    hidden = [card for cards in places for card in cards if card not in game.piles.seen]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    hands = tuple(tuple(swap.get(card, card) for card in hand) for hand in game.hands)
    return replace(table, play=table.play._replace(game=game._replace(hands=hands)))


def seen_while_the_speaker_thinks(table):
    """Each different thing that is shown or sent, while everyone lets their time pass."""
    speaker, seen = timing.speaker(table), []
    while True:
        shown = view.for_spectator(table), view.for_player(table, table.game.bout.defender)
        if (*shown, table.reminded) not in seen:
            seen.append((*shown, table.reminded))
        due, what, seat = timing.next_alarm(table, timing.Pace(), ())
        if what == "time_out":
            return [*seen, due]
        if what == "remind":
            table = replace(table, reminded=seat)
        else:
            assert (what, seat == speaker) == ("done", False)
            table = playing.move(table, Turn(seat, DONE), due)


@pytest.mark.parametrize("pace", ["free", "in_turn"])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_wait_for_throw_ins_shows_nothing_of_the_attackers_cards(seats, pace):
    rng, waits = random.Random(seats), 0
    table = dealing.deal(lobby(*PEOPLE[:seats], rules=Rules(pace=pace), speed="hour"), Seeded(1))
    while table.phase == "playing":
        game = table.game
        if game.bout.answered and timing.speaker(table) in game.waiting_for:
            waits += 1
            expected = seen_while_the_speaker_thinks(table)
            for _ in range(3):
                assert seen_while_the_speaker_thinks(with_other_cards(table, rng)) == expected
        seat = game.waiting_for[0]
        before = table
        table = playing.own_move(
            table, seat, choose_move(game.view(seat), "normal", rng), table.since + 1
        )
        if table.game.bout.done > game.bout.done and table.game.bout.cards == game.bout.cards:
            assert view.for_spectator(table) == view.for_spectator(before), "a Done showed"
    assert waits > 10
