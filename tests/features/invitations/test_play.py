from dataclasses import replace

from bot.features.invitations import limits as mentions
from bot.tables import limits
from tests.club import SHORT


def pings(club, mention):
    notified = [(m.stored.ping_user_ids, m.stored.ping_role_ids) for m in club.public]
    return [users + roles for users, roles in notified if mention in users + roles]


async def challenge(sender, player):
    return await sender.run("challenge", player=player.actor)


async def again(club, sender, player):
    await sender.run("leave")
    return (await challenge(sender, player)).text


async def test_a_challenge_keeps_a_seat_and_mentions_once(staged):
    ann, bob, *others = *staged.players(6), staged.player("Zoe")
    card = await challenge(ann, bob)
    board = staged.public[0]
    assert (len(pings(staged, bob.id)), card.labels) == (1, ["Join", "Decline"])
    assert "Bob · challenged; seat kept" in board.text
    assert "challenged them already" in (await challenge(ann, bob)).text
    assert "for someone else" in (await others[0].tap("Decline", card)).text
    await staged.restart()
    answers = [(await player.tap("Join", board)).text for player in others]
    assert ["full" in answer for answer in answers] == [False] * 4 + [True]
    await bob.tap("Join", card)
    assert (card.text, card.labels) == ("Bob took up the challenge.", [])
    await ann.tap("Deal")
    assert bob.hand.cards and len(ann.table.seats) == 6


async def test_a_challenge_that_was_taken_up_does_not_count(staged):
    ann, bob = staged.players(2)
    await challenge(ann, bob)
    await bob.tap("Join", staged.public[0])
    assert staged.public[-1].text == "Bob took up the challenge."
    assert "at your table already" in (await challenge(ann, bob)).text
    await bob.run("leave")
    assert "challenges you" in await again(staged, ann, bob)


async def test_a_declined_challenge_frees_the_seat_and_is_not_repeated_for_a_day(staged):
    ann, bob = staged.players(2)
    card = await challenge(ann, bob)
    board = staged.public[0]
    page = await bob.tap("Decline", card)
    assert "Bob · declined" in board.text and card.text == "Bob declined the challenge."
    await staged.restart()
    await staged.wait(mentions.UNANSWERED_SECONDS + 60)
    assert "challenged them already" in (await challenge(ann, bob)).text
    assert ann.table is None

    zoe = staged.player("Zoe")
    await bob.tap("Stop all challenges", page)
    assert "not taking challenges" in (await challenge(zoe, bob)).text
    preferences = await bob.run("preferences")
    assert not page.exists, "its choice might be undone from anywhere else"
    await bob.tap("Allow challenges", preferences)
    assert "challenges you" in (await challenge(zoe, bob)).text


async def test_neither_a_crowd_nor_one_person_can_pester(staged):
    bob = staged.player("Bob")
    crowd = [staged.player(f"Guest {n}") for n in range(mentions.MOST_SENT + 1)]
    for sender in crowd[: mentions.MOST_RECEIVED + 2]:
        await challenge(sender, bob)
    assert len(pings(staged, bob.id)) == mentions.MOST_RECEIVED
    answers = [await again(staged, bob, player) for player in crowd]
    assert ["challenges you" in text for text in answers] == [True] * mentions.MOST_SENT + [False]


async def test_a_challenge_needs_another_person(staged):
    (ann,) = staged.players(1)
    assert "another person" in (await challenge(ann, ann)).text
    assert (ann.table, staged.public) == (None, [])


async def test_the_host_can_free_a_kept_seat(staged):
    ann, bob, vera = staged.players(3)
    board = await staged.lobby(ann, bob)
    await challenge(bob, vera)
    assert "Vera · challenged" in board.text
    await ann.choose("Vera", board)
    assert "Vera" not in board.text


async def name_role(club, **options):
    role = club.guild.create_role("players", **options)
    store = club.bot.core.servers
    await store.put(club.guild.id, replace(await store.get(club.guild.id), call_role=role.id))
    return role.id


async def test_a_lobby_calls_the_servers_role_at_a_limited_rate(staged):
    ann, bob, zoe = *staged.players(2), staged.player("Zoe")
    assert "Call players" not in (await staged.lobby(zoe)).labels
    await zoe.run("leave")
    role = await name_role(staged, mentionable=True)
    board = await staged.lobby(ann)
    assert "no seat" in (await bob.tap("Call players", board)).text
    call = await ann.tap("Call players", board)
    await bob.tap("Join", call)
    assert bob.table is ann.table
    await ann.tap("Deal")
    assert (call.text, call.labels) == ("Ann is no longer looking for players.", [])
    await staged.restart()
    assert (
        "called a short while ago" in (await zoe.tap("Call players", await staged.lobby(zoe))).text
    )
    await staged.wait(mentions.CALL_SECONDS)
    await zoe.tap("Call players", await staged.lobby(zoe))
    assert pings(staged, role) == [[role]], "the first has been rewritten"


async def test_a_challenge_between_games_keeps_the_table_together(club):
    ann, bob, vera = club.players(3)
    board = await club.deal_with(SHORT, ann, bob)
    await club.play_out(ann, bob)
    card = await ann.run("challenge", player=vera.actor, rules="transfer")
    assert "Transfer" in board.text and "Vera · challenged" in board.text
    await vera.tap("Join", card)
    for player in (ann, bob):
        await player.tap("Rematch")
    assert (vera.table.game_number, len(vera.table.people)) == (2, 3)


async def test_being_forgotten_does_not_allow_another_challenge(staged):
    ann, bob = staged.players(2)
    await bob.tap("Decline", await challenge(ann, bob))
    await ann.tap("Erase my data", await ann.run("forget"))
    assert "not taking challenges" in (await challenge(ann, bob)).text


async def test_a_removed_guest_keeps_no_seats_and_cannot_be_challenged_back(staged):
    ann, bob, vera = staged.players(3)
    board = await staged.lobby(ann, bob)
    await challenge(bob, vera)
    await ann.choose("Bob", board)
    assert "Vera" not in board.text
    assert "not taking challenges" in (await challenge(ann, bob)).text


async def test_a_host_who_challenges_is_not_absent(staged):
    ann, bob, vera = staged.players(3)
    await staged.lobby(ann, bob)
    await staged.wait(limits.HOST_ABSENT_SECONDS)
    await challenge(ann, vera)
    assert "If they stay away" in (await bob.take_over()).text


async def test_a_challenge_lapses_with_its_table_and_can_still_be_declined(staged):
    ann, bob = staged.players(2)
    card = await challenge(ann, bob)
    await ann.tap("Leave", await ann.run("start"))
    assert ("has lapsed" in card.text, card.labels) == (True, ["Decline"])
    await staged.wait(120)
    assert "Stop all challenges" in (await bob.tap("Decline", card)).labels
