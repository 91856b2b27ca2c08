"""The bot's application: its identity, its synced commands and its emoji."""

import base64
import re

from . import limits
from .wire import Refusal, refuse_if, snowflake


def _user(name, **more):
    return {"id": str(snowflake()), "username": name, "discriminator": "0", "avatar": None, **more}


class Application:
    def __init__(self):
        self.user = _user("Durak", bot=True)
        self.owner = _user("host")
        self.id = int(self.user["id"])
        self.commands = []
        self.emojis = {}

    def payload(self):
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
            "integration_types_config": {"0": {}, "1": {}},
        }

    def sync(self, commands):
        refuse_if(limits.command_problems(commands))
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
