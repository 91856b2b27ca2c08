"""Who stands where on each leaderboard, through a real SQLite file."""

from bot.records.standings import EVERYWHERE
from db.personal_data import PersonalData
from db.servers import ServerStore
from tests.records.real_games import ACT, COMPUTER, beats, game, store
from tests.tables.builders import DAY, MONDAY, SERVER

ANN, BOB, VERA, GLEB = range(11, 15)


async def ranked(records, ranking, scope=SERVER, now=MONDAY, **zone):
    board = await records.leaderboard(scope, ranking, 0, 0, now, **zone)
    return [row.user_id for row in board.rows]


async def test_places_run_on_over_the_pages_and_ones_own_is_the_same(database, records):
    assert await records.leaderboard(SERVER, "all", 3, ANN, MONDAY) == ([], None, 0, 1)
    await store(database, *[beats(100 + n, 200 + n) for n in range(6)])
    order = list(enumerate([*range(105, 99, -1), *range(205, 199, -1)], 1))
    for asked, page, shown in ((0, 0, order[:10]), (1, 1, order[10:]), (2, 1, order[10:])):
        board = await records.leaderboard(SERVER, "all", asked, shown[-1][1], MONDAY)
        assert [row[:2] for row in board.rows] == shown
        assert (board.own, board.page, board.pages) == (board.rows[-1], page, 2)


async def test_each_ranking_has_its_own_games_and_order(database, records):
    await store(database, beats(GLEB, BOB), now=MONDAY)
    today = MONDAY + DAY
    unrated = [beats(BOB, ANN, category="unrated"), beats(BOB, COMPUTER, category="computers")]
    await store(database, *[beats(ANN, BOB) for _ in range(4)], *unrated, now=today)
    await store(database, *[beats(VERA, rival) for rival in (100, 101, 102)], now=today)
    assert await ranked(records, "all") == [VERA, ANN, GLEB, 102, 101, 100, BOB]
    assert await ranked(records, "day", now=today) == [ANN, VERA, 102, 101, 100, BOB]
    assert await ranked(records, "week", now=today) == [ANN, VERA, GLEB, 102, 101, 100, BOB]
    assert await ranked(records, "week", now=today + 7 * DAY) == []
    assert await ranked(records, "fools") == [BOB, 102, 101, 100]


async def test_a_servers_day_and_week_follow_its_zone_and_the_overall_ones_utc(database, records):
    await ServerStore(database).set_time_zone(ACT, "Asia/Tokyo")
    monday_in_tokyo = MONDAY + 6.75 * DAY
    await store(database, *[beats(ANN, BOB) for _ in range(3)], now=MONDAY + 6.5 * DAY)
    await store(database, beats(ANN, BOB), beats(ANN, BOB), now=monday_in_tokyo)
    for period in ("day", "week"):
        found = [await records.standing(scope, period, ANN) for scope in (SERVER, EVERYWHERE)]
        assert [(each.wins, each.score) for each in found] == [(2, 2), (5, 3)]
        assert await ranked(records, period, now=monday_in_tokyo, zone="Asia/Tokyo") == [ANN, BOB]


async def test_a_place_among_all_servers_takes_ones_own_wish_games_and_opponents(database, records):
    for user_id in (ANN, 100):
        await records.set_listed(user_id, True)
    rivals = (100, 101, 102, 103, VERA)
    await store(database, *[beats(BOB, rival) for rival in (*range(100, 105),) * 2])
    await store(database, *[beats(ANN, rival) for rival in (rivals * 2)[:9]])
    assert await ranked(records, "all", EVERYWHERE) == []
    await store(database, game(ANN, 100, outcomes=("draw", "draw"), guild_id=None))
    assert await ranked(records, "all", EVERYWHERE) == [ANN]
    await records.set_listed(BOB, True)
    await PersonalData(database).erase(VERA, MONDAY)
    assert await ranked(records, "all", EVERYWHERE) == [BOB]
    assert (await records.standing(EVERYWHERE, "people", BOB)).opponents == 5
