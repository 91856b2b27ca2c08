"""Gives each unanswered interaction one cause, from what happened to that very interaction."""

import contextlib
import math
import time
from collections import defaultdict
from dataclasses import dataclass

from tests.standin.interactions import COMMAND
from tests.standin.traffic import Fault

from .pulse import OVERLOADED

DOWN, KILLED = "bot down or starting", "bot killed or stopped in flight"
GATEWAY, API, RATE_LIMIT = "gateway fault", "API fault", "rate limit"
DELETED, REMOVED = "channel deleted", "bot removed from the server"
EXCUSES = (DOWN, KILLED, GATEWAY, API, RATE_LIMIT, DELETED, REMOVED)
DISK = "disk fault"
"""No excuse, since the bot can defer. Nor is a dead token: each interaction brings a new one."""
SOAK_BUSY, BOT_BUSY = "no excuse (soak overloaded)", "no excuse (bot overloaded)"
NO_EXCUSE = "no excuse"
UNANSWERED, OVERLOAD = "unanswered", "overload"
"""The checks: for those with no excuse while both loops kept up, and for the rest of them."""

DEFER_BY = 1.5
"""Seconds by which the bot must have sent an answer or a deferral."""
SPARE = 0.5
"""Seconds that are enough for an answer, once nothing holds it up."""
RECONNECT = 2.0
"""Seconds in which a shard must be back, once it can be."""


@dataclass
class Outage:
    cause: str
    shards: tuple
    began: float
    ended: float = math.inf


class Causes:
    def __init__(self, discord):
        self.discord = discord
        self.outages, self.missed = [], []
        discord.on_interaction(lambda each: each.answered or self.missed.append(each))

    @contextlib.contextmanager
    def outage(self, cause, shards=()):
        """The soak itself causes this for as long as the block lasts, and cuts these gateways."""
        self.outages.append(outage := Outage(cause, tuple(shards), time.monotonic()))
        yield
        outage.ended = time.monotonic()

    def judge(self, bot_pulse, own_pulse):
        """How many went unanswered for each cause, and those with no excuse by check."""
        counts = dict.fromkeys([*EXCUSES, SOAK_BUSY, BOT_BUSY, NO_EXCUSE], 0)
        findings = defaultdict(list)
        for interaction in self.missed:
            if not (cause := self.excuse(interaction)):
                cause, story = self._blame(interaction, bot_pulse, own_pulse)
                findings[UNANSWERED if cause == NO_EXCUSE else OVERLOAD].append(story)
            counts[cause] += 1
        return counts, dict(findings)

    def excuse(self, interaction):
        """What left the bot no time to answer, or None."""
        if not interaction.owners:
            return REMOVED
        sent = interaction.sent_at
        held_until, cause = max(self._holds(interaction), default=(sent, None))
        if held_until + SPARE > sent + self.discord.answer_window:
            return cause
        due = max(held_until, sent + DEFER_BY) + SPARE
        return KILLED if self._during(KILLED, sent, due) else None

    def _holds(self, interaction):
        """Each thing that kept it from the bot, or the answer from Discord, and until when."""
        sent, shard = interaction.sent_at, self.discord.gateway_of(interaction.channel.guild)
        cuts = [o for o in self.outages if shard in o.shards and o.began <= sent]
        if not interaction.heard and cuts and sent < (due := cuts[-1].ended + RECONNECT):
            back, replayed = next((a for a in shard.arrivals if a[0] > sent), (None, False))
            yield min(back, due) if replayed else math.inf, cuts[-1].cause
        failures = 0
        for when, setback in interaction.setbacks:
            if when > sent + self.discord.answer_window:
                return
            if setback == 10003:
                yield math.inf, DELETED
            elif isinstance(setback, Fault) and setback.status == 429:
                banned = setback.scope == "cloudflare"
                yield math.inf if banned else when + setback.retry_after, RATE_LIMIT
                failures += 1
            elif isinstance(setback, Fault):
                # discord.py waits 1, 3, 5... seconds before it tries again.
                yield when + setback.delay + (1 + 2 * failures if setback.status else 0), API
                failures += bool(setback.status)

    def _during(self, cause, begin, end):
        return [o for o in self.outages if o.cause == cause and o.began < end and begin < o.ended]

    def _blame(self, interaction, bot_pulse, own_pulse):
        sent = interaction.sent_at
        end = sent + self.discord.answer_window
        end = min([end, *(kill.began for kill in self._during(KILLED, sent, end))])
        begin = sent if interaction.heard else sent - RECONNECT
        bot, own = bot_pulse.lost(begin, end), own_pulse.lost(begin, end)
        cause = NO_EXCUSE if bot + own < OVERLOADED else BOT_BUSY if bot > own else SOAK_BUSY
        tries = [
            f"{(by.status or 'slow') if isinstance(by, Fault) else by} at {when - sent:.1f} s"
            for when, by in interaction.setbacks
        ]
        facts = [
            f"{interaction.person}'s {'command' if interaction.type == COMMAND else 'tap'}",
            f"{sent - own_pulse.beats[0]:.1f} s into the soak",
            "delivered" if interaction.heard else "its shard was away",
            *(f"held by {by} for {until - sent:.1f} s" for until, by in self._holds(interaction)),
            f"tries: {', '.join(tries) or 'none'}",
            f"the bot's loop lost {bot:.1f} s and the soak's {own:.1f} s",
            *(outage.cause for outage in self._during(DISK, sent, end)),
        ]
        return cause, "; ".join(facts)
