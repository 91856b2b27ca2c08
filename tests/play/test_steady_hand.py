"""A hand says what is going on, and taps land where they were aimed.

Ann holds 6H 7C 7D 9C 9D KS, Bob 8C 9S JC JD 10H QH, Vera 7S 8D 9H 10C QS KC.
"""

import pytest

from tests.club import SHORT, STEP, STEPPED, Club
from tests.shuffling import Seeded, Stacked


def moves(club):
    return [turn for (turn,) in club.query("SELECT turn FROM moves ORDER BY number")]


async def test_every_screen_says_who_is_taking_until_the_bout_ends(staged):
    ann, bob, vera = staged.players(3)
    board = await staged.deal(ann, bob, vera)
    await ann.tap("9C")
    await bob.tap("Take")
    await vera.tap("9H")

    assert all("Bob is taking" in shown.text for shown in (ann.hand, vera.hand, board))
    assert "You are taking" in bob.hand.text
    assert all("🛡️" not in shown.text and "❔" not in shown.text for shown in (ann.hand, board))

    await ann.tap("Done")
    await staged.wait(STEP)
    assert "You picked up\n9C 9H" in bob.hand.text
    await vera.tap("7S")
    assert "picked up" not in bob.hand.text


async def test_a_hand_says_that_its_time_ran_out(staged):
    ann, bob = staged.players(2)
    await staged.deal(ann, bob)
    await staged.wait(60)
    assert ("You timed out" in ann.hand.text, "timed out" in bob.hand.text) == (True, False)
    await ann.tap("7D")
    assert "ran out" not in ann.hand.text


async def test_a_lapsed_throw_in_is_told_to_its_owner_alone(staged):
    ann, bob = staged.players(2)
    board = await staged.deal(ann, bob)
    await ann.tap("9C")
    await bob.tap("JC")
    await staged.wait(20)
    assert "You timed out" in ann.hand.text
    assert "ran out" not in board.text + bob.hand.text


async def test_a_hand_names_the_rules_in_force_and_a_preset_keeps_house_rules(staged):
    ann, bob = staged.players(2)
    board = await staged.lobby(ann, bob)
    for choice in ("Neighbours only", "No piling on", "Transfer", "Transfer by showing too"):
        await ann.choose(choice, board)
    assert "Transfer · Transfer by showing too · No piling on · Neighbours only" in board.text
    plain, *_ = ann.hand.menus[0]["options"]
    assert plain["description"] == "Replaces: Transfer by showing too"

    await ann.choose("Throw-in", board)
    await ann.tap("Deal")
    assert "Game: Throw-in, house rules" in bob.hand.text
    await bob.tap("More")
    rules = (await bob.tap("Rules")).text
    assert ("No piling on" in rules, "Neighbours only" in rules) == (True, True)


async def test_house_rules_can_be_dropped(staged):
    ann = staged.player("Ann")
    board = await staged.lobby(ann, rules="orderly")
    await ann.choose("52 cards", board)
    await ann.choose("No house rules", board)
    assert ann.table.rules.preset_name == "orderly"


@pytest.mark.parametrize(("preset", "seats"), [("throw-in", 2), ("transfer", 3), ("orderly", 4)])
async def test_within_a_bout_no_button_moves_and_the_text_keeps_its_lines(path, preset, seats):
    async with Club.open(path, shuffler=Seeded(3)) as club:
        players = club.players(seats)
        await club.deal(*players, rules=preset)
        first, compared = {}, 0

        def check():
            nonlocal compared
            table = players[0].table
            for player in players:
                assert player.name not in player.hand.text  # They are "You" on every line.
                asking = "What should" in player.hand.text
                if table.phase != "playing":
                    continue
                # A question has the room of two lines, or one if the table's cards need two.
                freed = asking and 2 - (len(table.game.bout.attacks) > 3)
                grid, lines = player.hand.grid[asking:], player.hand.text.count("\n") + freed
                grid[-1][-1] = grid[-1][-1].replace("Back", "More")
                was, had = first.setdefault((player.id, table.game.bout.number), (grid, lines))
                assert (list(map(len, grid)), lines) == (list(map(len, was)), had)
                for row, old in zip(grid, was, strict=True):
                    assert all(now in (then, "-") for now, then in zip(row, old, strict=True))
                assert grid[-1] == ["Take", "Done", "More"]
                compared += grid != was

        check()
        await club.play_out(*players, after_each=check)
        assert compared > 20


def places(player):
    """What a finger finds: the buttons, the lines above them, and whatever is under the hand."""
    hand = player.hand
    seen = [m for m in player.club.messages(player.channel) if m.stored.visible_to(player.id)]
    under = [message.text for message in seen if message.stored.id > hand.stored.id]
    return hand.grid, hand.text.count("\n"), under


def stayed(was, now):
    """A played card may have left a dead slot, and Refresh may have taken More's place."""
    flat = [pair for rows in zip(was[0], now[0], strict=True) for pair in zip(*rows, strict=True)]
    same = all(new in (old, "-") or (old, new) == ("More", "Refresh") for old, new in flat)
    return same and was[1:] == now[1:]


@pytest.mark.parametrize("where", ["channel", "closed DMs", "room"])
async def test_nothing_that_arrives_moves_a_button(staged, where):
    ann, bob, vera = everyone = staged.players(3)
    if where == "closed DMs":
        staged.env.inject_error("POST", "/users/@me/channels", status=403, code=50007, times=None)
    if where == "room":
        await ann.run("room")
        for guest in (bob, vera):
            await guest.run("join", code=ann.table.mode.code)
        await ann.tap("Deal")
        staged.env.inject_error("POST", "/users/@me/channels", status=403, code=50007, times=None)
    else:
        await staged.deal(*everyone)
    before, early = {player: places(player) for player in everyone}, vera.hand.buttons["7S"]

    def check(words, shown):
        assert any(words in message.text for message in shown)
        for player in everyone:
            assert stayed(before[player], places(player)), (player, words)

    check("not your turn", [await vera.tap_late(early)])
    await staged.wait(30)
    check("your move", [*staged.messages(), *staged.messages(ann.actor.user.dm_channel)])
    await staged.wait(30)
    check("You timed out", [ann.hand])
    voted = await vera.run("stop")
    if voted.stored is not vera.hand.stored:
        everyone.remove(vera)  # The answer to her own command is under her hand.
    check("Stop with no result?", [bob.hand])


async def test_a_call_to_the_table_goes_above_the_hands_and_ends_with_the_cards_picked_up(staged):
    ann, bob = staged.players(2)
    await staged.lobby(ann, bob)
    await staged.wait(120)
    await ann.tap("Deal")
    (call,) = [message for message in staged.public if "has been dealt" in message.text]
    assert places(ann)[2] == []
    await bob.tap("Pick up cards")
    assert not call.exists


@pytest.mark.parametrize("kind", ["duel", "career"])
async def test_a_second_tap_on_the_last_move_cannot_deal_again(club, kind):
    players = club.players(2 if kind == "duel" else 1)
    await (club.deal_with(SHORT, *players) if kind == "duel" else players[0].run("career"))
    assert all(player.hand.grid[-1][2] == "More" for player in players)
    await club.play_out(*players)
    for player in players:
        (only_row,) = player.hand.grid
        assert [":rematch:" in player.hand.buttons[x]["custom_id"] for x in only_row] == [0, 0, 1]
        labels = "".join(button["label"] for button in player.hand.buttons.values())
        assert len(labels) <= 19  # Or it wraps, and the last falls to the first place.


async def test_a_hand_that_goes_to_sleep_has_refresh_where_more_was(staged):
    ann = staged.player("Ann")
    await staged.deal(ann, computers=1)
    *cards, actions = ann.hand.grid
    await staged.wait(15 * 60)
    assert ann.hand.grid == [*cards, [*actions[:2], "Refresh"]]
    assert (await ann.tap("Refresh")).grid == [*cards, actions]


async def test_a_question_keeps_its_choices_in_place_and_outlives_a_time_out(path):
    deck = Stacked("6H 7C 9S 9C 9D KS", "8C 7S JC JD 9H QH")
    async with Club.open(path, pace=STEPPED, shuffler=deck) as club:
        ann, bob = club.players(2)
        await club.deal(ann, bob, rules="transfer")
        await ann.tap("9C")
        asked = (await bob.tap("9H")).grid
        await ann.tap("9D")
        assert bob.hand.grid == asked
        while not bob.table.game.bout.covers[0]:
            await club.wait(5)
        assert "What should" not in bob.hand.text
        assert "You timed out" in bob.hand.text
        await bob.tap("9H")
        assert "9D→9H" in bob.hand.text


async def test_a_played_card_leaves_a_dead_slot(staged):
    ann, bob = staged.players(2)
    await staged.deal(ann, bob)
    await ann.tap("7D")
    assert ann.hand.grid[:2] == [["7C", "-", "9C"], ["9D", "KS", "6H"]]
    (slot,) = [part for part in ann.hand.parts if ":slot:" in part.get("custom_id", "")]
    assert slot["disabled"]


@pytest.mark.parametrize("command", ["start", "room"])
async def test_leave_stays_put_when_a_guest_becomes_the_host(staged, command):
    ann, bob = staged.players(2)
    await ann.run(command)
    if command == "room":
        await bob.run("join", code=ann.table.mode.code)
    else:
        await bob.tap("Join", staged.public[0])
    as_guest = bob.hand.grid[-1]
    await ann.tap("Leave")
    assert (bob.hand.grid[-1], "Deal" in bob.hand.enabled) == ([*as_guest, "Deal"], True)


async def test_one_tap_leads_a_rank_as_one_change_and_keeps_the_trump(path):
    deck = Stacked("6H 7C 7D 7S 7H KS", "8C 9S JC JD 10H QH")
    async with Club.open(path, pace=STEPPED, shuffler=deck) as club:
        ann, bob = club.players(2)
        await club.deal(ann, bob, rules="transfer")
        await ann.tap("More")
        button, sent = ann.hand.buttons["7C+7D+7S"], len(club.env.http_requests)
        await ann.tap("7C+7D+7S")
        assert moves(club) == ["0 attack 7C", "0 attack 7D", "0 attack 7S"]
        assert len(club.env.http_requests) - sent == 3  # The answer, Bob's hand and the board.
        assert "already left your hand" in (await ann.tap_late(button)).text
        assert len(moves(club)) == 3


async def test_a_rank_is_thrown_in_only_as_far_as_there_is_room(path):
    deck = Stacked("6H 7C 7D 8D 8S 8H", "8C 7S JC JD 10H QH", "7H 6C 6D 6S 9C 9D")
    async with Club.open(path, pace=STEPPED, shuffler=deck) as club:
        ann, bob, vera = club.players(3)
        await club.deal(ann, bob, vera)
        late = (await ann.tap("More")).buttons["8D+8S"]
        await ann.tap("Back")
        assert "6C+6D+6S" not in (await vera.tap("More")).enabled
        for player, label in ((ann, "6H"), (vera, "6C+6D+6S"), (bob, "8C")):
            await player.tap(label)
        await ann.tap("8H")
        assert "8D+8S" not in (await ann.tap("More")).enabled
        await ann.tap_late(late)
        assert moves(club)[-2:] == ["0 attack 8H", "0 attack 8D"]


async def test_attackers_in_turn_have_no_button_for_a_rank(staged):
    ann, bob = staged.players(2)
    await staged.deal(ann, bob, rules="orderly")
    assert "7C+7D" not in (await ann.tap("More")).labels


async def test_a_screen_reader_gets_every_suit(staged):
    ann, bob = staged.players(2)
    await staged.deal(ann, bob)
    assert [ann.hand.buttons[card]["label"][:2] for card in ("7C", "7D")] == ["7♣", "7♦"]
    assert "<:ace_of_hearts_" in ann.hand.raw


@pytest.mark.parametrize("locale", ["ru", "uk"])
async def test_court_cards_are_cyrillic_in_russian_and_ukrainian(staged, locale):
    ann, bob = staged.player("Ann", manage_guild=True), staged.player("Bob").speak(locale)
    settings = await ann.run("admin settings")
    await ann.pick([locale], settings.menus[-1], settings)
    board = await staged.lobby(ann)
    await bob.tap(board.labels[0], board)
    await ann.tap("Deal")

    jack, queen = bob.hand.buttons["JC"], bob.hand.buttons["QH"]
    assert (jack["label"][:2], queen["label"][:2]) == ("В♣", "Д♥")
    assert "_cyr_" in bob.hand.raw
    assert ("Т♥" in board.picture, "ace_of_hearts_cyr" in board.raw) == (True, True)
    assert "_cyr_" not in ann.hand.raw


async def test_no_preset_takes_a_house_rule_away_unsaid(staged):
    boss = staged.player("Boss", manage_guild=True)
    await boss.choose("52 cards", await boss.run("admin settings"))
    board = await staged.lobby(boss, rules="transfer")
    assert "house rules are left out" in boss.hand.text
    for choice in ("52 cards", "No piling on", "Throwing in turn", "Transfer"):
        await boss.choose(choice, board)
    assert "Transfer · 52 cards · Throwing in turn · No piling on" in board.text
    assert boss.hand.menus[0]["options"][2]["description"] == "Replaces: Throwing in turn +1"
