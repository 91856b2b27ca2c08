"""What the feature adds to the core."""

from bot.chat.actor import Actor
from bot.core import Core
from bot.features.takeback import screens
from bot.features.takeback.rewinding import taken_back
from bot.screens.hand import Focus
from bot.tables.table import Table
from bot.tables.view import Moment


def setup(core: Core) -> None:
    async def undo(
        actor: Actor, table_id: str, game: int, takebacks: int, sure: bool = False
    ) -> Focus:
        def rewind(table: Table) -> Table:
            return taken_back(table, actor.user_id, game, takebacks, core.clock.now())

        table = core.registry.table(table_id)
        if table.mode.recorded and not (takebacks or sure):
            rewind(table)  # Nobody is asked about what would be refused.
            moment = Moment(table_id, game, table.game.bout.number)
            return Focus(moment, page="more", question=screens.question(actor.say, table_id, game))
        await core.registry.change(table_id, rewind)
        return Focus(note=actor.say("Your move is undone"))

    core.add_actions(undo=undo)
    core.added.more.append(screens.button)
