"""The buttons of a review. It has no command: it opens from a result, or from history."""

from bot.ai.coach import Review
from bot.chat.actor import Actor
from bot.chat.reply import Reply
from bot.chat.sharing import Shares
from bot.core import Core
from bot.features.reviews import screens
from bot.features.reviews.analyst import Analyst
from bot.features.reviews.errors import ReviewRefusal
from bot.features.reviews.slips import SlipStore
from bot.features.reviews.try_it import FromPastGame, TryIt
from bot.records.games import PastGame
from bot.records.past import positions, seat_in
from bot.screens import history
from bot.screens.additions import Commentary
from bot.tables import fair_play
from bot.tables.errors import Refusal, Refused
from bot.tables.table import Table


class ReviewTaps:
    def __init__(self, core: Core, slips: SlipStore) -> None:
        self.core = core
        self._analyst = Analyst(core.work_queue, slips)
        self._shares = Shares()
        core.router.route(review=self._review, review_at=self._review_at, review_of=self._review_of)
        core.router.route(mistake=self._mistake, next_mistake=self._next_mistake)
        core.router.route(share_review=self._share_review, **{"try": self._try_it})
        core.commentators.append(self._commentary)

    async def _review(self, reply: Reply, page: int, game_id: int) -> None:
        reviewed = await self._reviewed(reply, await self.core.records.game(game_id))
        shared = self._shares.done(reply, game_id)
        await reply.show(screens.summary(reply.say, *reviewed, page, shared=shared))

    async def _review_at(self, reply: Reply, table_id: str, game_number: int) -> None:
        """From a result, which has to stay as it is."""
        past = await self.core.records.game_at(table_id, game_number)
        if past and seat_in(past, reply.user_id) is None:
            raise Refused(ReviewRefusal.DID_NOT_PLAY)
        await reply.private(screens.summary(reply.say, *await self._reviewed(reply, past), 0))

    async def _review_of(self, reply: Reply, game_id: int) -> None:
        """Likewise from the end of a `Try it`."""
        reviewed = await self._reviewed(reply, await self.core.records.game(game_id))
        await reply.private(screens.summary(reply.say, *reviewed, 0))

    async def _mistake(self, reply: Reply, page: int, game_id: int, turn: int) -> None:
        past, seat, found = await self._reviewed(reply, await self.core.records.game(game_id))
        # A newer release may judge the game differently from the one that drew the button.
        if move := next((move for move in found.mistakes if move.turn == turn), None):
            await reply.show(screens.mistake(reply.say, past, found, move, page))
        else:
            await reply.show(screens.summary(reply.say, past, seat, found, page))

    async def _next_mistake(self, reply: Reply, page: int, game_id: int, step: int) -> None:
        """The replay at the first mistake from `step` on, going round after the last."""
        past, _, found = await self._reviewed(reply, await self.core.records.game(game_id))
        ahead = [move for move in found.mistakes if move.turn >= step] or found.mistakes
        if ahead:
            step, note = ahead[0].turn, screens.in_replay(reply.say, past, found, ahead[0])
        else:
            note = screens.no_mistakes(reply.say)
        await reply.show(
            history.replay(
                reply.say, past, step, page, self.core.added, note=note, noted=bool(ahead)
            )
        )

    async def _share_review(self, reply: Reply, page: int, game_id: int) -> None:
        reviewed = await self._reviewed(reply, await self.core.records.game(game_id))
        if self._shares.done(reply, game_id):
            await reply.acknowledge()
            return
        with self._shares.sharing(reply, game_id):
            await reply.show(screens.summary(reply.say, *reviewed, page, shared=True))
            await reply.publish(lambda say: screens.public(say, *reviewed, reply.person.name))

    async def _try_it(self, reply: Reply, game_id: int, turn: int) -> None:
        past, seat = self._own_game(reply, await self.core.records.game(game_id))
        if turn >= len(past.turns) or past.turns[turn].seat != seat:
            raise Refused(Refusal.UNKNOWN_BUTTON)
        own = self.core.registry.table_of(reply.user_id, TryIt.lane)
        if not (own and _is_fresh_try(own, game_id, turn)):
            own = await self.core.matchmaker.open(
                reply.person, FromPastGame(past, turn), past.rules
            )
        await self.core.messages.send_hand(own.id, reply)

    async def _commentary(self, actor: Actor, past: PastGame) -> Commentary:
        return screens.commentary(actor.say, *await self._reviewed(actor, past))

    async def _reviewed(self, actor: Actor, game: PastGame | None) -> tuple[PastGame, int, Review]:
        async with self.core.work_queue.serving(actor.user_id):
            past, seat = self._own_game(actor, game)
            return past, seat, await self._analyst.review(actor.user_id, past, seat)

    def _own_game(self, actor: Actor, past: PastGame | None) -> tuple[PastGame, int]:
        if past is None or (seat := seat_in(past, actor.user_id)) is None:
            raise Refused(Refusal.NO_SUCH_GAME)
        fair_play.require_unlike(positions(past), self.core.registry.find)
        return past, seat


def _is_fresh_try(table: Table, game_id: int, turn: int) -> bool:
    """As a double tap finds it. Opening another would announce this one as stopped."""
    mode, play = table.mode, table.play
    same = isinstance(mode, TryIt) and (mode.game_id, mode.turn) == (game_id, turn)
    return same and table.phase == "playing" and play is not None and len(play.turns) == turn
