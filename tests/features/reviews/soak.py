"""The soak's learners: they review short games until their stats name a habit, and try it."""

import asyncio
import random

from bot.features.reviews.slips import KEPT_GAMES
from tests.soak.crowd import Guest, Party
from tests.soak.player import buttons, table_of

SIZES, SHORT_SIZES = (2,), ()
"""None in the short form: beside other tests, the coach's worker gets too little CPU."""
QUICKER = {
    "bot.features.reviews.habits.ENOUGH_GAMES": 2,
    "bot.features.reviews.habits.FEWEST_TIMES": 1,
}
UNRECORDED = ("try_it",)
"""The modes whose games must leave no result."""
MOVES = 8
"""Of a game, before its learner leaves it."""


class Learner(Guest):
    def choose(self):
        """Any move at all, so that there is something to learn."""
        moves = buttons(self.hand, "move", "card")
        return self.rng.choice(moves) if moves and self.quirk else super().choose()

    def pages(self, *words):
        return [m for m in self.person.private if any(word in m.text for word in words)]


class Learners(Party):
    def __init__(self, crowd, number, size):
        self.crowd, self.rng = crowd, random.Random(f"{crowd.seed} reviews {number}")
        self.kind, self.channel = "feature", crowd.discord.guild().channel()
        people = [crowd.discord.person(f"Learner {number}-{place}") for place in range(size)]
        self.guests = [Learner(crowd, p, p.dm, random.Random(self.rng.random())) for p in people]
        self.reviewed = set()
        crowd.witness.looking_back.update(people)

    async def gather(self):
        await asyncio.gather(*map(self._learn, self.guests))

    async def _learn(self, guest):
        stats, person = None, guest.person
        while stats is None or "to learn your" in stats.text or "habit" not in stats.text:
            game_id = await self._play(guest)
            for _ in range(2):
                review = await self._page(
                    guest,
                    lambda n=game_id: person.tap(guest.hand, custom_id=f"d1:review_of:{n}"),
                    "The cards were",
                    "nothing to review",
                )
            if "Accuracy:" in review.text:
                self.reviewed.add((person.id, game_id))
            stats = await self._page(guest, lambda: guest.slash("durak stats"), "Against computers")
        if not buttons(stats, "habit"):
            return
        page = await self._page(guest, lambda: person.tap(stats, "Practise"), "Your habit")
        if tries := buttons(page, "try"):
            await self._page(guest, lambda: person.tap(page, tries[0]), "Trying again")

    async def _play(self, guest):
        """Gives the game's id once it is on record."""

        def games():
            sql = "SELECT game_id FROM results WHERE user_id = ? ORDER BY 1"
            return self.crowd.witness.ledger.rows(sql, guest.person.id)

        before, last = games(), guest.hand and table_of(guest.hand)
        guest.quirk, guest.moves_before_quirk, guest.rematches = "leaver", MOVES, False
        await self._insist(
            lambda: guest.slash("durak start", computers=1, level="easy"),
            lambda: guest.seated and table_of(guest.hand) != last,
        )
        await self._insist(lambda: asyncio.sleep(0), lambda: games() != before)
        guest.quirk = None
        return games()[-1][0]

    async def _page(self, guest, act, *words):
        """A new private message with one of the words."""
        before = len(guest.pages(*words))
        await self._insist(act, lambda: len(guest.pages(*words)) > before)
        return guest.pages(*words)[-1]


party = Learners


def in_play(ledger):
    return []


def figures(ledger):
    sql = "SELECT count(*) FROM reviewed_games GROUP BY user_id"
    return [f"{games} games reviewed" for (games,) in ledger.rows(sql)]


def check(witness, parties):
    """Yields what is wrong."""
    stored = set(witness.ledger.rows("SELECT user_id, game_id FROM reviewed_games"))
    shown = {game for each in parties if isinstance(each, Learners) for game in each.reviewed}
    for user_id in {user_id for user_id, _ in stored | shown}:
        ours, theirs = (sorted(g for u, g in games if u == user_id) for games in (shown, stored))
        if ours[-KEPT_GAMES:] != theirs:
            yield f"{user_id} reviewed games {ours}, and has {theirs} stored"
