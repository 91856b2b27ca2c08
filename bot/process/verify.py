"""`durak verify`: a finished game's deal, worked out again from its secret."""

import argparse

from bot.engine import HAND_SIZE
from bot.records import deals


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("secret", type=str.lower, help="as `Check the deal` shows it")
    parser.add_argument("salt", type=str.lower, help="likewise")
    parser.add_argument("--deck", type=int, choices=(24, 36, 52), default=36)
    parser.add_argument("--seats", type=int, choices=range(2, 7), default=2)
    parser.add_argument("--redeals", type=int, default=0, help="how often it was dealt again")
    parser.add_argument(
        "--rematch", "--teams", action="store_true", help="the seats were not drawn"
    )


def run(arguments: argparse.Namespace, sealed: str | None = None) -> int:
    """`sealed` is the secret whose seal was shown, if that is not the deal's own."""
    secret, salt = arguments.secret, arguments.salt
    deck = deals.deck_order(secret, salt, arguments.deck, arguments.redeals)
    order = deals.seat_order(secret, salt, arguments.seats)
    print(
        f"Seal: {deals.seal(sealed or secret)} (compare it with any that you saw before the deal)"
    )
    for seat in range(min(arguments.seats, len(deck) // HAND_SIZE)):
        who = "" if arguments.rematch else f", number {order[seat] + 1} in the lobby"
        print(f"Seat {seat + 1}{who}:", *deck[seat * HAND_SIZE : (seat + 1) * HAND_SIZE])
    print("Stock, top first:", *deck[arguments.seats * HAND_SIZE :])
    print("Trump:", deck[-1])
    return 0
