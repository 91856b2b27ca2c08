"""`/durak tournament`: opening one, amending it, and losing its channel."""

import contextlib
import secrets
from typing import NamedTuple

from bot.chat.faults import Undelivered
from bot.chat.reply import Reply
from bot.core import Core
from bot.engine import Rules
from bot.features.tournaments import deadlines, entries, starting_time
from bot.features.tournaments.director import Director
from bot.features.tournaments.errors import TournamentRefusal
from bot.features.tournaments.messages import TournamentMessages
from bot.features.tournaments.seated import TournamentSeated
from bot.features.tournaments.tournament import KNOCK_OUT, Event, Terms
from bot.handlers.opening import Opening
from bot.handlers.servers import post_board, server_settings
from bot.records.periods import zone_of
from bot.tables.errors import Refusal, Refused
from bot.tables.servers import ServerSettings
from bot.tables.terms import Speed


class Asked(NamedTuple):
    """The command's options."""

    format: str | None = None
    rounds: int | None = None
    preset: str | None = None
    seats: int | None = None
    speed: Speed | None = None
    starts: str | None = None

    def applied_to(self, terms: Terms) -> Terms:
        if self.format == "knock-out" and self.rounds:
            raise Refused(TournamentRefusal.NO_ROUNDS)
        kept = (terms.rounds or Terms().rounds) if self.format else terms.rounds
        return Terms(
            Rules.preset(self.preset) if self.preset else terms.rules,
            self.speed or terms.speed,
            self.seats or terms.seats,
            KNOCK_OUT if self.format == "knock-out" else self.rounds or kept,
        )


class TournamentOpening(TournamentSeated):
    def __init__(self, core: Core, director: Director, messages: TournamentMessages) -> None:
        super().__init__(core, director, messages)
        core.router.route(t_new=self._another)

    async def _another(self, reply: Reply) -> None:
        await self.open(reply, Asked())

    async def open(self, reply: Reply, asked: Asked) -> None:
        settings = await server_settings(self.core, reply)
        if event := self.director.in_channel(reply.channel_id):
            if asked != Asked():
                await self._amend(reply, event, asked, settings)
            await self.repost(reply, event, settings)
        elif not await Opening(self.core).sent_elsewhere(reply, settings):
            event = await self._open_event(reply, asked, settings)
            with contextlib.suppress(Undelivered):  # It then goes out by the channel.
                await post_board(self.core, event.id, reply, settings)
        if event and reply.user_id in event.numbers:
            await self.core.messages.send_hand(event.id, reply)

    async def _open_event(self, reply: Reply, asked: Asked, settings: ServerSettings) -> Event:
        if reply.interaction.context.dm_channel or reply.only_private:
            raise Refused(TournamentRefusal.NOT_HERE)
        if self.core.matchmaker.is_full():
            raise Refused(Refusal.BOT_FULL)
        event = Event(
            # The letter keeps it apart from every table's id.
            id="t" + secrets.token_hex(6),
            place=reply.place,
            organiser=reply.user_id,
            terms=Terms(settings.rules, settings.speed),
            starts_at=self.core.clock.wall() + deadlines.UNSCHEDULED,
            seed=self.director.referee.new_seed(),
        )
        event = entries.join(self._as_asked(event, asked, settings), reply.person)
        await self.director.referee.require_welcome(event, reply.person)
        await self.director.add(event)
        return event

    async def _amend(
        self, reply: Reply, event: Event, asked: Asked, settings: ServerSettings
    ) -> None:
        """Its organiser can give the command again, to change the terms or the time."""
        if reply.user_id != event.organiser:
            raise Refused(TournamentRefusal.CHANNEL_TAKEN)
        await self.change(event.id, lambda now: self._as_asked(now, asked, settings))

    def _as_asked(self, event: Event, asked: Asked, settings: ServerSettings) -> Event:
        event = entries.set_terms(event, asked.applied_to(event.terms))
        if asked.starts is None:
            return event
        zone = zone_of(settings.time_zone)
        return entries.schedule(
            event, starting_time.read(asked.starts, self.core.clock.wall(), zone)
        )
