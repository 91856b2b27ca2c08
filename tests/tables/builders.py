"""Tables in known positions. Ann, Bob and Vera sit in that order, Ann leads, hearts are trumps."""

import contextlib
from dataclasses import replace

import pytest

from bot.engine import Card, Game, Rules
from bot.features.rooms.mode import Room
from bot.tables import dealing, endings, fair_play, playing, results
from bot.tables.errors import Refused
from bot.tables.modes.channel import Channel
from bot.tables.seat import Person, Seat
from bot.tables.table import Place, Play, Table
from db.notation import read_turn
from tests.shuffling import Seeded

SERVER = 500
ANN, BOB, VERA, GLEB = PEOPLE = tuple(
    Person(user_id, name) for user_id, name in enumerate(("Ann", "Bob", "Vera", "Gleb"), 10)
)
FOX, BEAR = Seat("Fox", level="easy"), Seat("Bear", level="hard")
OPENED, SINCE, NOW = 900.0, 1000.0, 1007.0
DAY = 24 * 3600
MONDAY = 4 * DAY

HANDS = ("6C 7D KS", "7C 9C QS", "6D 8D JS", "8S 9S AS")
ANN_IS_OUT = (("6C", "7C 9C", "8D"), "0 attack 6C, 1 beat 6C 7C, 2 done")
VERA_LOSES = (ANN_IS_OUT[0], f"{ANN_IS_OUT[1]}, 1 attack 9C, 2 take")
TWO_DRAW = (("6C", "7C 9C", "JC"), f"{ANN_IS_OUT[1]}, 1 attack 9C, 2 beat 9C JC")
BOB_LOSES = (("7C", "8S 9S"), "0 attack 7C, 1 take")
BOB_GETS_SIXES = (("6C 6D", "8S 9S JS"), "0 attack 6C, 0 attack 6D, 1 take")
ANN_LOSES = (("6C 8D", "7C"), "0 attack 6C, 1 beat 6C 7C")


class OpenShards:
    """Shard 1 serves the server, and shard 0 everyone else."""

    def __init__(self):
        self.closed = set()
        self.heartbeats = {}

    def shard_of(self, guild_id):
        return int(guild_id == SERVER)

    def shard_is_open(self, shard):
        return shard not in self.closed


def rng():
    return Seeded(1)


def channel(channel_id=50, guild_id=SERVER):
    return Channel(Place(channel_id, guild_id, has_access=True))


def lobby(*sitters, **changes):
    """A room of these people and computers, whose host is the first of them."""
    seats = tuple(Seat.of(s) if isinstance(s, Person) else s for s in sitters)
    table = Table(
        id="t",
        mode=Room("ACEHK7"),
        host=seats[0].user_id,
        rules=Rules(),
        seats=seats,
        opened_at=OPENED,
        since=SINCE,
    )
    return replace(table, **changes)


def dealt(*sitters, hands=HANDS, stock="", bout=1, **changes):
    table = lobby(*sitters, **{"phase": "playing", "game_number": 1, **changes})
    held = [Card.parse_all(hand) for hand in hands[: len(sitters)]]
    game = Game.arrange(table.rules, held, Card.parse_all(stock), Card.parse("AH"), bout=bout)
    return replace(table, play=Play(sum(held, ()), (), game))


def after(table, moves, now=SINCE):
    """Moves are written as they are stored: `0 attack 6C, 1 take`."""
    for turn in turns(moves):
        table = playing.move(table, turn, now)
    return table


def played(script, *sitters, **changes):
    """The table after one of the scripts above."""
    hands, moves = script
    return after(dealt(*(sitters or PEOPLE[: len(hands)]), hands=hands, **changes), moves)


def turns(moves):
    return tuple(map(read_turn, moves.split(", ")))


def given_up(table, person):
    return endings.leave(table, person.id, accepts_loss=True)


def face_down(table, *seats):
    for seat in seats:
        table = table.with_seat(seat, touched=False)
    return table


def away(table, *seats):
    for seat in seats:
        table = table.with_seat(seat, missed=2)
    return table


def among(*tables):
    """As `Registry.find`, for these tables."""
    return lambda key: [t for t in tables if key in (*t.mode.keys(t), *fair_play.keys(t))]


def names(table):
    return [seat.name for seat in table.seats]


def outcomes(table):
    return [results.outcome(table, seat) for seat in range(len(table.seats))]


def state(table):
    return table.phase, table.ending


@contextlib.contextmanager
def refused(refusal):
    with pytest.raises(Refused) as caught:
        yield
    assert caught.value.refusal == refusal


def rematch(table, user_id, game_number, shuffler):
    """By a button that was drawn for the table as it is."""
    seated = sum(not seat.left for seat in table.seats)
    return dealing.rematch(table, user_id, game_number, shuffler, seated, table.revision)
