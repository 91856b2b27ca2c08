"""Who is in a tournament, and on what terms."""

from dataclasses import replace

from bot.features.tournaments.errors import TournamentRefusal
from bot.features.tournaments.tournament import FEWEST, MOST, Entrant, Event, Terms
from bot.tables.errors import Refusal, Refused
from bot.tables.seat import COMPUTER_NAMES, Person


def require_lobby(event: Event) -> None:
    require_live(event)
    if event.phase != "lobby":
        raise Refused(TournamentRefusal.STARTED)


def require_live(event: Event) -> None:
    if event.over:
        raise Refused(TournamentRefusal.OVER)


def checked(terms: Terms) -> Terms:
    if terms.seats > terms.rules.max_players:
        raise Refused(Refusal.DECK_TOO_SMALL)
    return replace(terms, rules=replace(terms.rules, teams=False))


def set_terms(event: Event, terms: Terms) -> Event:
    require_lobby(event)
    return replace(event, terms=checked(terms))


def schedule(event: Event, starts_at: float) -> Event:
    require_lobby(event)
    return replace(event, starts_at=starts_at, scheduled=True, postponed=False)


def join(event: Event, person: Person) -> Event:
    """A first entry, a late one, or a return. Rounds that were missed score nothing."""
    require_live(event)
    status, number = event.status_of(person.id), event.numbers.get(person.id)
    if status == "in":
        return event
    if status == "removed" or person.id in event.kept_out:
        raise Refused(TournamentRefusal.REMOVED)
    if not event.takes_entries:
        knock_out = event.terms.knock_out
        raise Refused(TournamentRefusal.NO_LATE_ENTRY if knock_out else TournamentRefusal.TOO_LATE)
    if number not in event.listed and len(event.listed) >= MOST:
        raise Refused(TournamentRefusal.FULL)
    if event.phase == "lobby":
        event = replace(event, salt=person.request_id)
    if number is not None:
        return event.with_entrant(number, status="in", name=person.name)
    entrant = Entrant(person.name, person.id, person.guild_id)
    return replace(event, entrants=(*event.entrants, entrant))


def withdraw(event: Event, user_id: int) -> Event:
    require_live(event)
    if event.status_of(user_id) not in ("in", "absent"):
        raise Refused(TournamentRefusal.NOT_ENTERED)
    return event.with_entrant(event.numbers[user_id], status="withdrawn")


def remove(event: Event, user_id: int) -> Event:
    """They cannot come back, or be the champion."""
    require_live(event)
    if event.status_of(user_id) in (None, "removed"):
        raise Refused(TournamentRefusal.ALREADY_GONE)
    event = event.with_entrant(event.numbers[user_id], status="removed")
    return replace(event, organiser=None) if event.organiser == user_id else event


def erase(event: Event, user_id: int) -> Event:
    """Their results stay, as the others' tie-breaks rest on them."""
    if (number := event.numbers.get(user_id)) is None:
        return event
    if event.takes_entries and event.entrants[number].status == "removed":
        event = replace(event, kept_out=(*event.kept_out, user_id))
    # A finished tournament's order must not change under its champion.
    status = event.entrants[number].status if event.over else "removed"
    event = event.with_entrant(number, user_id=None, name="", guild_id=None, status=status)
    return replace(event, organiser=None) if event.organiser == user_id else event


def fill_with_computers(event: Event) -> Event:
    """Up to the fewest that can play."""
    names = COMPUTER_NAMES[: max(0, FEWEST - len(event.active))] if event.active else ()
    computers = (Entrant(name, level="normal") for name in names)
    return replace(event, entrants=(*event.entrants, *computers))
