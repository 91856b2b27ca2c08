"""Whatever people do, in any order, the rules of docs/results.md hold.

The real registry, dealer, matchmaker and timekeeper run on a real SQLite file. What people asked
for and agreed to is noted apart from the tables, and every change to a table is judged by it.
"""

import asyncio
import contextlib
import random
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from itertools import count
from pathlib import Path
from types import SimpleNamespace

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from bot.ai import choose_move
from bot.engine import DONE, IllegalMove
from bot.features.quick.no_shows import NoShows
from bot.features.quick.search import Search
from bot.features.rooms.mode import Room
from bot.records.deals import Shuffler
from bot.tables import lineup, seating, timing
from bot.tables.admission import Admission
from bot.tables.dealer import Dealer
from bot.tables.errors import Refused
from bot.tables.matchmaker import Matchmaker
from bot.tables.outages import REST, Outages
from bot.tables.registry import Registry
from bot.tables.timekeeper import Timekeeper
from bot.tables.view import Moment
from db.connection import Database
from db.personal_data import PersonalData
from db.records import RecordStore
from db.tables import TableStore
from tests.bots import built
from tests.tables.builders import ANN, BOB, DAY, GLEB, SERVER, VERA, OpenShards, channel
from tests.tables.conftest import StillClock
from tests.tables.referee import RULES, Referee, holds_cards

CLUB = (ANN, BOB._replace(guild_id=SERVER), VERA, GLEB._replace(guild_id=SERVER))
MODERATOR = 99
people = st.sampled_from(CLUB)
idlers = st.just(()) | st.tuples(people)
stages = st.sampled_from(["out", 8, 1, "over"])


def waits_for_ever(table):
    """A lone person's move against computers."""
    if table.phase != "playing" or not table.against_computers:
        return False
    (seat,) = table.people.values()
    thinks = table.seats[seat].touched and table.game.legal_moves(seat) != [DONE]
    return seat in table.game.waiting_for and (thinks or not table.game.bout.answered)


class Computers:
    async def choose(self, view, level):
        return choose_move(view, "normal", random.Random(0))


class Counting(Shuffler):
    def __init__(self):
        self.secrets = count()

    def new_secret(self):
        return str(next(self.secrets))


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.loop = tempfile.TemporaryDirectory(), asyncio.new_event_loop()
        self.run = self.loop.run_until_complete
        self.database = Database(Path(self.folder.name, "durak.sqlite3"))
        self.records, self.referee = RecordStore(self.database), Referee()
        self.clock, self.shuffler = StillClock(), Counting()
        self.run(self.database.open())
        self.run(self.start())

    async def start(self):
        clock, shuffler = self.clock, self.shuffler
        store = TableStore(self.database, clock)
        store.row = built().tables.row
        self.registry = registry = Registry(store, clock)
        registry.is_here = lambda user_id: user_id not in self.referee.absent
        self.outages = Outages(registry, clock, OpenShards())
        self.dealer = Dealer(registry, clock, shuffler)
        self.matchmaker = Matchmaker(
            registry, clock, shuffler, self.records, admission := Admission()
        )
        hands = SimpleNamespace(has_live_hand=lambda _, user_id: registry.is_here(user_id))
        parts = SimpleNamespace(**vars(self), admission=admission, messages=hands)
        self.search = Search(parts, NoShows(self.database, clock.wall))
        pace = timing.Pace(computer=(1, 1), done=(2, 2))
        keeper = Timekeeper(registry, clock, Computers(), pace, self.outages)
        registry.watchers += [keeper, self.referee]
        await registry.restore()
        self.referee.down.discard(REST)
        for shard in {0, 1} - self.referee.down:
            await self.outages.up(shard)

    def ask(self, person, request, *, accepts_loss=False, closing=False):
        """Their request, unless their shard is down. True if it was granted."""
        referee = self.referee
        if OpenShards().shard_of(person.guild_id) in referee.down:
            return False
        referee.asker, referee.closing = person.id, closing
        referee.accepts_loss = person.id if accepts_loss else None
        try:
            with contextlib.suppress(Refused):
                self.run(request())
                return True
            return False
        finally:
            referee.judge()
            referee.asker, referee.picks_up, referee.closing = None, None, False

    def at_table(self, person, request, **terms):
        table = self.registry.table_of(person.id)
        return table and self.ask(person, lambda: request(table), **terms)

    def pass_time(self, seconds):
        until = self.clock.time + seconds
        while self.clock.pending and (due := min(when for when, _ in self.clock.pending)) <= until:
            self.spend(due)
            self.run(self.clock.earliest_alarm())
            self.referee.judge()
        self.spend(until)

    def spend(self, until):
        for table in self.registry.tables.values():
            if not self.referee.cut_off(table):
                self.referee.playable[table.id] += max(0, until - self.clock.time)
        self.clock.time = max(until, self.clock.time)

    def need_game(self):
        """Most steps say little of a table that has ended, so start another if they may."""
        if not any(table.phase == "playing" for table in self.registry.tables.values()):
            self.open(VERA, channel(), computers=0)
            for person in CLUB:
                self.join(person, VERA)
            self.deal(VERA, salt=0, rated=True)

    @initialize(
        salt=st.integers(0, 99),
        seats=st.sampled_from([3, 4, 2]),
        idlers=idlers,
        until=stages,
        absent=st.sets(people, max_size=2),
    )
    def sit_down(self, salt, seats, idlers, until, absent):
        self.referee.absent = {person.id for person in absent}
        self.open(ANN, channel(), computers=int(salt % 3 == 2))
        for person in CLUB[1:seats]:
            self.join(person, ANN)
        self.rearrange(ANN, "teams" if salt % 4 == 1 else "balance", BOB)
        self.deal(ANN, salt, rated=salt % 5 < 4)
        if absent and salt % 3 == 1:  # Those who are here walk out on those who are not.
            for person in (person for person in CLUB if person not in absent):
                self.leave(person, "confirmed")
        self.play(idlers, until)
        if until == "over":
            self.rematch(CLUB, idlers, quits=salt % 2 == 0)

    @rule(person=people, mode=st.sampled_from([channel(), Room()]), computers=st.integers(0, 2))
    def open(self, person, mode, computers):
        self.ask(person, lambda: self.matchmaker.open(person, mode, RULES, computers=computers))

    @rule(person=people, friend=people)
    def join(self, person, friend):
        if table := self.registry.table_of(friend.id):
            self.ask(person, lambda: self.matchmaker.join(table.id, person))

    @rule(person=people, salt=st.integers(0, 99), rated=st.booleans())
    def deal(self, person, salt, rated):
        async def deal(table):
            if table.mode.kind != "quick":
                await self.dealer.arrange(
                    table.id, person.id, lambda t: seating.set_terms(t, rated=rated)
                )
            await self.dealer.deal(table.id, person._replace(request_id=salt))

        self.at_table(person, deal)

    @rule(person=people, how=st.sampled_from(["teams", "side", "remove", "balance"]), other=people)
    def rearrange(self, person, how, other):
        def switch_teams(table):
            return seating.set_rules(table, replace(RULES, teams=not table.terms.rules.teams))

        def request(table):
            if how == "side":
                return self.dealer.pick_side(table.id, person.id, other.id % 2)
            if how == "remove":
                return self.dealer.remove(table.id, other.id, person.id, moderator=False)
            change = switch_teams if how == "teams" else seating.balance
            return self.dealer.arrange(table.id, person.id, change)

        self.at_table(person, request)

    @rule(seekers=st.lists(people, min_size=1, max_size=2, unique=True))
    def search(self, seekers):
        for person in seekers:
            self.ask(person, lambda p=person: self.search.find_match(p, RULES))

    @rule(idlers=idlers, until=stages)
    def play(self, idlers, until):
        """All but the idlers move promptly: so many times, until someone is out, or to the end."""
        for _ in range(until if isinstance(until, int) else 150):
            games = [t for t in self.registry.tables.values() if t.phase == "playing"]
            if not games or self.referee.cut_off(table := games[0]):
                return
            if until == "out" and not all(holds_cards(table, n) for n in table.people.values()):
                return
            awaited = (p for p in CLUB if table.people.get(p.id) in table.game.waiting_for)
            if person := next((p for p in awaited if p not in idlers), None):
                self.at_table(person, lambda t, p=person: self.move(t, p))
            elif self.clock.pending:
                self.pass_time(max(0, min(due for due, _ in self.clock.pending) - self.clock.time))

    async def move(self, table, person):
        game = table.game
        if not table.seats[table.people[person.id]].touched:
            self.referee.picks_up = person.id
            return await self.dealer.pick_up(table.id, person.id, table.game_number)
        move = await Computers().choose(game.view(table.people[person.id]), "normal")
        moment = Moment(table.id, table.game_number, game.bout.number)
        return await self.dealer.move(moment, person.id, move, len(game.bout.cards))

    @rule(person=people)
    def say_done_early(self, person):
        def say(table):
            moment = Moment(table.id, table.game_number, table.play and table.game.bout.number)
            return self.dealer.say_done_early(moment, person.id)

        with contextlib.suppress(IllegalMove):  # The game is over.
            self.at_table(person, say)

    @rule(seconds=st.sampled_from([5, 35, 65, 200, 700]))
    def idle(self, seconds):
        self.pass_time(seconds)

    @rule(person=people, idle_for=st.sampled_from([25, 0]))
    def refresh(self, person, idle_for):
        self.need_game()
        self.play([person], idle_for)
        self.at_table(person, lambda table: self.dealer.show_up(table.id, person))

    @rule(person=people, how=st.sampled_from(["command", "confirmed", "old button"]))
    def leave(self, person, how):
        def leave(table):
            number = {"confirmed": table.game_number, "old button": table.game_number - 1}.get(how)
            return self.dealer.leave(table.id, person.id, number, accepts_loss=how != "command")

        self.at_table(person, leave, accepts_loss=how == "confirmed")

    @rule(
        voters=st.sampled_from([CLUB, CLUB[1:], CLUB[::2], CLUB[:1]]),
        moderator=st.booleans(),
        until=st.sampled_from(["out", 0]),
    )
    def stop(self, voters, moderator, until):
        self.play((), until)
        for person in voters:

            def vote(table, person=person):
                self.referee.votes[table.id].add(person.id)
                return self.dealer.stop(table.id, person.id, moderator=moderator)

            self.at_table(person, vote)

    @rule(person=people, by=st.sampled_from([MODERATOR, *(person.id for person in CLUB)]))
    def close(self, person, by):
        """By a moderator who has no seat there now, though they may have had one."""
        table = self.registry.table_of(person.id)
        if table and by not in table.people:
            stop = self.dealer.stop
            closed = self.ask(person, lambda: stop(table.id, by, moderator=True), closing=True)
            own = table.phase == "playing" and any(seat.user_id == by for seat in table.seats)
            assert not (closed and own), "a power reached its holder's game"

    @rule(order=st.permutations(CLUB), idlers=idlers, quits=st.booleans())
    def rematch(self, order, idlers, quits):
        """The game is played out. Then each in turn asks for another, gets up or does nothing."""
        self.play(idlers, "over")
        quitters = [p for p in order if self.registry.table_of(p.id)][1 : 1 + quits]
        for person in order:

            def agree(table, person=person):
                if table.phase == "finished":
                    away = {seat.user_id for seat in table.seats if seat.away}
                    players = {seat.user_id for seat in lineup.of(table).seats if seat.user_id}
                    self.referee.rematches[table.id][person.id] = players, table.terms, away
                seated = sum(not seat.left for seat in table.seats)
                return self.dealer.rematch(
                    table.id, person, table.game_number, seated, table.revision
                )

            if person in quitters:
                self.leave(person, "command")
            elif person not in idlers:
                self.at_table(person, agree)

    @rule(person=people)
    def forget(self, person):
        async def forget():
            await self.dealer.forget(person.id)
            await PersonalData(self.database).erase(person.id, self.clock.wall())

        if self.ask(person, forget, accepts_loss=True):
            for outcome in ("win", "draw", "durak"):
                del self.referee.outcomes[person.id, outcome]
            for table in self.registry.tables.values():
                everyone = (seat.user_id for seat in (*table.seats, *table.waiting))
                assert person.id not in (table.host, *everyone, *dict(table.tally))

    @rule(found_again=st.booleans())
    def lose_boards(self, found_again):
        games = [table.id for table in self.registry.tables.values() if table.phase == "playing"]
        self.referee.asker = MODERATOR
        for table_id in list(self.registry.tables):
            self.run(self.dealer.lose_board(table_id))
        self.referee.judge()
        self.referee.asker = None
        for table_id in games:
            assert self.registry.table(table_id).phase == "playing"
            if found_again:
                self.run(self.dealer.find_board(table_id))

    @rule(seconds=st.sampled_from([0, 3600]))
    def restart(self, seconds):
        def lasting():
            tables = self.registry.tables.values()
            return {table.id: replace(table, since=0, reminded=None) for table in tables}

        before = lasting()
        self.clock.drop_timers()
        self.run(self.database.close())
        self.clock.time += seconds
        self.run(self.database.open())
        self.run(self.start())
        self.referee.judge()
        assert lasting() == before

    @rule(
        link=st.sampled_from([REST, 0, 1]),
        seconds=st.sampled_from([400, 25]),
        ends=st.booleans(),
        after=st.sampled_from([35, 0]),
    )
    def outage(self, link, seconds, ends, after):
        self.need_game()
        self.pass_time(after)
        self.outages.down(link)
        self.referee.down.add(link)
        self.pass_time(seconds)
        if ends:
            self.reconnect()

    @rule()
    def reconnect(self):
        for link in sorted(self.referee.down):
            self.run(self.outages.up(link))
        self.referee.down.clear()
        self.referee.judge()

    @invariant()
    def every_table_has_one_alarm_and_every_person_one_game_of_a_kind(self):
        tables = self.registry.tables.values()
        assert sum(not waits_for_ever(t) for t in tables) <= len(self.clock.pending) <= len(tables)
        games = [table for table in tables if table.phase == "playing"]
        seated = [(user_id, t.against_computers) for t in games for user_id in t.people]
        assert len(seated) == len(set(seated))
        for table in tables:
            assert not table.can_rematch or table.rematch_waits_for, "no tap can deal it"
            assert not (table.people and table.phase != "closed") or table.host in table.people

    @invariant()
    def no_result_is_lost_or_doubled(self):
        games = self.run(self.database.read("SELECT table_id, number FROM games"))
        assert sorted(games) == sorted(self.referee.games)
        totals = Counter()
        for user_id, *counts in self.run(
            self.database.read(
                "SELECT user_id, wins, draws, durak FROM standings"
                " WHERE scope = 0 AND category NOT IN ('day', 'week')"
            )
        ):
            for outcome, times in zip(("win", "draw", "durak"), counts, strict=True):
                totals[user_id, outcome] += times
        assert totals == self.referee.outcomes

    @invariant()
    def ratings_never_go_against_a_result(self):
        for outcome, change in self.run(
            self.database.read(
                "SELECT outcome, rating - lag(rating, 1, 1000)"
                " OVER (PARTITION BY user_id, scope ORDER BY game_id)"
                " FROM ratings JOIN results USING (user_id, game_id)"
            )
        ):
            assert {"win": change >= 0, "durak": change <= 0, "draw": True}[outcome]

    def teardown(self):
        try:
            if sys.exc_info()[0] is None:
                self.reconnect()
                self.pass_time(DAY / 8)
                left = self.registry.tables.values()
                assert all(map(waits_for_ever, left)), "a table that is left alone has to end"
                self.no_result_is_lost_or_doubled()
                self.ratings_never_go_against_a_result()
        finally:
            self.run(self.database.close())
            self.loop.close()
            self.folder.cleanup()


TestAnyEvening = Evening.TestCase
TestAnyEvening.settings = settings(
    max_examples=55,
    stateful_step_count=20,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
    phases=[Phase.generate],  # Shrinking an evening takes minutes.
)
