"""Saying things in advance. Each function gives the table with the seat's plan changed."""

from collections.abc import Collection
from dataclasses import replace

from bot.engine import Card, IllegalMove, PlayerView, Reason
from bot.engine.cards import in_order
from bot.tables.errors import Refusal, Refused
from bot.tables.plan import Plan
from bot.tables.table import Table


def may_plan(view: PlayerView) -> bool:
    """More may be asked of the seat in this bout, and it is not its turn to lead or defend."""
    bout = view.bout
    if not view.hand or (view.seat in view.waiting_for and not bout.answered):
        return False
    if bout.taken and view.seat in (bout.defender, *bout.done):
        return False
    return view.seat in (bout.defender, *bout.sides.attackers)


def begin(table: Table, seat: int) -> Table:
    return table.with_plan(seat, _so_far(table, seat))


def mark(table: Table, seat: int, cards: Collection[Card], wanted: bool) -> Table:
    if not set(cards) <= set(table.game.hands[seat]):
        raise IllegalMove(Reason.NOT_IN_HAND)
    plan = _so_far(table, seat)
    marked = {*plan.cards, *cards} if wanted else set(plan.cards).difference(cards)
    return table.with_plan(seat, replace(plan, cards=in_order(marked)))


def mark_plain(table: Table, seat: int) -> Table:
    """Every card but the trumps."""
    game = table.game
    return mark(table, seat, [c for c in game.hands[seat] if c.suit != game.trump.suit], True)


def give_up(table: Table, seat: int, wanted: bool) -> Table:
    return table.with_plan(seat, replace(_so_far(table, seat), gives_up=wanted))


def withdraw(table: Table, seat: int) -> Table:
    return table.with_plan(seat, None)


def _so_far(table: Table, seat: int) -> Plan:
    if not (table.slow and may_plan(table.game.view(seat))):
        raise Refused(Refusal.TABLE_CHANGED)
    return table.plan(seat) or Plan(seat)
