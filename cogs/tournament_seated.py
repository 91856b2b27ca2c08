"""What the commands about one's own table do in a tournament."""

from dataclasses import replace

from bot.events import entries
from bot.events.errors import EventRefusal
from bot.events.event import Event
from bot.tables.errors import Refusal, Refused
from bot.tables.modes.tournament import event_of
from bot.tables.servers import ServerSettings
from bot.tables.table import Table
from bot.ui.layouts import tournament_pages
from bot.ui.reply import Reply
from cogs.seated import SeatedCommands
from cogs.tournament_managing import TournamentManaging, require_organiser
from cogs.tournament_taps import moderates, organises


class TournamentSeated(TournamentManaging, SeatedCommands):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.router.route(t_manage=self._manage, t_others=super()._stop)

    async def repost(self, reply: Reply, event: Event, settings: ServerSettings) -> None:
        if event.lost:  # A command has come from its channel, so that is not gone after all.
            await self.change(event.id, lambda now: replace(now, lost=False))
        await self.post_board(event.id, reply, settings)

    async def _manage(self, reply: Reply, event_id: str) -> None:
        event = self.bulletin(event_id).event
        entries.require_live(event)
        require_organiser(event, reply)
        own = self.registry.table_of(reply.user_id)
        others = (own and not event_of(own)) or self._here(reply) or self._in_threads(reply)
        page = tournament_pages.manage(
            reply.say,
            event,
            moderator=moderates(event, reply),
            other_tables=reply.moderates and bool(others),
        )
        await reply.show(page)

    async def _hand(self, reply: Reply) -> None:
        own, event = self.registry.table_of(reply.user_id), self._own_event(reply)
        here = self.director.in_channel(reply.channel_id)
        if not event and not own and here and here.numbers.get(reply.user_id) in here.listed:
            event = here  # They are out of it, but still have a place in its standings.
        # At a finished table of their own, it is the tournament that may be waiting for them.
        if event and (not own or event_of(own) or (event.rounds and not own.in_use)):
            await self.show_panel(reply, event.id)
        else:
            await super()._hand(reply)

    async def _leave(self, reply: Reply) -> None:
        own, event = self.registry.table_of(reply.user_id), self._own_event(reply)
        entered = event and event.status_of(reply.user_id) in ("in", "absent")
        if event and entered and (not own or event_of(own)):
            await self.withdraw(reply, event.id, confirmed=False)
        else:
            await super()._leave(reply)

    async def _table(self, reply: Reply) -> None:
        own, event = (
            self.registry.table_of(reply.user_id),
            self.director.in_channel(reply.channel_id),
        )
        if event and (event_of(own) or not self._here(reply)):
            await self.repost(reply, event, await self.server_settings(reply))
        elif event_of(own):
            raise Refused(Refusal.BOARD_ELSEWHERE)
        else:
            await super()._table(reply)

    async def _stop(self, reply: Reply) -> None:
        own, here = (
            self.registry.table_of(reply.user_id),
            self.director.in_channel(reply.channel_id),
        )
        if own and not event_of(own) and not reply.moderates:
            await super()._stop(reply)
        elif here and organises(here, reply):
            await self._manage(reply, here.id)
        elif own and not event_of(own):
            await super()._stop(reply)
        elif (
            (event := self._own_event(reply))
            and event.organiser == reply.user_id
            and not self._here(reply)
        ):
            await self._manage(reply, event.id)
        elif (here or event) and not (own and own.in_use) and not self._here(reply):
            raise Refused(EventRefusal.NOT_ORGANISER)
        else:
            await super()._stop(reply)

    def _here(self, reply: Reply) -> list[Table]:
        return [table for table in super()._here(reply) if not event_of(table)]

    def _own_event(self, reply: Reply) -> Event | None:
        """Of theirs: the one that they sit in, else one under way, else this channel's."""
        seated_in = event_of(self.registry.table_of(reply.user_id))

        def urgency(event: Event) -> tuple[bool, ...]:
            here = event.place.channel_id == reply.channel_id
            playing = event.status_of(reply.user_id) == "in" and bool(event.rounds)
            return event.id == seated_in, playing, here

        own = (
            event
            for event in self.director.live()
            if event.status_of(reply.user_id) in ("in", "absent")
            or reply.user_id == event.organiser
            or event.id == seated_in
        )
        return max(own, key=urgency, default=None)
