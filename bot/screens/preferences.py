"""`/durak preferences`."""

from collections.abc import Sequence

from bot.i18n import LANGUAGES
from bot.records.queries import Profile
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
        Option(say("Computers: easy to follow"), "False", None, not profile.quick_pace),
        Option(say("Computers: quicker"), "True", None, profile.quick_pace),
    )
    return layout(
        "## " + say("Your preferences"),
        small(say("They hold in every server.")),
        Menu(tap_id("prefer_language"), names[AUTOMATIC], languages),
        Menu(tap_id("prefer_pace"), paces[0].label, paces),
        *rows(more, 2),
    )


def back(say: Translator) -> Row | None:
    return row(Button(say("Back"), tap_id("preferences")))
