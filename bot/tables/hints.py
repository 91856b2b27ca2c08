"""Who may have a hint, and working it out without holding up a game."""

import random
from typing import NamedTuple

from bot.ai import choose_move
from bot.ai.workers import WorkerPool, WorkersBusy
from bot.engine import IllegalMove, Move, PlayerView, Reason
from bot.tables.errors import Refusal, Refused
from bot.tables.table import Table


class Advice(NamedTuple):
    view: PlayerView
    move: Move | None


async def ask(table: Table, seat: int, user_id: int, workers: WorkerPool) -> Advice:
    view = table.game.view(seat)
    if not table.practice:
        raise Refused(Refusal.NO_HINT)
    if not view.legal_moves:
        raise IllegalMove(Reason.NOT_YOUR_TURN)
    try:
        move = await workers.advise(user_id, choose_move, view, "hard", random.Random())
    except WorkersBusy:
        raise Refused(Refusal.HINT_BUSY) from None
    return Advice(view, move)
