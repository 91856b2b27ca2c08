"""What a table's game means for its tournament."""

from collections.abc import Mapping

from bot.features.tournaments.tournament import Match, MatchOutcome, MatchScore, Tournament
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
    """Those who were not dealt in, who left with cards, or whose game a computer finished."""
    seats = seats_at(tournament, match, table)

    def absent(number: int) -> bool:
        if number not in seats:
            return True
        sitter = table.seats[seats[number]]
        stayed_away = table.phase != "playing" and (sitter.idled_out or not sitter.touched)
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
    """Whoever is there alone wins. More than one draw, as when their table could not be loaded."""
    present = [number for number in match.players if number not in match.absent]
    outcome: MatchOutcome = "win" if len(present) == 1 else "draw"
    return _scores(match, dict.fromkeys(present, outcome), dict.fromkeys(present, (0, 0)))


def from_game(
    tournament: Tournament, match: Match, table: Table
) -> tuple[tuple[MatchScore, ...], bool]:
    """The scores of an ended game, and whether the cards held had to decide it."""
    seats = {n: s for n, s in seats_at(tournament, match, table).items() if n not in match.absent}
    if len(seats) < 2:
        return without_a_game(match), False
    game = table.game
    given = {number: results.outcome(table, seat) for number, seat in seats.items()}
    held = {n: len(game.hands[seats[n]]) for n, outcome in given.items() if outcome is None}
    # Whoever is the last to hold cards but for the absent has outlasted them.
    most = [n for n in held if held[n] == max(held.values())] if len(held) > 1 else []
    losing: MatchOutcome = "durak" if len(most) == 1 else "draw"
    outcomes = {n: outcome or (losing if n in most else "win") for n, outcome in given.items()}
    bouts = {seat: n for n, group in enumerate(game.piles.went_out) for seat in group}
    order = {
        n: (bouts.get(seat, len(game.hands)) + (outcomes[n] != "win"), held.get(n, 0))
        for n, seat in seats.items()
    }
    return _scores(match, outcomes, order), bool(most)


def _scores(
    match: Match, outcomes: Mapping[int, MatchOutcome], order: Mapping[int, tuple[int, int]]
) -> tuple[MatchScore, ...]:
    """The lower in `order` went out sooner. Everyone who is in it is ahead of the absent."""

    def score(number: int) -> MatchScore:
        if number not in outcomes:
            return MatchScore("absent")
        own = order[number]
        behind = sum((rival < own) + (rival == own) / 2 for rival in order.values()) - 1 / 2
        return MatchScore(outcomes[number], 1 - behind / (len(match.players) - 1))

    return tuple(map(score, match.players))
