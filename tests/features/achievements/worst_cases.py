"""The feature's screens at their fullest."""

from bot.features.achievements import screens
from bot.features.achievements.catalogue import ALL
from bot.screens.hand import Focus
from bot.screens.layout import layout
from tests.screens.worst_cases import ME, RENDERER, ended_tables, longest_refusal

NEARLY = {each.key: each.goal - 1 for each in ALL}
EVERY = {each.key: each.goal for each in ALL}


def awarded(table, count=None):
    return table.with_seat(0, awards=tuple(each.key for each in ALL[:count]))


def achievements(say):
    focus = Focus(note=longest_refusal(say))
    for name, table in ended_tables():
        yield name, RENDERER.for_person(say, awarded(table), ME, focus, expiring=True)
    for name, progress in (("none", NEARLY), ("all but one", EVERY | {"wins": 99}), ("all", EVERY)):
        yield f"stats, {name}", layout(*screens.stats(say, progress, own=True))
        yield f"list, {name}", screens.whole_list(say, progress)


FAMILIES = (achievements,)
