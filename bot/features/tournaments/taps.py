"""The buttons with which people join, follow and leave a tournament."""

import contextlib
from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.chat.faults import Undelivered
from bot.chat.reply import Reply
from bot.core import Core
from bot.features.tournaments import entries
from bot.features.tournaments.director import Director
from bot.features.tournaments.errors import TournamentRefusal
from bot.features.tournaments.messages import TournamentMessages
from bot.features.tournaments.screens import lines, pages
from bot.features.tournaments.screens.lines import Bulletin
from bot.features.tournaments.tournament import Event
from bot.screens import notices
from bot.tables import results
from bot.tables.errors import Refused


class TournamentTaps:
    def __init__(self, core: Core, director: Director, messages: TournamentMessages) -> None:
        self.core = core
        self.director = director
        self.tournaments = messages
        core.router.route(t_join=self._enter, t_leave=self.withdraw, t_panel=self.show_panel)
        core.router.route(t_ranks=self._standings, t_page=self._turn_to)

    def bulletin(self, event_id: str) -> Bulletin:
        return self.tournaments.subject(event_id).bulletin

    def leaving_loses(self, event_id: str, user_id: int) -> bool:
        table = self.tournaments.subject(event_id).in_game(user_id)
        return table is not None and results.leaving_loses(table, table.people[user_id])

    async def show_panel(self, reply: Reply, event_id: str) -> None:
        """`My hand` and `Refresh`."""
        if reply.user_id not in self.director.event(event_id).numbers:
            raise Refused(TournamentRefusal.NOT_ENTERED)
        if table := self.tournaments.subject(event_id).in_game(reply.user_id):
            with contextlib.suppress(Refused):  # It has just closed.
                await self.core.dealer.show_up(table.id, reply.person)
        await self.answer_board(reply, event_id)
        await self.core.messages.send_hand(event_id, reply, in_place=True)

    async def withdraw(
        self, reply: Reply, event_id: str, confirmed: bool, accepts_loss: bool = False
    ) -> None:
        def leave(event: Event) -> Event:
            after = entries.withdraw(event, reply.user_id)
            loses = self.leaving_loses(event_id, reply.user_id)
            # It may have started, or dealt their next game, since their button was drawn.
            asked = event.phase == "lobby" or (confirmed and (accepts_loss or not loses))
            return after if asked else event

        tapped_board = await self.answer_board(
            reply, event_id, lambda: self.change(event_id, leave)
        )
        event, say = self.bulletin(event_id).event, reply.say
        if event.status_of(reply.user_id) != "withdrawn":
            loses = self.leaving_loses(event_id, reply.user_id)
            question = pages.ask_leave(say, event, loses=loses)
            await (reply.show if confirmed else reply.private)(question)
        elif reply.tapped_private and not confirmed:
            await self.core.messages.send_hand(event_id, reply, in_place=True)
        elif not tapped_board:
            back = lines.join(say, event) if event.takes_entries else None
            await reply.show(notices.notice(say("You have left the tournament."), back))

    async def _turn_to(self, reply: Reply, event_id: str, page: int) -> None:
        await self.show_standings(reply, event_id, page, None)

    async def show_standings(
        self, reply: Reply, event_id: str, page: int, note: str | None
    ) -> None:
        bulletin = self.bulletin(event_id)
        remover = reply.user_id if may_remove_from(bulletin.event, reply) else None
        await reply.show(pages.standings(reply.say, bulletin, page, remover=remover, note=note))

    async def change(self, event_id: str, transition: Callable[[Event], Event]) -> None:
        await self.director.change(event_id, transition)

    async def answer_board(
        self, reply: Reply, event_id: str, act: Callable[[], Awaitable[None]] | None = None
    ) -> bool:
        """Act, and if the tap was on the public message, say so and redraw it by the new token."""
        with self.core.messages.tapped_board(event_id, reply) as board:
            await self._note_access(reply, event_id)
            if act:
                await act()
            if board:
                # If it cannot be redrawn, a private message can still be the answer.
                with contextlib.suppress(Undelivered):
                    await board.answer_on_board(reply)
        return board is not None

    async def _enter(self, reply: Reply, event_id: str) -> None:
        if self.director.event(event_id).status_of(reply.user_id) != "in":
            await self.director.referee.require_welcome(self.director.event(event_id), reply.person)

        def join(event: Event) -> Event:
            return entries.join(event, reply.person)

        await self.answer_board(reply, event_id, lambda: self.change(event_id, join))
        await self.core.messages.send_hand(event_id, reply, in_place=True)

    async def _standings(self, reply: Reply, event_id: str) -> None:
        """As a message of its own, open at the reader's place."""
        await self.answer_board(reply, event_id)
        bulletin = self.bulletin(event_id)
        page = ((bulletin.place_of(reply.user_id) or 1) - 1) // pages.PAGE
        remover = reply.user_id if may_remove_from(bulletin.event, reply) else None
        await reply.private(pages.standings(reply.say, bulletin, page, remover=remover))

    async def _note_access(self, reply: Reply, event_id: str) -> None:
        """A tap in the channel shows whether the bot's own token reaches it."""
        place = self.director.event(event_id).place
        if place.channel_id == reply.channel_id and place.has_access != reply.has_access:
            found = replace(place, has_access=reply.has_access)
            await self.change(event_id, lambda event: replace(event, place=found))


def moderates(event: Event, reply: Reply) -> bool:
    return reply.moderates and reply.channel_id == event.place.channel_id


def organises(event: Event, reply: Reply) -> bool:
    return reply.user_id == event.organiser or moderates(event, reply)


def may_remove_from(event: Event, reply: Reply) -> bool:
    """An organiser may be playing, and so cannot pick off rivals once it has started."""
    return moderates(event, reply) if event.rounds else organises(event, reply)
