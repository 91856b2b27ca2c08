"""The lines that describe a game in progress, shared by hands, boards and replays."""

from collections.abc import Iterable, Sequence

from bot.engine import Bout, Card, Move, PlayerView, Suit, TableView
from bot.i18n import N_
from bot.records.games import Turn
from bot.tables import timing
from bot.tables.seat import Seat
from bot.tables.view import GameView
from bot.ui.layout import when
from bot.ui.voice import Named, Voice, card_text

GAP = "\N{EM SPACE}"
GLUE = "\N{NO-BREAK SPACE}"
"""Keeps a seat or a pair of cards on one line of a phone."""

_BY_OTHER = {
    "lead": N_("{name} led {card}."),
    "attack": N_("{name} threw in {card}."),
    "beat": N_("{name} beat {target} with {card}."),
    "transfer": N_("{name} transferred with {card}."),
    "show": N_("{name} transferred by showing {card}."),
    "take": N_("{name} is taking."),
    "done": N_("{name} is done."),
}
_BY_YOU = {
    "lead": N_("You led {card}."),
    "attack": N_("You threw in {card}."),
    "beat": N_("You beat {target} with {card}."),
    "transfer": N_("You transferred with {card}."),
    "show": N_("You transferred by showing {card}."),
    "take": N_("You are taking."),
    "done": N_("You are done."),
}


def in_hand_order(cards: Iterable[Card], trump: Suit) -> list[Card]:
    return sorted(cards, key=lambda card: (card.suit == trump, card.index))


def done(say: Voice, bout: Bout) -> str:
    return say.in_sense("after a take", "Done") if bout.taken else say("Done")


def held(say: Voice, view: PlayerView) -> str | None:
    cards = say.cards(in_hand_order(view.hand, view.trump.suit))
    return say("Your cards: {cards}", cards=cards) if cards else None


def piles(say: Voice, view: TableView) -> str:
    return say(
        "Trump {trump} · stock {stock} · discard {discard}",
        trump=say.card(view.trump),
        stock=view.stock,
        discard=len(view.discard),
    )


def role(view: TableView, seat: int) -> str:
    if seat not in view.playing:
        return "🏁"
    if view.result:
        return ""
    if seat == view.bout.defender:
        return "🛡️"
    if seat in view.bout.done:
        return "✅"
    return "⚔️" if seat == view.bout.lead else ""


def seats(say: Voice, view: TableView, seated: Sequence[Seat], me: int | None = None) -> str:
    entries = []
    for number, seat in enumerate(seated):
        name = "**" + say("You") + "**" if number == me else say.name(seat)
        absent = "🚪" if seat.left else "💤" if seat.away else ""
        holds = f"**{view.hand_sizes[number]}**" if number in view.playing else ""
        entry = " ".join(filter(None, (role(view, number), name, absent, holds)))
        entries.append(entry.replace(" ", GLUE))
    return GAP.join(entries)


def pairs(say: Voice, bout: Bout) -> str:
    return GAP.join(
        GLUE.join((say.card(attack), "→", say.card(cover) if cover else "?"))
        for attack, cover in zip(bout.attacks, bout.covers, strict=True)
    )


def on_table(say: Voice, bout: Bout) -> str:
    return "### " + (pairs(say, bout) or say("The table is empty"))


def table_alt(
    say: Voice, attacks: Sequence[Card], covers: Sequence[Card | None], trump: Card, stock: int
) -> str:
    """A table picture's alt text."""
    cards = [
        say("{attack} beaten by {cover}", attack=card_text(attack), cover=card_text(cover))
        if cover
        else say("{attack} unbeaten", attack=card_text(attack))
        for attack, cover in zip(attacks, covers, strict=True)
    ]
    return say(
        "{cards}. Trump {trump}, stock {stock}.",
        cards=", ".join(cards) or say("The table is empty"),
        trump=card_text(trump),
        stock=stock,
    )


def move_values(say: Voice, move: Move) -> dict[str, str]:
    return {
        "card": say.card(move.card) if move.card else "",
        "target": say.card(move.target) if move.target else "",
    }


def turn(
    say: Voice, view: TableView, seated: Sequence[Named], made: Turn, me: int | None = None
) -> str:
    """A move of this bout or, on an empty table, of the last."""
    bout = view.bout if view.bout.attacks else view.last_bout
    opened = bout is not None and made.move == Move("attack", bout.attacks[0])
    words = (_BY_YOU if made.seat == me else _BY_OTHER)["lead" if opened else made.move.kind]
    text = say(words, name=say.name(seated[made.seat]), **move_values(say, made.move))
    return say("Time ran out. {move}", move=text) if made.late else text


def last_bout(say: Voice, view: TableView, seated: Sequence[Named], me: int | None = None) -> str:
    """A bout leaves the table the moment it ends, so this is where its last card is seen."""
    last = view.last_bout
    if last is None:
        return _first_lead(say, view, seated)
    if not last.taken:
        return say("Beaten off: {cards}", cards=pairs(say, last))
    if last.defender == me:
        return say("You picked up {cards}", cards=say.cards(last.cards))
    name = say.name(seated[last.defender])
    return say("{name} picked up {cards}", name=name, cards=say.cards(last.cards))


def _first_lead(say: Voice, view: TableView, seated: Sequence[Named]) -> str:
    if view.bout.attacks:
        return say("First bout")
    name = say.name(seated[view.bout.lead])
    if view.bout.lead:
        return say("{name} holds the lowest trump, and leads.", name=name)
    # Seat 0 also leads when nobody has a trump, and which it is would give away every hand.
    return say("{name} leads, with the lowest trump if anyone has one.", name=name)


def waiting_for(say: Voice, seen: GameView[TableView]) -> str:
    if seen.table.deserted:
        return say(
            "Everyone is away. The game is lost unless someone taps within {time}.",
            time=say.duration(timing.DESERTED_GRACE),
        )
    names = say.names(seen.table.seats[seat] for seat in seen.game.waiting_for)
    return timed(say("Waiting for {names}.", names=names), seen)


def timed(text: str, seen: GameView[TableView]) -> str:
    return f"{text} ⏱️{GLUE}{when(seen.table.deadline)}" if seen.table.deadline else text


def stop_request(say: Voice, seen: GameView[TableView]) -> str | None:
    if not seen.stop_votes:
        return None
    names = say.names(seen.table.seats[seat] for seat in seen.stop_votes)
    return "✋ " + say(
        "For stopping with no result: {names}. Agree with `/durak stop`.", names=names
    )
