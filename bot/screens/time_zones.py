"""Time zones by the names of their cities."""

from functools import cache
from zoneinfo import available_timezones

from babel import Locale
from babel.core import get_global

from bot.i18n import LANGUAGES, N_
from bot.records.periods import DEFAULT_ZONE, local


def _in(area: str, cities: str) -> tuple[str, ...]:
    return tuple(f"{area}/{city}" for city in cities.split())


REGIONS: dict[str, tuple[str, ...]] = {
    N_("Europe"): (
        DEFAULT_ZONE,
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
    if zone == DEFAULT_ZONE:
        return zone
    # Babel files some cities under their old names, and omits those that need no translation.
    known = Locale.parse(language).time_zones
    for name in (zone, get_global("zone_aliases").get(zone)):
        if found := known.get(name, {}).get("city"):
            return str(found)
    return zone.rpartition("/")[2].replace("_", " ")


def clock_time(zone: str, now: float) -> str:
    return f"{local(now, zone):%H:%M}"


def find(typed: str) -> str | None:
    """By its IANA name, or by its city in any of the bot's languages."""
    return _by_name().get(_key(typed))


def _key(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold().replace("ё", "е")))


@cache
def _by_name() -> dict[str, str]:
    # Not the Etc zones, whose signs are the reverse of what people mean by GMT+3.
    zones = [z for z in sorted(available_timezones()) if "/" in z and not z.startswith("Etc/")]
    zones += [zone for offered in REGIONS.values() for zone in offered]
    cities = {_key(city(zone, language)): zone for zone in zones for language in LANGUAGES}
    spellings = {_key(zone.rpartition("/")[2]): zone for zone in zones}  # Kiev and Calcutta too.
    return spellings | cities | {_key(zone): zone for zone in zones}
