"""Who may open a past game."""

from bot.records.games import PastGame
from bot.ui.reply import Reply


def may_see(reply: Reply, game: PastGame) -> bool:
    """Those who played it, and the managers of its server while they ask from there."""
    if any(seat.user_id == reply.user_id for seat in game.seats):
        return True
    held = reply.interaction.permissions
    here = game.guild_id is not None and game.guild_id == reply.guild_id
    return here and (held.manage_guild or held.administrator)
