"""A hosting panel installs requirements.txt and starts a file; the project is not installed."""

import importlib.metadata
import shutil
import sys
import venv
from pathlib import Path

import psutil
import pytest

from bot import __version__
from bot.process.installing import user_install_link
from tests.process.test_requirements import PINS, PROJECT
from tests.standin import BotProcess

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="makes symbolic links")


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    tmp_path = tmp_path_factory.mktemp("panel")
    venv.create(tmp_path / "venv", symlinks=True)
    (packages,) = (tmp_path / "venv").glob("lib/*/site-packages")
    for pin in PINS:
        if not pin.marker or pin.marker.evaluate():
            installed = importlib.metadata.distribution(pin.name)
            for top in {file.parts[0] for file in installed.files} - {"..", "__pycache__"}:
                (packages / top).symlink_to(installed.locate_file(top))
    return tmp_path / "venv/bin/python"


async def test_it_starts_from_a_bare_checkout(world, path, python):
    channel, ann = world.guild().channel(), world.person("Ann")
    world.answer_window = 60
    bot = BotProcess(world, path, env={"PYTHONPATH": None}, command=(python, "bot/__main__.py"))
    for package in ("bot", "cogs", "db"):
        shutil.copytree(PROJECT / package, bot.cwd / package)
    async with bot:
        assert (await ann.slash(channel, "durak start")).message.buttons
        assert Path(psutil.Process(bot.pid).cmdline()[0]) == python
    assert f"Durak {__version__}." in bot.output
    assert user_install_link(world.application.id) in bot.output
