"""The end of a game, on the board and in each hand."""

from bot.art import ending_picture
from bot.engine import PlayerView, TableView
from bot.i18n import N_
from bot.tables.career import LADDER
from bot.tables.scene import Finish, Scene
from bot.tables.table import Ending
from bot.ui.ids import tap_id
from bot.ui.layout import Accent, Button, Layout, Picture, layout, row, small
from bot.ui.layouts import lines, notices
from bot.ui.voice import Voice, card_text

_CUT_SHORT: dict[Ending | None, str] = {
    "conceded": N_("Game over"),
    "deserted": N_("Everyone walked away"),
    "stopped": N_("The game was stopped"),
    "called_off": N_("Called off: a player never showed up"),
    "unreachable": N_("Stopped: the bot lost this table's channel"),
}


def public(say: Voice, scene: Scene[TableView], pictures: bool) -> Layout:
    table, finish = scene.table, _finish(scene)
    picture = _picture(say, finish) if pictures and scene.view.result else None
    return layout(
        "## " + _headline(say, scene),
        picture,
        *_story(say, scene),
        *_evening(say, scene),
        row(_rematch(say, scene) if table.can_rematch else None),
        accent=Accent.DURAK if "durak" in finish.outcomes else Accent.WAITING,
    )


def private(say: Voice, scene: Scene[PlayerView], note: str | None) -> Layout:
    table, me = scene.table, scene.view.seat
    outcome = _finish(scene).outcomes[me]
    if outcome == "win":
        heading = ["## 🎉 " + say("You win!"), _headline(say, scene)]
    elif me == _durak(scene):
        heading = ["## 🃏 " + say("You are the durak")]
    else:
        heading = ["## " + _headline(say, scene)]

    buttons = None
    if table.phase == "finished" and not table.seats[me].left and not _moving_up(scene):
        rematch = _rematch(say, scene)._replace(disabled=table.seats[me].wants_rematch)
        leave = Button(say("Leave"), tap_id("leave", table.id, table.number))
        buttons = row(rematch if table.can_rematch else None, leave)
    accents = {"win": Accent.YOUR_MOVE, "durak": Accent.DURAK}
    return layout(
        small(lines.rung(say, table)),
        *heading,
        *_story(say, scene, me),
        *(_career(say, scene) if table.kind == "career" else _evening(say, scene)),
        notices.remark(note),
        buttons,
        accent=accents.get(outcome or "", Accent.WAITING),
    )


def _finish(scene: Scene[TableView]) -> Finish:
    assert scene.finish is not None
    return scene.finish


def _durak(scene: Scene[TableView]) -> int | None:
    return scene.view.result.durak if scene.view.result else None


def _moving_up(scene: Scene[TableView]) -> bool:
    return _finish(scene).cleared and scene.table.rung < len(LADDER)


def _headline(say: Voice, scene: Scene[TableView]) -> str:
    if scene.view.result is None:
        return say(_CUT_SHORT[scene.table.ending])
    if (durak := _durak(scene)) is None:
        return "🤝 " + say("A draw: no durak this time")
    return "🃏 " + say("{name} is the durak", name=say.name(scene.table.seats[durak]))


def _story(say: Voice, scene: Scene[TableView], me: int | None = None) -> list[str | None]:
    table, view, finish = scene.table, scene.view, _finish(scene)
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
        story.append(small(lines.last_bout(say, view, table.seats, me)))
    if not any(finish.outcomes):
        story.append(say("It does not count for anyone."))
    elif quitters := [seat for seat in table.seats if seat.forfeit]:
        story.append(say("A loss for leaving the game: {names}", names=say.names(quitters)))
    return story


def _evening(say: Voice, scene: Scene[TableView]) -> list[str | None]:
    table = scene.table
    tally = say.plural(
        "**Times durak, after {n} game**", "**Times durak, after {n} games**", table.number
    )
    entries = [f"{say.name(seat)} **{seat.times_durak}**" for seat in table.seats]
    counts = lines.GAP.join(entry.replace(" ", lines.GLUE) for entry in entries)
    evening: list[str | None] = [tally, counts] if any(s.times_durak for s in table.seats) else []
    present = [table.seats[seat] for seat in table.people.values()]
    if table.phase == "closed":
        evening.append(small(say("This table has closed. Open a new one with `/durak start`.")))
    elif any(seat.wants_rematch for seat in present):
        awaited = say.names(seat for seat in present if not seat.wants_rematch)
        evening.append("🔁 " + say("A rematch is waiting for {names}.", names=awaited))
    return evening


def _career(say: Voice, scene: Scene[TableView]) -> list[str | None]:
    if scene.table.phase == "closed":
        return [small(say("Carry on whenever you like with `/durak career`."))]
    if _moving_up(scene):
        return [say("**Level cleared.** Dealing level {level}…", level=scene.table.rung + 1)]
    if _finish(scene).cleared:
        return ["🏆 " + say("**You have cleared the whole career.**")]
    return []


def _rematch(say: Voice, scene: Scene[TableView]) -> Button:
    table = scene.table
    retry = table.kind == "career" and not _finish(scene).cleared
    label = say("Retry") if retry else say("Rematch")
    return Button(label, tap_id("rematch", table.id, table.number), "success")


def _picture(say: Voice, finish: Finish) -> Picture:
    alt = say("Level scales: a draw.")
    if finish.last_cards:
        cards = " ".join(map(card_text, finish.last_cards))
        alt = say("A fool in a belled cap, left holding {cards}.", cards=cards)
    return Picture(ending_picture, (finish.last_cards, finish.epaulettes), alt)
