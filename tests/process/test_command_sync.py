"""The commands are registered in the background, and only when they have changed."""

import asyncio

import pytest
from discord.http import Route

from bot import app
from bot.chat import command_sync


@pytest.fixture
async def start(world, path, monkeypatch, caplog):
    monkeypatch.setattr(Route, "BASE", world.api_url)
    monkeypatch.setattr(command_sync, "FIRST_RETRY", 0.01)
    monkeypatch.setattr(app, "DECK_WAIT", 60)

    async def no_deck(*_):
        return True

    monkeypatch.setattr(app.DurakBot, "_upload_deck", no_deck)

    async def start(until=lambda: True):
        async with app.DurakBot(path) as bot:
            await bot.login(world.token)
            await world.until(until, 60)

    return start


@pytest.mark.parametrize(
    "change",
    [
        lambda durak: durak["options"].pop(),
        lambda durak: durak["options"][0]["description_localizations"].pop("ru"),
        lambda durak: durak.update(default_member_permissions="0"),
    ],
)
async def test_only_a_change_is_sent(world, start, change):
    await start()
    await start()
    assert (world.count("commands"), world.count("sync")) == (2, 1)
    change(world.commands[0])
    await start()
    assert world.count("sync") == 2


async def test_an_activitys_entry_point_is_kept(world, start):
    world.application.sync([{"name": "launch", "description": "Play", "type": 4, "handler": 2}])
    await start()
    await start()
    assert [command["name"] for command in world.commands] == ["durak", "durak-admin", "launch"]
    assert world.count("sync") == 1


async def test_user_install_is_left_out_while_it_is_off(world, start, caplog):
    world.application.user_install = False
    await start()
    assert world.commands[0]["integration_types"] == [0] and "User Install" in caplog.text
    world.application.user_install = True
    await start()
    assert world.commands[0]["integration_types"] == [0, 1]


@pytest.mark.parametrize("field", ["description", "integration_types"])
async def test_a_400_is_blamed_on_its_own_cause(world, start, caplog, field):
    errors = {"0": {field: {"_errors": [{"code": "BAD", "message": "Not that"}]}}}
    world.inject(400, kind="sync", body={"code": 50035, "message": "Invalid", "errors": errors})
    await start()
    about_installs = field == "integration_types"
    assert ("User Install" in caplog.text) == bool(world.commands) == about_installs
    assert ("In 0.description: Not that" in caplog.text) != about_installs


async def test_a_slow_sync_does_not_hold_the_start(world, start, monkeypatch):
    monkeypatch.setattr(app, "DECK_WAIT", 0)
    held = world.hold(kind="sync")

    def released_once_started():
        if held.hits:
            held.release()
        return world.commands

    async with asyncio.timeout(20):
        await start(until=released_once_started)


async def test_a_sync_that_hangs_or_fails_is_tried_again(world, start, monkeypatch, caplog):
    monkeypatch.setattr(command_sync, "GIVE_UP", 0.5)
    world.hold(kind="commands")
    world.inject(503, kind="sync")
    await start(until=lambda: world.commands)
    assert "no answer in time" in caplog.text and "status 503" in caplog.text
