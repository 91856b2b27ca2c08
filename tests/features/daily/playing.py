"""Playing the day's deal by taps."""

import random

from bot.ai import choose_move, least_costly
from bot.features.daily import days


def well(view):
    return choose_move(view, "normal", random.Random(0))


def own_try(player):
    return player.club.bot.core.registry.table_of(player.id, "daily")


async def begin(player):
    await player.tap("Play", await player.run("daily"))


async def play(player, style=least_costly, moves=1000):
    """Gives every move that was made."""
    while moves and (table := own_try(player)).phase == "playing":
        move, moves = style(table.game.view(0)), moves - 1
        await player.tap(move.kind.title() if move.card is None else str(move.card))
    return [str(turn.move) for turn in own_try(player).play.turns]


async def whole_try(player, style=least_costly):
    await begin(player)
    return await play(player, style)


async def next_day(club):
    now = club.env.now().timestamp()
    await club.env.advance_time(days.end_of(days.day_of(now)) - now + 5)
    club.look()
