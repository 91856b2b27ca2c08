"""The demo's one server, and the people whom the visitor plays."""

from dataclasses import dataclass, field

import discord
from simcord.backend.access import channel_accessible
from simcord.backend.models import Channel, User

from bot.demo.simulator import Simulator
from bot.i18n import ENGLISH, language_of

NAMES = {
    ENGLISH: ("Ann", "Bob", "Vera", "Dan", "Eve", "Fred"),
    "ru": ("Аня", "Борис", "Вера", "Гриша", "Даша", "Егор"),
    "uk": ("Оля", "Богдан", "Віра", "Тарас", "Леся", "Остап"),
}


@dataclass
class Person:
    user: User
    locale: str
    tabs: int = 0
    dismissed: set[int] = field(default_factory=set)

    @property
    def id(self) -> int:
        return self.user.id


class Guild:
    def __init__(self, simulator: Simulator) -> None:
        self.simulator = simulator
        self.people: dict[int, Person] = {}
        self.id = simulator.create_guild("Durak demo").id
        for name in ("durak", "general"):
            simulator.create_channel(self.id, name)
        everything = discord.Permissions(administrator=True).value
        self._managers = simulator.create_role(self.id, "Managers", permissions=everything)

    def person_for(self, remembered: int | None, locale: str) -> Person:
        """Who a tab was before a reload; or else someone whose tab has closed; or someone new."""
        if remembered in self.people:
            return self.people[remembered]
        absent = (person for person in self.people.values() if not person.tabs)
        return next(absent, None) or self._add_person(locale)

    def channels_of(self, person: Person) -> dict[int, Channel]:
        return {
            channel.id: channel
            for channel in self.simulator.channels.values()
            if channel_accessible(self.simulator, channel.id, person.id)
        }

    def _add_person(self, locale: str) -> Person:
        names = NAMES.get(language_of(locale), NAMES[ENGLISH])
        lap, place = divmod(len(self.people), len(names))
        name = f"{names[place]} {lap + 1}" if lap else names[place]
        user = self.simulator.make_user(f"player{len(self.people) + 1}", global_name=name)
        self.people[user.id] = person = Person(user, locale)
        self.simulator.add_member(self.id, user.id, roles=[self._managers.id], announce=True)
        self.simulator.get_dm_channel(user.id)
        return person
