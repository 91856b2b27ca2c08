"""An excuse covers the interactions that its fault really touched, and no others."""

import math
from types import SimpleNamespace

import pytest

from tests.standin import Discord
from tests.standin.traffic import Fault

from . import causes
from .causes import API, DELETED, DISK, DOWN, GATEWAY, KILLED, RATE_LIMIT, Causes, Outage
from .pulse import BEAT, Pulse

SENT = 100.0
STEADY = Pulse(n * BEAT for n in range(2200))
STALLED = Pulse(beat for beat in STEADY.beats if not SENT + 1 < beat < SENT + 2)


def missed(*, outage=None, shard=0, heard=True, back=None, setbacks=()):
    """An unanswered tap on shard 0. Times are from its sending; `back` is (when, resumed)."""
    discord = Discord()
    discord.use_shards(2)
    discord.gateway.arrivals = [(0.0, False), *([(SENT + back[0], back[1])] if back else ())]
    judge = Causes(discord)
    if outage:
        cause, began, ended = outage
        shards = [discord.gateways[shard]] if cause in (DOWN, GATEWAY) else []
        judge.outages.append(Outage(cause, shards, SENT + began, SENT + ended))
    person = discord.person("Ann")
    tap = SimpleNamespace(person=person, channel=person.dm, type=3, owners={"0": "0"})
    tap.sent_at, tap.heard = SENT, heard
    tap.setbacks = [(SENT + when, by) for when, by in setbacks]
    judge.missed.append(tap)
    return judge


CASES = {
    "nothing happened": (None, {}),
    "down": (DOWN, {"outage": (DOWN, -1, 5), "heard": False, "back": (5, False)}),
    "its shard was still starting": (DOWN, {"outage": (DOWN, -9, -1), "heard": False}),
    "its shard never started": (None, {"outage": (DOWN, -9, -3), "heard": False}),
    "heard just after a start": (None, {"outage": (DOWN, -9, -0.1)}),
    "killed in flight": (KILLED, {"outage": (KILLED, 1, 1.1)}),
    "killed when a deferral was overdue": (None, {"outage": (KILLED, 2.5, 2.6)}),
    "killed before a retry": (
        KILLED,
        {"outage": (KILLED, 2.5, 2.6), "setbacks": [(1.4, Fault(500))]},
    ),
    "killed earlier": (None, {"outage": (KILLED, -2, -1.9)}),
    "replayed late": (GATEWAY, {"outage": (GATEWAY, -1, 2.5), "heard": False, "back": (2.8, True)}),
    "replayed in time": (None, {"outage": (GATEWAY, -1, 1), "heard": False, "back": (1.2, True)}),
    "slow to resume": (None, {"outage": (GATEWAY, -1, -1), "heard": False, "back": (2.8, True)}),
    "session lost": (GATEWAY, {"outage": (GATEWAY, -1, -1), "heard": False, "back": (0.2, False)}),
    "another shard down": (None, {"outage": (GATEWAY, -1, 9), "shard": 1, "heard": False}),
    "cut after delivery": (None, {"outage": (GATEWAY, 0.5, 9)}),
    "one 500": (None, {"setbacks": [(0.1, Fault(500))]}),
    "two 503s": (API, {"setbacks": [(0.1, Fault(503)), (1.2, Fault(503))]}),
    "a 503 when it was too late": (None, {"setbacks": [(3.1, Fault(503))]}),
    "a slow request": (API, {"setbacks": [(1, Fault(delay=2))]}),
    "a short 429": (None, {"setbacks": [(0.1, Fault(429, retry_after=0.3))]}),
    "a long 429": (RATE_LIMIT, {"setbacks": [(0.1, Fault(429, retry_after=3))]}),
    "a ban": (RATE_LIMIT, {"setbacks": [(0.1, Fault(429, scope="cloudflare"))]}),
    "channel deleted": (DELETED, {"setbacks": [(0.1, 10003)]}),
    "message deleted": (None, {"setbacks": [(0.1, 10008)]}),
    "disk locked": (None, {"outage": (DISK, 0, 3)}),
}


@pytest.mark.parametrize(("excuse", "story"), CASES.values(), ids=CASES)
def test_each_has_one_cause_and_fails_the_soak_unless_excused(excuse, story):
    counts, findings = missed(**story).judge(STEADY, STEADY)

    assert {cause: n for cause, n in counts.items() if n} == {excuse or causes.NO_EXCUSE: 1}
    assert list(findings) == ([] if excuse else [causes.UNANSWERED])


@pytest.mark.parametrize(
    ("bot", "own", "cause"),
    [(STALLED, STEADY, causes.BOT_BUSY), (STEADY, STALLED, causes.SOAK_BUSY)],
)
def test_a_stalled_loop_is_named_and_is_no_excuse(bot, own, cause):
    counts, findings = missed().judge(bot, own)

    assert (counts[cause], list(findings)) == (1, [causes.OVERLOAD])
    assert (STALLED.overloaded_seconds(), STEADY.overloaded_seconds()) == (3, 0)


async def test_the_stand_in_notes_which_interaction_a_fault_touched(rig, monkeypatch):
    await rig.run()
    discord, judge, (ann,) = rig.discord, Causes(rig.discord), rig.people(1)
    ban = discord.inject(429, count=math.inf, scope="cloudflare", kind="callback")
    banned = ann.slash(ann.dm, "durak help")
    await rig.until(lambda: banned.setbacks)

    async def silence(*_):
        pass

    monkeypatch.setattr(rig.bot.core.router, "serve", silence)
    ignored = ann.slash(ann.dm, "durak help")
    await rig.under_way(ignored)
    ban.stop()
    with judge.outage(GATEWAY, discord.gateways):
        discord.drop_gateway(resumable=False)
        lost = ann.slash(ann.dm, "durak help")
    await rig.until(lambda: discord.gateway.connected)

    assert [judge.excuse(each) for each in (banned, ignored, lost)] == [RATE_LIMIT, None, GATEWAY]
