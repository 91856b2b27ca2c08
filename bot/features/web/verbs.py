"""What a page's buttons do: the core's actions, and its own forms of those that need Discord."""

from collections.abc import Awaitable, Callable

from pydantic import ValidationError

from bot.chat.router import Handler, checked
from bot.core import Core
from bot.features.web import replays, screens
from bot.features.web.parts import Json, parts
from bot.features.web.viewers import Viewers, Visitor
from bot.handlers.hand import CardText
from bot.records.games import PastGame
from bot.records.past import seat_in
from bot.screens import buttons, confirmations, hand, render
from bot.screens.hand import Focus
from bot.screens.layout import Button, Menu, Part, Row, row
from bot.tables import seating, view
from bot.tables.errors import Refusal, Refused
from bot.tables.modes.solo import Solo
from bot.tables.seat import Person
from bot.tables.table import Table
from bot.tables.view import Moment, summary


class Verbs:
    def __init__(self, core: Core) -> None:
        self._core, self._registry, self._dealer = core, core.registry, core.dealer
        self._own: dict[str, Callable[..., Awaitable[Json | None]]] = {
            "hand": self._nothing,
            "why_not": self._why_not,
            "missed": self._missed,
            "menu": self._menu,
            "deal": self._deal,
            "rematch": self._rematch,
            "leave": self._leave,
            "forfeit": self._forfeit,
            "play_computer": self._play_computer,
            "go_to": self._go_to,
            "phrases": self._phrases,
            "phrase": self._phrase,
            "hush": self._hush,
            "step_through": self._step_through,
            "commentary": self._commentary,
        }
        self._checked: dict[str, Handler] = {}
        self.viewers = Viewers(core, self)

    def __contains__(self, verb: object) -> bool:
        return verb in self._own or verb in self._core.actions

    async def call(self, visitor: Visitor, verb: str, *arguments: object) -> Json:
        """Gives what the page shows besides the table. Raises what a tap would."""
        if verb not in self:
            raise Refused(Refusal.UNKNOWN_BUTTON)
        if verb not in self._checked:
            self._checked[verb] = checked(self._own.get(verb) or self._core.actions[verb])
        table = self._registry.tables.get(visitor.viewer.table_id or "")
        if table and table.phase != "closed" and verb not in ("leave", "forfeit"):
            await self._dealer.show_up(table.id, self._person(visitor, table))
        try:
            answer = await self._checked[verb](visitor, *arguments)
        except ValidationError:
            raise Refused(Refusal.UNKNOWN_BUTTON) from None
        if table and table.slow and verb in self._core.actions:
            await self._recaps(visitor, table, opened=False)
        if isinstance(answer, Focus):
            asked = self._dialog(*answer.question) if answer.question else {}
            return asked | {"note": answer.note, "advised": answer.advised}
        return answer if isinstance(answer, dict) else {}

    def _person(self, visitor: Visitor, table: Table | None = None) -> Person:
        """As they sit at the table, since the page knows no newer name or server."""
        link, seat = visitor.viewer.link, table.people.get(visitor.user_id) if table else None
        if table and seat is not None:
            name, guild_id = table.seats[seat].name, table.seats[seat].guild_id
        else:
            name, guild_id = link.name if link else "", None
        return Person(visitor.user_id, name, guild_id, request_id=visitor.request_id)

    def _dialog(self, *screen: Part | None) -> Json:
        return {"dialog": parts(screen, self)}

    async def _nothing(self, visitor: Visitor, table_id: str) -> None:
        """Asking is enough to show that they are back."""

    async def _why_not(
        self, visitor: Visitor, table_id: str, game: int, bout: int, card: CardText
    ) -> None:
        self._dealer.uses(Moment(table_id, game, bout), visitor.user_id, card)

    async def _missed(self, visitor: Visitor, table_id: str) -> Json | None:
        """Asked when a slow table comes into sight."""
        told = await self._recaps(visitor, self._registry.table(table_id), opened=True)
        return self._dialog(*told) if told else None

    async def _recaps(self, visitor: Visitor, table: Table, *, opened: bool) -> list[str]:
        told = [await recap(visitor, table, opened) for recap in self._core.messages.recaps]
        return [text for text in told if text]

    async def _menu(self, visitor: Visitor, table_id: str) -> Json:
        table, say, added = self._registry.table(table_id), visitor.say, self._core.added
        seat, summary = seating.seat_of(table, visitor.user_id), view.summary(table)
        offered: list[Part | None] = [row(buttons.leave(say, summary))]
        if table.phase == "playing" and table.seats[seat].touched:
            seen = render.named_in(view.for_player(table, seat), visitor.user_id, 0)
            beside_cards = [b for b in added.hand(say, seen) if parts([row(b)], self)]
            more: list[Button | Menu] = [*beside_cards[1:], *added.more(say, seen)]
            offered = hand.behind_more(say, seen, more)
        elif table.mode.owner_id and table.phase != "playing":
            offered = []
        usable = (
            row(*(b for b in p.buttons if not b.disabled)) if isinstance(p, Row) else p
            for p in offered
        )
        return self._dialog(*usable, *screens.rules(say, summary))

    async def _deal(self, visitor: Visitor, table_id: str) -> None:
        await self._dealer.deal(table_id, self._person(visitor, self._registry.table(table_id)))
        await self._call_others(visitor, table_id)

    async def _rematch(
        self, visitor: Visitor, table_id: str, game_number: int, seats_seen: int, revision: int
    ) -> None:
        table = self._registry.table(table_id)
        await self._core.admission.require(visitor.user_id, table.mode.guild_id)
        person = self._person(visitor, table)
        await self._dealer.rematch(table_id, person, game_number, seats_seen, revision)
        await self._call_others(visitor, table_id)

    async def _call_others(self, visitor: Visitor, table_id: str) -> None:
        table = self._registry.table(table_id)
        await self._core.reminders.call_to_table(table, dealt_by=visitor.user_id)

    async def _leave(self, visitor: Visitor, table_id: str, game_number: int) -> Json | None:
        try:
            await self._dealer.leave(table_id, visitor.user_id, game_number)
        except Refused as error:
            if error.refusal is not Refusal.COSTS_A_LOSS:
                raise
            now = render.named(summary(self._registry.table(table_id)), visitor.user_id)
            return self._dialog(*confirmations.ask_leave(visitor.say, now).parts)
        return None

    async def _forfeit(self, visitor: Visitor, table_id: str, game_number: int) -> None:
        await self._dealer.leave(table_id, visitor.user_id, game_number, accepts_loss=True)

    async def _play_computer(self, visitor: Visitor, _level: str = "") -> None:
        """Or the game against computers that they have already."""
        core, user_id = self._core, visitor.user_id
        own = (t for t in self._registry.tables_of(user_id) if t.phase == "playing")
        table = next((table for table in own if table.against_computers), None)
        if table is None:
            played = await core.records.games(user_id, 0, 1)
            table = await core.matchmaker.open(
                self._person(visitor),
                Solo(),
                computers=1,
                level="normal" if played else "easy",
                deal=True,
            )
        self.viewers.move_to(visitor.viewer, table)

    async def _go_to(self, visitor: Visitor, table_id: str) -> None:
        table = self._registry.table(table_id)
        seating.seat_of(table, visitor.user_id)
        self.viewers.move_to(visitor.viewer, table)

    async def _phrases(self, visitor: Visitor, table_id: str) -> Json | None:
        table, talk = self._registry.table(table_id), self._core.talk
        seat = seating.seat_of(table, visitor.user_id)
        if talk is None or table.play is None:
            return None
        seen, muted = view.for_player(table, seat), talk.has_muted(visitor.user_id)
        return self._dialog(
            *screens.phrases(visitor.say, seen.table, talk.phrases(seen), muted=muted)
        )

    async def _phrase(self, visitor: Visitor, table_id: str, game_number: int, key: str) -> None:
        if self._core.talk:
            await self._core.talk.say(table_id, game_number, visitor.user_id, key)

    async def _hush(self, visitor: Visitor, table_id: str, muted: bool) -> None:
        if self._core.talk:
            await self._core.talk.mute(visitor.user_id, muted)

    async def _step_through(self, visitor: Visitor, table_id: str, game_number: int) -> Json:
        past, seat = await self._own_game(visitor, table_id, game_number)
        review = screens.commentary_id(table_id, game_number) if self._core.commentators else None
        return {"replay": replays.replay(visitor.say, past, seat) | {"review": review}}

    async def _commentary(self, visitor: Visitor, table_id: str, game_number: int) -> Json | None:
        past, _ = await self._own_game(visitor, table_id, game_number)
        for commentator in self._core.commentators:
            return {"commentary": (await commentator(visitor, past))._asdict()}
        return None

    async def _own_game(
        self, visitor: Visitor, table_id: str, game_number: int
    ) -> tuple[PastGame, int]:
        past = await self._core.records.game_at(table_id, game_number)
        if past is None or (seat := seat_in(past, visitor.user_id)) is None:
            raise Refused(Refusal.NO_SUCH_GAME)
        return past, seat
