"""Who is in a tournament, and when each part of it falls due."""

from dataclasses import replace

import pytest

from bot.engine import Rules
from bot.features.tournaments import deadlines, entries, rounds
from bot.features.tournaments.errors import TournamentRefusal
from bot.features.tournaments.scoring import without_a_game
from bot.features.tournaments.tournament import KNOCK_OUT, Entrant, MatchScore, TournamentTerms
from bot.tables.errors import Refusal
from bot.tables.seat import Person
from bot.tables.timing import Pace
from tests.features.tournaments.values import lobby
from tests.tables.builders import refused


def statuses(tournament):
    return [entrant.status for entrant in tournament.entrants]


def test_whoever_left_or_was_absent_comes_back_under_their_number():
    tournament = rounds.note_absent(entries.withdraw(rounds.start(lobby(4), 0), 1), 0, [0, 1, 2])
    tournament = entries.withdraw(tournament, 3)
    assert statuses(tournament) == ["withdrawn", "absent", "withdrawn", "in"]
    assert tournament.matches[0].absent == (0, 1, 2)
    with refused(TournamentRefusal.NOT_ENTERED):
        entries.withdraw(tournament, 3)
    for person in (Person(1, "Ann"), Person(2, "Bob"), Person(9, "Late", guild_id=7)):
        tournament = entries.join(tournament, person)
    assert tournament.active == [0, 1, 3, 4]
    assert (tournament.entrants[0], tournament.entrants[4]) == (
        Entrant("Ann", 1),
        Entrant("Late", 9, 7),
    )


def test_a_removal_is_final_even_for_someone_who_is_then_forgotten():
    removed = entries.remove(rounds.start(lobby(4), 0), 1)
    assert (removed.organiser, entries.remove(lobby(4), 2).organiser) == (None, 1)
    for user_id in (1, 9):
        with refused(TournamentRefusal.ALREADY_GONE):
            entries.remove(removed, user_id)
    for tournament in (removed, entries.erase(removed, 1)):
        with refused(TournamentRefusal.REMOVED):
            entries.join(tournament, Person(1, "Ann"))


def test_being_forgotten_costs_a_place_only_until_the_end():
    playing = rounds.start(lobby(4), 0).with_entrant(1, guild_id=7)
    erased = entries.erase(playing, 2)
    assert (erased.entrants[1], erased.organiser) == (Entrant("", status="removed"), 1)
    assert entries.join(erased, Person(2, "Bob")).active == [0, 2, 3, 4]
    erased = entries.erase(replace(playing, phase="finished"), 1)
    assert (erased.entrants[0], erased.organiser) == (Entrant(""), None)


@pytest.mark.parametrize(
    ("count", "refusal"),
    [(1, TournamentRefusal.TOO_LATE), (KNOCK_OUT, TournamentRefusal.NO_LATE_ENTRY)],
)
def test_nobody_joins_once_the_last_round_or_a_knock_out_is_seated(count, refusal):
    tournament = rounds.start(lobby(4, rounds=count), 0)
    assert entries.join(tournament, Person(1, "Ann")) is tournament
    with refused(refusal):
        entries.join(tournament, Person(9, "Late"))
    with refused(TournamentRefusal.OVER):
        entries.join(rounds.cancel(tournament, "stopped", 0), Person(9, "Late"))


def test_only_a_join_in_the_lobby_salts_the_deals():
    tournament = rounds.start(entries.join(lobby(3), Person(4, "Gleb", request_id=44)), 0)
    assert entries.join(tournament, Person(5, "Late", request_id=55)).salt == 44


def test_a_ban_concerns_the_organiser_and_those_who_could_still_win():
    tournament = entries.withdraw(entries.withdraw(lobby(8, seats=6, rounds=KNOCK_OUT), 1), 2)
    tournament = entries.remove(entries.withdraw(rounds.start(tournament, 0), 3), 4)
    players = tournament.matches[0].players
    scores = tuple(MatchScore("durak" if n in (2, 4) else "win") for n in players)
    tournament = rounds.decide(tournament, 0, scores)
    assert statuses(tournament)[2:6] == ["withdrawn", "removed", "out", "in"]
    assert list(filter(tournament.has_part, range(1, 10))) == [1, 3, 6, 7, 8]
    assert not replace(tournament, phase="finished").has_part(6)


def test_computers_make_up_four_but_never_play_alone():
    sizes = [len(entries.fill_with_computers(lobby(n)).active) for n in (0, 1, 3, 5)]
    assert sizes == [0, 4, 4, 5]
    assert entries.fill_with_computers(lobby(3)).entrants[3] == Entrant("Fox", level="normal")


def test_its_games_have_no_teams_and_fit_the_deck():
    terms = TournamentTerms(Rules(deck=24, teams=True), seats=4)
    assert entries.set_terms(lobby(1), terms).terms == TournamentTerms(Rules(deck=24), seats=4)
    with refused(Refusal.DECK_TOO_SMALL):
        entries.set_terms(lobby(1), replace(terms, seats=5))
    with refused(TournamentRefusal.STARTED):
        entries.set_terms(rounds.start(lobby(4), 0), terms)


def test_each_chosen_time_is_put_back_once_for_too_few():
    with refused(TournamentRefusal.TOO_FEW):
        rounds.start(lobby(3), 0)
    started = rounds.start_on_time(lobby(4), 7, 5000)
    assert (started.phase, started.since) == ("playing", 7)
    tournament = lobby(3)
    for wall in (5000, 9000):
        called_off = rounds.start_on_time(tournament, 7, wall)
        assert (called_off.phase, called_off.cause, called_off.since) == ("cancelled", "too_few", 7)
        tournament = entries.schedule(tournament, wall)
        assert tournament.starts_at == wall
        tournament = rounds.start_on_time(tournament, 7, wall)
        assert (tournament.phase, tournament.starts_at) == ("lobby", wall + 600)


def test_a_lost_channel_calls_off_only_a_lobby():
    lost = [rounds.lose_channel(t, 7) for t in (lobby(4), rounds.start(lobby(4), 0))]
    assert [(t.phase, t.cause, t.since, t.lost) for t in lost] == [
        ("cancelled", "unreachable", 7, True),
        ("playing", None, 0, True),
    ]


@pytest.mark.parametrize(
    ("speed", "call", "round_"),
    [("fast", 2, 20), ("normal", 2, 30), ("slow", 3, 60), ("hour", 60, 48 * 60)],
)
def test_every_phase_falls_due_when_the_manual_says(speed, call, round_):
    def due(tournament):
        return deadlines.next_due(tournament, Pace(next_game=4), skew=100)

    waiting = entries.schedule(lobby(4, speed=speed, seats=2), 5000)
    calling = rounds.start(waiting, 1000).with_match(0, dealt=True)
    playing = rounds.decide(calling, 1, without_a_game(calling.matches[1]))
    assert [due(waiting), due(calling), due(playing)] == [
        4900,
        1000 + call * 60,
        1000 + round_ * 60,
    ]
    assert due(rounds.end_round(playing, 2000)) == 2020
    assert due(rounds.cancel(playing, "stopped", 2000)) == 2000 + 24 * 3600
