from tests.process.launcher import clocks, tuned

from .causes import OVERLOAD
from .features import FEATURES
from .run import Plan, soak

QUICKER = {
    "bot.tables.timing.DESERTED_GRACE": 5,
    **{name: value for feature in FEATURES.values() for name, value in feature.QUICKER.items()},
}
SHORT = Plan(
    games=10,
    features={name: feature.SHORT_SIZES for name, feature in FEATURES.items()},
    kills=2,
    outage=(0.2, 0.4),
    between_kills=(0.5, 1.0),
    between_mishaps=0.1,
    think=(0.0, 0.03),
    patience=2.0,
    nap=3.0,
    latency=(0.0, 0.01),
    rate_limits=False,  # Five edits in two seconds would set the pace of these quick games.
    time_to_finish=120.0,
    process=tuned(clocks(2, 1, 1) | QUICKER),
)


async def test_a_short_soak_finds_nothing_wrong(tmp_path):
    report = await soak(SHORT, tmp_path)

    report.findings.pop(OVERLOAD, None)  # Other work on the machine can stall either loop.
    assert report.findings == {}
    assert report.figures["results"]["played"] >= 3
