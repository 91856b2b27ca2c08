"""A tournament's screens with 128 people, all of whose names are as long as names get."""

from dataclasses import replace
from functools import cache
from itertools import product
from typing import get_args

from bot.features.tournaments.asked import Asked
from bot.features.tournaments.errors import TournamentRefusal
from bot.features.tournaments.mode import TournamentMode
from bot.features.tournaments.reminders import PER_MESSAGE
from bot.features.tournaments.screens import board, pages, starting
from bot.features.tournaments.screens import panel as tournament_panel
from bot.features.tournaments.starting_time import LONGEST, Reading
from bot.features.tournaments.tournament import (
    KNOCK_OUT,
    MOST,
    MOST_ROUNDS,
    Cause,
    Entrant,
    Match,
    MatchScore,
    Tournament,
    TournamentTerms,
)
from bot.features.tournaments.view import view_of
from bot.screens import hand, refusals
from bot.screens.board import above
from bot.tables import view
from bot.tables.errors import Refused
from bot.tables.timing import Pace
from tests.screens.worst_cases import (
    ADDED,
    CHANNEL,
    DECK,
    HOUSE_RULES,
    ME,
    NAMES,
    NOW,
    crowded,
    ended_tables,
    longest_refusal,
)

MODE = TournamentMode("t0123456789ab", CHANNEL.place)
ENTRANTS = tuple(Entrant(NAMES[0], ME + number) for number in range(MOST))
GONE = tuple(replace(entrant, status="withdrawn") for entrant in ENTRANTS)
STATUSES = ("in", "absent", "withdrawn", "out", "removed")


def _round(seats, **state):
    tables = (tuple(range(MOST)[first : first + seats]) for first in range(0, MOST, seats))
    return tuple(Match(f"{players[0]:012}", players, **state) for players in tables)


@cache
def views():
    found = []
    for seats, count in product((2, 6), (MOST_ROUNDS, KNOCK_OUT)):
        terms = TournamentTerms(HOUSE_RULES, "hour", seats, count)
        lobby = Tournament(
            MODE.tournament_id, MODE.place, ME, terms, NOW, ENTRANTS, since=NOW, seed="0" * 32
        )
        drawn = tuple(
            replace(match, scores=(MatchScore("draw", 1 / 3),) * len(match.players))
            for match in _round(seats, moved=(0,))
        )
        begun = replace(lobby, phase="playing", rounds=(drawn,) * 8)
        found += [
            lobby,
            replace(lobby, scheduled=True),
            replace(lobby, postponed=True).with_entrant(0, status="withdrawn"),
            replace(begun, rounds=(drawn, _round(seats))),
            replace(begun, rounds=(drawn, _round(seats, dealt=True))),
            *(replace(begun, phase="break").with_entrant(0, status=status) for status in STATUSES),
            replace(begun, phase="finished"),
            replace(begun, phase="finished", rounds=(_round(seats),)),
            replace(begun, phase="finished", entrants=(ENTRANTS[0], *GONE[1:])),
            *(replace(begun, phase="cancelled", cause=cause) for cause in get_args(Cause)),
        ]
    return [view_of(tournament, Pace(), 0) for tournament in found]


def tournament_screens(say):
    note = longest_refusal(say)
    for number, tournament in enumerate(views()):
        yield f"board {number}", board.board(say, tournament, pictures=True, expiring=True)
        for user_id in (ME, ME + 1):
            panel = tournament_panel.panel(say, tournament, user_id, note, ADDED)
            yield f"panel {number}", tournament_panel.expiring(say, tournament.id, panel)
        yield (
            f"standings {number}",
            pages.standings(say, tournament, 7, remover=ME, note=note),
        )
        yield (
            f"manage {number}",
            pages.manage(say, tournament, ME, moderator=True, other_tables=True, note=note),
        )
        yield f"leave {number}", pages.ask_leave(say, tournament, loses=True)
    asked = Asked("knock-out", None, "throw-in", 6, "normal", "щ" * LONGEST)
    readings, zone = [Reading(NOW + 3600 * n) for n in range(1, 9)], "Asia/Kamchatka"
    yield "zone", starting.ask_zone(say, tournament.id, asked, NOW, for_server=False)
    yield "which", starting.ask_which(say, tournament.id, asked, readings, NOW, zone)
    yield "start", starting.page(say, views()[0], NOW, zone, NOW + 86400)
    yield "end", pages.ask_end(say, tournament)
    yield "close", pages.ask_close(say, tournament, 0)
    yield "remove", pages.ask_remove(say, tournament, ME)
    yield "too few", pages.too_few(say, tournament)
    people = {ME + n: get_args(board.Call)[n % 5] for n in range(PER_MESSAGE)}
    yield "call", board.reminder(say, tournament.id, people, NOW)
    for kind in TournamentRefusal:
        yield kind, refusals.refusal(say, Refused(kind, most=5, days=7), None, ADDED)


def tournament_hands(say):
    tournament, note = next(b for b in views() if b.phase == "break"), longest_refusal(say)
    for size in range(len(DECK)):
        table = replace(crowded(size, defending=False), mode=MODE)
        drawn = hand.hand(say, view.for_player(table, 0), hand.Focus(note=note), None, ADDED)
        drawn = above(say, view.for_player(table, 0), drawn)
        drawn = tournament_panel.with_round(say, tournament, drawn, "")
        yield f"{size} cards", tournament_panel.expiring(say, MODE.tournament_id, drawn)
    for name, table in ended_tables():
        if table.game.result and not table.rules.teams:
            seen = view.for_player(replace(table, mode=MODE), 0)
            scores = (MatchScore(seen.finish.outcomes[0] or "absent"),) * 2
            first, *others = tournament.matches
            last_round = (replace(first, scores=scores), *others)
            shown = replace(tournament, rounds=(*tournament.rounds[:-1], last_round))
            drawn = tournament_panel.panel(say, shown, ME, note, ADDED, seen)
            yield name, tournament_panel.expiring(say, MODE.tournament_id, drawn)


FAMILIES = (tournament_screens, tournament_hands)
