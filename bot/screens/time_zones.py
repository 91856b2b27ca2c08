"""What time zones are called, and the menus that offer them."""

from collections.abc import Callable, Mapping
from functools import cache

from babel import Locale
from babel.core import get_global

from bot.i18n import N_
from bot.records.periods import DEFAULT_ZONE, local
from bot.screens.layout import Button, Layout, Menu, Option, layout, rows, small
from bot.screens.translator import Translator

UTC = "Etc/UTC"
MOST_CHOICES = 6


def _in(area: str, cities: str) -> tuple[str, ...]:
    return tuple(f"{area}/{city}" for city in cities.split())


REGIONS: dict[str, tuple[str, ...]] = {
    N_("Europe"): (
        UTC,
        *_in("Europe", "Lisbon London Amsterdam Belgrade Berlin Madrid Paris Prague Rome"),
        *_in("Europe", "Stockholm Warsaw Athens Bucharest Chisinau Helsinki Kaliningrad Kyiv"),
        *_in("Europe", "Riga Tallinn Vilnius Istanbul Minsk Moscow Samara"),
    ),
    N_("Western Asia"): (
        *_in("Asia", "Beirut Jerusalem Nicosia Baghdad Riyadh Tehran Baku Dubai Tbilisi Yerevan"),
        *_in("Asia", "Kabul Almaty Ashgabat Dushanbe Karachi Tashkent Yekaterinburg Kolkata"),
        *_in("Asia", "Kathmandu Bishkek Dhaka Omsk"),
    ),
    N_("Eastern Asia"): (
        *_in("Asia", "Yangon Bangkok Jakarta Krasnoyarsk Novosibirsk Hong_Kong Irkutsk Manila"),
        *_in("Asia", "Shanghai Singapore Taipei Ulaanbaatar Seoul Tokyo Yakutsk Vladivostok"),
        *_in("Asia", "Magadan Kamchatka"),
    ),
    N_("The Americas"): (
        *_in("America", "Anchorage Los_Angeles Vancouver Denver Phoenix Chicago Mexico_City"),
        *_in("America", "Bogota Lima New_York Toronto Caracas Halifax Santiago St_Johns"),
        *_in("America", "Argentina/Buenos_Aires Sao_Paulo"),
    ),
    N_("Africa, Oceania"): (
        *_in("Africa", "Accra Casablanca Algiers Lagos Cairo Johannesburg Nairobi"),
        *_in("Australia", "Perth Darwin Adelaide Brisbane Sydney"),
        *_in("Pacific", "Auckland Fiji Honolulu"),
    ),
}
"""Those that the menus offer. Any other can be typed."""


@cache
def city(zone: str, language: str) -> str:
    if zone == DEFAULT_ZONE or zone.startswith("Etc/"):
        # The sign in Etc/GMT-3 is the reverse of what people mean.
        hours = int(local(0, zone).strftime("%z")[:3])
        return f"UTC{hours:+}" if hours else "UTC"
    # Babel files some cities under their old names, and omits those that need no translation.
    known = Locale.parse(language).time_zones
    for name in (zone, get_global("zone_aliases").get(zone)):
        if found := known.get(name, {}).get("city"):
            return str(found)
    return zone.rpartition("/")[2].replace("_", " ")


def clock_time(zone: str, now: float) -> str:
    return f"{local(now, zone):%H:%M}"


def with_time(say: Translator, zone: str, now: float) -> str:
    name, time = city(zone, say.language), clock_time(zone, now)
    return say("**{city}**, where it is {time}.", city=name, time=time)


def menus(say: Translator, now: float, menu_id: Callable[[int], str]) -> list[Menu]:
    """One for each region, with each city's present time. `menu_id` is given the menu's number."""

    def options(zones: tuple[str, ...]) -> tuple[Option, ...]:
        eastward = sorted((local(now, z).utcoffset(), city(z, say.language), z) for z in zones)
        return tuple(Option(name, zone, clock_time(zone, now)) for _, name, zone in eastward)

    return [
        Menu(menu_id(number), say(region), options(zones))
        for number, (region, zones) in enumerate(REGIONS.items())
    ]


def how_to_type(say: Translator, command: str) -> str | None:
    text = say(
        "Any city with your time will do. `{command}` also takes one by name.", command=command
    )
    return small(text)


def ask_which(say: Translator, labels: Mapping[str, str], answer_id: str) -> Layout:
    """`labels` are by zone, the likeliest first."""
    choices = [Button(label, f"{answer_id}:{zone}") for zone, label in labels.items()]
    return layout("## " + say("Which place do you mean?"), *rows(choices[:MOST_CHOICES], 1))
