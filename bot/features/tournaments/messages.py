"""A tournament's public message and its panels, each of which is its owner's hand in a round."""

from collections import defaultdict
from dataclasses import replace

from bot.chat.delivery.address import BOARD, SavedMessage
from bot.chat.delivery.index import MessageIndex
from bot.chat.delivery.message import Delivery
from bot.chat.delivery.subject import Wanted
from bot.engine import PlayerView
from bot.features.tournaments import deadlines
from bot.features.tournaments.director import Director
from bot.features.tournaments.roll_call import SLOTS, RollCall
from bot.features.tournaments.screens import board, panel
from bot.features.tournaments.screens.lines import Bulletin
from bot.features.tournaments.standings import standings
from bot.features.tournaments.tournament import Event
from bot.records.deals import seal
from bot.screens import names, render
from bot.screens.layout import Layout
from bot.tables import view
from bot.tables.table import Place, Table

PANEL_MARGIN = 90.0
"""Seconds that a panel's token must have left for cards to be dealt to it."""
NEWS_FOR = 10 * 60
"""For this long after the end, a public message that has been deleted is posted again."""


class EventSubject:
    def __init__(self, event_id: str, director: Director, delivery: Delivery) -> None:
        self.id = event_id
        self._director, self._registry, self._clock = director, delivery.registry, delivery.clock
        self._renderer = delivery.renderer
        self._made: tuple[Event, Bulletin] | None = None

    @property
    def bulletin(self) -> Bulletin:
        """Made once for each change, however many messages are drawn from it."""
        event = self._director.event(self.id)
        if self._made is None or self._made[0] is not event:
            people = tuple((e.user_id, e.name) for e in event.entrants if e.user_id)
            apart = names.told_apart(people)
            entrants = (
                replace(e, name=apart[e.user_id]) if e.user_id else e for e in event.entrants
            )
            shown = replace(event, entrants=tuple(entrants), since=event.since + self._clock.skew)
            shown = shown if event.over else replace(shown, seed="")
            rows = standings(event)
            if not event.rounds:  # In the order of joining, which gives nothing of the lot away.
                rows.sort()
            next_round = deadlines.break_ends(shown, self._director.pace)
            self._made = event, Bulletin(shown, rows, next_round, seal(event.seed))
        return self._made[1]

    @property
    def board(self) -> Place | None:
        event = self._director.events.get(self.id)
        return event.place if event and not event.lost else None

    @property
    def needs_board(self) -> bool:
        event = self._director.events.get(self.id)
        return event is not None and (not event.over or self._clock.now() < event.since + NEWS_FOR)

    def table(self, owner: int) -> Table | None:
        event = self._director.events.get(self.id)
        match = event.match_of(owner) if event else None
        return self._registry.tables.get(match.table_id) if match else None

    def in_game(self, owner: int) -> Table | None:
        table, event = self.table(owner), self._director.events.get(self.id)
        staying = event and not event.over and event.status_of(owner) == "in"
        playing = table and table.phase == "playing" and owner in table.people
        return table if staying and playing else None

    def draw(self, wanted: Wanted) -> Layout | None:
        if self.id not in self._director.events:
            return None
        say, owner, focus, pictures, expiring = wanted
        bulletin, skew = self.bulletin, self._clock.skew
        if owner == BOARD:
            return board.board(say, bulletin, pictures=pictures, expiring=expiring)
        event, table = bulletin.event, self.table(owner)
        if table and self.in_game(owner):
            hand = self._renderer.for_person(say, table, owner, focus, expiring=False, skew=skew)
            drawn = panel.with_round(say, event, hand)
        else:
            game = _ended_game(table, owner) if table else None
            drawn = panel.panel(say, bulletin, owner, focus.note, self._renderer.added, game)
        if expiring and not event.over:
            return panel.expiring(say, self.id, table.id if table else None, drawn)
        return drawn

    def answered(self, owner: int) -> None:
        self._director.arrived(self.id, owner)

    async def lose_board(self) -> None:
        await self._director.lose_channels(lambda event: event.id == self.id)


class TournamentMessages:
    """Tells a tournament's messages when it changes. Their tables' changes reach them directly."""

    def __init__(self, director: Director, delivery: Delivery, messages: MessageIndex) -> None:
        self._director, self._delivery, self._messages = director, delivery, messages
        self.roll_call = RollCall(director, delivery, messages)
        self._subjects: dict[str, EventSubject] = {}
        self._drawn: dict[str, Event] = {}

    async def restore(self) -> None:
        saved = defaultdict[str, list[SavedMessage]](list)
        for row in await self._delivery.store.load(self._delivery.clock.now()):
            saved[row.table_id].append(row)
        for event_id in self._director.events:
            rows = saved[event_id]
            self._follow(event_id, [r for r in rows if r.owner not in SLOTS])
            self.roll_call.restore(event_id, [row for row in rows if row.owner in SLOTS])

    def _follow(self, event_id: str, saved: list[SavedMessage]) -> None:
        self._subjects[event_id] = subject = EventSubject(event_id, self._director, self._delivery)
        self._messages.follow(subject, saved)

    def subject(self, event_id: str) -> EventSubject:
        return self._subjects[self._director.event(event_id).id]

    def has_panel(self, event_id: str, user_id: int) -> bool:
        panel = self._messages.find(event_id, user_id)
        soon = self._delivery.clock.now() + PANEL_MARGIN
        return bool(panel and panel.address and panel.address.live(soon))

    def event_changed(self, event: Event) -> None:
        if event.id not in self._subjects:
            self._follow(event.id, [])
        if (before := self._drawn.get(event.id)) is not event:
            self._drawn[event.id] = event
            self._redraw(event, before)
        self.roll_call.catch_up(event.id)

    def _redraw(self, event: Event, before: Event | None) -> None:
        subject, new_phase = self._subjects[event.id], before is None or before.phase != event.phase
        hands_too = new_phase or (before and before.since != event.since)
        # Their cards are a moment away, and a line about waiting for them would only flicker.
        being_dealt = {
            event.entrants[number].user_id
            for match in event.matches
            if event.phase == "playing"
            and match.waiting
            and not self._director.missing(event, match)
            for number in match.players
            if event.entrants[number].status == "in"
        }
        for owner, message in self._messages.of(event.id).items():
            if new_phase:
                message.focus = message.focus._replace(note=None)
            if owner not in being_dealt and (hands_too or not subject.in_game(owner)):
                message.mark_stale()

    def event_cleared(self, event_id: str) -> None:
        del self._subjects[event_id]
        self._drawn.pop(event_id, None)
        self._messages.cleared(event_id)
        self.roll_call.event_cleared(event_id)


def _ended_game(table: Table, user_id: int) -> view.GameView[PlayerView] | None:
    seat = next((n for n, sitter in enumerate(table.seats) if sitter.user_id == user_id), None)
    if seat is None or table.phase == "playing":
        return None
    seen = view.for_player(table, seat)
    return seen._replace(table=render.named(seen.table, user_id))
