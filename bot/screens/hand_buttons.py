"""A hand's buttons. Their places follow from the cards held when the bout began."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import Literal

from bot.engine import DONE, TAKE, Card, Move, PlayerView, Suit
from bot.screens import buttons, lines
from bot.screens.additions import Overlay
from bot.screens.ids import tap_arguments, tap_id
from bot.screens.layout import PHONE_ROW, Button, Menu, Option, Row, row, rows
from bot.screens.translator import Translator
from bot.tables.view import GameView

WIDEST_ROW = 4
ROW_PIXELS, GAP_PIXELS = 235, 8
"""On a 360 px phone. A row that is any wider wraps."""
COMPONENTS = 26
"""Discord's 40, less the container, a picture, two texts, a question and the row of actions."""
MENU_OPTIONS = 25
MOST_SETS = 9

REMEMBERED = 4096
"""Buttons. Most of a hand's stay as they are from one move to the next."""

Hand = GameView[PlayerView]
Cards = tuple[Card, ...]


def cards(
    say: Translator, seen: Hand, asked: Card | None, overlay: Overlay | None
) -> list[Menu | Row]:
    """A button for each card. Those that Discord has no room for are in a menu above."""
    view, moment, played = seen.game, tap_arguments(seen.moment), seen.played
    trump = view.trump.suit
    uses: dict[Card | None, tuple[Move, ...]] = {}
    for move in view.legal_moves:
        uses[move.card] = (*uses.get(move.card, ()), move)

    def button(card: Card) -> Button:
        if card in played:
            return slot(moment, card, trump, played.index(card))
        if overlay and card in overlay.buttons:
            return overlay.buttons[card]
        return _card(say, moment, card, trump, uses.get(card, ()), card is asked)

    grid, rest = _places(frozenset((*view.hand, *played)), trump, _first_to_defend(seen))
    menus = [
        _menu(say, seen, rest[first : first + MENU_OPTIONS], first)
        for first in range(0, len(rest), MENU_OPTIONS)
    ]
    return [
        *(map(overlay.menu, menus) if overlay else menus),
        *(Row(tuple(map(button, line))) for line in grid),
    ]


def _first_to_defend(seen: Hand) -> bool:
    passed_on = (turn.seat for turn in seen.turns if turn.move.kind in ("transfer", "show"))
    return next(passed_on, seen.game.bout.defender) == seen.game.seat


@lru_cache(maxsize=8192)
def _places(dealt: frozenset[Card], trump: Suit, defending: bool) -> tuple[list[Cards], Cards]:
    """The rows of buttons, and the cards left over: a defender's lowest, or an attacker's best."""
    ordered = tuple(lines.in_hand_order(dealt, trump))
    shown, rest = ordered, ordered[:0]
    while True:
        grid = packed(shown, trump)
        if len(shown) + len(grid) + 2 * math.ceil(len(rest) / MENU_OPTIONS) <= COMPONENTS:
            return grid, rest
        shown = shown[1:] if defending else shown[:-1]
        rest = tuple(card for card in ordered if card not in shown)


def packed(shown: Cards, trump: Suit) -> list[Cards]:
    most = PHONE_ROW if len(shown) <= PHONE_ROW**2 else WIDEST_ROW
    grid: list[Cards] = []
    for card in shown:
        longer = (*grid[-1], card) if grid else ()
        width = sum(_pixels(each, trump) + GAP_PIXELS for each in longer) - GAP_PIXELS
        if 0 < len(longer) <= most and width <= ROW_PIXELS:
            grid[-1] = longer
        else:
            grid.append((card,))
    return grid


def _pixels(card: Card, trump: Suit) -> int:
    rank = 16 if card.face == "10" else 8 if card.face.isdigit() else 11
    return 24 + rank + (18 if card.suit in "DH" else 14) + (14 if card.suit == trump else 0)


@lru_cache(maxsize=REMEMBERED)
def slot(moment: str, card: Card, trump: Suit, place: int) -> Button:
    # A figure dash is as wide as a digit and an em dash as a sign, so the slot keeps its width.
    rank = "\N{FIGURE DASH}" * len(card.face)
    red = "\N{THIN SPACE}" if card.suit in "DH" else ""
    signs = "\N{EM DASH}" * (2 if card.suit == trump else 1)
    return Button(rank + red + signs, tap_id("slot", moment, place), disabled=True)


@lru_cache(maxsize=REMEMBERED)
def _card(
    say: Translator, moment: str, card: Card, trump: Suit, uses: tuple[Move, ...], asked: bool
) -> Button:
    # The id names the move itself, so a late tap can never turn into a different one.
    # While the card is asked about, a choice has that id, and Discord refuses two alike.
    verb, what = ("move", uses[0]) if len(uses) == 1 and not asked else ("card", card)
    button = buttons.card(say, card, tap_id(verb, moment, what), trump=trump, playable=bool(uses))
    return button._replace(style="success") if asked and uses else button


def _menu(say: Translator, seen: Hand, rest: Cards, number: int) -> Menu:
    """Closed, it names those that can be played. Open, it has them first."""
    view = seen.game
    legal = {move.card for move in view.legal_moves}
    playable = [card for card in rest if card in legal]
    others = [card for card in rest if card not in legal and card not in seen.played]
    label = say.plural("{n} more card", "{n} more cards", len(playable + others))
    if playable:
        named = " ".join(map(say.card_text, playable[:3]))
        more = f" +{len(playable) - 3}" if len(playable) > 3 else ""
        label = say("Also {cards}", cards=named + more)
    options = tuple(
        Option(
            buttons.card_label(say, card, view.trump.suit),
            str(card),
            None if card in legal else say("Cannot be played now"),
        )
        for card in playable + others or rest
    )
    return Menu(tap_id("card_in", *seen.moment, number), label, options)


def choices(say: Translator, seen: Hand, asked: Sequence[Move]) -> Row | None:
    """The uses that a card had when it was tapped, for as long as one of them is left."""
    legal = seen.game.legal_moves
    offered = [
        Button(use(say, move), tap_id("move", *seen.moment, move), "success", move not in legal)
        for move in asked
    ]
    return None if all(button.disabled for button in offered) else row(*offered)


def use(say: Translator, move: Move) -> str:
    if move.target:
        return say("Beat {card}", card=say.card_text(move.target))
    if move.kind == "attack":
        return say("Throw in")
    return say("Show trump") if move.kind == "show" else say.in_sense("a move", "Transfer")


def actions(
    say: Translator, seen: Hand, spare: Button | None, last: Button, overlay: Overlay | None
) -> Row:
    """Take is always first and Done second. `spare` has the place of the one that is not needed."""
    view, moment, legal = seen.game, seen.moment, seen.game.legal_moves
    take = _action(say("Take"), (*moment, TAKE), "danger" if TAKE in legal else None)
    counted = (*moment, DONE, len(view.bout.cards))
    done = _action(lines.done(say, view.bout), counted, "success" if DONE in legal else None)
    if done.disabled and seen.done_early is False:
        done = Button(done.label, tap_id("done_early", *moment))
    if overlay:
        take, done = overlay.buttons.get(TAKE, take), overlay.buttons.get(DONE, done)
    if view.seat == view.bout.defender:
        return Row((take, spare or done, last))
    return Row((spare or take, done, last))


@lru_cache(maxsize=REMEMBERED)
def _action(
    label: str, move: tuple[object, ...], style: Literal["danger", "success"] | None
) -> Button:
    return Button(label, tap_id("move", *move), style or "secondary", not style)


def pace(say: Translator, seen: Hand) -> Button | None:
    if not any(seat.level for seat in seen.table.seats):
        return None
    quick = seen.table.seats[seen.game.seat].quick_pace
    label = say("Slower") if quick else say("Quicker")
    return Button(label, tap_id("pace", *seen.moment, not quick))


def sets(say: Translator, seen: Hand) -> list[Row]:
    """A button for the plain cards of each rank, if two attacks in a row could be this seat's."""
    view, rules = seen.game, seen.game.rules
    may_attack = view.seat in view.bout.sides.attackers or rules.transfer != "off"
    if not (may_attack and (rules.pace == "free" or rules.throw_after_take)):
        return []
    dealt = lines.in_hand_order((*view.hand, *seen.played), view.trump.suit)
    plain = [card for card in dealt if card.suit != view.trump.suit]
    ranks = [tuple(alike) for _, alike in groupby(plain, key=lambda card: card.rank)]
    return rows([_set(say, seen, alike) for alike in ranks if len(alike) > 1][:MOST_SETS], 2)


def _set(say: Translator, seen: Hand, alike: Cards) -> Button:
    view, bout = seen.game, seen.game.bout
    room = min(
        bout.sides.limit - len(bout.attacks), view.hand_sizes[bout.defender] - len(bout.unbeaten)
    )
    legal = [card for card in alike if Move("attack", card) in view.legal_moves]
    playable = min(room, len(legal)) > 1 and (view.rules.pace == "free" or bout.taken)
    named = "".join(map(say.card_text, alike))
    label = say("Both {cards}", cards=named) if len(alike) == 2 else say("All {cards}", cards=named)
    set_id = tap_id("all", *seen.moment, " ".join(map(str, alike)))
    return Button(label, set_id, "primary" if playable else "secondary", not playable)
