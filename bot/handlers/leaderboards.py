"""Behind `/durak leaderboard`."""

import contextlib

from bot.chat.reply import Reply, name_of
from bot.chat.sharing import Shares
from bot.core import Core
from bot.features.moderation.store import ModerationStore
from bot.features.seasons.errors import SeasonRefusal
from bot.features.seasons.store import SeasonStore
from bot.records.queries import Ranking
from bot.records.standings import EVERYWHERE
from bot.screens import leaderboard as pages
from bot.screens.leaderboard import Honoured, Reach, Reader, Shown
from bot.tables.errors import Refused, StoreError

SEASONS_OFFERED = 12


class LeaderboardPages:
    def __init__(self, core: Core) -> None:
        self.core = core
        self._records, self._seasons = core.records, SeasonStore(core.database)
        self._shares = Shares()
        core.router.route(ranks=self.ranks, listed=self._set_listed, season=self._season)
        core.router.route(share_ranks=self._share)

    async def ranks(self, reply: Reply, reach: Reach, page: int, ranking: Ranking) -> None:
        await self._show(reply, await self._find(reply, reach, page, ranking))

    async def _season(self, reply: Reply, page: int, number: int) -> None:
        await self._show(reply, await self._find(reply, "server", page, "season", number))

    async def _set_listed(self, reply: Reply, listed: bool, ranking: Ranking) -> None:
        await self._records.set_listed(reply.user_id, listed)
        await self.ranks(reply, "global", 0, ranking)

    async def _share(
        self, reply: Reply, reach: Reach, page: int, ranking: Ranking, number: int
    ) -> None:
        shown = await self._find(reply, reach, page, ranking, number)
        if (
            self._shares.done(reply, page_id := shown.page_id(shown.board.page))
            or not shown.board.rows
        ):
            await self._show(reply, shown)
            return
        with self._shares.sharing(reply, page_id):
            await self._show(reply, shown)
        await reply.public(pages.shared(reply.say, shown))

    async def _find(
        self, reply: Reply, reach: Reach, page: int, ranking: Ranking, number: int = 0
    ) -> Shown:
        with contextlib.suppress(StoreError):
            name = name_of(reply.interaction.user)
            await self._records.rename(reply.user_id, reply.guild_id, name)
        guild_id = reply.guild_id if reach == "server" else None
        scope, honoured = guild_id or EVERYWHERE, None
        if ranking == "season" and reach == "global":
            ranking = "all"
        elif ranking == "season":
            if not (season := await self._seasons.get(scope, number or None)):
                raise Refused(SeasonRefusal.NO_SEASONS)
            scope, honoured = season.scope, Honoured(season, await self._seasons.champions(season))
        zone, now = (await self.core.servers.get(guild_id)).time_zone, self.core.clock.wall()
        board = await self._records.leaderboard(scope, ranking, page, reply.user_id, now, zone)
        return Shown(board, "server" if guild_id else "global", ranking, zone, honoured)

    async def _show(self, reply: Reply, shown: Shown) -> None:
        user_id, guild_id = reply.user_id, reply.guild_id
        reader = Reader(
            listed=(await self._records.profile(user_id)).listed,
            overall=await self._records.standing(EVERYWHERE, "people", user_id),
            in_server=guild_id is not None,
            taken_off=await ModerationStore(self.core.database).is_unlisted(guild_id or 0, user_id),
            has_shared=self._shares.done(reply, shown.page_id(shown.board.page)),
        )
        seasons = await self._nearby(guild_id, shown) if guild_id else []
        await reply.show(pages.leaderboard(reply.say, shown, reader, seasons))

    async def _nearby(self, guild_id: int, shown: Shown) -> list[Honoured]:
        """The seasons on either side of the one shown, so that any can be reached."""
        if shown.reach == "global" or not (newest := await self._seasons.get(guild_id)):
            return []
        if shown.season is None:
            return [Honoured(newest, ())]
        top = min(newest.number, max(shown.season.season.number + 3, SEASONS_OFFERED))
        found = [
            await self._seasons.get(guild_id, number)
            for number in range(top, max(top - SEASONS_OFFERED, 0), -1)
        ]
        return [Honoured(s, await self._seasons.champions(s)) for s in found if s]
