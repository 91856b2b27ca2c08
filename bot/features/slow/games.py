"""Which of a person's games wait for them, and the way from one to the next."""

from bot.chat.reply import Reply
from bot.core import Core
from bot.engine import PlayerView
from bot.features.slow import screens
from bot.screens import render
from bot.screens.home import Offer, Visitor
from bot.screens.layout import Button
from bot.screens.translator import Translator
from bot.tables import timing
from bot.tables.table import Table
from bot.tables.view import GameView, summary


class Games:
    def __init__(self, core: Core) -> None:
        self._core = core

    async def show(self, reply: Reply) -> None:
        tables = [*self._core.registry.tables_of(reply.user_id), *self._invited(reply.user_id)]
        entries = [self._entry(reply.say, table, reply.user_id) for table in tables]
        entries.sort(key=lambda entry: (not entry.waits, entry.table.practice))
        await reply.show(screens.games(reply.say, entries))

    async def next_game(self, reply: Reply, table_id: str) -> None:
        """The tapped message becomes the next hand, so ten games do not leave ten messages."""
        core, waiting = self._core, self._waiting(reply.user_id, but=table_id)
        await core.messages.let_go(reply)
        if not waiting:
            await self.show(reply)
            return
        await core.dealer.show_up(waiting[0].id, reply.person)
        await core.messages.send_hand(waiting[0].id, reply, in_place=True)

    async def take_seat(self, reply: Reply, table_id: str) -> None:
        core = self._core
        if any(table.id == table_id for table in self._invited(reply.user_id)):
            await core.matchmaker.join(table_id, reply.person)
        if any(table.id == table_id for table in core.registry.tables_of(reply.user_id)):
            await core.messages.send_hand(table_id, reply, in_place=True)
        else:  # The challenge has lapsed since the list was drawn.
            await self.show(reply)

    def button(self, say: Translator, seen: GameView[PlayerView]) -> Button | None:
        """It is there whether or not another game waits, so that the row keeps its shape."""
        user_id = seen.table.seats[seen.game.seat].user_id
        if not (seen.table.slow and user_id):
            return None
        if sum(table.slow for table in self._core.registry.tables_of(user_id)) < 2:
            return None
        moved = seen.game.seat not in seen.game.waiting_for
        lit = moved and bool(self._waiting(user_id, but=seen.table.id))
        return screens.next_game(say, seen.table, lit=lit)

    async def offer(self, reply: Reply, _visitor: Visitor) -> Offer | None:
        """A single game that waits is one tap away by the core's own button."""
        tables, invited = self._core.registry.tables_of(reply.user_id), self._invited(reply.user_id)
        if not invited and sum(table.in_use or table.slow for table in tables) < 2:
            return None
        waiting = len(self._waiting(reply.user_id)) + len(invited)
        leads = invited or waiting > 1
        return screens.offer(reply.say, len(tables) + len(invited), waiting if leads else 0)

    def _invited(self, user_id: int) -> list[Table]:
        """A slow challenge stands for days, by when its message is far up the channel."""
        return self._core.registry.find(("invited", user_id))

    def _waiting(self, user_id: int, but: str = "") -> list[Table]:
        """Computers do not mind how long it takes, so they are left out."""
        tables = self._core.registry.tables_of(user_id)
        return [t for t in tables if t.id != but and timing.awaited(t).get(user_id)]

    def _entry(self, say: Translator, table: Table, user_id: int) -> screens.Entry:
        awaited, skew = timing.awaited(table), self._core.clock.skew
        due = awaited.get(user_id) if table.phase == "playing" else None
        seen = render.named(summary(table), user_id)
        state = self._core.renderer.of(table.mode).lobby_state(say)
        invited = user_id not in table.present
        return screens.Entry(
            seen, invited or user_id in awaited, due and due + skew, state, invited
        )
