"""Computer players. Each sees a `PlayerView` and nothing else."""

from bot.ai.analysis import analyse
from bot.ai.heuristics import least_costly
from bot.ai.levels import LEVELS, Level, choose_move

__all__ = ["LEVELS", "Level", "analyse", "choose_move", "least_costly"]
