"""Table talk, as people in a room use it."""

import pytest

from bot.features.talk.talk import GAP_SECONDS, HEAD_START
from tests.play.strangers import code_of, stranger


async def room(host, *guests, teams=False):
    await host.run("room")
    for guest in guests:
        await guest.run("join", code=code_of(host))
    if teams:
        await host.tap("Play in teams", await host.tap("Options", host.hand))
    await host.tap("Deal")


async def say(player, phrase):
    return await player.choose(phrase, await player.tap("More"))


async def crafted(player, key, game=1):
    return await player.tap_late({"custom_id": f"d1:say:{player.table.id}:{game}:{key}"})


def shape(message):
    return message.grid, len(message.raw.splitlines())


@pytest.fixture
async def pair(staged):
    ann, zoe = staged.player("Ann"), stranger(staged)
    await room(ann, zoe)
    return ann, zoe


async def test_a_phrase_is_read_in_ones_own_language_moves_nothing_and_fades(staged, pair):
    ann, zoe = pair
    before = shape(await zoe.speak("ru").refresh())
    assert "You: Good luck!" in (await say(ann, "Good luck!")).text
    assert "Ann: Удачи!" in zoe.hand.text and shape(zoe.hand) == before
    await zoe.speak("en-US").refresh()
    await staged.play_out(ann, zoe, bouts=1)
    assert "Good luck!" in zoe.hand.text
    await staged.play_out(ann, zoe, bouts=2)
    assert "💬" not in zoe.hand.text + ann.hand.text


async def test_two_who_speak_at_once_each_read_the_other(staged, pair):
    ann, zoe = pair
    await say(ann, "Hello!")
    await say(zoe, "👍")
    assert "Zoe: 👍" in ann.hand.text and "Ann: Hello!" in zoe.hand.text
    await staged.wait(HEAD_START + 1)
    assert "You: Thanks!" in (await say(ann, "Thanks!")).text


async def test_the_rate_is_limited_and_only_listed_phrases_pass(staged, pair):
    ann, zoe = pair
    for key, game in (("9C", 1), ("good_game", 1), ("hello", 2)):
        assert "cannot be said" in (await crafted(ann, key, game)).text
    await say(ann, "Hello!")
    assert "Wait a moment" in (await say(ann, "😮")).text
    for key in ("like",) * 5 + ("wow",):
        await staged.wait(GAP_SECONDS)
        answer = await crafted(ann, key)
    assert "No more phrases" in answer.text and "Ann: 👍" in zoe.hand.text


async def test_muting_is_remembered_exported_and_forgotten(staged, pair):
    ann, zoe = pair
    await say(ann, "Hello!")
    await say(zoe, "🔇 Mute table talk")
    assert "Hello" not in (await zoe.refresh()).text
    await staged.restart()
    await say(ann, "😮")
    assert "😮" not in (await zoe.refresh()).text
    assert "You have muted" in (await crafted(zoe, "hello")).text
    assert (await zoe.tap("More")).choices == ["Unmute"]
    await zoe.tap("Back")
    assert b'"muted": 1' in await staged.bot.core.personal_data.export(zoe.id)
    page = await zoe.tap("Talk: muted", await zoe.run("preferences"))
    assert "Ann: 😮" in zoe.hand.text
    await zoe.tap("Talk: on", page)
    await zoe.tap("Erase my data", await zoe.run("forget"))
    assert staged.query("SELECT * FROM muted_talk") == []
    assert "Talk: on" in (await zoe.run("preferences")).labels


async def test_teams_talk_only_at_the_ending_and_not_into_the_next_game(club):
    ann, zoe = club.player("Ann"), stranger(club)
    await room(ann, zoe, teams=True)
    assert (await ann.tap("More")).menus == []
    assert "cannot be said" in (await crafted(ann, "like")).text
    await club.play_out(ann, zoe)
    before = shape(zoe.hand)
    more = next(label for label, b in ann.hand.buttons.items() if ":ending:" in b["custom_id"])
    page = await ann.tap(more)
    answer = await ann.pick(["good_game"], page.menus[0], page)
    assert "Ann: Good game!" in zoe.hand.text and shape(zoe.hand) == before
    await ann.tap("Rematch")
    await zoe.tap("Rematch")
    assert "💬" not in zoe.hand.text and not answer.exists


async def test_a_channel_or_a_game_of_computers_has_none(staged):
    ann, bob, vera = staged.players(3)
    await staged.deal(ann, bob)
    await vera.run("room")
    await vera.tap("Add computer")
    await vera.tap("Deal")
    for player in (ann, vera):
        assert (await player.tap("More")).menus == []
        assert "cannot be said" in (await crafted(player, "hello")).text


async def test_people_who_avoid_each_other_are_not_heard(staged):
    ann, bob, zoe = *staged.players(2), stranger(staged)

    async def avoided(user_id):
        return {ann.id: {zoe.id}, zoe.id: {ann.id}}.get(user_id, set())

    staged.bot.core.admission.avoided.append(avoided)
    await room(ann, bob, zoe)
    await say(ann, "Hello!")
    assert "Ann: Hello!" in bob.hand.text and "💬" not in zoe.hand.text
