"""`/durak preferences`."""

from collections.abc import Sequence
from functools import partial

from bot.i18n import LANGUAGES
from bot.records.queries import Profile
from bot.screens import time_zones
from bot.screens.ids import tap_id
from bot.screens.layout import Button, Layout, Menu, Option, Row, layout, row, rows, small
from bot.screens.translator import Translator

AUTOMATIC = "auto"


def page(say: Translator, profile: Profile, more: Sequence[Button]) -> Layout:
    """Each of `more` opens a page of its own."""
    names = {AUTOMATIC: say("Language: as in Discord"), **LANGUAGES}
    chosen = profile.language or AUTOMATIC
    languages = tuple(Option(name, code, None, code == chosen) for code, name in names.items())
    paces = (
        Option(say("Computers: slower"), "False", None, not profile.quick_pace),
        Option(say("Computers: quicker"), "True", None, profile.quick_pace),
    )
    return layout(
        "## " + say("Your preferences"),
        small(say("They hold in every server.")),
        Menu(tap_id("prefer_language"), names[AUTOMATIC], languages),
        Menu(tap_id("prefer_pace"), paces[0].label, paces),
        *rows([Button(say("Time zone"), tap_id("own_zone")), *more], 2),
    )


def time_zone(say: Translator, zone: str, now: float, *, own: bool) -> Layout:
    drop = Button(say("Use the server's"), tap_id("no_own_zone"))
    return layout(
        "## " + say("Your time zone"),
        time_zones.with_time(say, zone, now),
        small(say("It holds in every server.") if own else say("You have not chosen one.")),
        *time_zones.menus(say, now, partial(tap_id, "prefer_zone")),
        time_zones.how_to_type(say, "/durak preferences"),
        row(drop if own else None),
        back(say),
    )


def back(say: Translator) -> Row | None:
    return row(Button(say("Back"), tap_id("preferences")))
