"""Private notices, such as refusals. Each is deleted once it has stopped being true."""

import contextlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from bot.chat.delivery.address import Address
from bot.chat.delivery.message import Delivery, LiveMessage
from bot.chat.reply import Reply
from bot.screens import refusals
from bot.screens.layout import Layout
from bot.tables.clock import Timer
from bot.tables.table import Table

LONGEST = 13 * 60
"""After this its token runs out, and nothing could ever take it down."""
SHORTEST = 30
"""No timer takes one down before it can have been read."""

Holds = Callable[[], bool]


@dataclass(eq=False)
class _Notice:
    address: Address
    user_id: int
    about: set[int | str]
    """Its reader's id, and the ids of the tables whose changes may end it."""
    holds: Holds
    timer: Timer = field(init=False)
    tapped: bool = False
    brief: bool = False


class Notices:
    """They are not stored: one that outlives a restart keeps its buttons, which say what is so."""

    def __init__(self, delivery: Delivery) -> None:
        self._registry, self._clock = delivery.registry, delivery.clock
        self._transport = delivery.transport
        self._about: dict[int | str, set[_Notice]] = {}

    async def show(
        self,
        reply: Reply,
        drawn: Layout,
        holds: Holds | None = None,
        *,
        tables: Iterable[str] = (),
        subject: str | None = None,
        seconds: float | None = None,
        in_place: bool = False,
        brief: bool = False,
    ) -> None:
        """Up for as long as `holds`, which is asked whenever the reader's table or one of `tables`
        changes, and for no more than `seconds`. By default it holds until one of them moves on.

        `subject` is the id of something else that it is about, whose owner calls `check`.
        `brief` is for one that tells of a choice of theirs, which their next tap might undo.
        """
        user_id, registry = reply.user_id, self._registry
        named = [table_id for table_id in tables if table_id in registry.tables]

        def situation() -> set[object]:
            found = (*registry.tables_of(user_id), *map(registry.tables.get, named))
            return {_stage(table) for table in found if table and table.phase != "closed"}

        before, own = situation(), registry.tables_of(user_id)
        address = await (reply.show if in_place else reply.private)(drawn)
        about: set[int | str] = {user_id, *named, *(table.id for table in own)}
        if subject:
            about.add(subject)
        notice = _Notice(
            address, user_id, about, holds or (lambda: situation() == before), brief=brief
        )
        notice.timer = self._clock.after(LONGEST, lambda: self._end(notice))
        if seconds is not None and seconds < LONGEST:
            self._clock.after(max(seconds, SHORTEST), lambda: self._end_between_bouts(notice))
        for key in about:
            self._about.setdefault(key, set()).add(notice)
        self._check(notice)

    def end_note(self, hand: LiveMessage, error: refusals.Expected) -> None:
        """A note on a hand goes at the table's next change, or once the wait in it is up."""
        note, seconds = hand.focus.note, refusals.lasts(error, self._clock.now())

        def end() -> None:
            if hand.focus.note == note:
                hand.focus = hand.focus._replace(note=None)
                hand.mark_stale()

        if seconds is not None:
            self._clock.after(max(seconds, SHORTEST), end)

    @contextlib.contextmanager
    def tapped(self, reply: Reply) -> Iterator[None]:
        """A notice stays while a tap on it is answered, since the answer may take its place."""
        message = reply.interaction.message
        own = list(self._about.get(reply.user_id, ()))
        notices = [n for n in own if message and n.address.message_id == message.id]
        for notice in own:
            if notice in notices:
                notice.tapped = True
            elif notice.brief:
                self._end_between_bouts(notice)
        try:
            yield
        finally:
            for notice in notices:
                notice.tapped = False
                if reply.redrew:
                    self._drop(notice)
                else:
                    self._check(notice)

    def changed(self, table: Table) -> None:
        if self._about:
            self.check(table.id, *table.present)

    def cleared(self, table_id: str) -> None:
        self.check(table_id)

    def check(self, *keys: int | str) -> None:
        for notice in [notice for key in keys for notice in self._about.get(key, ())]:
            self._check(notice)

    def _end_between_bouts(self, notice: _Notice) -> None:
        # Taking it down moves the hand above it, and within a bout no button may move.
        bout, held, notice.brief = self._bout(notice.user_id), notice.holds, False
        notice.holds = lambda: bool(bout) and self._bout(notice.user_id) == bout and held()
        self._check(notice)

    def _bout(self, user_id: int) -> int | None:
        table = self._registry.table_of(user_id)
        live = table and table.phase == "playing" and not table.slow
        return table.game.bout.number if table and live else None

    def _check(self, notice: _Notice) -> None:
        if not (notice.tapped or notice.holds()):
            self._end(notice)

    def _end(self, notice: _Notice) -> None:
        if self._drop(notice) and notice.address.live(self._clock.now()):
            self._clock.tasks.spawn(self._transport.discard(notice.address))

    def _drop(self, notice: _Notice) -> bool:
        """False if it had gone already."""
        if notice not in self._about.get(notice.user_id, ()):
            return False
        notice.timer.cancel()
        for key in notice.about:
            self._about[key].remove(notice)
            if not self._about[key]:
                del self._about[key]
        return True


def _stage(table: Table) -> object:
    """All that a refusal can rest on. The moves of a game are no part of it."""
    seating = (table.host, len(table.staying), len(table.waiting))
    return table.id, table.phase, table.game_number, None if table.phase == "playing" else seating
