"""A person's finished games, and a replay of one with every hand open."""

from collections.abc import Sequence

from bot.engine import Game, Outcome
from bot.i18n import N_
from bot.records.games import PastGame
from bot.records.queries import PAGE
from bot.ui import names
from bot.ui.ids import tap_id
from bot.ui.layout import Button, Layout, Menu, Option, dotted, layout, row, small, when
from bot.ui.layouts import board, buttons, lines, result, rule_menus
from bot.ui.voice import Voice

_OUTCOMES: dict[Outcome | None, tuple[str, str]] = {
    "win": ("🎉", N_("Win")),
    "durak": ("🃏", N_("Loss")),
    "draw": ("🤝", N_("Draw")),
    None: ("✋", N_("No result")),
}
_LONGEST_DESCRIPTION = 100
_OPPONENTS_NAMED = 3


def history(say: Voice, games: list[PastGame], user_id: int, page: int) -> Layout:
    """`games` runs one past the page if there are older ones."""
    if not games:
        return layout(say("You have no finished games yet. Try `/durak learn` or `/durak start`."))
    entries, options = [], []
    for number, game in enumerate(
        (told_apart(g, games[:PAGE]) for g in games[:PAGE]), start=page * PAGE + 1
    ):
        own = next(seat for seat in game.seats if seat.user_id == user_id)
        others = [seat for seat in game.seats if seat is not own]
        sign, word = _OUTCOMES[own.outcome]
        rules = rule_menus.title(say, game.rules)
        named = say.names(others[:_OPPONENTS_NAMED])
        if unnamed := len(others[_OPPONENTS_NAMED:]):
            named += f" +{unnamed}"
        entries.append(dotted([f"`{number}` {sign} **{say(word)}**", named]))
        entries.append(f"-# {dotted([rules, when(game.finished_at)])}")
        against = ", ".join(map(say.label, others))[:_LONGEST_DESCRIPTION]
        options.append(Option(dotted([f"{number}. {say(word)}", rules]), str(game.id), against))
    older = len(games) > PAGE
    pager = row(
        Button(say("Newer"), tap_id("history", page - 1), disabled=page == 0),
        Button(say("Older"), tap_id("history", page + 1), disabled=not older),
    )
    return layout(
        "## " + say("Your games"),
        *entries,
        Menu(tap_id("replay", page, "menu", 0), say("Watch a game again"), tuple(options)),
        pager if page or older else None,
    )


def replay(say: Voice, past: PastGame, step: int, page: int) -> Layout:
    """The position after `step` moves."""
    past = told_apart(past)
    positions = [past.start]
    for turn in past.turns:
        positions.append(positions[-1].play(turn.seat, turn.move))
    last = len(past.turns)
    step = max(0, min(step, last))
    game, view = positions[step], positions[step].spectator_view()
    bouts = [n for n, position in enumerate(positions) if not position.bout.attacks]

    hands = [
        f"{lines.role(view, number)} **{say.name(seat)}** "
        + say.cards(lines.in_hand_order(game.hands[number], game.trump.suit))
        for number, seat in enumerate(past.seats)
    ]
    move = lines.turn_and_clock(say, view, past.seats, past.turns[step - 1]) if step else None
    results = [f"{_OUTCOMES[seat.outcome][0]}{lines.GLUE}{say.name(seat)}" for seat in past.seats]

    def jump(label: str, name: str, to: int) -> Button:
        return Button(label, tap_id("replay", page, name, to, past.id), disabled=to == step)

    return layout(
        small(say("Move {step} of {steps}", step=step, steps=last)),
        board.picture(say, view),
        lines.piles(say, view),
        *(hand.strip() for hand in hands),
        *lines.on_table(say, view.bout),
        move,
        None if view.bout.attacks else lines.last_bout_in_a_line(say, view, past.seats),
        *_departures(say, past, step),
        dotted([f"**{_ending(say, past, game)}**", *results]) if step == last else None,
        row(
            jump(say("Previous"), "back", max(step - 1, 0)),
            jump(say("Next"), "on", min(step + 1, last))._replace(style="primary"),
            jump(say("Next bout"), "bout", next((n for n in bouts if n > step), last)),
        ),
        row(
            jump(say("Start"), "first", 0),
            jump(say("End"), "last", last),
            Button(say("All games"), tap_id("history", page)),
        ),
        row(buttons.check_deal(say, past.id)),
    )


def _departures(say: Voice, past: PastGame, step: int) -> list[str]:
    gone = [seat for seat in past.seats if seat.left_after is not None and seat.left_after <= step]
    return ["🚪 " + say("Left the game: {names}", names=say.names(gone))] if gone else []


def _ending(say: Voice, past: PastGame, end: Game) -> str:
    if end.result and end.result.stalled:
        return say("The cards only went round and round, so the stall rule ended it.")
    if past.ending == "conceded":
        return say("Conceded")
    return say(result.CUT_SHORT.get(past.ending, N_("Game over")))


def told_apart(game: PastGame, beside: Sequence[PastGame] = ()) -> PastGame:
    """`beside` are the games listed with it, newest first. A person goes by their latest name."""
    latest = {s.user_id: s.name for g in (game, *reversed(beside)) for s in g.seats if s.user_id}
    shown = names.told_apart(tuple(latest.items()))
    seats = (seat._replace(name=shown.get(seat.user_id or 0, seat.name)) for seat in game.seats)
    return game._replace(seats=tuple(seats))
