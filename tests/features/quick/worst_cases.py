"""The feature's screens at their fullest."""

from dataclasses import replace

from bot.features.quick import avoid_screens, screens
from bot.features.quick.errors import QuickRefusal
from bot.features.quick.mode import Quick
from bot.records.managing import Who
from bot.tables import view
from tests.screens.worst_cases import CHANNEL, HUGE, LOBBY, ME, PEOPLE, RENDERER, in_mode, refused
from tests.screens.worst_records import CROWD


def quick_games(say):
    yield from in_mode(say, Quick())
    posted = Quick(posted_in=CHANNEL.home)
    for speed in ("normal", "day"):
        seats = (replace(PEOPLE[0], guild_id=ME),)
        search = view.summary(replace(LOBBY, mode=posted, seats=seats, speed=speed))
        note = screens.slow_search_stands(say)
        yield f"{speed} search", RENDERER.of(posted).panel(say, search, ME, note)
        yield f"{speed} post", screens.post(say, search)
        yield f"{speed} post, over", screens.post_over(say, search)
    yield "avoiding", avoid_screens.avoiding(say, CROWD[0])
    for crowd in (CROWD, [Who(ME, "")], []):
        yield "avoided", avoid_screens.avoided(say, crowd, HUGE, undone=True)


def every_refusal(say):
    yield from refused(say, QuickRefusal)


FAMILIES = (
    quick_games,
    every_refusal,
)
