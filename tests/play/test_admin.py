"""Managers' tools, the host's links, and ids that were edited by hand."""

import inspect
import itertools

import pytest

from bot.ai.workers import WorkerPool, WorkersBusy
from bot.handlers.self_check import TAP_WAIT
from bot.links import Links
from bot.screens import zone_search
from bot.tables import limits
from tests.club import STEPPED, Club


async def test_the_admin_check_tries_everything_and_cleans_up(staged):
    ann = staged.player("Ann")
    assert not [name for name in ann.actor.available_commands(staged.channel) if "admin" in name]
    assert "Manage Server" in (await staged.show_admin_to(ann).run("admin check")).text
    report = await staged.player("Boss", manage_guild=True).run("admin check")
    assert (report.text.count("✅"), "Everything works here" in report.text) == (7, True)
    assert [message for message in staged.public if message.parts] == []
    threads = [channel for channel in staged.env.backend.channels.values() if channel.is_thread]
    assert all(thread.thread_metadata.archived for thread in threads)


async def test_the_admin_check_ends_with_a_tap_or_by_itself(staged):
    boss = staged.player("Boss", manage_guild=True)
    tapped, left = await boss.run("admin check"), await boss.run("admin check")
    await boss.tap("Test a tap", tapped)
    await staged.wait(TAP_WAIT)
    assert ("✅ Answering a tap" in tapped.text, "No tap arrived" in left.text) == (True, True)
    assert (tapped.labels, left.labels, "so far" in tapped.text + left.text) == ([], [], False)


async def test_when_the_only_allowed_channel_is_deleted_tables_open_anywhere(staged):
    boss, cards = (
        staged.player("Boss", manage_guild=True),
        staged.guild.create_text_channel("cards"),
    )
    page = await boss.run("admin settings")
    await boss.pick([cards], page.menus[3], page)
    assert "open only in" in (await boss.run("start")).text

    await boss.tap("Allow any channel", page)
    assert "Allow any channel" not in page.labels
    await boss.pick([cards], page.menus[3], page)

    staged.env.backend.delete_channel(cards.id)
    await staged.wait(1)

    assert not (await boss.run("admin settings")).menus[3]["default_values"]
    await boss.run("start")
    assert boss.table


async def test_help_shows_the_links_that_the_host_has_set(path):
    links = Links(terms="https://example.org/terms", support="https://example.org/help")
    async with Club.open(path, pace=STEPPED, links=links) as club:
        page = await club.player("Ann").run("help")
    shown = {label: button["url"] for label, button in page.buttons.items() if "url" in button}
    assert shown == {"Terms": links.terms, "Support": links.support}


@pytest.fixture
def no_long_searches(monkeypatch):
    async def busy(*_):
        raise WorkersBusy("busy")

    monkeypatch.setattr(WorkerPool, "choose_seeded", busy)
    zone_search.search("Kyiv", 0)  # The first reads every town.


@pytest.mark.parametrize("part", range(8))
async def test_no_edited_id_is_a_bug(no_long_searches, staged, monkeypatch, part):
    """Any logged error fails a test. In parts, as SimCord's timers also run out in real time."""
    monkeypatch.setattr(staged.bot.core.router, "taps", limits.Allowance(10**6, 1, lambda: 0))
    ann = staged.player("Ann", manage_guild=True)
    page, tried = await ann.run("help"), 0
    await staged.deal(ann, computers=1)
    plausible = {"table_id": ann.table.id, "reach": "global", "ranking": "all", "topic": "end"}
    for verb, handler in list(staged.bot.core.router._routes.items())[part::8]:
        names = list(inspect.signature(handler).parameters)[1:]
        for at, junk in itertools.product(range(len(names)), ("-99", "9" * 20, "9" * 18, "", "é")):
            values = [junk if n == at else plausible.get(name, "1") for n, name in enumerate(names)]
            await ann.tap_late({"custom_id": ":".join(["d1", verb, *values])}, page, look=False)
            tried += 1
    assert tried > 40
    assert "no longer works" in (await ann.tap_late({"custom_id": "d1:learn:-99"}, page)).text
