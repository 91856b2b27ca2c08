"""What features add to the core's screens."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Generic, NamedTuple, ParamSpec, TypeVar

from bot.engine import Card, Move, PlayerView, TableView
from bot.i18n import N_
from bot.records.deals import Proof
from bot.records.games import PastGame
from bot.screens.layout import Button, Menu, Option
from bot.screens.translator import Translator
from bot.tables.servers import ServerSettings
from bot.tables.view import GameView, TableSummary

Given = ParamSpec("Given")
Added = TypeVar("Added")


class Slot(list[Callable[Given, Added | None]], Generic[Given, Added]):
    """A list of functions. Calling it gives their answers, less those that are None."""

    def __call__(self, *given: Given.args, **named: Given.kwargs) -> list[Added]:
        return [added for add in self if (added := add(*given, **named)) is not None]


class Commentary(NamedTuple):
    """A review, for a screen that steps through its game."""

    summary: list[str]
    notes: dict[int, str]
    """On some moves, by how many came before each."""
    chances: dict[int, float]
    """The player's, from 0 to 1, after so many moves."""


class Overlay(NamedTuple):
    """Another use for a hand that is waiting. Nothing on it changes its place."""

    prompt: str | None
    buttons: Mapping[Card | Move, Button]
    """In place of those of these cards, and of Take or Done."""
    menu: Callable[[Menu], Menu]
    """What becomes of a menu of the cards that have no button."""


class Call(NamedTuple):
    """Something more pressing than the game in a hand, and the way to it."""

    text: str
    button: Button


class Additions:
    def __init__(self) -> None:
        self.lobby: Slot[[Translator, TableSummary], Button] = Slot()
        self.hand: Slot[[Translator, GameView[PlayerView]], Button] = Slot()
        """In the row of actions if that has a place to spare, and otherwise behind `More`."""
        self.overlay: Slot[[Translator, GameView[PlayerView]], Overlay] = Slot()
        self.more: Slot[[Translator, GameView[PlayerView]], Button | Menu] = Slot()
        """Behind a hand's `More`. A handler that returns no Focus goes back to the cards."""
        self.board: Slot[[Translator, TableSummary], Button] = Slot()
        """On a board during a game."""
        self.news: Slot[[Translator, GameView[PlayerView]], str] = Slot()
        """For a hand's line of news when that is free, and for a result. The first is shown."""
        self.call: Slot[[Translator, GameView[PlayerView]], Call] = Slot()
        """On top of a hand or its result, with its button in place of `More`."""
        self.ending: Slot[[Translator, GameView[TableView]], Button] = Slot()
        """Before a result's `More`. It is disabled where the game is not on record."""
        self.own_ending: Slot[[Translator, GameView[PlayerView]], str] = Slot()
        """A short line on a person's own result. There is room for one: the first."""
        self.behind_result: Slot[[Translator, GameView[PlayerView]], Button | Menu] = Slot()
        self.retired: Slot[[Translator], Button] = Slot()
        """On a message whose table has gone."""
        self.refusal: Slot[[Translator, StrEnum, str | None], Button] = Slot()
        """The way on from a refusal. It is also given the id of the person's own table."""
        self.meanwhile: Slot[[Translator], Button] = Slot()
        """Something to play for a person who cannot play people just now."""
        self.guide: Slot[[Translator], Button] = Slot()
        self.history: Slot[[Translator, int, tuple[Option, ...]], Menu] = Slot()
        """Given the page, and its games as a menu's options."""
        self.replay: Slot[[Translator, PastGame, int, int], Button] = Slot()
        """Behind `More`, for those who played. Given the history's page, and the next move."""
        self.others_replay: Slot[[Translator], Button] = Slot()
        """The way back from the replay of a game in which the reader had no seat."""
        self.proof: Slot[[Translator, Proof], str] = Slot()
        """In place of the usual way to check a deal."""
        self.switches: Slot[[Translator, ServerSettings], Button] = Slot()
        self.settings: Slot[[Translator], Button] = Slot()
        """Each opens a page of a server's settings."""
        self.midnight = N_("Its midnight ends the day and the week.")
        """What a server's time zone decides."""
        self.log_entries = {
            "close_table": N_("Closed a table"),
            "unseat": N_("Removed {name} from a table"),
        }
        """The words for each action in the managers' log, with its {name}, {number} or {role}."""
