"""A tournament's one public message, and its mentions."""

from collections.abc import Mapping
from typing import Literal

from bot.features.tournaments.cup import champion_picture
from bot.features.tournaments.screens import lines
from bot.features.tournaments.tournament import MOST
from bot.features.tournaments.view import EndedView, TournamentView
from bot.i18n import N_
from bot.screens import notices
from bot.screens.layout import Accent, Layout, Picture, dotted, layout, row, small, when
from bot.screens.translator import Translator

MOST_PLACES, MOST_TABLES = 16, 8
"""More would be too tall for a phone. The rest are behind Standings."""
ROOM_FOR_NAMES, ROOM_FOR_TABLES = 2400, 1400
"""Of a message's 4,000 characters. A name can treble in length when it is escaped."""

Call = Literal["moved", "soon", "panel", "busy", "move"]
_CALLS: dict[Call, str] = {
    "moved": N_("{mention}, the tournament's start has moved. It now starts {time}."),
    "soon": N_("{mention}, the tournament starts {time}. Tap **My hand** to be ready."),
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


def board(say: Translator, view: TournamentView, *, pictures: bool, expiring: bool) -> Layout:
    if view.over:
        return _ended(say, view, pictures)
    drawn = _running(say, view) if view.rounds else _lobby(say, view)
    if not expiring:
        return drawn
    warning = say("This message has stopped updating. Any of its buttons wakes it.")
    return layout(f"💤 {warning}", *drawn.parts, accent=Accent.WAITING)


def _lobby(say: Translator, view: TournamentView) -> Layout:
    names = lines.as_many_as_fit((say.name(view.entrants[n]) for n in view.active), ROOM_FOR_NAMES)
    count = say("Players: {count} of {most}", count=len(view.active), most=MOST)
    return layout(
        "## " + say("Durak tournament"),
        *lines.terms(say, view),
        f"**{count}**",
        ", ".join(names),
        lines.and_more(say, len(view.active) - len(names)),
        lines.start(say, view),
        small(_who_starts(say, view)),
        lines.seal(say, view),
        row(lines.join(say, view), lines.leave(say, view), lines.start_button(say, view)),
        row(lines.standings_button(say, view)) if len(names) < len(view.active) else None,
    )


def _who_starts(say: Translator, view: TournamentView) -> str:
    roles = (
        (N_("Organiser: {name}"), view.organiser),
        (N_("{name} can start it too"), view.deputy),
    )
    return dotted(
        say(text, name=say.name(view.entrants[view.numbers[user_id]]))
        for text, user_id in roles
        if user_id
    )


def _running(say: Translator, view: TournamentView) -> Layout:
    # Where some must be left out, those that are over go first.
    order = sorted(range(len(view.matches)), key=lambda index: bool(view.matches[index].scores))
    fit = lines.as_many_as_fit((lines.table(say, view, n) for n in order), ROOM_FOR_TABLES)
    shown = sorted(order[: min(len(fit), MOST_TABLES)])
    done = sum(bool(match.scores) for match in view.matches)
    return layout(
        "## " + say("Durak tournament"),
        small(lines.terms_in_short(say, view.terms)),
        "### " + lines.round_name(say, view),
        small(say("Tables finished: {done} of {all}", done=done, all=len(view.matches))),
        *(lines.table(say, view, index) for index in shown),
        lines.and_more(say, len(order) - len(shown)),
        lines.what_next(say, view),
        small(say("Join now to play from round {number}.", number=len(view.rounds) + 1))
        if view.takes_entries
        else None,
        "### " + say("Standings"),
        *_standings(say, view),
        lines.seal(say, view),
        row(lines.my_hand(say, view.id), lines.standings_button(say, view)),
        row(lines.join(say, view)) if view.takes_entries else None,
    )


def _ended(say: Translator, view: TournamentView, pictures: bool) -> Layout:
    crowned = bool(view.champions)
    cup = Picture(champion_picture, (say.courts,), say("A gold cup before a fan of four aces."))
    scored = any(match.scores for matches in view.rounds for match in matches)
    count = say.plural("{n} player", "{n} players", len(view.rows))
    playing_out = not isinstance(view, EndedView)
    return layout(
        lines.ending(say, view),
        say("Games under way are played out, and still count.") if playing_out else None,
        small(dotted([say("Durak tournament"), lines.format_name(say, view.terms), count]))
        if view.rounds
        else None,
        cup if crowned and pictures else None,
        *lines.ended_early(say, view),
        *(_standings(say, view) if scored else ()),
        lines.seal(say, view) if view.rounds else None,
        row(lines.my_hand(say, view.id) if playing_out else lines.new_tournament(say)),
        row(lines.standings_button(say, view)) if scored else None,
        accent=Accent.MAY_MOVE if crowned else Accent.WAITING,
    )


def _standings(say: Translator, view: TournamentView) -> list[str | None]:
    count = min(len(view.rows), MOST_PLACES)
    if not any(match.scores for match in view.rounds[0]):
        return [say("No results yet."), *lines.scoring(say, view.terms)]
    return [
        *(lines.standing(say, view, placing) for placing in view.rows[:count]),
        lines.and_more(say, len(view.rows) - count),
        *lines.scoring(say, view.terms),
    ]


def reminder(
    say: Translator, tournament_id: str, people: Mapping[int, Call], ends: float
) -> Layout:
    """`ends` is when it starts, or when the tables stop waiting for them."""
    mentions = {
        text: " ".join(f"<@{user_id}>" for user_id, why in people.items() if why == call)
        for call, text in _CALLS.items()
    }
    return layout(
        *(say(text, mention=who, time=when(ends)) for text, who in mentions.items() if who),
        row(lines.my_hand(say, tournament_id)),
        accent=Accent.YOUR_MOVE,
    )
