"""A server's settings, for its managers."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.features.seasons.errors import SeasonRefusal
from bot.features.seasons.season import Holding, Honour
from bot.i18n import LANGUAGES, N_
from bot.records.periods import local
from bot.screens import rule_menus, time_zones
from bot.screens.additions import Additions
from bot.screens.ids import tap_id
from bot.screens.layout import (
    Button,
    ChannelMenu,
    Layout,
    Menu,
    Option,
    RoleMenu,
    layout,
    remark,
    row,
    small,
)
from bot.screens.translator import Translator
from bot.tables.servers import ServerSettings

AUTOMATIC = "auto"
MOST_STUCK = 6
HONOURS: dict[Honour, tuple[str, str]] = {
    "champion": (N_("The champion"), N_("Goes to the winner of the last season.")),
    "durak": (N_("The reigning durak"), N_("Goes to the loser of the last rated game.")),
}


class RoleState(NamedTuple):
    role_id: int | None = None
    objection: SeasonRefusal | None = None
    """Why it is not being handed out."""
    refused: SeasonRefusal | None = None
    """Why the role that was just picked was not saved."""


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
        row(
            *added.settings(say),
            Button(say("Roles"), tap_id("settings", "roles")),
        ),
        row(Button(say("Time zone"), tap_id("settings", "zone"))),
    )


def back(say: Translator) -> Button:
    return Button(say("Back"), tap_id("settings", "tables"))


def roles(
    say: Translator,
    call_role: int | None,
    honours: Mapping[Honour, RoleState],
    stuck: Sequence[Holding],
    *,
    silent: bool,
) -> Layout:
    """`silent`: a mention of the role to call would notify nobody."""
    parts: list[str | RoleMenu | None] = []
    for honour, (title, line) in HONOURS.items():
        role_id, objection, refused = honours.get(honour, RoleState())
        parts += [
            "### " + say(title),
            small(say(line)),
            refused and remark(say("Not saved. {why}", why=say(refused))),
            objection and "⚠️ " + say("Not being given. {why}", why=say(objection)),
            RoleMenu(tap_id("set_honour", honour), say("No role"), role_id),
        ]
    unheard = say("It notifies nobody until the role's settings let anyone mention it.")
    return layout(
        "## " + say("Roles"),
        "### " + say("Calling players"),
        small(say("A lobby gets a button that mentions this role.")),
        f"⚠️ {unheard}" if silent else None,
        RoleMenu(tap_id("set_call_role"), say("No role"), call_role),
        *parts,
        *(_stuck(say, holding) for holding in stuck[:MOST_STUCK]),
        small(say("For these two, you and the bot both need Manage Roles.")),
        row(back(say)),
    )


def _stuck(say: Translator, holding: Holding) -> str:
    return "⚠️ " + say(
        "{name} still has {role}, which the bot may no longer take back. Remove it by hand.",
        name=f"<@{holding.user_id}>",
        role=f"<@&{holding.role_id}>",
    )


def time_zone(say: Translator, zone: str, now: float) -> Layout:
    def option(name: str) -> Option:
        return Option(time_zones.city(name, say.language), name, time_zones.clock_time(name, now))

    def west_to_east(name: str) -> tuple[object, str]:
        return local(now, name).utcoffset(), time_zones.city(name, say.language)

    menus = [
        Menu(
            tap_id("set_zone", n), say(region), tuple(map(option, sorted(zones, key=west_to_east)))
        )
        for n, (region, zones) in enumerate(time_zones.REGIONS.items())
    ]
    city, time = time_zones.city(zone, say.language), time_zones.clock_time(zone, now)
    return layout(
        "## " + say("Time zone"),
        say("**{city}**, where it is {time}.", city=city, time=time),
        small(say("Its midnight ends the day, the week and a monthly season.")),
        *menus,
        small(say("Any city with your time will do. `/durak settings` also takes one by name.")),
        row(back(say)),
    )


def switch(label: str, name: str, on: bool) -> Button:
    return Button(label, tap_id("set_switch", name, not on), "success" if on else "secondary")
