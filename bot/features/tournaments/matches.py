"""Brings a round's tables into line with their tournament, and reads their results.

Each step looks at what is there and does what is missing, so a crash can repeat it.
"""

import contextlib
from dataclasses import replace

from bot.core import Core
from bot.features.tournaments import entries, rounds, scoring
from bot.features.tournaments.mode import TournamentMode
from bot.features.tournaments.tournament import PublicState, Tournament
from bot.records import deals
from bot.tables import dealing, endings
from bot.tables.errors import Refused
from bot.tables.lanes import LIVE
from bot.tables.seat import Person, Seat
from bot.tables.table import Table


def table_of(core: Core, tournament: PublicState, user_id: int) -> Table | None:
    """In the latest round."""
    match = tournament.match_of(user_id)
    return core.registry.tables.get(match.table_id) if match else None


def game_of(core: Core, tournament: PublicState, user_id: int) -> Table | None:
    """The same, while they are playing at it."""
    table = table_of(core, tournament, user_id)
    playing = table and table.phase == "playing" and user_id in table.people
    return table if playing and tournament.status_of(user_id) == "in" else None


async def deal(core: Core, tournament: Tournament, index: int, missing: list[int]) -> Tournament:
    """Without the `missing`. Raises Refused if someone has just sat down elsewhere."""
    match = tournament.matches[index]
    for number in match.players:
        if (entrant := tournament.entrants[number]).user_id and entrant.status == "in":
            try:
                await core.admission.require(entrant.user_id, tournament.place.guild_id)
            except Refused:
                tournament = entries.remove(tournament, entrant.user_id)
    here = [n for n in match.players if n in tournament.active and n not in missing]
    tournament = rounds.note_absent(tournament, index, (n for n in match.players if n not in here))
    if len(here) < 2:
        return rounds.decide(tournament, index, scoring.without_a_game(tournament.matches[index]))
    entrants = [tournament.entrants[number] for number in here]
    for entrant in entrants:
        if entrant.user_id:
            await _get_up(core, entrant.person)
    seats = tuple(Seat(e.name, e.user_id, e.level, e.guild_id) for e in entrants)
    mode, terms = TournamentMode(tournament.id, tournament.place), tournament.terms
    table = Table(match.table_id, mode, None, terms.rules, seats, core.clock.now(), terms.speed)
    # The bot has no choice in any part of it. docs/tournaments.md says how to check a deal.
    salt = f"{tournament.salt}-{len(tournament.rounds)}-{index + 1}"
    table = replace(table, secret=deals.secret_of(tournament.seed, salt))
    await core.registry.add(dealing.deal(table, core.shuffler.salted(salt)))
    return tournament.with_match(index, dealt=True)


async def hear(core: Core, tournament: Tournament, index: int, *, overdue: bool) -> Tournament:
    """Note what has happened at a table that was dealt."""
    match = tournament.matches[index]
    if match.table_id not in core.registry.tables:  # It could not be loaded.
        return rounds.decide(tournament, index, scoring.without_a_game(match))
    if not match.dealt:
        tournament = tournament.with_match(index, dealt=True)
    with contextlib.suppress(Refused):  # It has closed.
        await core.registry.change(
            match.table_id, lambda t: _in_line(t, tournament, core.clock.now() if overdue else None)
        )
    table = core.registry.tables[match.table_id]
    for seat in table.seats:
        if seat.excused == "banned" and seat.user_id and tournament.status_of(seat.user_id) == "in":
            tournament = entries.remove(tournament, seat.user_id)
    tournament = rounds.note_absent(tournament, index, scoring.absentees(tournament, match, table))
    if table.phase == "playing":
        return tournament
    tournament = tournament.with_match(index, moved=scoring.movers(tournament, match, table))
    return rounds.decide(
        tournament, index, scoring.from_game(tournament, tournament.matches[index], table)
    )


async def tidy(core: Core, tournament: Tournament) -> None:
    """Close the tables of the round before, and at the end all but those being played out."""

    def close(table: Table) -> Table:
        table = _in_line(table, tournament, None)
        goes_on = tournament.playing_out and table.phase == "playing"
        return table if goes_on else endings.close(table, "stopped")

    for matches in tournament.rounds[-2 : None if tournament.over else -1]:
        for match in matches:
            with contextlib.suppress(Refused):  # It has closed, or was never dealt.
                await core.registry.change(match.table_id, close)


async def _get_up(core: Core, person: Person) -> None:
    """Even from a lobby, which costs nothing to leave. Raises Refused."""
    table = core.registry.table_of(person.id, LIVE)
    if table and table.phase == "lobby":
        await core.registry.change(
            table.id, lambda t: endings.leave(t, person.id) if t.phase == "lobby" else t
        )
    await core.matchmaker.get_up(person)


def _in_line(table: Table, tournament: Tournament, ends_at: float | None) -> Table:
    """Without those who have left the tournament, and ended if its time is up."""
    for user_id in table.people:
        status = tournament.status_of(user_id) if table.phase != "closed" else "in"
        if status == "removed":
            table = endings.expel(table, user_id)
        elif status in (None, "withdrawn"):
            table = endings.leave(table, user_id, accepts_loss=True)
    return endings.overtime(table, ends_at) if ends_at and table.phase == "playing" else table
