"""Past games: the list, the replay and the check of a deal."""

import discord
from discord import app_commands

from bot.coaching.past import seat_in
from bot.i18n import N_
from bot.records.queries import PAGE
from bot.tables.errors import Refusal, Refused
from bot.ui.layouts import history, proof
from bot.ui.reply import Reply
from cogs.access import may_see
from cogs.reviews import ReviewTaps


class HistoryCommands(ReviewTaps):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.router.route(history=self._history, replay=self._replay)
        self.router.route(proof=self._proof, proof_at=self._proof_at)

    @app_commands.command(description=N_("List your games, to watch or review one"))
    async def history(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._history, 0)

    async def _history(self, reply: Reply, page: int) -> None:
        games = await self.records.games(reply.user_id, min(page, 10**9) * PAGE, PAGE + 1)
        await reply.show(history.history(reply.say, games, reply.user_id, page))

    async def _replay(self, reply: Reply, page: int, _button: str, step: int, game_id: int) -> None:
        game = await self.records.game(game_id)
        if game is None or not may_see(reply, game):
            raise Refused(Refusal.NO_SUCH_GAME)
        played = seat_in(game, reply.user_id) is not None
        await reply.show(history.replay(reply.say, game, step, page, played=played))

    async def _proof(self, reply: Reply, game_id: int) -> None:
        game = await self.records.game(game_id)
        if game is None or not may_see(reply, game):
            raise Refused(Refusal.NO_SUCH_GAME)
        await reply.private(proof.check(reply.say, game))

    async def _proof_at(self, reply: Reply, table_id: str, game_number: int) -> None:
        # A table's id cannot be guessed, so this is for whoever could see its result.
        if (game := await self.records.game_at(table_id, game_number)) is None:
            raise Refused(Refusal.NO_SUCH_GAME)
        await reply.private(proof.check(reply.say, game))
