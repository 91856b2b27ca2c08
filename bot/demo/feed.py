"""What one person can see, and what of it their tab has not been sent yet."""

from typing import Any

from simcord.backend.models import Channel, Message, User

from bot.demo.commands import Json, commands_in
from bot.demo.community import Community, Person, Server
from bot.i18n import language_of


class Feed:
    """Ids go as text, because JavaScript's numbers are too short for them."""

    def __init__(self, community: Community, person: Person) -> None:
        self._community, self._person, self._simulator = community, person, community.simulator
        self._directory: Json = {}
        self._messages: dict[int, Json] = {}

    def news(self) -> Json:
        """Empty if the tab is up to date."""
        person = self._person
        channels = list(self._community.channels_of(person).values())
        directory = self._directory_of(channels)
        messages = {
            message.id: _message(message, pings=self._community.pings(message, person))
            for channel in channels
            for message in self._simulator.messages[channel.id].values()
            if message.visible_to(person.id) and message.id not in person.dismissed
        }
        fresh = [now for key, now in messages.items() if now != self._messages.get(key)]
        news = {
            "directory": directory if directory != self._directory else None,
            "messages": _with_text_ids(fresh),
            "deleted": [str(key) for key in self._messages if key not in messages],
        }
        self._directory, self._messages = directory, messages
        return {key: value for key, value in news.items() if value}

    def _directory_of(self, channels: list[Channel]) -> Json:
        simulator, person = self._simulator, self._person
        users = [*(member.user for member in self._community.members), simulator.bot_user]
        return {
            "me": str(person.id),
            "language": language_of(person.locale),
            "autoplay": person.autoplay,
            "seated": self._community.is_seated(person.id),
            "hasCardTable": self._community.has_card_table,
            "users": [self._user(user) for user in users],
            "skipped": simulator.time.skipped,
            "servers": [self._server(server) for server in self._community.servers],
            "channels": [self._channel(channel) for channel in channels],
            "directCommands": self._commands(simulator.get_dm_channel(person.id)),
        }

    def _server(self, server: Server) -> Json:
        roles = self._simulator.get_guild(server.id).roles.values()
        return {
            "id": str(server.id),
            "name": server.name,
            "manages": server.managers.id in self._community.roles_of(self._person.id),
            "roles": [
                {"id": str(role.id), "name": role.name.lstrip("@"), "color": role.color}
                for role in sorted(roles, key=lambda role: -role.position)
            ],
            "commands": self._commands(server.channels[0]),
        }

    def _user(self, user: User) -> Json:
        return {
            "id": str(user.id),
            "name": user.global_name or user.name,
            "bot": user.bot,
            "regular": user.id in self._community.regulars,
            "roles": [str(role_id) for role_id in self._community.roles_of(user.id)],
        }

    def _channel(self, channel: Channel) -> Json:
        return {
            "id": str(channel.id),
            "type": channel.type,
            "name": channel.name or self._simulator.bot_user.name,
            "server": channel.guild_id and str(channel.guild_id),
            "parent": str(channel.parent_id) if channel.is_thread else None,
        }

    def _commands(self, channel: Channel) -> list[Json]:
        commands = commands_in(self._community, self._person, channel.id)
        return [command.described(self._person.locale) for command in commands]


def _message(message: Message, *, pings: bool) -> Json:
    cause, system = message.interaction_metadata or {}, message.system_metadata
    return {
        "id": str(message.id),
        "channel": str(message.channel_id),
        "author": str(message.author_id),
        "sent": message.timestamp,
        "flags": message.flags,
        "content": message.content,
        "components": message.components,
        "attachments": message.attachments,
        "cause": cause.get("id"),
        "asker": cause.get("user", {}).get("id"),
        "command": cause.get("name"),
        "pings": pings,
        "thread": str(system.channel_id) if system and system.channel_id else None,
    }


def _with_text_ids(part: Any) -> Any:
    """discord.py sends the ids of emoji and of a menu's defaults as numbers."""
    if isinstance(part, list):
        return [_with_text_ids(item) for item in part]
    if isinstance(part, dict):
        return {k: str(v) if k == "id" and v else _with_text_ids(v) for k, v in part.items()}
    return part
