"""Time zones as people type them."""

from datetime import datetime

from bot.records import periods
from bot.screens import time_zones, zone_search

JULY = datetime.fromisoformat("2026-07-01T12:00Z").timestamp()


def zones_for(typed):
    return [found.zone for found in zone_search.search(typed, JULY)]


def test_a_zone_is_found_by_any_of_its_names():
    names = {
        "Europe/Kyiv": ["europe/kyiv", " kyiv ", "Киев", "Kiev", "Україна"],
        "Europe/Moscow": ["МСК", "Санкт-Петербург", "saint petersburg"],
        "Etc/GMT-3": ["UTC+3", "gmt +03:00"],
        "Etc/GMT-5": ["МСК+2"],
        "Etc/UTC": ["GMT", "UTC"],
        "Asia/Kolkata": ["UTC+5:30"],
        "Asia/Shanghai": ["Beijing", "Пекин"],
        "Europe/Zurich": ["Zürich", "zurich"],
        "Europe/Berlin": ["CET", "Germany"],
        "America/New_York": ["EST", "Eastern", "Norfolk"],
        "America/Puerto_Rico": ["San Juan"],
    }
    expected = {typed: zone for zone, spellings in names.items() for typed in spellings}
    assert {typed: zones_for(typed)[0] for typed in expected} == expected
    assert "Pacific/Norfolk" in zones_for("Norfolk")
    assert [zones_for(x) for x in ("UTC+99", "../etc/passwd", "", "?", "|")] == [[]] * 5
    assert time_zones.city("Etc/GMT-3", "en") == "UTC+3"
    for zone in (zone for offered in time_zones.REGIONS.values() for zone in offered):
        assert (zones_for(zone), periods.zone_of(zone).key) == ([zone], zone)


UKRAINE = """
    Kyiv Київ Киев  Kharkiv Харків Харьков  Odesa Одеса Одесса  Dnipro Дніпро Днепр
    Donetsk Донецьк Донецк  Lviv Львів Львов  Zaporizhzhia Запоріжжя Запорожье
    Kryvyi-Rih Кривий-Ріг Кривой-Рог  Sevastopol Севастополь  Mykolaiv Миколаїв Николаев
    Mariupol Маріуполь Мариуполь  Luhansk Луганськ Луганск  Vinnytsia Вінниця Винница
    Simferopol Сімферополь Симферополь  Makiivka Макіївка Макеевка  Poltava Полтава
    Chernihiv Чернігів Чернигов  Kherson Херсон  Khmelnytskyi Хмельницький Хмельницкий
    Cherkasy Черкаси Черкассы  Chernivtsi Чернівці Черновцы  Zhytomyr Житомир  Sumy Суми Сумы
    Rivne Рівне Ровно  Horlivka Горлівка Горловка
"""


def test_ukraines_largest_cities_are_found_in_all_three_languages():
    first = [zone_search.search(typed, 0)[0] for typed in UKRAINE.split()]
    assert {(found.country, found.exact) for found in first} == {("UA", True)}


async def test_a_name_that_many_places_share_is_asked_about(club):
    boss = club.player("Boss", manage_guild=True)
    for typed in ("Paris, Texas", "San Juan", "Norfolk"):
        asked = await boss.run("admin settings", time_zone=typed)
        assert "Which place" in asked.text
    assert asked.labels[0].startswith("Norfolk VA, United States · ")
    assert "New York, where it is" in (await boss.tap(asked.labels[0], asked)).text


async def test_a_persons_own_zone_comes_before_the_servers(club):
    boss = club.player("Boss", manage_guild=True)
    await boss.run("admin settings", time_zone="Tokyo")
    first, *_ = await boss.actor.autocomplete(
        boss.channel, "durak preferences", "time_zone", "харк"
    )
    assert first["name"].startswith("Харк")
    page = await boss.run("preferences", time_zone=first["value"])
    assert "Kyiv, where it is" in page.text
    assert "Tokyo, where it is" in (await boss.tap("Use the server's", page)).text
    assert "Lima, where it is" in (await boss.choose("Lima", page)).text
