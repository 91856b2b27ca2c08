"""A tournament's progress, from its start to its champion."""

from collections.abc import Iterable
from dataclasses import replace

from bot.features.tournaments import entries, pairing
from bot.features.tournaments.errors import TournamentRefusal
from bot.features.tournaments.standings import standings
from bot.features.tournaments.tournament import FEWEST, Cause, Event, Match, Score
from bot.records.deals import salt_from
from bot.tables.errors import Refused

IDLE_ROUNDS = 3
"""After so many rounds of a knock-out in a row that put nobody out, the last placed goes."""
POSTPONEMENT = 10 * 60


def start(event: Event, now: float) -> Event:
    entries.require_lobby(event)
    if len(event.active) < FEWEST:
        raise Refused(TournamentRefusal.TOO_FEW)
    return next_round(event, now)


def start_on_time(event: Event, now: float, wall: float) -> Event:
    """Too few at a time that was announced get a little longer, once."""
    if len(event.active) >= FEWEST:
        return start(event, now)
    if event.scheduled and not event.postponed:
        return replace(event, starts_at=wall + POSTPONEMENT, postponed=True)
    return cancel(event, "too_few", now)


def cancel(event: Event, cause: Cause, now: float) -> Event:
    entries.require_live(event)
    return replace(event, phase="cancelled", cause=cause, since=now)


def lose_channel(event: Event, now: float) -> Event:
    if event.phase == "lobby":
        event = cancel(event, "unreachable", now)
    return replace(event, lost=True)


def next_round(event: Event, now: float) -> Event:
    if len(event.active) < 2:
        return replace(event, phase="finished", since=now)
    # The ids are stored before any table exists, so after a crash none is dealt twice.
    matches = tuple(
        Match(salt_from(f"{event.id}:{len(event.rounds)}:{index}")[:12], players)
        for index, players in enumerate(pairing.pair(event))
    )
    return replace(event, phase="playing", rounds=(*event.rounds, matches), since=now)


def note_absent(event: Event, index: int, numbers: Iterable[int]) -> Event:
    """They score nothing at this table, and are not seated again unless they ask to be."""
    for number in numbers:
        if number not in (known := event.matches[index].absent):
            event = event.with_match(index, absent=(*known, number))
            if event.entrants[number].status == "in":
                event = event.with_entrant(number, status="absent")
    return event


def decide(event: Event, index: int, scores: tuple[Score, ...], by_cards: bool = False) -> Event:
    event = event.with_match(index, scores=scores, by_cards=by_cards)
    for number, score in zip(event.matches[index].players, scores, strict=True):
        still_in = event.entrants[number].status == "in"
        if event.terms.knock_out and score.outcome == "durak" and still_in:
            event = event.with_entrant(number, status="out")
    return event


def end_round(event: Event, now: float) -> Event:
    """Every table has been decided."""
    if event.terms.knock_out and _is_stuck(event):
        last = [row.number for row in standings(event) if row.number in event.active][-1]
        event = event.with_entrant(last, status="out")
    done = len(event.active) < 2 if event.terms.knock_out else not event.takes_entries
    return replace(event, phase="finished" if done else "break", since=now)


def _is_stuck(event: Event) -> bool:
    recent = event.rounds[-IDLE_ROUNDS:]
    began_with = sum(len(match.players) for match in recent[0])
    return len(recent) == IDLE_ROUNDS and len(event.active) == began_with
