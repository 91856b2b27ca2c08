import re

from tests.club import Club
from tests.standin.limits import command_problems


def descendants(node):
    yield node
    for child in (*node.get("options", ()), *node.get("choices", ())):
        yield from descendants(child)


async def test_discord_is_given_every_description_and_choice_in_each_language(tmp_path):
    async with Club.open(tmp_path / "durak.sqlite3") as club:
        synced = list(club.env.backend.commands[None].values())
    assert command_problems(synced) == []

    nodes = [node for command in synced for node in descendants(command)]
    assert {"start", "computers", "easy"} <= {node["name"] for node in nodes}
    for node in nodes:
        is_choice = "value" in node
        translated = node["name_localizations" if is_choice else "description_localizations"]
        for language in ("ru", "uk"):
            assert re.search("[а-я]", translated[language]), (node["name"], language)
        assert is_choice or not node.get("name_localizations")
