"""Who may have a hint, and working it out without holding up a game."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.ai.coach import Hint, advise
from bot.ai.workers import WorkerPool, WorkersBusy
from bot.engine import IllegalMove, PlayerView, Reason
from bot.tables import fair_play
from bot.tables.errors import Refusal, Refused
from bot.tables.table import Table

TRIES = 3
"""Computers move on while a hint is worked out, and it is then worked out again."""


class Advice(NamedTuple):
    view: PlayerView
    hint: Hint


async def ask(
    table: Table, seat: int, user_id: int, workers: WorkerPool, tables: Iterable[Table] = ()
) -> Advice:
    """`tables` are all that are open."""
    view = table.game.view(seat)
    if fair_play.is_contest(table):
        raise Refused(Refusal.NO_HINT)
    if not view.legal_moves:
        raise IllegalMove(Reason.NOT_YOUR_TURN)
    fair_play.require_unlike([table.game], tables)
    try:
        return Advice(view, await workers.advise(user_id, advise, view))
    except WorkersBusy:
        raise Refused(Refusal.HINT_BUSY) from None
