"""What the commands about one's own table do in a tournament."""

from dataclasses import replace

from bot.chat.reply import Reply
from bot.core import Core
from bot.features.tournaments import entries
from bot.features.tournaments.director import Director
from bot.features.tournaments.errors import TournamentRefusal
from bot.features.tournaments.managing import TournamentManaging, require_organiser
from bot.features.tournaments.messages import TournamentMessages
from bot.features.tournaments.mode import event_of
from bot.features.tournaments.screens import pages
from bot.features.tournaments.taps import moderates, organises
from bot.features.tournaments.tournament import Event
from bot.handlers.seated import Seated, tables_here, tables_in_threads
from bot.handlers.servers import post_board, server_settings
from bot.tables.errors import Refusal, Refused
from bot.tables.servers import ServerSettings


class TournamentSeated(TournamentManaging):
    def __init__(self, core: Core, director: Director, messages: TournamentMessages) -> None:
        super().__init__(core, director, messages)
        core.router.route(t_manage=self._manage, t_others=Seated(core).stop)
        core.table_commands |= {
            "hand": self._hand,
            "leave": self._leave,
            "table": self._table,
            "stop": self._stop,
        }

    async def repost(self, reply: Reply, event: Event, settings: ServerSettings) -> None:
        if event.lost:  # A command has come from its channel, so that is not gone after all.
            await self.change(event.id, lambda now: replace(now, lost=False))
        await post_board(self.core, event.id, reply, settings)

    async def _manage(self, reply: Reply, event_id: str) -> None:
        event = self.bulletin(event_id).event
        entries.require_live(event)
        require_organiser(event, reply)
        own = self.core.registry.table_of(reply.user_id)
        others = (
            (own and not event_of(own))
            or tables_here(self.core, reply)
            or tables_in_threads(self.core, reply)
        )
        page = pages.manage(
            reply.say,
            event,
            moderator=moderates(event, reply),
            other_tables=reply.moderates and bool(others),
        )
        await reply.show(page)

    async def _hand(self, reply: Reply) -> bool:
        own, event = self.core.registry.table_of(reply.user_id), self._own_event(reply)
        here = self.director.in_channel(reply.channel_id)
        if not event and not own and here and here.numbers.get(reply.user_id) in here.listed:
            event = here  # They are out of it, but still have a place in its standings.
        # At a finished table of their own, it is the tournament that may be waiting for them.
        if event and (not own or event_of(own) or (event.rounds and not own.in_use)):
            await self.show_panel(reply, event.id)
        else:
            return False
        return True

    async def _leave(self, reply: Reply) -> bool:
        own, event = self.core.registry.table_of(reply.user_id), self._own_event(reply)
        entered = event and event.status_of(reply.user_id) in ("in", "absent")
        if event and entered and (not own or event_of(own)):
            await self.withdraw(reply, event.id, confirmed=False)
        else:
            return False
        return True

    async def _table(self, reply: Reply) -> bool:
        own, event = (
            self.core.registry.table_of(reply.user_id),
            self.director.in_channel(reply.channel_id),
        )
        if event and (event_of(own) or not tables_here(self.core, reply)):
            await self.repost(reply, event, await server_settings(self.core, reply))
        elif event_of(own):
            raise Refused(Refusal.BOARD_ELSEWHERE)
        else:
            return False
        return True

    async def _stop(self, reply: Reply) -> bool:
        own, here = (
            self.core.registry.table_of(reply.user_id),
            self.director.in_channel(reply.channel_id),
        )
        if own and not event_of(own) and not reply.moderates:
            return False
        if here and organises(here, reply):
            await self._manage(reply, here.id)
        elif own and not event_of(own):
            return False
        elif (
            (event := self._own_event(reply))
            and event.organiser == reply.user_id
            and not tables_here(self.core, reply)
        ):
            await self._manage(reply, event.id)
        elif (here or event) and not (own and own.in_use) and not tables_here(self.core, reply):
            raise Refused(TournamentRefusal.NOT_ORGANISER)
        else:
            return False
        return True

    def _own_event(self, reply: Reply) -> Event | None:
        """Of theirs: the one that they sit in, else one under way, else this channel's."""
        seated_in = event_of(self.core.registry.table_of(reply.user_id))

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
