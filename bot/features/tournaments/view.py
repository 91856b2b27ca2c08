"""A tournament as its screens are given it: with no seed until its last game is over."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace

from bot.features.tournaments import deadlines
from bot.features.tournaments.standings import Placing, champions, standings
from bot.features.tournaments.tournament import PublicState, Tournament
from bot.records.deals import seal
from bot.screens import names
from bot.tables.timing import Pace


@dataclass(frozen=True, kw_only=True)
class TournamentView(PublicState):
    """Its names are told apart, and its times are by Discord's clock."""

    rows: Sequence[Placing]
    champions: Sequence[int]
    next_round: float
    """When a break ends."""
    seal: str

    def placing_of(self, user_id: int) -> Placing | None:
        number = self.numbers.get(user_id)
        return next((row for row in self.rows if row.number == number), None)


@dataclass(frozen=True, kw_only=True)
class EndedView(TournamentView):
    seed: str


def view_of(tournament: Tournament, pace: Pace, skew: float) -> TournamentView:
    apart = names.told_apart(tuple((e.user_id, e.name) for e in tournament.entrants if e.user_id))
    entrants = (replace(e, name=apart[e.user_id]) if e.user_id else e for e in tournament.entrants)
    rows = standings(tournament)
    if not tournament.rounds:  # In the order of joining, which gives nothing of the lot away.
        rows.sort()
    shown = {field.name: getattr(tournament, field.name) for field in fields(PublicState)}
    shown.update(
        entrants=tuple(entrants),
        since=tournament.since + skew,
        rows=rows,
        champions=champions(tournament, rows),
        next_round=deadlines.break_ends(tournament, pace) + skew,
        seal=seal(tournament.seed),
    )
    ended = tournament.over and not tournament.playing_out
    return EndedView(**shown, seed=tournament.seed) if ended else TournamentView(**shown)
