"""What people can ask of a table that they have found."""

import contextlib
import random
from collections.abc import Callable, Sequence

from bot.ai.workers import WorkerPool
from bot.engine import Card, IllegalMove, Move, PlayerView, Reason
from bot.engine.referee import objection
from bot.records.games import Turn
from bot.tables import playing, seating
from bot.tables.clock import Clock
from bot.tables.errors import Refusal, Refused
from bot.tables.modes import channel, quick
from bot.tables.registry import Registry
from bot.tables.seat import Person
from bot.tables.table import Table
from bot.tables.view import Moment


class Dealer:
    """Carries out a seated person's requests, each judged against the table as it is now."""

    def __init__(
        self, registry: Registry, clock: Clock, workers: WorkerPool, rng: random.Random
    ) -> None:
        self._registry, self._clock, self._workers, self._rng = registry, clock, workers, rng

    async def arrange(self, table_id: str, user_id: int, change: Callable[[Table], Table]) -> None:
        """A change to a lobby, which only its host may make."""

        def by_host(table: Table) -> Table:
            seating.require_lobby(table)
            seating.require_host(table, user_id)
            return change(table)

        await self._registry.change(table_id, by_host)

    async def deal(self, table_id: str, user_id: int) -> None:
        await self.arrange(table_id, user_id, lambda table: seating.deal(table, self._rng))

    async def play_computer_instead(self, table_id: str, user_id: int) -> None:
        await self.arrange(table_id, user_id, lambda t: quick.play_computer_instead(t, self._rng))

    async def show_up(self, table_id: str, person: Person) -> None:
        await self._registry.change(
            table_id,
            lambda t: playing.show_up(seating.renamed(t, person), person.id, self._clock.now()),
        )

    async def set_pace(self, table_id: str, user_id: int, quick: bool) -> None:
        await self._registry.change(
            table_id, lambda t: t.with_seat(seating.seat_of(t, user_id), quick_pace=quick)
        )

    async def move_board(self, table_id: str, channel_id: int) -> None:
        await self._registry.change(table_id, lambda table: channel.moved_to(table, channel_id))

    async def attack_with_all(self, moment: Moment, user_id: int, cards: Sequence[Card]) -> None:
        """One change, so that nobody can answer the first card before the last is down."""

        def attack(table: Table) -> Table:
            seat = _seat_at(table, moment, user_id)
            return playing.attack_with_all(table, seat, cards, self._clock.now())

        await self._registry.change(moment.table_id, attack)

    async def move(self, moment: Moment, user_id: int, move: Move, cards_seen: int) -> None:
        def play(table: Table) -> Table:
            seat = _seat_at(table, moment, user_id)
            after = playing.move(table, Turn(seat, move), self._clock.now())
            # Done gives up a chance, so it counts only for the cards that its player saw.
            if move.kind == "done" and cards_seen != len(table.game.bout.cards):
                raise Refused(Refusal.TABLE_CHANGED)
            return after

        await self._registry.change(moment.table_id, play)

    def uses(self, moment: Moment, user_id: int, card: Card) -> list[Move]:
        """The legal moves with a card. If there are none, IllegalMove says why."""
        table = self._registry.table(moment.table_id)
        seat, game = _seat_at(table, moment, user_id), table.game
        if moves := [move for move in game.legal_moves(seat) if move.card is card]:
            return moves
        attempt = Move("attack", card)
        if seat == game.bout.defender:
            attempt = Move("beat", card, next(iter(game.bout.unbeaten), None))
        raise IllegalMove(objection(game, seat, attempt))

    async def hint(self, moment: Moment, user_id: int) -> tuple[PlayerView, Move | None]:
        table = self._registry.table(moment.table_id)
        view = table.game.view(_seat_at(table, moment, user_id))
        if not table.practice:
            raise Refused(Refusal.NO_HINT)
        if not view.legal_moves:
            raise IllegalMove(Reason.NOT_YOUR_TURN)
        move = await self._workers.choose(view, "hard")
        if self._registry.table(table.id).play is not table.play:
            raise Refused(Refusal.TABLE_CHANGED)
        return view, move

    async def rematch(self, table_id: str, user_id: int, game_number: int) -> None:
        await self._registry.change(
            table_id,
            lambda t: seating.deal_if_agreed(
                seating.ask_rematch(t, user_id, game_number), self._rng
            ),
        )

    async def leave(self, table_id: str, user_id: int, game_number: int | None = None) -> Table:
        """With `game_number`, only between games: a Leave button must not forfeit a fresh deal."""

        def leave(table: Table) -> Table:
            seat = seating.seat_of(table, user_id)
            if game_number is not None and (
                table.phase == "playing" or table.game_number != game_number
            ):
                if table.phase == "playing" and not table.seats[seat].touched:
                    return playing.close(table, "called_off")  # Cancel crossed with the match.
                raise Refused(Refusal.OLD_TAP)
            return playing.get_up(table, user_id, self._rng)

        return await self._registry.change(table_id, leave)

    async def stop(self, table_id: str, user_id: int, *, moderator: bool) -> Table:
        return await self._registry.change(
            table_id, lambda table: playing.stop(table, user_id, moderator=moderator)
        )

    async def overrule(self, table_id: str, user_id: int, game_number: int) -> Table:
        return await self._registry.change(
            table_id, lambda t: playing.overrule(t, user_id, game_number)
        )

    async def close_unreachable(self, gone: Callable[[Table], bool]) -> None:
        for table in [t for t in self._registry.tables.values() if gone(t)]:
            with contextlib.suppress(Refused):
                await self._registry.change(table.id, lambda t: playing.close(t, "unreachable"))

    async def forget(self, user_id: int) -> None:
        if seated := self._registry.table_of(user_id):
            with contextlib.suppress(Refused):
                await self.leave(seated.id, user_id)
        for table in list(self._registry.tables.values()):
            if table.host == user_id or any(seat.user_id == user_id for seat in table.seats):
                with contextlib.suppress(Refused):
                    await self._registry.change(
                        table.id, lambda t: playing.erase(t, user_id), even_closed=True
                    )


def _seat_at(table: Table, moment: Moment, user_id: int) -> int:
    seat = seating.seat_of(table, user_id)
    if table.phase == "lobby" or table.game_number != moment.game_number:
        raise Refused(Refusal.OLD_TAP)
    if table.phase != "playing":
        raise IllegalMove(Reason.GAME_OVER)
    if table.game.bout.number != moment.bout:
        raise Refused(Refusal.OLD_TAP)
    return seat
