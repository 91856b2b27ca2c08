"""The pages that teach, at their fullest."""

import random
from dataclasses import replace
from functools import cache
from itertools import product

from bot.ai.coach import Hint, Judgement, Puzzle, Review, Why
from bot.ai.coach.puzzles import solution
from bot.coaching.attempts import TRIES, Attempt, Page
from bot.coaching.errors import CoachRefusal
from bot.coaching.past import positions
from bot.engine import TAKE, Card, Game, Result, shuffled_deck
from bot.records.deals import Proof
from bot.records.games import Finisher, PastGame, Turn
from bot.records.queries import PAGE
from bot.tables import view
from bot.tables.errors import Refused
from bot.tables.fair_play import Unfair
from bot.tables.modes.try_it import TryIt
from bot.ui.layouts import by_mode, history, lesson, proof, puzzle, refusals, review
from bot.ui.layouts.hand import Focus
from bot.ui.lessons import STEPS
from tests.ui.longest_hint import MOVE, OTHER, longest_hint
from tests.ui.worst_cases import BIG, HUGE, LOBBY, ME, NAMES, NOW, PEOPLE, SNOWFLAKE, crowded


@cache
def _hoarders_game():
    """Nobody beats anything, so the whole deck ends up in the hands."""
    rng = random.Random(1)
    deck = shuffled_deck(52, rng)
    positions, turns = [Game.deal(BIG, 6, deck)], []
    while not (game := positions[-1]).over:
        seat = game.waiting_for[0]
        moves = game.legal_moves(seat)
        turns.append(Turn(seat, TAKE if TAKE in moves else rng.choice(moves), stand_in=True))
        positions.append(game.play(seat, turns[-1].move))
    seats = (
        Finisher(s.user_id, s.name, None, game.result.outcome(n), 0) for n, s in enumerate(PEOPLE)
    )
    full = [n for n, position in enumerate(positions) if not position.piles.stock]
    fullest = max(full, key=lambda n: len(positions[n].piles.last_bout.cards))
    dealt_by = Proof("0" * 32, str(SNOWFLAKE), redeals=999)
    past = PastGame(HUGE, NOW, BIG, tuple(seats), tuple(deck), tuple(turns), "played", dealt_by)
    return past, (0, fullest, fullest + 1, len(turns))


def histories(say):
    past, steps = _hoarders_game()
    for step in steps:
        yield f"replay, move {step}", history.replay(say, past, step, HUGE)
    for ending in ("conceded", "deserted", "stopped", "unreachable"):
        cut_short = past._replace(ending=ending, turns=past.turns[:9])
        yield f"replay, {ending}", history.replay(say, cut_short, 9, HUGE)
    yield "check the deal", proof.check(say, past)
    yield "nothing to check", proof.check(say, past._replace(proof=None))
    forgotten = Finisher(None, "", None, "win")
    for outcome, others in product(("win", "durak", "draw", None), (past.seats[0], forgotten)):
        seats = (past.seats[0]._replace(outcome=outcome), *[others._replace(user_id=None)] * 5)
        games = [past._replace(id=HUGE + n, seats=seats) for n in range(PAGE + 1)]
        yield f"history, {outcome}", history.history(say, games, ME, HUGE)
    yield "no history", history.history(say, [], ME, 0)


def lessons(say):
    for number, step in enumerate(STEPS):
        for answer in (None, *range(len(step.answers))):
            yield f"step {number}, answer {answer}", lesson.lesson(say, number, answer)
    yield "graduation", lesson.lesson(say, len(STEPS), None)


def reviews(say):
    past, steps = _hoarders_game()
    games = positions(past)
    # The fullest positions, each with the longest reason.
    turns = sorted({*steps[1:3], len(past.turns) - 1})
    for turn, why in product(turns, Why):
        seat = past.turns[turn].seat
        moves = tuple(
            Judgement(n, MOVE, 1, 0, 1, False, 1, Hint(MOVE, OTHER, why, 1, 0)) for n in turns
        )
        found, move = Review(moves, -1, len(games)), moves[turns.index(turn)]
        yield f"mistake {turn}, {why}", review.mistake(say, past, found, move, HUGE)
        note = review.in_replay(say, past, found, move)
        voided = past._replace(voided=True)
        yield f"replay at {turn}, {why}", history.replay(say, voided, turn, HUGE, note=note)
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
        yield f"review, {name}", review.summary(say, game, seat, each, HUGE)
        yield f"shared review, {name}", review.public(say, game, seat, each, NAMES[0])
    yield "replay of teams", history.replay(say, teams, 0, HUGE, played=False)
    yield "ask to get up", review.ask_to_get_up(say, HUGE, 9999, LOBBY.id)


def tries(say):
    table = replace(crowded(30, defending=True, practice=True), mode=TryIt(HUGE, 9999, 999))
    layouts, focus = by_mode.layouts_for(table.mode), Focus(note=longest_hint(say))
    yield "try it", layouts.hand(say, view.for_player(table, 0), focus)
    for result in (None, Result(0), Result(1), Result(None, (0, 1))):
        play = table.play._replace(game=table.game._replace(result=result))
        ended = view.for_player(replace(table, play=play, phase="finished", ending="played"), 0)
        yield f"tried, {result}", layouts.result(say, ended, focus.note)


def puzzles(say):
    """The most cards that a puzzle can have, nearly all with the player, and then a short one."""
    big = Puzzle("7H 7S 8C 8D 9C 9D 10C 10D JC JD AH/7C* QS KS/H show no-piling", 9)
    short, loss = Puzzle("KS AD/KC KH AC/H", 1), "attack KS"
    played = [(), (loss, "beat KS KH", "done", "attack KC")]
    attempts = [Attempt("daily", big, 30_000), Attempt("missed", big, slipped_at=0, slips=1)]
    won = tuple(str(step.move) for step in solution(short.start()))
    for kind, slips, moves in product(puzzle.KINDS, (0, TRIES), (*played, won)):
        slipped_at = 0 if loss in moves[:1] else None
        attempts.append(Attempt(kind, short, 30_000, moves, 0, slipped_at, slips))
    for number, attempt in enumerate(attempts):
        page = Page(attempt, 999, 9999, stale=True)
        yield f"puzzle {number}", puzzle.puzzle(say, page, Card.parse("7H"))
        yield f"shared puzzle {number}", puzzle.public(say, page, NAMES[0])


def coach_refusals(say):
    for kind in (*CoachRefusal, *Unfair):
        yield kind, refusals.refusal(say, Refused(kind))


FAMILIES = (histories, lessons, reviews, tries, puzzles, coach_refusals)
