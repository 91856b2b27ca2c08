"""`durak check` on a set-up that works, or nearly."""

import io
import sys

from bot.app import invite_link
from bot.process.exits import Exit
from bot.process.installing import user_install_link


def describe(world, monkeypatch, **fields):
    payload = world.application.payload() | fields
    monkeypatch.setattr(world.application, "payload", lambda: payload)


async def test_it_starts_nothing(world, path, durak):
    code, out, err = await durak("check")
    assert (code, err) == (Exit.OK, "")
    assert "will be created" in out and invite_link(world.application.id) in out
    assert "User Install" not in out and user_install_link(world.application.id) in out
    assert "All is well" in out
    assert not path.exists() and not world.commands and not world.gateway.identifies


async def test_user_install_is_only_advised(world, database, durak, monkeypatch):
    describe(world, monkeypatch, integration_types_config={"0": {}})
    code, out, _ = await durak("check")
    assert code == Exit.OK and "sound" in out and "User Install is off" in out


async def test_default_install_settings_without_the_bot(world, durak):
    world.application.default_scopes = ["applications.commands"]
    code, out, _ = await durak("check")
    assert code == Exit.OK and "lack the `bot` scope" in out and "All is well" not in out


async def test_an_endpoint_that_would_take_the_commands(world, durak, monkeypatch):
    describe(world, monkeypatch, interactions_endpoint_url=world.url)
    code, _, err = await durak("check")
    assert code == Exit.SETTINGS and "Interactions Endpoint URL" in err


async def test_a_name_that_the_output_cannot_spell(world, durak, monkeypatch):
    describe(world, monkeypatch, name="Дурак")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding="cp1252"))
        assert (await durak("check")).code == Exit.OK
