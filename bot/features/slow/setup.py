"""What the feature adds to the core."""

from bot.core import Core
from bot.features.slow.games import Games


def setup(core: Core) -> Games:
    games = Games(core)
    core.router.route(games=games.show, next_game=games.next_game, take_seat=games.take_seat)
    core.added.hand.insert(0, games.button)
    core.home.append(games.offer)
    return games
