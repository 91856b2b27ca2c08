"""Which moves are legal, and why any other is not."""

from bot.engine.bout import clockwise
from bot.engine.moves import DONE, TAKE, Move, Reason
from bot.engine.state import GameState
from bot.engine.teams import players_of


def legal_moves(game: GameState, seat: int) -> list[Move]:
    """Every move that the seat may make now. Seeded players depend on the order."""
    bout = game.bout
    if game.result is not None:
        return []
    if not bout.attacks:
        return [Move("attack", card) for card in game.hands[seat]] if seat == bout.lead else []
    if seat == bout.defender:
        return _defender_moves(game)
    return _attacker_moves(game, seat) if seat in bout.sides.attackers else []


def waiting_for(game: GameState) -> tuple[int, ...]:
    """The seats that the bout cannot go on without. Others may still have a throw-in."""
    bout = game.bout
    if game.result is not None:
        return ()
    if not bout.attacks:
        return (bout.lead,)
    if not bout.answered:
        return (bout.defender,)
    seats = tuple(s for s in bout.sides.attackers if game.hands[s] and s not in bout.done)
    return seats[:1] if game.rules.pace == "in_turn" else seats


def bout_is_over(game: GameState) -> bool:
    """The defender has answered, and nothing more will be thrown in."""
    if not game.bout.answered:
        return False
    if game.bout.taken and not game.rules.throw_after_take:
        return True
    return not _has_room(game) or not waiting_for(game)


def receiver(game: GameState) -> int | None:
    """Who a transfer would pass the attack to."""
    playing, place = game.piles.playing, game.bout.sides.place
    seats = players_of(playing, place + 1) if game.rules.teams else clockwise(playing, place)[:-1]
    return next((seat for seat in seats if game.hands[seat] or game.piles.stock), None)


def _has_room(game: GameState) -> bool:
    return game.bout.has_room(len(game.hands[game.bout.defender]))


def _attacker_moves(game: GameState, seat: int) -> list[Move]:
    bout, hand = game.bout, game.hands[seat]
    if not hand or seat in bout.done:
        return []
    if game.rules.pace == "in_turn" and seat not in waiting_for(game):
        return []
    moves = []
    if _has_room(game):
        moves += [Move("attack", card) for card in hand if card.rank in bout.ranks]
    if bout.answered:
        moves.append(DONE)
    return moves


def _defender_moves(game: GameState) -> list[Move]:
    bout, hand = game.bout, game.hands[game.bout.defender]
    if bout.answered:
        return []
    beats = [
        Move("beat", card, attack)
        for attack in bout.unbeaten
        for card in hand
        if card.beats(attack, game.trump.suit)
    ]
    transfers = [
        move
        for card in hand
        if card.rank in bout.ranks
        for move in (Move("transfer", card), Move("show", card))
        if _may_pass_on(game, move) and _receiver_holds_enough(game, move)
    ]
    return [*beats, *transfers, TAKE]


def _may_pass_on(game: GameState, move: Move) -> bool:
    """Whether the rules and the table allow this transfer or show, whoever would receive it."""
    bout, card = game.bout, move.card
    if game.rules.transfer == "off" or any(bout.covers):
        return False
    if bout.number == 1 and not game.rules.first_bout_transfer:
        return False
    if card is None or card.rank not in bout.ranks:
        return False
    if move.kind == "show":
        may_show = game.rules.transfer == "show" and not bout.sides.shown
        return may_show and card.suit == game.trump.suit
    return True


def _receiver_holds_enough(game: GameState, move: Move) -> bool:
    seat = receiver(game)
    attacks = len(game.bout.attacks) + (move.kind == "transfer")
    return seat is not None and len(game.hands[seat]) >= attacks


def objection(game: GameState, seat: int, move: Move) -> Reason:
    """Why a move that `legal_moves` does not list is refused."""
    if game.result is not None:
        return Reason.GAME_OVER
    if seat not in game.piles.playing:
        return Reason.NOT_PLAYING
    if move.card is not None and move.card not in game.hands[seat]:
        return Reason.NOT_IN_HAND
    if not game.bout.attacks:
        return Reason.MUST_OPEN if seat == game.bout.lead else Reason.NOT_YOUR_TURN
    if move.kind in ("attack", "done"):
        return _objection_to_attack(game, seat, move)
    return _objection_to_defence(game, seat, move)


def _objection_to_attack(game: GameState, seat: int, move: Move) -> Reason:
    bout = game.bout
    if seat not in bout.sides.attackers:
        return Reason.NOT_ATTACKER
    if seat in bout.done:
        return Reason.ALREADY_DONE
    if move.card is not None and move.card.rank not in bout.ranks:
        return Reason.RANK_NOT_ON_TABLE
    if move.card is not None and not _has_room(game):
        return Reason.NO_ROOM
    return Reason.NOT_YOUR_TURN


def _objection_to_defence(game: GameState, seat: int, move: Move) -> Reason:
    bout = game.bout
    if seat != bout.defender:
        return Reason.NOT_DEFENDER
    if bout.taken:
        return Reason.ALREADY_TAKEN
    if move.kind == "beat" and move.target in bout.unbeaten:
        return Reason.DOES_NOT_BEAT
    if move.card is None or move.kind == "beat":
        return Reason.NOTHING_TO_BEAT
    return Reason.RECEIVER_SHORT if _may_pass_on(game, move) else Reason.CANNOT_TRANSFER
