"""A puzzle's buttons."""

from bot.chat.faults import Undelivered
from bot.chat.reply import Reply
from bot.core import Core
from bot.features.puzzles import screens
from bot.features.puzzles.attempts import Kind
from bot.features.puzzles.puzzles import Puzzles
from bot.handlers.hand import CardText, MoveText


class PuzzleTaps:
    def __init__(self, core: Core, puzzles: Puzzles) -> None:
        self._puzzles = puzzles
        core.router.route(
            puzzle=self.open,
            puzzle_move=self._puzzle_move,
            puzzle_card=self._puzzle_card,
            puzzle_back=self._puzzle_back,
            puzzle_show=self._puzzle_show,
            puzzle_share=self._puzzle_share,
        )

    async def open(self, reply: Reply, kind: Kind) -> None:
        await reply.show(screens.puzzle(reply.say, await self._puzzles.open(reply.user_id, kind)))

    async def _puzzle_move(self, reply: Reply, kind: Kind, stamp: str, move: MoveText) -> None:
        page = await self._puzzles.move(reply.user_id, kind, stamp, move)
        await reply.show(screens.puzzle(reply.say, page))

    async def _puzzle_card(self, reply: Reply, kind: Kind, stamp: str, card: CardText) -> None:
        page = await self._puzzles.look(reply.user_id, kind, stamp)
        await reply.show(screens.puzzle(reply.say, page, None if page.stale else card))

    async def _puzzle_back(self, reply: Reply, kind: Kind, stamp: str) -> None:
        page = await self._puzzles.take_back(reply.user_id, kind, stamp)
        await reply.show(screens.puzzle(reply.say, page))

    async def _puzzle_show(self, reply: Reply, kind: Kind, stamp: str) -> None:
        page = await self._puzzles.reveal(reply.user_id, kind, stamp)
        await reply.show(screens.puzzle(reply.say, page))

    async def _puzzle_share(self, reply: Reply, stamp: str) -> None:
        if (page := await self._puzzles.set_shared(reply.user_id, stamp, True)) is None:
            await reply.acknowledge()
            return
        try:
            await reply.show(screens.puzzle(reply.say, page))
            if not page.stale:
                await reply.public(screens.public(reply.say, page, reply.person.name))
        except Undelivered:
            # Nothing was posted, so the button has to work again.
            await self._puzzles.set_shared(reply.user_id, stamp, False)
            raise
