"""The ways in from Discord, and the few screens that only the page has."""

from collections.abc import Mapping

from bot.engine import PlayerView
from bot.screens import rule_menus
from bot.screens.ids import tap_id
from bot.screens.layout import Button, Layout, Part, Row, layout, row, rows, small, when
from bot.screens.translator import Translator
from bot.tables.view import GameView, TableSummary


def open_table(say: Translator, seen: GameView[PlayerView]) -> Button:
    return Button(say("Open table"), tap_id("web", seen.table.id))


def watch(url: str, say: Translator, table: TableSummary) -> Button:
    return Button(say("Watch"), f"{url}#{table.id}", "link")


def link(
    say: Translator, table_id: str, url: str, expires_at: float, *, activity: bool
) -> tuple[Part, ...]:
    """In place of the cards."""
    text = say("**Keep this link to yourself:** whoever has it can play as you.")
    note = say("It replaces your earlier links, and expires {time}.", time=when(expires_at))
    here = [Button(say("Open in Discord"), tap_id("web_here", table_id), "primary")]
    ways = [*(here if activity else ()), Button(say("Open in browser"), url, "link")]
    return f"{text}\n{small(note)}", *(Row((way,)) for way in ways)


def resting(say: Translator) -> str:
    return say("Not updated: the table is open")


def no_table(say: Translator) -> Layout:
    return layout(
        "## " + say("Durak"),
        say("You are not at a table. To play people, run `/durak play` in Discord."),
        row(play_computer(say)),
    )


def play_computer(say: Translator) -> Button:
    return Button(say("Play a computer"), tap_id("play_computer"), "success")


def next_game(say: Translator, table_id: str) -> Button:
    return Button(say("Next game"), tap_id("go_to", table_id), "primary")


def review(say: Translator, table_id: str, game_number: int) -> Button:
    return Button(say("Review"), tap_id("step_through", table_id, game_number))


def rules(say: Translator, table: TableSummary) -> list[Part | None]:
    return ["### " + rule_menus.title(say, table.rules), *rule_menus.in_full(say, table.rules)]


def phrases(
    say: Translator, table: TableSummary, offered: Mapping[str, str], *, muted: bool
) -> list[Part | None]:
    said = [
        Button(say(text), tap_id("phrase", table.id, table.game_number, key))
        for key, text in offered.items()
    ]
    label = say("Turn table talk on") if muted else say("Turn table talk off")
    return [
        *([] if muted else rows(said, 2)),
        row(Button(label, tap_id("hush", table.id, not muted))),
    ]


def commentary_id(table_id: str, game_number: int) -> str:
    return tap_id("commentary", table_id, game_number)
