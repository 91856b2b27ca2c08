"""A person's costliest habit, on `/durak stats`, and the positions in which to unlearn it."""

import contextlib

from bot.ai.coach import Habit
from bot.chat.reply import Reply
from bot.core import Core
from bot.features.reviews import habit_screens
from bot.features.reviews.habit_screens import Diagnosis, Position
from bot.features.reviews.slips import Slips, SlipStore
from bot.records.past import positions
from bot.screens.layout import Part
from bot.tables import fair_play
from bot.tables.errors import Refused

ENOUGH_GAMES = 10
FEWEST_TIMES = 3
"""A slip that is made in fewer games is no habit, whatever it cost."""
MOST_POSITIONS = 3


def diagnose(games: dict[int, Slips]) -> Diagnosis:
    costs = {h: [slips[h].cost for slips in games.values() if h in slips] for h in Habit}
    repeated = [habit for habit in Habit if len(costs[habit]) >= FEWEST_TIMES]
    if len(games) < ENOUGH_GAMES or not repeated:
        return Diagnosis(len(games), max(0, ENOUGH_GAMES - len(games)))
    # Each one's worst game is left out, so that one thrown win cannot decide.
    habit = max(repeated, key=lambda habit: sum(sorted(costs[habit])[:-1]))
    return Diagnosis(len(games), 0, habit, len(costs[habit]), sum(costs[habit]) / len(games))


class Habits:
    def __init__(self, core: Core, store: SlipStore) -> None:
        self.core, self._store = core, store
        core.router.route(habit=self._practise)

    async def stats(self, reply: Reply, user_id: int, own: bool) -> list[Part | None]:
        """Only for the person's own eyes: a rival could play on it."""
        if not own or not (games := await self._store.load(user_id)):
            return []
        return habit_screens.on_stats(reply.say, diagnose(games))

    async def _practise(self, reply: Reply) -> None:
        async with self.core.work_queue.serving(reply.user_id):
            games = await self._store.load(reply.user_id)
            found = diagnose(games)
            offered = await self._positions(games, found.habit) if found.habit else []
        await reply.private(habit_screens.practice(reply.say, found, offered))

    async def _positions(self, games: dict[int, Slips], habit: Habit) -> list[Position]:
        """The costliest, one from a game. Of equals, the latest."""
        slips = {game_id: slips[habit] for game_id, slips in games.items() if habit in slips}
        worst = sorted(slips, key=lambda n: (slips[n].before - slips[n].after, n), reverse=True)
        found: list[Position] = []
        for game_id in worst:
            if len(found) < MOST_POSITIONS and (past := await self.core.records.game(game_id)):
                with contextlib.suppress(Refused):
                    fair_play.require_unlike(replayed := positions(past), self.core.registry.find)
                    found.append(Position(past, replayed[slips[game_id].turn].bout, slips[game_id]))
        return found
