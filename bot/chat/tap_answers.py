"""Answering a tap on a table's message with that table's screens as they now are."""

import contextlib
from collections.abc import Awaitable, Callable, Iterable

from bot.chat.delivery.index import MessageIndex
from bot.chat.delivery.notices import Notices
from bot.chat.faults import Undelivered
from bot.chat.reply import Reply
from bot.screens import notices, refusals
from bot.screens.hand import Focus
from bot.screens.render import Renderer
from bot.tables.dealer import Dealer
from bot.tables.errors import Refusal, Refused
from bot.tables.registry import Registry

Action = Callable[[], Awaitable[Focus | None]]


async def _too_late() -> None:
    raise Refused(Refusal.TABLE_CHANGED)


class TapAnswers:
    """Runs a tap's action, and redraws the board or the hand that it was made on."""

    def __init__(
        self,
        registry: Registry,
        dealer: Dealer,
        messages: MessageIndex,
        renderer: Renderer,
        shown: Notices,
    ) -> None:
        self._renderer, self._notices = renderer, shown
        self._registry, self._dealer, self._messages = registry, dealer, messages

    async def answer(
        self,
        reply: Reply,
        table_id: str,
        act: Action,
        *,
        fresh_hand: bool = False,
        staying: bool = True,
    ) -> None:
        """`fresh_hand` is for taps on the board: Discord never says that a hand was dismissed."""

        async def action() -> Focus | None:
            await self._dealer.note_access(table_id, reply.place)
            if staying:
                await self._dealer.show_up(table_id, reply.person)
            return await act()

        moved_to = await self._moved_on(reply, table_id)
        table = self._registry.tables.get(table_id)
        if moved_to:
            await self._answer_on_hand(reply, moved_to, _too_late)
        elif table is None:
            await self._retire(reply)
        elif not reply.tapped_private:
            await self._answer_in_public(reply, table_id, action, fresh_hand)
        elif reply.user_id in table.present or table.mode.owner_id:
            # An owner keeps one message for each person, even for one who has lost this seat.
            await self._answer_on_hand(reply, table_id, action)
        else:
            await reply.update(
                self._renderer.for_person(reply.say, table, reply.user_id, Focus(), expiring=False)
            )

    async def with_present_screen(self, reply: Reply, named: Iterable[str]) -> None:
        """For a tap that means nothing now. `named` are the parts of its id."""

        async def nothing() -> Focus:
            return Focus(note=reply.say(Refusal.OLD_TAP))

        table_id = next((part for part in named if part in self._registry.tables), None)
        if table_id is None:
            raise Refused(Refusal.UNKNOWN_BUTTON)
        await self.answer(reply, table_id, nothing)

    async def _moved_on(self, reply: Reply, table_id: str) -> str | None:
        """The table that the tapped hand has been carried over to since its button was drawn."""
        hands = self._messages.tapped_hands(reply)
        if table_id not in hands:
            return next(iter(hands), None)
        if len(hands) > 1:  # A hand-over was cut short. The hand that they see keeps the message.
            await self._messages.let_go(reply, but=hands[table_id])
        return None

    async def _answer_on_hand(self, reply: Reply, table_id: str, action: Action) -> None:
        with self._messages.hand(table_id, reply) as hand:
            plain = hand.focus._replace(asking=(), page="cards", note=None, recap=None)
            found = self._registry.tables.get(table_id)
            try:
                hand.focus = await action() or plain
            except refusals.EXPECTED as error:
                if isinstance(error, Refused) and error.refusal is Refusal.COSTS_A_LOSS:
                    raise  # The router asks whether they mean it.
                hand.focus = plain._replace(note=refusals.sentence(reply.say, error))
                self._notices.end_note(hand, error)
                reply.refused = True
            await self._messages.add_recap(hand, reply, found)
            await hand.answer_on_hand(reply)

    async def _answer_in_public(
        self, reply: Reply, table_id: str, action: Action, fresh_hand: bool
    ) -> None:
        async with self._messages.tapped_board(table_id, reply):
            focus = await action()
        table = self._registry.tables.get(table_id)
        seated = table is not None and reply.user_id in table.present
        if seated and focus:
            with self._messages.hand(table_id, reply) as hand:
                hand.focus = focus
                await hand.answer(reply.private)
        elif seated and (fresh_hand or not self._messages.has_live_hand(table_id, reply.user_id)):
            await self._messages.send_hand(table_id, reply)
        else:
            await reply.acknowledge()

    async def _retire(self, reply: Reply) -> None:
        """A message that its table could not reach when it closed loses its buttons now."""
        notice = notices.retired(reply.say, self._renderer.added)
        if not reply.tapped_private:
            with contextlib.suppress(Undelivered):
                await reply.update(notice, or_private=False)
        await reply.show(notice)
