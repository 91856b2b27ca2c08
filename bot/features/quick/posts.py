"""A search that is posted in a channel. The post is stored and edited like a board."""

import contextlib
from dataclasses import replace

from bot.chat.delivery.address import BOARD
from bot.chat.delivery.subject import Wanted
from bot.chat.reply import Reply
from bot.core import Core
from bot.features.quick import mode, screens
from bot.features.quick.errors import QuickRefusal
from bot.features.quick.mode import Quick
from bot.features.quick.taps import require_allowed
from bot.handlers.opening import Opening
from bot.handlers.servers import board_style, server_settings
from bot.screens import render
from bot.screens.layout import Layout
from bot.tables import seating
from bot.tables.errors import Refusal, Refused, StoreError
from bot.tables.limits import Allowance
from bot.tables.registry import Registry
from bot.tables.table import Place, Table
from bot.tables.view import summary

POSTS, POST_SECONDS = 2, 10 * 60


class Post:
    """What one posted message follows."""

    needs_board = False
    """One that a moderator has deleted stays so."""

    def __init__(self, registry: Registry, table_id: str) -> None:
        self.id = f"post-{table_id}"
        self.board: Place | None = None
        self.over = False
        self._registry, self._table_id = registry, table_id

    def table(self, owner: int) -> None:
        """It shows no game, so it never trails one."""

    def draw(self, wanted: Wanted) -> Layout | None:
        if (table := self._registry.tables.get(self._table_id)) is None:
            return None
        seen = render.named(summary(table))
        # After its last edit it could never be ended, so it ends then.
        draw = screens.post_over if self.over or wanted.expiring else screens.post
        return draw(wanted.say, seen)

    def answered(self, owner: int) -> None:
        pass

    async def lose_board(self) -> None:
        self.board = None


class Posts:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._posts: dict[str, Post] = {}
        """By table."""
        self._allowance = Allowance(POSTS, POST_SECONDS, core.clock.now)

    async def post(self, reply: Reply, table_id: str, again: bool) -> None:
        """A search has one post: a second takes the place of the first."""
        core, user_id = self._core, reply.user_id
        if reply.guild_id is None:
            raise Refused(Refusal.NOT_A_SERVER)
        await require_allowed(core, reply)
        await core.admission.require(user_id, reply.guild_id)
        settings = await server_settings(core, reply)
        if await Opening(core).sent_elsewhere(reply, settings):
            return
        posted: list[Table] = []

        def note_place(table: Table) -> Table:
            seating.seat_of(table, user_id)
            if not (isinstance(table.mode, Quick) and mode.is_search(table)):
                raise Refused(Refusal.TABLE_CHANGED)
            if table.mode.posted_in and not again:  # A double tap.
                raise Refused(QuickRefusal.POSTED_ALREADY)
            if self._allowance.spent(user_id):
                raise Refused(QuickRefusal.POSTED_ENOUGH, duration=POST_SECONDS)
            self._allowance.use(user_id)
            return replace(table, mode=replace(table.mode, posted_in=reply.place))

        async def act() -> None:
            posted.append(await core.registry.change(table_id, note_place))

        await core.answers.answer(reply, table_id, act)
        if posted:
            await core.messages.send_board(
                self._posts[table_id].id, reply, board_style(reply, settings)
            )

    def changed(self, table: Table) -> None:
        if not (isinstance(table.mode, Quick) and table.mode.posted_in):
            return
        if (post := self._posts.get(table.id)) is None:
            post = self._posts[table.id] = Post(self._core.registry, table.id)
            self._core.messages.follow(post)
        if not post.over:
            post.board, post.over = table.mode.posted_in, not mode.is_search(table)
            if post.over and (message := self._core.messages.find(post.id, BOARD)):
                message.mark_stale()

    def cleared(self, table_id: str) -> None:
        if post := self._posts.pop(table_id, None):
            self._core.messages.cleared(post.id)
            self._core.clock.tasks.spawn(self._delete(post.id))

    async def _delete(self, post_id: str) -> None:
        with contextlib.suppress(StoreError):  # The next start does it too.
            await self._core.delivery.store.delete(post_id, BOARD)
