"""The bot's application: its identity, its synced commands and its emoji."""

import base64
import re

from . import limits
from .wire import Refusal, refuse_if, snowflake


def _user(name, **more):
    return {"id": str(snowflake()), "username": name, "discriminator": "0", "avatar": None, **more}


def _entry_points(commands):
    return [command for command in commands if command.get("type") == 4]


class Application:
    def __init__(self):
        self.user = _user("Durak", bot=True)
        self.owner = _user("host")
        self.id = int(self.user["id"])
        self.commands = []
        self.emojis = {}
        self.user_install = True
        self.secret = "standin-client-secret"
        self.instances, self.codes, self.bearers = {}, {}, {}
        self.default_scopes = ["applications.commands", "bot"]

    def launch(self, person, channel):
        """Put them in the channel's Activity, and give its instance's id."""
        instance_id = f"i-{channel.id}"
        place = {"kind": "gc", "channel_id": str(channel.id)}
        fresh = {"instance_id": instance_id, "location": place, "users": []}
        self.instances.setdefault(instance_id, fresh)["users"].append(str(person.id))
        return instance_id

    def authorize(self, person):
        """The code that their client would give an Activity. It works once."""
        self.codes[code := f"code{snowflake()}"] = person
        return code

    def payload(self):
        defaults = {"scopes": self.default_scopes, "permissions": "0"}
        installs = {"0": {"oauth2_install_params": defaults}}
        return {
            "id": str(self.id),
            "name": self.user["username"],
            "description": "",
            "icon": None,
            "bot_public": True,
            "bot_require_code_grant": False,
            "owner": self.owner,
            "verify_key": "",
            "flags": 0,
            "integration_types_config": installs | ({"1": {}} if self.user_install else {}),
        }

    def listed(self, *, localizations):
        """As Discord gives them back: translations only on request, and no empty fields."""

        def stored(node):
            return {
                key: list(map(stored, value)) if key in ("options", "choices") else value
                for key, value in node.items()
                if value is not False
                and value not in ([], {})
                and (localizations or not key.endswith("_localizations"))
            }

        return [{"nsfw": False} | stored(command) for command in self.commands]

    def sync(self, commands):
        refuse_if(limits.command_problems(commands))
        if _entry_points(self.commands) and not _entry_points(commands):
            raise Refusal(50240)
        # A command keeps its id across syncs, so that mentions of it stay valid.
        ids = {command["name"]: command["id"] for command in self.commands}
        for command in commands:
            command["id"] = ids.get(command["name"]) or str(snowflake())
            command["application_id"], command["version"] = str(self.id), str(snowflake())
        self.commands = commands
        return commands

    def create_emoji(self, body):
        name, found = body.get("name", ""), []
        if not re.fullmatch(r"\w{2,32}", name, re.ASCII):
            found.append(f"{name!r} is not a valid emoji name")
        if any(emoji["name"] == name for emoji in self.emojis.values()):
            found.append(f"an emoji named {name!r} exists")
        if not 0 < len(base64.b64decode(body.get("image", "").partition(",")[2])) <= 256 * 1024:
            found.append("an emoji needs a picture of at most 256 KiB")
        if len(self.emojis) >= 2000:
            found.append("over 2000 emoji")
        refuse_if(found)
        id = snowflake()
        self.emojis[id] = {"id": str(id), "name": name, "user": self.user, "available": True}
        return self.emojis[id]

    def delete_emoji(self, id):
        if not self.emojis.pop(id, None):
            raise Refusal(10014)
