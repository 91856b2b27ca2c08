"""Keeps hints, reviews and puzzles from helping anyone in a game between people."""

from collections.abc import Hashable, Iterable

from bot.engine import SUITS, Game
from bot.tables import stakes
from bot.tables.errors import Refusal, Refused
from bot.tables.table import Find, Table

FEWEST_CARDS = 5
"""Smaller endgames are often alike by chance, and nobody needs a computer for them."""
FEWEST_IF_SLOW = 8
"""Slow endgames are many and stand for days, so chance would keep far more reviews shut."""


def is_contest(table: Table) -> bool:
    """A game under way whose result matters to someone else."""
    return table.phase == "playing" and not stakes.is_practice(table)


def keys(table: Table) -> list[Hashable]:
    """A contest is found by its endgame."""
    shape = _shape(table.game) if is_contest(table) else None
    guarded = shape and (not table.slow or _cards_left(table.game) >= FEWEST_IF_SLOW)
    return [("endgame", shape)] if guarded else []


def require_unlike(positions: Iterable[Game], find: Find) -> None:
    """Two spare accounts could play their way to a live game's endgame, and ask about that."""
    if any(find(("endgame", shape)) for shape in set(filter(None, map(_shape, positions)))):
        raise Refused(Refusal.LIKE_A_LIVE_GAME)


def _cards_left(game: Game) -> int:
    return game.rules.deck - len(game.piles.discard)


def _shape(game: Game) -> tuple[tuple[int, ...], ...] | None:
    """The ranks still in play in each suit, whoever holds them and whatever the suits are called.

    It follows from the discard pile, so a refusal tells nothing that was hidden.
    """
    if game.piles.stock or _cards_left(game) < FEWEST_CARDS:
        return None
    cards = sorted(card for place in (*game.hands, game.bout.cards) for card in place)
    ranks = {suit: tuple(card.rank for card in cards if card.suit == suit) for suit in SUITS}
    return ranks.pop(game.trump.suit), *sorted(ranks.values())
