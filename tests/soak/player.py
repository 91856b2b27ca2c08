"""A person who plays from their hand message alone: it changes, they think, they tap."""

import asyncio
import re

_TABLE = re.compile(r"^d1:\w+:([0-9a-f]{12})\b")


def verb(button):
    return button.custom_id and button.custom_id.split(":")[1]


def buttons(message, *verbs):
    """The enabled buttons with any of these verbs in their id."""
    return [b for b in message.buttons if not b.disabled and verb(b) in verbs]


def table_of(message):
    """The id of the table that a message's buttons name, if it has any."""
    found = (_TABLE.search(button.custom_id or "") for button in message.buttons)
    return next((match[1] for match in found if match), None)


def pick(hand, rng):
    """A legal move, or None. Cards come before Take and Done, so that games end."""
    if face_down := buttons(hand, "pick_up"):
        return face_down[0]
    moves = buttons(hand, "move", "card", "all")
    cards = [b for b in moves if b.custom_id.split(":")[5] not in ("take", "done")]
    if cards:
        return cards[0] if rng.random() < 0.8 else rng.choice(cards)
    return next(iter(moves), None)


class Player:
    """Pass each of the person's private messages to `see`, or let `attend` do it."""

    def __init__(self, person, rng, think=(0.0, 0.0)):
        self.person, self.rng, self.think = person, rng, think
        self.hand = None
        self.rematches = False
        self._task = None
        self._fresh = self._stopped = False

    def see(self, message):
        if not message.deleted and (table_of(message) or message is self.hand):
            self.hand = message
        if message is self.hand and not self._stopped:
            self._fresh = True
            if self._task is None or self._task.done():
                self._task = asyncio.create_task(self._play())

    def stop(self):
        self._stopped = True
        if self._task:
            self._task.cancel()

    def choose(self):
        again = buttons(self.hand, "rematch") if self.rematches else ()
        return pick(self.hand, self.rng) or next(iter(again), None)

    async def tap(self, button):
        """Gives the interaction once it has its outcome."""
        return await self.person.tap(self.hand, button)

    async def _play(self):
        failures = 0
        try:
            while self._fresh:
                await asyncio.sleep(self.rng.uniform(*self.think))
                self._fresh = False
                if not self.hand.deleted and (button := self.choose()):
                    interaction = await self.tap(button)
                    failures = 0 if interaction.answered else failures + 1
                    if failures:  # People give a bot that is down a little longer each time.
                        await asyncio.sleep(self.think[1] * min(failures, 4))
                        self._fresh = True
        except Exception as error:
            self.person.discord.fail(error)


def attend(discord, players):
    """Show each player their private messages: those they have, and every change from now on."""
    by_person = {player.person: player for player in players}

    @discord.on_message
    def route(message):
        if player := by_person.get(message.owner):
            player.see(message)

    for player in players:
        for message in player.person.private:
            player.see(message)
