"""The feature's screens at their fullest."""

from dataclasses import replace

from bot.features.career import screens
from bot.features.career.mode import LADDER, Career
from bot.screens.hand import Focus
from bot.screens.layout import layout
from tests.screens.worst_cases import (
    COMPUTERS,
    ME,
    PEOPLE,
    RENDERER,
    ended_tables,
    hands,
    longest_refusal,
)


def career(say):
    yield from hands(say, Career(len(LADDER)))
    focus = Focus(note=longest_refusal(say))
    for name, table in ended_tables():
        for rung, phase in ((1, "finished"), (len(LADDER), "finished"), (1, "closed")):
            level = replace(table, seats=(PEOPLE[0], *COMPUTERS), mode=Career(rung), phase=phase)
            yield (
                f"{name}, {rung} {phase}",
                RENDERER.for_person(say, level, ME, focus, expiring=True),
            )
    yield "progress", layout(*screens.progress(say, 39, own=True))


FAMILIES = (career,)
