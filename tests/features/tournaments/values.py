"""Tournaments as plain values. Entrant number 0 has the user id 1, and is the organiser."""

from bot.features.tournaments import entries
from bot.features.tournaments.tournament import Tournament, TournamentTerms
from bot.tables.seat import Person
from bot.tables.table import Place


def lobby(size, seed=0, **terms):
    tournament = Tournament("t1", Place(1, 1, True), 1, TournamentTerms(**terms), 0, seed=str(seed))
    for user_id in range(1, size + 1):
        tournament = entries.join(tournament, Person(user_id, f"Player {user_id}"))
    return tournament
