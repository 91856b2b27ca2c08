"""The host's side: settings, and `durak check`."""

# ruff: noqa: F401, F811

import re
import socket
from pathlib import Path

import pytest

from bot.features.web.settings import WebSettings
from bot.process.exits import Exit
from bot.services import Misconfigured
from tests.features.web.pages import web_settings
from tests.process.conftest import clean_host, durak, path, world


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ({"durak_web_url": "https://a.example"}, "DURAK_WEB_PORT is not set"),
        ({"durak_web_port": "80"}, "DURAK_WEB_URL is not set"),
        ({"durak_web_url": "a.example", "durak_web_port": "80"}, "DURAK_WEB_URL"),
        ({"durak_web_url": "https://me:secret@a.example", "durak_web_port": "80"}, "DURAK_WEB_URL"),
        ({"durak_web_url": "https://a.example", "durak_web_port": "70000"}, "DURAK_WEB_PORT"),
    ],
)
def test_a_bad_setting_is_named(given, named):
    with pytest.raises(Misconfigured, match=named) as caught:
        WebSettings.read(given)
    assert "secret" not in str(caught.value)


def test_the_example_names_every_setting():
    example = (Path(__file__).parents[3] / ".env.example").read_text("utf-8")
    given = {name.lower(): value for name, value in re.findall(r"(?m)^#(\w+)=(.*)", example)}
    assert WebSettings.read(given).model_fields_set == set(WebSettings.model_fields)


async def test_check_tries_the_address(world, durak, monkeypatch):
    settings = web_settings()
    monkeypatch.setenv("DURAK_WEB_PORT", settings["DURAK_WEB_PORT"])
    monkeypatch.setenv("DURAK_WEB_URL", url := settings["DURAK_WEB_URL"] + "cards")
    code, out, _ = await durak("check")
    assert code == Exit.OK and f"Web table: {url}/ answers" in out

    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("DURAK_WEB_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        code, _, err = await durak("check")
    assert code == Exit.SETTINGS and "nothing answers there" in err

    monkeypatch.setenv("DURAK_WEB_URL", world.api_url)
    code, _, err = await durak("check")
    assert code == Exit.SETTINGS and "not with the web table's page" in err
    world.violations.clear()
