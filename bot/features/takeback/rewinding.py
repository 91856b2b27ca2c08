"""What taking a move back does to a table."""

from dataclasses import replace

from bot.engine import DONE, Game, IllegalMove, Reason
from bot.features.takeback.errors import TakebackRefusal
from bot.records.games import Turn
from bot.tables import seating, stakes
from bot.tables.errors import Refusal, Refused
from bot.tables.table import Play, Table


def taken_back(table: Table, user_id: int, game_number: int, takebacks: int, now: float) -> Table:
    """`takebacks` is how many there had been when the button was drawn, so it works only once."""
    seat = seating.seat_of(table, user_id)
    if table.play is None or (table.game_number, table.takebacks) != (game_number, takebacks):
        raise Refused(Refusal.OLD_TAP)
    if table.phase != "playing":
        raise IllegalMove(Reason.GAME_OVER)
    if not stakes.allows_help(table):
        raise Refused(Refusal.NO_HELP)
    play = _before_last_move(table, table.play, seat)
    return replace(table, play=play, takebacks=takebacks + 1, plans=(), since=now)


def _before_last_move(table: Table, whole: Play, seat: int) -> Play:
    play = Play.replay(table.rules, len(table.seats), whole.deck, (), table.lead)
    found = None
    for turn in whole.turns:
        if turn.seat == seat and _is_choice(play.game, seat) and not _same_tap(play, turn):
            found = play
        play = play.after(turn)
    if found is None:
        raise Refused(TakebackRefusal.NO_MOVE)
    return found


def _is_choice(game: Game, seat: int) -> bool:
    """A Done with nothing to throw in would only be said again."""
    return game.legal_moves(seat) != [DONE]


def _same_tap(play: Play, turn: Turn) -> bool:
    """Cards of one rank that went down together come back together."""
    card, attacks = turn.move.card, play.game.bout.attacks
    if turn.move.kind != "attack" or card is None or not attacks:
        return False
    last = play.turns[-1]
    return (last.seat, last.move.kind, attacks[-1].rank) == (turn.seat, "attack", card.rank)
