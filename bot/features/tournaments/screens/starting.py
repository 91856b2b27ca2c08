"""Choosing when a tournament starts."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from babel.dates import format_skeleton

from bot.features.tournaments.asked import Asked
from bot.features.tournaments.screens import lines
from bot.features.tournaments.starting_time import MOST_DAYS, Reading
from bot.features.tournaments.view import TournamentView
from bot.records.periods import DEFAULT_ZONE, local
from bot.screens import time_zones
from bot.screens.ids import tap_id
from bot.screens.layout import Button, Layout, Menu, Option, Part, dotted, layout, row, small
from bot.screens.translator import Translator

MOST_READINGS = 6
WAITS = (10, 15, 30, 45, 60, 90, 120, 180)
"""In minutes."""


def _day(say: Translator, moment: datetime) -> str:
    # Without its zone, or Babel would give the day in UTC.
    return format_skeleton("MMMEd", moment.replace(tzinfo=None), locale=say.language)


def _wait(say: Translator, seconds: float) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    parts = [
        say.plural("{n} hour", "{n} hours", hours) if hours else None,
        say("{n} min", n=minutes) if minutes or not hours else None,
    ]
    return say("in {time}", time=" ".join(filter(None, parts)))


def label(say: Translator, reading: Reading, now: float, zone: str) -> str:
    """By the reader's own clocks. What comes before the first dot can be typed back in."""
    wait = _wait(say, reading.moment - now)
    if zone == DEFAULT_ZONE and reading.zone is None:
        return wait
    moment = local(reading.moment, zone)
    when = f"{_day(say, moment)}, {moment:%H:%M}"
    soon = reading.moment - now < timedelta(1).total_seconds()
    return dotted([when, time_zones.city(zone, say.language), wait if soon else None])


def _answer(tournament_id: str, asked: Asked) -> str:
    return tap_id("t_at", tournament_id, asked.packed())


def _stamp(moment: float) -> str:
    return f"<t:{round(moment)}>"


def ask_which(
    say: Translator,
    tournament_id: str,
    asked: Asked,
    readings: Sequence[Reading],
    now: float,
    zone: str,
) -> Layout:
    def choice(reading: Reading) -> Button:
        answer = _answer(tournament_id, asked._replace(starts=_stamp(reading.moment)))
        return Button(label(say, reading, now, zone).partition(" · ")[0], answer)

    city = time_zones.city(zone, say.language)
    return layout(
        "## " + say("When does it start?"),
        say("Tap what you meant by “{typed}”.", typed=say.escaped(asked.starts or "")),
        small(say("Time zone: {city}", city=city)) if zone != DEFAULT_ZONE else None,
        *(row(choice(reading)) for reading in readings[:MOST_READINGS]),
    )


def ask_zone(
    say: Translator, tournament_id: str, asked: Asked, now: float, *, for_server: bool
) -> Layout:
    return layout(
        "## " + say("What is your time zone?"),
        say(
            "Pick any city that has your time, and “{typed}” is read by its clocks.",
            typed=say.escaped(asked.starts),
        )
        if asked.starts
        else say("Pick any city that has your time."),
        small(
            say("It becomes this server's time zone.")
            if for_server
            else say("It is remembered for you, in `/durak preferences`.")
        ),
        *time_zones.menus(say, now, lambda n: tap_id("t_zone", n, tournament_id, asked.packed())),
    )


def page(say: Translator, view: TournamentView, now: float, zone: str, shown: float) -> Layout:
    """It offers the half hours of the morning, or of the rest of the day, that `shown` is in."""
    answer = _answer(view.id, Asked())
    waits = tuple(Option(_wait(say, minutes * 60), f"{minutes}m") for minutes in WAITS)
    by_the_clock: list[Part | None] = [
        row(Button(say("At a time of day"), tap_id("t_which_zone", view.id)))
    ]
    if zone != DEFAULT_ZONE:
        by_the_clock = _day_and_time(say, view.id, now, zone, shown)
    return layout(
        "## " + say("When does it start?"),
        lines.start(say, view, view.organiser),
        Menu(f"{answer}:soon", say("Soon"), waits),
        *by_the_clock,
        small(say("Or type any time after `/durak tournament starts:`")),
        row(lines.refresh(say, view.id)._replace(label=say("Back"))),
    )


def _day_and_time(
    say: Translator, tournament_id: str, now: float, zone: str, shown: float
) -> list[Part | None]:
    def coming(moments: Sequence[datetime]) -> list[datetime]:
        return [m for m in moments if now < m.timestamp() <= now + MOST_DAYS * 86400]

    def half_hours(first: datetime) -> list[datetime]:
        return coming([first + timedelta(minutes=30 * n) for n in range(24)])

    noon = local(now, zone).replace(hour=12, minute=0, second=0, microsecond=0)
    days = [day for n in range(MOST_DAYS + 1) if half_hours(day := noon + timedelta(n))]
    wanted = local(min(shown, days[-1].timestamp()), zone)
    day = next((day for day in days if day.date() == wanted.date()), days[0])
    halves = [day, day.replace(hour=0)]
    if day.date() == wanted.date() and wanted.hour < 12 and half_hours(halves[1]):
        halves.reverse()
    other = say("Before noon") if halves[1].hour == 0 else say("After noon")
    return [
        dotted([f"**{say('Or on a day')}**", time_zones.city(zone, say.language)]),
        Menu(
            tap_id("t_when", tournament_id),
            say("Day"),
            tuple(Option(_day(say, d), str(int(d.timestamp())), None, d == day) for d in days),
        ),
        Menu(
            f"{_answer(tournament_id, Asked())}:time",
            say("Pick the time"),
            tuple(Option(f"{m:%H:%M}", _stamp(m.timestamp())) for m in half_hours(halves[0])),
        ),
        row(Button(other, tap_id("t_when", tournament_id, int(halves[1].timestamp()))))
        if half_hours(halves[1])
        else None,
    ]
