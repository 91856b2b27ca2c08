"""The feature's screens at their fullest."""

from bot.features.lesson import screens
from bot.features.lesson.steps import STEPS


def lessons(say):
    for number, step in enumerate(STEPS):
        for answer in (None, *range(len(step.answers))):
            yield f"step {number}, answer {answer}", screens.lesson(say, number, answer)
    yield "graduation", screens.lesson(say, len(STEPS), None)


FAMILIES = (lessons,)
