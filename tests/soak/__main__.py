"""`python -m tests.soak`: many games at once on the real process, under faults and kills."""

import argparse
import sys
import tempfile
from pathlib import Path

from bot import event_loop

from .audit import CHECKS
from .causes import OVERLOAD, UNANSWERED
from .features import FEATURES
from .run import Plan, soak


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.soak", description=__doc__)
    parser.add_argument("--games", type=int, default=Plan.games, help="tables opened at the start")
    parser.add_argument("--latecomers", type=int, help="tables opened later, for one game each")
    with_parties = {name: feature for name, feature in FEATURES.items() if feature.SIZES}
    for name, feature in with_parties.items():
        parser.add_argument(
            f"--{name}", type=int, nargs="*", default=feature.SIZES, help="the people in each"
        )
    parser.add_argument("--kills", type=int, default=Plan.kills)
    parser.add_argument("--seed", type=int, default=Plan.seed, help="of the people and the faults")
    parser.add_argument("--keep", type=Path, help="a new folder for the database and the log")
    options = parser.parse_args()
    plan = Plan(
        options.games,
        options.latecomers,
        {name: getattr(options, name) for name in with_parties},
        options.kills,
        seed=options.seed,
    )
    with tempfile.TemporaryDirectory(prefix="durak-soak-") as scratch:
        folder = options.keep or Path(scratch)
        folder.mkdir(exist_ok=options.keep is None)
        report = event_loop.run(soak(plan, folder, lambda line: print(line, flush=True)))
        (folder / "bot.log").write_text(report.log, encoding="utf-8")
    for name, figure in report.figures.items():
        print(f"{name}: {figure}")
    for check in dict.fromkeys([*CHECKS, UNANSWERED, OVERLOAD, *report.findings]):
        problems = report.findings.get(check, [])
        print(f"check {check}: {f'FAILED, {len(problems)} times' if problems else 'ok'}")
        for problem in problems[:5]:
            print(f"    {problem}")
    return 1 if report.findings else 0


if __name__ == "__main__":
    sys.exit(main())
