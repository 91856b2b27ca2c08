"""The end of a game, on the board and in each hand."""

from collections.abc import Iterable

from bot.art.ending import ending_picture
from bot.engine import PlayerView, TableView
from bot.i18n import N_
from bot.records.games import Ending
from bot.screens import buttons, lines, next_game
from bot.screens.additions import Additions
from bot.screens.layout import Accent, Button, Layout, Picture, layout, remark, row, small, when
from bot.screens.names import READER
from bot.screens.translator import Translator
from bot.tables.seat import Rated, Seat
from bot.tables.view import Finish, GameView, TableSummary

CUT_SHORT: dict[Ending | None, str] = {
    "conceded": N_("Game over"),
    "deserted": N_("Everyone walked away"),
    "overtime": N_("Out of time"),
    "stopped": N_("The game was stopped"),
    "called_off": N_("Called off"),
    "unreachable": N_("Stopped: the bot lost this table's channel"),
}
_MOST_CARDS = 18
"""Each emoji takes some 50 of a message's 4,000 characters, and six names are listed many times."""
_DROPPED = {
    N_("Dealt in, but never played: {names}"): ("early", "no_show"),
    N_("Removed, with no result: {names}"): ("banned",),
}


def public(say: Translator, seen: GameView[TableView], pictures: bool, added: Additions) -> Layout:
    table, finish = seen.table, _finish(seen)
    picture = _picture(say, finish) if pictures and seen.game.result else None
    onward = buttons.rematch(say, table) if table.can_rematch else buttons.new_table(say)
    join = buttons.join(say, table.id)._replace(style="secondary")
    seating = [join, buttons.leave(say, table)] if _open(table) else []
    return layout(
        "## " + _headline(say, seen),
        small(lines.table_name(say, table)),
        picture,
        *_story(say, seen),
        *evening(say, seen),
        row(onward, *seating),
        row(
            *_looking_back(say, seen, added), buttons.options(say, table) if _open(table) else None
        ),
        accent=Accent.DURAK if "durak" in finish.outcomes else Accent.WAITING,
    )


def private(
    say: Translator,
    seen: GameView[PlayerView],
    note: str | None,
    afterwards: Iterable[str | None],
    onward: Button,
    added: Additions,
    again: str | None = None,
    extra: Button | None = None,
) -> Layout:
    """`afterwards` says what comes next. `onward` is offered where there can be no rematch,
    `again` is a label in place of Rematch, and `extra` a button that the mode adds."""
    table, me = seen.table, seen.game.seat
    outcome = _finish(seen).outcomes[me]
    if outcome == "win":
        heading = ["## 🎉 " + say("You win!"), _headline(say, seen)]
    elif outcome == "durak" and table.rules.teams and me in _duraks(seen):
        heading = ["## 🃏 " + say("Your side lost"), _headline(say, seen)]
    elif outcome == "durak" and me in _duraks(seen):
        heading = ["## 🃏 " + say("You are the durak")]
    else:
        heading = ["## " + _headline(say, seen)]

    seated = table.phase == "finished" and not table.seats[me].left
    if seated and table.can_rematch:
        onward = buttons.rematch(say, table)._replace(label=again or say("Rematch"))
        onward = onward._replace(disabled=table.seats[me].wants_rematch)
    options = buttons.options(say, table) if seated and _open(table) else None
    choices = row(onward, buttons.leave(say, table) if seated else None, options, extra)
    accents = {"win": Accent.YOUR_MOVE, "durak": Accent.DURAK}
    return layout(
        *heading,
        *_story(say, seen),
        *afterwards,
        remark(note),
        # The last row is where Take was, so it holds what is harmless to tap by mistake.
        choices,
        row(*_looking_back(say, seen, added)),
        accent=accents.get(outcome or "", Accent.WAITING),
    )


def _open(table: TableSummary) -> bool:
    return table.phase == "finished" and table.mode.rearrangeable


def _looking_back(say: Translator, seen: GameView[TableView], added: Additions) -> list[Button]:
    results = zip(seen.table.seats, _finish(seen).outcomes, strict=True)
    if not (seen.table.mode.recorded and any(o and not seat.level for seat, o in results)):
        return []
    game = seen.table.id, seen.table.game_number
    return [*added.ending(say, seen), buttons.check_deal(say, *game)]


def _finish(seen: GameView[TableView]) -> Finish:
    assert seen.finish is not None
    return seen.finish


def _duraks(seen: GameView[TableView]) -> tuple[int, ...]:
    return seen.game.result.duraks if seen.game.result else ()


def _headline(say: Translator, seen: GameView[TableView]) -> str:
    if seen.game.result is None:
        return say(CUT_SHORT[seen.table.ending])
    if not (duraks := _duraks(seen)):
        return "🤝 " + say("A draw: no durak this time")
    if seen.table.rules.teams:
        return say("{side} are the duraks", side=lines.side(say, duraks[0] % 2))
    return "🃏 " + say("{name} is the durak", name=say.name(seen.table.seats[duraks[0]]))


def _story(say: Translator, seen: GameView[TableView]) -> list[str | None]:
    table, view, finish = seen.table, seen.game, _finish(seen)
    story: list[str | None] = [*lines.sides(say, table.seats)] if table.rules.teams else []
    story.append(_order_out(say, seen))
    if finish.last_cards:
        cards = lines.in_hand_order(finish.last_cards, view.trump.suit)
        more = f" +{len(cards) - _MOST_CARDS}" if len(cards) > _MOST_CARDS else ""
        shown = say.cards(cards[:_MOST_CARDS]) + more
        text = (
            N_("The duraks' last cards: {cards}")
            if table.rules.teams
            else N_("The durak's last cards: {cards}")
        )
        story.append(say(text, cards=shown))
    if finish.epaulettes:
        sixes = say.cards(finish.epaulettes)
        story.append("🎖️ " + say("**Epaulettes!** Finished off with {cards}", cards=sixes))
    if view.result and view.result.stalled:
        story.append(say("The cards only went round and round, so the stall rule ended it."))
    if view.result and view.result.drawn and "win" in finish.outcomes:
        winners = [s for s, o in zip(table.seats, finish.outcomes, strict=True) if o == "win"]
        story.append(say("Out earlier, and so winning: {names}", names=say.names(winners)))
    if view.result:
        what, shown = lines.last_bout(say, view, table.seats)
        story += [small(say("Last bout: {what}", what=what)), small(shown)]
    for text, excuses in _DROPPED.items():
        if dropped := [seat for seat in table.seats if seat.excused in excuses]:
            story.append(say(text, names=say.names(dropped)))
    if not any(finish.outcomes):
        return [*story, say("It does not count for anyone.")]
    stayed = N_("A loss for staying away: {names}")
    if table.ending == "overtime":
        stayed = N_("A loss for taking the most time: {names}")
    lost = [seat for seat in table.seats if seat.forfeit]
    withheld = [table.seats[n] for n in finish.withheld]
    for text, named in (
        (N_("A loss for leaving the game: {names}"), [s for s in lost if s.left_after is not None]),
        (stayed, [s for s in lost if s.left_after is None]),
        (N_("No result, for playing too little: {names}"), withheld),
    ):
        story.append(say(text, names=say.names(named)) if named else None)
    if rated := [f"{say.name(s)} {_rating(s.rating)}" for s in table.seats if s.rating]:
        story += [small(say("Ratings")), _spread(rated)]
    return [*story, small(say("Unrated")) if finish.unrated else None]


def _order_out(say: Translator, seen: GameView[TableView]) -> str | None:
    """Those who went out in one bout share a place."""
    seats, places = seen.table.seats, list[str]()
    for together in seen.game.went_out if len(seats) > 2 else ():
        place = len(places) + 1
        places += [f"**{place}.** {say.name(seats[seat])}{_door(seats[seat])}" for seat in together]
    return f"🏁 {say('Went out:')} {_spread(places)}" if places else None


def _door(seat: Seat) -> str:
    """A computer went out in their place."""
    return " 🚪" if seat.forfeit or seat.excused else ""


def _rating(rated: Rated) -> str:
    return f"**{rated.rating}** ({rated.change:+})".replace("-", "\N{MINUS SIGN}")


def _spread(entries: list[str]) -> str:
    return lines.GAP.join(entry.replace(" ", lines.GLUE) for entry in entries)


def evening(say: Translator, seen: GameView[TableView]) -> list[str | None]:
    """The tally of the table's games so far, and who a rematch depends on."""
    table, text = seen.table, list[str | None]()
    if any(seat.times_durak for seat in table.seats):
        title = say.plural(
            "Times durak, after {n} game",
            "Times durak, after {n} games",
            table.game_number - table.unplayed,
        )
        text += [small(title), _spread([f"{say.name(s)} **{s.times_durak}**" for s in table.seats])]
    if table.phase == "closed":
        return [*text, small(say("This table has closed."))]
    back = {seat.key for seat in table.waiting}
    if gone := [s for s in table.seats if s.left and not (s.forfeit or s.excused or s.key in back)]:
        text.append("🚪 " + say("Left the table: {names}", names=say.names(gone)))
    if any(seat.left and seat.name == READER for seat in table.seats):
        return text  # The rematch is no longer theirs to ask for.
    if not table.can_rematch:
        return [*text, say("Nobody is left for a rematch.")]
    if changed := _changed(table):
        text += ["### " + say("The next game"), *next_game.in_short(say, table)]
    awaited = _finish(seen).rematch_waits_for
    if absent := [
        table.seats[n] for n in table.people.values() if table.seats[n].away and n not in awaited
    ]:
        text.append("💤 " + say("Away, and not waited for: {names}", names=say.names(absent)))
    if awaited and any(table.seats[seat].wants_rematch for seat in table.people.values()):
        names = say.names(table.seats[seat] for seat in awaited)
        text.append("🔁 " + say("Yet to tap Rematch: {names}", names=names))
    elif changed:
        text.append("🔁 " + say("It starts when those who played have tapped **Rematch**."))
    elif gone:
        # Whoever had tapped it finds that undone, and has to be told why.
        text.append("🔁 " + say("The seats have changed. Tap **Rematch** to play on."))
    if table.mode.rearrangeable and len(table.people) > 1 and table.host:
        host = say.name(table.seats[table.people[table.host]])
        closing = when(table.deadline or 0)
        text.append(small(say("Host: {name} · closes {time}", name=host, time=closing)))
    return [*text, lines.seal(say, table)]


def _changed(table: TableSummary) -> bool:
    """More than that someone has gone, which the result says already."""
    assert table.lineup is not None
    moved = [seat.key for seat in table.lineup.seats] != [seat.key for seat in table.seats]
    rearranged = table.revision > 0 and not moved
    newcomers = table.waiting or table.invited
    return bool(table.new_terms or newcomers or rearranged or (moved and table.rules.teams))


def _picture(say: Translator, finish: Finish) -> Picture:
    alt = say("Level scales: a draw.")
    if finish.last_cards:
        cards = " ".join(map(say.card_text, finish.last_cards))
        alt = say("A fool in a belled cap, left holding {cards}.", cards=cards)
    return Picture(ending_picture, (finish.last_cards, finish.epaulettes, say.courts), alt)
