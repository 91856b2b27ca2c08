"""Which moves are legal, and why any other is not."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bot.engine.bout import clockwise
from bot.engine.cards import ALL_CARDS, SUITS, Card
from bot.engine.moves import DONE, TAKE, Move, Reason

if TYPE_CHECKING:
    from bot.engine.game import Game

# Made once: listing moves is most of the engine's work.
_ATTACK = {card: Move("attack", card) for card in ALL_CARDS}
_TRANSFER = {card: Move("transfer", card) for card in ALL_CARDS}
_BEAT = {
    attack: {cover: Move("beat", cover, attack) for cover in ALL_CARDS} for attack in ALL_CARDS
}
_COVERS = {
    trump: {
        attack: {cover: move for cover, move in beats.items() if cover.beats(attack, trump)}
        for attack, beats in _BEAT.items()
    }
    for trump in SUITS
}


def legal_moves(game: Game, seat: int, only: Card | None = None) -> list[Move]:
    """With `only`, the moves with any other card may be left out: that is enough to check one."""
    # Plain loops, since on Python 3.11 each comprehension is a function call.
    rules, trump, hands, bout, _, result = game
    sides, attacks, _, unbeaten, ranks, taken, done = bout
    moves: list[Move] = []
    if result is not None or not (seat == sides.defender or seat in sides.attackers):
        return moves
    hand = hands[seat]
    cards = (only,) if only is not None and only in hand else hand
    if not attacks:
        return list(map(_ATTACK.__getitem__, cards)) if seat == sides.lead else moves

    if seat == sides.defender:
        if unbeaten and not taken:
            for attack in unbeaten:
                covers = _COVERS[trump.suit][attack]
                for card in cards:
                    if card in covers:
                        moves.append(covers[card])
            if rules.transfer != "off" and len(unbeaten) == len(attacks):
                for card in cards:
                    if card.rank in ranks:
                        moves += _transfers(game, card)
            moves.append(TAKE)
        return moves

    answered = taken or not unbeaten
    if not hand or seat in done or (rules.pace == "in_turn" and seat not in awaited(game)):
        return moves
    if bout.has_room(len(hands[sides.defender])):
        for card in cards:
            if card.rank in ranks:
                moves.append(_ATTACK[card])
    if answered:
        moves.append(DONE)
    return moves


def awaited(game: Game) -> tuple[int, ...]:
    """The seats that the bout cannot go on without. Others may still have a throw-in."""
    rules, _, hands, bout, _, result = game
    sides, attacks, _, unbeaten, _, taken, done = bout
    if result is not None:
        return ()
    if not attacks:
        return (sides.lead,)
    if unbeaten and not taken:
        return (sides.defender,)
    seats: tuple[int, ...] = ()
    for seat in sides.attackers:
        if hands[seat] and seat not in done:
            seats += (seat,)
            if rules.pace == "in_turn":
                break
    return seats


def receiver(game: Game) -> int | None:
    """Who a transfer would pass the attack to."""
    for seat in clockwise(game.piles.playing, game.bout.sides.defender)[:-1]:
        if game.hands[seat] or game.piles.stock:
            return seat
    return None


def _transfers(game: Game, card: Card) -> list[Move]:
    """The ways to pass the attack on with a card of its rank."""
    if (seat := receiver(game)) is None:
        return []
    spare = len(game.hands[seat]) - len(game.bout.attacks)
    moves = [_TRANSFER[card]] if spare > 0 else []
    may_show = game.rules.transfer == "show" and not game.bout.sides.shown
    if may_show and spare >= 0 and card.suit == game.trump.suit:
        moves.append(Move("show", card))
    return moves


def objection(game: Game, seat: int, move: Move) -> Reason:
    """Why a move that `legal_moves` does not list is refused."""
    if game.over:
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


def _objection_to_attack(game: Game, seat: int, move: Move) -> Reason:
    bout = game.bout
    if seat not in bout.sides.attackers:
        return Reason.NOT_ATTACKER
    if seat in bout.done:
        return Reason.ALREADY_DONE
    if move.card is not None and move.card.rank not in bout.ranks:
        return Reason.RANK_NOT_ON_TABLE
    if move.card is not None and not bout.has_room(len(game.hands[bout.defender])):
        return Reason.NO_ROOM
    return Reason.NOT_YOUR_TURN


def _objection_to_defence(game: Game, seat: int, move: Move) -> Reason:
    bout = game.bout
    if seat != bout.defender:
        return Reason.NOT_DEFENDER
    if bout.taken:
        return Reason.ALREADY_TAKEN
    if move.kind == "beat" and move.target in bout.unbeaten:
        return Reason.DOES_NOT_BEAT
    if move.card is None or move.kind == "beat":
        return Reason.NOTHING_TO_BEAT
    allowed = game.rules.transfer != "off" and not any(bout.covers)
    if move.kind == "show":
        may_show = game.rules.transfer == "show" and not bout.sides.shown
        allowed = allowed and may_show and move.card.suit == game.trump.suit
    if allowed and move.card.rank in bout.ranks:
        return Reason.RECEIVER_SHORT
    return Reason.CANNOT_TRANSFER
