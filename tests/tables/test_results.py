from bot.records.games import Finisher
from bot.tables import endings
from bot.tables.results import finished_game
from tests.tables.builders import (
    ANN,
    BOB,
    BOB_LOSES,
    FOX,
    SERVER,
    VERA_LOSES,
    channel,
    dealt,
    given_up,
    played,
)


def test_a_finished_game_carries_all_that_a_replay_needs():
    table = played(BOB_LOSES, game_number=4)
    game = finished_game(table)
    assert (game.table_id, game.game_number, game.ending) == ("t", 4, "played")
    assert (game.deck, game.turns, game.position) == table.play


def test_players_keep_their_seats_and_only_people_with_a_result_are_scored():
    table = endings.close(given_up(dealt(ANN, BOB, FOX), BOB), "stopped")
    assert finished_game(table).players == (
        Finisher(ANN.id, "Ann", None, None),
        Finisher(BOB.id, "Bob", None, "durak", left_after=0),
        Finisher(None, "Fox", "easy", None),
    )
    assert finished_game(table).scored == {1: BOB.id}
    assert finished_game(played(BOB_LOSES, ANN, FOX)).scored == {0: ANN.id}


def test_only_a_table_in_a_channel_counts_for_a_server():
    assert finished_game(played(BOB_LOSES, mode=channel())).guild_id == SERVER
    assert finished_game(played(BOB_LOSES, ANN._replace(guild_id=SERVER), BOB)).guild_id is None


def test_two_people_are_rated_and_one_is_not():
    assert finished_game(played(VERA_LOSES, ANN, BOB, FOX)).category == "people"
    assert finished_game(played(BOB_LOSES, ANN, FOX)).category == "computers"
