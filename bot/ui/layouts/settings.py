"""A server's settings, for its managers."""

from bot.i18n import LANGUAGES
from bot.tables.servers import ServerSettings
from bot.ui.ids import tap_id
from bot.ui.layout import Button, ChannelMenu, Layout, Menu, Option, RoleMenu, layout, row, small
from bot.ui.layouts import rule_menus
from bot.ui.voice import Voice

AUTOMATIC = "auto"


def settings(say: Voice, chosen: ServerSettings) -> Layout:
    languages = (
        Option(say("Same as the server"), AUTOMATIC, None, chosen.language is None),
        *(Option(name, code, None, code == chosen.language) for code, name in LANGUAGES.items()),
    )
    pictures = say("Board pictures: on") if chosen.pictures else say("Board pictures: off")
    quick = say("Quick games: on") if chosen.quick else say("Quick games: off")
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
        row(_switch(pictures, "pictures", chosen.pictures), _switch(quick, "quick", chosen.quick)),
        row(_switch(threads, "threads", chosen.threads)),
        row(Button(say("Roles"), tap_id("settings", "roles"), "primary")),
    )


def roles(say: Voice, chosen: ServerSettings) -> Layout:
    return layout(
        "## " + say("Roles"),
        "### " + say("Calling players"),
        small(say("A lobby gets a button that mentions this role.")),
        RoleMenu(tap_id("set_call_role"), say("No role"), chosen.call_role),
        row(Button(say("Back"), tap_id("settings", "tables"))),
    )


def _switch(label: str, name: str, on: bool) -> Button:
    return Button(label, tap_id("set_switch", name, not on), "success" if on else "secondary")
