"""Who is looking at each table, and keeping their pages up to date."""

from collections.abc import Container
from dataclasses import dataclass, field
from typing import TypeVar

import orjson

from bot.chat.actor import Actor
from bot.core import Core
from bot.features.web import screens
from bot.features.web.errors import WebRefusal
from bot.features.web.frames import Frames
from bot.features.web.links import Link
from bot.features.web.outbox import Outbox, encoded
from bot.features.web.parts import control
from bot.i18n import LANGUAGES
from bot.screens import refusals
from bot.screens.hand import Focus
from bot.screens.translator import Translator
from bot.tables import stakes, timing
from bot.tables.errors import Refused
from bot.tables.table import Play, Table

PAGES_A_PERSON = 4
SPECTATORS_A_TABLE = 200

Key = TypeVar("Key")


@dataclass(eq=False)
class Viewer:
    """One page."""

    outbox: Outbox
    language: str
    link: Link | None = None
    """A spectator has none."""
    table_id: str | None = None
    owner_id: str | None = None
    """What seated that table, and may seat them at another."""
    watching: bool = False
    """They are shown the table as a spectator."""
    visible: bool = True
    shown: bytes = b""
    play: Play | None = field(default=None, repr=False)
    """As it was when they were last told."""

    @property
    def user_id(self) -> int:
        return self.link.user_id if self.link else 0


class Visitor(Actor):
    """One request from a page."""

    def __init__(self, viewer: Viewer, say: Translator, request_id: int) -> None:
        super().__init__(viewer.user_id, say)
        self.viewer, self.request_id = viewer, request_id


class Viewers:
    def __init__(self, core: Core, verbs: Container[str]) -> None:
        self._core, self._registry, self._frames = core, core.registry, Frames(core, verbs)
        self._at_table: dict[str, set[Viewer]] = {}
        self._of_person: dict[int, set[Viewer]] = {}
        # Not the core's, which write cards as Discord's emoji.
        self._translators = {language: Translator(language) for language in LANGUAGES}

    def say(self, viewer: Viewer) -> Translator:
        return self._translators[self._core.router.languages.get(viewer.user_id, viewer.language)]

    def add(self, viewer: Viewer, table_id: str | None) -> None:
        """Raises Refused."""
        table = self._registry.tables.get(table_id or "")
        if viewer.link:
            if len(self._of_person.get(viewer.user_id, ())) >= PAGES_A_PERSON:
                raise Refused(WebRefusal.TOO_MANY)
            self._of_person.setdefault(viewer.user_id, set()).add(viewer)
            if not (table and viewer.user_id in table.present):
                own = self._registry.table_of(viewer.user_id)
                table = own or (table if table and table.mode.board else None)
        elif not (table and table.mode.board):
            raise Refused(WebRefusal.NOTHING_TO_WATCH)
        elif len(self._at_table.get(table.id, ())) >= SPECTATORS_A_TABLE:
            raise Refused(WebRefusal.TOO_MANY)
        self.move_to(viewer, table)

    def remove(self, viewer: Viewer) -> None:
        _discard(self._of_person, viewer.user_id, viewer)
        self._place(viewer, None, None)

    def move_to(self, viewer: Viewer, table: Table | None) -> None:
        if viewer.outbox.closed:  # While its request was being worked on.
            return
        viewer.play = None
        viewer.watching = table is not None and viewer.user_id not in table.present
        self._place(viewer, *((table.id, table.mode.owner_id) if table else (None, None)))
        self.refresh(viewer)

    def note_presence(self, viewer: Viewer, *left: str | None) -> None:
        """Discord is left in peace while a page of theirs is in sight, and takes over when not."""
        user_id, elsewhere = viewer.user_id, self._registry.elsewhere
        for subject in filter(None, {viewer.table_id, viewer.owner_id, *left} if user_id else ()):
            pages = self._of_person.get(user_id, ())
            here = any(page.visible and subject in (page.table_id, page.owner_id) for page in pages)
            if here == ((subject, user_id) in elsewhere):
                continue
            (elsewhere.add if here else elsewhere.discard)((subject, user_id))
            if subject not in self._registry.tables:
                continue
            self._core.reminders.wake(subject)
            if hand := self._core.messages.find(subject, user_id):
                # This also takes the link off show.
                hand.focus = Focus(note=screens.resting(self.say(viewer)) if here else None)
                hand.mark_stale()

    def changed(self, table: Table) -> None:
        if not (self._at_table or self._of_person):
            return
        theirs = (self._of_person.get(user_id, ()) for user_id in table.present)
        self._refresh_all(self._at_table.get(table.id, set()).union(*theirs))

    def redraw(self, table_id: str) -> None:
        self._refresh_all(self._at_table.get(table_id, set()))

    def cleared(self, table_id: str) -> None:
        """Its last screen stays up: someone may be reading it."""
        for viewer in list(self._at_table.get(table_id, ())):
            self._place(viewer, None, viewer.owner_id)

    def _refresh_all(self, viewers: set[Viewer]) -> None:
        drawn: dict[tuple[str, int], tuple[bytes, object]] = {}
        for viewer in viewers:
            self.refresh(viewer, drawn)

    def refresh(
        self, viewer: Viewer, drawn: dict[tuple[str, int], tuple[bytes, object]] | None = None
    ) -> None:
        """An unchanged frame is not sent. `drawn` lets spectators share the work on one."""
        table = self._registry.tables.get(viewer.table_id or "")
        if table is None and (own := self._registry.table_of(viewer.user_id)) and own.in_use:
            return self.move_to(viewer, own)
        if table and viewer.watching and viewer.user_id in table.present:
            return self.move_to(viewer, table)
        key = (viewer.language, id(viewer.play))
        if viewer.link or drawn is None:
            frame, steps = self._draw(viewer, table)
        else:
            frame, steps = drawn[key] = drawn.get(key) or self._draw(viewer, table)
        viewer.play = table.play if table else None
        if frame != viewer.shown:
            viewer.shown = frame
            viewer.outbox.send({"type": "table", "steps": steps, "now": orjson.Fragment(frame)})
        return None

    def _draw(self, viewer: Viewer, table: Table | None) -> tuple[bytes, object]:
        say, user_id = self.say(viewer), viewer.user_id
        if table is None:
            return encoded(self._frames.without_table(say) | {"language": say.language}), []
        frame, steps = self._frames.of(
            say, table, None if viewer.watching else user_id, viewer.play
        )
        frame["language"] = say.language
        if other := self._next_table(viewer, table):
            frame["next"] = control(screens.next_game(say, other.id))
        elif viewer.link and viewer.watching:
            frame["next"] = control(screens.play_computer(say))
        return encoded(frame), steps

    def _next_table(self, viewer: Viewer, table: Table) -> Table | None:
        """Another of theirs that waits for them or, if they have no game here, is in play."""
        idle = viewer.watching or not table.in_use or viewer.user_id not in table.present
        for other in self._registry.tables_of(viewer.user_id):
            if other.id == table.id or other.phase != "playing":
                continue
            live = not (other.slow or stakes.is_practice(other))
            if idle or live or (table.slow and viewer.user_id in timing.awaited(other)):
                return other
        return None

    def turn_away(self, viewer: Viewer, error: Refused) -> None:
        text = refusals.sentence(self.say(viewer), error)
        viewer.outbox.send({"type": "closed", "text": text})
        viewer.outbox.close()
        self.remove(viewer)

    def turn_all_away(self, user_id: int, refusal: WebRefusal) -> None:
        for viewer in list(self._of_person.get(user_id, ())):
            self.turn_away(viewer, Refused(refusal))

    async def expel_banned(self) -> None:
        admission = self._core.admission
        for viewer in [viewer for pages in self._of_person.values() for viewer in pages]:
            table = self._registry.tables.get(viewer.table_id or "")
            guild_id = table.mode.guild_id if table else None
            if admission.is_banned(viewer.user_id, guild_id):
                try:
                    await admission.require(viewer.user_id, guild_id)
                except Refused as error:
                    self.turn_away(viewer, error)

    def _place(self, viewer: Viewer, table_id: str | None, owner_id: str | None) -> None:
        left = viewer.table_id, viewer.owner_id
        _discard(self._at_table, viewer.table_id or "", viewer)
        viewer.table_id, viewer.owner_id = table_id, owner_id
        if table_id:
            self._at_table.setdefault(table_id, set()).add(viewer)
        self.note_presence(viewer, *left)


def _discard(groups: dict[Key, set[Viewer]], key: Key, viewer: Viewer) -> None:
    groups.get(key, set()).discard(viewer)
    if not groups.get(key, True):
        del groups[key]
