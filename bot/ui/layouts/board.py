"""The public board: the table without any hand."""

from bot.art import table_picture
from bot.engine import TableView
from bot.tables.view import GameView
from bot.ui.layout import Layout, Picture, dotted, layout, row, small
from bot.ui.layouts import buttons, lines, rule_menus
from bot.ui.voice import Voice


def picture(say: Voice, view: TableView) -> Picture:
    alt = lines.table_alt(say, view.bout.attacks, view.bout.covers, view.trump, view.stock)
    return Picture(table_picture, (view,), alt)


def board(say: Voice, seen: GameView[TableView], pictures: bool) -> Layout:
    table, view = seen.table, seen.game
    story = [lines.turn(say, view, table.seats, turn) for turn in seen.recent]
    last = lines.last_bout(say, view, table.seats)
    story.insert(0 if view.bout.attacks else len(story), last)
    return layout(
        dotted(["**" + say("Durak") + "**", rule_menus.title(say, table.rules)]),
        picture(say, view) if pictures else None,
        lines.piles(say, view),
        lines.seats(say, view, table.seats),
        None if pictures else lines.on_table(say, view.bout),
        *map(small, story),
        lines.waiting_for(say, seen),
        lines.stop_request(say, seen),
        row(buttons.my_hand(say, table.id)),
    )
