"""Who may have a hint, and working it out without holding up a game."""

from bot.ai.coach import Hint, advise
from bot.ai.workers import WorkersBusy
from bot.chat.actor import Actor
from bot.core import Core
from bot.engine import IllegalMove, PlayerView, Reason
from bot.features.reviews import advice
from bot.features.reviews.errors import ReviewRefusal
from bot.screens.hand import Focus
from bot.tables import fair_play, stakes
from bot.tables.dealer import seat_at
from bot.tables.errors import Refusal, Refused
from bot.tables.view import Moment

TRIES = 3
"""Computers move on while a hint is worked out, and it is then worked out again."""


class Hints:
    def __init__(self, core: Core) -> None:
        self._registry, self._workers = core.registry, core.workers

    async def tap(self, actor: Actor, table_id: str, game_number: int, bout: int) -> Focus:
        moment = Moment(table_id, game_number, bout)
        view, hint = await self._hint(moment, actor.user_id)
        return Focus(note=advice.hint(actor.say, view, hint), advised=hint.move)

    async def _hint(self, moment: Moment, user_id: int) -> tuple[PlayerView, Hint]:
        for _ in range(TRIES):
            table = self._registry.table(moment.table_id)
            view = table.game.view(seat_at(table, moment, user_id))
            if fair_play.is_contest(table):
                raise Refused(ReviewRefusal.NO_HINT)
            if not stakes.allows_help(table):
                raise Refused(Refusal.NO_HELP)
            if not view.legal_moves:
                raise IllegalMove(Reason.NOT_YOUR_TURN)
            fair_play.require_unlike([table.game], self._registry.find)
            try:
                hint = await self._workers.advise(user_id, advise, view)
            except WorkersBusy:
                raise Refused(ReviewRefusal.HINT_BUSY) from None
            if self._registry.table(table.id).play is table.play:
                return view, hint
        raise Refused(Refusal.TABLE_CHANGED)
