"""The feature's screens at their fullest."""

from dataclasses import replace
from itertools import product

from bot.features.daily import screens
from bot.features.daily.mode import UNFINISHED, Daily
from bot.features.daily.tries import PLACES
from bot.features.daily.values import Entry, History, Result
from bot.records.managing import Who
from bot.screens import confirmations
from bot.screens.layout import layout
from bot.tables import view
from tests.screens.worst_cases import (
    ADDED,
    COMPUTERS,
    NAMES,
    PEOPLE,
    SNOWFLAKE,
    ended_tables,
    hands,
    longest_refusal,
)

DAY = 9999
MODE = Daily(DAY, "", DAY)
RESULTS = [Result(DAY, score, DAY, 99_999, 33_333, 33_333) for score in (30, 0, -30, UNFINISHED)]
TABLE = [Entry(n + 1, Who(SNOWFLAKE + n, NAMES[n % 6]), 30 - n) for n in range(PLACES)]


def daily(say):
    yield from hands(say, MODE)
    drawn = screens.DailyScreens(ADDED)
    for (name, table), own in product(ended_tables(), RESULTS):
        drawn.compare = lambda *_, own=own: own
        seen = view.for_player(replace(table, seats=(PEOPLE[0], *COMPUTERS), mode=MODE), 0)
        yield f"{name}, {own.score}", drawn.result(say, seen, longest_refusal(say))
    for own in (*RESULTS, Result(DAY, 1, 1, 0, 0, 0)):
        yield f"intro, {own.score}", screens.intro(say, DAY, own, TABLE)
        yield f"played, {own.score}", screens.played(say, own, TABLE, may_share=True)
        yield f"shared, {own.score}", screens.shared(say, NAMES[0], own)
    yield "shuffling", screens.shuffling(say, DAY)
    yield "spent", screens.spent(say, DAY, TABLE)
    yield "post", screens.post(say, DAY, TABLE)
    yield "post, no winner", screens.post(say, DAY, [TABLE[0]._replace(score=-1)])
    yield "stats", layout(*screens.stats(say, History({DAY: 1}), DAY))
    yield "forget", confirmations.ask_forget(say, [screens.KEPT])
    for channel_id in (None, SNOWFLAKE):
        yield f"settings, {channel_id}", screens.settings(say, channel_id, None, shut_out=True)


FAMILIES = (daily,)
