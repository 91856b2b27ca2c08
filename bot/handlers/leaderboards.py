"""Behind `/durak leaderboard`."""

from collections.abc import Awaitable, Callable

from bot.chat.reply import Reply
from bot.chat.sharing import Shares
from bot.core import Core
from bot.handlers.stats import note_name
from bot.records.queries import Ranking
from bot.records.standings import EVERYWHERE
from bot.screens import leaderboard as pages
from bot.screens.leaderboard import RANKINGS, Reach, Reader, Shown


class LeaderboardPages:
    def __init__(self, core: Core) -> None:
        self.core, self._records, self._shares = core, core.records, Shares()
        core.router.route(ranks=self.ranks, listed=self._set_listed, share_ranks=self._share)
        core.router.route(**{name: self._editions(name) for name in core.rankings})

    async def ranks(self, reply: Reply, reach: Reach, page: int, name: str) -> None:
        await self._show(reply, await self._find(reply, reach, page, name))

    def _editions(self, name: str) -> Callable[[Reply, int, int], Awaitable[None]]:
        async def show(reply: Reply, page: int, number: int) -> None:
            await self._show(reply, await self._find(reply, "server", page, name, number))

        return show

    async def _set_listed(self, reply: Reply, listed: bool, ranking: Ranking) -> None:
        await self._records.set_listed(reply.user_id, listed)
        await self.ranks(reply, "global", 0, ranking)

    async def _share(self, reply: Reply, reach: Reach, page: int, name: str, number: int) -> None:
        shown = await self._find(reply, reach, page, name, number)
        page_id = shown.page_id(shown.board.page)
        if self._shares.done(reply, page_id) or not shown.board.rows:
            await self._show(reply, shown)
            return
        with self._shares.sharing(reply, page_id):
            await self._show(reply, shown)
        await reply.publish(lambda say: pages.shared(say, shown))

    async def _find(
        self, reply: Reply, reach: Reach, page: int, name: str, number: int = 0
    ) -> Shown:
        await note_name(self.core, reply, reply.interaction.user)
        guild_id = reply.guild_id if reach == "server" else None
        zone, now = (await self.core.servers.get(guild_id)).time_zone, self.core.clock.wall()
        scope, edition = guild_id or EVERYWHERE, None
        if reach == "server" and name in self.core.rankings:
            edition = await self.core.rankings[name].edition(reply.say, scope, number, zone)
            scope = edition.scope
        ranking: Ranking = next((known for known in RANKINGS if known == name), "all")
        board = await self._records.leaderboard(scope, ranking, page, reply.user_id, now, zone)
        return Shown(board, "server" if guild_id else "global", ranking, zone, edition)

    async def _show(self, reply: Reply, shown: Shown) -> None:
        user_id, guild_id = reply.user_id, reply.guild_id
        added, note = {}, None
        if guild_id and shown.reach == "server":
            added = {name: r for name, r in self.core.rankings.items() if await r.offered(guild_id)}
            for why_unranked in self.core.unranked:
                note = note or await why_unranked(guild_id, user_id)
        reader = Reader(
            listed=(await self._records.profile(user_id)).listed,
            overall=await self._records.standing(EVERYWHERE, "people", user_id),
            in_server=guild_id is not None,
            unranked=note,
            has_shared=self._shares.done(reply, shown.page_id(shown.board.page)),
        )
        await reply.show(pages.leaderboard(reply.say, shown, reader, pages.rankings(added)))
