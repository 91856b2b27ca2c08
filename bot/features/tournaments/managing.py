"""What a tournament's organiser and the channel's moderators can do to it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from bot.chat.reply import Reply
from bot.features.tournaments import entries, rounds
from bot.features.tournaments.attendance import has_panel
from bot.features.tournaments.errors import TournamentRefusal
from bot.features.tournaments.mode import tournament_of
from bot.features.tournaments.screens import lines, pages
from bot.features.tournaments.taps import (
    TournamentTaps,
    organises,
    referees,
    require_organiser,
    require_referee,
)
from bot.features.tournaments.tournament import (
    FEWEST,
    KNOCK_OUT,
    MOST_ROUNDS,
    PublicState,
    Tournament,
    TournamentTerms,
)
from bot.handlers.seated import Seated, tables_here, tables_in_threads
from bot.i18n import N_
from bot.records.managing import Who
from bot.screens import notices, refusals, rule_menus
from bot.screens.layout import Layout
from bot.tables import endings, powers
from bot.tables.errors import Refusal, Refused
from bot.tables.lanes import LIVE
from bot.tables.terms import LiveSpeed

Rounds = Annotated[int, Field(ge=KNOCK_OUT, le=MOST_ROUNDS)]
Seats = Annotated[int, Field(ge=2)]
LOG_ENTRIES = {
    "tournament_terms": N_("Changed a tournament's terms"),
    "tournament_start": N_("Started a tournament"),
    "tournament_remove": N_("Removed {name} from a tournament"),
    "tournament_end": N_("Called off a tournament"),
}


class Managing:
    def __init__(self, taps: TournamentTaps) -> None:
        self.core, self.tournaments, self.messages = taps.core, taps.tournaments, taps.messages
        self.taps, route = taps, taps.core.router.route
        route(t_rounds=self._set_rounds, t_seats=self._set_seats, t_rule=self._set_rule)
        route(t_speed=self._set_speed, t_start=self._begin, t_end=self._call_off)
        route(t_close=self._stop_one, t_remove=self._remove_entrant)
        self.core.added.log_entries |= LOG_ENTRIES
        route(t_manage=self.manage, t_tools=self._beside_the_panel, t_others=Seated(self.core).stop)

    async def manage(self, reply: Reply, tournament_id: str) -> None:
        await reply.show(self._page(reply, tournament_id))

    async def _beside_the_panel(self, reply: Reply, tournament_id: str) -> None:
        """Not in its place, where the next deal would wipe it."""
        await reply.private(self._page(reply, tournament_id))

    def _page(self, reply: Reply, tournament_id: str, note: str | None = None) -> Layout:
        tournament = self.messages.view(tournament_id)
        entries.require_live(tournament)
        require_organiser(tournament, reply)
        own = self.core.registry.table_of(reply.user_id, LIVE)
        others = (
            (own and not tournament_of(own))
            or tables_here(self.core, reply)
            or tables_in_threads(self.core, reply)
        )
        other_tables = reply.moderates and bool(others)
        if reply.user_id != tournament.organiser and not other_tables:
            # Or the page would offer only what is then refused.
            powers.require_no_stake(reply.user_id, tournament.contenders)
        return pages.manage(
            reply.say,
            tournament,
            reply.user_id,
            moderator=referees(tournament, reply),
            other_tables=other_tables,
            note=note,
        )

    async def _set_rounds(self, reply: Reply, tournament_id: str, count: Rounds) -> None:
        await self._set_terms(reply, tournament_id, lambda terms: replace(terms, rounds=count))

    async def _set_seats(self, reply: Reply, tournament_id: str, seats: Seats) -> None:
        await self._set_terms(reply, tournament_id, lambda terms: replace(terms, seats=seats))

    async def _set_speed(self, reply: Reply, tournament_id: str, speed: LiveSpeed) -> None:
        await self._set_terms(reply, tournament_id, lambda terms: replace(terms, speed=speed))

    async def _set_rule(self, reply: Reply, tournament_id: str, _menu: str, choice: str) -> None:
        await self._set_terms(
            reply, tournament_id, lambda t: replace(t, rules=rule_menus.chosen(t.rules, choice))
        )

    async def _set_terms(
        self, reply: Reply, tournament_id: str, change: Callable[[TournamentTerms], TournamentTerms]
    ) -> None:
        def set_terms(tournament: Tournament) -> Tournament:
            require_organiser(tournament, reply)
            return entries.set_terms(tournament, change(tournament.terms))

        # The page is redrawn even on a refusal, or its menu would go on showing the choice.
        note = None
        try:
            after = await self.tournaments.change(tournament_id, set_terms)
            if reply.user_id != after.organiser:
                await self.core.log_power(reply, after.place.guild_id, "tournament_terms")
        except Refused as error:
            note = refusals.sentence(reply.say, error)
        await reply.show(self._page(reply, tournament_id, note))

    async def _begin(self, reply: Reply, tournament_id: str, with_computers: bool) -> None:
        def start(tournament: Tournament) -> Tournament:
            entries.require_lobby(tournament)
            if reply.user_id != tournament.deputy:
                require_organiser(tournament, reply)
            if self.core.matchmaker.is_full():
                raise Refused(Refusal.BOT_FULL)
            if with_computers and _may_add_computers(tournament, reply):
                tournament = entries.fill_with_computers(tournament)
            return rounds.start(
                replace(tournament, salt=reply.person.request_id), self.core.clock.now()
            )

        try:
            on_board = await self.taps.answer_board(reply, tournament_id, start)
        except Refused as error:
            tournament = self.messages.view(tournament_id)
            could_fill = 0 < len(tournament.active) < FEWEST and _may_add_computers(
                tournament, reply
            )
            if error.refusal is not TournamentRefusal.TOO_FEW or not could_fill:
                raise
            notice = pages.too_few(reply.say, tournament)
            await self.messages.notice(reply, tournament_id, notice, lambda t: len(t.active))
            return
        tournament = self.messages.view(tournament_id)
        if reply.user_id not in (tournament.organiser, tournament.deputy):
            await self.core.log_power(reply, tournament.place.guild_id, "tournament_start")
        status = tournament.status_of(reply.user_id)
        if on_board and (status != "in" or has_panel(self.core, tournament_id, reply.user_id)):
            return
        if status:
            await self.core.messages.send_hand(tournament_id, reply, in_place=True)
        else:  # A moderator, who has no panel.
            await reply.show(notices.notice(reply.say("The tournament has started.")))

    async def _call_off(self, reply: Reply, tournament_id: str, confirmed: bool) -> None:
        tournament, say = self.messages.view(tournament_id), reply.say
        entries.require_live(tournament)
        if reply.user_id != tournament.organiser:
            require_organiser(tournament, reply)
            powers.require_no_stake(reply.user_id, tournament.contenders)
        if not confirmed:
            await reply.show(pages.ask_end(say, tournament))
            return
        now = self.core.clock.now()
        await self.tournaments.change(tournament_id, lambda t: rounds.cancel(t, "stopped", now))
        await self.core.log_power(reply, tournament.place.guild_id, "tournament_end")
        ending = lines.ending(say, self.messages.view(tournament_id))
        await reply.show(notices.notice(ending, lines.new_tournament(say)))

    async def _stop_one(
        self, reply: Reply, tournament_id: str, confirmed: bool, table_id: str
    ) -> None:
        tournament = self.messages.view(tournament_id)
        entries.require_live(tournament)
        require_referee(tournament, reply)
        index = next((n for n, m in enumerate(tournament.matches) if m.table_id == table_id), None)
        table = self.core.registry.tables.get(table_id)
        if index is None or table is None or table.phase != "playing":
            raise Refused(TournamentRefusal.TABLE_OVER)
        if confirmed:
            await self.core.registry.change(table_id, lambda t: endings.close(t, "stopped"))
            await self.core.log_power(reply, tournament.place.guild_id, "close_table")
            await reply.show(notices.notice(reply.say("The table is closed.")))
        else:
            await reply.show(pages.ask_close(reply.say, tournament, index))

    async def _remove_entrant(
        self, reply: Reply, tournament_id: str, confirmed: bool, user_id: int
    ) -> None:
        def remove(tournament: Tournament) -> Tournament:
            require_referee(tournament, reply)
            return entries.remove(tournament, user_id)

        tournament = self.messages.view(tournament_id)
        # A trial run, so that nobody is asked to confirm what would be refused.
        remove(self.tournaments.get(tournament_id))
        if not confirmed:
            await reply.show(pages.ask_remove(reply.say, tournament, user_id))
            return
        after = await self.tournaments.change(tournament_id, remove)
        who = Who(user_id, after.entrants[after.numbers[user_id]].name)
        await self.core.log_power(reply, tournament.place.guild_id, "tournament_remove", who)
        name = reply.say.name(tournament.entrants[tournament.numbers[user_id]])
        note = reply.say("Removed: {name}", name=name)
        await reply.show(self.taps.standings(reply, tournament_id, 0, note))


def _may_add_computers(tournament: PublicState, reply: Reply) -> bool:
    """Not the first to join, who could otherwise start it alone under a watching organiser."""
    return tournament.organiser is None or organises(tournament, reply)
