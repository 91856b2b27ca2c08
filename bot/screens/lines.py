"""The lines that describe a game in progress, shared by hands, boards and replays.

Lines are broken here, short enough for a phone. Left to wrap by themselves they would split a
pair of cards, and change the message's height from move to move.
"""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from bot.ai import Level
from bot.engine import Bout, Card, Move, PlayerView, Rules, Suit, TableView
from bot.i18n import N_
from bot.records.games import Turn
from bot.screens.layout import when
from bot.screens.names import READER
from bot.screens.translator import Named, Translator
from bot.tables.seat import Seat
from bot.tables.view import GameView, TableSummary

GAP = "\N{EM SPACE}"
GLUE = "\N{NO-BREAK SPACE}"
BLANK = "\N{ZERO WIDTH SPACE}"
"""A line that shows nothing and keeps its height."""

SMALL_LINE = 35
"""About how many letters of small text fit a line of a 360 px phone."""
SEAT_TRIMMINGS = 7
"""Likewise, the room for a seat's sign, its number of cards and the gap after it."""

SIDES = ("🔴", "🔷")
"""Of the even seats and the odd. They differ in shape too, for those who cannot tell colours."""
_SIDE_NAMES = (N_("Red"), N_("Blue"))

_BY_OTHER = {
    "lead": N_("{name} led {card}"),
    "attack": N_("{name} threw in {card}"),
    "beat": N_("{name} beat with {card}"),
    "transfer": N_("{name} transferred {card}"),
    "show": N_("{name} showed {card}"),
    "take": N_("{name} is taking"),
    "done": N_("{name} is done"),
}
_BY_YOU = {
    "lead": N_("You led {card}"),
    "attack": N_("You threw in {card}"),
    "beat": N_("You beat with {card}"),
    "transfer": N_("You transferred {card}"),
    "show": N_("You showed {card}"),
    "take": N_("You are taking"),
    "done": N_("You are done"),
}


def about(say: Translator, who: Named, other: str, you: str, **values: object) -> str:
    """A sentence about one player, in the second person if they are its reader."""
    return say(you if who.name == READER else other, name=say.name(who), **values)


def table_name(say: Translator, table: TableSummary) -> str:
    number = table.mode.board_number
    return say("Table {number}", number=number) if number else say("Durak")


def side(say: Translator, number: int) -> str:
    return f"{SIDES[number]}{GLUE}{say(_SIDE_NAMES[number])}"


def side_sign(rules: Rules, seat: int) -> str:
    return SIDES[seat % 2] if rules.teams else ""


def sides(say: Translator, seated: Sequence[Named]) -> list[str]:
    return [f"{SIDES[number]} {say.names(seated[number::2])}" for number in (0, 1)]


def redealt(say: Translator, seen: GameView[TableView]) -> str | None:
    first_bout = seen.game.last_bout is None
    return (
        say("Dealt again: a hand had five of a suit") if seen.table.redeals and first_bout else None
    )


def seal(say: Translator, table: TableSummary) -> str:
    return "-# " + say("Seal of the next deal: {seal}", seal=f"`{table.seal}`")


def in_hand_order(cards: Iterable[Card], trump: Suit) -> list[Card]:
    return sorted(cards, key=lambda card: (card.suit == trump, card.index))


def done(say: Translator, bout: Bout) -> str:
    return say.in_sense("after a take", "Done") if bout.taken else say("Done")


def held(say: Translator, view: PlayerView) -> str | None:
    cards = say.cards(in_hand_order(view.hand, view.trump.suit))
    return say("Your cards: {cards}", cards=cards) if cards else None


def piles(say: Translator, view: TableView) -> str:
    return say("Trump {trump} · stock {stock}", trump=say.card(view.trump), stock=view.stock)


def role(view: TableView, seat: int) -> str:
    if seat not in view.playing:
        return "🏁"
    if view.result:
        return ""
    if seat == view.bout.defender:
        return "📥" if view.bout.taken else "🛡️"
    if seat in view.bout.done:
        return "✅"
    return "⚔️" if seat == view.bout.lead else ""


def seats(say: Translator, view: TableView, seated: Sequence[Seat]) -> str:
    """In small text. Where the lines break depends on the names alone."""
    rows: list[list[str]] = []
    room = 0
    for seat, sitter in enumerate(seated):
        name, needed = _seat_name(say, side_sign(view.rules, seat), sitter.name, sitter.level)
        if needed > room:
            rows.append([])
            room = SMALL_LINE
        room -= needed
        absent = "🚪" if sitter.left else "💤" if sitter.away else ""
        holds = f"**{view.hand_sizes[seat]}**" if seat in view.playing else ""
        rows[-1].append(GLUE.join(filter(None, (role(view, seat), name, absent, holds))))
    return "\n".join([f"-# {GAP.join(entries)}" for entries in rows])


@lru_cache(maxsize=8192)
def _seat_name(say: Translator, sign: str, name: str, level: Level | None) -> tuple[str, int]:
    """As it is written, and the room that its seat takes."""
    who = Seat(name, level=level)
    width = sum(2 if unicodedata.east_asian_width(c) == "W" else 1 for c in sign + say.label(who))
    return (sign + say.name(who)).replace(" ", GLUE), width + SEAT_TRIMMINGS


def pairs(say: Translator, bout: Bout) -> list[str]:
    """Each attack with its cover, as many to a line as a phone can hold."""
    shown = [
        f"{say.card(attack)}→{say.card(cover) if cover else '❔'}"
        for attack, cover in zip(bout.attacks, bout.covers, strict=True)
    ]
    width = 3 if say.faces else 2
    return [GAP.join(shown[first : first + width]) for first in range(0, len(shown), width)]


def pile(say: Translator, bout: Bout) -> str:
    """A table that is being taken: no card on it waits for a cover."""
    gap = "" if say.faces and len(bout.cards) > 8 else " "
    return gap.join(map(say.card, bout.cards))


def on_table(say: Translator, bout: Bout) -> list[str]:
    return [pile(say, bout)] if bout.taken else pairs(say, bout)


def taking(say: Translator, view: TableView, seated: Sequence[Named]) -> str:
    who = seated[view.bout.defender]
    return f"📥 **{about(say, who, _BY_OTHER['take'], _BY_YOU['take'])}**"


def table_alt(
    say: Translator, attacks: Sequence[Card], covers: Sequence[Card | None], trump: Card, stock: int
) -> str:
    """A table picture's alt text."""
    text = say.card_text
    cards = [
        say("{attack} beaten by {cover}", attack=text(attack), cover=text(cover))
        if cover
        else say("{attack} unbeaten", attack=text(attack))
        for attack, cover in zip(attacks, covers, strict=True)
    ]
    return say(
        "{cards}. Trump {trump}, stock {stock}.",
        cards=", ".join(cards) or say("The table is empty"),
        trump=text(trump),
        stock=stock,
    )


def move_values(say: Translator, move: Move) -> dict[str, str]:
    return {
        "card": say.card(move.card) if move.card else "",
        "target": say.card(move.target) if move.target else "",
    }


def turn(say: Translator, view: TableView, seated: Sequence[Named], made: Turn) -> str:
    """A move of this bout or, on an empty table, of the last."""
    bout = view.bout if view.bout.attacks else view.last_bout
    opened = bout is not None and made.move == Move("attack", bout.attacks[0])
    kind = "lead" if opened else made.move.kind
    values = move_values(say, made.move)
    return about(say, seated[made.seat], _BY_OTHER[kind], _BY_YOU[kind], **values)


def turn_and_clock(say: Translator, view: TableView, seated: Sequence[Named], made: Turn) -> str:
    text = turn(say, view, seated, made)
    if made.stand_in:
        return say("Played by a computer: {move}", move=text)
    return say("Time ran out: {move}", move=text) if made.late else text


def last_bout(
    say: Translator, view: TableView, seated: Sequence[Named], named_lead: bool = False
) -> tuple[str, str]:
    """What emptied the table, and its last cards: a bout is cleared the moment it ends."""
    last = view.last_bout
    if last is None:
        who = seated[view.bout.lead]
        lead = about(say, who, N_("{name} leads first"), N_("You lead first"))
        if named_lead:
            return lead, say("as the last durak's neighbour")
        # Only the rule is named: that nobody has a trump would give away every hand.
        return lead, say("(the lowest trump decides)")
    return outcome(say, last, seated), pile(say, last) if last.taken else _last_pairs(say, last)


def outcome(say: Translator, ended: Bout, seated: Sequence[Named]) -> str:
    who = seated[ended.defender]
    if ended.taken:
        return about(say, who, N_("{name} picked up"), N_("You picked up"))
    return about(say, who, N_("{name} beat them all"), N_("You beat them all"))


def last_bout_in_a_line(
    say: Translator, view: TableView, seated: Sequence[Named], named_lead: bool = False
) -> str:
    return (" · " if view.last_bout else " ").join(last_bout(say, view, seated, named_lead))


def _last_pairs(say: Translator, bout: Bout) -> str:
    *earlier, latest = pairs(say, bout)
    if not earlier:
        return latest
    return "… " + pairs(say, bout._replace(attacks=bout.attacks[-2:], covers=bout.covers[-2:]))[0]


def everyone_away(say: Translator, seen: GameView[TableView]) -> str:
    return say(
        "Everyone is away. Unless someone taps, the game ends {time}, and may count as a loss.",
        time=when(seen.table.deadline or 0),
    )


def countdown(seen: GameView[TableView]) -> str | None:
    return (
        f"⏱️{GLUE}{when(seen.table.deadline)}"
        if seen.table.deadline and not seen.table.deserted
        else None
    )


def stop_request(say: Translator, seen: GameView[TableView]) -> str | None:
    if not seen.stop_votes:
        return None
    names = say.names(seen.table.seats[seat] for seat in seen.stop_votes)
    return "✋ " + say(
        "For stopping with no result: {names}. Agree with `/durak stop`.", names=names
    )
