"""One soak: gather a crowd, make trouble, let the games end, and audit."""

import asyncio
import contextlib
import random
import time
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from tests.process.launcher import tuned
from tests.standin import BotProcess, Discord

from .audit import audit
from .causes import DOWN, KILLED, Causes
from .crowd import Crowd
from .features import FEATURES
from .ledger import Ledger
from .mishaps import Mishaps
from .pulse import Pulse, beat, with_pulse
from .witness import Witness


@dataclass(frozen=True)
class Plan:
    """Times are in seconds. The defaults suit two cores, and run the bot with its real clocks."""

    games: int = 50
    latecomers: int | None = None
    """Parties that come during the kills and play one game; an eighth of `games` by default."""
    features: dict = field(default_factory=lambda: {n: f.SIZES for n, f in FEATURES.items()})
    """The people in each of a feature's own parties, which start among the kills."""
    kills: int = 10
    shards: int = 3
    outage: tuple = (3.0, 15.0)
    seed: int = 1
    between_kills: tuple = (2.0, 7.0)
    between_mishaps: float = 0.7
    think: tuple = (0.4, 1.2)
    patience: float = 45.0
    nap: float = 150.0
    latency: tuple = (0.02, 0.12)
    rate_limits: bool = True
    time_to_finish: float = 1800.0
    process: dict = field(default_factory=lambda: tuned(pace={}))


class Report(NamedTuple):
    figures: dict
    findings: dict
    log: str


@contextlib.asynccontextmanager
async def _sharded(plan):
    async with Discord(seed=plan.seed, rate_limits=plan.rate_limits) as discord:
        discord.use_shards(plan.shards)
        yield discord


async def soak(plan, folder, say=lambda line: None):
    began, rng = time.monotonic(), random.Random(plan.seed)
    own_pulse, pulse_file = Pulse(), folder / "pulse"
    process = with_pulse(plan.process, pulse_file)
    for name in plan.features:
        process["env"] = process["env"] | getattr(FEATURES[name], "SETTINGS", {})
    async with (
        _sharded(plan) as discord,
        BotProcess(discord, folder / "durak.db", **process) as bot,
    ):
        discord.latency = plan.latency
        with contextlib.closing(Ledger(bot.database_path)) as ledger:
            witness = Witness(ledger)
            discord.on_message(witness.see)
            crowd = Crowd(
                discord, witness, plan.seed, think=plan.think, patience=plan.patience, nap=plan.nap
            )
            causes = Causes(discord)
            with causes.outage(DOWN, discord.gateways):
                pass  # The first shard is up, and the others are still starting.
            work = crowd.keep_looking(), beat(own_pulse.beats.append)
            background = [asyncio.create_task(each) for each in work]
            try:
                figures = await _make_trouble(plan, bot, crowd, causes, rng, say)
                await _let_games_end(plan, crowd, ledger, say)
                for guest in crowd.guests.values():
                    guest.stop()
                with causes.outage(KILLED), causes.outage(DOWN, discord.gateways):
                    code, _ = await bot.terminate()
            finally:
                for task in background:
                    task.cancel()
                for guest in crowd.guests.values():
                    guest.stop()
            discord.message_hooks.clear()
            findings = audit(witness, discord, bot.output, crowd.parties)
            if code != 0:
                findings["exit"] = [f"the bot exited with {code}"]
            counts, unexcused = causes.judge(Pulse.read(pulse_file), own_pulse)
            findings |= unexcused
            figures |= _totals(witness, crowd) | {f"unanswered, {c}": n for c, n in counts.items()}
            figures["seconds"] = round(time.monotonic() - began)
            if seconds := own_pulse.overloaded_seconds():
                say(f"The soak overloaded itself for {seconds} s. Use fewer games or more cores.")
    return Report(figures, findings, bot.output)


async def _make_trouble(plan, bot, crowd, causes, rng, say):
    discord, ledger = crowd.discord, crowd.witness.ledger

    async def arrive(party, within):
        await asyncio.sleep(party.rng.uniform(0, within))
        await party.gather()

    early = crowd.invite(plan.games)
    async with asyncio.timeout(plan.time_to_finish):
        await asyncio.gather(*(arrive(party, plan.games / 20) for party in early))
    featured = crowd.admit(
        [
            FEATURES[name].party(crowd, number, size)
            for name, sizes in plan.features.items()
            for number, size in enumerate(sizes)
        ]
    )
    mishaps = Mishaps(discord, bot, crowd, [*early], rng, plan.outage, causes)
    weather = mishaps.bad_weather()
    # Latecomers, so that the kills hit lobbies too.
    span = plan.kills * plan.between_kills[1]
    latecomers = crowd.invite(plan.latecomers or plan.games // 8)
    for guest in (guest for party in latecomers for guest in party.guests):
        guest.rematches = False

    async def hold(party):
        await arrive(party, span / 4)
        mishaps.parties.append(party)

    late = asyncio.gather(*(arrive(party, span) for party in latecomers), *map(hold, featured))
    at_once, strikes = [len(ledger.in_phase("playing"))], 0
    for kill in range(plan.kills):
        # Kills have to hit play, and not only the recovery from the last one.
        answered = discord.outcomes["answered"] + at_once[-1] // 2
        with contextlib.suppress(TimeoutError):
            await discord.until(lambda n=answered: discord.outcomes["answered"] >= n, 15)
        due = time.monotonic() + rng.uniform(*plan.between_kills)
        while time.monotonic() < due:
            await mishaps.strike()
            strikes += 1
            await asyncio.sleep(plan.between_mishaps)
        at_once.append(len(ledger.in_phase("playing")))
        say(f"kill {kill + 1}: {at_once[-1]} games in play, {_moves(crowd.witness)} moves so far")
        with causes.outage(DOWN, discord.gateways):
            with causes.outage(KILLED):
                await bot.kill()
                await discord.until(lambda: not any(g.connected for g in discord.gateways), 30)
            await bot.start(timeout=120)
    for _ in range(strikes, len(mishaps.kinds)):
        await mishaps.strike()
    async with asyncio.timeout(plan.time_to_finish):
        await late
    discord.clear_faults()
    return {
        "kills": plan.kills,
        "games at once": f"{min(at_once)} to {max(at_once)}",
        "faults": dict(mishaps.struck) | {name: fault.hits for name, fault in weather.items()},
    }


async def _let_games_end(plan, crowd, ledger, say):
    for guest in crowd.guests.values():
        guest.rematches = False
    deadline, calm, told = time.monotonic() + plan.time_to_finish, 0, 0.0
    # Calm for a while, since a tap on Rematch may still be on its way.
    while calm < 6 and time.monotonic() < deadline:
        await asyncio.sleep(0.25)
        in_use = ledger.in_phase("lobby", "playing")
        in_use += [each for feature in FEATURES.values() for each in feature.in_play(ledger)]
        calm = 0 if in_use else calm + 1
        if time.monotonic() > told + 15:
            told = time.monotonic()
            say(f"{len(in_use)} still in play")


def _moves(witness):
    return sum(len(game.turns) for games in witness.games.values() for game in games.values())


def _totals(witness, crowd):
    histories = [history for games in witness.games.values() for history in games.values()]
    turns = [turn for history in histories for turn in history.turns]
    return {
        "people": len(crowd.guests),
        "games": len(histories),
        "by kind": dict(Counter(history.state["mode"]["kind"] for history in histories)),
        "by seats": dict(sorted(Counter(len(h.state["seats"]) for h in histories).items())),
        "results": dict(witness.ledger.rows("SELECT ending, count(*) FROM games GROUP BY ending")),
        **{name: feature.figures(witness.ledger) for name, feature in FEATURES.items()},
        "moves": len(turns),
        "moves by the clock": sum("!" in turn for turn in turns),
        "messages checked": witness.messages,
        "requests": crowd.discord.count(),
        "people's quirks": dict(crowd.did),
        "interactions": crowd.discord.outcomes.total(),
        "answered": crowd.discord.outcomes["answered"],
    }
