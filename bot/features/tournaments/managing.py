"""What a tournament's organiser and the channel's moderators can do to it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from bot.chat.reply import Reply
from bot.core import Core
from bot.features.tournaments import entries, rounds
from bot.features.tournaments.director import Director
from bot.features.tournaments.errors import TournamentRefusal
from bot.features.tournaments.messages import TournamentMessages
from bot.features.tournaments.screens import lines, pages
from bot.features.tournaments.taps import TournamentTaps, may_remove_from, moderates, organises
from bot.features.tournaments.tournament import FEWEST, KNOCK_OUT, MOST_ROUNDS, Event, Terms
from bot.screens import notices, refusals, rule_menus
from bot.tables.errors import Refusal, Refused
from bot.tables.terms import Speed

Rounds = Annotated[int, Field(ge=KNOCK_OUT, le=MOST_ROUNDS)]
Seats = Annotated[int, Field(ge=2)]


class TournamentManaging(TournamentTaps):
    def __init__(self, core: Core, director: Director, messages: TournamentMessages) -> None:
        super().__init__(core, director, messages)
        core.router.route(t_rounds=self._set_rounds, t_seats=self._set_seats)
        core.router.route(t_rule=self._set_rule, t_speed=self._set_speed, t_start=self._begin)
        core.router.route(
            t_end=self._call_off, t_close=self._stop_one, t_remove=self._remove_entrant
        )

    async def _set_rounds(self, reply: Reply, event_id: str, count: Rounds) -> None:
        await self._set_terms(reply, event_id, lambda terms: replace(terms, rounds=count))

    async def _set_seats(self, reply: Reply, event_id: str, seats: Seats) -> None:
        await self._set_terms(reply, event_id, lambda terms: replace(terms, seats=seats))

    async def _set_speed(self, reply: Reply, event_id: str, speed: Speed) -> None:
        await self._set_terms(reply, event_id, lambda terms: replace(terms, speed=speed))

    async def _set_rule(self, reply: Reply, event_id: str, _menu: str, choice: str) -> None:
        await self._set_terms(
            reply, event_id, lambda t: replace(t, rules=rule_menus.chosen(t.rules, choice))
        )

    async def _set_terms(
        self, reply: Reply, event_id: str, change: Callable[[Terms], Terms]
    ) -> None:
        def set_terms(event: Event) -> Event:
            require_organiser(event, reply)
            return entries.set_terms(event, change(event.terms))

        # The panel is redrawn even on a refusal, or its menu would go on showing the choice.
        note = None
        with self.core.messages.hand(self.director.event(event_id).id, reply):
            try:
                await self.change(event_id, set_terms)
            except Refused as error:
                note = refusals.sentence(reply.say, error)
            await self.core.messages.send_hand(event_id, reply, in_place=True, note=note)

    async def _begin(self, reply: Reply, event_id: str, with_computers: bool) -> None:
        def start(event: Event) -> Event:
            entries.require_lobby(event)
            if reply.user_id != event.deputy:
                require_organiser(event, reply)
            if self.core.matchmaker.is_full():
                raise Refused(Refusal.BOT_FULL)
            if with_computers and _may_add_computers(event, reply):
                event = entries.fill_with_computers(event)
            return rounds.start(replace(event, salt=reply.person.request_id), self.core.clock.now())

        try:
            on_board = await self.answer_board(
                reply, event_id, lambda: self.change(event_id, start)
            )
        except Refused as error:
            event = self.director.event(event_id)
            could_fill = 0 < len(event.active) < FEWEST and _may_add_computers(event, reply)
            if error.refusal is not TournamentRefusal.TOO_FEW or not could_fill:
                raise
            await reply.private(pages.too_few(reply.say, event))
            return
        playing = self.director.event(event_id).status_of(reply.user_id) == "in"
        if not on_board or (playing and not self.tournaments.has_panel(event_id, reply.user_id)):
            await self._show_started(reply, event_id)

    async def _show_started(self, reply: Reply, event_id: str) -> None:
        """Their panel, or for a moderator who has none, a line."""
        if reply.user_id in self.director.event(event_id).numbers:
            await self.core.messages.send_hand(event_id, reply, in_place=True)
        else:
            await reply.show(notices.notice(reply.say("The tournament has started.")))

    async def _call_off(
        self, reply: Reply, event_id: str, confirmed: bool, accepts_loss: bool = False
    ) -> None:
        event, say = self.director.event(event_id), reply.say
        entries.require_live(event)
        require_organiser(event, reply)
        loses = self.leaving_loses(event_id, reply.user_id)
        if not confirmed or (loses and not accepts_loss):
            await reply.show(pages.ask_end(say, event, loses=loses))
            return

        def call_off(event: Event) -> Event:
            # Stopping every game must be no way out of one's own.
            left = entries.withdraw(event, reply.user_id) if loses else event
            return rounds.cancel(left, "stopped", self.core.clock.now())

        await self.change(event_id, call_off)
        ending = lines.ending(say, self.bulletin(event_id))
        await reply.show(notices.notice(ending, lines.new_tournament(say)))

    async def _stop_one(self, reply: Reply, event_id: str, confirmed: bool, table_id: str) -> None:
        event = self.bulletin(event_id).event
        if not moderates(event, reply):
            raise Refused(TournamentRefusal.NOT_MODERATOR)
        index = next((n for n, m in enumerate(event.matches) if m.table_id == table_id), None)
        table = self.core.registry.tables.get(table_id)
        if index is None or table is None or table.phase != "playing":
            raise Refused(TournamentRefusal.TABLE_OVER)
        if event.numbers.get(reply.user_id) in event.matches[index].players:
            raise Refused(TournamentRefusal.OWN_TABLE)
        if confirmed:
            await self.core.dealer.stop(table_id, reply.user_id, moderator=True)
            await reply.show(notices.notice(reply.say("The table is closed.")))
        else:
            await reply.show(pages.ask_close(reply.say, event, index))

    async def _remove_entrant(
        self, reply: Reply, event_id: str, confirmed: bool, user_id: int
    ) -> None:
        def remove(event: Event) -> Event:
            if not may_remove_from(event, reply):
                started = bool(event.rounds)
                raise Refused(
                    TournamentRefusal.NOT_MODERATOR if started else TournamentRefusal.NOT_ORGANISER
                )
            return entries.remove(event, user_id)

        event = self.bulletin(event_id).event
        remove(event)  # A trial run, so that nobody is asked to confirm what would be refused.
        if not confirmed:
            await reply.show(pages.ask_remove(reply.say, event, user_id))
            return
        await self.change(event_id, remove)
        name = reply.say.name(event.entrants[event.numbers[user_id]])
        await self.show_standings(reply, event_id, 0, reply.say("Removed: {name}", name=name))


def _may_add_computers(event: Event, reply: Reply) -> bool:
    """Not the first to join, who could otherwise start it alone under a watching organiser."""
    return event.organiser is None or organises(event, reply)


def require_organiser(event: Event, reply: Reply) -> None:
    if not organises(event, reply):
        raise Refused(TournamentRefusal.NOT_ORGANISER)
