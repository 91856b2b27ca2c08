"""One step of the lesson, before or after an answer. Its controls carry all of its state."""

import re

from bot.engine import Game, IllegalMove, Move
from bot.features.lesson.steps import FOX, STEPS, YOU
from bot.screens import buttons, lines
from bot.screens.ids import tap_id
from bot.screens.layout import Accent, Button, Layout, Part, layout, row, rows, small
from bot.screens.names import READER
from bot.screens.translator import SIGNS, Translator
from bot.tables.seat import Seat

_SEATS = (Seat(READER), Seat("Fox", level="easy"))
_SIGNS = {ord(sign[0]): sign for sign in SIGNS.values()}


def lesson(say: Translator, number: int, answered: int | None) -> Layout:
    if number >= len(STEPS):
        return _graduation(say)
    step = STEPS[number]
    heading = (
        small(say("Lesson: step {step} of {steps}", step=number + 1, steps=len(STEPS))),
        f"## {say(step.title)}",
        _typeset(say(step.text)),
        small(say("Low to high: 6 7 8 9 10 J Q K A")) if number else None,
    )
    back = _back(say, number)
    if answered is None:
        return layout(*heading, *_question(say, number), row(back), accent=Accent.YOUR_MOVE)

    answer = step.answers[answered]
    verdict = f"> {'✅' if answer.good else '❌'} {_typeset(say(answer.why))}"
    try:
        after = step.after(answer)
    except IllegalMove:
        # The position stands, and so do the choices.
        return layout(*heading, *_question(say, number, verdict), row(back), accent=Accent.DURAK)
    position = [*_position(say, after), lines.held(say, after.view(YOU))]
    again = Button(say("Try again"), tap_id("learn", number), "primary")
    onward = Button(say("Next"), tap_id("learn", number + 1), "success")
    other = again._replace(label=say("Try another answer"), style="secondary")
    controls = row(onward, other) if answer.good else row(again)
    accent = Accent.TABLE if answer.good else Accent.DURAK
    return layout(*heading, *position, verdict, controls, row(back), accent=accent)


def _typeset(text: str) -> str:
    """Paragraphs stand apart, and a suit's sign or a rank's letter stays beside its name."""
    text = re.sub(r"(?<=[( ][♣♦♥♠]) |(?<= \w) (?=\()", lines.GLUE, text)
    return text.translate(_SIGNS).replace("\n", "\n\n")


def _back(say: Translator, step: int) -> Button | None:
    return Button(say("Back"), tap_id("learn", step - 1)) if step else None


def _position(say: Translator, game: Game) -> list[str | None]:
    view, fox = game.view(YOU), say.name(_SEATS[FOX])
    if game.over:
        left = say.cards(game.hands[FOX])
        return [say("{name} is left with {cards}", name=fox, cards=left) if left else None]
    trump = say.card(view.trump) if view.stock else SIGNS[view.trump.suit]
    table = lines.GAP.join(lines.on_table(say, view.bout))
    holds = say.plural(
        "{name} has {n} card", "{name} has {n} cards", view.hand_sizes[FOX], name=fox
    )
    piles = say("Trump {trump} · stock {stock}", trump=trump, stock=view.stock)
    return [
        say("On the table: {cards}", cards=table) if table else None,
        lines.last_bout_in_a_line(say, view, _SEATS) if view.last_bout and not table else None,
        small(piles),
        small(holds),
    ]


def _question(say: Translator, number: int, verdict: str | None = None) -> list[Part | None]:
    step, controls = STEPS[number], []
    game = step.position()
    moves = [Move.parse(answer.move) for answer in step.answers]
    for place, move in enumerate(moves):
        button_id = tap_id("learn", number, place)
        if move.card:
            controls.append(buttons.card(say, move.card, button_id, trump=game.trump.suit))
        else:
            label = say("Take") if move.kind == "take" else lines.done(say, game.bout)
            controls.append(Button(label, button_id))
    on_buttons = set(game.hands[YOU]) <= {move.card for move in moves}
    caption = None if verdict else say("Your cards: {cards}", cards="")
    held = caption if on_buttons else lines.held(say, game.view(YOU))
    return [*_position(say, game), held, verdict, *rows(controls)]


def _graduation(say: Translator) -> Layout:
    return layout(
        "## 🎓 " + say("You are ready"),
        say(
            "**Do**\n- Beat cheaply.\n- Dump low cards early, and lead pairs.\n- Keep matching"
            " ranks.\n- Watch the defender's hand size.\n- Remember who draws the trump card."
        ),
        say(
            "**Don't**\n- Waste trumps.\n- Open new ranks when you defend.\n- Beat everything at"
            " any price.\n- Forget to count near the end."
        ),
        row(Button(say("Play an easy game"), tap_id("first_game"), "success")),
        row(_back(say, len(STEPS))),
    )


def begin(say: Translator) -> Button:
    return Button(say("Learn by playing"), tap_id("learn", 0), "primary")
