"""The messages that bring people to a table: a challenge, and a call to a role."""

from bot.screens import buttons, lines, notices, rule_menus
from bot.screens.ids import tap_id
from bot.screens.layout import Accent, Button, Layout, Part, RoleMenu, dotted, layout, row, small
from bot.screens.translator import Translator
from bot.tables.modes.channel import Channel
from bot.tables.seat import Person, Seat
from bot.tables.view import TableSummary


def challenge(say: Translator, table: TableSummary, sender: Person, player_id: int) -> Layout:
    name, between = say.name(Seat(sender.name)), (table.id, sender.id, player_id)
    return layout(
        say("{mention}, {name} challenges you to Durak.", mention=f"<@{player_id}>", name=name),
        _which(say, table),
        row(
            Button(say("Join"), tap_id("accept", *between), "success"),
            Button(say("Decline"), tap_id("decline", *between)),
        ),
        accent=Accent.YOUR_MOVE,
    )


def answered(say: Translator, player: Person, *, accepted: bool) -> Layout:
    name = say.name(Seat(player.name))
    if accepted:
        return layout(say("{name} took up the challenge.", name=name))
    return notices.notice(say("{name} declined the challenge.", name=name))


def lapsed(say: Translator, table_id: str, sender: Person, player_id: int) -> Layout:
    """Decline stays, as the way to keep its sender from trying again."""
    text = say("A challenge from {name} has lapsed.", name=say.name(Seat(sender.name)))
    decline = Button(say("Decline"), tap_id("decline", table_id, sender.id, player_id))
    return notices.notice(f"<@{player_id}> {text}", decline)


def call_is_over(say: Translator, caller: Person) -> Layout:
    text = say("{name} is no longer looking for players.", name=say.name(Seat(caller.name)))
    return notices.notice(text)


def switch(say: Translator, takes: bool) -> Button:
    label = say("Stop all challenges") if takes else say("Allow challenges")
    return Button(label, tap_id("challenges", not takes))


def taking_challenges(say: Translator, takes: bool) -> Layout:
    text = say("Nobody can challenge you now. Sending a challenge of your own undoes that.")
    if takes:
        text = say("People can challenge you. Whoever you decline has to wait a day.")
    return notices.notice(text, switch(say, takes))


def call(say: Translator, table: TableSummary, caller: Person, role_id: int) -> Layout:
    name = say.name(Seat(caller.name))
    return layout(
        say("{mention}, {name} is looking for Durak players.", mention=f"<@&{role_id}>", name=name),
        _which(say, table),
        row(buttons.join(say, table.id)),
    )


def call_button(say: Translator, table: TableSummary) -> Button | None:
    if not (isinstance(table.mode, Channel) and table.mode.may_call):
        return None
    return Button(say("Call players"), tap_id("call", table.id), disabled=table.free_seats <= 0)


def role_to_call(say: Translator, role_id: int | None, *, silent: bool) -> list[Part | None]:
    """`silent`: a mention of the role would notify nobody."""
    unheard = say("It notifies nobody until the role's settings let anyone mention it.")
    return [
        "### " + say("Calling players"),
        small(say("A lobby gets a button that mentions this role.")),
        f"⚠️ {unheard}" if silent else None,
        RoleMenu(tap_id("set_call_role"), say("No role"), role_id),
    ]


def _which(say: Translator, table: TableSummary) -> str | None:
    clock = rule_menus.clock(say, table.terms.speed) if table.slow else None
    rules = rule_menus.in_short(say, table.rules)
    return small(dotted([lines.table_name(say, table), rules, clock]))
