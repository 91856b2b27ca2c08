"""The public board: the table without any hand."""

from bot.art.table import table_picture
from bot.engine import TableView
from bot.screens import buttons, lines, rule_menus
from bot.screens.ids import tap_id
from bot.screens.layout import Button, Layout, Picture, dotted, layout, row, small
from bot.screens.translator import Translator
from bot.tables.view import GameView


def picture(say: Translator, view: TableView) -> Picture:
    alt = lines.table_alt(say, view.bout.attacks, view.bout.covers, view.trump, view.stock)
    return Picture(table_picture, (view, say.courts), alt)


def board(say: Translator, seen: GameView[TableView], pictures: bool) -> Layout:
    table, view = seen.table, seen.game
    if not view.bout.attacks:
        news = lines.last_bout_in_a_line(say, view, table.seats, table.lead is not None)
    else:
        news = lines.turn_and_clock(say, view, table.seats, seen.last_move)
    if view.bout.taken:
        # Who is taking stays in sight; any throw-in since is among the cards.
        late = any(turn.late and turn.move.kind == "take" for turn in seen.turns)
        news = lines.taking(say, view, table.seats)
        news = say("Time ran out: {move}", move=news) if late else news
    discard = say("discard {discard}", discard=len(view.discard))
    return layout(
        dotted([f"**{lines.table_name(say, table)}**", rule_menus.in_short(say, table.rules)]),
        *([picture(say, view)] if pictures else lines.on_table(say, view.bout)),
        news,
        _waiting_for(say, seen),
        lines.seats(say, view, table.seats),
        small(dotted([lines.piles(say, view), discard])),
        small(lines.redealt(say, seen)),
        lines.stop_request(say, seen),
        small(say("Waiting to play next: {names}", names=say.names(table.waiting)))
        if table.waiting
        else None,
        row(
            buttons.my_hand(say, table.id), Button(say("Join next game"), tap_id("join", table.id))
        ),
    )


def _waiting_for(say: Translator, seen: GameView[TableView]) -> str:
    if seen.table.deserted:
        return lines.everyone_away(say, seen)
    names = say.names(seen.table.seats[seat] for seat in seen.game.waiting_for)
    text = say("Waiting for {name}", name=names) if names else say("Waiting for throw-ins")
    return " ".join(filter(None, [text, lines.countdown(seen)]))
