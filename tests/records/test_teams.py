"""Team games in the ratings and the records."""

import random

import pytest

from bot.engine import Game, Move, Rules
from bot.engine.cards import Card
from bot.records import standings
from bot.records.games import epaulettes, made_durak_by
from bot.records.queries import Partner
from bot.records.ratings import Pair
from bot.records.standings import EVERYWHERE, Ledger, Standing
from db.personal_data import PersonalData
from tests.records.real_games import COMPUTER, game, store
from tests.tables.builders import SERVER

ANN, BOB, VERA, GLEB, DINA, EGOR = range(11, 17)
WON = ("win", "durak", "win", "durak")
LOST = WON[::-1]
ALL = (ANN, BOB, VERA, GLEB)


class Club:
    def __init__(self, ratings=None):
        known = {(u, EVERYWHERE, "people"): Standing(rating=r) for u, r in (ratings or {}).items()}
        self.ledger = Ledger(known, {})

    def rating(self, user):
        return self.ledger.standings.get((user, EVERYWHERE, "people"), Standing()).rating

    def play(self, users, outcomes):
        """Each person's change of rating."""
        before = {user: self.rating(user) for user in users if user}
        played = game(*users, teams=len(users) > 2, outcomes=outcomes, guild_id=None)
        after = standings.updated(played, self.ledger, 0)
        self.ledger.standings.update(after.standings)
        self.ledger.pairs.update(after.pairs)
        return [self.rating(user) - rating for user, rating in before.items()]


@pytest.mark.parametrize(
    ("users", "outcomes", "expected"),
    [
        (ALL, WON, [22, -22, 22, -22]),
        (ALL, ("draw",) * 4, [0] * 4),
        ((ANN, BOB, COMPUTER, COMPUTER), WON, [20, -20]),
        ((ANN, BOB, COMPUTER, GLEB), WON, [22, -11, -11]),
        ((ANN, COMPUTER, VERA, COMPUTER), WON, [0, 0]),
        (ALL, ("win", "durak", None, "durak"), [22, -22, 0, -22]),
        (ALL, ("durak", "durak", "durak", "win"), [-11, 0, -11, 22]),
        (ALL, ("draw", "durak", "draw", "draw"), [11, -22, 11, 0]),
    ],
    ids=["even", "draw", "computers", "uneven", "one side", "carried", "left but won", "left drew"],
)
def test_what_a_first_team_game_is_worth(users, outcomes, expected):
    assert Club().play(users, outcomes) == expected


def test_a_team_is_as_strong_as_its_average():
    assert Club({ANN: 1300, VERA: 700}).play(ALL, WON) == [22, -22, 22, -22]
    assert Club({ANN: 1400}).play(ALL, WON) == [10, -10, 10, -10]


def test_points_only_pass_between_sides_and_never_against_the_result():
    rng, club = random.Random(1), Club()
    for _ in range(400):
        users = rng.sample([*ALL, DINA, EGOR, COMPUTER, COMPUTER], rng.choice((4, 6)))
        outcomes = (WON * 2)[: len(users)]
        changes = club.play(users, outcomes)
        won = [outcome == "win" for user, outcome in zip(users, outcomes, strict=True) if user]
        assert sum(changes) == 0
        assert all(c >= 0 if w else c <= 0 for c, w in zip(changes, won, strict=True))


@pytest.mark.parametrize("partner", ["computer", "friend", "weak", "fresh"])
@pytest.mark.parametrize("thrower", ["with a computer", "with face-down strangers"])
@pytest.mark.parametrize("duels_from", [10, 20, 30])
def test_thirty_games_thrown_by_one_newcomer_earn_under_68(partner, thrower, duels_from):
    club = Club({DINA: 400})
    for n in range(30):
        mate = {"computer": COMPUTER, "friend": VERA, "weak": DINA, "fresh": 100 + n}[partner]
        if n >= duels_from:
            club.play((ANN, BOB), WON[:2])
        elif thrower == "with a computer":
            club.play((ANN, BOB, mate, COMPUTER), WON)
        else:
            club.play((ANN, BOB, mate, 200 + n), (*WON[:3], None))
    assert 1000 < club.rating(ANN) < 1068


async def test_partners_are_neither_rivals_nor_opponents_and_the_best_has_won_most(
    database, records
):
    await store(
        database,
        *[game(*ALL, teams=True, outcomes=outcomes) for outcomes in (WON, WON, LOST)],
        game(ANN, COMPUTER, DINA, COMPUTER, teams=True, outcomes=WON, category="unrated"),
    )
    rivals, _ = await records.rivals(SERVER, ANN)
    assert {(rival.rival_id, rival.won, rival.lost) for rival in rivals} == {
        (BOB, 2, 1),
        (GLEB, 2, 1),
    }
    assert (await records.standing(EVERYWHERE, "people", ANN)).opponents == 2
    assert await records.best_partner(SERVER, ANN) == Partner(f"P{VERA}", 3, 2, VERA)
    await PersonalData(records._database).erase(VERA, 0)
    assert await records.best_partner(SERVER, ANN) == Partner(f"P{DINA}", 1, 1, DINA)


def test_only_the_partner_who_took_the_sixes_wears_them_and_an_opponent_made_both_durak():
    hands = [Card.parse_all(hand) for hand in ("", "8S 9S", "6C", "JS QS")]
    position = Game.arrange(Rules(teams=True), hands, (), Card.parse("AH"), lead=2)
    position = position.play(2, Move.parse("attack 6C")).play(3, Move.parse("take"))
    assert (position.durak, position.duraks) == (1, (1, 3))
    played = game(*ALL, teams=True, outcomes=WON)._replace(position=position)
    assert (epaulettes(position), played.decorated) == (Card.parse_all("6C"), 3)
    assert [made_durak_by(played, seat) for seat in range(4)] == [None, 2, None, 2]
    after = standings.updated(played, Ledger({}, {}), 0).standings
    assert [after[user, SERVER, "people"].epaulettes for user in ALL] == [0, 0, 0, 1]


def test_nobody_is_made_durak_by_a_partner():
    for seed in range(30):
        played = game(*ALL, teams=True, seed=seed)
        assert all(made_durak_by(played, seat) % 2 != seat % 2 for seat in played.position.duraks)


@pytest.mark.parametrize(("up", "gain"), [(19, 21), (20, 11)])
def test_a_weak_partner_adds_nothing_once_one_is_twenty_points_up(up, gain):
    club = Club({VERA: 200})
    for user, rival, sign in ((ANN, BOB, 1), (BOB, ANN, -1)):
        club.ledger.pairs[user, EVERYWHERE, rival] = Pair(1, sign, sign * up)
    club.play((ANN, BOB, VERA, COMPUTER), WON)
    points = [club.ledger.pairs[a, EVERYWHERE, b].points for a, b in ((ANN, BOB), (BOB, ANN))]
    assert points == [up + gain, -up - gain]


async def test_a_best_partner_takes_a_win_in_that_server(database, records):
    await store(
        database,
        game(*ALL, teams=True, outcomes=LOST),
        game(*ALL, teams=True, outcomes=WON, guild_id=SERVER + 1),
    )
    assert await records.best_partner(SERVER, ANN) is None
