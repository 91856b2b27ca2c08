"""The soak's tournaments: their people, and the check that each ended as its games did."""

import asyncio
import random
import time

from bot.features.tournaments.registry import ROW
from bot.features.tournaments.standings import champions, standings
from tests.soak.crowd import Guest, Party
from tests.soak.player import buttons, verb

SIZES, SHORT_SIZES = (12, 4, 6), (5,)
"""Every second one is a knock-out."""
QUICKER = {
    "bot.features.tournaments.mode.TournamentMode.time_to_show": 4,
    "bot.features.tournaments.deadlines.CALL": {"fast": 4},
    "bot.features.tournaments.scheduler.RETRY": 1,
    "bot.features.tournaments.reminders.GAP": 1,
}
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
        self.kind, self.channel = "feature", crowd.discord.guild().channel()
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
        (tournament_id,) = {b.custom_id.split(":")[2] for b in buttons(organiser.hand, "t_start")}

        def join(guest):
            if self.board is None:
                return organiser.slash("durak tournament")
            return guest.person.tap(self.board, custom_id=f"d1:t_join:{tournament_id}")

        await asyncio.gather(
            *(self._insist(lambda g=guest: join(g), lambda g=guest: g.seated) for guest in others)
        )
        await self._insist(
            lambda: organiser.person.tap(
                organiser.hand, custom_id=f"d1:t_start:{tournament_id}:False"
            ),
            lambda: not has(organiser.hand, "t_start"),
        )

    def _hear_call(self, message):
        if message.owner is None and has(message, "t_panel") and message.id not in self._calls:
            called = [guest for guest in self.guests if guest.person.mention in message.text]
            self._calls.update([message.id] if called else ())
            for guest in called:
                guest.called()


def stored(ledger):
    return [ROW.validate_json(state) for (state,) in ledger.rows("SELECT state FROM tournaments")]


party = Tourney


def in_play(ledger):
    return [tournament for tournament in stored(ledger) if not tournament.over]


def figures(ledger):
    return [f"{len(t.listed)} people, {len(t.rounds)} rounds" for t in stored(ledger)]


def check(witness, parties):
    """Yields what is wrong."""
    tourneys = [each for each in parties if isinstance(each, Tourney)]
    ledger, boards = witness.ledger, {each.channel.id: each for each in tourneys}
    found = stored(ledger)
    if len(found) != len(tourneys):
        yield f"{len(tourneys)} tournaments were opened, and {len(found)} are stored"
    drawn = {match.table_id for tournament in found for each in tournament.rounds for match in each}
    for table, games in witness.games.items():
        if table not in drawn and any(
            g.state["mode"]["kind"] == "tournament" for g in games.values()
        ):
            yield f"table {table} is in no round"
    for tournament in found:
        if tournament.phase != "finished":
            where = f"{tournament.phase}, round {len(tournament.rounds)}"
            yield f"tournament {tournament.id} never ended: {where}"
            continue
        for match in (match for matches in tournament.rounds for match in matches):
            yield from _against_the_records(ledger, tournament, match)
        party, first = (
            boards[tournament.place.channel_id],
            next(iter(champions(tournament, standings(tournament))), None),
        )
        shown = party.board.text.replace("\\", "") if party.board else ""
        ending = (
            "no champion" if first is None else f"{tournament.entrants[first].name} is the champion"
        )
        named = ending in shown
        if not named and not tournament.lost and tournament.place.has_access and not party.hidden:
            yield f"tournament {tournament.id} does not show its champion: {shown[:200]!r}"


def _against_the_records(ledger, tournament, match):
    recorded = dict(
        ledger.rows(
            "SELECT user_id, outcome FROM games JOIN results ON game_id = id"
            " WHERE table_id = ? AND outcome IS NOT NULL",
            match.table_id,
        )
    )
    scored = {
        tournament.entrants[number].user_id: score.outcome
        for number, score in zip(match.players, match.scores, strict=True)
        if score.outcome != "absent"
    }
    # A walkover, or a draw at a table that was stopped, is no result on record.
    if any(recorded.get(user_id, outcome) != outcome for user_id, outcome in scored.items()):
        yield f"table {match.table_id} scored {scored}, but has {recorded} on record"
