"""Who is in a tournament, and on what terms."""

from dataclasses import replace

from bot.features.tournaments.errors import TournamentRefusal
from bot.features.tournaments.tournament import (
    FEWEST,
    MOST,
    Entrant,
    PublicState,
    Tournament,
    TournamentTerms,
)
from bot.tables.errors import Refusal, Refused
from bot.tables.seat import COMPUTER_NAMES, Person

MOST_MOVES = 2
"""Each move of the start mentions everyone."""


def require_lobby(tournament: Tournament) -> None:
    require_live(tournament)
    if tournament.phase != "lobby":
        raise Refused(TournamentRefusal.STARTED)


def require_live(tournament: PublicState) -> None:
    if tournament.over:
        raise Refused(TournamentRefusal.OVER)


def checked(terms: TournamentTerms) -> TournamentTerms:
    if terms.seats > terms.rules.max_players:
        raise Refused(Refusal.DECK_TOO_SMALL)
    return replace(terms, rules=replace(terms.rules, teams=False))


def set_terms(tournament: Tournament, terms: TournamentTerms) -> Tournament:
    require_lobby(tournament)
    return replace(tournament, terms=checked(terms))


def schedule(tournament: Tournament, starts_at: float) -> Tournament:
    require_lobby(tournament)
    others = any(tournament.entrants[n].user_id != tournament.organiser for n in tournament.active)
    if others and starts_at != tournament.starts_at:
        if tournament.moves == MOST_MOVES:
            raise Refused(TournamentRefusal.MOVED_ENOUGH)
        tournament = replace(tournament, moves=tournament.moves + 1, told_at=None)
    return replace(tournament, starts_at=starts_at, scheduled=True, postponed=False)


def join(tournament: Tournament, person: Person) -> Tournament:
    """A first entry, a late one, or a return. Rounds that were missed score nothing."""
    require_live(tournament)
    status, number = tournament.status_of(person.id), tournament.numbers.get(person.id)
    if status == "in":
        return tournament
    if status == "removed" or person.id in tournament.kept_out:
        raise Refused(TournamentRefusal.REMOVED)
    if not tournament.takes_entries:
        knock_out = tournament.terms.knock_out
        raise Refused(TournamentRefusal.NO_LATE_ENTRY if knock_out else TournamentRefusal.TOO_LATE)
    if number not in tournament.listed and len(tournament.listed) >= MOST:
        raise Refused(TournamentRefusal.FULL)
    if tournament.phase == "lobby":
        tournament = replace(tournament, salt=person.request_id)
    if number is not None:
        return tournament.with_entrant(number, status="in", name=person.name)
    entrant = Entrant(person.name, person.id, person.guild_id)
    return replace(tournament, entrants=(*tournament.entrants, entrant))


def withdraw(tournament: Tournament, user_id: int) -> Tournament:
    require_live(tournament)
    if tournament.status_of(user_id) not in ("in", "absent"):
        raise Refused(TournamentRefusal.NOT_ENTERED)
    return tournament.with_entrant(tournament.numbers[user_id], status="withdrawn")


def remove(tournament: Tournament, user_id: int) -> Tournament:
    """They cannot come back, or be the champion."""
    require_live(tournament)
    if tournament.status_of(user_id) in (None, "removed"):
        raise Refused(TournamentRefusal.ALREADY_GONE)
    tournament = tournament.with_entrant(tournament.numbers[user_id], status="removed")
    return replace(tournament, organiser=None) if tournament.organiser == user_id else tournament


def erase(tournament: Tournament, user_id: int) -> Tournament:
    """Their results stay, as the others' tie-breaks rest on them."""
    if (number := tournament.numbers.get(user_id)) is None:
        return tournament
    if tournament.takes_entries and tournament.entrants[number].status == "removed":
        tournament = replace(tournament, kept_out=(*tournament.kept_out, user_id))
    # A finished tournament's order must not change under its champion.
    status = tournament.entrants[number].status if tournament.over else "removed"
    tournament = tournament.with_entrant(
        number, user_id=None, name="", guild_id=None, status=status
    )
    return replace(tournament, organiser=None) if tournament.organiser == user_id else tournament


def fill_with_computers(tournament: Tournament) -> Tournament:
    """Up to the fewest that can play."""
    names = COMPUTER_NAMES[: max(0, FEWEST - len(tournament.active))] if tournament.active else ()
    computers = (Entrant(name, level="normal") for name in names)
    return replace(tournament, entrants=(*tournament.entrants, *computers))
