"""Choosing each day's deal, and the computer's replies in it."""

import asyncio
import contextlib
import hmac
import random
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.ai import Level, choose_move, least_costly
from bot.ai.baselines import cheapest
from bot.ai.heuristics import playable
from bot.ai.levels import has_choice
from bot.ai.workers import WorkersBusy
from bot.engine import Card, Move, PlayerView
from bot.features.daily.mode import COMPUTER, PERSON, RULES, score
from bot.records.deals import Shuffler
from bot.records.games import Turn
from bot.tables.errors import Refusal, Refused, StoreError
from bot.tables.table import Play
from db import notation
from db.connection import Database

OPPONENT: Level = "expert"
WINNERS: tuple[Level, ...] = ("normal",) * 8 + ("expert",) * 40
"""Who must win each shuffle in turn. A deal that rules of thumb can win is kinder, but rare."""

Choose = Callable[[PlayerView, Level, str], Awaitable[Move | None]]
"""A level's move for a seed."""
Style = Callable[[PlayerView], Move]


def _any_card(view: PlayerView) -> Move:
    cards = playable(view, "attack")
    return Move("attack", cards[0]) if cards else least_costly(view)


CHEAP_STYLES: tuple[Style, ...] = (
    lambda view: cheapest(view, random.Random(0)),
    _any_card,
    least_costly,
)
"""Each plays its cheapest card. They throw in all but early trumps, everything, and nothing."""


def _plain_reply(view: PlayerView) -> Move | None:
    """One that takes no search. Once the person is out it is `normal`'s, as that level finishes a
    game that they leave then: leaving must not change the score."""
    out = not (view.stock or view.hand_sizes[PERSON])
    return choose_move(view, "normal", random.Random(0)) if out or not has_choice(view) else None


class Deal(NamedTuple):
    day: int
    secret: str
    deck: tuple[Card, ...]

    def __repr__(self) -> str:
        return f"<Deal {self.day}>"

    def digest(self, text: object) -> str:
        return hmac.digest(self.secret.encode(), str(text).encode(), "sha256")[:16].hex()

    def line(self, play: Play) -> str:
        """Names the moves so far, and seeds the next."""
        return self.digest(",".join(str(turn.move) for turn in play.turns))


class Trial:
    """Games of one deal. The replies in them are kept, and so a win found here stays a win."""

    def __init__(self, deal: Deal, choose: Choose) -> None:
        self.deal, self._choose = deal, choose
        self.replies: dict[str, str] = {}

    async def play(self, player: Level | Style) -> int:
        """Gives the player's score."""
        play = Play.replay(RULES, 2, self.deal.deck, ())
        while not play.game.over:
            (seat,) = play.game.waiting_for
            view, line = play.game.view(seat), self.deal.line(play)
            if seat == PERSON:
                move = player(view) if callable(player) else await self._choose(view, player, line)
            elif (move := _plain_reply(view)) is None:
                if line not in self.replies:
                    self.replies[line] = str(await self._choose(view, OPPONENT, line))
                move = Move.parse(self.replies[line])
            assert move is not None
            play = play.after(Turn(seat, move))
        return score("played", play.game.spectator_view())

    async def passes(self, winner: Level) -> bool:
        if await self.play(winner) <= 0:
            return False
        for style in CHEAP_STYLES:
            if await self.play(style) >= 0:
                return False
        return True


async def search(day: int, shuffler: Shuffler, choose: Choose) -> Trial | None:
    """The first shuffle that can be won, and that every kind of cheapest-card play loses."""
    secret = shuffler.new_secret()
    for number, winner in enumerate(WINNERS):
        deck = shuffler.salted(day).deck(secret, RULES.deck, number)
        trial = Trial(Deal(day, secret, deck), choose)
        if await trial.passes(winner):
            return trial
    return None


class Deals:
    def __init__(self, database: Database, shuffler: Shuffler, choose: Choose) -> None:
        self._database, self._shuffler, self._choose_or_fail = database, shuffler, choose
        self._searching = asyncio.Lock()

    async def stored(self, day: int) -> Deal | None:
        rows = await self._database.read("SELECT secret, deck FROM daily_deals WHERE day = ?", day)
        return Deal(day, rows[0][0], Card.parse_all(rows[0][1])) if rows else None

    async def of(self, day: int) -> Deal:
        async with self._searching:
            if deal := await self.stored(day):
                return deal
            if (trial := await search(day, self._shuffler, self._choose)) is None:
                raise Refused(Refusal.QUEUE_FULL)  # The next search has another secret.
            row = (day, trial.deal.secret, notation.write_deck(trial.deal.deck))
            await self._database.write(
                ("INSERT INTO daily_deals VALUES (?, ?, ?)", row),
                *[(_KEEP_REPLY, (day, *reply)) for reply in trial.replies.items()],
            )
            return trial.deal

    async def prepare(self, day: int) -> None:
        with contextlib.suppress(Refused, StoreError):  # Whoever taps Play will be told.
            await self.of(day)

    async def reply(self, day: int, play: Play) -> Move | None:
        """The first reply to these moves is stored before it is made, and stands all day: through
        a restart or a new network."""
        view = play.game.view(COMPUTER)
        if move := _plain_reply(view):
            return move
        if (deal := await self.stored(day)) is None:
            raise Refused(Refusal.TABLE_CLOSED)
        key = day, deal.line(play)
        while not (rows := await self._database.read(_REPLY, *key)):
            move = await self._choose(view, OPPONENT, key[1])
            await self._database.write((_KEEP_REPLY, (*key, str(move))))
        return Move.parse(rows[0][0])

    async def _choose(self, view: PlayerView, level: Level, seed: str) -> Move | None:
        try:
            return await self._choose_or_fail(view, level, seed)
        except WorkersBusy:
            raise Refused(Refusal.QUEUE_FULL) from None  # A table's alarm tries again.


_REPLY = "SELECT move FROM daily_replies WHERE day = ? AND line = ?"
_KEEP_REPLY = "INSERT OR IGNORE INTO daily_replies VALUES (?, ?, ?)"
