from datetime import datetime

import pytest

from bot.features.tournaments import starting_time
from bot.features.tournaments.errors import TournamentRefusal
from bot.features.tournaments.screens.starting import label
from bot.i18n import LANGUAGES
from bot.records.periods import local
from bot.screens.translator import Translator
from bot.tables.errors import Refused
from tests.features.tournaments.tourney import Tourney

BERLIN = "Europe/Berlin"


def at(text):
    return datetime.fromisoformat(text).timestamp()


MONDAY = at("2026-12-28T15:00+01:00")


def read(typed, now=MONDAY, zone=BERLIN):
    """Each choice's day of the month and time, and a question mark if it needs a yes."""
    found = starting_time.choices(starting_time.readings(typed, now, zone), now)
    return ", ".join(f"{local(r.moment, zone):%d %H:%M}" + "?" * r.guessed for r in found)


READINGS = {
    "28 19:30": ["19:30", " 19.30 ", "7:30 PM", "19h30", "в 19:30", "о 19-30", "19 часов 30 минут"],
    "28 19:00": ["19ч", "19 часов", "19 год", "о 7 вечора", "monday 19:00", "28.12 19:00"],
    "28 20:00": ["tonight 8pm", "tonight at 8", "сегодня в восемь вечера", "19:00 UTC"],
    "28 16:00": ["in an hour", "через час", "за годину", "1h"],
    "28 15:30": ["через полчаса", "in half an hour", "30 хв", "30м"],
    "28 16:30": ["1h 30m", "in 1 hour 30", "через полтора часа", f"<t:{int(MONDAY) + 5400}:R>"],
    "29 19:00": ["завтра в 19:00", "завтра о 19", "завтра 19 часов", "завтра вечером в 7"],
    "29 19:30": ["tomorrow 19:30", "tomorrow 19 30", "tomorrow evening 07:30"],
    "30 19:30": ["30.12 19:30", "12/30 7:30pm", "Dec 30 at 19:30", "2026-12-30 19:30"],
    "01 19:00": ["friday 7pm", "в эту пятницу в 19:00", "у п’ятницю о 19:00"],
    "02 19:30": ["02.01 19.30", "2 января в 19:30"],
    "29 00:00": ["12am", "midnight", "24:00"],
    "29 01:00": ["1am", "tonight at 1", "7pm New York"],
    "28 17:00": ["19:00 мск", "в 19 по Москве", "19:00 UTC+3", "через 2 год"],
    "29 07:30": ["07:30", "7:30 утра", "2026-12-29 7:30"],
    "04 15:00": ["168h"],
    "28 19:30, 29 07:30": ["7:30"],
    "29 19:00, 29 07:00": ["tomorrow at 7", "tomorrow - 7:00"],
    "29 02:01, 02 18:00?, 02 19:00?, 02 20:00?": ["02.01"],
    "29 18:00?, 29 19:00?, 29 20:00?": ["tomorrow", "завтра вечером"],
    "28 20:00, 28 15:20?": ["20"],
    "28 18:00, 29 09:00": ["18h"],
    "01 00:00, 02 00:00": ["friday midnight"],
    "02 19:00?": ["1/2 19:00"],
    "01 19:00?": ["next friday 19:00"],
}


def test_a_phrase_gets_every_reading_that_it_has_and_no_other():
    expected = {typed: choices for choices, phrases in READINGS.items() for typed in phrases}
    assert {typed: read(typed) for typed in expected} == expected


def test_the_clocks_changing_moves_no_hour_and_an_hour_that_comes_twice_is_asked_about():
    assert read("17:00", at("2026-03-28T18:00+01:00")) == "29 17:00"
    assert read("02:30", at("2026-10-24T18:00+02:00")) == "25 02:30, 25 02:30"
    assert read("8pm EST", at("2026-07-01T12:00Z"), "America/New_York") == "01 20:00"


def test_today_is_the_zones_own_day():
    assert read("today 21:00", at("2026-03-28T20:00-06:00"), "America/Denver") == "28 21:00"


def test_a_date_that_is_too_far_off_is_not_quietly_taken_for_a_time():
    assert read("02.01", at("2026-06-01T15:00+02:00")) == "02 02:01?"


@pytest.mark.parametrize(
    ("refusal", "texts"),
    [
        (
            TournamentRefusal.BAD_TIME,
            ["", "in", "25:00", "19:61", "13pm", "2026-02-30 10:00", "quarter to 8", "9" * 99],
        ),
        (
            TournamentRefusal.FAR_TIME,
            ["0m", "168h 1m", "01.02 19:30", "9999-12-31 23:59", "0001-01-01 00:00", "<t:1>"],
        ),
    ],
)
def test_anything_else_is_refused(refusal, texts):
    for typed in texts:
        with pytest.raises(Refused) as refused:
            read(typed)
        assert refused.value.refusal is refusal, typed


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_suggestions_label_can_be_sent_in_its_place(language):
    for day in range(7):
        reading = starting_time.Reading(MONDAY + day * 86400 + 3600, BERLIN)
        shown = label(Translator(language), reading, MONDAY, BERLIN)
        assert read(shown) == f"{local(reading.moment, BERLIN):%d %H:%M}", shown


def starts(club, zone=BERLIN):
    return f"{local(Tourney(club, []).stored.starts_at, zone):%H:%M}"


async def suggested(person, typed):
    found = await person.actor.autocomplete(person.channel, "durak tournament", "starts", typed)
    return {choice["name"]: choice["value"] for choice in found}


async def test_the_zone_is_asked_for_once_and_nothing_typed_is_lost(club):
    ann = club.player("Ann")
    assert "asked for your time zone" in next(iter(await suggested(ann, "tomorrow 7:30")))
    asked = await ann.run("tournament", rounds=5, seats=2, clock="fast", starts="tomorrow 7:30")
    await club.restart()
    await ann.choose("Berlin", asked)
    assert club.public == [] and [x[-5:] for x in asked.labels] == ["19:30", "07:30"]
    evening = asked.buttons[asked.labels[0]]
    for _ in range(2):
        await ann.tap_late(evening, asked)
    (board,), (panel,) = club.public, ann.private
    assert all(term in board.text for term in ("5 rounds", "Duels", "30 seconds"))
    assert starts(club) == "19:30" and "Start time" in panel.labels
    assert (await club.bot.core.servers.get(club.guild.id)).time_zone == "UTC"

    ((shown, value),) = (await suggested(ann, "tomorrow 23:30")).items()
    assert "23:30 · Berlin" in shown
    await ann.run("tournament", starts=value)
    assert starts(club) == "23:30"
    assert "not a starting time" in next(iter(await suggested(ann, "whenever")))


async def test_a_managers_answer_is_the_servers_zone_even_if_it_is_utc(club):
    boss, ann = club.player("Boss", manage_guild=True), club.player("Ann")
    await boss.choose("UTC", await boss.run("tournament", starts="tomorrow 23:30"))
    assert starts(club, "UTC") == "23:30"
    assert "23:30 · UTC" in next(iter(await suggested(ann, "tomorrow 23:30")))


async def test_the_start_is_set_from_the_panel_with_no_typing(club):
    ann = (await Tourney.open(club, 1, start=False)).people[0]
    assert ann.hand.menus == [] and ann.hand.grid == [["Start", "Start time"], ["Options", "Leave"]]
    await ann.choose("in 30 min", await ann.tap("Start time"))
    stored = Tourney(club, []).stored
    assert stored.starts_at - stored.told_at == pytest.approx(1800, abs=60)

    page = await ann.tap("Start time")
    await ann.tap("At a time of day", page)
    await ann.choose("Kolkata", page)
    await ann.choose(page.menus[1]["options"][2]["label"], page)
    await ann.tap("Before noon", page)
    await ann.choose("10:30", page)
    assert starts(club, "Asia/Kolkata") == "10:30" and len(ann.private) == 1
