"""Dealing a round's tables and reading their results, with no timers or messages."""

from dataclasses import replace

import pytest

from bot.chat.delivery.address import TOKEN_LIFE
from bot.engine import Rules
from bot.features.tournaments import entries, matches, rounds
from bot.features.tournaments.tournament import Match
from bot.records.deals import secret_of
from bot.tables import endings
from bot.tables.errors import Refusal, Refused
from bot.tables.seat import Person
from tests.club import STEPPED, Club
from tests.features.tournaments.tourney import Tourney
from tests.features.tournaments.values import lobby
from tests.tables import builders

DUEL, FOUR = Match("duel", (4, 5)), Match("four", (0, 1, 2, 3))
ROUND = replace(
    lobby(6, rules=Rules(deck=24), speed="slow"), phase="playing", rounds=((DUEL, FOUR),), salt=77
)


def outcomes(tournament, index):
    return [score.outcome for score in tournament.matches[index].scores]


def statuses(tournament):
    return [entrant.status for entrant in tournament.entrants[:4]]


async def test_a_table_is_dealt_on_its_terms_without_the_missing_and_the_banned(core):
    async def require(user_id, guild_id):
        if (user_id, guild_id) == (2, ROUND.place.guild_id):
            raise Refused(Refusal.NOT_SEATED)

    core.admission.checks.append(require)
    await core.registry.add(builders.lobby(Person(4, "Gleb"), builders.ANN))
    tournament = await matches.deal(core, ROUND, 1, missing=[0])
    assert statuses(tournament) == ["absent", "removed", "in", "in"]
    assert tournament.matches == (DUEL, replace(FOUR, dealt=True, absent=(0, 1)))
    table = core.registry.tables["four"]
    assert sorted((s.user_id, s.name) for s in table.seats) == [(3, "Player 3"), (4, "Player 4")]
    assert (table.rules.deck, table.speed, table.mode.home) == (24, "slow", ROUND.place)
    assert table.proof[:2] == (secret_of(ROUND.seed, "77-1-2"), "77-1-2")
    assert list(core.registry.tables["t"].people) == [builders.ANN.id]
    assert [matches.game_of(core, tournament, user) for user in (1, 3, 5)] == [None, table, None]
    assert matches.game_of(core, entries.withdraw(tournament, 3), 3) is None


async def test_whoever_comes_alone_wins_and_a_lost_table_is_a_draw(core):
    alone = await matches.deal(core, entries.withdraw(ROUND, 5), 0, missing=[])
    assert (outcomes(alone, 0), core.registry.tables) == (["absent", "win"], {})
    assert outcomes(await matches.hear(core, ROUND, 0, overdue=False), 0) == ["draw", "draw"]


async def test_leavers_score_nothing_at_once_and_the_rest_play_until_time_is_up(core):
    core.registry.is_here = lambda user_id: True
    await matches.deal(core, ROUND, 1, missing=[])
    await core.registry.change("four", lambda table: endings.expel(table, 1))
    tournament = await matches.hear(core, entries.withdraw(ROUND, 2), 1, overdue=False)
    assert statuses(tournament) == ["removed", "withdrawn", "in", "in"]
    assert tournament.matches[1] == replace(FOUR, dealt=True, absent=(0, 1))
    tournament = await matches.hear(core, tournament, 1, overdue=True)
    assert outcomes(tournament, 1)[:2] == ["absent", "absent"]
    assert sorted(outcomes(tournament, 1)[2:]) == ["durak", "win"]
    assert (core.registry.tables["four"].ending, tournament.matches[1].moved) == ("overtime", ())


async def test_a_removal_ends_a_duel_and_wins_it_for_the_other(core):
    tournament = entries.remove(await matches.deal(core, ROUND, 0, missing=[]), 5)
    assert outcomes(await matches.hear(core, tournament, 0, overdue=False), 0) == ["absent", "win"]


async def test_calling_it_off_takes_only_those_who_had_gone_from_their_game(core):
    tournament = await matches.deal(core, ROUND, 1, missing=[])
    tournament = entries.remove(entries.withdraw(tournament, 1), 2)
    await matches.tidy(core, rounds.cancel(tournament, "stopped", 0))
    table = core.registry.tables["four"]
    assert (table.phase, set(table.people)) == ("playing", {3, 4})


@pytest.mark.parametrize(("seconds_left", "dealt"), [(95, True), (85, False)])
async def test_no_cards_go_to_a_panel_that_is_about_to_stop_updating(path, seconds_left, dealt):
    async with Club.open(path, pace=STEPPED) as club:
        tourney = await Tourney.open(club, start=False)
        await club.wait(TOKEN_LIFE - seconds_left)
        await tourney.people[0].tap("Start", tourney.board)
        called = {user for call in tourney.calls for user in call.stored.mention_user_ids}
        assert list(map(tourney.holds_cards, tourney.people)) == [dealt] * 4
        assert called == (set() if dealt else {person.id for person in tourney.people})
