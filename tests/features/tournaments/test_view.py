"""The seed gives every deal, so no screen can be given it before the end."""

import inspect
import typing
from dataclasses import fields, replace

import pytest

from bot.engine import Game
from bot.features.tournaments.screens import board, lines, pages, panel
from bot.features.tournaments.tournament import Entrant, Tournament, TournamentPhase
from bot.features.tournaments.view import EndedView, TournamentView, view_of
from bot.tables.table import Play, Table
from bot.tables.timing import Pace
from tests.features.tournaments.test_rounds import lobby
from tests.tables.test_state import types_within

SEED = "5eed" * 8


def test_no_type_within_a_view_can_hold_a_tournament_or_a_game():
    within = types_within(TournamentView, set())
    assert Entrant in within
    assert not within & {Tournament, EndedView, Game, Play, Table, typing.Any, object}
    assert not any("seed" in field.name for field in fields(TournamentView))


@pytest.mark.parametrize("phase", typing.get_args(TournamentPhase))
def test_a_view_holds_the_seed_only_at_the_end(phase):
    view = view_of(replace(lobby(4, SEED), phase=phase), Pace(), 0)
    assert (SEED in repr(vars(view))) == (phase in ("finished", "cancelled"))


def test_no_screen_takes_a_whole_tournament():
    taken = {
        hint
        for module in (board, lines, pages, panel)
        for function in vars(module).values()
        if inspect.isfunction(function) and function.__module__ == module.__name__
        for hint in typing.get_type_hints(function).values()
    }
    assert TournamentView in taken and Tournament not in taken
