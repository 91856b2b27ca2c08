"""Bans, boards, games and exports of one server among others, through a real SQLite file."""

import json

import pytest

from bot.features.moderation import host_bans, spreadsheets
from bot.features.moderation.ban_store import BanStore
from bot.features.moderation.bans import Bans
from bot.features.moderation.errors import ModerationRefusal
from bot.features.moderation.game_store import ServerGameStore
from bot.features.moderation.store import ERASURES, EXPORTS, TAKEN_OFF, ModerationStore
from bot.features.moderation.values import Ban, Entry
from bot.records.managing import Who
from bot.records.standings import EVERYWHERE
from bot.screens.translator import Translator
from bot.tables.errors import Refused
from db.personal_data import PersonalData
from tests.features.moderation.checks import with_extra_scope
from tests.records.real_games import ACT, COMPUTER, beats, game, store
from tests.tables.builders import MONDAY, SERVER, refused

ANN, BOB, VERA, GLEB = range(11, 15)
OTHER = ACT._replace(guild_id=SERVER + 1)
SAY = Translator("en", None)


def who(user_id):
    return Who(user_id, f"P{user_id}")


async def test_a_ban_ends_on_its_second_and_is_lifted_for_one_person_in_one_server(database):
    bans = BanStore(database)
    await bans.ban(ACT, who(ANN), 60, "spam")
    for act, user_id in ((ACT, BOB), (OTHER, BOB), (ACT, VERA), (OTHER, GLEB)):
        await bans.ban(act, who(user_id), None, "")
    assert [await bans.lift(ACT, user_id) for user_id in (GLEB, BOB)] == [None, who(BOB)]
    timed, lasting = Ban(SERVER, who(ANN), MONDAY + 60), Ban(SERVER, who(VERA), None)
    assert await bans.banned(SERVER, MONDAY + 59, 0) == [timed, lasting]
    assert await bans.banned(SERVER, MONDAY + 60, 0) == [lasting]
    assert await bans.lift(ACT._replace(at=MONDAY + 60), ANN) is None
    await bans.ban(OTHER, who(ANN), 61, "")
    assert (SERVER, BOB) not in bans.until and bans.until[SERVER, ANN] == MONDAY + 60
    await bans.load(MONDAY + 60)
    for_good = dict.fromkeys([(SERVER, VERA), (OTHER.guild_id, BOB), (OTHER.guild_id, GLEB)])
    assert bans.until == for_good | {(OTHER.guild_id, ANN): MONDAY + 61}
    lifted, *_, first = log = await ModerationStore(database).log(SERVER, 0)
    assert (len(log), lifted.action, lifted.player) == (4, "unbar", who(BOB))
    assert first == Entry(MONDAY, ACT.manager, "bar", who(ANN), 60, "spam")


async def test_the_hosts_last_word_holds_even_if_the_clock_stands_still(database, monkeypatch):
    monkeypatch.setattr(host_bans.time, "time_ns", lambda: 10**18)
    for user_id, until in ((ANN, None), (BOB, 100), (VERA, None), (ANN, host_bans.LIFTED)):
        host_bans.leave_note(database.path, user_id, until)
    await (bans := BanStore(database)).load(99)
    assert bans.until == {(EVERYWHERE, BOB): 100, (EVERYWHERE, VERA): None}
    assert not bans.host_has_written()


async def test_a_refusal_says_whose_ban_it_is_and_whether_it_ends(core, clock):
    bans, now = Bans(core), clock.wall()
    for user_id, seconds in ((ANN, 60), (BOB, None), (VERA, None)):
        await bans.store.ban(ACT._replace(at=now), who(user_id), seconds, "")
    host_bans.leave_note(core.database.path, VERA, int(now) + 60)
    host_bans.leave_note(core.database.path, GLEB, None)
    for user_id, guild_id, why in (
        (ANN, SERVER, ModerationRefusal.BANNED_HERE_UNTIL),
        (BOB, SERVER, ModerationRefusal.BANNED_HERE),
        (VERA, SERVER, ModerationRefusal.BANNED_EVERYWHERE_UNTIL),
        (GLEB, None, ModerationRefusal.BANNED_EVERYWHERE),
    ):
        with refused(why):
            await bans.require_not_banned(user_id, guild_id)
    with pytest.raises(Refused) as caught:
        await bans.require_not_banned(ANN, SERVER)
    assert caught.value.values == {"time": now + 60}
    places = (SERVER, OTHER.guild_id, None)
    assert [bans.is_banned(ANN, place) for place in places] == [True, False, False]
    clock.time += 61
    assert [bans.is_banned(user_id, SERVER) for user_id in (ANN, BOB)] == [False, True]


async def test_taking_someone_off_touches_only_them_and_only_this_server(database, records):
    moderation = ModerationStore(database)
    await store(database, beats(ANN, BOB), beats(VERA, BOB), beats(GLEB, ANN, category="unrated"))
    await store(database, beats(ANN, BOB, guild_id=OTHER.guild_id))
    assert await moderation.set_listed(OTHER, BOB, False) == who(BOB)
    assert [await moderation.set_listed(ACT, u, False) for u in (VERA, VERA, GLEB)] == [
        who(VERA),
        None,
        None,
    ]
    assert await moderation.set_listed(ACT, BOB, True) is None
    assert await moderation.on_and_off_boards(SERVER, 0) == ([who(ANN), who(BOB)], [who(VERA)])
    assert [await moderation.why_unranked(SERVER, u) for u in (BOB, VERA)] == [None, TAKEN_OFF]
    assert await moderation.set_listed(ACT, VERA, True) == who(VERA)
    assert await moderation.on_and_off_boards(SERVER, 0) == ([who(ANN), who(VERA), who(BOB)], [])
    assert await moderation.on_and_off_boards(OTHER.guild_id, 0) == ([who(ANN)], [who(BOB)])
    assert await moderation.set_listed(OTHER, VERA, False) is None
    log = await moderation.log(SERVER, 0)
    assert [(e.action, e.player) for e in log] == [("relist", who(VERA)), ("unlist", who(VERA))]


async def test_a_persons_data_has_their_own_bans_and_goes_alone(database):
    data = PersonalData(database)
    data.exports, data.erasures = EXPORTS, ERASURES
    await store(database, beats(ANN, BOB))
    for user_id in (ANN, BOB):
        await BanStore(database).ban(ACT, who(user_id), None, "")
        await ModerationStore(database).set_listed(ACT, user_id, False)
    await data.erase(ANN, MONDAY)
    for user_id, names in ((ANN, [""]), (BOB, ["P12", "P12"])):
        kept = json.loads(await data.export(user_id))
        assert [row["name"] for row in kept["bars"] + kept["taken_off_boards"]] == names
    await BanStore(database).lift(ACT, ANN)
    assert (await ModerationStore(database).log(SERVER, 0))[0].player == Who(0, "")


async def test_games_are_paged_newest_first_for_the_server_or_for_one_player(database):
    await store(database, beats(VERA, BOB), beats(ANN, BOB, guild_id=OTHER.guild_id))
    await store(database, *[beats(ANN, BOB) for _ in range(11)])
    found = [
        [past.id for past in await ServerGameStore(database).page(SERVER, user_id, page)]
        for user_id, page in ((None, 0), (None, 1), (ANN, 1))
    ]
    assert found == [list(range(13, 2, -1)), [3, 1], [3]]


async def test_a_game_shows_its_points_and_todays_ratings_until_it_is_void(database):
    games = ServerGameStore(database)
    three = game(ANN, COMPUTER, BOB, outcomes=("win", "win", "durak"))
    await store(database, three, beats(ANN, VERA), beats(ANN, BOB, category="unrated"))
    assert (await games.find(SERVER, 1))[1:4] == ("people", {0: 20, 2: -20}, {0: 1039, 2: 980})
    assert await games.void(ACT, 1)
    assert [(await games.find(SERVER, n)).points for n in (1, 2, 3)] == [{}, {0: 19, 1: -19}, {}]
    (logged,) = await ModerationStore(database).log(SERVER, 0)
    assert (logged.action, logged.number) == ("void", 1)


async def exported(batches):
    _, *rows = [row async for batch in batches for row in batch]
    return rows


async def test_the_results_export_has_every_seat_of_this_servers_games(database, monkeypatch):
    monkeypatch.setattr(spreadsheets, "BATCH", 2)
    teams = game(ANN, BOB, VERA, COMPUTER, teams=True, outcomes=("win", "durak") * 2)
    await store(database, beats(ANN, BOB, guild_id=OTHER.guild_id), beats(BOB, ANN), teams)
    await store(database, beats(ANN, BOB, category="unrated"))
    await ServerGameStore(database).void(ACT, 2)
    rows = await exported(spreadsheets.results(SAY, database, SERVER, "Asia/Tokyo"))
    assert {row[1] for row in rows} == {"1970-01-05 09:00:00"}
    assert [row[7] for row in rows[2:6]] == ["P11", "P12", "P13", SAY.label(teams.players[3])]
    assert [(row[0], *row[2:7], *row[8:]) for row in rows] == [
        (4, "Unrated", None, 0, 1, None, "'11", "Win", None),
        (4, "Unrated", None, 0, 2, None, "'12", "Loss", None),
        (3, "Rated game", None, 0, 1, 1, "'11", "Win", 1012),
        (3, "Rated game", None, 0, 2, 2, "'12", "Loss", 976),
        (3, "Rated game", None, 0, 3, 1, "'13", "Win", 1012),
        (3, "Rated game", None, 0, 4, 2, None, "Loss", None),
        (2, "Rated game", None, 1, 1, None, "'12", "Win", None),
        (2, "Rated game", None, 1, 2, None, "'11", "Loss", None),
    ]


async def test_the_standings_export_is_the_leaderboard(database, records, monkeypatch):
    monkeypatch.setattr(spreadsheets, "BATCH", 4)
    no_points = game(ANN, BOB, COMPUTER, outcomes=("win", "win", "durak"))
    await store(database, *[beats(user, user + 100) for user in (ANN, VERA, GLEB)], no_points)
    await store(database, beats(BOB, ANN, category="unrated"), beats(1, 2, guild_id=OTHER.guild_id))
    await ModerationStore(database).set_listed(ACT, 111, False)
    board = (await records.leaderboard(SERVER, "all", 0, 0, MONDAY)).rows
    assert [row.user_id for row in board] == [ANN, GLEB, VERA, BOB, 114, 113]
    assert await exported(spreadsheets.standings(SAY, database, SERVER)) == [
        ("All time", place, s.name, f"'{user_id}", s.rating, s.games, s.wins, s.durak, s.draws)
        for place, user_id, s in board
    ]
    on, _ = await ModerationStore(database).on_and_off_boards(SERVER, 0)
    assert on == [who(row.user_id) for row in board]


async def test_the_export_numbers_the_servers_own_seasons_and_only_they_share_first(database):
    for guild_id, number, winners in (
        (SERVER, 1, (ANN, BOB)),
        (OTHER.guild_id, 5, (GLEB,)),
        (SERVER, 2, (VERA,)),
    ):
        in_season = await with_extra_scope(database, guild_id, number)
        await in_season(
            database, *[beats(winner, winner + 100, guild_id=guild_id) for winner in winners]
        )
    rows = await exported(spreadsheets.standings(SAY, database, SERVER))
    assert [row[:2] for row in rows] == [
        *[("All time", place) for place in range(1, 7)],
        *[("Season 2", place) for place in (1, 2)],
        *[("Season 1", place) for place in (1, 1, 3, 4)],
    ]
    rows = await exported(spreadsheets.results(SAY, database, SERVER, "UTC"))
    assert [row[3] for row in rows] == [2, 2, 1, 1, 1, 1]
