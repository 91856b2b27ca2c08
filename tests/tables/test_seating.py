import pytest

from bot.engine import Rules
from bot.features.quick.mode import Quick
from bot.tables import dealing, endings, seating
from bot.tables.errors import Refusal
from bot.tables.modes.solo import Solo
from bot.tables.seat import Person
from tests.shuffling import Seeded
from tests.tables.builders import (
    ANN,
    BEAR,
    BOB,
    BOB_LOSES,
    FOX,
    PEOPLE,
    SERVER,
    VERA,
    VERA_LOSES,
    dealt,
    lobby,
    names,
    played,
    refused,
    rematch,
    rng,
    state,
)


def test_a_guest_takes_the_next_seat():
    table = seating.join(lobby(ANN, FOX), Person(77, "Dan", SERVER))
    assert table.people == {ANN.id: 0, 77: 2}
    assert (table.seats[2].name, table.seats[2].guild_id) == ("Dan", SERVER)
    assert seating.seat_of(table, 77) == 2


@pytest.mark.parametrize(
    ("table", "refusal"),
    [
        (lobby(ANN, BOB), Refusal.ALREADY_SEATED),
        (lobby(ANN, mode=Solo()), Refusal.FULL),
        (lobby(ANN, VERA, FOX, BEAR, rules=Rules(deck=24)), Refusal.FULL),
        (dealt(ANN, VERA, mode=Quick()), Refusal.STARTED),
    ],
)
def test_a_guest_is_turned_away(table, refusal):
    with refused(refusal):
        seating.join(table, BOB)


def test_someone_who_left_has_no_seat():
    with refused(Refusal.NOT_SEATED):
        seating.seat_of(dealt(ANN, BOB, VERA).with_seat(1, left=True), BOB.id)


def test_computers_take_the_first_free_name_until_six_are_seated():
    table = lobby(Person(77, "Fox"))
    for _ in range(5):
        table = seating.add_computer(table, "easy")
    assert names(table) == ["Fox", "Fox", "Bear", "Wolf", "Hare", "Owl"]
    with refused(Refusal.FULL):
        seating.add_computer(table, "easy")
    table = seating.add_computer(seating.set_computer(table, "Bear", None), "hard")
    assert names(table) == ["Fox", "Fox", "Wolf", "Hare", "Owl", "Bear"]
    assert [seat.level for seat in table.seats] == [None, *["easy"] * 4, "hard"]


def test_a_computer_is_changed_by_name_and_its_namesake_is_not():
    table = seating.set_computer(lobby(Person(77, "Fox"), BEAR, FOX), "Fox", "normal")
    assert [seat.level for seat in table.seats] == [None, "hard", "normal"]
    with refused(Refusal.LOBBY_CHANGED):
        seating.set_computer(table, "Owl", None)


def test_the_deck_must_go_round():
    small = Rules(deck=24)
    assert seating.set_rules(lobby(*PEOPLE), small).rules == small
    with refused(Refusal.DECK_TOO_SMALL):
        seating.set_rules(lobby(*PEOPLE, FOX), small)


def test_the_clock_can_be_changed():
    assert seating.set_speed(lobby(ANN), "slow") == lobby(ANN, speed="slow")


def test_a_deal_starts_a_game_by_the_tables_rules():
    table = dealing.deal(lobby(ANN, BOB, FOX, rules=Rules(deck=24)), rng())
    assert (state(table), table.game_number) == (("playing", None), 1)
    assert [len(hand) for hand in table.game.hands] == [6, 6, 6]
    assert (table.game.rules, len(table.play.deck), table.play.turns) == (table.rules, 24, ())


def test_a_deal_takes_two_who_are_still_here():
    with refused(Refusal.TOO_FEW):
        dealing.deal(lobby(ANN, BOB).with_seat(1, left=True), rng())


def test_seats_are_shuffled_for_the_first_game_only():
    def orders(table):
        return {tuple(names(dealing.deal(table, Seeded(seed)))) for seed in range(10)}

    assert orders(lobby(ANN, BOB)) == {("Ann", "Bob"), ("Bob", "Ann")}
    assert orders(played(BOB_LOSES)) == {("Ann", "Bob")}


def test_a_rematch_is_dealt_once_every_person_has_asked():
    table = rematch(played(VERA_LOSES, ANN, FOX, VERA), ANN.id, 1, rng())
    assert (table.phase, table.rematch_waits_for) == ("finished", [2])
    table = rematch(table, VERA.id, 1, rng())
    assert (state(table), table.game_number) == (("playing", None), 2)
    assert [(s.times_durak, s.wants_rematch) for s in table.seats] == [(0, 0), (0, 0), (1, 0)]


@pytest.mark.parametrize(
    ("table", "game_number", "refusal"),
    [
        (played(BOB_LOSES, game_number=2), 1, Refusal.OLD_TAP),
        (dealt(ANN, BOB), 1, Refusal.OLD_TAP),
        (played(BOB_LOSES, VERA, BOB), 1, Refusal.NOT_SEATED),
        (endings.leave(played(BOB_LOSES), BOB.id), 1, Refusal.NO_REMATCH),
        (played(BOB_LOSES).with_seat(0, wants_rematch=True), 1, Refusal.ALREADY_ASKED),
    ],
)
def test_a_rematch_is_refused(table, game_number, refusal):
    with refused(refusal):
        rematch(table, ANN.id, game_number, rng())


def test_the_deck_follows_from_the_generator_given():
    table = played(BOB_LOSES, ANN, FOX)
    decks = [rematch(table, ANN.id, 1, Seeded(seed)).play.deck for seed in (1, 1, 2)]
    assert decks[0] == decks[1] != decks[2]
