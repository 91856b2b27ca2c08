"""The buttons with which people join, follow and leave a tournament."""

import contextlib
from collections.abc import Callable
from dataclasses import replace

from bot.chat.reply import Reply
from bot.features.tournaments import entries
from bot.features.tournaments.errors import TournamentRefusal
from bot.features.tournaments.matches import game_of
from bot.features.tournaments.messages import TournamentMessages
from bot.features.tournaments.screens import lines, pages
from bot.features.tournaments.tournament import PublicState, Tournament
from bot.screens import notices
from bot.screens.layout import Layout
from bot.tables import powers, results
from bot.tables.errors import Refused

Transition = Callable[[Tournament], Tournament]


class TournamentTaps:
    def __init__(self, messages: TournamentMessages) -> None:
        self.core, self.tournaments, self.messages = messages.core, messages.tournaments, messages
        self.core.router.route(t_join=self._enter, t_leave=self.withdraw, t_panel=self.show_panel)
        self.core.router.route(t_ranks=self._standings, t_page=self._turn_to)

    def leaving_loses(self, tournament_id: str, user_id: int) -> bool:
        table = game_of(self.core, self.tournaments.get(tournament_id), user_id)
        return table is not None and results.leaving_loses(table, table.people[user_id])

    async def show_panel(self, reply: Reply, tournament_id: str) -> None:
        """`My hand` and `Refresh`."""
        if reply.user_id not in self.tournaments.get(tournament_id).numbers:
            raise Refused(TournamentRefusal.NOT_ENTERED)
        if table := game_of(self.core, self.tournaments.get(tournament_id), reply.user_id):
            with contextlib.suppress(Refused):  # It has just closed.
                await self.core.dealer.show_up(table.id, reply.person)
        await self.answer_board(reply, tournament_id)
        await self.core.messages.send_hand(tournament_id, reply, in_place=True)

    async def withdraw(
        self, reply: Reply, tournament_id: str, confirmed: bool, accepts_loss: bool = False
    ) -> None:
        def leave(tournament: Tournament) -> Tournament:
            after = entries.withdraw(tournament, reply.user_id)
            loses = self.leaving_loses(tournament_id, reply.user_id)
            # It may have started, or dealt their next game, since their button was drawn.
            asked = tournament.phase == "lobby" or (confirmed and (accepts_loss or not loses))
            return after if asked else tournament

        tapped_board = await self.answer_board(reply, tournament_id, leave)
        tournament, say = self.messages.view(tournament_id), reply.say
        if tournament.status_of(reply.user_id) != "withdrawn":
            loses = self.leaving_loses(tournament_id, reply.user_id)
            question = pages.ask_leave(say, tournament, loses=loses)
            await (reply.show if confirmed else reply.private)(question)
        elif reply.tapped_private and not confirmed:
            await self.core.messages.send_hand(tournament_id, reply, in_place=True)
        elif not tapped_board:
            back = lines.join(say, tournament) if tournament.takes_entries else None
            left = notices.notice(say("You have left the tournament."), back)
            await self.messages.notice(
                reply, tournament_id, left, lambda t: t.status_of(reply.user_id), in_place=True
            )

    async def _turn_to(self, reply: Reply, tournament_id: str, page: int) -> None:
        await reply.show(self.standings(reply, tournament_id, page))

    def standings(
        self, reply: Reply, tournament_id: str, page: int, note: str | None = None
    ) -> Layout:
        view = self.messages.view(tournament_id)
        remover = reply.user_id if referees(view, reply) else None
        return pages.standings(reply.say, view, page, remover=remover, note=note)

    async def answer_board(
        self, reply: Reply, tournament_id: str, act: Transition | None = None
    ) -> bool:
        """Act, and if the tap was on the public message, say so and redraw it by the new token."""
        async with self.core.messages.tapped_board(tournament_id, reply) as on_board:
            if (place := self.tournaments.get(tournament_id).place).corrected_by(reply.place):
                found = replace(place, has_access=reply.has_access)
                await self.tournaments.change(tournament_id, lambda t: replace(t, place=found))
            if act:
                await self.tournaments.change(tournament_id, act)
        return on_board

    async def _enter(self, reply: Reply, tournament_id: str) -> None:
        tournament = self.tournaments.get(tournament_id)
        if tournament.status_of(reply.user_id) != "in":
            await self.core.admission.require(reply.user_id, tournament.place.guild_id)
        await self.answer_board(reply, tournament_id, lambda t: entries.join(t, reply.person))
        await self.core.messages.send_hand(tournament_id, reply, in_place=True)

    async def _standings(self, reply: Reply, tournament_id: str) -> None:
        """As a message of its own, open at the reader's place."""
        await self.answer_board(reply, tournament_id)
        view = self.messages.view(tournament_id)
        index = view.rows.index(own) if (own := view.placing_of(reply.user_id)) else 0
        await reply.private(self.standings(reply, tournament_id, index // pages.PAGE))


def moderates(tournament: PublicState, reply: Reply) -> bool:
    return reply.moderates and reply.channel_id == tournament.place.channel_id


def organises(tournament: PublicState, reply: Reply) -> bool:
    return reply.user_id == tournament.organiser or moderates(tournament, reply)


def require_referee(tournament: PublicState, reply: Reply) -> None:
    """Once it has started, players and tables answer only to a moderator who is not in it."""
    if tournament.rounds and not moderates(tournament, reply):
        raise Refused(TournamentRefusal.NOT_MODERATOR)
    require_organiser(tournament, reply)
    powers.require_no_stake(reply.user_id, tournament.contenders)


def require_organiser(tournament: PublicState, reply: Reply) -> None:
    if not organises(tournament, reply):
        raise Refused(TournamentRefusal.NOT_ORGANISER)


def referees(tournament: PublicState, reply: Reply) -> bool:
    try:
        require_referee(tournament, reply)
    except Refused:
        return False
    return True
