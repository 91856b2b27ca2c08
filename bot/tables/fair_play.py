"""Keeps hints, reviews and puzzles from helping anyone in a game between people."""

from collections.abc import Iterable

from bot.engine import SUITS, Game
from bot.tables import stakes
from bot.tables.errors import Refusal, Refused
from bot.tables.table import Table

FEWEST_CARDS = 5
"""Smaller endgames are often alike by chance, and nobody needs a computer for them."""


def is_contest(table: Table) -> bool:
    """A game under way whose result matters to someone else."""
    return table.phase == "playing" and not stakes.is_practice(table)


def require_free(user_id: int, own: Table | None) -> None:
    """Even once they are out, for they may have a partner who is not."""
    if own and user_id in own.people and is_contest(own):
        raise Refused(Refusal.IN_A_LIVE_GAME)


def require_unlike(positions: Iterable[Game], tables: Iterable[Table]) -> None:
    """Two spare accounts could play their way to a live game's endgame, and ask about that."""
    shapes = set(filter(None, map(_shape, positions)))
    sizes = {sum(map(len, shape)) for shape in shapes}
    for table in tables if shapes else ():
        if table.play is None or _cards_left(table.game) not in sizes:
            continue
        if is_contest(table) and _shape(table.game) in shapes:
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
