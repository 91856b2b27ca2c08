import contextlib

import pytest

from bot.engine import DONE, Card, IllegalMove, Move, Reason, Rules
from bot.features.quick.mode import Quick
from bot.tables import endings, results, seating
from bot.tables.dealer import Dealer
from bot.tables.errors import Refusal
from bot.tables.view import Moment
from tests.tables.builders import (
    ANN,
    BOB,
    FOX,
    GLEB,
    HANDS,
    NOW,
    VERA,
    VERA_LOSES,
    after,
    away,
    channel,
    dealt,
    given_up,
    lobby,
    names,
    outcomes,
    played,
    refused,
    rng,
    state,
)

FIRST_BOUT = Moment("t", 1, 1)
LEAD = Move.parse("attack 6C")


@pytest.fixture
def dealer(registry, clock):
    return Dealer(registry, clock, rng())


@contextlib.contextmanager
def illegal(reason):
    with pytest.raises(IllegalMove) as caught:
        yield
    assert caught.value.reason == reason


async def test_only_the_host_changes_a_lobby_and_only_before_the_deal(dealer, registry):
    await registry.add(lobby(ANN, BOB))
    with refused(Refusal.HOST_IS_HERE):
        await dealer.deal("t", BOB)
    await dealer.deal("t", ANN)
    with refused(Refusal.STARTED):
        await dealer.arrange("t", ANN.id, lambda table: seating.set_speed(table, "fast"))


async def test_a_return_and_a_move_each_start_the_clock(dealer, registry, clock):
    await registry.add(away(dealt(ANN, BOB), 0))
    clock.time = NOW
    await dealer.show_up("t", ANN)
    assert registry.table("t") == dealt(ANN, BOB, since=NOW).with_seat(0, missed=2, back=True)
    clock.time += 5
    await dealer.move(FIRST_BOUT, ANN.id, LEAD, 0)
    assert registry.table("t") == after(dealt(ANN, BOB), "0 attack 6C", NOW + 5)


@pytest.mark.parametrize(
    "table",
    [dealt(ANN, BOB, bout=2), dealt(ANN, BOB, game_number=2), lobby(ANN, game_number=1)],
    ids=["bout", "game", "lobby"],
)
async def test_a_button_counts_only_in_its_own_moment(dealer, registry, table):
    await registry.add(table)
    with refused(Refusal.OLD_TAP):
        await dealer.move(FIRST_BOUT, ANN.id, LEAD, 0)


async def test_a_conceded_game_takes_no_more_moves(dealer, registry):
    await registry.add(given_up(dealt(ANN, BOB), BOB))
    with illegal(Reason.GAME_OVER):
        await dealer.move(FIRST_BOUT, ANN.id, LEAD, 0)


async def test_only_done_depends_on_the_cards_that_were_seen(dealer, registry):
    await registry.add(after(dealt(ANN, BOB), "0 attack 6C"))
    await dealer.move(FIRST_BOUT, BOB.id, Move.parse("beat 6C 7C"), 0)
    with refused(Refusal.TABLE_CHANGED):
        await dealer.move(FIRST_BOUT, ANN.id, DONE, 1)
    await dealer.move(FIRST_BOUT, ANN.id, DONE, 2)
    assert registry.table("t").game.bout.number == 2


async def test_a_card_has_its_uses_or_a_reason_for_none(dealer, registry):
    table = dealt(ANN, BOB, hands=(HANDS[0], "6H 7C QS"), rules=Rules(transfer="play"))
    await registry.add(after(table, "0 attack 6C"))
    uses = dealer.uses(FIRST_BOUT, BOB.id, Card.parse("6H"))
    assert list(map(str, uses)) == ["beat 6C 6H", "transfer 6H"]
    with illegal(Reason.DOES_NOT_BEAT):
        dealer.uses(FIRST_BOUT, BOB.id, Card.parse("QS"))
    with illegal(Reason.RANK_NOT_ON_TABLE):
        dealer.uses(FIRST_BOUT, ANN.id, Card.parse("KS"))


async def test_a_leave_button_accepts_a_loss_only_in_its_own_game(dealer, registry):
    await registry.add(dealt(ANN, BOB, game_number=2))
    for game_number in (0, 1):
        with refused(Refusal.COSTS_A_LOSS):
            await dealer.leave("t", BOB.id, game_number, accepts_loss=True)
    with refused(Refusal.COSTS_A_LOSS):
        await dealer.leave("t", BOB.id)
    assert results.forfeited(await dealer.leave("t", BOB.id, 2, accepts_loss=True), BOB.id)


async def test_a_leave_button_works_between_games(dealer, registry):
    await registry.add(played(VERA_LOSES, ANN, BOB, FOX).with_seat(0, wants_rematch=True))
    table = await dealer.leave("t", BOB.id, 1)
    assert (table.phase, table.people) == ("finished", {ANN.id: 0})


async def test_a_cancel_that_crosses_with_a_match_calls_it_off(dealer, registry):
    await registry.add(dealt(ANN, BOB, mode=Quick()).with_seat(0, touched=False))
    assert state(await dealer.leave("t", ANN.id, 0)) == ("finished", "called_off")


async def test_a_moderator_votes_or_stops(dealer, registry):
    await registry.add(dealt(ANN, BOB))
    assert (await dealer.stop("t", ANN.id, moderator=True)).stop_votes == [0]
    await registry.add(dealt(VERA, GLEB, id="other"))
    assert (await dealer.stop("other", ANN.id, moderator=True)).ending == "stopped"


async def test_a_lost_channel_closes_a_lobby_but_not_a_game(dealer, registry):
    await registry.add(lobby(GLEB, id="lobby", mode=channel()))
    await registry.add(dealt(ANN, BOB, mode=channel()))
    await registry.add(lobby(VERA, id="fine", mode=channel()))
    for table_id in ("lobby", "t", "lobby"):
        await dealer.lose_board(table_id)
    assert [table.ending for table in registry.tables.values()] == ["unreachable", None, None]
    assert registry.table("t").mode.board is None
    await dealer.find_board("t")
    assert registry.table("t").mode.board == channel().place


async def test_a_forgotten_person_leaves_and_is_erased_from_every_table(dealer, registry):
    await registry.add(endings.close(lobby(VERA, ANN, id="guest"), "idle"))
    await registry.add(endings.leave(lobby(ANN, id="host"), ANN.id))
    await registry.add(dealt(ANN, BOB))
    await dealer.forget(ANN.id)
    tables = [(table.host, names(table)) for table in registry.tables.values()]
    assert tables == [(VERA.id, ["Vera", ""]), (None, []), (BOB.id, ["", "Bob"])]
    assert outcomes(registry.table("t")) == ["durak", "win"]
