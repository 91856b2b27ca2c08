"""A person's taps and commands, sent to the bot as Discord would send them."""

from collections.abc import Iterable
from typing import Any

from discord import AppCommandOptionType as OptionType
from discord import ComponentType, InteractionType
from simcord import OptionError
from simcord.backend import serializers
from simcord.backend.access import message_accessible
from simcord.backend.models import Interaction
from simcord.interactions import base_payload, nest_options, parse_option_input

from bot.demo.commands import Command, Json, commands_in
from bot.demo.community import Community, Person
from bot.demo.requests import BadRequest, Run, Tap

_ENTITIES = (OptionType.user, OptionType.channel, OptionType.role, OptionType.mentionable)


class Interactions:
    def __init__(self, community: Community, person: Person, channel_id: int) -> None:
        self._community, self._person, self._simulator = community, person, community.simulator
        self._channel = community.channel_for(person, channel_id)

    def tap(self, tap: Tap) -> Interaction:
        """The button need not be there any more: a finger can be slower than a redraw."""
        simulator = self._simulator
        posted = simulator.messages[self._channel.id]
        message = posted.get(tap.message) or simulator.deleted.get(tap.message)
        if not (message and message_accessible(simulator, tap.channel, message, self._person.id)):
            raise BadRequest("No such message.")
        kind = ComponentType(tap.component_type)
        data: Json = {"custom_id": tap.custom_id, "component_type": kind.value}
        if kind is not ComponentType.button:
            data["values"] = tap.values
        if kind not in (ComponentType.button, ComponentType.string_select):
            data["resolved"] = self._resolved(tap.values)
        record, payload = self._new(InteractionType.component, data)
        record.source_message_id = message.id
        payload["message"] = serializers.message_payload(simulator, message)
        simulator.emit("INTERACTION_CREATE", payload)
        return record

    def run(self, run: Run) -> Interaction:
        offered = commands_in(self._community, self._person, self._channel.id)
        command = next((command for command in offered if command.name == run.command), None)
        if command is None:
            raise BadRequest("No such command.")
        options = [_option(command, name, text, run.focused) for name, text in run.options.items()]
        for name, option in command.options.items():
            if option.get("required") and name not in run.options and not run.focused:
                raise BadRequest(f"Option '{name}' is required.")
        entities = [o["value"] for o in options if OptionType(o["type"]) in _ENTITIES]
        data = {key: command.root[key] for key in ("id", "name", "type")}
        data["options"] = nest_options(command.root, command.path[1:], options)
        data["resolved"] = self._resolved(entities)
        kind = InteractionType.autocomplete if run.focused else InteractionType.application_command
        record, payload = self._new(kind, data)
        record.command_name = command.name
        self._simulator.emit("INTERACTION_CREATE", payload)
        return record

    def _new(self, kind: InteractionType, data: Json) -> tuple[Interaction, Json]:
        record, payload = base_payload(
            self._simulator,
            type=kind.value,
            channel_id=self._channel.id,
            guild_id=self._channel.guild_id,
            user_id=self._person.id,
            data=data,
        )
        # A laptop that stalls for three seconds should not lose a tap.
        record.initial_response_deadline = None
        payload["locale"] = self._person.locale
        payload["authorizing_integration_owners"] = {"0": str(self._channel.guild_id or 0)}
        if self._channel.guild_id:
            # So a board speaks the language of whoever opened it, until the settings name one.
            payload["guild_locale"] = self._person.locale
        return record, payload

    def _resolved(self, ids: Iterable[str]) -> Json:
        simulator = self._simulator
        guild = simulator.get_guild(self._community.server_of(self._channel).id)
        channels = self._community.channels_of(self._person)
        found: dict[str, Json] = {"users": {}, "members": {}, "roles": {}, "channels": {}}
        for text in ids:
            number = int(text) if text.isdecimal() else 0
            if member := guild.members.get(number):
                found["users"][text] = serializers.user_payload(simulator.users[number])
                if self._channel.guild_id:
                    found["members"][text] = serializers.member_payload(
                        simulator, guild, member, with_user=False
                    )
            elif role := guild.roles.get(number):
                found["roles"][text] = serializers.role_payload(role)
            elif (channel := channels.get(number)) and channel.guild_id == guild.id:
                held = simulator.compute_permissions(guild.id, self._person.id, number)
                payload = serializers.channel_payload(simulator, channel)
                found["channels"][text] = {**payload, "permissions": str(held)}
            else:
                raise BadRequest("No such person, role or channel.")
        return found


def _option(command: Command, name: str, text: str, focused: str | None) -> Json:
    if (option := command.options.get(name)) is None:
        raise BadRequest(f"There is no option '{name}'.")
    kind = OptionType(option["type"])
    sent: Json = {"name": name, "type": kind.value, "value": text}
    if name == focused:
        return sent | {"focused": True}
    if kind in _ENTITIES:
        return sent
    raw: Any = {"true": True, "false": False}.get(text) if kind is OptionType.boolean else text
    try:
        return sent | {"value": parse_option_input(command.name, option, raw)}
    except OptionError as error:
        raise BadRequest(str(error)) from None
