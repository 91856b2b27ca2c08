"""The public board: the table without any hand. Hands that have no board borrow its picture."""

from collections.abc import Sequence

from bot.art.players import Mark, Player, Role
from bot.art.table import blank_picture, table_picture
from bot.engine import PlayerView, TableView
from bot.i18n import N_
from bot.screens import buttons, lines, names, rule_menus
from bot.screens.additions import Additions
from bot.screens.ids import tap_id
from bot.screens.layout import Button, Layout, Picture, dotted, layout, row, small
from bot.screens.translator import Translator
from bot.tables.seat import Seat
from bot.tables.view import GameView

_ROLES: dict[Role | None, str] = {
    "attacks": N_("attacks"),
    "defends": N_("defends"),
    "takes": N_("takes"),
}


def picture(say: Translator, view: TableView, seated: Sequence[Seat] = ()) -> Picture:
    """With `seated`, the players are round it, and a player's own seat is at the bottom."""
    alt = [lines.table_alt(say, view.bout.attacks, view.bout.covers, view.trump, view.stock)]
    first = view.seat if isinstance(view, PlayerView) else 0
    players = []
    for seat in (n % len(seated) for n in range(first, first + len(seated))):
        players.append(player := _player(say, view, seat, seated[seat]))
        held = say.plural("{n} card", "{n} cards", player.cards)
        role = f", {say(_ROLES[player.role])}" if player.role in _ROLES else ""
        alt.append(f"{lines.side_sign(view.rules, seat)}{say.label(seated[seat])}: {held}{role}.")
    return Picture(table_picture, (view, say.courts, tuple(players)), " ".join(alt))


def above(say: Translator, seen: GameView[PlayerView], hand: Layout) -> Layout:
    """The picture on top of a hand, in place of its lines on the seats and the stock.

    The bout stays in the text too, since Discord shows that before it has fetched a picture.
    """
    view, seated = seen.game, seen.table.seats
    told = f"{lines.seats(say, view, seated)}\n{small(lines.piles(say, view))}"
    drawn = picture(say, view, seated)._replace(instead=told, meanwhile=blank_picture)
    rest = (p.replace(f"\n{told}", "") if isinstance(p, str) else p for p in hand.parts)
    return layout(drawn, *rest, accent=hand.accent)


def _player(say: Translator, view: TableView, seat: int, sitter: Seat) -> Player:
    marks: list[Mark] = ["blue" if seat % 2 else "red"] if view.rules.teams else []
    if sitter.played_by:
        marks.append("away" if sitter.away else "computer")
    name = say(sitter.name) if sitter.level else say.label(sitter)
    if name.startswith(names.PERSON):  # The sign that tells them from a computer has no letter.
        name = f"“{name[1:].strip()}”"
    awaited = seat in view.waiting_for
    return Player(name, view.hand_sizes[seat], _role(view, seat), awaited, tuple(marks))


def _role(view: TableView, seat: int) -> Role | None:
    if seat not in view.playing:
        return "out"
    if view.result:
        return None
    if seat == view.bout.defender:
        return "takes" if view.bout.taken else "defends"
    if seat in view.bout.done:
        return "done"
    return "attacks" if seat == view.bout.lead else None


def board(say: Translator, seen: GameView[TableView], pictures: bool, added: Additions) -> Layout:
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
        *([picture(say, view, table.seats)] if pictures else lines.on_table(say, view.bout)),
        news,
        _waiting_for(say, seen),
        # The names stay in the text, where AutoMod reads them: it cannot read the picture's.
        lines.seats(say, view, table.seats),
        small(dotted([lines.piles(say, view), discard])),
        small(lines.redealt(say, seen)),
        lines.stop_request(say, seen),
        small(say("Waiting to play next: {names}", names=say.names(table.waiting)))
        if table.waiting
        else None,
        row(
            buttons.my_hand(say, table.id),
            Button(say("Join next game"), tap_id("join", table.id)),
            *added.board(say, table),
        ),
    )


def _waiting_for(say: Translator, seen: GameView[TableView]) -> str:
    if seen.table.deserted:
        return lines.everyone_away(say, seen)
    who = say.names(seen.table.seats[seat] for seat in seen.game.waiting_for)
    text = say("Waiting for {name}", name=who) if who else say("Waiting for throw-ins")
    return " ".join(filter(None, [text, lines.countdown(seen)]))
