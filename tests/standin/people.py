"""A person at Discord's client. Each action is sent at once and returns an awaitable Interaction.

What the client would not let them do raises instead.
"""

from functools import cached_property

from . import limits
from .interactions import COMMAND, COMPONENT, Interaction
from .messages import Button
from .places import DM, Channel
from .wire import snowflake

KEPT = 100  # ephemeral messages a person; older ones scroll away but can still be edited

_SUBCOMMAND, _GROUP = 1, 2
_OPTION_TYPES = {3: str, 4: int, 5: bool}
_USER, _CHANNEL = 6, 7


class Person:
    def __init__(self, discord, name, *, locale="en-US", installed=False, dms_open=True, bot=False):
        self.discord, self.name, self.locale = discord, name, locale
        self.installed = installed  # has the app as a user install, even where the bot is too
        self.dms_open = dms_open
        self.id = snowflake()
        self.mention = f"<@{self.id}>"
        self.user = {
            "id": str(self.id),
            "username": f"user{self.id}",
            "global_name": name,
            "discriminator": "0",
            "avatar": None,
            "bot": bot,
        }
        self.shown = {}
        self.expired_before = 0

    def __repr__(self):
        return self.name

    @property
    def private(self):
        """Their live ephemeral messages, newest last."""
        return list(self.shown.values())

    @cached_property
    def dm(self):
        """Their DM with the bot."""
        return Channel(self.discord, DM, people=(self,))

    def expire_tokens(self):
        """Kill the token of everything they have done so far."""
        self.expired_before = snowflake()

    def show(self, message):
        self.shown[message.id] = message
        if len(self.shown) > KEPT:
            oldest = next(iter(self.shown.values()))
            oldest.channel.forget(oldest)

    def slash(self, channel, command, /, **options):
        """Run a synced command: `ann.slash(channel, "durak stats", player=bob)`."""
        name, *path = command.removeprefix("/").split()
        root = _named(self.discord.commands, name)
        if channel.context not in (root.get("contexts") or (0, 1, 2)):
            raise LookupError(f"/{name} is not offered in {channel}")
        if not channel.has_bot and 1 not in (root.get("integration_types") or ()):
            raise LookupError(f"/{name} cannot be installed by a user")
        data = leaf = {"id": root["id"], "name": name, "type": 1}
        spec = root
        for part in path:
            spec = _named(spec.get("options") or (), part)
            leaf["options"] = [{"name": part, "type": spec["type"]}]
            leaf = leaf["options"][0]
        specs = spec.get("options") or ()
        for option in specs:
            if option["type"] in (_SUBCOMMAND, _GROUP):
                raise LookupError(f"/{command} needs a subcommand")
            if option.get("required") and option["name"] not in options:
                raise LookupError(f"/{command} needs {option['name']}")
        leaf["options"] = [
            self._option(_named(specs, key), value, channel, data) for key, value in options.items()
        ]
        return Interaction(self, channel, COMMAND, data)

    def tap(self, message, label=None, *, custom_id=None):
        """Tap an enabled button by label, or any Button or custom_id, however stale."""
        if isinstance(label, Button):
            custom_id = label.custom_id
        elif custom_id is None:
            live = [b for b in message.buttons if b.label == label and not b.disabled]
            if not live or message.deleted:
                raise LookupError(f"no enabled button {label!r} on a live {message}")
            custom_id = live[0].custom_id
        return self._use(message, {"component_type": limits.BUTTON, "custom_id": custom_id})

    def refresh(self, hand):
        """A tap that changes nothing. A hand shows the button only when it has gone to sleep."""
        table_id = hand.buttons[-1].custom_id.split(":")[2]
        return self.tap(hand, custom_id=f"d1:hand:{table_id}")

    def choose(self, message, custom_id, values):
        """Pick strings or Channels in a select, which may be stale too."""
        values = values if isinstance(values, list | tuple) else [values]
        channels = any(isinstance(value, Channel) for value in values)
        guess = limits.CHANNEL_SELECT if channels else limits.STRING_SELECT
        select = message.component(custom_id)
        data = {"component_type": select["type"] if select else guess, "custom_id": custom_id}
        data["values"] = [
            value if isinstance(value, str) else self._resolve(value, message.channel, data)
            for value in values
        ]
        return self._use(message, data)

    def _use(self, message, data):
        if message.owner not in (None, self):
            raise LookupError(f"{self} cannot see {message}")
        if component := message.component(data["custom_id"]):
            data["id"] = component["id"]
        return Interaction(self, message.channel, COMPONENT, data, message)

    def _option(self, spec, value, channel, data):
        if spec["type"] in (_USER, _CHANNEL):
            value = self._resolve(value, channel, data)
        elif not _fits(spec, value):
            raise ValueError(f"the client would not send {value!r} for {spec}")
        return {"name": spec["name"], "type": spec["type"], "value": value}

    def _resolve(self, target, channel, data):
        """Describe a person or a channel beside the options, and give the id that names it."""
        resolved, key = data.setdefault("resolved", {}), str(target.id)
        if isinstance(target, Channel):
            permissions = {"permissions": str(target.guild.permissions(self))}
            resolved.setdefault("channels", {})[key] = target.payload() | permissions
        else:
            resolved.setdefault("users", {})[key] = target.user
            if channel.guild:
                resolved.setdefault("members", {})[key] = channel.guild.member(target)
        return key


def _named(specs, name):
    for spec in specs:
        if spec["name"] == name:
            return spec
    raise LookupError(f"{name!r} is not among the synced {[spec['name'] for spec in specs]}")


def _fits(spec, value):
    if not isinstance(value, _OPTION_TYPES.get(spec["type"], object)):
        return False
    if spec.get("choices"):
        return any(choice["value"] == value for choice in spec["choices"])
    size, unit = (len(value), "length") if isinstance(value, str) else (value, "value")
    return spec.get(f"min_{unit}", size) <= size <= spec.get(f"max_{unit}", size)
