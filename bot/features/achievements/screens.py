"""The ending's line, the part of `/durak stats`, and the whole list."""

from bot.engine import PlayerView
from bot.features.achievements import catalogue
from bot.features.achievements.catalogue import ALL, Achievement, Progress
from bot.screens.ids import tap_id
from bot.screens.layout import Button, Layout, Part, dotted, layout, row, small
from bot.screens.lines import GLUE
from bot.screens.translator import Translator
from bot.tables.view import GameView


def ending(say: Translator, seen: GameView[PlayerView]) -> str | None:
    """It names the hardest, and counts the rest."""
    awards = seen.table.seats[seen.game.seat].awards
    if not (new := [each for each in ALL if each.key in awards]):
        return None
    *others, hardest = new
    told = say("Achievement: **{name}**", name=say(hardest.name))
    return small(f"{hardest.emoji} {told}" + (f" +{len(others)}" if others else ""))


def stats(say: Translator, progress: Progress, *, own: bool) -> list[Part | None]:
    if not progress:
        return []
    names = (f"{each.emoji} {say(each.name)}" for each in reversed(catalogue.earned(progress)))
    parts: list[Part | None] = ["### " + _title(say, progress)]
    parts.append(small(dotted(name.replace(" ", GLUE) for name in names)))
    for each in catalogue.to_get(progress)[:1]:
        parts += [say("Nearest: {name}", name=_name(say, each)), _task(say, each, progress)]
    return [*parts, row(Button(say("All achievements"), tap_id("achievements"))) if own else None]


def whole_list(say: Translator, progress: Progress) -> Layout:
    parts: list[Part | None] = ["## " + _title(say, progress)]
    for heading, section in (
        (say("Earned"), catalogue.earned(progress)[::-1]),
        (say("Still to get"), catalogue.to_get(progress)),
    ):
        parts.append("### " + heading if section else None)
        for each in section:
            parts += [_name(say, each), _task(say, each, progress)]
    return layout(
        *parts,
        say("They come from the games in your history, and from cards that you played yourself."),
        row(Button(say("Back"), tap_id("stats"))),
    )


def _title(say: Translator, progress: Progress) -> str:
    return say("Achievements {n}/{all}", n=len(catalogue.earned(progress)), all=len(ALL))


def _name(say: Translator, each: Achievement) -> str:
    return f"{each.emoji} **{say(each.name)}**"


def _task(say: Translator, each: Achievement, progress: Progress) -> str | None:
    count = progress.get(each.key, 0)
    return small(
        dotted([say(each.task), f"{count}/{each.goal}" if 0 < count < each.goal else None])
    )
