"""The ways into hints and reviews from the core's screens."""

from bot.engine import PlayerView, TableView
from bot.records.games import PastGame
from bot.screens.ids import tap_id
from bot.screens.layout import Button, Menu, Option
from bot.screens.translator import Translator
from bot.tables.view import GameView


def hint(say: Translator, seen: GameView[PlayerView]) -> Button | None:
    if not seen.table.allows_help:
        return None
    return Button(say("Hint"), tap_id("hint", *seen.moment), disabled=not seen.game.legal_moves)


def on_ending(say: Translator, seen: GameView[TableView]) -> Button:
    return Button(say("Review"), tap_id("review_at", seen.table.id, seen.table.game_number))


def on_history(say: Translator, page: int, games: tuple[Option, ...]) -> Menu:
    return Menu(tap_id("review", page), say("Review a game"), games)


def next_mistake(say: Translator, past: PastGame, page: int, step: int) -> Button:
    return Button(say("Next mistake"), tap_id("next_mistake", page, past.id, step))


def on_replay(say: Translator, past: PastGame, page: int, _step: int) -> Button:
    return Button(say("Review"), tap_id("review", page, past.id))
