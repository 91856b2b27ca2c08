"""A hand's buttons. Their places follow from the cards held when the bout began."""

import math
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from bot.engine import DONE, TAKE, Card, Move, PlayerView, Suit
from bot.screens import buttons, lines
from bot.screens.additions import Additions
from bot.screens.ids import tap_arguments, tap_id
from bot.screens.layout import PHONE_ROW, Button, Row, row, rows
from bot.screens.translator import Translator
from bot.tables.view import GameView

WIDEST_ROW = 5
COMPONENTS = 26
"""Discord's 40, less the container, the text, a row of choices and the row of controls."""

REMEMBERED = 4096
"""Buttons. Most of a hand's stay as they are from one move to the next."""

Hand = GameView[PlayerView]


class Page(NamedTuple):
    cards: tuple[Card, ...] = ()
    sets: tuple[tuple[Card, ...], ...] = ()
    """Plain cards of one rank, which one button plays together."""

    def fits(self, width: int) -> bool:
        counts = len(self.cards), len(self.sets)
        return sum(count + math.ceil(count / width) for count in counts) <= COMPONENTS


def pages(seen: Hand) -> list[Page]:
    view = seen.game
    return _paged(frozenset((*view.hand, *seen.played)), view.trump.suit, _may_play_sets(view))


@lru_cache(maxsize=8192)
def _paged(dealt: frozenset[Card], trump: Suit, with_sets: bool) -> list[Page]:
    found, in_order = [Page()], lines.in_hand_order(dealt, trump)
    for _, alike in groupby(in_order, key=lambda card: (card.suit == trump, card.rank)):
        cards = tuple(alike)
        more = Page(cards, (cards,) if with_sets and len(cards) > 1 else ())
        grown = Page(found[-1].cards + more.cards, found[-1].sets + more.sets)
        if grown.fits(WIDEST_ROW):
            found[-1] = grown
        else:
            found.append(more)
    return found


def cards(say: Translator, seen: Hand, page: Page, asking: Card | None) -> list[Row]:
    width = PHONE_ROW if page.fits(PHONE_ROW) else WIDEST_ROW
    moment, faces, played = tap_arguments(seen.moment), say.faces, seen.played
    uses: dict[Card | None, tuple[Move, ...]] = {}
    for move in seen.game.legal_moves:
        uses[move.card] = (*uses.get(move.card, ()), move)
    singles = [
        _slot(say, say.empty_slot, moment, card, played.index(card))
        if card in played
        else _card(say, faces.get(card), moment, card, uses.get(card, ()), card is asking)
        for card in page.cards
    ]
    return rows(singles, width) + rows([_set(say, seen, alike) for alike in page.sets], width)


def choices(say: Translator, seen: Hand, card: Card | None) -> Row | None:
    """The uses of a card that has several."""
    uses = [move for move in seen.game.legal_moves if move.card is card] if card else []
    return row(*(Button(use(say, m), tap_id("move", *seen.moment, m), "success") for m in uses))


def controls(
    say: Translator, seen: Hand, all_pages: list[Page], page: int, added: Additions
) -> Row | None:
    """Take and Done each have a place of their own, whichever the player needs."""
    table, view, moment = seen.table, seen.game, seen.moment
    take = done = None
    if view.seat in view.playing:
        legal = view.legal_moves
        take = _control(say("Take"), (*moment, TAKE), "danger" if TAKE in legal else None)
        counted = (*moment, DONE, len(view.bout.cards))
        done = _control(lines.done(say, view.bout), counted, "success" if DONE in legal else None)
        if done.disabled and seen.done_early is False:
            done = Button(done.label, tap_id("done_early", *moment))
    last = _more(say, seen, all_pages, page) if len(all_pages) > 1 else _pace(say, seen)
    return row(take, done, *added.hand(say, seen), buttons.refresh(say, table.id), last)


@lru_cache(maxsize=REMEMBERED)
def _control(
    label: str, move: tuple[object, ...], style: Literal["danger", "success"] | None
) -> Button:
    return Button(label, tap_id("move", *move), style or "secondary", not style)


def _more(say: Translator, seen: Hand, all_pages: list[Page], page: int) -> Button:
    label = say("More cards ({page}/{pages})", page=page + 1, pages=len(all_pages))
    playable = {move.card for move in seen.game.legal_moves if move.card}
    elsewhere = playable.difference(all_pages[page].cards)
    next_id = tap_id("page", *seen.moment, (page + 1) % len(all_pages))
    return Button(label, next_id, "primary" if elsewhere else "secondary")


def _pace(say: Translator, seen: Hand) -> Button | None:
    if not any(seat.level for seat in seen.table.seats):
        return None
    quick = seen.table.seats[seen.game.seat].quick_pace
    label = say("Slower") if quick else say("Quicker")
    return Button(label, tap_id("pace", seen.table.id, not quick))


@lru_cache(maxsize=REMEMBERED)
def _slot(say: Translator, emoji: str | None, moment: str, card: Card, place: int) -> Button:
    # A figure dash is as wide as a digit and an em dash as a suit, so the slot keeps its width.
    narrow = say.card_text(card).startswith("J")
    dashes = ("-" if narrow else "\N{FIGURE DASH}" * len(card.face)) + "\N{EM DASH}"
    return Button(dashes, tap_id("slot", moment, place), disabled=True, emoji=emoji)


@lru_cache(maxsize=REMEMBERED)
def _card(
    say: Translator, _face: str | None, moment: str, card: Card, uses: tuple[Move, ...], asked: bool
) -> Button:
    """`_face` keeps a button from before the emoji were uploaded out of the cache's answer."""
    # The id names the move itself, so a late tap can never turn into a different one.
    # While the card is asked about, a choice has that id, and Discord refuses two alike.
    verb, what = ("move", uses[0]) if len(uses) == 1 and not asked else ("card", card)
    button = buttons.card(say, card, tap_id(verb, moment, what), playable=bool(uses))
    return button._replace(style="success") if asked and uses else button


def _may_play_sets(view: PlayerView) -> bool:
    """Whether two attacks in a row could be this seat's at any point of the bout."""
    rules = view.rules
    may_attack = view.seat in view.bout.sides.attackers or rules.transfer != "off"
    return may_attack and (rules.pace == "free" or rules.throw_after_take)


def _set(say: Translator, seen: Hand, alike: tuple[Card, ...]) -> Button:
    view, bout = seen.game, seen.game.bout
    room = min(
        bout.sides.limit - len(bout.attacks), view.hand_sizes[bout.defender] - len(bout.unbeaten)
    )
    legal = [card for card in alike if Move("attack", card) in view.legal_moves]
    playable = min(room, len(legal)) > 1 and (view.rules.pace == "free" or bout.taken)
    named = "".join(map(say.card_label, alike))
    label = say("Both {cards}", cards=named) if len(alike) == 2 else say("All {cards}", cards=named)
    set_id = tap_id("all", *seen.moment, " ".join(map(str, alike)))
    return Button(label, set_id, "primary" if playable else "secondary", not playable)


def use(say: Translator, move: Move) -> str:
    if move.target:
        return say("Beat {card}", card=say.card_label(move.target))
    if move.kind == "attack":
        return say("Throw in")
    return say("Show trump") if move.kind == "show" else say.in_sense("a move", "Transfer")
