"""A habit in words, and the page on which it is practised."""

from typing import NamedTuple

from bot.ai.coach import Habit
from bot.engine import Bout
from bot.features.reviews import advice
from bot.features.reviews.advice import percent
from bot.features.reviews.slips import Slip
from bot.i18n import N_
from bot.records.games import PastGame
from bot.screens.ids import tap_id
from bot.screens.layout import Button, Layout, Part, dotted, layout, row, small
from bot.screens.translator import Translator

# Its name, and what to do about it.
HABITS = {
    Habit.EARLY_TRUMPS: (
        N_("spending trumps early"),
        N_("While there is a stock, look for a plain card first, or ask if taking is cheaper."),
    ),
    Habit.MISSED_THROW_INS: (
        N_("missing throw-ins"),
        N_("Before you end a bout, look through your hand for each rank on the table."),
    ),
    Habit.NEEDLESS_THROW_INS: (
        N_("throwing in too freely"),
        N_("Before you throw in, ask if you will need that card more than it hurts the defender."),
    ),
    Habit.NEEDLESS_TAKES: (
        N_("taking too readily"),
        N_("Taking costs you your lead, so first work out what defending would really cost."),
    ),
    Habit.COSTLY_DEFENCE: (
        N_("defending at any price"),
        N_("Before you beat a card, think what can be thrown in next. Taking may cost less."),
    ),
    Habit.MISSED_TRANSFERS: (
        N_("missing transfers"),
        N_("Before you beat the first card, look for one of its rank to pass the attack on."),
    ),
    Habit.NEEDLESS_TRANSFERS: (
        N_("transferring too readily"),
        N_("A transfer can come back, or be a gift. See first if a cheap card would beat it."),
    ),
    Habit.HIGH_CARDS: (
        N_("spending high cards early"),
        N_("While there is a stock, play the lowest card that does the job."),
    ),
    Habit.MISSED_PAIRS: (
        N_("overlooking pairs"),
        N_("Before you lead, look for cards of one rank: they can go out in one bout."),
    ),
    Habit.ENDGAME_ATTACKS: (
        N_("misjudging attacks in the endgame"),
        N_("Once the stock is gone, work out what the defender holds, and plan your last cards."),
    ),
    Habit.ENDGAME_COVERS: (
        N_("misjudging the defence in the endgame"),
        N_("Once the stock is gone, ask what can be thrown in after a cover, and what you keep."),
    ),
}


class Diagnosis(NamedTuple):
    games: int
    """How many reviewed games it rests on."""
    missing: int
    """How many more it needs."""
    habit: Habit | None = None
    times: int = 0
    """In how many of the games the habit showed."""
    cost: float = 0.0
    """The expected score that it lost, on average over all the games."""


class Position(NamedTuple):
    past: PastGame
    bout: Bout
    slip: Slip


def on_stats(say: Translator, found: Diagnosis) -> list[Part | None]:
    if found.habit is None:
        return [small(_no_habit(say, found))]
    line = say("Your costliest habit: **{habit}**", habit=say(HABITS[found.habit][0]))
    return [f"🎓 {line}", row(Button(say("Practise"), tap_id("habit")))]


def practice(say: Translator, found: Diagnosis, offered: list[Position]) -> Layout:
    """It does not give the better moves away: `Hint` does that."""
    if found.habit is None:
        return layout(_no_habit(say, found))
    name, remedy = (say(text) for text in HABITS[found.habit])
    measure = say(
        "Reviewed games with it: {times} of {games}. On average it takes {cost} off your chances.",
        times=found.times,
        games=found.games,
        cost=percent(max(0.01, found.cost)),
    )
    listed, tries = [], []
    for number, (past, bout, slip) in enumerate(offered, start=1):
        played = advice.in_short(say, bout, past.turns[slip.turn].move)
        fall = f"{percent(slip.before)} → {percent(slip.after)}"
        listed.append(f"`{number}` {dotted([say('bout {n}', n=bout.number), played, fall])}")
        tries.append(Button(say("Try {n}", n=number), tap_id("try", past.id, slip.turn), "primary"))
    later = say("Its positions are too like a game in play. Come back later.")
    return layout(
        "### " + say("Your habit: {habit}", habit=name),
        remedy,
        small(measure),
        "### " + say("Find a better move") if offered else later,
        *listed,
        row(*tries),
    )


def _no_habit(say: Translator, found: Diagnosis) -> str:
    if not found.missing:
        return say("No bad habit stands out in your reviewed games.")
    return say.plural(
        "Review {n} more game to learn your costliest habit.",
        "Review {n} more games to learn your costliest habit.",
        found.missing,
    )
