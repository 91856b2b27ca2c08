"""What the commands about one's own table do in a tournament."""

from bot.chat.reply import Reply
from bot.features.tournaments.errors import TournamentRefusal
from bot.features.tournaments.managing import Managing
from bot.features.tournaments.mode import tournament_of
from bot.features.tournaments.opening import TournamentOpening
from bot.features.tournaments.taps import TournamentTaps, organises
from bot.features.tournaments.tournament import Tournament
from bot.handlers.seated import tables_here
from bot.handlers.servers import server_settings
from bot.tables import lanes
from bot.tables.errors import Refusal, Refused
from bot.tables.lanes import LIVE
from bot.tables.table import Table


class TableCommands:
    """Each gives False to leave the command to the core."""

    def __init__(
        self, taps: TournamentTaps, managing: Managing, opening: TournamentOpening
    ) -> None:
        self.core, self.tournaments = taps.core, taps.tournaments
        self.taps, self.managing, self.opening = taps, managing, opening
        self.core.table_commands.update(
            hand=self._hand, leave=self._leave, table=self._table, stop=self._stop
        )

    async def _hand(self, reply: Reply) -> bool:
        own, tournament = self._own_table(reply), self._own_tournament(reply)
        here = self.tournaments.in_channel(reply.channel_id)
        if not tournament and not own and here and here.numbers.get(reply.user_id) in here.listed:
            tournament = here  # They are out of it, but still have a place in its standings.
        # Unless they are in a live game, it is the tournament that may be waiting for them.
        live = own and own.in_use and lanes.is_in(own, reply.user_id, LIVE)
        if tournament and (not own or tournament_of(own) or (tournament.rounds and not live)):
            await self.taps.show_panel(reply, tournament.id)
            return True
        return False

    async def _leave(self, reply: Reply) -> bool:
        own, tournament = self._own_table(reply), self._own_tournament(reply)
        entered = tournament and tournament.status_of(reply.user_id) in ("in", "absent")
        if tournament and entered and (not own or tournament_of(own)):
            await self.taps.withdraw(reply, tournament.id, confirmed=False)
            return True
        return False

    async def _table(self, reply: Reply) -> bool:
        seated_in = tournament_of(self.core.registry.table_of(reply.user_id, LIVE))
        here = self.tournaments.in_channel(reply.channel_id)
        if here and (seated_in or not tables_here(self.core, reply)):
            await self.opening.repost(reply, here, await server_settings(self.core, reply))
            return True
        if seated_in:
            raise Refused(Refusal.BOARD_ELSEWHERE)
        return False

    async def _stop(self, reply: Reply) -> bool:
        own, tournament = self._own_table(reply), self._own_tournament(reply)
        here = self.tournaments.in_channel(reply.channel_id)
        at_other_table = own and not tournament_of(own)
        if here and organises(here, reply) and (reply.moderates or not at_other_table):
            await self.managing.manage(reply, here.id)
            return True
        if at_other_table or tables_here(self.core, reply):
            return False
        if tournament and tournament.organiser == reply.user_id:
            await self.managing.manage(reply, tournament.id)
            return True
        if (here or tournament) and not (own and own.in_use):
            raise Refused(TournamentRefusal.NOT_ORGANISER)
        return False

    def _own_table(self, reply: Reply) -> Table | None:
        """In a tournament's channel, their slow games elsewhere do not come before it."""
        tables = self.core.registry.tables_of(reply.user_id)
        if self.tournaments.in_channel(reply.channel_id):
            here = tables_here(self.core, reply)
            tables = [table for table in tables if not table.slow or table in here]
        return self.core.registry.table_of(reply.user_id, LIVE) or next(iter(tables), None)

    def _own_tournament(self, reply: Reply) -> Tournament | None:
        """Of theirs: the one that they sit in, else one under way, else this channel's."""
        seated_in = tournament_of(self.core.registry.table_of(reply.user_id, LIVE))
        if (theirs := self.tournaments.by_id.get(seated_in or "")) and theirs.playing_out:
            return None  # Their game is all that is left of it, and comes before any other.

        def urgency(tournament: Tournament) -> tuple[bool, ...]:
            here = tournament.place.channel_id == reply.channel_id
            playing = tournament.status_of(reply.user_id) == "in" and bool(tournament.rounds)
            return tournament.id == seated_in, playing, here

        own = (
            tournament
            for tournament in self.tournaments.live()
            if tournament.status_of(reply.user_id) in ("in", "absent")
            or reply.user_id == tournament.organiser
            or tournament.id == seated_in
        )
        return max(own, key=urgency, default=None)
