import pytest

from bot.features.rooms import mode, taps
from bot.tables import timing
from tests.play.strangers import code_of, stranger


@pytest.mark.parametrize(
    "typed", [str, str.lower, lambda code: f" {' '.join(code)} ", lambda c: c.replace("-", "—")]
)
async def test_a_code_forgives_how_it_is_typed(staged, typed):
    ann, zoe = staged.player("Ann"), stranger(staged)
    await ann.run("room", rules="transfer")
    assert "Perevodnoy" in (await zoe.run("join", code=typed(code_of(ann)))).text
    assert "- Zoe" in ann.hand.text
    assert staged.public == []


def test_codes_have_no_look_alikes_and_read_from_a_russian_keyboard():
    assert not set(mode.ALPHABET) & set("0OQ1IL2Z5S6G8BUV")
    assert "CEHKMP" in mode.readings("сен-кмр")


@pytest.mark.parametrize(
    "typed",
    ["ФСУРЛ7", "фсу-рл7", "Room ACE-HK7", "/durak join ACE-HK7", "`/durak join code:ace\u2011hk7`"],
)
async def test_a_code_is_read_from_a_russian_layout_or_a_pasted_command(staged, monkeypatch, typed):
    monkeypatch.setattr(mode, "_new_code", lambda: "ACEHK7")
    ann, zoe = staged.player("Ann"), stranger(staged)
    assert "\n`/durak join ACE-HK7`\n" in (await ann.run("room")).text
    for _ in range(taps.WRONG_CODES):
        assert "not a room code" in (await zoe.run("join", code="hello?")).text
    await zoe.run("join", code=typed)
    assert zoe.table is ann.table


async def test_a_wrong_full_started_or_expired_room_says_which(staged):
    ann, bob, zoe = *staged.players(2), stranger(staged)
    await ann.run("room")
    await bob.run("room")
    code, idle_code = code_of(ann), code_of(bob)
    assert "not a room code" in (await zoe.run("join", code="🃏' OR 1")).text
    for _ in range(5):
        await ann.tap("Add computer")
    assert "is full" in (await zoe.run("join", code=code)).text
    await ann.tap("Deal")
    assert "The table is full" in (await zoe.run("join", code=code)).text
    await staged.abandon(ann)
    assert "You · host" in zoe.hand.text
    await zoe.run("leave")
    await staged.wait(timing.LOBBY_IDLE)
    assert "expired" in (await zoe.run("join", code=idle_code)).text


async def test_guessing_is_cut_off(staged):
    ann, zoe = staged.player("Ann"), stranger(staged)
    await ann.run("room")
    for _ in range(taps.WRONG_CODES):
        await zoe.run("join", code="XXX-XXX")
    assert "Too many wrong codes" in (await zoe.run("join", code=code_of(ann))).text
    await staged.wait(taps.WRONG_CODE_SECONDS)
    await zoe.run("join", code=code_of(ann))
    assert zoe.table is ann.table
