"""Who may open a past game."""

from bot.records.games import PastGame
from bot.ui.reply import Reply


def may_see(reply: Reply, game: PastGame) -> bool:
    return any(seat.user_id == reply.user_id for seat in game.seats)
