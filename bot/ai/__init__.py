"""Computer players. Each sees a `PlayerView` and nothing else."""

from bot.ai.levels import LEVELS, Level, choose_move
from bot.ai.thrift import least_costly

__all__ = ["LEVELS", "Level", "choose_move", "least_costly"]
