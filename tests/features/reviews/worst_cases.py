"""The feature's screens at their fullest."""

from dataclasses import replace

from bot.ai.coach import Habit, Judgement, Review
from bot.engine import TAKE, Result
from bot.features.reviews import habit_screens, screens
from bot.features.reviews.errors import ReviewRefusal
from bot.features.reviews.habit_screens import Diagnosis, Position
from bot.features.reviews.slips import Slip
from bot.features.reviews.try_it import TryIt
from bot.records.past import positions
from bot.screens import history
from bot.screens.hand import Focus
from bot.screens.layout import layout
from bot.tables import view
from tests.features.reviews.longest_hint import MOVE, longest, longest_hint
from tests.screens.worst_cases import (
    ADDED,
    HUGE,
    NAMES,
    RENDERER,
    crowded,
    hands,
    refused,
)
from tests.screens.worst_history import hoarders_game


def reviews(say):
    past, steps = hoarders_game()
    games = positions(past)
    # The fullest positions, each with the longest reason.
    turns = sorted({*steps[1:3], len(past.turns) - 1})
    hint = longest(say)
    for turn in turns:
        seat = past.turns[turn].seat
        moves = tuple(Judgement(n, MOVE, 1, 0, 1, False, 1, hint) for n in turns)
        found, move = Review(moves, -1, len(games)), moves[turns.index(turn)]
        yield f"mistake {turn}", screens.mistake(say, past, found, move, HUGE)
        note = screens.in_replay(say, past, found, move)
        voided = past._replace(voided=True)
        yield f"replay at {turn}", history.replay(say, voided, turn, HUGE, ADDED, note=note)
    teams = past._replace(rules=replace(past.rules, teams=True), turns=())
    forced = Review((Judgement(0, TAKE, 0, 0),), 1)

    def leaving(after):
        return past._replace(seats=tuple(s._replace(left_after=after) for s in past.seats))

    cases = {
        "full": (leaving(len(past.turns)), found),
        "left": (leaving(9), forced),
        "cut short": (leaving(None)._replace(turns=past.turns[:9]), forced),
        "over at once": (leaving(None)._replace(turns=()), Review()),
    }
    for name, (game, each) in {**cases, "teams": (teams, Review())}.items():
        yield f"review, {name}", screens.summary(say, game, seat, each, HUGE)
        yield f"shared review, {name}", screens.public(say, game, seat, each, NAMES[0])
    yield "replay of teams", history.replay(say, teams, 0, HUGE, ADDED, played=False)


def habits(say):
    past, _ = hoarders_game()
    offered = [
        Position(past._replace(id=HUGE + n), past.start.bout, Slip(1, 0, 1, 0)) for n in range(3)
    ]
    for found in (Diagnosis(1, 9), Diagnosis(30, 0), *(Diagnosis(30, 0, h, 30, 1) for h in Habit)):
        yield f"on stats, {found}", layout(*habit_screens.on_stats(say, found))
        yield f"practice, {found}", habit_screens.practice(say, found, offered)
    yield "no position", habit_screens.practice(say, found, [])


def tries(say):
    table = replace(crowded(30, defending=True, practice=True), mode=TryIt(HUGE, 9999, 999))
    layouts, focus = RENDERER.of(table.mode), Focus(note=longest_hint(say))
    yield "try it", layouts.hand(say, view.for_player(table, 0), focus)
    for result in (None, Result(0), Result(1), Result(None, (0, 1))):
        play = table.play._replace(game=table.game._replace(result=result))
        ended = view.for_player(replace(table, play=play, phase="finished", ending="played"), 0)
        yield f"tried, {result}", layouts.result(say, ended, focus.note)


def hints(say):
    yield from hands(say, TryIt(HUGE, 9999, 999), longest_hint(say))


def every_refusal(say):
    yield from refused(say, ReviewRefusal)


FAMILIES = (
    reviews,
    habits,
    tries,
    hints,
    every_refusal,
)
