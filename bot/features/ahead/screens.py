"""A plan on its owner's hand, and the lines about what they have missed."""

from collections.abc import Sequence

from bot.engine import DONE, TAKE, Bout, Card, Move, PlayerView
from bot.features.ahead.planning import may_plan
from bot.features.ahead.recap import Event, Moved, Recap, WentOut
from bot.i18n import N_
from bot.screens import buttons, lines
from bot.screens.additions import Overlay
from bot.screens.hand import NEWS_LINE
from bot.screens.ids import tap_id
from bot.screens.layout import Button, Menu
from bot.screens.translator import Translator
from bot.tables.seat import Seat
from bot.tables.view import GameView

MOST_EVENTS = 5
BOUTS_WITH_CARDS = 2
"""More would not fit a message, nor be read."""

Hand = GameView[PlayerView]

# By whether the plan has cards, and whether it gives up.
_ATTACKING = {
    (False, False): N_("Tap cards, {word}, or both"),
    (False, True): N_("{word}. Tap cards to throw in"),
    (True, False): N_("If they fit: {cards}"),
    (True, True): N_("Throw in {cards}, then {word}"),
}
_DEFENDING = {
    (False, False): N_("Tap cards, {word}, or both"),
    (False, True): N_("{word}. Tap cards to beat with"),
    (True, False): N_("Beat with {cards}"),
    (True, True): N_("Beat with {cards}, or {word}"),
}


def switch(say: Translator, seen: Hand) -> Button | None:
    if not seen.table.slow:
        return None
    if seen.plan:  # Another label would move its neighbours.
        return Button(say("Plan"), _id("plan_off", seen), "success")
    return Button(say("Plan"), _id("plan_on", seen), disabled=not may_plan(seen.game))


def all_plain(say: Translator, seen: Hand) -> Button | None:
    if not seen.table.slow:
        return None
    label = say("Plan all but trumps")
    return Button(label, _id("plan_plain", seen), disabled=not may_plan(seen.game))


def overlay(say: Translator, seen: Hand) -> Overlay | None:
    """Each button that cannot be played now puts its card or its word in the plan, or out of it."""
    view, plan = seen.game, seen.plan
    if not (plan and seen.table.slow):
        return None
    now = {move.card or move for move in view.legal_moves}
    word, label = _last_word(say, view)
    switches: dict[Card | Move, Button] = {
        card: _switch(
            buttons.card_label(say, card, view.trump.suit),
            _id("plan_card", seen, card, card not in plan.cards),
            on=card in plan.cards,
        )
        for card in view.hand
        if card not in now
    }
    if word not in now:
        word_id = _id("plan_give_up", seen, not plan.gives_up)
        switches[word] = _switch(label, word_id, on=plan.gives_up)

    def menu(usual: Menu) -> Menu:
        options = tuple(
            option._replace(
                description=say("In your plan") if Card.parse(option.value) in plan.cards else None
            )
            for option in usual.options
        )
        number = usual.id.rpartition(":")[2]
        return Menu(_id("plan_in", seen, number), usual.placeholder, options)

    prompt = say("Plan your defence") if word == TAKE else say("Plan your throw-ins")
    if plan.cards or plan.gives_up:
        prompt = say("Your plan is set")
    return Overlay(None if view.seat in view.waiting_for else prompt, switches, menu)


def _id(verb: str, seen: Hand, *values: object) -> str:
    """It names the defender, since after a transfer the tap would mean something else."""
    return tap_id(verb, *seen.moment, seen.game.bout.defender, *values)


def _switch(label: str, button_id: str, *, on: bool) -> Button:
    return Button(label, button_id, "success" if on else "secondary")


def in_words(say: Translator, seen: Hand) -> str | None:
    """For the line of news. It names as many of the cards as fit."""
    view, plan = seen.game, seen.plan
    if not (plan and seen.table.slow):
        return None
    texts = _DEFENDING if view.seat == view.bout.defender else _ATTACKING
    text, (_, word) = texts[bool(plan.cards), plan.gives_up], _last_word(say, view)
    names = [say.card_text(card) for card in lines.in_hand_order(plan.cards, view.trump.suit)]
    line = say(text, cards=" ".join(names), word=word)
    for shown in range(len(names) - 1, 0, -1):
        if len(line.replace("\N{VARIATION SELECTOR-15}", "")) > NEWS_LINE:
            line = say(text, cards=f"{' '.join(names[:shown])} +{len(names) - shown}", word=word)
    return f"**{line}**"


def _last_word(say: Translator, view: PlayerView) -> tuple[Move, str]:
    if view.seat == view.bout.defender:
        return TAKE, say("Take")
    return DONE, lines.done(say, view.bout)


def recap(say: Translator, seated: Sequence[Seat], missed: Recap) -> str | None:
    """Nothing for a single event, which the hand shows anyway."""
    if len(missed.events) + bool(missed.drawn) < 2:
        return None
    latest = missed.events[-MOST_EVENTS:]
    in_full = [event for event in latest if isinstance(event, Bout)][-BOUTS_WITH_CARDS:]
    told = [_event(say, seated, event, cards=event in in_full) for event in latest]
    if len(missed.events) > MOST_EVENTS:
        told[0] = f"… {told[0]}"
    if missed.drawn:
        ends = [n for n, event in enumerate(latest, 1) if not isinstance(event, Moved)]
        told.insert(max(ends, default=0), say("You drew {cards}", cards=say.cards(missed.drawn)))
    text = "\n".join([f"**{say('Since you last looked')}**", *told])
    return "\n".join(f"> -# {line}" for line in text.split("\n"))


def _event(say: Translator, seated: Sequence[Seat], event: Event, *, cards: bool) -> str:
    if isinstance(event, Moved):
        return lines.turn_and_clock(say, event.after, seated, event.turn)
    if isinstance(event, WentOut):
        return lines.about(say, seated[event.seat], N_("{name} went out"), N_("You went out"))
    on_table = lines.on_table(say, event) if cards else []
    return "\n".join([lines.outcome(say, event, seated), *on_table])
