"""A notification, and the page on which a person chooses how they get one."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.engine import Outcome
from bot.features.notifications.news import Cost, Kind, News
from bot.features.notifications.values import Choice, Ended, Way
from bot.i18n import N_
from bot.screens import buttons, lines, notices, opponents, time_zones
from bot.screens.ids import tap_id
from bot.screens.layout import (
    Accent,
    Button,
    Layout,
    Menu,
    Option,
    dotted,
    layout,
    remark,
    row,
    rows,
    small,
    when,
)
from bot.screens.translator import Translator
from bot.tables.view import TableSummary

MOST_LINES = 12
"""Every game in play fits."""
OFF = "off"

_WANTS: dict[Kind, str] = {
    "move": N_("your move"),
    "throw_ins": N_("open for throw-ins"),
    "deal": N_("ready to deal"),
    "rematch": N_("rematch offered"),
}
_OUTCOMES: dict[Outcome | None, str] = {
    "win": N_("you won"),
    "durak": N_("you lost"),
    "draw": N_("a draw"),
    None: N_("no result"),
}
_COSTS: dict[Cost, str] = {
    "move": N_("If you are late, a cheap move is made for you."),
    "seat": N_("If you are late, you lose your seat."),
    "game": N_("If you are late, you lose the game."),
}
_WAYS: dict[Way, tuple[str, str]] = {
    "dm": (N_("By direct message"), N_("A mention if your DMs are closed")),
    "mention": (N_("By a mention"), N_("A DM for a game with no channel")),
    "none": (N_("No notifications"), N_("Your clocks still run")),
}


class Line(NamedTuple):
    news: News
    table: TableSummary | None
    """None once it has gone."""
    warned: bool


def notification(say: Translator, told: Sequence[Line], mention: int | None) -> Layout:
    """With a `mention` it is for the tables' own channel, where their numbers tell them apart."""
    listed = sorted(told, key=_urgency)[:MOST_LINES]
    text, opening = list[str | None](), []
    for number, line in enumerate(listed, start=1):
        which, opens = None, _button(say, line)
        if line.table and mention:
            which = label = lines.table_name(say, line.table)
        elif line.table:
            which, label = opponents.named(say, line.table), opponents.label(say, line.table)
        else:
            label = opens.label
        numbered = len(listed) > 1 and not mention
        start = f"**{number}**{lines.GAP}" if numbered else ""
        text += [start + dotted([which, *_state(say, line.news)]), *_clock(say, line)]
        label = f"{number} · {label}" if numbered else label
        opening.append(opens._replace(label=label) if len(listed) > 1 else opens)
    waits = any(not line.news.ended for line in listed)
    return layout(
        "### " + _headline(say, listed),
        f"<@{mention}>" if mention else None,
        *text,
        *rows(opening, 2),
        small(say("Mute: `/durak preferences`")),
        accent=Accent.DURAK if listed[0].warned else Accent.YOUR_MOVE if waits else Accent.WAITING,
    )


def _urgency(line: Line) -> tuple[bool, bool, float]:
    news = line.news
    return not line.warned, not news.clock, news.clock.deadline if news.clock else bool(news.ended)


def _headline(say: Translator, listed: Sequence[Line]) -> str:
    if listed[0].warned:
        return "⏰ " + say("Durak: time is running out")
    if waiting := sum(not line.news.ended for line in listed):
        if waiting == 1:
            return say("Durak: a game waits for you")
        return say.plural("Durak: {n} game waits for you", "Durak: {n} games wait for you", waiting)
    return (
        say("Durak: your game is over") if len(listed) == 1 else say("Durak: your games are over")
    )


def _state(say: Translator, news: News) -> list[str | None]:
    if ended := news.ended:
        return [
            say("your time ran out") if ended.out_of_time else None,
            say(_OUTCOMES[ended.outcome]),
        ]
    return [say(_WANTS[news.kind])]


def _clock(say: Translator, line: Line) -> list[str | None]:
    if (clock := line.news.clock) is None:
        return []
    at_risk = line.news.kind == "move" and (line.warned or clock.cost == "game")
    cost = say(_COSTS[clock.cost]) if at_risk else None
    if line.news.kind == "throw_ins" and clock.cost == "game":  # True whatever they hold.
        cost = say("If it waits for you and you are late, you lose the game.")
    return [small(f"⏱️{lines.GLUE}{when(clock.deadline)}"), small(cost)]


def _button(say: Translator, line: Line) -> Button:
    if ended := line.news.ended:
        return Button(say("Result"), tap_id("unseen_ending", ended.table_id, ended.game_number))
    return buttons.my_hand(say, line.news.table_id)


def no_result(say: Translator, ended: Ended) -> Layout:
    onward = Button(say("Play"), tap_id("home"), "primary")
    if ended.out_of_time:
        return notices.no_show(say, onward)
    return notices.notice(say("That game was cut short, and you have no result."), onward)


def button(say: Translator) -> Button:
    return Button(say("Notifications"), tap_id("notifications"))


def page(say: Translator, choice: Choice, now: float, *, dms_closed: bool) -> Layout:
    ways = tuple(
        Option(say(label), way, say(note), way == choice.way)
        for way, (label, note) in _WAYS.items()
    )
    refused = [
        remark(say("Your DMs were closed at the last try.")),
        row(Button(say("They are open now"), tap_id("notify_by", choice.way))),
    ]
    quiet = choice.quiet if choice.way != "none" else None
    return layout(
        "## " + say("Notifications"),
        small(say("In slow games: your move, time running out, and the result.")),
        *(refused if dms_closed and choice.way != "none" else ()),
        Menu(tap_id("notify_by"), say("Notifications"), ways),
        *(_quiet_hours(say, choice, now) if choice.way != "none" else ()),
        row(
            Button(say("Back"), tap_id("preferences")),
            Button(say("Time zone"), tap_id("own_zone")) if quiet else None,
        ),
    )


def _quiet_hours(say: Translator, choice: Choice, now: float) -> list[Menu | str | None]:
    def hours(text: str, chosen: int | None, but: int | None = None) -> list[Option]:
        times = (hour for hour in range(24) if hour != but)
        return [Option(say(text, time=f"{h:02}:00"), str(h), None, h == chosen) for h in times]

    quiet, off = choice.quiet, say("No quiet hours")
    starts = hours(N_("Quiet from {time}"), quiet.start if quiet else None)
    first = Menu(tap_id("quiet_from"), off, (Option(off, OFF, None, not quiet), *starts))
    if quiet is None:
        return [first]
    ends = hours(N_("Quiet until {time}"), quiet.end, but=quiet.start)
    return [
        first,
        Menu(tap_id("quiet_until"), off, tuple(ends)),
        time_zones.with_time(say, quiet.zone, now),
        small(
            say(
                "Your clocks still run. If one would run out in these hours, you are warned before"
                " them, or else without a sound."
            )
        ),
    ]
