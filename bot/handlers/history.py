"""Past games: the list, the replay and the check of a deal."""

from bot.chat.reply import Reply
from bot.core import Core
from bot.records.games import PastGame
from bot.records.past import seat_in
from bot.records.queries import PAGE
from bot.screens import history, proof
from bot.tables.errors import Refusal, Refused


class History:
    def __init__(self, core: Core) -> None:
        self.core = core
        core.router.route(history=self.show, replay=self._replay)
        core.router.route(proof=self._proof, proof_at=self._proof_at)

    async def show(self, reply: Reply, page: int) -> None:
        games = await self.core.records.games(reply.user_id, min(page, 10**9) * PAGE, PAGE + 1)
        await reply.show(history.history(reply.say, games, reply.user_id, page, self.core.added))

    async def _replay(self, reply: Reply, page: int, _button: str, step: int, game_id: int) -> None:
        game = await self._find(reply, game_id)
        played = seat_in(game, reply.user_id) is not None
        await reply.show(
            history.replay(reply.say, game, step, page, self.core.added, played=played)
        )

    async def _proof(self, reply: Reply, game_id: int) -> None:
        game = await self._find(reply, game_id)
        await reply.private(proof.check(reply.say, game, self.core.added))

    async def _proof_at(self, reply: Reply, table_id: str, game_number: int) -> None:
        # A table's id cannot be guessed, so this is for whoever could see its result.
        if (game := await self.core.records.game_at(table_id, game_number)) is None:
            raise Refused(Refusal.NO_SUCH_GAME)
        await reply.private(proof.check(reply.say, game, self.core.added))

    async def _find(self, reply: Reply, game_id: int) -> PastGame:
        """For those who played it, and the managers of its server while they ask from there."""
        game = await self.core.records.game(game_id)
        managed = game and reply.manages and game.guild_id == reply.guild_id
        if game is None or (seat_in(game, reply.user_id) is None and not managed):
            raise Refused(Refusal.NO_SUCH_GAME)
        return game
