"""The review of a finished game: its summary, each mistake, and the version that is shared."""

from bot.ai.card_counting import may_hold
from bot.ai.coach import Judgement, Review, Why
from bot.ai.coach.falls import Cause, Fall, biggest_fall, chances
from bot.ai.estimates import settled_score
from bot.art.chart import chances_chart
from bot.engine import Game, Move, PlayerView
from bot.features.reviews import advice
from bot.features.reviews.advice import percent
from bot.i18n import N_
from bot.records.games import PastGame
from bot.records.past import as_seen_by, positions
from bot.screens import board, history, lines
from bot.screens.additions import Commentary
from bot.screens.ids import tap_id
from bot.screens.layout import (
    Accent,
    Button,
    Layout,
    Picture,
    dotted,
    layout,
    remark,
    row,
    small,
    when,
)
from bot.screens.names import READER
from bot.screens.translator import Translator
from bot.tables.seat import Seat

MOST_NAMED = 6
ROOM_FOR_A_REASON = 36
"""With more cards than this in the hands, a replay nears the limit on a message's text."""
# The least luck for each word. In duels the outer ones each fit about one game in ten.
_LUCK = (
    (0.35, N_("very kind")),
    (0.12, N_("kind")),
    (-0.12, N_("about average")),
    (-0.35, N_("unkind")),
)
_PLAYED = {
    "attack": N_("You played {card}."),
    "beat": N_("You beat {target} with {card}."),
    "transfer": N_("You transferred with {card}."),
    "show": N_("You showed {card}."),
    "take": N_("You took."),
    "done": N_("You threw in no more."),
}
_CAUSES = {
    Cause.HARD_MOVE: N_("Your move, {move}, cost that, but it is too hard to call a mistake."),
    Cause.UNCHOSEN: N_("The clock or a computer moved for you: {move}."),
    Cause.DRAW: N_("It was the luck of the draw: you drew {cards}"),
    Cause.COUNTED: N_("Once counted, your rival's cards left you no sure win: {cards}"),
    Cause.OTHERS: N_("Not through your move, but through what was played next: {cards}"),
}


def summary(
    say: Translator, past: PastGame, seat: int, review: Review, page: int, *, shared: bool = False
) -> Layout:
    past = history.told_apart(past)
    mistakes = [
        Button(say("Mistake {n}", n=n), tap_id("mistake", page, past.id, move.turn), "primary")
        for n, move in enumerate(review.mistakes, start=1)
    ]
    share = Button(say("Share in this channel"), tap_id("share_review", page, past.id))
    return layout(
        "## " + say("Review"),
        dotted([_outcome(say, past, seat), history.company(say, past, seat)]),
        *_findings(say, past, seat, review),
        row(*mistakes),
        row(
            Button(say("Replay"), tap_id("replay", page, "review", 0, past.id)),
            Button(say("All games"), tap_id("history", page)),
        ),
        row(share._replace(disabled=shared)) if review.moves else None,
    )


def public(say: Translator, past: PastGame, seat: int, review: Review, name: str) -> Layout:
    """It names nobody else: whom a person plays elsewhere is for their eyes only."""
    return layout(
        "## " + dotted([say("Review"), say.name(Seat(name))]),
        dotted([_outcome(say, past, seat), when(past.finished_at)]),
        *_findings(say, past, seat, review),
        small(say("Review your own games with `/durak history`.")),
    )


def mistake(say: Translator, past: PastGame, review: Review, move: Judgement, page: int) -> Layout:
    """It shows only what the seat could know then."""
    seat, mistakes = past.turns[move.turn].seat, review.mistakes
    view, place = positions(past)[move.turn].view(seat), mistakes.index(move)
    seated = [
        Seat(READER if n == seat else other.name, level=other.level)
        for n, other in enumerate(history.told_apart(past).seats)
    ]
    following = mistakes[(place + 1) % len(mistakes)]
    label = say("Mistake {n}", n=1) if following is mistakes[0] else say("Next mistake")
    onward = Button(label, tap_id("mistake", page, past.id, following.turn))
    cost = say("Your chances: {played}, instead of **{better}**.", **_chances(move))
    return layout(
        "### " + dotted([_title(say, review, move), _bout(say, view)]),
        board.picture(say, view),
        *lines.on_table(say, view.bout),
        lines.taking(say, view, seated) if view.bout.taken else None,
        lines.seats(say, view, seated),
        small(lines.piles(say, view)),
        lines.held(say, view),
        *_counted(say, view, seated),
        f"> ❌ {_played(say, move.played)}",
        f"> {_better(say, view, move)}",
        None if move.why == Why.BETTER_ODDS else remark(cost),
        row(
            Button(say("Try it"), tap_id("try", past.id, move.turn), "success"),
            onward if len(mistakes) > 1 else None,
        ),
        row(
            Button(say("Replay"), tap_id("next_mistake", page, past.id, move.turn)),
            Button(say("Back"), tap_id("review", page, past.id)),
        ),
        accent=Accent.DURAK,
    )


def in_replay(say: Translator, past: PastGame, review: Review, move: Judgement) -> str:
    """A line for the position before the mistake."""
    view = positions(past)[move.turn].view(past.turns[move.turn].seat)
    played = say("The next move was a mistake.")
    told = f"❌ {played} {_played(say, move.played)}"
    assert move.better is not None
    better = _better(say, view, move)
    if sum(view.hand_sizes) > ROOM_FOR_A_REASON:
        better = advice.headline(say, view, move.better.move, advice.IN_HINDSIGHT)
    return "\n> ".join([f"**{_title(say, review, move)}**", told, better])


def commentary(say: Translator, past: PastGame, seat: int, review: Review) -> Commentary:
    if not review.moves:
        return Commentary([_nothing_to_review(say, past, seat)], {}, {})
    games = positions(past := as_seen_by(past, seat))
    fall = biggest_fall(review, games, [turn.move for turn in past.turns], seat)
    summary = _verdict(say, games, seat, review, fall)
    return Commentary(
        summary if review.mistakes else [*summary, no_mistakes(say)],
        {move.turn: in_replay(say, past, review, move) for move in review.mistakes},
        # The result's point may lie past the last move.
        {min(turn, len(past.turns)): value for turn, value in chances(review, games[-1], seat)},
    )


def no_mistakes(say: Translator) -> str:
    return say("No clear mistakes.")


def _title(say: Translator, review: Review, move: Judgement) -> str:
    mistakes = review.mistakes
    return say("Mistake {n} of {all}", n=mistakes.index(move) + 1, all=len(mistakes))


def _outcome(say: Translator, past: PastGame, seat: int) -> str:
    sign, word = history.OUTCOMES[past.seats[seat].outcome]
    return f"{sign} **{say(word)}**"


def _findings(
    say: Translator, past: PastGame, seat: int, review: Review
) -> list[str | Picture | None]:
    left, past = past.seats[seat].left_after is not None, as_seen_by(past, seat)
    if not review.moves:
        return [_nothing_to_review(say, past, seat)]
    games, listed = positions(past), []
    for number, move in enumerate(review.mistakes, start=1):
        view, cost = games[move.turn].view(seat), "{better} → {played}".format(**_chances(move))
        played = advice.in_short(say, view.bout, move.played)
        listed.append(f"`{number}` {dotted([_bout(say, view), played, cost])}")
    fall = biggest_fall(review, games, [turn.move for turn in past.turns], seat)
    unchosen = sum(turn.seat == seat and (turn.late or turn.stand_in) for turn in past.turns)
    not_judged = say("Not judged, as the clock or a computer made them: {n}", n=unchosen)
    return [
        _chart(say, games[-1], seat, review, fall),
        small(say("Chances from move to move, if experts played on.")),
        small(_cut_short(say, games[-1], seat, left=left)),
        *_verdict(say, games, seat, review, fall),
        "### " + say("The costliest moves") if listed else no_mistakes(say),
        *listed,
        small(not_judged) if unchosen else None,
    ]


def _nothing_to_review(say: Translator, past: PastGame, seat: int) -> str:
    if past.seats[seat].left_after is not None:
        return say("You left before your first move, so there is nothing to review.")
    return say("The game ended before your first move, so there is nothing to review.")


def _verdict(
    say: Translator, games: list[Game], seat: int, review: Review, fall: Fall | None
) -> list[str]:
    luck = next((word for least, word in _LUCK if review.luck >= least), N_("very unkind"))
    accuracy = say("No choice made a difference, so there is no accuracy to give.")
    if review.accuracy is not None:
        accuracy = say("Accuracy: **{share}**", share=percent(review.accuracy))
    return [
        "🎯 " + accuracy,
        "🍀 " + say("The cards were **{luck}**", luck=say(luck)),
        *(_fall(say, games[fall.move.turn].view(seat), fall) if fall else ()),
    ]


def _cut_short(say: Translator, end: Game, seat: int, *, left: bool) -> str | None:
    """Why the chart does not end at the result."""
    if settled_score(end, seat) is not None:
        return None
    if left:
        return say("Left the game in bout {n}, where the review stops.", n=end.bout.number)
    return say("The game was cut short in bout {n}.", n=end.bout.number)


def _fall(say: Translator, view: PlayerView, fall: Fall) -> list[str]:
    move = fall.move
    # A mistake keeps the figures that it has in the list.
    before = move.better.chance if move.better and fall.cause == Cause.MISTAKE else fall.before
    heading = say("The biggest fall was in bout {n}", n=fall.bout)
    heading = f"📉 {heading}: {percent(before)} → {percent(fall.after)}."
    if fall.cause == Cause.MISTAKE:
        return [f"{heading} {_played(say, move.played)}", _better(say, view, move)]
    if fall.cause == Cause.OTHERS and not fall.cards:
        return [f"{heading} {say('Not through your move, but through how the bout went on.')}"]
    cards = say.cards(fall.cards[:MOST_NAMED]) + ("…" if fall.cards[MOST_NAMED:] else ".")
    played = advice.in_short(say, view.bout, move.played)
    return [f"{heading} {say(_CAUSES[fall.cause], move=played, cards=cards)}"]


def _chart(say: Translator, end: Game, seat: int, review: Review, fall: Fall | None) -> Picture:
    points, mistakes = tuple(chances(review, end, seat)), review.mistakes
    marked = tuple(2 * n for n, move in enumerate(review.moves) if move in mistakes)
    line = [point.chance for point in points]
    alt = say(
        "Chances: {first} at first, {most} at best, {least} at worst, {last} at the end.",
        first=percent(line[0]),
        most=percent(max(line)),
        least=percent(min(line)),
        last=percent(line[-1]),
    )
    return Picture(chances_chart, (points, marked, fall.place if fall else None), alt)


def _bout(say: Translator, view: PlayerView) -> str:
    return say("bout {n}", n=view.bout.number)


def _chances(move: Judgement) -> dict[str, str]:
    assert move.better is not None
    return {"better": percent(move.better.chance), "played": percent(move.chance)}


def _played(say: Translator, move: Move) -> str:
    return say(_PLAYED[move.kind], **lines.move_values(say, move))


def _better(say: Translator, view: PlayerView, move: Judgement) -> str:
    assert move.better is not None
    return advice.hint(say, view, move.better, advice.IN_HINDSIGHT)


def _counted(say: Translator, view: PlayerView, seated: list[Seat]) -> list[str]:
    """The cards that were seen to go into a hand or, in a duel with no stock, all of it."""
    found = []
    for seat in view.playing:
        whole = not view.stock and len(view.playing) == 2
        if seat != view.seat and (cards := may_hold(view, seat) if whole else view.known[seat]):
            shown = say.cards(lines.in_hand_order(cards, view.trump.suit))
            name = say.name(seated[seat])
            found.append(say("{name} is known to hold: {cards}", name=name, cards=shown))
    return found
