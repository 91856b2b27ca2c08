"""The rules of docs/results.md, as a judge of every change to a table."""

from collections import Counter, defaultdict

from bot.engine import Rules
from bot.records.deals import deck_order
from bot.tables import results
from bot.tables.outages import REST
from tests.tables.builders import OpenShards

RULES = Rules(deck=24)
"""Short games, and at four seats no stock, so that someone can be out before others have moved."""


def holds_cards(table, seat):
    return bool(table.game.hands[seat] or table.game.piles.stock)


class Referee:
    """Knows what each person has agreed to, and judges every change to a table."""

    def __init__(self):
        self.tables, self.unjudged = {}, []
        self.asker = self.accepts_loss = None
        self.closing = False
        self.down = set()
        self.rematches, self.votes = defaultdict(dict), defaultdict(set)
        self.playable = Counter()
        """The seconds since a table's last card in which all its people could play."""
        self.games, self.outcomes = set(), Counter()

    def changed(self, table):
        # The registry swallows a watcher's errors, so judgement comes later.
        if before := self.tables.get(table.id):
            self.unjudged.append((before, table))
        self.tables[table.id] = table

    def cleared(self, table_id):
        del self.tables[table_id]

    def cut_off(self, table):
        shards = {OpenShards().shard_of(table.seats[n].guild_id) for n in table.people.values()}
        return bool(self.down & {REST, *shards})

    def judge(self):
        while self.unjudged:
            before, after = self.unjudged.pop(0)
            if self.asker is None and self.cut_off(before) and after.phase != before.phase:
                assert after.ending in ("played", "stopped"), "it ran out in an outage"
            if after.game_number != before.game_number:
                self.judge_deal(before, after)
            elif before.phase == "playing":
                self.judge_clock(before, after)
                self.judge_losses(before, after)
                if after.phase != "playing":
                    self.judge_result(before, after)

    def judge_deal(self, before, after):
        assert after.play.deck == deck_order(before.secret, after.proof.salt, RULES.deck)
        assert after.secret != before.secret
        self.playable[after.id], self.votes[after.id] = 0, set()
        agreed = self.rematches.pop(after.id, {})
        if before.phase == "lobby":
            assert set(after.people) <= {*before.people, self.asker}
            return
        away = {user_id for user_id, n in before.people.items() if before.seats[n].away}
        assert set(before.people) - set(after.people) <= away, "someone lost their seat"
        for user_id, seat in after.people.items():
            if user_id not in before.people:
                assert not after.seats[seat].touched, "a latecomer could lose unawares"
                continue
            # Whoever was away when they agreed may still ask for their seat.
            players, terms, away_then = agreed[user_id]
            assert set(after.people) ^ players <= away | away_then, "dealt in without consent"
            assert terms == after.terms, "dealt in on other terms"

    def judge_clock(self, before, after):
        for turn in after.play.turns[len(before.play.turns) :]:
            sitter = before.seats[turn.seat]
            assert not turn.stand_in or sitter.played_by
            if turn.late:
                assert not self.cut_off(before), "a clock ran out in an outage"
                whole = 20 if turn.move.kind == "done" else 60
                due = whole / 4 if sitter.time_outs or sitter.lapsed else whole
                assert self.playable[after.id] >= due, "a clock ran out early"
            if turn.move.kind != "done":
                self.playable[after.id] = 0
        for seat, (was, now) in enumerate(zip(before.seats, after.seats, strict=True)):
            if now.idleness < was.idleness and after.play.turns == before.play.turns:
                others = [n for n in before.people.values() if n != seat]
                assert all(before.seats[n].away for n in others), "only a move clears misses"

    def judge_losses(self, before, after):
        for seat, (was, now) in enumerate(zip(before.seats, after.seats, strict=True)):
            moved = any(t.seat == seat and t.move.kind != "done" for t in before.play.turns)
            assert now.forfeit or not was.forfeit
            if now.forfeit and not was.forfeit:
                assert holds_cards(before, seat)
                if self.asker is not None:
                    assert was.user_id == self.accepts_loss, "a loss that was not accepted"
                    assert moved, "leaving before a first move is free"
            if now.left and not was.left and moved and holds_cards(before, seat):
                no_show = any(sitter.excused == "no_show" for sitter in after.seats)
                assert now.forfeit or no_show, "they slipped away"

    def judge_result(self, before, after):
        sides = 2 if after.rules.teams else len(after.seats)
        stayed = {n % sides for n, s in enumerate(after.seats) if not s.level and not s.excused}
        for seat, sitter in enumerate(after.seats):
            outcome = results.outcome(after, seat)
            if sitter.excused:
                assert outcome is None
            elif sitter.forfeit:
                assert outcome == "durak", "a loss was wiped out"
            elif results.let_down(after, seat):
                assert outcome != "durak", "punished for a partner's leaving"
            elif not any(holds_cards(before, n) for n in results.team(after, seat)):
                assert outcome == "win" or (outcome == "draw" and after.game.over), "a win is gone"
            if sitter.user_id and outcome:
                self.outcomes[sitter.user_id, outcome] += 1
                self.games.add((after.id, after.game_number))
                assert bool(sitter.rating) == (len(stayed) > 1 and after.rated)
        if after.ending == "stopped" and not self.closing:
            for user_id, seat in after.people.items():
                if holds_cards(after, seat) and not after.seats[seat].away:
                    assert user_id in self.votes[after.id], "stopped against their will"
