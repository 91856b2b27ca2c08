"""The commands that the bot has registered, as a person is offered them."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from simcord.interactions import command_leaves

from bot.demo.community import Community, Person

Json = dict[str, Any]


class Command(NamedTuple):
    """One thing that can be run: `root` is what was registered, `leaf` the subcommand in it."""

    path: list[str]
    root: Json
    leaf: Json

    @property
    def name(self) -> str:
        return " ".join(self.path)

    @property
    def options(self) -> dict[str, Json]:
        return {option["name"]: option for option in self.leaf.get("options", ())}

    def described(self, locale: str) -> Json:
        options = [_option(option, locale) for option in self.options.values()]
        description = _translated(self.leaf, "description", locale)
        return {"name": self.name, "description": description, "options": options}


def commands_in(community: Community, person: Person, channel_id: int) -> Iterator[Command]:
    for root in community.simulator.visible_commands(user_id=person.id, channel_id=channel_id):
        for path, leaf in command_leaves(root):
            yield Command(path, root, leaf)


def _option(option: Json, locale: str) -> Json:
    choices = [
        {"name": _translated(choice, "name", locale), "value": choice["value"]}
        for choice in option.get("choices", ())
    ]
    plain = {key: value for key, value in option.items() if not key.endswith("_localizations")}
    return plain | {"description": _translated(option, "description", locale), "choices": choices}


def _translated(part: Json, field: str, locale: str) -> str:
    return str((part.get(f"{field}_localizations") or {}).get(locale, part[field]))
