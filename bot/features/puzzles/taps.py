"""Gives people puzzles and plays them out. Each step is stored before it is shown."""

import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import replace

from cachetools import LRUCache

from bot.ai.coach.puzzles import Puzzle, missed_wins, play_on
from bot.chat.faults import Undelivered
from bot.chat.reply import Reply
from bot.core import Core
from bot.engine import Card
from bot.features.puzzles import schedule, screens
from bot.features.puzzles.attempts import Attempt, Kind, Page, Progress
from bot.features.puzzles.errors import PuzzleRefusal
from bot.features.puzzles.store import PuzzleStore
from bot.handlers.hand import CardText, MoveText
from bot.handlers.zones import zone_for
from bot.records.past import as_played, seat_in
from bot.tables import fair_play
from bot.tables.errors import Refusal, Refused

GAMES_SEARCHED = 30
MISSED_KEPT = 100
SEARCHES_KEPT = 5000

Change = Callable[[Attempt], Awaitable[Attempt]]


class Puzzles:
    def __init__(self, core: Core) -> None:
        self.core, self._store, self._coach = core, PuzzleStore(core.database), core.work_queue
        self._missed = LRUCache[tuple[int, float, int], list[Puzzle]](SEARCHES_KEPT)
        core.router.route(puzzle=self.open, puzzle_move=self._move, puzzle_card=self._card)
        core.router.route(puzzle_back=self._back, puzzle_show=self._show, puzzle_share=self._share)

    async def open(self, reply: Reply, kind: Kind) -> None:
        """The puzzle of this kind that they are at, or else the next."""
        async with self._serving(reply.user_id) as progress:
            page = await self._open(reply, progress, kind)
        await self._answer(reply, page)

    async def stats(self, reply: Reply, user_id: int, _own: bool) -> list[str | None]:
        if not (progress := await self._store.load(user_id)) or not progress.solved:
            return []
        now, zone = self.core.clock.wall(), await zone_for(self.core, user_id, reply.guild_id)
        daily = progress.daily_at(now)
        day, begun = (daily.day, daily.begun) if daily else (schedule.day_of(now, zone), now)
        streak = progress.streak_on(day, begun)
        return screens.stats(reply.say, progress.solved, streak, progress.best_streak)

    async def _card(self, reply: Reply, kind: Kind, stamp: str, card: CardText) -> None:
        page = await self._change(reply, kind, stamp, None)
        asking = card if page.attempt.stamp == stamp else None
        await self._answer(reply, page, asking)

    async def _move(self, reply: Reply, kind: Kind, stamp: str, move: MoveText) -> None:
        async def play(attempt: Attempt) -> Attempt:
            if not attempt.allows(move):
                raise Refused(Refusal.UNKNOWN_BUTTON)
            return attempt.after(await self._coach.run(reply.user_id, play_on, attempt.game, move))

        page = await self._change(reply, kind, stamp, play)
        await self._answer(reply, page)

    async def _back(self, reply: Reply, kind: Kind, stamp: str) -> None:
        async def rewind(attempt: Attempt) -> Attempt:
            return attempt.taken_back()

        page = await self._change(reply, kind, stamp, rewind)
        await self._answer(reply, page)

    async def _show(self, reply: Reply, kind: Kind, stamp: str) -> None:
        """Play the winning move for them."""

        async def play(attempt: Attempt) -> Attempt:
            if attempt.at_stake or attempt.solved:
                raise Refused(Refusal.UNKNOWN_BUTTON)
            attempt = replace(attempt.taken_back(), helped=True)
            return attempt.after(await self._coach.run(reply.user_id, play_on, attempt.game, None))

        page = await self._change(reply, kind, stamp, play)
        await self._answer(reply, page)

    async def _share(self, reply: Reply, stamp: str) -> None:
        if (page := await self._set_shared(reply, stamp, True)) is None:
            await reply.acknowledge()
            return
        try:
            await self._answer(reply, page)
            if page.attempt.stamp == stamp:
                await reply.publish(lambda say: screens.public(say, page, reply.person.name))
        except Undelivered:
            # Nothing was posted, so the button has to work again.
            await self._set_shared(reply, stamp, False)
            raise

    async def _answer(self, reply: Reply, page: Page, asking: Card | None = None) -> None:
        drawn, load = screens.puzzle(reply.say, page, asking), self.core.delivery.load
        load.count_hand()
        await reply.show(drawn if load.hand_pictures else drawn.without_pictures())

    async def _set_shared(self, reply: Reply, stamp: str, shared: bool) -> Page | None:
        """None if it was so already. A result can be shared until the next day's is opened."""
        changed = False

        async def mark(attempt: Attempt) -> Attempt:
            nonlocal changed
            if attempt.at_stake:
                raise Refused(Refusal.UNKNOWN_BUTTON)
            changed = attempt.shared != shared
            return replace(attempt, shared=shared)

        page = await self._change(reply, "daily", stamp, mark)
        return page if changed or page.attempt.stamp != stamp else None

    @contextlib.asynccontextmanager
    async def _serving(self, user_id: int) -> AsyncIterator[Progress]:
        async with self._coach.serving(user_id):
            if (progress := await self._store.load(user_id)) is None:
                await self._store.add(user_id, progress := Progress())
            yield progress

    async def _change(self, reply: Reply, kind: Kind, stamp: str, change: Change | None) -> Page:
        """A button from an earlier move does nothing, and gets the puzzle as it is."""
        async with self._serving(reply.user_id) as progress:
            attempt = progress.daily if kind == "daily" else progress.practice.get(kind)
            if attempt is None:
                return await self._open(reply, progress, kind)
            ended = kind == "daily" and attempt.is_forgone(self.core.clock.wall())
            if ended and (attempt.at_stake or attempt.stamp != stamp):
                return (await self._open(reply, progress, kind))._replace(new_day=True)
            self._require_unlike(attempt)
            after = await change(attempt) if change and attempt.stamp == stamp else attempt
            if after != attempt:
                await self._store.update(reply.user_id, progress := progress.after(attempt, after))
            return self._page(progress, after)

    async def _open(self, reply: Reply, progress: Progress, kind: Kind) -> Page:
        user_id, now = reply.user_id, self.core.clock.wall()
        attempt = progress.daily_at(now) if kind == "daily" else progress.practice.get(kind)
        if attempt and (kind == "daily" or not attempt.solved):
            self._require_unlike(attempt)
            return self._page(progress, attempt)
        zone = await zone_for(self.core, user_id, reply.guild_id)
        today = schedule.day_of(now, zone)
        if kind == "daily":
            # Further west it may still be a day that they have had, and none comes twice.
            day = max(today, progress.daily.day + 1 if progress.daily else 0)
            attempt = Attempt(kind, schedule.of_the_day(day), day, now, schedule.end_of(day, zone))
        elif kind == "missed":
            attempt = Attempt(kind, await self._missed_win(user_id, progress))
            self._require_unlike(attempt)
            missed = (*progress.missed, attempt.puzzle.position)[-MISSED_KEPT:]
            progress = replace(progress, missed=missed)
        else:
            puzzle, given = schedule.next_in(kind, progress.given.get(kind, 0), today)
            attempt = Attempt(kind, puzzle)
            progress = replace(progress, given={**progress.given, kind: given})
        await self._store.update(user_id, progress := progress.having(attempt))
        return self._page(progress, attempt)

    async def _missed_win(self, user_id: int, progress: Progress) -> Puzzle:
        for past in await self.core.records.games(user_id, 0, GAMES_SEARCHED):
            seat = seat_in(past, user_id)
            assert seat is not None
            if (found := self._missed.get(key := (past.id, past.finished_at, seat))) is None:
                found = await self._coach.run(user_id, missed_wins, *as_played(past, seat))
                self._missed[key] = found
            for puzzle in found:
                if puzzle.position not in progress.missed:
                    return puzzle
        raise Refused(PuzzleRefusal.NO_MISSED_WIN)

    def _require_unlike(self, attempt: Attempt) -> None:
        # Only a position from their own game can be of a person's choosing.
        if attempt.kind == "missed":
            fair_play.require_unlike(attempt.positions(), self.core.registry.find)

    def _page(self, progress: Progress, attempt: Attempt) -> Page:
        late = attempt.kind == "daily" and self.core.clock.wall() >= attempt.ends
        streak = progress.streak_on(attempt.day, attempt.begun)
        return Page(attempt, streak, progress.best_streak, late)
