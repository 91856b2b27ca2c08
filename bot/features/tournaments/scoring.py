"""What a table's game means for its tournament."""

import math
from collections.abc import Mapping

from bot.engine import Outcome
from bot.features.tournaments.tournament import Match, MatchScore, Tournament
from bot.tables import results
from bot.tables.table import Table


def seats_at(tournament: Tournament, match: Match, table: Table) -> dict[int, int]:
    """The seat of each entrant who was dealt in."""
    found = {
        (seat.user_id, seat.level and seat.name): n
        for n, seat in enumerate(table.seats)
        if seat.user_id or seat.level
    }
    entrants = ((number, tournament.entrants[number]) for number in match.players)
    keys = ((number, (e.user_id, e.level and e.name)) for number, e in entrants)
    return {number: found[key] for number, key in keys if key in found}


def absentees(tournament: Tournament, match: Match, table: Table) -> list[int]:
    """Those who were not dealt in, who left with cards, or for whom a computer played."""
    seats = seats_at(tournament, match, table)

    def absent(number: int) -> bool:
        if (seat := seats.get(number)) is None:
            return True
        sitter = table.seats[seat]
        carried = results.carried(table, seat) and results.outcome(table, seat) is None
        stayed_away = table.phase != "playing" and (sitter.idled_out or carried)
        return (sitter.forfeit and sitter.left) or bool(sitter.excused) or stayed_away

    return list(filter(absent, match.players))


def movers(tournament: Tournament, match: Match, table: Table) -> tuple[int, ...]:
    """The people who played for themselves."""
    assert table.play is not None
    # Done may have been said for them.
    own = {t.seat for t in table.play.turns if not (t.late or t.stand_in or t.move.kind == "done")}
    seats = seats_at(tournament, match, table).items()
    return tuple(n for n, seat in seats if seat in own and not tournament.entrants[n].level)


def without_a_game(match: Match) -> tuple[MatchScore, ...]:
    return _scores(match, {n: None for n in match.players if n not in match.absent}, {})


def from_game(tournament: Tournament, match: Match, table: Table) -> tuple[MatchScore, ...]:
    """An ended game scores as it is recorded."""
    seats = {n: s for n, s in seats_at(tournament, match, table).items() if n not in match.absent}
    bouts = {seat: n for n, group in enumerate(table.game.piles.went_out) for seat in group}
    outcomes = {number: results.outcome(table, seat) for number, seat in seats.items()}
    return _scores(match, outcomes, {n: bouts[seat] for n, seat in seats.items() if seat in bouts})


def _scores(
    match: Match, recorded: Mapping[int, Outcome | None], went_out: Mapping[int, int]
) -> tuple[MatchScore, ...]:
    """With no result, whoever is there alone wins, and more draw. All are ahead of the absent."""
    otherwise: Outcome = "win" if len(recorded) == 1 else "draw"
    outcomes = {number: outcome or otherwise for number, outcome in recorded.items()}
    order = {n: (outcomes[n] != "win", went_out.get(n, math.inf)) for n in outcomes}

    def score(number: int) -> MatchScore:
        if number not in outcomes:
            return MatchScore("absent")
        own = order[number]
        behind = sum((rival < own) + (rival == own) / 2 for rival in order.values()) - 1 / 2
        return MatchScore(outcomes[number], 1 - behind / (len(match.players) - 1))

    return tuple(map(score, match.players))
