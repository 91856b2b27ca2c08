"""A tournament's one public message, and its mentions."""

from collections.abc import Mapping
from typing import Literal

from bot.features.tournaments.cup import champion_picture
from bot.features.tournaments.screens import lines
from bot.features.tournaments.screens.lines import Bulletin
from bot.features.tournaments.tournament import MOST, Event
from bot.i18n import N_
from bot.screens import notices
from bot.screens.layout import Accent, Layout, Picture, dotted, layout, row, small, when
from bot.screens.translator import Translator

MOST_PLACES, MOST_TABLES = 16, 8
"""More would be too tall for a phone. The rest are behind Standings."""
ROOM_FOR_NAMES, ROOM_FOR_TABLES = 2400, 1400
"""Of a message's 4,000 characters. A name can treble in length when it is escaped."""

Call = Literal["panel", "busy", "move"]
_CALLS: dict[Call, str] = {
    "panel": N_(
        "{mention}, your tournament table is ready. Tap **My hand**, or it is dealt without you"
        " {time}."
    ),
    "busy": N_(
        "{mention}, your tournament table is ready. Finish or leave your other game, or it is"
        " dealt without you {time}."
    ),
    "move": notices.YOUR_MOVE,
}


def board(say: Translator, bulletin: Bulletin, *, pictures: bool, expiring: bool) -> Layout:
    if bulletin.event.over:
        return _ended(say, bulletin, pictures)
    drawn = _running(say, bulletin) if bulletin.event.rounds else _lobby(say, bulletin)
    if not expiring:
        return drawn
    warning = say("This message has stopped updating. Any of its buttons wakes it.")
    return layout(f"💤 {warning}", *drawn.parts, accent=Accent.WAITING)


def _lobby(say: Translator, bulletin: Bulletin) -> Layout:
    event = bulletin.event
    names = lines.as_many_as_fit(
        (say.name(event.entrants[n]) for n in event.active), ROOM_FOR_NAMES
    )
    count = say("Players: {count} of {most}", count=len(event.active), most=MOST)
    return layout(
        "## " + say("Durak tournament"),
        *lines.terms(say, event),
        f"**{count}**",
        ", ".join(names),
        lines.and_more(say, len(event.active) - len(names)),
        lines.start(say, event),
        small(_who_starts(say, event)),
        lines.seal(say, bulletin),
        row(lines.join(say, event), lines.leave(say, event), lines.start_button(say, event)),
        row(lines.standings_button(say, event)) if len(names) < len(event.active) else None,
    )


def _who_starts(say: Translator, event: Event) -> str:
    roles = (
        (N_("Organiser: {name}"), event.organiser),
        (N_("{name} can start it too"), event.deputy),
    )
    return dotted(
        say(text, name=say.name(event.entrants[event.numbers[user_id]]))
        for text, user_id in roles
        if user_id
    )


def _running(say: Translator, bulletin: Bulletin) -> Layout:
    event = bulletin.event
    # Where some must be left out, those that are over go first.
    order = sorted(range(len(event.matches)), key=lambda index: bool(event.matches[index].scores))
    fit = lines.as_many_as_fit((lines.table(say, event, n) for n in order), ROOM_FOR_TABLES)
    shown = sorted(order[: min(len(fit), MOST_TABLES)])
    done = sum(bool(match.scores) for match in event.matches)
    return layout(
        "## " + say("Durak tournament"),
        small(lines.terms_in_short(say, event.terms)),
        "### " + lines.round_name(say, event),
        small(say("Tables finished: {done} of {all}", done=done, all=len(event.matches))),
        *(lines.table(say, event, index) for index in shown),
        lines.and_more(say, len(order) - len(shown)),
        lines.what_next(say, bulletin),
        "### " + say("Standings"),
        *_standings(say, bulletin),
        lines.seal(say, bulletin),
        row(lines.my_hand(say, event.id), lines.standings_button(say, event)),
        row(lines.join(say, event)) if event.takes_entries else None,
    )


def _ended(say: Translator, bulletin: Bulletin, pictures: bool) -> Layout:
    event, crowned = bulletin.event, bulletin.champion is not None
    cup = Picture(champion_picture, (say.courts,), say("A gold cup before a fan of four aces."))
    count = say.plural("{n} player", "{n} players", len(bulletin.rows))
    return layout(
        lines.ending(say, bulletin),
        small(dotted([say("Durak tournament"), lines.format_name(say, event.terms), count]))
        if event.rounds
        else None,
        cup if crowned and pictures else None,
        *lines.ended_early(say, bulletin),
        *(_standings(say, bulletin) if event.rounds else ()),
        lines.seal(say, bulletin) if event.rounds else None,
        row(lines.new_tournament(say)),
        row(lines.standings_button(say, event)) if event.rounds else None,
        accent=Accent.MAY_MOVE if crowned else Accent.WAITING,
    )


def _standings(say: Translator, bulletin: Bulletin) -> list[str | None]:
    event, count = bulletin.event, min(len(bulletin.rows), MOST_PLACES)
    if not any(match.scores for match in event.rounds[0]):
        return [say("No results yet."), *lines.tie_breaks(say, event.terms)]
    return [
        *(lines.standing(say, bulletin, place) for place in range(1, count + 1)),
        lines.and_more(say, len(bulletin.rows) - count),
        *lines.tie_breaks(say, event.terms),
    ]


def roll_call(say: Translator, event_id: str, people: Mapping[int, Call], ends: float) -> Layout:
    """`ends` is when the tables stop waiting for them."""
    mentions = {
        text: " ".join(f"<@{user_id}>" for user_id, why in people.items() if why == call)
        for call, text in _CALLS.items()
    }
    return layout(
        *(say(text, mention=who, time=when(ends)) for text, who in mentions.items() if who),
        row(lines.my_hand(say, event_id)),
        accent=Accent.YOUR_MOVE,
    )
