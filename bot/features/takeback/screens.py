"""The button behind `More`, and the question that comes before a game's first take-back."""

from bot.engine import PlayerView
from bot.screens.ids import tap_id
from bot.screens.layout import Button, Part, Row
from bot.screens.translator import Translator
from bot.tables.view import GameView


def button(say: Translator, seen: GameView[PlayerView]) -> Button | None:
    table = seen.table
    if not table.allows_help:
        return None
    return Button(say("Undo move"), tap_id("undo", table.id, table.game_number, table.takebacks))


def question(say: Translator, table_id: str, game_number: int) -> tuple[Part, ...]:
    sure = Button(say("Undo it anyway"), tap_id("undo", table_id, game_number, 0, True), "danger")
    text = say(
        "**Undo your last move?** This game will then count in no record, and clear no level."
    )
    return text, Row((sure,))
