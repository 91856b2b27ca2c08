"""Games away from a server's channel: rooms, DMs, user installs and quick matches."""

import asyncio

import pytest

from bot.i18n import catalogue
from tests.soak.player import buttons, table_of

from .rig import Sitting

BY_BOT_TOKEN = ("send", "edit", "delete", "get", "channel")


def records(rig):
    """Games played, by person and scope. Scope 0 is the overall record."""
    rows = rig.ledger.rows(
        "SELECT user_id, scope, games FROM standings WHERE category IN ('people', 'computers')"
    )
    return {(user_id, scope): games for user_id, scope, games in rows}


def overall(people, games=1):
    return {(person.id, 0): games for person in people}


def channel_calls(rig):
    return sum(map(rig.discord.count, BY_BOT_TOKEN))


async def rematch(sitting):
    for person in sitting.people:
        await sitting.tap(person, buttons(sitting.hand(person), "rematch")[0])
    await sitting.rig.until(lambda: sitting.state["game_number"] == 2)
    await sitting.settled()


@pytest.fixture(params=["group DM", "server without the bot"])
def abroad(rig, request):
    """Two people, and a channel where the bot is only their app."""
    people = rig.people(2, installed=True)
    if request.param == "group DM":
        return rig.discord.group_dm(*people), people
    return rig.discord.guild(bot=False).channel().thread(), people


async def test_a_room_across_two_servers_and_a_dm_counts_only_overall(rig):
    await rig.run()
    ann, bob, vera = people = rig.people(3)
    here, there = rig.discord.guild().channel(), rig.discord.guild().channel()
    room = await rig.room({ann: here, bob: there, vera: vera.dm})
    await room.deal()

    await room.play_out()

    assert records(rig) == overall(people)
    assert here.messages == there.messages == []
    await rematch(room)
    await room.goes_on()


async def test_a_channel_game_counts_for_its_server_too(rig):
    await rig.run()
    game = await rig.game()

    await game.concede(game.people[0])

    in_server = {(person.id, game.channel.guild.id): 1 for person in game.people}
    await rig.until(lambda: records(rig) == overall(game.people) | in_server)


async def test_a_game_against_a_computer_in_the_bots_dm(rig):
    await rig.run()
    (ann,) = rig.people(1)
    panel = (await ann.slash(ann.dm, "durak start")).message
    game = Sitting(rig, table_of(panel), [ann])
    await game.deal()

    await game.play_out()

    assert records(rig) == overall([ann])


async def test_a_user_install_plays_on_when_the_boards_token_is_dead(rig, abroad):
    await rig.run()
    channel, people = abroad
    game = await rig.game(channel, people)
    await game.goes_on()
    board = game.board
    await game.kill_boards_token()

    for _ in range(3):  # Take and Done add no card to the picture.
        await game.goes_on(board=False)
    assert not game.shows_now(board)
    replaced = game.hand(people[1])
    await people[1].tap(board, "My hand")
    await rig.until(lambda: replaced.deleted)
    await game.goes_on()
    await game.play_out()

    assert records(rig) == overall(people)
    assert (channel_calls(rig), rig.discord.dead_token_uses) == (0, 0)


async def test_a_user_install_never_tidies_up_with_the_bots_token(rig, short_clocks):
    await rig.run()
    short_clocks(reminder=0.05)
    thread = rig.discord.guild(bot=False).channel().thread()
    game = await rig.game(thread, rig.people(2, installed=True))
    await rig.until(lambda: rig.ledger.rows("SELECT 1 FROM screens WHERE owner = 1"))
    short_clocks()
    await rig.stop()
    await rig.run()  # The mention's token is not kept across a restart.

    await game.kill_boards_token()
    await game.goes_on(board=False)
    await rig.until(lambda: rig.discord.reported_dead)
    await game.people[0].slash(thread, "durak table")  # The old board is beyond reach.
    await game.goes_on()
    thread.archive()
    await game.goes_on(board=False)
    await rig.until(lambda: rig.discord.refusals[50083])
    await rig.stop()

    assert channel_calls(rig) == 0


async def test_seekers_who_come_together_are_paired_once_each_and_by_their_rules(rig, patient_disk):
    await rig.run()
    wishes = dict(zip(rig.people(9), ["throw-in", "transfer"] * 5, strict=False))

    async with rig.commits_held():
        searches = [
            person.slash(rig.discord.guild().channel(), "durak quick", rules=preset)
            for person, preset in [*wishes.items()] * 2
        ]
        await rig.under_way(*searches)
        assert rig.ledger.states() == {}

    await rig.until(lambda: all(s.answered and not s.message.loading for s in searches))
    assert all(len(person.private) == 2 for person in wishes)
    tables = rig.ledger.states().values()
    seated = [[rig.discord.people[seat["user_id"]] for seat in t["seats"]] for t in tables]
    assert sorted(map(len, seated)) == [1, 2, 2, 2, 2]
    assert {person for people in seated for person in people} == set(wishes)
    assert all(len({wishes[person] for person in people}) == 1 for people in seated)


async def test_a_quick_match_and_a_room_survive_a_kill_while_waiting_and_one_mid_game(rig):
    bot = await rig.spawn()
    ann, bob, vera, gleb = people = rig.people(4)
    here, there = rig.discord.guild().channel(), rig.discord.guild().channel()
    panel = (await ann.slash(here, "durak quick")).message
    match, room = Sitting(rig, table_of(panel), [ann, bob]), await rig.room({vera: here})
    await rig.until(lambda: match.stored(ann) and room.stored(vera))

    await bot.restart()
    await bob.slash(there, "durak quick")
    await gleb.slash(gleb.dm, "durak join", code=room.state["mode"]["code"].lower())
    room.people.append(gleb)
    await room.deal()
    await match.pick_up()
    for sitting in (match, room):
        await sitting.goes_on()
    await rig.until(lambda: match.stored(bob) and room.stored(gleb))
    await bot.restart()
    await asyncio.gather(match.play_out(), room.play_out())

    assert match.hand(ann) is panel
    assert records(rig) == overall(people)
    assert here.messages == there.messages == []
    await rematch(match)
    await match.goes_on()


async def test_hands_follow_each_persons_language_and_the_board_the_servers(rig):
    await rig.run()
    languages = {"ru": "ru", "uk": "uk", "en": "en-GB"}
    people = [rig.people(1, locale=locale)[0] for locale in languages.values()]
    game = await rig.game(rig.discord.guild(locale="uk").channel(), people)
    await rig.stop()
    await rig.run()  # From here on only the database knows who reads what.

    await game.goes_on()

    more = [catalogue(language).gettext("More") for language in languages]
    assert len(set(more)) == 3
    assert [buttons(game.hand(person), "page")[0].label for person in people] == more
    assert game.board.buttons[0].label == catalogue("uk").gettext("My hand")


async def test_closed_dms_are_tried_once_and_the_mention_stays_private(rig, short_clocks):
    await rig.run()
    short_clocks(reminder=0.05)
    channel = rig.discord.guild().channel()
    room = await rig.room(dict.fromkeys(rig.people(2, dms_open=False), channel))
    await room.deal()

    def mentions():
        seen = [*channel.messages, *(m for person in room.people for m in person.private)]
        return [m for m in seen if "<@" in m.text and not m.deleted]

    for _ in range(5):
        await room.next_move()
        (mention,) = await rig.until(mentions)
        assert channel.messages == []
        await room.move()
        await rig.until(lambda mention=mention: mention.deleted)

    assert rig.discord.refusals[50007] <= len(room.people)


async def test_nobody_is_told_to_wait_for_a_friend_in_the_bots_dm(rig):
    await rig.run()
    (ann,) = rig.people(1)
    panel = (await ann.slash(ann.dm, "durak start", computers=0)).message

    await ann.tap(panel, "Deal")

    await rig.until(lambda: "needs two players" in panel.text)
    assert "friend" not in panel.text
    await ann.tap(panel, "Leave")
    await rig.until(lambda: "You left" in panel.text)
    await ann.tap(panel, "New table")
    await rig.until(lambda: "against computers" in ann.private[-1].text)
