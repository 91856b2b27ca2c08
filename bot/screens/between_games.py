"""What an ending says of its table: the games so far, who has gone, and what comes next."""

from bot.engine import PlayerView
from bot.screens import lines, next_game
from bot.screens.layout import small
from bot.screens.translator import Translator
from bot.tables.seat import Seat
from bot.tables.view import GameView, TableSummary


def is_open(table: TableSummary) -> bool:
    return table.phase == "finished" and table.mode.rearrangeable


def seated_at(table: TableSummary, seat: int) -> bool:
    return table.phase == "finished" and not table.seats[seat].left


def tally(say: Translator, table: TableSummary) -> str | None:
    """In words, since "You 1 Fox 0" reads as a score."""
    duraks = sorted((s for s in table.seats if s.times_durak), key=lambda s: -s.times_durak)
    if not duraks or table.game_number - table.unplayed < 2:
        return None
    counts = (
        say.plural("{name} {n} time", "{name} {n} times", s.times_durak, name=say.name(s))
        for s in duraks
    )
    listed = ", ".join(count.replace(" ", lines.GLUE) for count in counts)
    return small(say("Durak so far: {names}", names=listed))


def _leavers(table: TableSummary) -> list[Seat]:
    """Those who have got up since the game ended."""
    back = {seat.key for seat in table.waiting}
    return [s for s in table.seats if s.left and not (s.forfeit or s.excused or s.key in back)]


def who_left(say: Translator, table: TableSummary) -> str | None:
    if table.phase == "closed":
        return small(say("This table has closed."))
    gone = _leavers(table)
    return "🚪 " + say("Left the table: {names}", names=say.names(gone)) if gone else None


def evening(say: Translator, seen: GameView[PlayerView]) -> list[str | None]:
    """What a hand says of the table's other games, and who a rematch depends on."""
    table = seen.table
    text = [] if table.mode.board else [tally(say, table), who_left(say, table)]
    if not seated_at(table, seen.game.seat):
        untold = table.phase == "finished" and not table.seats[seen.game.seat].forfeit
        return text or [say("You left the table.") if untold else None]
    if not table.can_rematch:
        return [*text, say("Nobody is left for a rematch.")]
    text += (changed := changes(say, table))
    assert seen.finish is not None
    awaited = seen.finish.rematch_waits_for
    absent = [n for n in table.people.values() if table.seats[n].away and n not in awaited]
    if seen.game.seat in absent:
        return [*text, "💤 " + say("Tap **Rematch**, or the next game is dealt without you.")]
    if absent:
        names = say.names(table.seats[seat] for seat in absent)
        text.append("💤 " + say("Away, and not waited for: {names}", names=names))
    if awaited and any(table.seats[seat].wants_rematch for seat in table.people.values()):
        names = say.names(table.seats[seat] for seat in awaited)
        text.append("🔁 " + say("Yet to tap Rematch: {names}", names=names))
    elif changed:
        text.append("🔁 " + say("It starts when those who played have tapped **Rematch**."))
    elif _leavers(table):
        # Whoever had tapped it finds that undone, and has to be told why.
        text.append("🔁 " + say("The seats have changed. Tap **Rematch** to play on."))
    return text


def changes(say: Translator, table: TableSummary) -> list[str | None]:
    return (
        ["### " + say("The next game"), *next_game.in_short(say, table)] if _changed(table) else []
    )


def _changed(table: TableSummary) -> bool:
    """More than that someone has gone, which the result says already."""
    assert table.lineup is not None
    moved = [seat.key for seat in table.lineup.seats] != [seat.key for seat in table.seats]
    rearranged = table.revision > 0 and not moved
    newcomers = table.waiting or table.invited
    return bool(table.new_terms or newcomers or rearranged or (moved and table.rules.teams))
