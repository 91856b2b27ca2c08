"""The soak's daily deals: its people all play one way, and so have to get one game."""

import random

from bot.features.daily.mode import UNFINISHED
from tests.soak.crowd import Guest, Party
from tests.soak.player import buttons

SIZES, SHORT_SIZES = (8,), (3,)
UNRECORDED = ("daily",)
QUICKER = {
    "bot.features.daily.deals.OPPONENT": "normal",
    "bot.features.daily.deals.WINNERS": ["normal"] * 200,
}


class Regular(Guest):
    def see(self, message):
        if not message.deleted and buttons(message, "daily_play"):
            self.hand = message
        super().see(message)

    def look_up(self):
        if self.seated and not buttons(self.hand, "daily", "daily_share"):
            super().look_up()

    def slash(self, command, **options):
        return super().slash(command.replace("hand", "daily"), **options)

    def choose(self):
        return next(iter(buttons(self.hand, "daily_play", "move")), None) or super().choose()


class Regulars(Party):
    def __init__(self, crowd, number, size):
        self.crowd, self.rng = crowd, random.Random(f"{crowd.seed} daily {number}")
        self.kind, self.channel = "feature", crowd.discord.guild().channel()
        people = [crowd.discord.person(f"Regular {number}-{place}") for place in range(size)]
        self.guests = [
            Regular(crowd, person, self.channel, random.Random(self.rng.random()))
            for person in people
        ]

    async def gather(self):
        for guest in self.guests:
            await self._insist(
                lambda g=guest: g.slash("durak daily"),
                lambda g=guest: g.seated and not buttons(g.hand, "daily_play"),
            )


party = Regulars


def in_play(ledger):
    return ledger.rows("SELECT table_id FROM daily_tries WHERE score IS NULL")


def figures(ledger):
    return [score for (score,) in ledger.rows("SELECT score FROM daily_tries")]


def check(witness, parties):
    """Yields what is wrong."""
    tries = witness.ledger.rows("SELECT day, table_id, user_id, score FROM daily_tries")
    for guest in (g for each in parties if isinstance(each, Regulars) for g in each.guests):
        if guest.person.id not in [user_id for _, _, user_id, _ in tries]:
            yield f"{guest.person.name} has no try"
    decks, replies = {}, {}
    for day, table, _, score in tries:
        history = witness.games[table][1]
        end = history.positions[-1]
        if score != (len(end.hands[1]) - len(end.hands[0]) if end.over else UNFINISHED):
            yield f"table {table} has the score {score}"
        if decks.setdefault(day, history.deck) != history.deck:
            yield f"table {table} has a deck of its own"
        for made, turn in enumerate(history.turns):
            line = day, *history.turns[:made]
            if turn.startswith("1") and replies.setdefault(line, turn) != turn:
                yield f"table {table} got another reply at move {made}"
