"""What there is to tell a person, and when."""

from typing import Literal, NamedTuple

from bot.features.notifications.values import Choice, Ended
from bot.tables import results, timing
from bot.tables.table import Table
from bot.tables.timing import HOUR, MINUTE

WARNING_SHARE = 1 / 8
"""Of the clock: an hour, three hours or nine."""
LEAST_NOTICE = 15 * MINUTE
"""A deadline sooner than this after quiet hours counts as within them."""

Kind = Literal["move", "throw_ins", "deal", "rematch", "ended"]
Cost = Literal["move", "seat", "game"]


class Clock(NamedTuple):
    deadline: float
    warn_at: float
    mark: str
    """The warning's. It changes when the clock is wound."""
    cost: Cost
    """What they lose if it runs out."""


class News(NamedTuple):
    """One line of a notification. It has no field for a card. Times are Discord's."""

    kind: Kind
    table_id: str
    channel_id: int | None
    mark: str
    """The same for as long as it is the same news, across restarts too."""
    since: float
    clock: Clock | None = None
    ended: Ended | None = None


def waiting(table: Table, user_id: int, skew: float, *, public: bool) -> News | None:
    """`public` is for someone who may be told in the channel. There a mention must not show who
    holds a card to throw in, so every attacker gets it, for as long as the window is open."""
    seat, awaited = table.people.get(user_id), timing.awaited(table)
    if seat is None or not table.slow:
        return None
    game, since = f"{table.id} {table.game_number}", table.since + skew
    if table.phase != "playing":
        kind: Kind = "deal" if table.phase == "lobby" else "rematch"
        asked = user_id in awaited and len(table.people) > 1
        return News(kind, table.id, _channel_of(table), f"{game} {kind}", since) if asked else None
    assert table.play
    sitter, allowed = table.seats[seat], timing.SPEEDS[table.speed]
    shared = table.rules.pace == "free"  # Then a Done does not wind the others' clock.
    played = sum(not (shared and turn.move.kind == "done") for turn in table.play.turns)
    if public and _may_hold_a_throw_in(table, seat):
        kind, mark, due = "throw_ins", f"{game} window {played}", table.since + allowed.throw_in
    elif own_due := awaited.get(user_id):
        own = sum(turn.seat == seat for turn in table.play.turns)
        kind, mark, due = "move", f"{game} move {own}", own_due
    else:
        return None
    cost: Cost = "seat" if not sitter.touched else "game" if sitter.time_outs else "move"
    deadline = due + skew
    warn_at = deadline - allowed.move * WARNING_SHARE
    clock = Clock(deadline, warn_at, f"{game} warning {played} {cost}", cost)
    return News(kind, table.id, _channel_of(table), mark, since, clock)


def of_ending(ended: Ended) -> News:
    mark = f"{ended.table_id} {ended.game_number} ended"
    return News("ended", ended.table_id, ended.channel_id, mark, ended.at, ended=ended)


def endings(before: Table, after: Table, now: float) -> dict[int, Ended]:
    """By user id, those whose slow game this change ends, unless they chose to leave it."""
    found, over = {}, after.phase != "playing"
    for user_id, seat in before.people.items():
        sitter = after.seats[seat]
        out_of_time = sitter.out_of_time or sitter.excused == "no_show"
        if out_of_time or (over and not sitter.left):
            outcome = results.outcome(after, seat) if over or sitter.forfeit else None
            channel_id = _channel_of(after)
            found[user_id] = Ended(
                after.id, after.game_number, channel_id, outcome, out_of_time, now
            )
    return found


def warning_time(clock: Clock, choice: Choice) -> float:
    """One that would fall in quiet hours comes after them or, if that is too late, before."""
    if quiet := choice.quiet_around(clock.warn_at):
        start, end = quiet
        return end if clock.deadline >= end + HOUR else start - HOUR
    return clock.warn_at


def after_quiet_hours(news: News, choice: Choice, moment: float) -> float:
    """News waits for their end, unless its time would run out first."""
    quiet = choice.quiet_around(moment)
    if quiet is None or (news.clock and news.clock.deadline < quiet[1] + LEAST_NOTICE):
        return moment
    return quiet[1]


def _may_hold_a_throw_in(table: Table, seat: int) -> bool:
    """As far as the others can tell. Whoever says Done is waited for whatever they hold."""
    game = table.game
    attacks = game.bout.answered and seat in game.bout.sides.attackers and bool(game.hands[seat])
    hidden = timing.speaker(table) is not None and not timing.says_done(table, seat)
    return attacks and table.seats[seat].touched and hidden


def _channel_of(table: Table) -> int | None:
    board = table.mode.board
    return board.channel_id if board and board.has_access else None
