"""The demo's two servers, the people whom the visitor plays, and the regulars."""

from collections.abc import Callable
from dataclasses import dataclass, field

import discord
from simcord.backend.access import channel_accessible
from simcord.backend.models import Channel, Message, User

from bot.demo.requests import BadRequest
from bot.demo.simulator import Simulator
from bot.i18n import ENGLISH, language_of

NAMES = {
    ENGLISH: ("Ann", "Bob", "Vera", "Dan", "Eve", "Fred"),
    "ru": ("Аня", "Борис", "Вера", "Гриша", "Даша", "Егор"),
    "uk": ("Оля", "Богдан", "Віра", "Тарас", "Леся", "Остап"),
}
REGULARS = {
    ENGLISH: ("Max", "Nina", "Oleg"),
    "ru": ("Максим", "Нина", "Олег"),
    "uk": ("Максим", "Ніна", "Олег"),
}
ROLES = {
    ENGLISH: ("Managers", "Players"),
    "ru": ("Администраторы", "Игроки"),
    "uk": ("Адміністратори", "Гравці"),
}


@dataclass
class Person:
    user: User
    locale: str
    tabs: int = 0
    autoplay: bool = False
    dismissed: set[int] = field(default_factory=set)

    @property
    def id(self) -> int:
        return self.user.id


class Server:
    def __init__(self, simulator: Simulator, name: str, *channels: str) -> None:
        self.name, self.id = name, simulator.create_guild(name).id
        self.channels = [simulator.create_channel(self.id, channel) for channel in channels]
        everything = discord.Permissions(administrator=True).value
        managers, players = ROLES[ENGLISH]
        self.managers = simulator.create_role(self.id, managers, permissions=everything)
        self.players = simulator.create_role(self.id, players, mentionable=True)


class Community:
    def __init__(self, simulator: Simulator) -> None:
        self.simulator = simulator
        self.people: dict[int, Person] = {}
        self.regulars: dict[int, Person] = {}
        self.has_regulars = False
        """Whether any will join, which they do along with the first visitor."""
        self.has_card_table = False
        self.is_seated: Callable[[int], bool] = lambda user_id: False
        """Whether a lobby or a game keeps a person from opening another."""
        self.home = Server(simulator, "Durak demo", "durak", "general")
        """Visitors start as its managers, and as plain members of the other."""
        self.servers = [self.home, Server(simulator, "Card club", "cards")]

    @property
    def members(self) -> list[Person]:
        return [*self.people.values(), *self.regulars.values()]

    def roles_of(self, user_id: int) -> list[int]:
        """In both servers."""
        members = (self.simulator.get_member(server.id, user_id) for server in self.servers)
        return [role_id for member in members for role_id in member.role_ids]

    def server_of(self, channel: Channel) -> Server:
        """For a DM, the first."""
        return next((one for one in self.servers if one.id == channel.guild_id), self.home)

    def set_manager(self, server: Server, user_id: int, *, on: bool) -> None:
        change = self.simulator.add_member_role if on else self.simulator.remove_member_role
        change(server.id, user_id, server.managers.id)

    def pings(self, message: Message, person: Person) -> bool:
        by_role = set(message.ping_role_ids) & set(self.roles_of(person.id))
        return person.id in message.ping_user_ids or bool(by_role)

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

    def channel_for(self, person: Person, channel_id: int) -> Channel:
        if channel := self.channels_of(person).get(channel_id):
            return channel
        raise BadRequest("No such channel.")

    def _add_person(self, locale: str) -> Person:
        if not self.people:
            self._furnish(locale)
        names = NAMES.get(language_of(locale), NAMES[ENGLISH])
        lap, place = divmod(len(self.people), len(names))
        name = f"{names[place]} {lap + 1}" if lap else names[place]
        user = self._add_member(name)
        self.set_manager(self.home, user.id, on=True)
        self.people[user.id] = person = Person(user, locale)
        return person

    def _furnish(self, locale: str) -> None:
        """In the first visitor's language."""
        language = language_of(locale) if language_of(locale) in ROLES else ENGLISH
        for server in self.servers:
            for role, name in zip((server.managers, server.players), ROLES[language], strict=True):
                self.simulator.edit_role(server.id, role.id, {"name": name})
        for name in REGULARS[language] if self.has_regulars else ():
            user = self._add_member(name)
            self.regulars[user.id] = Person(user, locale, autoplay=True)

    def _add_member(self, name: str) -> User:
        user = self.simulator.make_user(f"player{len(self.members) + 1}", global_name=name)
        for server in self.servers:
            self.simulator.add_member(server.id, user.id, roles=[server.players.id], announce=True)
        self.simulator.get_dm_channel(user.id)
        return user
