"""A tournament's progress, from its start to its champion."""

from collections.abc import Iterable
from dataclasses import replace

from bot.features.tournaments import entries, pairing
from bot.features.tournaments.errors import TournamentRefusal
from bot.features.tournaments.standings import standings
from bot.features.tournaments.tournament import FEWEST, Cause, Match, MatchScore, Tournament
from bot.records.deals import salt_from
from bot.tables.errors import Refused

IDLE_ROUNDS = 3
"""After so many rounds of a knock-out in a row that put nobody out, those in last place go."""
POSTPONEMENT = 10 * 60


def start(tournament: Tournament, now: float) -> Tournament:
    entries.require_lobby(tournament)
    if len(tournament.active) < FEWEST:
        raise Refused(TournamentRefusal.TOO_FEW)
    return next_round(tournament, now)


def start_on_time(tournament: Tournament, now: float, wall: float) -> Tournament:
    """Too few at a time that was announced get a little longer, once."""
    if len(tournament.active) >= FEWEST:
        return start(tournament, now)
    if tournament.scheduled and not tournament.postponed:
        return replace(tournament, starts_at=wall + POSTPONEMENT, postponed=True, told_at=None)
    return cancel(tournament, "too_few", now)


def cancel(tournament: Tournament, cause: Cause, now: float) -> Tournament:
    entries.require_live(tournament)
    playing = tournament.phase == "playing"
    return replace(tournament, phase="cancelled", cause=cause, since=now, playing_out=playing)


def lose_channel(tournament: Tournament, now: float) -> Tournament:
    if tournament.phase == "lobby":
        tournament = cancel(tournament, "unreachable", now)
    return replace(tournament, lost=True)


def next_round(tournament: Tournament, now: float) -> Tournament:
    if len(tournament.active) < 2:
        return replace(tournament, phase="finished", since=now)
    # The ids are stored before any table exists, so after a crash none is dealt twice.
    matches = tuple(
        Match(salt_from(f"{tournament.id}:{len(tournament.rounds)}:{index}")[:12], players)
        for index, players in enumerate(pairing.pair(tournament))
    )
    return replace(tournament, phase="playing", rounds=(*tournament.rounds, matches), since=now)


def note_absent(tournament: Tournament, index: int, numbers: Iterable[int]) -> Tournament:
    """They score nothing at this table, and are not seated again unless they ask to be."""
    for number in numbers:
        if number not in (known := tournament.matches[index].absent):
            tournament = tournament.with_match(index, absent=(*known, number))
            if tournament.entrants[number].status == "in":
                tournament = tournament.with_entrant(number, status="absent")
    return tournament


def decide(tournament: Tournament, index: int, scores: tuple[MatchScore, ...]) -> Tournament:
    tournament = tournament.with_match(index, scores=scores)
    for number, score in zip(tournament.matches[index].players, scores, strict=True):
        still_in = tournament.entrants[number].status == "in"
        if tournament.terms.knock_out and score.outcome == "durak" and still_in:
            tournament = tournament.with_entrant(number, status="out")
    return tournament


def end_round(tournament: Tournament, now: float) -> Tournament:
    """Every table has been decided."""
    if tournament.terms.knock_out and _is_stuck(tournament):
        still_in = [row for row in standings(tournament) if row.number in tournament.active]
        # If all are level, all go, and so share the title.
        for row in still_in:
            if row.place == still_in[-1].place:
                tournament = tournament.with_entrant(row.number, status="out")
    done = (
        len(tournament.active) < 2 if tournament.terms.knock_out else not tournament.takes_entries
    )
    return replace(tournament, phase="finished" if done else "break", since=now)


def _is_stuck(tournament: Tournament) -> bool:
    recent = tournament.rounds[-IDLE_ROUNDS:]
    began_with = sum(len(match.players) for match in recent[0])
    return len(recent) == IDLE_ROUNDS and len(tournament.active) == began_with
