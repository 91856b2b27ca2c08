"""`/durak puzzle`, and its buttons."""

import discord
from discord import app_commands

from bot.coaching.attempts import Kind
from bot.coaching.puzzles import Puzzles
from bot.i18n import N_
from bot.ui.faults import Undelivered
from bot.ui.hand_taps import CardText, MoveText
from bot.ui.layouts import puzzle
from bot.ui.reply import Reply
from cogs.base import Commands

_KIND_CHOICES = [
    app_commands.Choice(name=label, value=str(kind)) for kind, label in puzzle.KINDS.items()
]


class PuzzleCommands(Commands):
    async def cog_load(self) -> None:
        await super().cog_load()
        self._puzzles = self.services.find(Puzzles)
        self.router.route(
            puzzle=self._puzzle,
            puzzle_move=self._puzzle_move,
            puzzle_card=self._puzzle_card,
            puzzle_back=self._puzzle_back,
            puzzle_show=self._puzzle_show,
            puzzle_share=self._puzzle_share,
        )

    @app_commands.command(description=N_("Solve today's endgame, or as many more as you like"))
    @app_commands.describe(kind=N_("Which puzzle; today's if left out"))
    @app_commands.choices(kind=_KIND_CHOICES)
    async def puzzle(self, interaction: discord.Interaction, kind: str = "daily") -> None:
        await self.router.serve(interaction, self._puzzle, kind)

    async def _puzzle(self, reply: Reply, kind: Kind) -> None:
        await reply.show(puzzle.puzzle(reply.say, await self._puzzles.open(reply.user_id, kind)))

    async def _puzzle_move(self, reply: Reply, kind: Kind, stamp: str, move: MoveText) -> None:
        page = await self._puzzles.move(reply.user_id, kind, stamp, move)
        await reply.show(puzzle.puzzle(reply.say, page))

    async def _puzzle_card(self, reply: Reply, kind: Kind, stamp: str, card: CardText) -> None:
        page = await self._puzzles.look(reply.user_id, kind, stamp)
        await reply.show(puzzle.puzzle(reply.say, page, None if page.stale else card))

    async def _puzzle_back(self, reply: Reply, kind: Kind, stamp: str) -> None:
        page = await self._puzzles.take_back(reply.user_id, kind, stamp)
        await reply.show(puzzle.puzzle(reply.say, page))

    async def _puzzle_show(self, reply: Reply, kind: Kind, stamp: str) -> None:
        page = await self._puzzles.reveal(reply.user_id, kind, stamp)
        await reply.show(puzzle.puzzle(reply.say, page))

    async def _puzzle_share(self, reply: Reply, stamp: str) -> None:
        if (page := await self._puzzles.set_shared(reply.user_id, stamp, True)) is None:
            await reply.acknowledge()
            return
        try:
            await reply.show(puzzle.puzzle(reply.say, page))
            if not page.stale:
                await reply.public(puzzle.public(reply.say, page, reply.person.name))
        except Undelivered:
            # Nothing was posted, so the button has to work again.
            await self._puzzles.set_shared(reply.user_id, stamp, False)
            raise
