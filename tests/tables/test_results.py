from dataclasses import replace

from bot.engine import Card, Game, Move, Rules
from bot.records import games, standings
from bot.records.standings import Standing
from bot.tables.modes.room import Room
from bot.tables.results import finished_game
from bot.tables.seat import Seat
from bot.tables.table import Play, Table

PEOPLE = tuple(Seat(name, user_id) for user_id, name in enumerate(("Ann", "Bob", "Vera"), 10))


def ended(hands, moves, seats=PEOPLE):
    game = Game.arrange(Rules(), [Card.parse_all(hand) for hand in hands], (), Card.parse("AH"))
    for turn in moves.split(", "):
        game = game.play(int(turn[0]), Move.parse(turn[2:]))
    play = Play((), (), game)
    return Table("t", Room(), 10, Rules(), seats, 0, phase="finished", ending="played", play=play)


def skills(table):
    return [mu for mu, _ in standings.rate(finished_game(table), {}).values()]


VERA_LOSES = (("6C", "7C 9C", "8D"), "0 attack 6C, 1 beat 6C 7C, 2 done, 1 attack 9C, 2 take")


def test_winners_gain_alike_and_the_last_lead_made_the_durak():
    table = ended(*VERA_LOSES)
    ann, bob, vera = skills(table)
    assert ann == bob > Standing().mu > vera
    assert [games.made_durak_by(finished_game(table), seat) for seat in range(3)] == [None, None, 1]


def test_a_draw_ranks_below_going_out_earlier():
    table = ended(("6C", "7C 9C", "JC"), VERA_LOSES[1].replace("take", "beat 9C JC"))
    ann, bob, vera = skills(table)
    assert ann > bob == vera
    assert [table.outcome(seat) for seat in range(3)] == ["win", "draw", "draw"]


def test_a_leaver_ranks_below_the_durak():
    seats = (replace(PEOPLE[0], left=True, forfeit=True), *PEOPLE[1:])
    ann, bob, vera = skills(ended(*VERA_LOSES, seats))
    assert bob > vera > ann


def test_beating_a_computer_together_moves_nobodys_skill():
    assert skills(ended(*VERA_LOSES, (*PEOPLE[:2], Seat("Fox", level="easy")))) == [25, 25]


def test_a_draw_ends_a_streak():
    standing, streaks = Standing(), []
    for outcome in ("win", "win", "draw", "durak", "durak", "win"):
        standing = standing.after(outcome, epaulettes=False)
        streaks.append(standing.streak)
    assert streaks == [1, 2, 0, -1, -2, 1]
    assert (standing.best_streak, standing.draws, Standing().rating) == (2, 1, 1000)


def test_epaulettes_take_nothing_but_sixes():
    sixes = ended(("6C 6D", "8S 9S JS"), "0 attack 6C, 0 attack 6D, 1 take", PEOPLE[:2])
    seven = ended(("7C", "8S 9S"), "0 attack 7C, 1 take", PEOPLE[:2])
    assert games.epaulettes(sixes.game) == Card.parse_all("6C 6D")
    assert games.epaulettes(seven.game) == ()
