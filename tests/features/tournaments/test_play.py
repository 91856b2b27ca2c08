import json

from bot.chat.delivery.address import TOKEN_LIFE
from bot.engine import Rules
from bot.features.tournaments import deadlines
from bot.features.tournaments.registry import TournamentRegistry
from bot.screens.ids import tap_id
from bot.tables.errors import StoreError
from db.tables import TableStore
from tests.club import STEP
from tests.features.tournaments.tourney import Tourney

BREAK = deadlines.BREAK * STEP
CALL = deadlines.CALL["normal"]


async def test_three_rounds_run_by_themselves_on_one_panel_each_and_one_public_message(club):
    tourney = await Tourney.open(club, 5, seats=2)
    panels = [person.hand.stored.id for person in tourney.people]
    assert "Round 1 of 3" in tourney.board.text and "A win is 2 points" in tourney.board.text
    assert all(map(tourney.holds_cards, tourney.people))

    def no_card_is_public():
        assert not any("Refresh" in person.hand.labels for person in tourney.people)
        assert not tourney.board.cards
        return "is the champion" in tourney.board.text

    await tourney.play(no_card_is_public)

    (board,) = club.public
    champion = next(iter(tourney.points))
    assert f"{champion} is the champion" in board.text and board.picture
    assert [[m.stored.id for m in p.private] for p in tourney.people] == [[n] for n in panels]
    for person in tourney.people:
        who = "You are" if person.name == champion else f"{champion} is"
        assert f"{who} the champion" in person.hand.text
    assert not any(person.table for person in tourney.people)
    earned = club.query(
        "SELECT name, 2 * wins + draws FROM standings WHERE scope = ? AND category = 'people'"
        " AND games = 3",
        club.guild.id,
    )
    assert tourney.points == dict(earned)

    await club.wait(120)
    await club.env.advance_time(deadlines.KEPT)
    assert club.query("SELECT * FROM tournaments") == club.query("SELECT * FROM screens") == []
    assert "no longer kept" in (await tourney.people[0].tap("Standings", board)).text


async def test_a_knock_out_ends_in_a_duel_and_takes_no_latecomer(club):
    tourney = await Tourney.open(club, format="knock-out", start=False)
    join = tourney.board.buttons["Join"]
    await tourney.people[0].tap("Start")
    late = await club.player("Late").tap_late(join, tourney.board)
    assert "Nobody can join a knock-out" in late.text

    await tourney.play(lambda: "The final" in tourney.board.text)
    finalists = [person for person in tourney.people if tourney.holds_cards(person)]
    assert len(finalists) == 2
    assert sum("You are out of the tournament" in p.hand.text for p in tourney.people) == 2
    await tourney.give_up(finalists[0])
    assert f"{finalists[1].name} is the champion" in tourney.board.text


async def test_one_person_can_play_it_with_computers(club):
    tourney = await Tourney.open(club, 1, rounds=2, seats=2, start=False)
    (ann,) = tourney.people
    asked = await ann.tap("Start", tourney.board)
    assert "needs four players" in asked.text
    await ann.tap("Start with computers", asked)
    await tourney.play_to_the_end()
    assert len(tourney.points) == 4 and sum(tourney.points.values()) == 8


async def test_only_the_organiser_starts_it_until_they_leave(slow):
    tourney = await Tourney.open(slow, 5, start=False)
    ann, bob, vera, *_ = tourney.people
    assert "Only the organiser" in (await bob.tap("Start", tourney.board)).text
    await ann.tap("Leave", tourney.board)
    assert "Bob can start it too" in tourney.board.text
    assert "Only the organiser" in (await vera.tap("Start", tourney.board)).text
    start = bob.hand.buttons["Start"]
    await bob.tap("Start")
    assert [tourney.holds_cards(person) for person in tourney.people] == [False] + [True] * 4
    assert "already started" in (await bob.tap_late(start)).text


async def test_it_starts_on_time_and_calls_sleeping_panels_in_one_message(slow):
    tourney = await Tourney.open(slow, 6, seats=3, starts="20m", start=False)
    *others, absent = tourney.people
    await slow.wait(TOKEN_LIFE)
    assert all("stopped updating" in person.hand.text for person in tourney.people)
    assert absent.hand.grid[0] == ["Refresh"]
    await slow.wait(20 * 60 - TOKEN_LIFE + 1)

    (call,) = tourney.calls
    assert set(call.stored.mention_user_ids) == {person.id for person in tourney.people}
    for person in others:
        await person.tap("My hand", call)
    held_up = [person for person in others if not tourney.holds_cards(person)]
    await slow.wait(CALL - 30)
    assert [tourney.holds_cards(person) for person in held_up] == [False, False]
    await slow.wait(31)
    assert all(map(tourney.holds_cards, held_up)) and not call.exists
    assert "You missed this game" in (await absent.run("hand")).text
    await absent.tap("Join")
    assert "Your next cards will appear here" in absent.hand.text


async def test_entrants_hear_once_of_each_move_and_of_the_coming_start(slow):
    tourney = await Tourney.open(slow, starts="3h", start=False)
    ann, *others = tourney.people

    async def the_one_call(words, people):
        await slow.wait(30)
        (call,) = tourney.calls
        assert words in call.text and f"<t:{round(tourney.stored.starts_at)}:" in call.raw
        assert set(call.stored.mention_user_ids) == {person.id for person in people}
        await slow.restart()
        await slow.wait(30)
        assert [again.stored.id for again in tourney.calls] == [call.stored.id]

    assert tourney.calls == []
    for starts in ("2h", "30m"):
        await ann.run("tournament", starts=starts)
        await the_one_call("has moved", others)
    assert "moved twice" in (await ann.run("tournament", starts="1h")).text
    await slow.wait(19 * 60)
    await the_one_call("to be ready", tourney.people)


async def test_naming_the_rules_again_keeps_the_house_rules(slow):
    tourney = await Tourney.open(slow, start=False)
    await tourney.people[0].run("tournament", rules="transfer")
    assert tourney.stored.terms.rules == Rules(deck=24, transfer="play")


async def test_cards_go_to_a_panel_only_if_it_has_a_minute_and_a_half_left(slow):
    tourney = await Tourney.open(slow, start=False)
    ann, bob, vera, gleb = tourney.people
    await vera.run("hand")
    await slow.wait(1)
    await gleb.run("hand")
    await slow.wait(TOKEN_LIFE - 90.5)
    for person in (ann, bob):
        await person.run("hand")
    await ann.tap("Start")

    (call,) = tourney.calls
    assert call.stored.mention_user_ids == [vera.id] and ann.table is None
    await vera.tap("My hand", call)
    assert all(map(tourney.holds_cards, tourney.people))


async def test_it_does_not_wait_for_ever_for_its_organiser(slow):
    tourney = await Tourney.open(slow, start=False)
    await slow.wait(deadlines.UNSCHEDULED + 1)
    assert "Round 1 of 3" in tourney.board.text


async def test_too_few_on_time_get_ten_more_minutes_and_are_then_called_off(slow):
    tourney = await Tourney.open(slow, 3, starts="5m", start=False)
    await slow.wait(5 * 60 + 1)
    assert "Too few came on time" in tourney.board.text
    await slow.wait(10 * 60)
    assert "fewer than four people joined" in tourney.board.text
    await tourney.people[1].tap("New tournament", tourney.board)
    assert "Organiser: Bob" in tourney.board.text


async def test_bad_options_open_nothing_and_the_organiser_can_amend_good_ones(slow):
    ann, bob = slow.players(2)
    assert "not a starting time" in (await ann.run("tournament", starts="soon")).text
    assert "not both" in (await ann.run("tournament", format="knock-out", rounds=2)).text
    assert slow.public == []
    await ann.run("tournament", seats=6)
    assert "four players at most" in (await ann.choose("24 cards", ann.hand)).text
    assert "already has a tournament" in (await bob.run("tournament", rounds=5)).text
    await ann.run("tournament", rounds=5, starts="2h")
    (board,) = slow.public
    assert "5 rounds" in board.text and "Tables of 6" in board.text


async def test_a_no_show_costs_the_others_neither_their_game_nor_a_strike(slow):
    tourney = await Tourney.open(slow, rounds=2)
    *others, idler = tourney.people
    await tourney.play(lambda: tourney.calls, others)
    assert tourney.calls[0].stored.mention_user_ids == [idler.id]
    await tourney.play(lambda: "next round is dealt" in tourney.board.text, others)

    assert tourney.points["Gleb"] == 0 and sum(tourney.points.values()) >= 4
    assert slow.query("SELECT ending FROM games") == [("played",)]
    assert slow.query("SELECT * FROM strikes") == [] and tourney.calls == []
    await slow.wait(BREAK)
    assert [tourney.holds_cards(person) for person in tourney.people] == [True] * 3 + [False]


async def test_withdrawing_before_a_move_is_a_loss_and_a_latecomer_plays_the_next_round(slow):
    tourney = await Tourney.open(slow, seats=2, rounds=2)
    ann, late = tourney.people[0], slow.player("Late")
    (rival,) = tourney.rivals_of(ann)
    other = next(person for person in tourney.people if person not in (ann, rival))
    assert "has to be played out" in (await rival.run("stop")).text
    assert "counts as a loss" in (await ann.run("leave")).text and tourney.holds_cards(ann)
    await tourney.give_up(ann)
    assert (tourney.points["Ann"], tourney.points[rival.name]) == (0, 2)
    assert slow.query("SELECT outcome FROM results WHERE user_id = ?", ann.id) == [("durak",)]
    assert "A win for you" in (await rival.run("hand")).text
    assert "You have left the tournament" in (await ann.run("hand")).text

    join = tourney.board.buttons["Join"]
    await late.tap("Join", tourney.board)
    await ann.tap("Join")
    await tourney.give_up(other)
    await slow.wait(BREAK)
    assert all(map(tourney.holds_cards, (ann, rival, late))) and not tourney.holds_cards(other)
    assert "too late to join" in (await other.tap_late(join, tourney.board)).text


async def test_a_question_from_between_rounds_does_not_give_away_the_next_game(slow):
    tourney = await Tourney.open(slow, seats=2)
    ann = tourney.people[0]
    (rival,) = tourney.rivals_of(ann)
    await tourney.give_up(rival)
    asked = await ann.tap("Leave")
    await tourney.give_up(next(p for p in tourney.people if p not in (ann, rival)))
    await slow.wait(BREAK)
    assert "Leave and lose" in (await ann.tap("Leave the tournament", asked)).labels
    assert ann.table.phase == "playing"


async def test_a_table_waits_for_someone_in_another_game(slow):
    tourney = await Tourney.open(slow, start=False)
    ann, bob, vera, gleb = tourney.people
    board = tourney.board
    await slow.deal(bob, slow.player("Zoe"))
    await vera.run("room")
    await gleb.run("start", computers=1)  # That game waits for him instead.
    await ann.tap("Start", board)

    (call,) = tourney.calls
    assert call.stored.mention_user_ids == [bob.id] and "your other game" in call.text
    assert not tourney.holds_cards(ann)
    await slow.abandon(bob)
    assert len(ann.table.people) == 4 and tourney.holds_cards(ann) and not call.exists


async def test_whoever_stalls_to_the_rounds_limit_loses_points_and_rating(slow, monkeypatch):
    monkeypatch.setitem(deadlines.ROUND, "normal", 40)
    tourney = await Tourney.open(slow, rounds=1)
    game = tourney.people[0].table.game
    by_seat = {p.table.people[p.id]: p for p in tourney.people}
    lead, staller = by_seat[game.bout.lead], by_seat[game.bout.defender]
    await lead.tap(lead.hand.enabled[0])
    await slow.wait(41)
    assert tourney.points == {p.name: 0 if p is staller else 2 for p in tourney.people}
    assert "You took the most time" in staller.hand.text and "You win" in lead.hand.text
    assert slow.query("SELECT user_id FROM ratings WHERE scope = 0 AND rating < 1000") == [
        (staller.id,)
    ]


async def test_cards_are_face_down_for_whoever_is_not_there_and_count_once_seen(slow):
    tourney = await Tourney.open(slow, seats=2, rounds=1, starts="5m", start=False)
    await slow.wait(5 * 60 + 1)
    assert all("Pick up cards" in p.hand.labels and not p.hand.cards for p in tourney.people)
    ann = tourney.people[0]
    (rival,) = tourney.rivals_of(ann)
    leaver, stayer = (person for person in tourney.people if person not in (ann, rival))
    asked = await leaver.tap("Leave")
    assert "You cannot come back" in asked.text and tourney.holds_cards(leaver)
    await leaver.tap("Leave the tournament", asked)
    assert "You missed this game" in leaver.hand.text and "A win for you" in stayer.hand.text
    assert "Pick up cards" in (await ann.run("hand")).labels
    for person in (ann, rival):
        await person.tap("Pick up cards")
    assert "Round 1 of 1" in ann.hand.text and tourney.holds_cards(ann)

    await tourney.play(lambda: "is the champion" in tourney.board.text, [rival])
    assert tourney.points == {"Ann": 0, rival.name: 2, leaver.name: 0, stayer.name: 2}
    results = slow.query("SELECT user_id, outcome FROM results WHERE outcome != ''")
    assert dict(results) == {ann.id: "durak", rival.id: "win"}


async def test_someone_who_is_forgotten_leaves_no_trace_in_it_and_can_start_afresh(slow):
    tourney = await Tourney.open(slow, seats=2)
    ann = tourney.people[0]
    (rival,) = tourney.rivals_of(ann)
    await ann.tap("Erase my data", await ann.run("forget"))
    stored = str(slow.query("SELECT * FROM tournaments") + slow.query("SELECT * FROM screens"))
    assert "Ann" not in stored + tourney.board.text and str(ann.id) not in stored
    assert tourney.points[rival.name] == 2
    await ann.tap("Join", tourney.board)
    assert sorted(tourney.points) == ["Ann", "Bob", "Gleb", "Vera"]
    assert "**5.**" not in tourney.board.text
    export = json.loads(await slow.bot.core.personal_data.export(rival.id))
    assert export["tournament_places"] == [
        {"tournament_id": tourney.stored.id, "place": 1, "points": 2}
    ]


async def test_a_deleted_public_message_comes_back(slow):
    tourney = await Tourney.open(slow, seats=2)
    slow.env.backend.delete_message(slow.channel.id, tourney.board.stored.id)
    await tourney.give_up(tourney.people[0])
    assert "Tables finished: 1 of 2" in tourney.board.text
    await tourney.people[1].run("table")
    assert len(slow.public) == 1


async def test_a_stop_with_a_round_half_dealt_and_a_result_unheard_loses_nothing(slow, monkeypatch):
    tourney = await Tourney.open(slow, seats=2, start=False)
    save, save_table = TournamentRegistry.commit, TableStore.save

    async def only_one_table(store, before, after):
        if before is None and slow.bot.core.registry.tables:
            raise StoreError
        return await save_table(store, before, after)

    async def only_the_draw(store, before, after):
        if any(match.dealt for match in after.matches):
            raise StoreError
        return await save(store, before, after)

    with monkeypatch.context() as failing:
        failing.setattr(TournamentRegistry, "commit", only_the_draw)
        failing.setattr(TableStore, "save", only_one_table)
        await tourney.people[0].tap("Start")
        (first,) = slow.bot.core.registry.tables.values()
        await tourney.play(
            lambda: slow.query("SELECT * FROM games"),
            [p for p in tourney.people if p.id in first.people],
        )
        assert not any(tourney.points.values())
        await slow.bot.close()
    await slow.restart()

    assert sum(tourney.points.values()) == 2
    await tourney.play(lambda: "Round 2 of 3" in tourney.board.text)
    assert sum(tourney.points.values()) == 4
    assert slow.query("SELECT count(*) FROM games") == [(2,)] and len(slow.public) == 1
    assert all(map(tourney.holds_cards, tourney.people))


async def test_a_table_is_kept_until_its_result_has_been_stored(slow, monkeypatch):
    async def fail(store, before, after):
        raise StoreError

    tourney = await Tourney.open(slow, seats=2, rounds=1)
    with monkeypatch.context() as failing:
        failing.setattr(TournamentRegistry, "commit", fail)
        for person in {person.table.id: person for person in tourney.people}.values():
            await person.tap_late({"custom_id": tap_id("forfeit", person.table.id, 1)})
        await slow.wait(15 * 60)  # A finished table closes after ten.
    await slow.wait(60)
    assert sorted(tourney.points.values()) == [0, 0, 2, 2]


async def test_a_notice_about_a_tournament_goes_when_it_stops_being_true(club):
    tourney = await Tourney.open(club, 2, start=False)
    (ann, bob), board = tourney.people, tourney.board
    too_few = await ann.tap("Start", board)
    assert "this one has 2" in too_few.text and too_few.exists
    await club.player("Vera").tap("Join", board)
    assert not too_few.exists

    await club.player("Gleb").tap("Join", board)
    await ann.tap("Start", board)
    await club.pick_up(bob)
    left = await tourney.give_up(bob)
    assert "You have left the tournament" in left.text and left.exists
    await bob.tap("Join", board)
    assert not left.exists


async def test_a_hand_in_a_tournament_has_the_tables_picture(club):
    tourney = await Tourney.open(club, 4, seats=2)
    await club.pick_up(*tourney.people)
    for person in tourney.people:
        (rival,) = tourney.rivals_of(person)
        assert f"{rival.name}: 6 cards" in person.hand.picture
