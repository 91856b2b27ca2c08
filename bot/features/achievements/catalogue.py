"""The achievements, and how a game brings each nearer."""

from collections.abc import Callable, Mapping
from operator import add
from typing import NamedTuple

from bot.features.achievements.deeds import Deeds
from bot.i18n import N_

Progress = Mapping[str, int]
"""One person's, by each achievement's key. It stops at the goal."""


def _run(before: int, won: int) -> int:
    return before + 1 if won else 0


class Achievement(NamedTuple):
    key: str
    """Its name in the database."""
    emoji: str
    name: str
    task: str
    measure: Callable[[Deeds], int]
    goal: int = 1
    combine: Callable[[int, int], int] = max
    """Of the progress so far and a game's measure. By default the best game counts."""

    def earned(self, progress: Progress) -> bool:
        return progress.get(self.key, 0) >= self.goal


def _won(deeds: Deeds) -> bool:
    return deeds.outcome == "win"


ALL = (
    Achievement("first_win", "🎉", N_("Nobody's fool"), N_("Win a game"), _won),
    Achievement(
        "first_out",
        "🚪",
        N_("First one out"),
        N_("Go out first, alone, at a table of four or more"),
        lambda d: d.went_out and d.first_out_of >= 4,
    ),
    Achievement(
        "team_win",
        "👥",
        N_("Side by side"),
        N_("Play a team game out, and win"),
        lambda d: d.went_out and d.in_team,
    ),
    Achievement(
        "transfers",
        "📨",
        N_("Wrong address"),
        N_("Transfer ten attacks"),
        lambda d: d.transfers,
        10,
        add,
    ),
    Achievement(
        "after_take",
        "🎁",
        N_("One for the road"),
        N_("Throw in 25 cards after the defender has taken"),
        lambda d: d.thrown_after_take,
        25,
        add,
    ),
    Achievement(
        "durak",
        "🤡",
        N_("Perfect fool"),
        N_("Play to the end and be the durak, ten times"),
        lambda d: d.outcome == "durak" and d.stayed,
        10,
        add,
    ),
    Achievement(
        "no_trump_dealt",
        "🍀",
        N_("Fool's luck"),
        N_("Be dealt no trump, and win"),
        lambda d: d.went_out and not d.dealt_trumps,
    ),
    Achievement(
        "no_take",
        "🦆",
        N_("Not a scratch"),
        N_("Win without ever taking"),
        lambda d: d.went_out and not d.takes,
    ),
    Achievement(
        "ace_last",
        "🗡️",
        N_("The last word"),
        N_("Win with the ace of trumps as your last card"),
        lambda d: d.went_out and d.ended_on_top_trump,
    ),
    Achievement(
        "draw", "🤝", N_("No fools here"), N_("Draw a game"), lambda d: d.outcome == "draw"
    ),
    Achievement(
        "four_aces",
        "👑",
        N_("Four aces"),
        N_("Hold all four aces at once"),
        lambda d: d.most_aces,
        4,
    ),
    Achievement(
        "ace_felled",
        "🐭",
        N_("Small but mighty"),
        N_("Beat an ace with the deck's lowest trump"),
        lambda d: d.aces_felled,
    ),
    Achievement(
        "six_beaten",
        "🧱",
        N_("Stone wall"),
        N_("Beat off six cards in one bout"),
        lambda d: d.most_beaten_off,
        6,
    ),
    Achievement(
        "four_of_a_rank",
        "🎯",
        N_("Four of a kind"),
        N_("Attack with all four cards of a rank in one bout"),
        lambda d: d.most_of_a_rank,
        4,
    ),
    Achievement(
        "comeback",
        "🦚",
        N_("Peacock's tail"),
        N_("Hold 15 cards at once, and still win"),
        lambda d: d.went_out * d.most_cards,
        15,
    ),
    Achievement("streak", "🔥", N_("On a roll"), N_("Win five games in a row"), _won, 5, _run),
    Achievement(
        "epaulettes_worn",
        "💂",
        N_("In uniform"),
        N_("Be finished off with a six"),
        lambda d: d.epaulettes_worn,
    ),
    Achievement(
        "epaulettes",
        "🎖️",
        N_("Epaulettes"),
        N_("Finish off the durak with a six"),
        lambda d: d.epaulettes_hung,
    ),
    Achievement(
        "no_trump_played",
        "🙌",
        N_("Bare hands"),
        N_("Win without playing a trump"),
        lambda d: d.went_out and not d.trumps_played,
    ),
    Achievement("wins", "🎩", N_("Old hand"), N_("Win 100 games"), _won, 100, add),
    Achievement(
        "two_epaulettes",
        "⭐",
        N_("Both shoulders"),
        N_("Finish off the durak with two sixes"),
        lambda d: d.epaulettes_hung,
        2,
    ),
)
"""The easier come first."""


def changes(progress: Progress, deeds: Deeds) -> dict[str, int]:
    """The new progress of those that a game moves. One that is earned stays so."""
    found = {}
    for each in ALL:
        before = progress.get(each.key, 0)
        after = min(each.combine(before, int(each.measure(deeds))), each.goal)
        if before < each.goal and after != before:
            found[each.key] = after
    return found


def earned(progress: Progress) -> list[Achievement]:
    return [each for each in ALL if each.earned(progress)]


def to_get(progress: Progress) -> list[Achievement]:
    """The nearest first."""
    left = (each for each in ALL if not each.earned(progress))
    return sorted(left, key=lambda each: -progress.get(each.key, 0) / each.goal)
