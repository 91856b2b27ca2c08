"""What goes wrong around the bot during a soak, each kind in turn."""

import asyncio
import contextlib
import itertools
import math
import sqlite3
from collections import Counter

import psutil

from .causes import DISK, GATEWAY
from .player import table_of


class Mishaps:
    def __init__(self, discord, bot, crowd, parties, rng, outage, causes):
        self.outage, self.causes = outage, causes
        self.discord, self.bot, self.crowd = discord, bot, crowd
        self.parties, self.rng = parties, rng
        self.struck = Counter()
        # Those that end tables come round less often, so that most games go on.
        light = [self.dead_token, self.dismissed_hand, self.deleted_board, self.archived_thread]
        heavy = [self.lost_permissions, self.locked_database, self.dropped_gateway]
        heavy += [self.deleted_channel, self.full_disk, self.locked_thread]
        heavy += [self.removal_from_server, self.lost_session]
        heavy += [self.api_outage, self.shards_down, self.cloudflare_ban]
        self.kinds = [*light, *heavy]
        self._turns = itertools.cycle([*self.kinds, *light * 5])

    def bad_weather(self):
        """A share of all requests fails from now on. Gives the faults by name."""
        inject, path = self.discord.inject, "/(interactions|webhooks|channels)/"
        return {
            "429": inject(429, rate=0.005, path=path, retry_after=0.3),
            "500": inject(500, rate=0.003, path=path),
            "503": inject(503, rate=0.002, path=path),
            "502 after the work": inject(502, rate=0.003, path=path, after=True),
            "slow request": inject(rate=0.003, path=path, delay=2.0),
            "slow answer": inject(rate=0.003, path=path, delay=4.0, after=True),
        }

    async def strike(self):
        mishap = next(self._turns)
        with contextlib.suppress(IndexError):  # Nothing is left that it could happen to.
            await mishap()
            self.struck[mishap.__name__.replace("_", " ")] += 1

    async def dead_token(self):
        for guest in self._party().guests:
            guest.person.expire_tokens()

    async def dismissed_hand(self):
        self.rng.choice(self._party().guests).hand.dismiss()

    async def deleted_board(self):
        self.rng.choice([p.board for p in self.parties if p.board]).delete()

    async def archived_thread(self):
        self._party("thread").channel.archive()

    async def locked_thread(self):
        self._doomed(self._party("thread")).channel.lock()

    async def lost_permissions(self):
        party = self._party("channel", "feature")
        party.channel.permit(view_channel=False)
        party.hidden = True
        for guest in party.guests:
            guest.person.expire_tokens()

    async def deleted_channel(self):
        self._doomed(self._party("channel", "room", "feature")).channel.delete()

    async def removal_from_server(self):
        guild = self._party("channel").channel.guild
        for party in self.parties:
            if party.channel.guild is guild:
                self._doomed(party)
        guild.remove_bot()

    async def dropped_gateway(self):
        with self.causes.outage(GATEWAY, [self.discord.gateway]):
            self.discord.drop_gateway()

    async def lost_session(self):
        with self.causes.outage(GATEWAY, [self.discord.gateway]):
            self.discord.drop_gateway(resumable=False)

    async def api_outage(self):
        await self._for_a_while(self.discord.inject(503, count=math.inf))

    async def cloudflare_ban(self):
        await self._for_a_while(self.discord.inject(429, count=math.inf, scope="cloudflare"))

    async def shards_down(self):
        shards = self.rng.sample(
            self.discord.gateways, self.rng.randint(2, len(self.discord.gateways))
        )
        with self.causes.outage(GATEWAY, shards):
            for shard in shards:
                shard.drop(stay_down=True)
            await asyncio.sleep(self.rng.uniform(*self.outage))
        for shard in shards:
            shard.restore()

    async def _for_a_while(self, fault):
        await asyncio.sleep(self.rng.uniform(*self.outage))
        fault.stop()

    async def locked_database(self):
        other = sqlite3.connect(self.bot.database_path, timeout=30, check_same_thread=False)
        with self.causes.outage(DISK), contextlib.closing(other):
            # In a thread, since Discord must go on while this waits for the bot's commit.
            await asyncio.to_thread(other.execute, "BEGIN IMMEDIATE")
            await asyncio.sleep(1.5)

    async def full_disk(self):
        with self.causes.outage(DISK), no_room(self.bot):
            await asyncio.sleep(0.5)

    def _party(self, *kinds):
        def intact(channel):
            removed = channel.guild and not channel.guild.has_bot
            return not (channel.deleted or channel.locked or removed)

        fit = [p for p in self.parties if intact(p.channel) and (p.kind in kinds or not kinds)]
        return self.rng.choice(fit)

    def _doomed(self, party):
        self.crowd.witness.unseen_ends.update(table_of(guest.hand) for guest in party.guests)
        return party


@contextlib.contextmanager
def no_room(bot):
    """Every write that the process makes to a file fails, as on a full disk."""
    process = psutil.Process(bot.pid)
    before = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, before)
