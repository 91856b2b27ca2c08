"""The table's picture in a hand that has no board, and the names in a board's."""

import threading

import pytest

from bot.art import players
from bot.art.table import blank_picture
from bot.chat import components, reply
from bot.chat.delivery import load
from tests.art.pictures import opened


@pytest.fixture
def lettered(monkeypatch):
    """The names in each picture that is drawn."""
    seen, spelled = [], players.spelled
    monkeypatch.setattr(players, "spelled", lambda names: seen.append(names) or spelled(names))
    components._drawn.clear()
    return seen


async def room(rig, count=2):
    await rig.run()
    game = await rig.room({person: rig.discord.guild().channel() for person in rig.people(count)})
    await game.deal()
    return game


def pictures(game):
    return [[file.data for file in game.hand(person).attachments] for person in game.people]


def drawn(game):
    return all(files and files != [blank_picture()] for files in pictures(game))


async def test_each_sees_the_table_from_their_own_seat(rig, lettered):
    game = await room(rig, 3)
    await rig.until(lambda: drawn(game))
    a, b, c = (seat["name"] for seat in game.state["seats"])
    assert set(map(tuple, lettered)) == {("You", b, c), ("You", c, a), ("You", a, b)}

    before = pictures(game)
    await game.goes_on()
    await rig.until(lambda: drawn(game))
    assert all(old != new for old, new in zip(before, pictures(game), strict=True))
    texts = " ".join(game.hand(person).text for person in game.people)
    assert "🛡" not in texts and "stock" not in texts


async def test_a_forgotten_name_leaves_the_picture(rig, lettered):
    game = await room(rig, 3)
    *others, gone = game.people
    asked = await rig.answer(gone.slash(game.hand(gone).channel, "durak forget"))
    await gone.tap(asked, "Erase my data")
    await rig.until(
        lambda: (
            {name for names in lettered[-2:] for name in names}
            == {"You", "Former player", *(person.name for person in others)}
        )
    )


async def test_a_hand_beside_a_board_has_none(rig):
    await rig.run()
    game = await rig.game()
    assert (len(game.board.attachments), pictures(game)) == (1, [[], []])


async def test_a_hand_does_not_wait_for_its_picture(rig, monkeypatch):
    game = await room(rig)
    await rig.until(lambda: drawn(game))
    size = opened(pictures(game)[0][0]).size
    monkeypatch.setattr(reply, "PATIENCE", 60)
    components._drawn.clear()
    free = threading.Event()
    components._picture_thread.submit(free.wait)
    try:
        await game.goes_on()
        assert [opened(file).size for (file,) in pictures(game)] == [size, size]
        assert pictures(game) == [[blank_picture()]] * 2
    finally:
        free.set()
    await rig.until(lambda: drawn(game))


async def test_under_load_it_goes_and_comes_only_between_bouts(rig, monkeypatch):
    game = await room(rig)
    for limit, pictured in ((0, True), (1000, False)):
        monkeypatch.setattr(load, "TEXT_ABOVE", limit)
        monkeypatch.setattr(load, "PICTURES_BELOW", limit)
        bout = game.game.bout.number
        while game.game.bout.number == bout:
            assert list(map(bool, pictures(game))) == [pictured] * 2
            await game.goes_on()
        assert list(map(bool, pictures(game))) == [not pictured] * 2
        assert ("🛡" in game.hand(game.people[0]).text) == pictured


async def test_a_hand_whose_picture_is_refused_says_it_in_words(rig, caplog):
    game = await room(rig)
    blocked = rig.discord.inject(400, uploads=True, count=99, body={"code": 400001})
    for _ in range(6):
        await game.goes_on()
    assert pictures(game) == [[], []]
    assert all("stock" in game.hand(p).text and "⚔" in game.hand(p).text for p in game.people)
    refused = blocked.hits
    await game.goes_on()
    assert blocked.hits == refused
    caplog.clear()


async def test_a_name_that_automod_blocks_is_cut_in_the_picture_too(rig, lettered):
    await rig.run()
    channel = rig.discord.guild().channel()
    channel.guild.blocked_words = ["Rude"]
    game = await rig.game(channel, [rig.discord.person("Rudeword"), rig.discord.person("Ann")])
    assert game.board.attachments
    assert {name for names in lettered for name in names} == {"R…d", "A…n"}
