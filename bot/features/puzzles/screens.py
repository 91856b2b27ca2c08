"""A puzzle as it is played, and the day's result as it is shared."""

from itertools import chain

from bot.ai.coach.notation import RIVAL, YOU
from bot.engine import DONE, TAKE, Card, Game, Move, Rules
from bot.features.puzzles import schedule
from bot.features.puzzles.attempts import TRIES, Attempt, Kind, Page
from bot.i18n import N_
from bot.records.games import Turn
from bot.screens import board, buttons, hand_buttons, lines, rule_menus
from bot.screens.ids import tap_id
from bot.screens.layout import (
    Accent,
    Button,
    Layout,
    Menu,
    Option,
    Row,
    dotted,
    layout,
    remark,
    row,
    rows,
    small,
    when,
)
from bot.screens.names import READER
from bot.screens.translator import SIGNS, Translator
from bot.tables.seat import Seat

KINDS: dict[Kind, str] = {
    "daily": N_("Today's puzzle"),
    "easy": N_("Easy puzzle"),
    "medium": N_("Medium puzzle"),
    "hard": N_("Hard puzzle"),
    "missed": N_("A win that you missed"),
}
_SEATS = (Seat(READER), Seat("Fox", level="expert"))


def puzzle(say: Translator, page: Page, asking: Card | None = None) -> Layout:
    """`asking` is a card with several uses that has been tapped."""
    attempt = page.attempt
    game, view = attempt.game, attempt.game.view(YOU)
    fox = say.name(_SEATS[RIVAL])
    theirs = say.cards(lines.in_hand_order(game.hands[RIVAL], game.trump.suit))
    trump = say("Trump {trump}", trump=SIGNS[game.trump.suit])
    new_day = say("That puzzle's day is over. Here is today's.")
    options = tuple(Option(say(label), kind) for kind, label in KINDS.items())
    accent = Accent.YOUR_MOVE if attempt.slipped_at is None else Accent.DURAK
    return layout(
        "## " + _title(say, attempt),
        small(_tally(say, page)),
        board.picture(say, view, _SEATS),
        # Under the picture, where a small phone shows it together with the buttons.
        "🎯 " + say("Run out of cards before {name}. Both hands are open.", name=fox),
        dotted([f"**{trump}**", *_rules(say, game.rules)]),
        *_latest(say, attempt),
        say("{name} holds: {cards}", name=fox, cards=theirs) if theirs else None,
        *lines.on_table(say, view.bout),
        lines.taking(say, view, _SEATS) if view.bout.taken else None,
        lines.held(say, view) if attempt.over else None,
        remark(new_day) if page.new_day else None,
        *map(remark, _verdict(say, page)),
        *([] if attempt.over else _moves(say, attempt, asking)),
        row(*_controls(say, page), _share(say, attempt)),
        Menu(tap_id("puzzle"), say("More puzzles"), options),
        accent=Accent.TABLE if attempt.solved else accent,
    )


def public(say: Translator, page: Page, name: str) -> Layout:
    """It shows no card and no move."""
    attempt = page.attempt
    return layout(
        "## " + _title(say, attempt),
        dotted([f"**{say.name(Seat(name))}**", _squares(attempt)]),
        say("Out of tries.") if attempt.failed else _streak(say, page.streak, page.best_streak),
        row(Button(say(KINDS["daily"]), tap_id("puzzle", "daily"), "primary")),
    )


def stats(say: Translator, solved: int, streak: int, best_streak: int) -> list[str | None]:
    count = say("Solved: {n}", n=solved)
    return ["### " + say("Puzzles"), dotted([count, _streak(say, streak, best_streak)])]


def _title(say: Translator, attempt: Attempt) -> str:
    if attempt.kind == "daily":
        return "🧩 " + say("Puzzle of the day #{n}", n=schedule.number_of(attempt.day))
    return "🧩 " + say(KINDS[attempt.kind])


def _tally(say: Translator, page: Page) -> str | None:
    attempt = page.attempt
    grade = say(KINDS[attempt.puzzle.grade])
    if attempt.kind != "daily":
        return grade if attempt.kind == "missed" else None
    following = say("next {time}", time=when(attempt.ends))
    if page.late:
        following = say("yesterday's, and it still counts") if attempt.at_stake else ""
    return dotted([_squares(attempt), grade, following])


def _squares(attempt: Attempt) -> str:
    """A square for each try."""
    used = "🟥" * min(attempt.slips, TRIES) + "🟩" * (attempt.solved and not attempt.failed)
    return used.ljust(TRIES, "⬜")


def _streak(say: Translator, streak: int, best_streak: int) -> str:
    days = "🔥 " + say.plural("{n} day in a row", "{n} days in a row", streak) if streak else None
    return dotted([days, say("best streak: {n}", n=best_streak) if best_streak > streak else None])


def _rules(say: Translator, rules: Rules) -> list[str]:
    usual = Rules()
    options = [(name, getattr(rules, name)) for name in ("transfer", "throw_after_take")]
    return [say(rule_menus.OPTION_WORDS[o][0]) for o in options if o[1] != getattr(usual, o[0])]


def _latest(say: Translator, attempt: Attempt) -> list[str | None]:
    """What has happened since the last tap, which may be the end of a bout and the next lead."""
    positions, told = attempt.positions(), []
    for place in range(attempt.latest, len(attempt.moves)):
        before, view = positions[place], positions[place + 1].spectator_view()
        move = Move.parse(attempt.moves[place])
        # A take is told when the cards are picked up, or else under the table.
        if move.card:
            told.append(lines.turn(say, view, _SEATS, Turn(before.waiting_for[0], move)))
        if not view.bout.attacks:
            told.append(lines.last_bout(say, view, _SEATS)[0])
    return [small(line) for line in told]


def _verdict(say: Translator, page: Page) -> list[str | None]:
    attempt = page.attempt
    if attempt.solved:
        if attempt.helped:
            return ["✅ " + say("That is the winning line.")]
        solved = "🎉 " + say("**Solved!**")
        if attempt.failed:
            return [solved, say("It took too many tries to count for your streak.")]
        return [
            solved,
            _streak(say, page.streak, page.best_streak) if attempt.kind == "daily" else None,
        ]
    if attempt.slipped_at is not None:
        return ["❌ " + _slip(say, attempt), _tries(say, attempt)]
    if attempt.latest < len(attempt.moves):
        return ["✅ " + say("That keeps the win.")]
    only = None if attempt.moves else say("Only one move wins.")
    streak = (
        _streak(say, page.streak, page.best_streak) if attempt.at_stake and page.streak else None
    )
    return [" ".join(filter(None, [only, _tries(say, attempt)])), streak]


def _slip(say: Translator, attempt: Attempt) -> str:
    game = attempt.game
    if not attempt.over:
        return say("The win has slipped away. Try again, or play on to see why.")
    if game.durak == YOU:
        return say("You are the durak")
    return (
        say("A draw: no durak this time") if game.over else say("This only goes round and round.")
    )


def _tries(say: Translator, attempt: Attempt) -> str | None:
    if attempt.failed:
        return say("Your tries are used up, but you can go on for practice.")
    left = say.plural("{n} try left.", "{n} tries left.", TRIES - attempt.slips)
    return left if attempt.at_stake else None


def _moves(say: Translator, attempt: Attempt, asking: Card | None) -> list[str | Row | None]:
    game, legal = attempt.game, attempt.game.legal_moves(YOU)
    places, trump = _places(attempt), game.trump.suit

    def button_id(move: Move) -> str:
        return tap_id("puzzle_move", attempt.kind, attempt.stamp, move)

    def place(card: Card) -> Button:
        if card not in game.hands[YOU]:
            return hand_buttons.slot(attempt.stamp, card, trump, places.index(card))
        uses = [move for move in legal if move.card is card]
        ask = tap_id("puzzle_card", attempt.kind, attempt.stamp, card)
        card_id = button_id(uses[0]) if len(uses) == 1 else ask
        return buttons.card(say, card, card_id, trump=trump, playable=bool(uses))

    asked = [move for move in legal if asking and move.card is asking]
    prompt = _prompt(say, game)
    take = Button(say("Take"), button_id(TAKE), "danger")
    done = Button(lines.done(say, game.bout), button_id(DONE), "success")
    actions = [_lit(take, TAKE in legal), _lit(done, DONE in legal), _again(say, attempt)]
    if asking and len(asked) > 1:
        prompt = say("What should {card} do?", card=say.card(asking))
        actions = [Button(hand_buttons.use(say, m), button_id(m), "success") for m in asked]
        actions.append(Button(say("Back"), tap_id("puzzle", attempt.kind)))
    return [
        f"### {prompt}",
        *(row(*map(place, cards)) for cards in hand_buttons.packed(places, trump)),
        *rows(actions),
    ]


def _lit(button: Button, usable: bool) -> Button:
    return button if usable else button._replace(style="secondary", disabled=True)


def _places(attempt: Attempt) -> tuple[Card, ...]:
    """Every card held so far, in the order it came: no card slides under a finger."""
    positions = attempt.positions()
    hands = (lines.in_hand_order(game.hands[YOU], game.trump.suit) for game in positions)
    return tuple(dict.fromkeys(chain.from_iterable(hands)))


def _prompt(say: Translator, game: Game) -> str:
    kinds = {move.kind for move in game.legal_moves(YOU)}
    if not game.bout.attacks:
        return say("Your lead")
    if "done" in kinds:
        return say("Throw in, or tap {done}", done=lines.done(say, game.bout))
    if kinds & {"transfer", "show"}:
        return say("Beat, transfer or take") if "beat" in kinds else say("Transfer or take")
    return say("Beat or take") if "beat" in kinds else say("Nothing beats it: take")


def _again(say: Translator, attempt: Attempt) -> Button:
    again = Button(say("Try again"), tap_id("puzzle_back", attempt.kind, attempt.stamp), "primary")
    return _lit(again, attempt.slipped_at is not None)


def _controls(say: Translator, page: Page) -> list[Button | None]:
    attempt = page.attempt
    if attempt.solved and page.late:
        return [Button(say(KINDS["daily"]), tap_id("puzzle", "daily"), "primary")]
    if attempt.solved:
        kind = attempt.puzzle.grade if attempt.kind == "daily" else attempt.kind
        return [Button(say("Another puzzle"), tap_id("puzzle", kind), "primary")]
    reveal = Button(say("Show me"), tap_id("puzzle_show", attempt.kind, attempt.stamp))
    return [_again(say, attempt) if attempt.over else None, None if attempt.at_stake else reveal]


def _share(say: Translator, attempt: Attempt) -> Button | None:
    if attempt.kind != "daily" or attempt.at_stake:
        return None
    share_id = tap_id("puzzle_share", attempt.stamp)
    return Button(say("Share in this channel"), share_id, disabled=attempt.shared)
