"""What a host chooses for a game."""

from dataclasses import dataclass
from typing import Literal, get_args

from bot.engine import Rules

LiveSpeed = Literal["fast", "normal", "slow", "hour"]
SlowSpeed = Literal["eight_hours", "day", "three_days"]
Speed = Literal[LiveSpeed, SlowSpeed]
LIVE_SPEEDS: tuple[LiveSpeed, ...] = get_args(LiveSpeed)
SLOW_SPEEDS: tuple[SlowSpeed, ...] = get_args(SlowSpeed)
RematchLead = Literal["lowest_trump", "before_durak", "after_durak"]


@dataclass(frozen=True, slots=True)
class Customs:
    """What a table does between games. The engine's rules know nothing of these."""

    lead: RematchLead = "lowest_trump"
    redeal: bool = False


@dataclass(frozen=True, slots=True)
class Terms:
    """All that a host chooses for a game, but for who plays it."""

    rules: Rules
    speed: Speed
    rated: bool
    customs: Customs
