"""A person's finished games, and a replay of one with every hand open."""

from collections.abc import Sequence

from bot.engine import Game, Outcome, team_of
from bot.i18n import N_
from bot.records.games import PastGame
from bot.records.past import positions as positions_of
from bot.records.past import seat_in
from bot.records.queries import PAGE
from bot.screens import board, buttons, lines, names, result, rule_menus
from bot.screens.additions import Additions
from bot.screens.ids import tap_id
from bot.screens.layout import (
    Button,
    Layout,
    Menu,
    Option,
    dotted,
    layout,
    remark,
    row,
    small,
    when,
)
from bot.screens.translator import LONGEST_DESCRIPTION, Translator

OUTCOMES: dict[Outcome | None, tuple[str, str]] = {
    "win": ("🎉", N_("Win")),
    "durak": ("🃏", N_("Loss")),
    "draw": ("🤝", N_("Draw")),
    None: ("✋", N_("No result")),
}
_OPPONENTS_NAMED = 3


def history(
    say: Translator, games: list[PastGame], user_id: int, page: int, added: Additions
) -> Layout:
    """`games` runs one past the page if there are older ones."""
    if not games:
        return layout(say("You have no finished games yet. Try `/durak learn` or `/durak start`."))
    entries, options = [], []
    for number, game in enumerate(
        (told_apart(g, games[:PAGE]) for g in games[:PAGE]), start=page * PAGE + 1
    ):
        seat = seat_in(game, user_id)
        assert seat is not None
        sign, word = OUTCOMES[game.seats[seat].outcome]
        rules = rule_menus.title(say, game.rules)
        entries.append(dotted([f"`{number}` {sign} **{say(word)}**", company(say, game, seat)]))
        entries.append(f"-# {dotted([rules, when(game.finished_at), _voided(say, game)])}")
        against = company(say, game, seat, in_label=True)[:LONGEST_DESCRIPTION]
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
        *added.history(say, page, tuple(options)),
        pager if page or older else None,
    )


def company(say: Translator, game: PastGame, seat: int, *, in_label: bool = False) -> str:
    """Whom the seat played against and, in a team, with."""
    name = say.label if in_label else say.name
    team = team_of(seat, len(game.seats)) if game.rules.teams else (seat,)
    partners = [name(game.seats[n]) for n in team if n != seat]
    rivals = [name(other) for n, other in enumerate(game.seats) if n not in team]
    shown = len(rivals) if in_label else _OPPONENTS_NAMED - len(partners)
    against = ", ".join(rivals[:shown]) + (f" +{len(rivals) - shown}" if rivals[shown:] else "")
    if not partners:
        return against
    return say("with {partners} against {rivals}", partners=", ".join(partners), rivals=against)


def replay(
    say: Translator,
    past: PastGame,
    step: int,
    page: int,
    added: Additions,
    *,
    played: bool = True,
    note: str | None = None,
    noted: bool = False,
) -> Layout:
    """The position after `step` moves. `played` is whether the reader had a seat, and `noted`
    whether the note is about the next move."""
    past, positions = told_apart(past), positions_of(past)
    last = len(past.turns)
    step = max(0, min(step, last))
    game, view = positions[step], positions[step].spectator_view()
    bouts = [n for n, position in enumerate(positions) if not position.bout.attacks]

    sides = [lines.side_sign(past.rules, n) for n in range(len(past.seats))]
    hands = [
        f"{sides[number]}{lines.role(view, number)} **{say.name(seat)}** "
        + say.cards(lines.in_hand_order(game.hands[number], game.trump.suit))
        for number, seat in enumerate(past.seats)
    ]
    move = lines.turn_and_clock(say, view, past.seats, past.turns[step - 1]) if step else None
    results = [
        f"{side}{OUTCOMES[seat.outcome][0]}{lines.GLUE}{say.name(seat)}"
        for side, seat in zip(sides, past.seats, strict=True)
    ]
    last_bout = lines.last_bout_in_a_line(say, view, past.seats, named_lead=past.lead is not None)

    def jump(label: str, name: str, to: int) -> Button:
        return Button(label, tap_id("replay", page, name, to, past.id), disabled=to == step)

    own_games = Button(say("All games"), tap_id("history", page))
    more = [
        *(added.replay(say, past, page, step + noted) if played else ()),
        jump(say("Go to the deal"), "first", 0),
        jump(say("Go to the end"), "last", last),
        buttons.check_deal(say, past.id),
        *([own_games] if played else added.others_replay(say)),
    ]
    return layout(
        small(dotted([say("Move {step} of {steps}", step=step, steps=last), _voided(say, past)])),
        board.picture(say, view),
        lines.piles(say, view),
        *(hand.strip() for hand in hands),
        *lines.on_table(say, view.bout),
        move,
        None if view.bout.attacks else last_bout,
        *_departures(say, past, step),
        dotted([f"**{_ending(say, past, game)}**", *results]) if step == last else None,
        remark(note),
        row(
            jump(say("« Bout"), "bout_back", max((n for n in bouts if n < step), default=0)),
            jump("←", "back", max(step - 1, 0)),
            jump("→", "on", min(step + 1, last))._replace(style="primary"),
            jump(say("Bout »"), "bout", min((n for n in bouts if n > step), default=last)),
        ),
        buttons.as_menu(say("More"), more),
    )


def _voided(say: Translator, past: PastGame) -> str | None:
    return say("Voided in its server") if past.voided else None


def _departures(say: Translator, past: PastGame, step: int) -> list[str]:
    gone = [seat for seat in past.seats if seat.left_after is not None and seat.left_after <= step]
    return ["🚪 " + say("Left the game: {names}", names=say.names(gone))] if gone else []


def _ending(say: Translator, past: PastGame, end: Game) -> str:
    if past.ending == "conceded":
        return say("Conceded")
    if end.result and end.result.stalled:
        return say("The cards only went round and round, so the stall rule ended it.")
    return say(result.CUT_SHORT.get(past.ending, N_("Game over")))


def told_apart(game: PastGame, beside: Sequence[PastGame] = ()) -> PastGame:
    """`beside` are the games listed with it, newest first. A person goes by their latest name."""
    latest = {s.user_id: s.name for g in (game, *reversed(beside)) for s in g.seats if s.user_id}
    shown = names.told_apart(tuple(latest.items()))
    seats = (seat._replace(name=shown.get(seat.user_id or 0, seat.name)) for seat in game.seats)
    return game._replace(seats=tuple(seats))
