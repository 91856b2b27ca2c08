"""A tournament's public message and its panels, each of which is its owner's hand in a round."""

import contextlib
from collections.abc import Callable

from bot.chat.delivery.address import BOARD
from bot.chat.delivery.subject import Wanted
from bot.chat.reply import Reply
from bot.core import Core
from bot.engine import PlayerView
from bot.features.tournaments import attendance, rounds
from bot.features.tournaments.matches import game_of, table_of
from bot.features.tournaments.registry import TournamentRegistry
from bot.features.tournaments.scheduler import Scheduler
from bot.features.tournaments.screens import board, panel
from bot.features.tournaments.tournament import Tournament
from bot.features.tournaments.view import TournamentView, view_of
from bot.screens import render
from bot.screens.ids import tap_id
from bot.screens.layout import Layout
from bot.tables.errors import Refused, StoreError
from bot.tables.table import Place, Table
from bot.tables.view import GameView, for_player

NEWS_FOR = 10 * 60
"""For this long after the end, a public message that has been deleted is posted again."""


class TournamentMessages:
    """Tells a tournament's messages when it changes. Their tables' changes reach them directly."""

    def __init__(self, core: Core, tournaments: TournamentRegistry, scheduler: Scheduler) -> None:
        self.core, self.tournaments, self.scheduler = core, tournaments, scheduler
        self._views: dict[str, TournamentView] = {}

    def view(self, tournament_id: str) -> TournamentView:
        """Made once for each change, however many messages are drawn from it."""
        return self._views[self.tournaments.get(tournament_id).id]

    async def notice(
        self,
        reply: Reply,
        tournament_id: str,
        drawn: Layout,
        fact: Callable[[TournamentView], object],
        *,
        in_place: bool = False,
    ) -> None:
        """A private notice, which goes when the fact that it rests on changes."""
        view = self.view(tournament_id)
        before = view.phase, fact(view)

        def holds() -> bool:
            now = self._views.get(tournament_id)
            return now is not None and (now.phase, fact(now)) == before

        await self.core.notices.show(reply, drawn, holds, subject=tournament_id, in_place=in_place)

    def changed(self, tournament: Tournament) -> None:
        core, before = self.core, self._views.get(tournament.id)
        after = self._views[tournament.id] = view_of(tournament, core.pace, core.clock.skew)
        if before is None:
            core.messages.follow(TournamentSubject(tournament.id, self))
            return
        core.notices.check(tournament.id)
        new_phase = before.phase != after.phase
        hands_too = new_phase or before.since != after.since
        # Their cards are a moment away, and a line about waiting for them would only flicker.
        being_dealt = {
            tournament.entrants[number].user_id
            for match in tournament.matches
            if tournament.phase == "playing"
            and match.waiting
            and not attendance.missing(core, tournament, match)
            for number in match.players
            if tournament.entrants[number].status == "in"
        }
        for owner, message in core.messages.of(tournament.id).items():
            if new_phase:
                message.focus = message.focus._replace(note=None)
            if owner not in being_dealt and (hands_too or not game_of(core, tournament, owner)):
                message.mark_stale()

    def cleared(self, tournament_id: str) -> None:
        del self._views[tournament_id]
        self.core.messages.cleared(tournament_id)


class TournamentSubject:
    def __init__(self, tournament_id: str, messages: TournamentMessages) -> None:
        self.id, self._messages = tournament_id, messages
        self._core, self._tournaments = messages.core, messages.tournaments

    @property
    def board(self) -> Place | None:
        tournament = self._tournaments.by_id.get(self.id)
        return tournament.place if tournament and not tournament.lost else None

    @property
    def needs_board(self) -> bool:
        tournament, now = self._tournaments.by_id.get(self.id), self._core.clock.now()
        return tournament is not None and (not tournament.over or now < tournament.since + NEWS_FOR)

    def table(self, owner: int) -> Table | None:
        tournament = self._tournaments.by_id.get(self.id)
        return table_of(self._core, tournament, owner) if tournament else None

    def draw(self, wanted: Wanted) -> Layout | None:
        if self.id not in self._tournaments.by_id:
            return None
        say, owner, focus, pictures, expiring = wanted
        view, renderer = self._messages.view(self.id), self._core.renderer
        if owner == BOARD:
            return board.board(say, view, pictures=pictures, expiring=expiring)
        table, skew = self.table(owner), self._core.clock.skew
        if table and game_of(self._core, view, owner):
            hand = renderer.for_person(
                say, table, owner, focus, pictures=pictures, expiring=False, skew=skew
            )
            drawn = panel.with_round(say, view, hand, tap_id("leave", table.id, table.game_number))
        else:
            game = _ended_game(table, owner) if table else None
            drawn = panel.panel(say, view, owner, focus.note, renderer.added, game)
        if expiring and (view.playing_out or not view.over):
            return panel.expiring(say, self.id, drawn)
        return drawn

    def answered(self, owner: int) -> None:
        self._messages.scheduler.arrived(self.id, owner)

    async def lose_board(self) -> None:
        now = self._core.clock.now()
        with contextlib.suppress(Refused, StoreError):  # Its next edit finds out again.
            await self._tournaments.change(self.id, lambda t: rounds.lose_channel(t, now))


def _ended_game(table: Table, user_id: int) -> GameView[PlayerView] | None:
    seat = next((n for n, sitter in enumerate(table.seats) if sitter.user_id == user_id), None)
    if seat is None or table.phase == "playing":
        return None
    seen = for_player(table, seat)
    return seen._replace(table=render.named(seen.table, user_id))
