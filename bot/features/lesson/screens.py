"""One step of the lesson, before or after an answer. Its controls carry all of its state."""

from bot.engine import Game, IllegalMove, Move
from bot.features.lesson.steps import STEPS, YOU, Step
from bot.screens import buttons, lines
from bot.screens.ids import tap_id
from bot.screens.layout import Accent, Button, Layout, Part, layout, row, rows, small
from bot.screens.names import READER
from bot.screens.translator import SIGNS, Translator
from bot.tables.seat import Seat

_SEATS = (Seat(READER), Seat("Fox", level="easy"))


def lesson(say: Translator, number: int, answered: int | None) -> Layout:
    if number >= len(STEPS):
        return _graduation(say)
    step = STEPS[number]
    heading = (
        small(say("Lesson: step {step} of {steps}", step=number + 1, steps=len(STEPS))),
        f"## {say(step.title)}",
        say(step.text),
    )
    back = _back(say, number)
    if answered is None:
        position = _position(say, step.position())
        choices = _answers(say, step, number)
        return layout(*heading, *position, *choices, row(back), accent=Accent.YOUR_MOVE)

    answer = step.answers[answered]
    verdict = f"> {'✅' if answer.good else '❌'} {say(answer.why)}"
    try:
        position = _position(say, step.after(answer))
    except IllegalMove:
        # The position stands, and so do the choices.
        position, choices = _position(say, step.position()), _answers(say, step, number)
        return layout(*heading, *position, verdict, *choices, row(back), accent=Accent.DURAK)
    again = Button(say("Try again"), tap_id("learn", number), "primary")
    onward = Button(say("Next"), tap_id("learn", number + 1), "success")
    other = again._replace(label=say("Try another answer"), style="secondary")
    controls = row(onward, other) if answer.good else row(again)
    accent = Accent.TABLE if answer.good else Accent.DURAK
    return layout(*heading, *position, verdict, controls, row(back), accent=accent)


def _back(say: Translator, step: int) -> Button | None:
    return Button(say("Back"), tap_id("learn", step - 1)) if step else None


def _position(say: Translator, game: Game) -> list[str | None]:
    view = game.view(YOU)
    trump = say.card(view.trump) if view.stock else SIGNS[view.trump.suit]
    return [
        *(lines.on_table(say, view.bout) if view.bout.attacks else ()),
        lines.taking(say, view, _SEATS) if view.bout.taken else None,
        lines.last_bout_in_a_line(say, view, _SEATS)
        if view.last_bout and not view.bout.attacks
        else None,
        lines.seats(say, view, _SEATS),
        small(say("Trump {trump} · stock {stock}", trump=trump, stock=view.stock)),
        lines.held(say, view),
    ]


def _answers(say: Translator, step: Step, number: int) -> list[Part]:
    controls = []
    for place, answer in enumerate(step.answers):
        move, button_id = Move.parse(answer.move), tap_id("learn", number, place)
        if move.card:
            controls.append(buttons.card(say, move.card, button_id))
        else:
            label = say("Take") if move.kind == "take" else lines.done(say, step.position().bout)
            controls.append(Button(label, button_id))
    return [*rows(controls)]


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
