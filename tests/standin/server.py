"""The stand-in as a test holds it: start and stop, the world, faults and counts."""

import asyncio
import math
import os
import time
from collections import Counter, OrderedDict

from aiohttp import web

from . import openapi
from .application import Application
from .gateway import Gateway
from .people import Person
from .places import GROUP_DM, Channel, Guild
from .rest import PREFIX, make_app
from .routes import ROUTES
from .traffic import Fault, Traffic
from .wire import snowflake


class Discord:
    """`latency` is a range of round trips in seconds. All but the seed can change at any time."""

    def __init__(
        self,
        *,
        seed=0,
        latency=None,
        rate_limits=False,
        answer_window=3.0,
        token_life=900.0,
        tls=None,
    ):
        self._tls = tls  # an SSLContext, to serve https and wss
        # Only under pytest, so that benchmarks and the long soak do not pay for it.
        self.spec = openapi.load() if "PYTEST_CURRENT_TEST" in os.environ else None
        self.latency, self.rate_limits = latency, rate_limits
        self.answer_window, self.token_life = answer_window, token_life
        self.token = "stand-in.bot.token"
        self.application = Application()
        self.traffic = Traffic(self, seed)
        self.gateway = Gateway(self)
        self.gateways = [self.gateway]  # by shard
        self.guilds, self.channels, self.people = [], {}, {}
        self.interactions = OrderedDict()  # by token, for as long as one lives
        self.reported_dead = OrderedDict()
        self.expired_before = 0
        self.dms_opened, self.most_dms = [], math.inf  # when each was; any more get 40003
        self.message_hooks, self.interaction_hooks = [], []

        self.violations = []  # payloads refused with 50035, and routes that are not modelled
        self.requests = Counter()  # by (kind, status); routes.py names the kinds
        self.refusals = Counter()  # by Discord's error code
        self.outcomes = Counter()  # of interactions
        self.dead_token_uses = 0  # after the bot was told that the token is dead
        self._failure = None

    async def __aenter__(self):
        self._runner = web.AppRunner(make_app(self), access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096, ssl_context=self._tls).start()
        address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        s = "s" if self._tls else ""
        self.url, self.gateway_url = f"http{s}://{address}", f"ws{s}://{address}/gateway"
        self.api_url = self.url + PREFIX
        return self

    async def __aexit__(self, kind, error, traceback):
        for gateway in self.gateways:
            gateway.drop()
        await self._runner.cleanup()
        self._raise_failure()

    def use_shards(self, count):
        """Before the bot starts. Drop and restore each of `gateways` by itself."""
        self.gateways[1:] = [Gateway(self, number) for number in range(1, count)]

    def gateway_of(self, guild):
        return self.gateways[(guild.id >> 22) % len(self.gateways) if guild else 0]

    def guild(self, name="Server", *, locale="en-US", bot=True):
        """A new server. With `bot=False` the app is there only as people's user install."""
        guild = Guild(self, name, locale, has_bot=False)
        self.guilds.append(guild)
        if bot:
            guild.add_bot()
        return guild

    def person(self, name, **traits):
        """A new person, who is in every server. See Person for the traits."""
        person = Person(self, name, **traits)
        self.people[person.id] = person
        return person

    def group_dm(self, *people):
        return Channel(self, GROUP_DM, people=people)

    @property
    def headers(self):
        """For a request that a test makes by hand."""
        return {"Authorization": f"Bot {self.token}", "User-Agent": "DiscordBot (test, 0)"}

    @property
    def commands(self):
        return self.application.commands

    @property
    def emojis(self):
        return list(self.application.emojis.values())

    def on_message(self, callback):
        """Call `callback(message)` after every create, edit and delete.

        What it raises comes out of `until`, or else at the end of the `async with`.
        """
        self.message_hooks.append(callback)
        return callback

    def on_interaction(self, callback):
        """Call `callback(interaction)` when one gets its outcome."""
        self.interaction_hooks.append(callback)
        return callback

    async def until(self, predicate, timeout=5.0):  # noqa: ASYNC109
        """Wait for `predicate()` to be true, and give its value."""
        # Polling costs the same however busy the server is, and sees more than messages.
        deadline = time.monotonic() + timeout
        while True:
            self._raise_failure()
            if value := predicate():
                return value
            if time.monotonic() > deadline:
                raise TimeoutError(f"not true in {timeout} s; violations: {self.violations[-5:]}")
            await asyncio.sleep(0.005)

    def count(self, kind=None, status=None):
        return sum(
            n for (k, s), n in self.requests.items() if kind in (None, k) and status in (None, s)
        )

    def expire_tokens(self):
        """Kill every interaction token given out so far."""
        self.expired_before = snowflake()

    def inject(self, status=None, *, count=None, rate=None, **details):
        """Fail the next `count` requests (one by default), or a seeded `rate` of them.

        status       429 or a 5xx; None for an answer that is only slow
        delay        seconds to hold the request
        after        carry the request out first, so that only its answer is slow or lost
        path, kind   only requests whose "METHOD /path" has this regex, or of this kind
        uploads      only requests that carry a file
        retry_after  for a 429, whose `scope` may be "global", or "cloudflare" for a ban
        body         the JSON of any other status, a 400 included

        Gives a Fault, which has `hits` and `stop()`.
        """
        if details.get("kind") not in {None, *(kind for kind, *_ in ROUTES)}:
            raise LookupError(f"no requests of kind {details['kind']!r}")
        if count is None:
            count = 1 if rate is None else math.inf
        fault = Fault(status, count=count, rate=1.0 if rate is None else rate, **details)
        self.traffic.faults.append(fault)
        return fault

    def hold(self, **details):
        """As `inject`, but the request, or with `after` its answer, waits for `release()`."""
        return self.inject(gate=asyncio.Event(), **details)

    def clear_faults(self):
        self.traffic.faults.clear()

    def drop_gateway(self, *, resumable=True, stay_down=False):
        """Cut the socket. With `stay_down`, reconnecting hangs until `restore_gateway`."""
        self.gateway.drop(resumable=resumable, stay_down=stay_down)

    def restore_gateway(self):
        self.gateway.restore()

    def remember(self, interaction):
        self.interactions[interaction.token] = interaction
        horizon = interaction.sent_at - max(self.token_life, self.answer_window)
        while next(iter(self.interactions.values())).sent_at < horizon:
            self.interactions.popitem(last=False)

    def notify(self, hooks, subject):
        for hook in hooks:
            try:
                hook(subject)
            except Exception as error:
                self.fail(error)

    def fail(self, error):
        """Keep an error from a hook or a handler for the test, where the bot cannot swallow it."""
        self._failure = self._failure or error

    def _raise_failure(self):
        failure, self._failure = self._failure, None
        if failure:
            raise failure
