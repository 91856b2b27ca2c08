"""The soak's tournaments: their people, and the check that each ended as its games did."""

import asyncio
import random
import time

from bot.features.tournaments.standings import champion, standings
from bot.features.tournaments.store import ROW

from .crowd import Guest, Party
from .player import buttons, verb

QUIRKS = ("leaver", None, None, "idler", None, "napper", None, None, None)


def has(message, *verbs):
    return any(verb(button) in verbs for button in message.buttons)


class Entrant(Guest):
    """Also answers a mention, confirms leaving, and comes back after a round that they missed."""

    def see(self, message):
        if not message.deleted and has(message, "t_ranks", "t_leave", "t_panel"):
            self.hand = message
        super().see(message)

    def look_up(self):
        if self.seated and "champion" not in self.hand.text:
            super().look_up()

    def called(self):
        if time.monotonic() > self.asleep_until:
            self.crowd.did["answered a mention"] += 1
            self.slash("durak hand")

    def choose(self):
        confirming = [b for b in buttons(self.hand, "t_leave") if ":True" in b.custom_id]
        returning = buttons(self.hand, "t_join") if time.monotonic() > self.asleep_until else []
        return next(iter(confirming + returning), None) or super().choose()


class Tourney(Party):
    def __init__(self, crowd, number, size):
        self.crowd, self.rng = crowd, random.Random(f"{crowd.seed} tournament {number}")
        self.kind, self.channel = "tournament", crowd.discord.guild().channel()
        self.options = {"seats": (2, 4, 3, 6, 5)[number % 5], "clock": "fast"}
        # A knock-out at big tables would outlast the rest of the soak.
        self.options |= {"format": "knock-out", "seats": 2} if number % 2 else {"rounds": 2}
        self.guests = []
        for place in range(size):
            person = crowd.discord.person(f"Entrant {number}-{place}", dms_open=place % 3 > 0)
            self.guests.append(
                Entrant(crowd, person, self.channel, random.Random(self.rng.random()))
            )
            self.guests[-1].quirk = QUIRKS[(number + place) % len(QUIRKS)]
        self._calls = set()
        crowd.discord.on_message(self._hear_call)

    @property
    def board(self):
        boards = (m for m in reversed(self.channel.messages) if has(m, "t_ranks", "t_start"))
        return next(boards, None)

    async def gather(self):
        organiser, *others = self.guests
        await self._insist(
            lambda: organiser.slash("durak tournament", **self.options), lambda: organiser.seated
        )
        (event_id,) = {b.custom_id.split(":")[2] for b in buttons(organiser.hand, "t_start")}

        def join(guest):
            if self.board is None:
                return organiser.slash("durak tournament")
            return guest.person.tap(self.board, custom_id=f"d1:t_join:{event_id}")

        await asyncio.gather(
            *(self._insist(lambda g=guest: join(g), lambda g=guest: g.seated) for guest in others)
        )
        await self._insist(
            lambda: organiser.person.tap(organiser.hand, custom_id=f"d1:t_start:{event_id}:False"),
            lambda: not has(organiser.hand, "t_start"),
        )

    def _hear_call(self, message):
        if message.owner is None and has(message, "t_panel") and message.id not in self._calls:
            called = [guest for guest in self.guests if guest.person.mention in message.text]
            self._calls.update([message.id] if called else ())
            for guest in called:
                guest.called()


def events(ledger):
    return [ROW.validate_json(state) for (state,) in ledger.rows("SELECT state FROM tournaments")]


def check(witness, tourneys):
    """Yields what is wrong."""
    ledger, boards = witness.ledger, {each.channel.id: each for each in tourneys}
    found = events(ledger)
    if len(found) != len(tourneys):
        yield f"{len(tourneys)} tournaments were opened, and {len(found)} are stored"
    drawn = {match.table_id for event in found for each in event.rounds for match in each}
    for table, games in witness.games.items():
        if table not in drawn and any(
            g.state["mode"]["kind"] == "tournament" for g in games.values()
        ):
            yield f"table {table} is in no round"
    for event in found:
        if event.phase != "finished":
            yield f"tournament {event.id} never ended: {event.phase}, round {len(event.rounds)}"
            continue
        for match in (match for matches in event.rounds for match in matches):
            yield from _against_the_records(ledger, event, match)
        party, first = boards[event.place.channel_id], champion(event, standings(event))
        shown = party.board.text.replace("\\", "") if party.board else ""
        ending = "no champion" if first is None else f"{event.entrants[first].name} is the champion"
        named = ending in shown
        if not named and not event.lost and event.place.has_access and not party.hidden:
            yield f"tournament {event.id} does not show its champion: {shown[:200]!r}"


def _against_the_records(ledger, event, match):
    recorded = dict(
        ledger.rows(
            "SELECT user_id, outcome FROM games JOIN results ON game_id = id"
            " WHERE table_id = ? AND outcome IS NOT NULL",
            match.table_id,
        )
    )
    scored = {
        event.entrants[number].user_id: score.outcome
        for number, score in zip(match.players, match.scores, strict=True)
        if score.outcome != "absent"
    }
    # Alone, they win whatever the game said; and a game that was stopped has no full record.
    if len(scored) > 1 and not match.by_cards and not scored.items() <= recorded.items():
        yield f"table {match.table_id} scored {scored}, but has {recorded} on record"
