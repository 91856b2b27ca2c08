"""The checks at the end of a soak. Each yields what is wrong."""

import re
from collections import Counter, defaultdict

from bot.tables.terms import SLOW_SPEEDS
from db import notation
from tests.cards import cards_in

from .features import FEATURES

CHECKS = (
    "lost",
    "doubled",
    "results",
    "standings",
    "stuck",
    "leak",
    "log",
    "payload",
    *FEATURES,
)
UNRECORDED = {kind for each in FEATURES.values() for kind in getattr(each, "UNRECORDED", ())}
GIVEN_UP = ("conceded", "deserted", "overtime")


def audit(witness, discord, log, parties=()):
    """What was found, by check; empty if all is well."""
    ledger = witness.ledger
    for table in {*witness.games, *ledger.states()}:
        witness.catch_up(table)
        witness.close_up(table)
    found = {
        "lost": _vanished(witness, log),
        "doubled": _unmeant_moves(witness),
        "results": _results(witness),
        "standings": _standings(witness),
        "stuck": (f"table {id} never ended" for id in ledger.in_phase("lobby", "playing")),
        "leak": (f"in the log: {line}" for line in log.splitlines() if cards_in(line)),
        "log": _log(log, discord),
        "payload": discord.violations,
        **{name: feature.check(witness, parties) for name, feature in FEATURES.items()},
    }
    found = {check: [*witness.findings[check], *found[check]] for check in CHECKS}
    return {check: problems for check, problems in found.items() if problems}


def _histories(witness):
    for table, games in witness.games.items():
        for number, history in games.items():
            yield table, number, history


def _vanished(witness, log):
    for (table,) in witness.ledger.rows("SELECT id FROM set_aside"):
        yield f"table {table} was set aside"
    still_open = witness.ledger.states()
    called_off = set(re.findall(r"Table (\w+) .*, called_off", log))
    for table, number, history in _histories(witness):
        recorded = witness.ledger.recorded_turns(table, number) is not None
        # A table in a deleted channel closes with no message left to show it.
        excused = history.state["phase"] != "playing" or table in witness.unseen_ends
        # A game that was called off has no record, and its panels may have moved to a new search.
        excused |= table in called_off
        if table not in still_open and not recorded and not excused:
            yield f"table {table} vanished in game {number}"


def _unmeant_moves(witness):
    """Each card that a person played, and each take, needs a tap of its own.

    At a slow table their only move may be made for them.
    """
    for table, number, history in _histories(witness):
        made, stood_in = Counter(), set()
        inherited = history.state["mode"].get("turn", 0)  # It may start in another game's middle.
        for text, game in [*zip(history.turns, history.positions, strict=False)][inherited:]:
            seat, move, late, stand_in = notation.read_turn(text)
            if late or stand_in or history.state["seats"][seat]["left"]:
                stood_in.add(seat)
            forced = history.state["speed"] in SLOW_SPEEDS and game.legal_moves(seat) == [move]
            if seat not in stood_in and move.kind != "done" and not forced:
                made[seat, game.bout.number, move] += 1
        for (seat, bout, move), times in made.items():
            if user := history.state["seats"][seat]["user_id"]:
                ways = {str(move), str(move.card)}
                if times > sum(witness.intents[user, table, number, bout, way] for way in ways):
                    yield f"table {table}: seat {seat} did not mean {move} {times} times"


def _results(witness):
    recorded = defaultdict(list)
    for table, number, *result in witness.ledger.rows(
        "SELECT table_id, number, user_id, outcome FROM games"
        " LEFT JOIN results ON game_id = id ORDER BY id, seat"
    ):
        recorded[table, number].append(tuple(result))
    for table, number, history in _histories(witness):
        results, state = recorded.pop((table, number), None), history.state
        expected = [(s["user_id"], _outcome(history, n)) for n, s in enumerate(state["seats"])]
        # A game that was cut short may have no record at all.
        decided = history.positions[-1].over or state["ending"] in GIVEN_UP
        if state["mode"]["kind"] in UNRECORDED:
            expected, decided = None, False
        if results != expected and (results or decided):
            yield f"table {table}, game {number}: {results} on record, not {expected}"
    for table, number in recorded:
        yield f"table {table}, game {number} has a result but was never shown"


def _outcome(history, number):
    game, seat = history.positions[-1], history.state["seats"][number]
    if seat["excused"] or not seat["touched"]:
        return None
    if seat["forfeit"]:
        return "durak"
    if history.state["ending"] in GIVEN_UP:
        earned = "win"
    elif game.over:
        earned = game.result.outcome(number)
    else:
        earned = None if game.hands[number] or game.piles.stock else "win"
    return None if earned != "durak" and _played_for(history, number) else earned


def _played_for(history, number):
    """A computer made the seat's last move, or most of its moves were not its own."""
    turns = map(notation.read_turn, history.turns)
    turns = [turn for turn in turns if turn.seat == number and turn.move.kind != "done"]
    own = sum(not (turn.late or turn.stand_in) for turn in turns)
    return bool(turns) and (turns[-1].stand_in or own < len(turns) / 2)


def _standings(witness):
    expected, kept = Counter(), Counter()
    for table, number, user, outcome in witness.ledger.rows(
        "SELECT table_id, number, user_id, outcome FROM games JOIN results ON game_id = id"
        " WHERE user_id IS NOT NULL AND outcome IS NOT NULL"
    ):
        history = witness.games[table].get(number)
        place = (history and history.state["mode"].get("place")) or {}
        for scope in {0, place.get("guild_id") or 0}:
            expected.update([(user, scope, "games"), (user, scope, outcome)])
    for user, scope, *counts in witness.ledger.rows(
        "SELECT user_id, scope, games, wins, durak, draws FROM standings"
        " WHERE category IN ('people', 'computers', 'unrated')"
    ):
        for column, count in zip(("games", "win", "durak", "draw"), counts, strict=True):
            kept[user, scope, column] += count
    for key in (expected - kept) + (kept - expected):
        yield f"{key}: {kept[key]} in the standings, {expected[key]} in the results"


def _log(log, discord):
    for line in log.splitlines():
        if any(sign in line for sign in ("Traceback", " ERROR ", "standin-", discord.token)):
            yield line
