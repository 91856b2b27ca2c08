"""Teams, the options, waiting and invitations at their fullest."""

from dataclasses import replace
from itertools import product

from bot.engine import Result
from bot.screens.hand import Focus
from bot.tables.seat import Cooldown, Invitation, Rated, Seat
from bot.tables.terms import Customs
from tests.screens.worst_cases import (
    CHANNEL,
    COMPUTERS,
    HOUSE_RULES,
    HUGE,
    LOBBY,
    ME,
    NAMES,
    PEOPLE,
    RENDERER,
    SNOWFLAKE,
    crowded,
    longest_refusal,
)

TEAMS = replace(HOUSE_RULES, teams=True, first_bout_transfer=False)
CUSTOMS = Customs("before_durak", redeal=True)
CALLING = replace(CHANNEL, may_call=True)
LATE = tuple(Seat(name, SNOWFLAKE + 10 + n) for n, name in enumerate(NAMES))
GUESTS = tuple(Invitation(SNOWFLAKE + 20 + n, NAMES[n], ME, declined=n > 3) for n in range(5))


def _everyones(say, name, table):
    note = longest_refusal(say)
    yield f"{name}, board", RENDERER.for_board(say, table, pictures=False, expiring=True)
    for user_id, options in product((ME, ME + 1, LATE[0].user_id), (None, table.game_number)):
        focus = Focus(note=note, options=options, moderator=True)
        yield (
            f"{name}, {user_id - ME}",
            RENDERER.for_person(say, table, user_id, focus, expiring=True),
        )


def options(say, mode=CALLING):
    seatings = ((PEOPLE, ()), (PEOPLE[:1], GUESTS), ((PEOPLE[0], *COMPUTERS), ()))
    for (seats, invited), rules in product(seatings, (HOUSE_RULES, TEAMS)):
        table = replace(LOBBY, seats=seats, invited=invited, rules=rules, mode=mode)
        yield from _everyones(say, "lobby", replace(table, customs=CUSTOMS, rated=False))
    yield from _everyones(
        say, "removed", replace(LOBBY, cooldowns=(Cooldown(LATE[0].user_id, HUGE),))
    )


def team_games(say, mode=CHANNEL):
    table = replace(
        crowded(50, defending=True), mode=mode, rules=TEAMS, customs=CUSTOMS, waiting=LATE
    )
    game = table.game._replace(rules=TEAMS)
    table = replace(table, play=table.play._replace(game=game))
    yield from _everyones(say, "playing", table.with_seat(2, left=True, forfeit=True))
    piles = game.piles._replace(went_out=((1,), (2, 3), (4,), (5,)))
    over = game._replace(result=Result(0, partners=(2, 4)), piles=piles)
    rated = tuple(replace(seat, rating=Rated(9999, -99)) for seat in PEOPLE)
    ended = replace(table, phase="finished", ending="played", seats=rated)
    ended = replace(ended, play=table.play._replace(game=over))
    yield from _everyones(say, "finished", ended.with_seat(1, wants_rematch=True))
    scattered = ended.with_seat(2, left=True, forfeit=True).with_seat(3, left=True)
    scattered = scattered.with_seat(5, missed=2).with_seat(1, wants_rematch=True)
    yield from _everyones(say, "scattered", scattered)
    yield from _everyones(say, "closed", replace(ended, phase="closed"))


FAMILIES = (options, team_games)
