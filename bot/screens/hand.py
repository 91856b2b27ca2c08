"""A player's private hand: enough to play from without looking at the board.

A finger is faster than a redraw, so within a bout the text keeps its number of lines and no button
moves. News takes turns on one line. Only an answer too long for it is added, and that at the top:
Discord holds a chat by its bottom edge.
"""

from typing import Literal, NamedTuple

from bot.engine import TAKE, Move, PlayerView, TableView
from bot.i18n import N_
from bot.screens import buttons, hand_buttons, lines, rule_menus
from bot.screens.additions import Additions, Call
from bot.screens.ids import tap_id
from bot.screens.layout import (
    Accent,
    Button,
    Layout,
    Menu,
    Part,
    Row,
    dotted,
    layout,
    remark,
    row,
    rows,
    small,
    when,
)
from bot.screens.translator import Translator
from bot.tables.view import GameView, Moment

NEWS_LINE = 30
"""How many letters of small bold text fit a line of a 360 px phone."""

Page = Literal["cards", "more", "rules"]


class Focus(NamedTuple):
    """What the player's last tap left on their hand."""

    moment: Moment | None = None
    asking: tuple[Move, ...] = ()
    """The uses of a card that has several. It holds for one bout."""
    page: Page = "cards"
    """It holds for one game."""
    question: tuple[Part, ...] = ()
    """A feature's, in place of what is behind More."""
    note: str | None = None
    recap: str | None = None
    """Lines for the top of the hand. Unlike a note they outlast other people's moves."""
    options: int | None = None
    """The options are open until the deal that follows this game, or with 0 the first deal."""
    advised: Move | None = None
    """The move that the note recommends."""
    moderator: bool = False
    """They were one when they opened the options."""


def hand(
    say: Translator, seen: GameView[PlayerView], focus: Focus, caption: str | None, added: Additions
) -> Layout:
    """`caption` is a line that the table's mode adds."""
    view, moment = seen.game, seen.moment
    page = focus.page if focus.moment and focus.moment[:2] == moment[:2] else "cards"
    choices = hand_buttons.choices(say, seen, focus.asking) if focus.moment == moment else None
    asked = focus.asking[0].card if choices else None
    prompt, accent = prompt_of(say, seen)
    overlay = next(iter(added.overlay(say, seen)), None)
    if overlay and overlay.prompt:
        prompt = overlay.prompt
    if asked:
        prompt = say("What should {card} do?", card=say.card(asked))
    note = focus.note if len(focus.note or "") <= NEWS_LINE else None

    offered = added.hand(say, seen)
    # A transfer turns a defender into an attacker, who then needs both Take and Done.
    # At a slow table it does not come between a look and a tap.
    has_place = view.rules.transfer == "off" or seen.table.slow
    spare = offered.pop(0) if offered and has_place else None
    last = _turn_to(say("More"), moment, "more")
    if asked or page != "cards":
        last = _turn_to(say("Back"), moment, "cards")
    elif _is_away(seen):
        last = buttons.refresh(say, seen.table.id)
    body: list[Part | None] = [choices, *hand_buttons.cards(say, seen, asked, overlay)]
    if page == "more":
        body = [*focus.question] or behind_more(say, seen, [*offered, *added.more(say, seen)])
    elif page == "rules":
        title = _terms(say, seen, rule_menus.title(say, view.rules))
        body = [f"**{title}**", *rule_menus.in_full(say, view.rules)]
    return layout(
        focus.recap,
        None if note else remark(focus.note),
        f"### {prompt}",
        # The row of choices takes the room of the last move and the news.
        *(lines.on_table(say, view.bout) if asked else _table(say, seen)),
        lines.seats(say, view, seen.table.seats),
        small(lines.piles(say, view)),
        small(caption),
        small(lines.redealt(say, seen)),
        small(_clock(say, seen)),
        small(_news(say, seen, note, added)) if note or (page == "cards" and not asked) else None,
        *body,
        hand_buttons.actions(say, seen, spare, last, overlay),
        accent=accent,
    )


def called_away(drawn: Layout, call: Call) -> Layout:
    """A hand or a result with a call on top. Only More gives way, so no button moves."""
    *above, last = drawn.parts
    assert isinstance(last, Row)
    gives_way = tuple(tap_id(verb, "") for verb in ("page", "hand", "ending"))
    actions = (call.button if b.id.startswith(gives_way) else b for b in last.buttons)
    return layout(call.text, *above, row(*actions), accent=drawn.accent)


def _turn_to(label: str, moment: Moment, page: Page) -> Button:
    return Button(label, tap_id("page", *moment, page))


def behind_more(
    say: Translator, seen: GameView[PlayerView], offered: list[Button | Menu]
) -> list[Part | None]:
    """In place of the cards. The row of actions stays, with Back where More was."""
    rules = _turn_to(say("Rules"), seen.moment, "rules")
    return [
        lines.stop_request(say, seen),
        *hand_buttons.sets(say, seen),
        *(part for part in offered if isinstance(part, Menu)),
        *rows([part for part in offered if isinstance(part, Button)], 2),
        row(hand_buttons.pace(say, seen)),
        row(rules, buttons.leave(say, seen.table)),
    ]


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


def prompt_of(say: Translator, seen: GameView[PlayerView]) -> tuple[str, Accent]:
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
    """A table with a clock keeps the line while only computers are awaited, or are left."""
    if not (seen.table.has_clock or any(seat.left for seat in seen.table.seats)):
        return None
    if seen.table.deserted:
        return say("The game ends {time}", time=when(seen.table.deadline or 0))
    late = f"**{say('You timed out')}**" if seen.timed_out else None
    return dotted([late, lines.countdown(seen)]) or lines.BLANK


def _is_away(seen: GameView[PlayerView]) -> bool:
    return seen.game.seat in seen.game.playing and seen.table.seats[seen.game.seat].away


def warning(say: Translator, seen: GameView[PlayerView]) -> str | None:
    view, table = seen.game, seen.table
    answered = {move.target for move in view.legal_moves}
    too_high = [card for card in view.bout.unbeaten if card not in answered]
    if _is_away(seen) and table.seats[view.seat].back:
        return f"**{say('Move quickly, or you lose')}**"
    if _is_away(seen):
        return f"**{say('Refresh and move, or you lose')}**"
    if table.slow and table.seats[view.seat].time_outs and view.seat in view.waiting_for:
        return f"**{say('Late again, and you lose')}**"
    if seen.stop_votes:
        if view.seat in seen.stop_votes:
            return "✋ " + say("You have asked to stop")
        return "✋ " + say("Stop with no result? See **More**")
    if too_high and TAKE in view.legal_moves and len(view.legal_moves) > 1:
        return f"**{say('Nothing of yours beats {card}', card=say.card_text(too_high[0]))}**"
    return None


def _news(say: Translator, seen: GameView[PlayerView], note: str | None, added: Additions) -> str:
    """One line, with what matters most. With nothing to tell, it names the rules."""
    table = seen.table
    if text := f"**{note}**" if note else warning(say, seen):
        return text
    if news := added.news(say, seen):
        return news[0]
    terms = _terms(say, seen, rule_menus.in_short(say, table.rules))
    if len(terms) > lines.SMALL_LINE:
        return say("Game: {rules}", rules=rule_menus.title(say, table.rules))
    return terms


def _terms(say: Translator, seen: GameView[PlayerView], rules: str) -> str:
    unrated = None if seen.table.rated else say("Unrated")
    return dotted([say("Game: {rules}", rules=rules), unrated])
