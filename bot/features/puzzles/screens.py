"""A puzzle as it is played, and the day's result as it is shared."""

from bot.ai.coach.notation import RIVAL, YOU
from bot.engine import DONE, TAKE, Card, Game, Move, Rules
from bot.features.puzzles import schedule
from bot.features.puzzles.attempts import TRIES, Attempt, Kind, Page
from bot.i18n import N_
from bot.records.games import Turn
from bot.screens import buttons, hand_buttons, lines, rule_menus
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
    trump = say("Trump {trump} · stock {stock}", trump=SIGNS[game.trump.suit], stock=0)
    stale = say("That button was out of date, so nothing happened. This is where you are now.")
    if page.new_day:
        stale = say("That puzzle's day ended at midnight UTC. Here is today's.")
    goal = say("Make {name} the durak. Both hands are open, and only one move wins.", name=fox)
    options = tuple(Option(say(label), kind) for kind, label in KINDS.items())
    accent = Accent.YOUR_MOVE if attempt.slipped_at is None else Accent.DURAK
    return layout(
        "## " + _title(say, attempt),
        small(_tally(say, page)),
        None if attempt.moves else goal,
        dotted([f"**{trump}**", *_rules(say, game.rules)]),
        *_latest(say, attempt),
        say("{name} holds: {cards}", name=fox, cards=theirs) if theirs else None,
        *lines.on_table(say, view.bout),
        lines.taking(say, view, _SEATS) if view.bout.taken else None,
        lines.held(say, view) if attempt.over else None,
        *map(remark, _verdict(say, page)),
        remark(stale) if page.stale else None,
        *([] if attempt.over else _moves(say, attempt, asking)),
        row(*_controls(say, attempt)),
        row(_share(say, attempt)),
        Menu(tap_id("puzzle"), say("More puzzles"), options),
        small(say("Starting position: {position}", position=f"`{attempt.puzzle.position}`")),
        accent=Accent.TABLE if attempt.solved else accent,
    )


def public(say: Translator, page: Page, name: str) -> Layout:
    """It shows no card and no move."""
    attempt = page.attempt
    return layout(
        "## " + _title(say, attempt),
        dotted([f"**{say.name(Seat(name))}**", _squares(attempt)]),
        say("Out of tries.") if attempt.failed else _streak(say, page),
        row(Button(say(KINDS["daily"]), tap_id("puzzle", "daily"), "primary")),
    )


def _title(say: Translator, attempt: Attempt) -> str:
    if attempt.kind == "daily":
        return "🧩 " + say("Puzzle of the day #{n}", n=schedule.number_of(attempt.day))
    return "🧩 " + say(KINDS[attempt.kind])


def _tally(say: Translator, page: Page) -> str | None:
    attempt = page.attempt
    grade = say(KINDS[attempt.puzzle.grade])
    if attempt.kind != "daily":
        return grade if attempt.kind == "missed" else None
    following = say("next {time}", time=when((attempt.day + 1) * schedule.DAY))
    return dotted([_squares(attempt), grade, following])


def _squares(attempt: Attempt) -> str:
    """A square for each try."""
    used = "🟥" * min(attempt.slips, TRIES) + "🟩" * (attempt.solved and not attempt.failed)
    return used.ljust(TRIES, "⬜")


def _streak(say: Translator, page: Page) -> str:
    days = say.plural("{n} day in a row", "{n} days in a row", page.streak)
    best = say("best streak: {n}", n=page.best_streak) if page.best_streak > page.streak else None
    return "🔥 " + dotted([days, best])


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
        return [solved, _streak(say, page) if attempt.kind == "daily" else None]
    if attempt.slipped_at is not None:
        return ["❌ " + _slip(say, attempt), _tries(say, attempt)]
    if attempt.latest < len(attempt.moves):
        return ["✅ " + say("That keeps the win.")]
    return [_tries(say, attempt), _streak(say, page) if attempt.at_stake and page.streak else None]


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
        return say("Today's tries are used up, but you can go on for practice.")
    left = say.plural("{n} try left today.", "{n} tries left today.", TRIES - attempt.slips)
    return left if attempt.at_stake else None


def _moves(say: Translator, attempt: Attempt, asking: Card | None) -> list[str | Row | None]:
    game, legal = attempt.game, attempt.game.legal_moves(YOU)

    def button_id(move: Move) -> str:
        return tap_id("puzzle_move", attempt.kind, attempt.stamp, move)

    cards = []
    for card in lines.in_hand_order(game.hands[YOU], game.trump.suit):
        uses = [move for move in legal if move.card is card]
        ask = tap_id("puzzle_card", attempt.kind, attempt.stamp, card)
        card_id = button_id(uses[0]) if len(uses) == 1 else ask
        cards.append(buttons.card(say, card, card_id, playable=bool(uses)))
    asked = [move for move in legal if asking and move.card is asking]
    choices = [Button(hand_buttons.use(say, move), button_id(move), "success") for move in asked]
    prompt = _prompt(say, game)
    if asking and len(choices) > 1:
        prompt = say("What should {card} do?", card=say.card(asking))
    return [
        f"### {prompt}",
        row(*choices) if len(choices) > 1 else None,
        *rows(cards, 3 if len(cards) <= 9 else hand_buttons.WIDEST_ROW),
        row(
            Button(say("Take"), button_id(TAKE), "danger") if TAKE in legal else None,
            Button(lines.done(say, game.bout), button_id(DONE), "success")
            if DONE in legal
            else None,
        ),
    ]


def _prompt(say: Translator, game: Game) -> str:
    kinds = {move.kind for move in game.legal_moves(YOU)}
    if not game.bout.attacks:
        return say("Your lead")
    if "done" in kinds:
        return say("Throw in, or tap {done}", done=lines.done(say, game.bout))
    if kinds & {"transfer", "show"}:
        return say("Beat, transfer or take") if "beat" in kinds else say("Transfer or take")
    return say("Beat or take") if "beat" in kinds else say("Nothing beats it: take")


def _controls(say: Translator, attempt: Attempt) -> list[Button | None]:
    if attempt.solved:
        kind = attempt.puzzle.grade if attempt.kind == "daily" else attempt.kind
        return [Button(say("Another puzzle"), tap_id("puzzle", kind), "primary")]
    again = Button(say("Try again"), tap_id("puzzle_back", attempt.kind, attempt.stamp), "primary")
    reveal = Button(say("Show me"), tap_id("puzzle_show", attempt.kind, attempt.stamp))
    return [None if attempt.slipped_at is None else again, None if attempt.at_stake else reveal]


def _share(say: Translator, attempt: Attempt) -> Button | None:
    if attempt.kind != "daily" or attempt.at_stake:
        return None
    share_id = tap_id("puzzle_share", attempt.stamp)
    return Button(say("Share in this channel"), share_id, disabled=attempt.shared)
