"""A person's private message in a tournament, whenever it is not their hand."""

from bot.engine import PlayerView
from bot.features.tournaments import deadlines
from bot.features.tournaments.screens import lines
from bot.features.tournaments.screens.table import TournamentScreens
from bot.features.tournaments.tournament import (
    Match,
    MatchOutcome,
    Status,
)
from bot.features.tournaments.view import TournamentView
from bot.i18n import N_
from bot.screens import expiry, result
from bot.screens.additions import Additions
from bot.screens.ids import tap_id
from bot.screens.layout import (
    Accent,
    Button,
    Layout,
    Part,
    Row,
    layout,
    remark,
    row,
    small,
    when,
)
from bot.screens.translator import Translator
from bot.tables.view import GameView

_OUTCOMES: dict[MatchOutcome, str] = {
    "win": N_("A win for you: 2 points."),
    "draw": N_("A draw for you: 1 point."),
    "durak": N_("A loss for you: no points."),
    "absent": N_("You missed this game, or too much of it: no points."),
}
_SITTING_OUT: dict[Status | None, str] = {
    None: N_("You are not playing in this tournament."),
    "withdrawn": N_("You have left the tournament."),
    "removed": N_("You were removed from this tournament, and cannot join it again."),
    "out": N_("You are out of the tournament."),
    "absent": N_("You will not be seated again unless you rejoin."),
}


def panel(
    say: Translator,
    view: TournamentView,
    user_id: int,
    note: str | None,
    added: Additions,
    game: GameView[PlayerView] | None = None,
) -> Layout:
    """`game` is their game of this round, if it has ended and its table is still there."""
    if view.phase == "lobby":
        return _before_start(say, view, user_id, note)
    match = view.match_of(user_id)
    removed = view.status_of(user_id) == "removed"
    score = match.score_of(view.numbers[user_id]) if match and not removed else None
    news = [
        None if view.over else "### " + lines.round_name(say, view),
        say(_OUTCOMES[score.outcome]) if score else None,
        _how_decided(say, match) if match and score and score.outcome != "absent" else None,
        lines.ending(say, view, user_id) if view.over else None,
        _own_place(say, view, user_id),
        *(() if view.over else _what_next(say, view, match, user_id)),
        remark(note),
    ]
    story = None
    # A game with no result for them is left out, as the tournament still has one.
    if game and game.finish and game.finish.outcomes[game.game.seat]:
        story = TournamentScreens(added).result(say, game, None)
    told = story.parts if story else ()
    return layout(
        *(part for part in told if not isinstance(part, Row)),
        *news,
        *_choices(say, view, user_id),
        # The last row is where Take was, so it holds what is harmless to tap by mistake.
        row(*result.looking_back(say, game, added)) if game and story else None,
        accent=story.accent if story else Accent.WAITING,
    )


def with_round(say: Translator, view: TournamentView, hand: Layout, leave_id: str) -> Layout:
    """Leaving a face-down hand costs their place, so its Leave is the tournament's, which asks."""
    ends = say("ends {time}", time=when(deadlines.round_ends(view)))
    called_off = say("The tournament was called off, but this game still counts.")
    heading = called_off if view.over else f"{lines.round_name(say, view)} · {ends}"
    parts = hand.parts if view.over else _swapped(hand, leave_id, lines.leave(say, view))
    return layout(small(heading), *parts, accent=hand.accent)


def expiring(say: Translator, tournament_id: str, drawn: Layout) -> Layout:
    """Its Refresh is the tournament's, as any table may be long gone when they come back."""
    return expiry.private(say, drawn, lines.refresh(say, tournament_id))


def _swapped(drawn: Layout, old_id: str, new: Button) -> list[Part]:
    return [
        Row(tuple(new if button.id == old_id else button for button in part.buttons))
        if isinstance(part, Row)
        else part
        for part in drawn.parts
    ]


def _before_start(say: Translator, view: TournamentView, user_id: int, note: str | None) -> Layout:
    status, organising = view.status_of(user_id), user_id == view.organiser
    if status == "in":
        text = say("**You are in the tournament.** Your cards will appear here.")
    elif organising:
        text = say("You are organising this tournament, but not playing in it.")
    else:
        text = say(_SITTING_OUT[status])
    start_time = Button(say("Start time"), tap_id("t_when", view.id))
    return layout(
        text,
        lines.start(say, view, user_id),
        small(say("If this panel has gone to sleep by then, you will be mentioned."))
        if status == "in"
        else None,
        remark(note),
        row(
            lines.start_button(say, view) if user_id in (view.organiser, view.deputy) else None,
            start_time if organising else None,
        ),
        row(
            lines.manage(say, view) if organising else lines.standings_button(say, view),
            lines.leave(say, view) if status == "in" else None,
            lines.join(say, view) if status in (None, "withdrawn") else None,
        ),
        accent=Accent.WAITING,
    )


def _how_decided(say: Translator, match: Match) -> str | None:
    alone = len(match.players) - len(match.absent) == 1
    return small(say("Nobody else stayed for the game.")) if alone else None


def _own_place(say: Translator, view: TournamentView, user_id: int) -> str | None:
    """During a round only the points, as every result would move the place and cost an edit."""
    own = view.placing_of(user_id)
    if own is None or not view.rounds:
        return None
    points = say.plural("{n} point", "{n} points", own.points)
    if view.phase == "playing":
        return say("You have {points}.", points=points) if len(view.rounds) > 1 else None
    place, count = own.place, len(view.rows)
    return say("Your place: **{place}** of {all} · {points}", place=place, all=count, points=points)


def _what_next(
    say: Translator, view: TournamentView, match: Match | None, user_id: int
) -> list[str]:
    if (status := view.status_of(user_id)) != "in":
        if status == "absent" and not view.takes_entries:
            return [
                say(_SITTING_OUT["out"]) if view.terms.knock_out else lines.what_next(say, view)
            ]
        return [say(_SITTING_OUT[status])]
    late = view.takes_entries and (not match or view.numbers[user_id] in match.absent)
    if late and len(view.active) > 1:
        first = say("**You play from round {number}.**", number=len(view.rounds) + 1)
        return [first, lines.what_next(say, view), say("Your next cards will appear here.")]
    if match and match.waiting:
        text = say(
            "Your table is dealt as soon as everyone is here and out of other games, or else {time}"
            " without those who are not.",
            time=when(deadlines.call_ends(view)),
        )
        return [text]
    last_round = view.phase == "playing" and not (view.takes_entries or view.terms.knock_out)
    if last_round or len(view.active) < 2:
        return [lines.what_next(say, view)]
    return [lines.what_next(say, view), say("Your next cards will appear here.")]


def _choices(say: Translator, view: TournamentView, user_id: int) -> list[Row | None]:
    standings = lines.standings_button(say, view) if view.rounds else None
    if view.over:
        return [row(standings or lines.new_tournament(say))]
    status = view.status_of(user_id)
    may_join = view.takes_entries and status in (None, "absent", "withdrawn")
    return [
        row(
            lines.leave(say, view)
            if status == "in"
            else lines.join(say, view)
            if may_join
            else None,
            lines.manage(say, view) if user_id == view.organiser else None,
        ),
        row(standings),
    ]
