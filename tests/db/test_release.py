"""Tables from the release carry on under today's code, with the buttons already posted.

Wherever cards are named, hearts are trump and the seats were dealt
6H 7C 7D 9C 9D 9S, 8C 8S JC JD 10H QH, 7S 8D 9H 10C QS KC and 6C 6D 10D QC KD KS.
"""

import json
import re
from dataclasses import replace

import pytest

from bot.engine import Card
from tests.club import INSTANT, STEPPED, Club, cards_in
from tests.db.release import Release
from tests.play.conftest import no_errors_logged  # noqa: F401

PAUSE = 100
SLOW = replace(STEPPED, computer=(PAUSE, PAUSE), done=(PAUSE, PAUSE))
"""SimCord's timers also run in real time, and no test here lasts this long."""


@pytest.fixture
def pace():
    return SLOW


@pytest.fixture
async def old(tmp_path, pace):
    async with Club.open(tmp_path / "empty.sqlite3", pace=STEPPED) as club:
        yield await Release.resume(club, tmp_path / "release.sqlite3", pace)


without_pauses = pytest.mark.parametrize("pace", [INSTANT], ids=["instant"])


def cards(text):
    return set(Card.parse_all(text))


def card_buttons(shown):
    return cards_in(" ".join(x for x in shown.labels if "+" not in x))


def chosen(shown):
    """The values that its menus show as picked."""
    options = [option for menu in shown.menus for option in menu.get("options", ())]
    return {option["value"] for option in options if option.get("default")}


def has_clock_of(old, shown, seconds):
    return f"<t:{int(old.club.env.now().timestamp()) + seconds}:" in shown.text


async def all_concede(old, *names):
    players = [old.people[name] for name in names]
    for player in players:
        await old.club.abandon(player)


async def test_a_button_that_means_nothing_now_gets_the_present_screen(old):
    table = old.tables["bout"]
    for unknown in (f"d0:{table}", f"d1:nonsense:{table}", f"d1:move:{table}:too:few"):
        hand = await old.use("Bob", "Bob hand", {"type": 2, "custom_id": unknown})
        assert hand.stored is old.messages["Bob hand"].stored
        assert card_buttons(hand) == cards("8C 8S JD 10H QH")
        assert "earlier in the game" in hand.text
    assert len(old.moves("bout")) == 4
    page = await old.use("Nina", "lesson", {"type": 2, "custom_id": "d1:nonsense"})
    assert "no longer works" in page.text


async def test_a_start_redraws_the_stored_messages_and_changes_no_game(old):
    assert old.club.query("SELECT * FROM set_aside") == []
    assert old.moves("bout") == ["0 attack 9C", "1 beat 9C JC", "0 attack 9D", "0 attack 9S"]
    assert old.club.query("SELECT count(*) FROM games") == [(8,)]
    assert {shown.stored.id for shown in old.club.public} <= {
        shown.stored.id for shown in old.messages.values()
    }

    # Everyone has a whole clock again, so each of these had to be edited.
    for name in ("bout board", "Bob hand", "Igor hand", "Yana hand"):
        assert has_clock_of(old, old.messages[name], 60), name
    assert has_clock_of(old, old.messages["slow board"], 3600)  # By its channel: it has no token.
    assert not old.messages["mention"].exists
    assert re.search(r"\b2\D+40\b", old.messages["Kira hand"].text)  # Her level, of so many.
    for name in ("closed board", "Zhenya hand"):
        assert not old.messages[name].menus
        assert not {"Join", "Deal", "Leave"} & set(old.messages[name].labels)


async def test_stored_messages_follow_the_game_with_no_tap_from_anyone(old):
    watching = [old.messages[name] for name in ("bout board", "Ann hand", "Bob hand")]
    assert not any(Card.parse("JD") in shown.cards for shown in watching[:2])
    assert Card.parse("JD") in card_buttons(watching[2])

    await old.club.wait(60)

    assert old.moves("bout")[4:] == ["1! beat 9D JD"]
    assert all(Card.parse("JD") in shown.cards for shown in watching)
    assert Card.parse("JD") not in card_buttons(watching[2])
    assert old.messages["bout board"].picture
    assert old.club.query("SELECT 1 FROM tables WHERE id = ?", old.tables["closed"]) == []


async def test_the_buttons_of_a_hand_make_their_moves(old):
    await old.tap("Bob", "Bob hand", "move:1:1:beat 9D JD")
    await old.tap("Bob", "Bob hand", "card:1:1:10H")  # It had two uses, and has one left.
    assert old.moves("bout")[4:] == ["1 beat 9D JD", "1 beat 9S 10H"]
    for name in ("bout board", "Ann hand"):
        assert cards("JD 10H") <= old.messages[name].cards
        assert not cards("8C 8S QH") & old.messages[name].cards

    await old.tap("Sonya", "Sonya hand", "move:1:1:done:2")
    assert old.moves("solo")[2:] == ["0 done"]
    await old.tap("Sonya", "Sonya hand", "move:1:1:attack 7D")  # From the bout before.
    assert old.moves("solo")[2:] == ["0 done"]

    await old.tap("Igor", "Igor hand", "hand")  # Cancel, on the question of what 10H should beat.
    assert card_buttons(old.messages["Igor hand"]) == cards("8C 8S JC JD 10H QH")
    await old.tap("Igor", "Igor hand", "move:1:1:beat 9D 10H")
    assert old.moves("room game")[2:] == ["1 beat 9D 10H"]
    assert Card.parse("10H") in old.messages["Inna hand"].cards

    # Their tokens died long ago, so only these taps bring the hands back to life.
    await old.tap("Olga", "Olga hand", "move:1:1:attack 7C")
    await old.tap("Oleg", "Oleg hand", "hand")
    await old.people["Oleg"].tap("8C")
    assert old.moves("slow") == ["0 attack 7C", "1 beat 7C 8C"]
    assert all(cards("7C 8C") <= old.messages[x].cards for x in ("slow board", "Olga hand"))


async def test_the_other_buttons_of_a_hand_and_a_board(old):
    big = await old.tap("Polina", "Polina hand", "page:1:20:1")
    assert len(card_buttons(big)) + len(big.choices) == 25

    before = old.messages["Sonya hand"].text
    hinted = await old.tap("Sonya", "Sonya hand", "hint:1:1")
    assert re.search("7D|Done", "".join(set(hinted.text.split("\n")) - set(before.split("\n"))))
    assert len(old.moves("solo")) == 2

    hand = await old.tap("Ann", "bout board", "hand")
    assert (hand.stored.is_ephemeral, card_buttons(hand)) == (True, cards("6H 7C 7D"))

    await old.tap("Bob", "Bob hand", "move:1:1:take")
    assert old.moves("bout")[4:] == ["1 take"]

    assert card_buttons(await old.tap("Gleb", "Gleb hand", "move:1:1:attack 7C")) == set()
    assert [game["outcomes"]["Gleb"] for game in old.games("gone")] == ["durak"]


async def test_a_lobby_keeps_its_terms(old):
    await old.tap("Lev", "lobby board", "deal")
    assert card_buttons(old.messages["Lev hand"]) == set()  # He is not the host.

    await old.tap("Lena", "Lena hand", "deal")

    assert [len(card_buttons(old.messages[x])) for x in ("Lena hand", "Lev hand")] == [6, 6]
    await all_concede(old, "Lena", "Lev")
    (game,) = old.games("lobby")
    assert (game["rules"]["transfer"], game["rules"]["throwers"]) == ("show", "neighbours")
    assert game["levels"] == {"Fox": "easy", "Bear": "normal"}


async def test_a_lobby_keeps_its_clock(old):
    for name in ("Fox", "Bear"):
        await old.tap("Lena", "lobby board", "computer", f"{name} remove")
    await old.tap("Lena", "lobby board", "deal")
    assert has_clock_of(old, old.messages["lobby board"], 180)


async def test_a_lobby_is_rearranged_from_its_board(old):
    await old.tap("Nina", "lobby board", "join")
    await old.tap("Lev", "lobby board", "leave:0")
    await old.tap("Lena", "lobby board", "add:2")
    await old.tap("Lena", "lobby board", "computer", "Fox remove")
    await old.tap("Lena", "lobby board", "computer", "Bear hard")
    await old.tap("Lena", "lobby board", "rule:preset", "transfer")
    await old.tap("Lena", "lobby board", "rule:house", "deck=52")
    await old.tap("Lena", "lobby board", "deal")

    await all_concede(old, "Lena", "Nina")
    (game,) = old.games("lobby")
    assert set(game["outcomes"]) == {"Lena", "Nina", "Bear", "Wolf"}
    assert game["levels"] == {"Bear": "hard", "Wolf": "easy"}
    assert [game["rules"][name] for name in ("transfer", "throwers", "deck")] == [
        "show",
        "neighbours",
        52,
    ]


async def test_a_room_keeps_its_code_and_is_dealt_from_its_panel(old):
    code = re.search(r"/durak join ([\w-]+)", json.dumps(old.posted["Rita hand"]))[1]
    nina = await old.people["Nina"].run("join", code=code)
    await old.tap("Roma", "Roma hand", "leave:0")
    await old.tap("Rita", "Rita hand", "speed", "hour")
    await old.tap("Rita", "Rita hand", "deal")

    hands = [old.messages["Rita hand"], nina, old.messages["Roma hand"]]
    assert [len(card_buttons(hand)) for hand in hands] == [6, 6, 0]
    assert any(has_clock_of(old, hand, 3600) for hand in hands)


async def test_a_quick_search_is_still_matched_by_its_rules(old):
    assert card_buttons(await old.people["Nina"].run("quick", rules="throw-in")) == set()
    assert len(card_buttons(await old.people["Manager"].run("quick", rules="transfer"))) == 6
    assert "Pick up cards" in old.messages["Sasha hand"].enabled


async def test_a_quick_search_can_turn_to_a_computer(old):
    assert len(card_buttons(await old.tap("Sasha", "Sasha hand", "solo"))) == 6
    tables = old.club.bot.core.registry.tables_of(old.people["Sasha"].id)
    (search,), (game,) = ([t for t in tables if t.phase == p] for p in ("lobby", "playing"))
    assert (search.id, game.rules.transfer) == (old.tables["search"], "play")
    assert {seat.level for seat in game.seats} == {None, "normal"}


async def test_what_was_free_to_give_up_still_is(old):
    await old.tap("Sasha", "Sasha hand", "leave:0")
    assert card_buttons(await old.people["Nina"].run("quick", rules="transfer")) == set()

    before = old.games("career")
    await old.people["Kira"].run("leave")
    assert old.games("career") == before

    await old.club.wait(60)  # Nobody has touched the quick game, so nobody loses it.
    assert old.games("quick") == old.moves("quick") == []
    assert card_buttons(old.messages["Yuri hand"]) == set()


async def test_a_rematch_needs_only_the_consent_that_was_missing(old):
    assert old.moves("finished") == old.games("finished")[-1]["moves"]

    result = await old.tap("Faina", "finished board", "rematch:2")
    hand = await old.people["Faina"].tap("Rematch", result)

    assert old.moves("finished") == []
    other = await old.people["Fedor"].tap("Pick up cards")
    assert len(card_buttons(hand)) == len(card_buttons(other)) == 6


async def test_a_vote_to_stop_and_a_forfeit_still_stand(old):
    assert old.games("thinned") == []
    await old.people["Dina"].run("stop")  # Egor is away, so hers is the one vote missing.
    (game,) = old.games("thinned")
    assert game["outcomes"] == {"Dina": None, "Egor": "durak", "Vera": "durak", "Mod": None}


async def test_a_moderators_menu_closes_any_table_but_their_own(old):
    await old.tap("Mod", "stop menu", "stop", old.tables["bout"])
    assert (card_buttons(old.messages["Ann hand"]), old.games("bout")) == (set(), [])

    vote = await old.tap("Mod", "stop menu", "stop", old.tables["thinned"])
    assert ("You asked to stop" in vote.text, old.games("thinned")) == (True, [])


@without_pauses
@pytest.mark.parametrize(
    ("table", "names"),
    [
        ("bout", "Ann Bob"),
        ("room game", "Inna Igor"),
        ("quick", "Yana Yuri"),
        ("solo", "Sonya"),
        ("career", "Kira"),
        ("thinned", "Dina Mod"),  # Computers play for Egor, who is away, and Vera, who left.
    ],
)
async def test_a_game_is_played_to_its_end_and_recorded(old, table, names):
    players, earlier = [old.people[name] for name in names.split()], old.games(table)
    made = old.moves(table)
    for player in players:
        await old.tap(player.name, f"{player} hand", "hand")

    await old.club.play_out(*players)

    (game,) = old.games(table)[len(earlier) :]
    assert game["ending"] == "played"
    assert game["moves"][: len(made)] == made
    assert all(game["outcomes"][player.name] for player in players)
    in_server = old.club.query(
        "SELECT name FROM standings WHERE scope = ? AND category = 'people'", old.club.guild.id
    )
    assert ((players[0].name,) in in_server) == (table in ("bout", "thinned"))
    if table == "career":
        cleared = old.club.query("SELECT career FROM profiles WHERE user_id = ?", players[0].id)
        assert cleared == [(1 if game["outcomes"]["Kira"] == "durak" else 2,)]


async def test_the_pages_of_records(old):
    (rating,) = set(re.findall(r"Rating \*\*(\d+)", json.dumps(old.posted["stats"])))
    shared = await old.tap("Fedor", "stats", "share")
    assert not shared.stored.is_ephemeral
    assert f"Rating {rating}" in shared.text

    assert "Fedor" not in (await old.tap("Fedor", "leaderboard", "ranks:global:0:all")).text
    page = await old.people["Fedor"].tap("List me here", old.messages["leaderboard"])
    assert "Take me off this list" in page.labels
    assert "8 more rated games · 4 more opponents" in page.text
    page = await old.tap("Fedor", "leaderboard", "ranks:server:0", "fools")
    assert (chosen(page), "Faina" in page.text) == ({"fools"}, True)

    ((deck,),) = old.club.query("SELECT deck FROM games WHERE id = 2")
    page = await old.tap("Fedor", "history", "replay:0:menu:0", "2")
    assert set(Card.parse_all(deck)[:12]) <= page.cards
    last = old.games("finished")[-1]["moves"]
    page = await old.tap("Fedor", "replay", "replay:0:last:95:3")
    assert len(last) == 95
    assert cards_in(" ".join(last[-2:])) <= page.cards
    assert re.search(r"\b95\b", page.text)
    menu, *_ = (await old.tap("Fedor", "replay", "history:0")).menus
    assert len(menu["options"]) == 2


async def test_forgetting(old):
    def names():
        return {name for game in old.games("finished") for name in game["outcomes"]}

    await old.tap("Fedor", "forget", "forget:False")
    assert names() == {"Fedor", "Faina"}
    await old.tap("Fedor", "forget", "forget:True")
    assert names() == {"", "Faina"}
    assert "Fedor" not in old.messages["finished board"].text


async def test_the_pages_for_learning(old):
    assert card_buttons(await old.tap("Fedor", "help", "learn:0")) == cards("JC 6H 8C")
    # The eight is too low, so the choice is offered again; the jack settles it.
    assert card_buttons(await old.tap("Nina", "lesson", "learn:0:0")) == cards("JC 6H 8C")
    answered = await old.tap("Nina", "lesson", "learn:0:1")
    assert (card_buttons(answered), cards("9C JC") <= answered.cards) == (set(), True)

    assert len(card_buttons(await old.tap("Nina", "graduation", "first_game"))) == 6


async def test_the_settings(old):
    channel = old.people["Manager"].channel

    async def stored_after(pattern, *values):
        await old.tap("Manager", "settings", pattern, *values)
        sql = "SELECT settings FROM servers WHERE guild_id = ?"
        return json.loads(old.club.query(sql, channel.guild.id)[0][0])

    rules = (await stored_after("set_rule:house", "deck=24"))["rules"]
    assert (rules["deck"], rules["pace"]) == (24, "in_turn")  # The pace is from before.
    assert (await stored_after("set_rule:preset", "throw-in"))["rules"]["pace"] == "free"
    assert (await stored_after("set_speed", "slow"))["speed"] == "slow"
    assert (await stored_after("set_channels", str(channel.id)))["channels"] == [channel.id]
    assert (await stored_after("set_language", "uk"))["language"] == "uk"
    assert (await stored_after("set_switch:pictures:False"))["pictures"] is False
    assert (await stored_after("set_switch:quick:False"))["quick"] is False
