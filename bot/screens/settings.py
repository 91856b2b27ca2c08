"""A server's settings, for its managers."""

from collections.abc import Sequence
from functools import partial

from bot.i18n import LANGUAGES
from bot.screens import rule_menus, time_zones
from bot.screens.additions import Additions
from bot.screens.ids import tap_id
from bot.screens.layout import (
    Button,
    ChannelMenu,
    Layout,
    Menu,
    Option,
    Part,
    layout,
    row,
    small,
)
from bot.screens.translator import Translator
from bot.tables.servers import ServerSettings

AUTOMATIC = "auto"


def settings(say: Translator, chosen: ServerSettings, added: Additions) -> Layout:
    languages = (
        Option(say("Same as the server"), AUTOMATIC, None, chosen.language is None),
        *(Option(name, code, None, code == chosen.language) for code, name in LANGUAGES.items()),
    )
    pictures = say("Board pictures: on") if chosen.pictures else say("Board pictures: off")
    threads = say("Tables in threads: on") if chosen.threads else say("Tables in threads: off")
    anywhere = Button(say("Allow any channel"), tap_id("set_anywhere"))
    return layout(
        "## " + say("Durak in this server"),
        small(say("Each change is saved at once.")),
        "### " + say("New tables start with"),
        rule_menus.in_a_line(say, chosen.rules),
        *rule_menus.menus(say, chosen.rules, tap_id("set_rule")),
        rule_menus.speed_menu(say, chosen.speed, tap_id("set_speed")),
        "### " + say("Where tables may open"),
        ChannelMenu(tap_id("set_channels"), say("In any channel"), chosen.channels),
        # The menu cannot show a deleted channel, nor so take it off the list.
        row(anywhere if chosen.channels else None),
        "### " + say("The language of boards"),
        Menu(tap_id("set_language"), say("The language of boards"), languages),
        row(switch(pictures, "pictures", chosen.pictures), *added.switches(say, chosen)),
        row(switch(threads, "threads", chosen.threads)),
        "### " + say("For a club"),
        row(*added.settings(say), Button(say("Roles"), tap_id("settings", "roles"))),
        row(Button(say("Time zone"), tap_id("settings", "zone"))),
    )


def back(say: Translator) -> Button:
    return Button(say("Back"), tap_id("settings", "tables"))


def roles(say: Translator, sections: Sequence[Part | None]) -> Layout:
    return layout("## " + say("Roles"), *sections, row(back(say)))


def time_zone(say: Translator, zone: str, now: float, added: Additions) -> Layout:
    return layout(
        "## " + say("Time zone"),
        time_zones.with_time(say, zone, now),
        small(say(added.midnight)),
        *time_zones.menus(say, now, partial(tap_id, "set_zone")),
        time_zones.how_to_type(say, "/durak-admin settings"),
        row(back(say)),
    )


def switch(label: str, name: str, on: bool) -> Button:
    return Button(label, tap_id("set_switch", name, not on), "success" if on else "secondary")
