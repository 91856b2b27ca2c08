"""A new field or a new mode needs no second edit, and a view can hold no hidden card."""

import typing
from dataclasses import dataclass, field, fields, is_dataclass, replace

import pytest

from bot.engine import Card, Game, PlayerView, Rules, TableView
from bot.tables import dealing, view
from bot.tables.modes.channel import Channel
from bot.tables.seat import Seat
from bot.tables.table import Place, Play, Table
from db.table_state import RowFormat
from tests.bots import built
from tests.shuffling import Seeded

SEATS = (Seat("Ann", 10), Seat("Bob", 11))
ROW, MODES = built().tables.row, list(built().renderer._by_mode)
PLACE = Place(1, 2, True)
LOBBY = Table("t", Channel(PLACE), 10, Rules(deck=52), SEATS, 5.0, "slow", "hard")


@pytest.mark.parametrize("mode", MODES, ids=lambda mode: mode.kind)
def test_a_table_of_any_mode_comes_back_from_its_row(mode):
    values = {int: 7, str: "text", Place: PLACE}
    hints = typing.get_type_hints(mode).items()
    table = replace(LOBBY, mode=mode(**{n: values[kind] for n, kind in hints if kind in values}))
    assert ROW.read(ROW.write(table)) == table


def test_a_row_of_an_unknown_mode_is_refused():
    with pytest.raises(ValueError, match="no such mode"):
        ROW.read(ROW.write(LOBBY).replace("channel", "seance"))


def test_a_field_added_to_a_table_is_stored():
    @dataclass(frozen=True)
    class Grown(Table):
        stake: int = 0
        barred: tuple[int, ...] = field(default_factory=tuple)

    row, old = RowFormat(Grown), ROW.write(LOBBY)
    row.add_mode(Channel)
    table = row.read(old)
    raised = replace(table, stake=5, barred=(7,))
    assert table.stake == 0
    assert not row.same(table, raised)
    assert row.read(row.write(raised)) == raised


def test_a_move_or_a_wait_does_not_rewrite_the_row():
    dealt = dealing.deal(LOBBY, Seeded(1))
    assert ROW.same(dealt, replace(dealt, play=None, since=9.0, reminded=1))
    assert not ROW.same(dealt, dealt.with_seat(0, missed=1))


def test_a_field_added_to_a_seat_outlasts_a_deal():
    @dataclass(frozen=True)
    class Grown(Seat):
        team: int = 0

    worn = {"missed": 2, "forfeit": True, "stop_vote": 3, "wants_rematch": True, "back": True}
    seats = (Grown("Ann", 10, team=1, times_durak=4, **worn), Grown("Bob", 11, team=2))
    dealt = dealing.deal(replace(LOBBY, seats=seats, game_number=1), Seeded(1))
    assert dealt.seats == (Grown("Ann", 10, team=1, times_durak=4), seats[1])


def types_within(annotation, found):
    for argument in typing.get_args(annotation):
        types_within(argument, found)
    if isinstance(annotation, type) and annotation not in found:
        found.add(annotation)
        for hint in typing.get_type_hints(annotation).values():
            types_within(hint, found)
    return found


def test_no_type_within_a_view_can_hold_a_game():
    within = set()
    for root in (view.GameView, PlayerView, TableView, *MODES):
        types_within(root, within)
    assert {Seat, Card, Place} <= within
    assert not within & {Game, Play, Table, typing.Any, object}


def cards_within(value):
    if isinstance(value, Card):
        return {value}
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    elif isinstance(value, dict):
        value = [*value, *value.values()]
    elif not isinstance(value, tuple | list | frozenset):
        return set()
    return set().union(*map(cards_within, value))


def test_a_view_holds_only_the_cards_that_its_reader_has_seen():
    table = dealing.deal(LOBBY, Seeded(1))
    game = table.game
    assert len(cards_within(table)) == 52
    assert cards_within(view.summary(table)) == set()
    assert cards_within(view.for_spectator(table)) == {game.trump}
    assert cards_within(view.for_player(table, 1)) == {game.trump, *game.hands[1]}
