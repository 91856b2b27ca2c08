"""The manual's examples run, its links exist, and it names every command."""

import doctest
import re
from pathlib import Path

import pytest

from tests.bots import command_names

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
COMMANDS = command_names()


@pytest.mark.parametrize("name", ["architecture.md", "results.md"])
def test_the_examples_run(name):
    page = ROOT / "docs" / name
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert tried
    assert not failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_exist(page):
    text = page.read_text("utf-8")
    targets = re.findall(r"\]\((?!http)([^)#]+)", text)
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_linked_headings_exist(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#([^)]+)", page.read_text("utf-8")):
        text = (page.parent / (target or page.name)).read_text("utf-8")
        headings = re.findall(r"^#+ (.+)", text.lower(), re.MULTILINE)
        assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings], target


def test_every_command_is_in_a_players_page():
    names = ("playing.md", "clubs.md", "tournaments.md", "coach.md", "slow-games.md")
    text = "".join(page.read_text("utf-8") for page in PAGES if page.name in names)
    assert set(re.findall(r"`/durak (\w+)", text)) >= COMMANDS
