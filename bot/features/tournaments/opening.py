"""`/durak tournament`: opening one, and amending it."""

import contextlib
import secrets
from dataclasses import replace
from functools import partial

from bot.chat.faults import Undelivered
from bot.chat.reply import Reply
from bot.features.tournaments import choosing_start, deadlines, entries
from bot.features.tournaments.asked import Asked, unpacked
from bot.features.tournaments.errors import TournamentRefusal
from bot.features.tournaments.messages import TournamentMessages
from bot.features.tournaments.screens import starting
from bot.features.tournaments.tournament import Tournament, TournamentTerms
from bot.handlers.opening import Opening, plain_note
from bot.handlers.servers import post_board, rules_for, server_settings
from bot.handlers.zones import zone_for
from bot.tables.errors import Refusal, Refused
from bot.tables.servers import ServerSettings


class TournamentOpening:
    def __init__(self, messages: TournamentMessages) -> None:
        self.core, self.tournaments, self.messages = messages.core, messages.tournaments, messages
        route = self.core.router.route
        route(t_new=lambda reply: self.open(reply, Asked()), t_at=self._time_given)
        route(t_when=self._show_times, t_which_zone=self._ask_zone, t_zone=self._zone_given)

    async def open(
        self, reply: Reply, asked: Asked, tournament_id: str = "", *, answering: bool = False
    ) -> None:
        """When `answering` a question about the start, the panel takes that question's place."""
        settings = await server_settings(self.core, reply)
        existing = self.tournaments.in_channel(reply.channel_id)
        if tournament_id:
            existing = self._own_lobby(reply, tournament_id)
        if existing and asked != Asked() and reply.user_id != existing.organiser:
            raise Refused(TournamentRefusal.CHANNEL_TAKEN)
        if not existing and await Opening(self.core).sent_elsewhere(reply, settings):
            return
        tournament = existing or await self._drafted(reply, asked, settings)
        amend = partial(_amended, asked=asked)
        if asked.starts is not None:
            amend(tournament)  # A trial run, so that no question comes before a refusal.
            known = existing.id if existing else ""
            if not (moment := await choosing_start.moment_of(self.core, reply, known, asked)):
                return
            amend = partial(amend, starts_at=moment)
        note = None
        if not existing:
            await self.tournaments.add(amend(tournament))
            note = plain_note(reply, asked.preset, settings)
            with contextlib.suppress(Undelivered):  # It then goes out by the channel.
                if answering:
                    await reply.acknowledge()
                await post_board(self.core, tournament.id, reply, settings)
        elif asked != Asked():  # Its organiser can give the command again, to change it.
            await self.tournaments.change(existing.id, amend)
        if existing and not answering:
            await self.repost(reply, existing, settings)
        if reply.user_id in tournament.numbers:
            await self.core.messages.send_hand(tournament.id, reply, in_place=answering, note=note)

    async def repost(self, reply: Reply, tournament: Tournament, settings: ServerSettings) -> None:
        if tournament.lost:  # A command has come from its channel, so that is not gone after all.
            await self.tournaments.change(tournament.id, lambda now: replace(now, lost=False))
        await post_board(self.core, tournament.id, reply, settings)

    async def _drafted(self, reply: Reply, asked: Asked, settings: ServerSettings) -> Tournament:
        if reply.interaction.context.dm_channel or reply.only_private:
            raise Refused(TournamentRefusal.NOT_HERE)
        if self.core.matchmaker.is_full():
            raise Refused(Refusal.BOT_FULL)
        tournament = Tournament(
            # The letter keeps it apart from every table's id.
            id="t" + secrets.token_hex(6),
            place=reply.place,
            organiser=reply.user_id,
            terms=TournamentTerms(rules_for(asked.preset, settings), settings.speed),
            starts_at=self.core.clock.wall() + deadlines.UNSCHEDULED,
            seed=self.core.shuffler.new_secret(),
            told_at=self.core.clock.wall(),
        )
        await self.core.admission.require(reply.user_id, reply.place.guild_id)
        return entries.join(tournament, reply.person)

    def _own_lobby(self, reply: Reply, tournament_id: str) -> Tournament:
        tournament = self.tournaments.get(tournament_id)
        entries.require_lobby(tournament)
        if reply.user_id != tournament.organiser:
            raise Refused(TournamentRefusal.NOT_ORGANISER)
        return tournament

    async def _show_times(self, reply: Reply, tournament_id: str, shown: int | None = None) -> None:
        """From the panel it is a message of its own, so that the next deal cannot wipe it."""
        view = self.messages.view(self._own_lobby(reply, tournament_id).id)
        zone = await zone_for(self.core, reply.user_id, reply.guild_id)
        page = starting.page(reply.say, view, self.core.clock.wall(), zone, shown or 0)
        await (reply.private if shown is None else reply.show)(page)

    async def _ask_zone(self, reply: Reply, tournament_id: str) -> None:
        self._own_lobby(reply, tournament_id)
        await choosing_start.ask_zone(self.core, reply, tournament_id, Asked())

    async def _zone_given(
        self, reply: Reply, _menu: int, tournament_id: str, packed: str, zone: str
    ) -> None:
        asked = unpacked(packed)
        await choosing_start.keep_zone(self.core, reply, zone)
        if asked.starts:
            await self.open(reply, asked, tournament_id, answering=True)
        else:
            await self._show_times(reply, tournament_id, 0)

    async def _time_given(
        self, reply: Reply, tournament_id: str, packed: str, _menu: str = "", picked: str = ""
    ) -> None:
        asked = unpacked(packed)
        asked = asked._replace(starts=picked or asked.starts)
        await self.open(reply, asked, tournament_id, answering=True)


def _amended(tournament: Tournament, asked: Asked, starts_at: float | None = None) -> Tournament:
    tournament = entries.set_terms(tournament, asked.applied_to(tournament.terms))
    return entries.schedule(tournament, starts_at) if starts_at else tournament
