"""A player's private hand: enough to play from without looking at the board.

A finger is faster than a redraw, so within a bout the text keeps its number of lines and no button
moves. Whatever has to be added goes above the cards: Discord holds a chat by its bottom edge.
"""

from typing import NamedTuple

from bot.engine import Card, PlayerView, TableView
from bot.i18n import N_
from bot.screens import buttons, hand_buttons, lines, rule_menus
from bot.screens.additions import Additions
from bot.screens.ids import tap_id
from bot.screens.layout import Accent, Button, Layout, dotted, layout, remark, row, small
from bot.screens.translator import Translator
from bot.tables.view import GameView, Moment


class Focus(NamedTuple):
    """What the player's last tap left on their hand. `asking` and `page` hold for one bout."""

    moment: Moment | None = None
    asking: Card | None = None
    page: int = 0
    note: str | None = None
    options: int | None = None
    """The options are open until the deal that follows this game, or with 0 the first deal."""
    moderator: bool = False
    """They were one when they opened the options."""


def hand(
    say: Translator, seen: GameView[PlayerView], focus: Focus, caption: str | None, added: Additions
) -> Layout:
    """`caption` is a line that the table's mode adds."""
    table, view = seen.table, seen.game
    if focus.moment != seen.moment:
        focus = Focus(note=focus.note)
    prompt, accent = _prompt(say, seen)
    unrated = None if table.rated else say("Unrated")
    details = [
        lines.seats(say, view, table.seats),
        small(dotted([lines.piles(say, view), rule_menus.in_short(say, table.rules), unrated])),
        small(caption),
        small(lines.redealt(say, seen)),
        small(_clock(say, seen)),
    ]
    choices = hand_buttons.choices(say, seen, focus.asking)
    if choices and focus.asking:
        prompt = say("What should {card} do?", card=say.card(focus.asking))
        # The row of choices takes the room of two small lines.
        details = list("\n".join(filter(None, details)).split("\n")[:-2])
    pages = hand_buttons.pages(seen)
    return layout(
        f"### {prompt}",
        *_table(say, seen),
        *details,
        lines.held(say, view) if len(pages) > 1 else None,
        lines.stop_request(say, seen),
        remark(_absence(say, seen)),
        remark(focus.note),
        choices,
        *hand_buttons.cards(say, seen, pages[focus.page % len(pages)], focus.asking),
        hand_buttons.controls(say, seen, pages, focus.page % len(pages), added),
        accent=accent,
    )


def face_down(say: Translator, seen: GameView[TableView], caption: str | None) -> Layout:
    table = seen.table
    pick_up = Button(
        say("Pick up cards"), tap_id("pick_up", table.id, table.game_number), "primary"
    )
    return layout(
        "### " + say("Your cards are dealt"),
        lines.seats(say, seen.game, table.seats),
        small(dotted([rule_menus.in_short(say, table.rules), lines.countdown(seen)])),
        small(caption),
        say("Once you pick them up, leaving is a loss."),
        # Take will be first in this row, where a second tap must not land.
        row(buttons.leave(say, table), pick_up),
        accent=Accent.YOUR_MOVE,
    )


def _table(say: Translator, seen: GameView[PlayerView]) -> list[str]:
    """Two lines: the cards, and under them the last move unless the cards need both."""
    view, seated = seen.game, seen.table.seats
    if not view.bout.attacks:
        return list(lines.last_bout(say, view, seated, seen.table.lead is not None))
    cards = lines.on_table(say, view.bout)
    if view.bout.taken:
        return [*cards, lines.taking(say, view, seated)]
    return cards if len(cards) > 1 else [*cards, lines.turn(say, view, seated, seen.last_move)]


def _prompt(say: Translator, seen: GameView[PlayerView]) -> tuple[str, Accent]:
    view, bout = seen.game, seen.game.bout
    kinds = {move.kind for move in view.legal_moves}
    if view.seat not in view.playing and seen.table.seats[view.seat].idled_out:
        return say("You stayed away: a loss"), Accent.DURAK
    if view.seat not in view.playing:
        text = N_("Out: your side plays on") if view.rules.teams else N_("You are out, and safe")
        return say(text), Accent.WAITING
    if seen.table.seats[view.seat].away:
        return say("A computer plays for you"), Accent.DURAK
    if seen.done_early:
        return say("You are done"), Accent.WAITING
    if kinds == {"done"} and seen.done_early is None:
        return say("Nothing to throw in"), Accent.WAITING
    if view.seat not in view.waiting_for:
        if kinds:
            return say("You can throw in"), Accent.MAY_MOVE
        if bout.answered:
            return say("Waiting for throw-ins"), Accent.WAITING
        awaited = say.name(seen.table.seats[view.waiting_for[0]])
        return say("Waiting for {name}", name=awaited), Accent.WAITING
    if not bout.attacks:
        text = N_("Your lead: play any card")
    elif kinds == {"done"}:
        text = N_("Tap {done}")
    elif "done" in kinds:
        text = N_("Throw in, or tap {done}")
    elif kinds == {"take"}:
        text = N_("Nothing beats it: take")
    elif kinds & {"transfer", "show"}:
        text = N_("Beat, transfer or take") if "beat" in kinds else N_("Transfer or take")
    else:
        text = N_("Beat or take")
    return say(text, done=lines.done(say, bout)), Accent.YOUR_MOVE


def _clock(say: Translator, seen: GameView[TableView]) -> str | None:
    """A table with a clock keeps the line even while only computers are awaited."""
    if not seen.table.has_clock:
        return None
    late = f"**{say('You timed out')}**" if seen.timed_out else None
    return dotted([late, lines.countdown(seen)]) or lines.BLANK


def _absence(say: Translator, seen: GameView[PlayerView]) -> str | None:
    if seen.table.deserted:
        return lines.everyone_away(say, seen)
    sitter = seen.table.seats[seen.game.seat]
    if seen.game.seat not in seen.game.playing or not sitter.away:
        return None
    if sitter.may_return:
        return say("Tap anything and make a move to take your seat back, or you lose.")
    return say("Tap **Refresh** and move quickly to take your seat back, or you lose.")
