"""The line that shows a phrase, and the menu behind `More` that says one."""

from dataclasses import replace

from bot.engine import PlayerView
from bot.features.talk.phrases import has_talk
from bot.screens import lines, notices
from bot.screens.ids import tap_id
from bot.screens.layout import Button, Layout, Menu, Option
from bot.screens.translator import Translator
from bot.tables.talk import TableTalk
from bot.tables.view import GameView

MUTE, UNMUTE = "mute", "unmute"
LINE = 22
"""The letters of a name and a phrase that fit one line of a 360 px phone, even in Cyrillic."""


def line(talk: TableTalk, say: Translator, seen: GameView[PlayerView]) -> str | None:
    """A result has no line for news, so it keeps an empty one: a phrase then moves nothing."""
    if (said := talk.heard(seen)) is None:
        return lines.BLANK if seen.table.phase == "finished" and has_talk(seen.table) else None
    speaker, text = seen.table.seats[said.seat], say(said.text)
    if len(speaker.name) > (room := LINE - len(text)):
        # With its end, where namesakes have their numbers.
        start = speaker.name[: room - 3].partition("…")[0]
        speaker = replace(speaker, name=f"{start}…{speaker.name[-2:]}")
    return f"💬 {say.name(speaker)}: **{text}**"


def menu(talk: TableTalk, say: Translator, seen: GameView[PlayerView]) -> Menu | None:
    if not (phrases := talk.phrases(seen)):
        return None
    menu_id = tap_id("say_after" if seen.finish else "say", seen.table.id, seen.table.game_number)
    if talk.has_muted(seen.table.seats[seen.game.seat].user_id or 0):
        return Menu(menu_id, "🔇 " + say("Talk is muted"), (Option(say("Unmute"), UNMUTE),))
    options = [Option(say(text), key) for key, text in phrases.items()]
    mute = Option("🔇 " + say("Mute table talk"), MUTE, say("In all your games."))
    return Menu(menu_id, "💬 " + say("Say something"), (*options, mute))


def muting(say: Translator, muted: bool) -> str:
    return say("Table talk is muted") if muted else say("Table talk is on")


def answered(say: Translator, note: str | None) -> Layout:
    """In place of a result's More, which would hide the result and any reply on it."""
    return notices.notice(note or "💬 " + say("Said."))


def preference(say: Translator, muted: bool) -> Button:
    label = say("Talk: muted") if muted else say("Talk: on")
    return Button(label, tap_id("mute_talk", not muted))
