"""A player's private hand: enough to play from without looking at the board."""

import math
from collections import defaultdict
from typing import NamedTuple

from bot.engine import DONE, TAKE, Card, Move, PlayerView
from bot.tables.view import GameView, Moment
from bot.ui.ids import tap_id
from bot.ui.layout import Accent, Button, Layout, Part, layout, remark, row, rows, small
from bot.ui.layouts import buttons, lines
from bot.ui.voice import Voice, card_text

PAGE = 24
"""Six rows: with the text and the controls, that is within Discord's 40 components."""


class Focus(NamedTuple):
    """What the player's last tap left on their hand. `asking` and `page` hold for one bout."""

    moment: Moment | None = None
    asking: Card | None = None
    page: int = 0
    note: str | None = None


def hand(say: Voice, seen: GameView[PlayerView], focus: Focus) -> Layout:
    table, view = seen.table, seen.game
    moment = seen.moment
    if focus.moment != moment:
        focus = Focus(note=focus.note)
    uses = defaultdict(list)
    for move in view.legal_moves:
        uses[move.card].append(move)

    if focus.asking and focus.asking in uses:
        controls = _choices(say, view, moment, focus.asking, uses[focus.asking])
    else:
        controls = _cards(say, seen, moment, uses, focus.page)
    prompt, accent = _prompt(say, seen)
    if view.bout.attacks:
        prompt = f"{lines.turn(say, view, table.seats, seen.recent[-1], view.seat)} {prompt}"
    return layout(
        lines.piles(say, view),
        lines.seats(say, view, table.seats, view.seat),
        small(lines.last_bout(say, view, table.seats, view.seat)),
        lines.on_table(say, view.bout),
        prompt,
        lines.stop_request(say, seen),
        remark(focus.note),
        *controls,
        accent=accent,
    )


def _prompt(say: Voice, seen: GameView[PlayerView]) -> tuple[str, Accent]:
    view, bout = seen.game, seen.game.bout
    kinds = {move.kind for move in view.legal_moves}
    if view.seat not in view.playing:
        return say("You are out, and safe.") + " " + lines.waiting_for(say, seen), Accent.WAITING
    if seen.table.seats[view.seat].away:
        text = say("**A computer is playing for you.** Tap anything to take over.")
        return text + (" " + lines.waiting_for(say, seen)) * seen.table.deserted, Accent.DURAK
    if kinds == {"done"}:
        return say("You have nothing to throw in."), Accent.WAITING
    if view.seat not in view.waiting_for:
        waiting = lines.waiting_for(say, seen)
        if kinds:
            return say("You can throw in.") + " " + waiting, Accent.MAY_MOVE
        return waiting, Accent.WAITING
    if not bout.attacks:
        text = say("Your lead: attack with any card.")
    elif "done" in kinds:
        text = say("Throw in, or tap {done}.", done=lines.done(say, bout))
    elif kinds == {"take"}:
        text = say("You have nothing to beat with: take.")
    elif kinds & {"transfer", "show"}:
        text = say("Beat, transfer or take.") if "beat" in kinds else say("Transfer or take.")
    else:
        text = say("Beat or take.")
    return lines.timed(f"**{text}**", seen), Accent.YOUR_MOVE


def _cards(
    say: Voice,
    seen: GameView[PlayerView],
    moment: Moment,
    uses: dict[Card | None, list[Move]],
    page: int,
) -> list[Part | None]:
    view = seen.game
    cards = shown = lines.in_hand_order(view.hand, view.trump.suit)
    listing = more = None
    if (pages := math.ceil(len(cards) / PAGE)) > 1:
        page %= pages
        playable_first = sorted(cards, key=lambda card: card not in uses)
        shown = sorted(playable_first[page * PAGE : (page + 1) * PAGE], key=cards.index)
        listing = lines.held(say, view)
        label = say("More cards ({page}/{pages})", page=page + 1, pages=pages)
        more = Button(label, tap_id("page", *moment, (page + 1) % pages))

    controls = []
    for card in shown:
        moves = uses.get(card, ())
        # The id names the move itself, so a late tap can never turn into a different one.
        what = ("move", *moment, moves[0]) if len(moves) == 1 else ("card", *moment, card)
        controls.append(buttons.card(say, card, tap_id(*what), playable=bool(moves)))

    hint = None
    if seen.table.practice and view.seat in view.playing:
        hint = Button(say("Hint"), tap_id("hint", *moment), disabled=not view.legal_moves)
    refresh = buttons.refresh(say, moment.table_id)
    return [listing, *rows(controls), row(_take_or_done(say, view, moment), more, hint, refresh)]


def _take_or_done(say: Voice, view: PlayerView, moment: Moment) -> Button | None:
    if view.seat not in view.playing:
        return None
    if view.seat == view.bout.defender:
        legal = TAKE in view.legal_moves
        take_id = tap_id("move", *moment, TAKE)
        return Button(say("Take"), take_id, "danger" if legal else "secondary", not legal)
    legal = DONE in view.legal_moves
    done_id = tap_id("move", *moment, DONE, len(view.bout.cards))
    return Button(
        lines.done(say, view.bout), done_id, "success" if legal else "secondary", not legal
    )


def _choices(
    say: Voice, view: PlayerView, moment: Moment, card: Card, moves: list[Move]
) -> list[Part | None]:
    controls = [Button(_use(say, move), tap_id("move", *moment, move)) for move in moves]
    cancel = Button(say("Cancel"), tap_id("hand", moment.table_id))
    question = say("What should {card} do?", card=say.card(card))
    return [lines.held(say, view), remark(question), *rows(controls), row(cancel)]


def _use(say: Voice, move: Move) -> str:
    if move.target:
        return say("Beat {card}", card=card_text(move.target))
    if move.kind == "attack":
        return say("Throw in")
    return say("Show trump") if move.kind == "show" else say.in_sense("a move", "Transfer")
