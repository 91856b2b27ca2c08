"""A member's Discord, worked by the demo: the bot hears the same taps as from a page."""

import random
from collections.abc import Iterator

from simcord.backend.models import Message
from simcord.components import walk_components

from bot.ai import choose_move
from bot.demo.community import Community, Person
from bot.demo.interactions import Interactions
from bot.demo.requests import Run, Tap
from bot.engine import DONE
from bot.screens.ids import tap_id
from bot.tables.table import Table
from bot.tables.view import Moment

_BUTTON = 2
_IN_A_PANEL = ("hand", "page", "leave", "options", "ending")


class Autoplay:
    def __init__(self, community: Community, person: Person) -> None:
        self._community, self._person, self._simulator = community, person, community.simulator

    def messages(self) -> list[Message]:
        """All that they can see, newest first."""
        seen = (
            message
            for channel_id in self._community.channels_of(self._person)
            for message in self._simulator.messages[channel_id].values()
            if message.visible_to(self._person.id)
        )
        return sorted(seen, key=lambda message: -message.id)

    async def move(self, table: Table) -> None:
        """As a normal computer would, from what their seat can see."""
        seat = table.people.get(self._person.id)
        if table.phase != "playing" or seat is None:
            return
        if not table.seats[seat].touched:
            await self.tap_in_hand(table, tap_id("pick_up", table.id, table.game_number))
            return
        if seat not in table.game.waiting_for:
            return
        game = table.game
        move = choose_move(game.view(seat), "normal", random.Random())
        seen = [len(game.bout.cards)] if move == DONE else []
        moment = Moment(table.id, table.game_number, game.bout.number)
        await self.tap_in_hand(table, tap_id("move", *moment, move, *seen))

    async def tap_in_hand(self, table: Table, custom_id: str) -> None:
        # A tap on any other private message would turn that into the hand.
        own = (
            *(tap_id(verb, table.id) for verb in _IN_A_PANEL),
            tap_id("t_panel", table.mode.owner_id),
        )
        for message in self.messages():
            if message.is_ephemeral and any(one.startswith(own) for one in buttons_of(message)):
                return await self.tap(message, custom_id)
        if table.mode.owner_id:
            return await self.run("durak hand")
        await self.run("durak games")
        listing = next(message for message in self.messages() if message.is_ephemeral)
        return await self.tap(listing, custom_id)

    async def tap(self, message: Message, custom_id: str) -> None:
        channel_id = message.channel_id
        tap = Tap(channel=channel_id, message=message.id, custom_id=custom_id, component_type=2)
        await self._simulator.answered(
            Interactions(self._community, self._person, channel_id).tap(tap)
        )

    async def run(self, command: str, **options: str) -> None:
        channel_id = self._community.home.channels[0].id
        run = Run(channel=channel_id, command=command, options=options)
        await self._simulator.answered(
            Interactions(self._community, self._person, channel_id).run(run)
        )


def buttons_of(message: Message) -> Iterator[str]:
    """The custom ids of those that can be tapped."""
    for part in walk_components(message.components):
        if part["type"] == _BUTTON and "custom_id" in part and not part.get("disabled"):
            yield part["custom_id"]
