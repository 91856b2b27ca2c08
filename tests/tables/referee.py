"""The rules of docs/results.md, as a judge of every change to a table."""

from collections import Counter, defaultdict

from bot.engine import Rules
from bot.records.deals import deck_order
from bot.tables import results
from bot.tables.outages import REST
from tests.tables.builders import OpenShards, outcomes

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
        self.absent, self.picks_up = set(), None
        """Who has not tapped lately, and who is picking up their cards now."""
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
                assert after.ending in ("played", "stopped", "conceded"), "it ran out in an outage"
            if after.game_number != before.game_number:
                self.judge_deal(before, after)
            elif before.phase == "playing":
                self.judge_clock(before, after)
                self.judge_losses(before, after)
                if after.phase != "playing":
                    self.judge_result(before, after)
            elif before.play and after.play:
                assert outcomes(after) == outcomes(before), "a result changed afterwards"

    def judge_deal(self, before, after):
        assert after.play.deck == deck_order(before.secret, after.proof.salt, RULES.deck)
        assert after.secret != before.secret
        self.playable[after.id], self.votes[after.id] = 0, set()
        agreed = self.rematches.pop(after.id, {})
        for user_id, seat in after.people.items():
            assert after.seats[seat].touched == (user_id not in self.absent)
        if before.phase == "lobby":
            assert set(after.people) <= {*before.people, self.asker}
            return
        away = {user_id for user_id, n in before.people.items() if before.seats[n].away}
        assert set(before.people) - set(after.people) <= away, "someone lost their seat"
        for user_id in after.people.keys() & before.people.keys():
            # Whoever was away when they agreed may still ask for their seat.
            players, terms, away_then = agreed[user_id]
            assert set(after.people) ^ players <= away | away_then, "dealt in without consent"
            assert terms == after.terms, "dealt in on other terms"

    def judge_clock(self, before, after):
        for turn in after.play.turns[len(before.play.turns) :]:
            sitter = before.seats[turn.seat]
            assert not turn.stand_in or sitter.played_by
            assert sitter.touched or sitter.left or turn.move.kind == "done"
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
            assert now.touched == (was.touched or self.picks_up == (was.user_id or 0))
            assert now.forfeit or not was.forfeit
            if now.forfeit and not was.forfeit:
                assert was.touched, "a loss before picking up"
                if not now.idled_out and after.ending != "deserted":
                    assert holds_cards(before, seat)
                    assert was.user_id == self.accepts_loss, "a loss that was not accepted"
            if now.left and not was.left and holds_cards(before, seat):
                assert now.forfeit == was.touched, "they slipped away"

    def judge_result(self, before, after):
        sides = 2 if after.rules.teams else len(after.seats)
        stayed = {n % sides for n, s in enumerate(after.seats) if not s.level and not s.excused}
        for seat, sitter in enumerate(after.seats):
            outcome = results.outcome(after, seat)
            self.judge_outcome(before, after, seat, outcome)
            if sitter.user_id and outcome:
                self.outcomes[sitter.user_id, outcome] += 1
                self.games.add((after.id, after.game_number))
                assert bool(sitter.rating) == (len(stayed) > 1 and after.rated)
        if after.ending == "stopped" and not self.closing:
            for user_id, seat in after.people.items():
                if holds_cards(after, seat) and not after.seats[seat].away:
                    assert user_id in self.votes[after.id], "stopped against their will"

    def judge_outcome(self, before, after, seat, outcome):
        sitter, side = after.seats[seat], results.team(after, seat)
        turns = [t for t in after.play.turns if t.seat == seat and t.move.kind != "done"]
        own = [not (turn.late or turn.stand_in) for turn in turns]
        carried = turns and (turns[-1].stand_in or sum(own) < len(own) / 2)
        stopped = after.ending in ("called_off", "unreachable") or sitter.stop_vote
        if not sitter.touched:
            assert outcome is None, "a result for cards that were never picked up"
        elif sitter.forfeit or (sitter.idled_out and not stopped):
            assert outcome == "durak", "a way out that was no loss"
        elif after.ending == "played" and seat in after.game.duraks:
            assert outcome == "durak", "they could not have lost"
        elif carried:
            assert outcome in (None, "durak"), "a computer won it for them"
        elif not any(holds_cards(before, n) or after.seats[n].forfeit for n in side):
            assert outcome == "win" or (outcome == "draw" and after.game.over), "a win is gone"
