"""`/durak tournament`: opening one, and amending it."""

import contextlib
import secrets
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.chat.faults import Undelivered
from bot.chat.reply import Reply
from bot.core import Core
from bot.features.tournaments import deadlines, entries, starting_time
from bot.features.tournaments.errors import TournamentRefusal
from bot.features.tournaments.registry import TournamentRegistry
from bot.features.tournaments.tournament import KNOCK_OUT, Tournament, TournamentTerms
from bot.handlers.opening import Opening, plain_note
from bot.handlers.servers import post_board, rules_for, server_settings
from bot.records.periods import zone_of
from bot.screens import rule_menus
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

    def applied_to(self, terms: TournamentTerms) -> TournamentTerms:
        if self.format == "knock-out" and self.rounds:
            raise Refused(TournamentRefusal.NO_ROUNDS)
        kept = (terms.rounds or TournamentTerms().rounds) if self.format else terms.rounds
        return TournamentTerms(
            rule_menus.chosen(terms.rules, self.preset) if self.preset else terms.rules,
            self.speed or terms.speed,
            self.seats or terms.seats,
            KNOCK_OUT if self.format == "knock-out" else self.rounds or kept,
        )


class TournamentOpening:
    def __init__(self, core: Core, tournaments: TournamentRegistry) -> None:
        self.core, self.tournaments = core, tournaments
        core.router.route(t_new=lambda reply: self.open(reply, Asked()))

    async def open(self, reply: Reply, asked: Asked) -> None:
        settings = await server_settings(self.core, reply)
        note = None
        if tournament := self.tournaments.in_channel(reply.channel_id):
            # Its organiser can give the command again, to change the terms or the time.
            if asked != Asked():
                if reply.user_id != tournament.organiser:
                    raise Refused(TournamentRefusal.CHANNEL_TAKEN)
                amend = partial(self._as_asked, asked=asked, settings=settings)
                await self.tournaments.change(tournament.id, amend)
            await self.repost(reply, tournament, settings)
        elif not await Opening(self.core).sent_elsewhere(reply, settings):
            tournament = await self._open_tournament(reply, asked, settings)
            note = plain_note(reply, asked.preset, settings)
            with contextlib.suppress(Undelivered):  # It then goes out by the channel.
                await post_board(self.core, tournament.id, reply, settings)
        if tournament and reply.user_id in tournament.numbers:
            await self.core.messages.send_hand(tournament.id, reply, note=note)

    async def repost(self, reply: Reply, tournament: Tournament, settings: ServerSettings) -> None:
        if tournament.lost:  # A command has come from its channel, so that is not gone after all.
            await self.tournaments.change(tournament.id, lambda now: replace(now, lost=False))
        await post_board(self.core, tournament.id, reply, settings)

    async def _open_tournament(
        self, reply: Reply, asked: Asked, settings: ServerSettings
    ) -> Tournament:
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
        tournament = entries.join(self._as_asked(tournament, asked, settings), reply.person)
        await self.core.admission.require(reply.user_id, reply.place.guild_id)
        await self.tournaments.add(tournament)
        return tournament

    def _as_asked(
        self, tournament: Tournament, asked: Asked, settings: ServerSettings
    ) -> Tournament:
        tournament = entries.set_terms(tournament, asked.applied_to(tournament.terms))
        if asked.starts is None:
            return tournament
        zone = zone_of(settings.time_zone)
        return entries.schedule(
            tournament, starting_time.read(asked.starts, self.core.clock.wall(), zone)
        )
