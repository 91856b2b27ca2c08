"""The end of a game, on the board and in each hand."""

from collections.abc import Iterable

from bot.art import ending_picture
from bot.engine import PlayerView, TableView
from bot.i18n import N_
from bot.records.games import Ending
from bot.tables.view import Finish, GameView, TableSummary
from bot.ui.ids import tap_id
from bot.ui.layout import Accent, Button, Layout, Picture, layout, remark, row, small
from bot.ui.layouts import buttons, lines
from bot.ui.voice import Voice

_CUT_SHORT: dict[Ending | None, str] = {
    "conceded": N_("Game over"),
    "deserted": N_("Everyone walked away"),
    "stopped": N_("The game was stopped"),
    "called_off": N_("Called off: a player never showed up"),
    "unreachable": N_("Stopped: the bot lost this table's channel"),
}


def public(say: Voice, seen: GameView[TableView], pictures: bool) -> Layout:
    table, finish = seen.table, _finish(seen)
    picture = _picture(say, finish) if pictures and seen.game.result else None
    return layout(
        "## " + _headline(say, seen),
        small(lines.table_name(say, table)),
        picture,
        *_story(say, seen),
        *evening(say, seen),
        row(_rematch(table, say("Rematch")) if table.can_rematch else None),
        accent=Accent.DURAK if "durak" in finish.outcomes else Accent.WAITING,
    )


def private(
    say: Voice,
    seen: GameView[PlayerView],
    note: str | None,
    afterwards: Iterable[str | None],
    again: str | None = None,
) -> Layout:
    """`afterwards` says what comes next, and `again` is a label in place of Rematch."""
    table, me = seen.table, seen.game.seat
    outcome = _finish(seen).outcomes[me]
    if outcome == "win":
        heading = ["## 🎉 " + say("You win!"), _headline(say, seen)]
    elif me == _durak(seen):
        heading = ["## 🃏 " + say("You are the durak")]
    else:
        heading = ["## " + _headline(say, seen)]

    choices = None
    if table.phase == "finished" and not table.seats[me].left and not _finish(seen).moves_on:
        rematch = _rematch(table, again or say("Rematch"))
        rematch = rematch._replace(disabled=table.seats[me].wants_rematch)
        choices = row(rematch if table.can_rematch else None, buttons.leave(say, table))
    accents = {"win": Accent.YOUR_MOVE, "durak": Accent.DURAK}
    return layout(
        *heading,
        *_story(say, seen),
        *afterwards,
        remark(note),
        choices,
        accent=accents.get(outcome or "", Accent.WAITING),
    )


def _finish(seen: GameView[TableView]) -> Finish:
    assert seen.finish is not None
    return seen.finish


def _durak(seen: GameView[TableView]) -> int | None:
    return seen.game.result.durak if seen.game.result else None


def _headline(say: Voice, seen: GameView[TableView]) -> str:
    if seen.game.result is None:
        return say(_CUT_SHORT[seen.table.ending])
    if (durak := _durak(seen)) is None:
        return "🤝 " + say("A draw: no durak this time")
    return "🃏 " + say("{name} is the durak", name=say.name(seen.table.seats[durak]))


def _story(say: Voice, seen: GameView[TableView]) -> list[str | None]:
    table, view, finish = seen.table, seen.game, _finish(seen)
    story: list[str | None] = []
    if finish.last_cards:
        cards = lines.in_hand_order(finish.last_cards, view.trump.suit)
        story.append(say("The durak's last cards: {cards}", cards=say.cards(cards)))
    if finish.epaulettes:
        sixes = say.cards(finish.epaulettes)
        story.append("🎖️ " + say("**Epaulettes!** Finished off with {cards}", cards=sixes))
    if view.result and view.result.stalled:
        story.append(say("The cards only went round and round, so the stall rule ended it."))
    if view.result and view.result.drawn and "win" in finish.outcomes:
        winners = [s for s, o in zip(table.seats, finish.outcomes, strict=True) if o == "win"]
        story.append(say("Out earlier, and so winning: {names}", names=say.names(winners)))
    if view.result:
        story.append(small(lines.last_bout_in_a_line(say, view, table.seats)))
    if not any(finish.outcomes):
        story.append(say("It does not count for anyone."))
    elif quitters := [seat for seat in table.seats if seat.forfeit]:
        story.append(say("A loss for leaving the game: {names}", names=say.names(quitters)))
    return story


def evening(say: Voice, seen: GameView[TableView]) -> list[str | None]:
    table = seen.table
    tally = say.plural(
        "**Times durak, after {n} game**", "**Times durak, after {n} games**", table.game_number
    )
    entries = [f"{say.name(seat)} **{seat.times_durak}**" for seat in table.seats]
    counts = lines.GAP.join(entry.replace(" ", lines.GLUE) for entry in entries)
    text: list[str | None] = [tally, counts] if any(s.times_durak for s in table.seats) else []
    present = [table.seats[seat] for seat in table.people.values()]
    if table.phase == "closed":
        text.append(small(say("This table has closed. Open a new one with `/durak start`.")))
    elif any(seat.wants_rematch for seat in present):
        awaited = say.names(seat for seat in present if not seat.wants_rematch)
        text.append("🔁 " + say("Yet to tap Rematch: {names}", names=awaited))
    return text


def _rematch(table: TableSummary, label: str) -> Button:
    return Button(label, tap_id("rematch", table.id, table.game_number), "success")


def _picture(say: Voice, finish: Finish) -> Picture:
    alt = say("Level scales: a draw.")
    if finish.last_cards:
        cards = " ".join(map(say.card_text, finish.last_cards))
        alt = say("A fool in a belled cap, left holding {cards}.", cards=cards)
    return Picture(ending_picture, (finish.last_cards, finish.epaulettes, say.courts), alt)
