import argparse
import random

import pytest

from bot.ai import baselines
from bot.engine import Card, Move, PlayerView, Rules
from bot.process import arena
from tests.ai.games import arrange


def durak_arena(line: str) -> int:
    parser = argparse.ArgumentParser()
    arena.add_arguments(parser)
    return arena.run(parser.parse_args(line.split()))


def score(player: str, rival: str, games: int) -> float:
    played = [arena.play_game(Rules(), [player, rival], 1, number) for number in range(games)]
    outcomes = [record.outcome for game in played for record in game if record.player == player]
    return (outcomes.count("win") + outcomes.count("draw") / 2) / games


def test_the_levels_are_in_order() -> None:
    assert score("normal", "cheapest", 300) > 0.55
    assert score("easy", "normal", 100) < 0.3
    assert score("hard", "normal", 4) > 0.5
    assert score("expert", "normal", 20) > 0.6


def test_a_team_counts_once_in_each_game(capsys: pytest.CaptureFixture[str]) -> None:
    records = arena.play_game(Rules(teams=True), ["easy", "normal"] * 3, 1, 1)
    assert [record.player for record in records] == ["normal", "easy"]
    assert durak_arena("expert easy --teams --games 12") == 0
    title, _, expert, _ = capsys.readouterr().out.splitlines()
    assert title == "12 games, 4 seats in teams, throw-in rules, seed 1"
    assert float(expert.split()[1].rstrip("%")) > 70


def test_each_deal_is_played_from_every_seat(monkeypatch: pytest.MonkeyPatch) -> None:
    hands: list[tuple[int, tuple[Card, ...]]] = []

    def spy(view: PlayerView, rng: random.Random) -> Move:
        if view.bout.number == 1 and not view.bout.attacks:
            hands.append((view.seat, view.hand))
        return baselines.cheapest(view, rng)

    monkeypatch.setitem(arena.PLAYERS, "spy", spy)
    monkeypatch.setitem(arena.PLAYERS, "other", spy)
    games = [arena.play_game(Rules(), ["spy", "other", "other"], 1, number) for number in range(4)]
    assert hands[0] == hands[1] == hands[2] != hands[3]
    assert {[record.player for record in game].index("spy") for game in games[:3]} == {0, 1, 2}


def test_jobs_do_not_change_the_result(capsys: pytest.CaptureFixture[str]) -> None:
    reports = []
    for jobs in (1, 2):
        assert durak_arena(f"easy miser --seats 3 --games 10 --rules orderly --jobs {jobs}") == 0
        reports.append([line[:62] for line in capsys.readouterr().out.splitlines()])
    assert reports[0] == reports[1]
    assert reports[0][0] == "12 games, 3 seats, orderly rules, seed 1"
    assert [line.split()[0] for line in reports[0][2:]] == ["easy", "miser"]


def test_house_rules_reach_the_table(
    monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    played: set[Rules] = set()

    def spy(view: PlayerView, rng: random.Random) -> Move:
        played.add(view.rules)
        return baselines.cheapest(view, rng)

    monkeypatch.setitem(arena.PLAYERS, "spy", spy)
    house = "--set deck=24 --set throw_after_take=false"
    assert durak_arena(f"spy easy --games 2 --rules transfer {house}") == 0
    assert played == {Rules(deck=24, transfer="play", throw_after_take=False)}
    assert "transfer rules, deck=24, throw_after_take=false, seed" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("rule", "message"), [("jokers=2", "no option 'jokers'"), ("deck", "one of 24, 36, 52")]
)
def test_a_bad_house_rule(rule: str, message: str, capsys: pytest.CaptureFixture[str]) -> None:
    with pytest.raises(SystemExit):
        durak_arena(f"--set {rule}")
    assert message in capsys.readouterr().err


def test_a_draw_scores_a_half() -> None:
    records = [arena.Record("hard", "win", [0.01, 0.03]), arena.Record("hard", "draw", [])]
    _, score, _, durak, _, draws, mean, slowest = arena.summary(records).split()
    assert (score, durak, draws, mean, slowest) == ("75.0%", "0.0%", "1", "20.00", "30.0")


def test_interval() -> None:
    assert arena.interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert arena.interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("hard master", "no player 'master'"),
        ("easy easy easy --teams", "teams need two players"),
        ("--teams --seats 5", "4 or 6 seats"),
        ("hard", "at least two players"),
        ("--set deck=24 --seats 5", "seats 2 to 4"),
        ("--set deck=24 --teams --seats 6", "and 4 seats"),
        ("--seats 7", "seats 2 to 6"),
        ("easy easy easy --seats 2", "do not fit"),
    ],
)
def test_a_bad_table(line: str, message: str, capsys: pytest.CaptureFixture[str]) -> None:
    assert durak_arena(line) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("line", ["--games 0", "--jobs many", "--jobs -1"])
def test_a_bad_number(line: str, capsys: pytest.CaptureFixture[str]) -> None:
    with pytest.raises(SystemExit):
        durak_arena(line)
    assert "from 1 up" in capsys.readouterr().err


@pytest.mark.parametrize(("stock", "move"), [("6H", "done"), ("", "attack 7H")])
def test_cheapest_throws_in_trumps_only_once_the_stock_is_gone(stock: str, move: str) -> None:
    game = arrange("7C 7H", "8C 9C", stock=stock, moves="attack 7C,beat 7C 8C")
    assert str(baselines.cheapest(game.view(0), random.Random())) == move
