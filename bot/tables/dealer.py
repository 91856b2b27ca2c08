"""What people can ask of a table that they have found."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.engine import Card, IllegalMove, Move, Reason
from bot.engine.referee import objection
from bot.records.deals import Shuffler
from bot.tables import dealing, endings, hosting, playing, seating
from bot.tables.clock import Clock
from bot.tables.errors import Refusal, Refused
from bot.tables.modes import channel
from bot.tables.registry import Registry
from bot.tables.seat import Person, Side
from bot.tables.table import Place, Table
from bot.tables.view import Moment


class Dealer:
    """Carries out a seated person's requests, each judged against the table as it is now."""

    def __init__(self, registry: Registry, clock: Clock, shuffler: Shuffler) -> None:
        self._registry, self._clock, self._shuffler = registry, clock, shuffler

    async def arrange(self, table_id: str, user_id: int, change: Callable[[Table], Table]) -> None:
        """A change before or between games, by the host or by whoever takes over from them."""

        def by_host(table: Table) -> Table:
            seating.require_between_games(table)
            after = change(hosting.claim(table, user_id, self._clock.now()))
            if after.terms.speed != table.terms.speed:
                after.mode.require_room(after, self._registry.find)
            return after

        await self._registry.change(table_id, by_host)

    async def deal(self, table_id: str, host: Person) -> None:
        shuffler = self._shuffler.salted(host.request_id)

        def deal(table: Table) -> Table:
            seating.require_between_games(table)
            table = hosting.for_dealing(table, host.id, self._clock.now())
            if table.phase != "lobby":  # A rematch needs everyone's consent.
                raise Refused(Refusal.OLD_TAP)
            return dealing.deal(table, shuffler)

        await self._registry.change(table_id, deal)

    async def show_seal(self, table_id: str) -> None:
        """Note that the next deal's seal is about to be drawn, for `Check the deal` to say so."""
        await self._registry.change(
            table_id, lambda table: table if table.seal_shown else replace(table, seal_shown=True)
        )

    async def pick_side(self, table_id: str, user_id: int, side: Side) -> None:
        await self._registry.change(table_id, lambda t: seating.pick_side(t, user_id, side))

    async def remove(self, table_id: str, user_id: int, by: int, *, moderator: bool) -> None:
        await self._registry.change(
            table_id,
            lambda t: hosting.remove(t, user_id, by, self._clock.now(), moderator=moderator),
        )

    async def show_up(self, table_id: str, person: Person) -> None:
        def show_up(table: Table) -> Table:
            table = hosting.seen(seating.refreshed(table, person), person.id, self._clock.now())
            return playing.show_up(table, person.id, self._clock.now())

        # Most taps tell nothing new, and need not queue for the table's lock to find that out.
        table = self._registry.table(table_id)
        if show_up(table) is not table:
            await self._registry.change(table_id, show_up)

    async def pick_up(self, table_id: str, user_id: int, game_number: int) -> None:
        def pick_up(table: Table) -> Table:
            if table.game_number != game_number:
                raise Refused(Refusal.OLD_TAP)
            return playing.pick_up(table, seating.seat_of(table, user_id), self._clock.now())

        await self._registry.change(table_id, pick_up)

    async def say_done_early(self, moment: Moment, user_id: int) -> None:
        await self._registry.change(
            moment.table_id, lambda t: playing.say_done_early(t, seat_at(t, moment, user_id))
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
            seat = seat_at(table, moment, user_id)
            return playing.attack_with_all(table, seat, cards, self._clock.now())

        await self._registry.change(moment.table_id, attack)

    async def move(self, moment: Moment, user_id: int, move: Move, cards_seen: int) -> None:
        def play(table: Table) -> Table:
            seat = seat_at(table, moment, user_id)
            after = playing.own_move(table, seat, move, self._clock.now())
            # Done gives up a chance, so it counts only for the cards that its player saw.
            if move.kind == "done" and cards_seen != len(table.game.bout.cards):
                raise Refused(Refusal.TABLE_CHANGED)
            return after

        await self._registry.change(moment.table_id, play)

    def uses(self, moment: Moment, user_id: int, card: Card) -> list[Move]:
        """The legal moves with a card. If there are none, IllegalMove says why."""
        table = self._registry.table(moment.table_id)
        seat, game = seat_at(table, moment, user_id), table.game
        if moves := [move for move in game.legal_moves(seat) if move.card is card]:
            return moves
        attempt = Move("attack", card)
        if seat == game.bout.defender:
            attempt = Move("beat", card, next(iter(game.bout.unbeaten), None))
        raise IllegalMove(objection(game, seat, attempt))

    async def rematch(
        self, table_id: str, person: Person, game_number: int, seats_seen: int, revision: int
    ) -> None:
        shuffler = self._shuffler.salted(person.request_id)
        await self._registry.change(
            table_id,
            lambda t: dealing.rematch(t, person.id, game_number, shuffler, seats_seen, revision),
        )

    async def leave(
        self,
        table_id: str,
        user_id: int,
        game_number: int | None = None,
        *,
        accepts_loss: bool = False,
    ) -> Table:
        """`game_number` is the game that their button was drawn in, or 0 for the lobby."""

        def leave(table: Table) -> Table:
            # A button from before the deal accepts nothing about it.
            current = game_number in (None, table.game_number)
            after = endings.leave(table, user_id, accepts_loss=accepts_loss and current)
            return hosting.handed_over(table, after, self._clock.now())

        return await self._registry.change(table_id, leave)

    async def stop(self, table_id: str, user_id: int, *, moderator: bool) -> Table:
        return await self._registry.change(
            table_id, lambda table: endings.stop(table, user_id, moderator=moderator)
        )

    async def lose_board(self, table_id: str) -> None:
        """Its channel is out of reach: a game plays on through the hands, and a lobby closes."""
        with contextlib.suppress(Refused):
            await self._registry.change(
                table_id, lambda t: channel.board_lost(t, self._clock.now()) if t.mode.board else t
            )

    async def note_access(self, table_id: str, place: Place) -> None:
        """A tap in the table's channel has shown whether the bot's own token reaches it."""
        mode = self._registry.table(table_id).mode
        if isinstance(mode, channel.Channel) and mode.home and mode.home.corrected_by(place):
            await self._registry.change(
                table_id, lambda t: channel.with_access(t, place.has_access)
            )

    async def find_board(self, table_id: str) -> None:
        await self._registry.change(table_id, channel.board_found)

    async def forget(self, user_id: int) -> None:
        for seated in self._registry.tables_of(user_id):
            with contextlib.suppress(Refused):
                await self.leave(seated.id, user_id, accepts_loss=True)
        for table in list(self._registry.tables.values()):
            if endings.mentions(table, user_id):
                with contextlib.suppress(Refused):
                    await self._registry.change(
                        table.id, lambda t: endings.erase(t, user_id), even_closed=True
                    )


def seat_at(table: Table, moment: Moment, user_id: int) -> int:
    seat = seating.seat_of(table, user_id)
    if table.phase == "lobby" or table.game_number != moment.game_number:
        raise Refused(Refusal.OLD_TAP)
    if table.phase != "playing":
        raise IllegalMove(Reason.GAME_OVER)
    if not table.seats[seat].touched:  # Even the reason for a refusal would tell what they hold.
        raise Refused(Refusal.FACE_DOWN)
    if table.game.bout.number != moment.bout:
        raise Refused(Refusal.OLD_TAP)
    return seat
