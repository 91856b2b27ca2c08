"""The lines and buttons that a tournament's screens share."""

from collections.abc import Iterable

from bot.features.tournaments import deadlines
from bot.features.tournaments.pairing import knock_out_rounds
from bot.features.tournaments.standings import Edge, Placing, walkovers
from bot.features.tournaments.tournament import (
    FEWEST,
    Cause,
    Match,
    MatchOutcome,
    Status,
    TournamentTerms,
)
from bot.features.tournaments.view import EndedView, TournamentView
from bot.i18n import N_
from bot.screens import rule_menus
from bot.screens.ids import tap_id
from bot.screens.layout import Button, dotted, small, when
from bot.screens.lines import GLUE
from bot.screens.translator import Translator

_STATUS_SIGNS: dict[Status, str] = {"absent": "💤", "withdrawn": "🚪", "removed": "🚪", "out": "🃏"}
_OUTCOME_SIGNS: dict[MatchOutcome, str] = {"durak": "🃏", "draw": "🤝", "absent": "💤"}
_EDGES: dict[Edge | None, str] = {
    "lasting": N_("lasted longer"),
    "ahead": N_("went out sooner"),
    "opposition": N_("stronger opponents"),
}
_MOST_CHAMPIONS_NAMED = 4
_MEDALS = ("🥇", "🥈", "🥉")
_CANCELLED: dict[Cause | None, str] = {
    "stopped": N_("The tournament was called off, and has no champion."),
    "too_few": N_("The tournament was called off, as fewer than four people joined."),
    "unreachable": N_("The tournament was called off, as the bot lost its channel."),
}


def format_name(say: Translator, terms: TournamentTerms) -> str:
    return (
        say("Knock-out") if terms.knock_out else say.plural("{n} round", "{n} rounds", terms.rounds)
    )


def table_size(say: Translator, seats: int) -> str:
    return say("Duels") if seats == 2 else say("Tables of {seats}", seats=seats)


def terms(say: Translator, view: TournamentView) -> list[str | None]:
    """For the lobby."""
    chosen = view.terms
    rounds = knock_out_rounds(max(FEWEST, len(view.active)), chosen.seats)
    how = (
        say.plural(
            "Each durak drops out, and the last two duel: about {n} round.",
            "Each durak drops out, and the last two duel: about {n} rounds.",
            rounds,
        )
        if chosen.knock_out
        else say("Everyone plays every round, and like scores meet.")
    )
    return [dotted([f"**{format_name(say, chosen)}**", how]), small(terms_in_short(say, chosen))]


def terms_in_short(say: Translator, chosen: TournamentTerms) -> str:
    rules, clock = rule_menus.in_short(say, chosen.rules), rule_menus.clock(say, chosen.speed)
    return dotted([rules, table_size(say, chosen.seats), clock])


def start(say: Translator, view: TournamentView, reader: int | None = None) -> str:
    time = when(view.starts_at)
    if view.postponed:
        return say("Too few came on time. It starts {time} if there are four by then.", time=time)
    if view.scheduled:
        return say("It starts {time}: {date}", time=time, date=f"<t:{round(view.starts_at)}:f>")
    if view.organiser is None:
        return say("It starts {time} at the latest.", time=time)
    if reader and reader == view.organiser:
        return say("**Start** it when everyone is in, or it starts by itself {time}.", time=time)
    return say("It starts when the organiser says so, or else {time}.", time=time)


def round_name(say: Translator, view: TournamentView) -> str:
    number = len(view.rounds)
    if not view.terms.knock_out:
        return say("Round {number} of {all}", number=number, all=view.terms.rounds)
    final = len(view.matches) == 1 and len(view.matches[0].players) == 2
    return say("The final") if final else say("Round {number}", number=number)


def what_next(say: Translator, view: TournamentView) -> str:
    if view.phase == "playing":
        return say("The round ends {time} at the latest.", time=when(deadlines.round_ends(view)))
    if len(view.active) < 2 and not view.takes_entries:
        return say("Too few are left, so it ends {time}.", time=when(view.next_round))
    if len(view.active) < 2:
        return say(
            "Too few are left. Unless more join, it ends {time}.", time=when(view.next_round)
        )
    return say("The next round is dealt {time}.", time=when(view.next_round))


def ending(say: Translator, view: TournamentView, reader: int | None = None) -> str:
    if view.phase == "cancelled":
        return say(_CANCELLED[view.cause])
    if not view.champions:
        return say("The tournament has ended with no champion, as too little of it was played.")
    own = view.numbers.get(reader or 0)
    first, *others = sorted(view.champions, key=lambda number: number != own)
    if first == own:
        title = "## 🏆 " + say("You are the champion")
    else:
        title = "## 🏆 " + say("{name} is the champion", name=say.name(view.entrants[first]))
    if not others:
        return title
    names = say.names(view.entrants[number] for number in others[:_MOST_CHAMPIONS_NAMED])
    if (unnamed := len(others) - _MOST_CHAMPIONS_NAMED) > 0:
        names += f" +{unnamed}"
    return title + "\n### " + say("Sharing the title, with an equal record: {names}", names=names)


def ended_early(say: Translator, view: TournamentView) -> list[str]:
    if not view.champions or len(view.rounds) >= view.terms.rounds:
        return []
    told = [say("It ended early, as too few were left to play.")]
    if walkovers(view):
        name = say.name(view.entrants[view.active[0]])
        told.append(say("{name} stayed, and gets a win for each round that was left.", name=name))
    return told


def seal(say: Translator, view: TournamentView) -> str | None:
    if isinstance(view, EndedView):
        return small(say("Secret of its deals: {secret}", secret=f"`{view.seed}`"))
    return small(say("Seal of all its deals: {seal}", seal=f"`{view.seal}`"))


def standing(say: Translator, view: TournamentView, row: Placing) -> str:
    entrant, place = view.entrants[row.number], row.place
    earned = row.points and entrant.status != "removed"
    medal = place <= len(_MEDALS) and earned and view.champions
    # At the end of a knock-out all but one are out, so that says nothing.
    sign = (
        None
        if medal or (view.over and entrant.status == "out")
        else _STATUS_SIGNS.get(entrant.status)
    )
    mark = _MEDALS[place - 1] if medal else f"**{place}.**"
    who = " ".join(filter(None, [mark, say.name(entrant), sign]))
    return dotted([who, f"**{row.points}**", say(_EDGES[row.edge]) if row.edge else None])


def scoring(say: Translator, chosen: TournamentTerms) -> list[str | None]:
    return [
        small(say("Whoever lasts longer ranks higher.")) if chosen.knock_out else None,
        small(say("A win is 2 points and a draw 1. Equal records share a place.")),
    ]


def table(say: Translator, view: TournamentView, index: int) -> str:
    match = view.matches[index]
    sign = "🏁" if match.scores else "⚔️" if match.dealt else "⏳"
    names = ", ".join(_seated(say, view, match, number) for number in match.players)
    return f"{sign} **{index + 1}.** {names}"


def _seated(say: Translator, view: TournamentView, match: Match, number: int) -> str:
    score = match.score_of(number)
    sign = _OUTCOME_SIGNS.get(score.outcome) if score else None
    status = view.entrants[number].status
    if score and score.outcome == "absent" and status in ("withdrawn", "removed"):
        sign = _STATUS_SIGNS[status]
    return GLUE.join(filter(None, [say.name(view.entrants[number]), sign]))


def as_many_as_fit(texts: Iterable[str], room: int) -> list[str]:
    kept = []
    for text in texts:
        if (room := room - len(text) - 2) < 0:
            break
        kept.append(text)
    return kept


def and_more(say: Translator, count: int) -> str | None:
    return small(say("…and {count} more", count=count)) if count > 0 else None


def join(say: Translator, view: TournamentView) -> Button:
    return Button(say.in_sense("a tournament", "Join"), tap_id("t_join", view.id), "success")


def leave(say: Translator, view: TournamentView) -> Button:
    return Button(say("Leave"), tap_id("t_leave", view.id, False))


def start_button(say: Translator, view: TournamentView) -> Button:
    label = say.in_sense("a tournament", "Start")
    return Button(label, tap_id("t_start", view.id, False), "primary")


def standings_button(say: Translator, view: TournamentView) -> Button:
    label = say("Standings") if view.rounds else say("Players")
    return Button(label, tap_id("t_ranks", view.id))


def manage(say: Translator, view: TournamentView) -> Button:
    return Button(say("Manage") if view.rounds else say("Options"), tap_id("t_tools", view.id))


def my_hand(say: Translator, tournament_id: str) -> Button:
    return Button(say("My hand"), tap_id("t_panel", tournament_id), "primary")


def refresh(say: Translator, tournament_id: str) -> Button:
    return Button(say("Refresh"), tap_id("t_panel", tournament_id))


def new_tournament(say: Translator) -> Button:
    return Button(say("New tournament"), tap_id("t_new"), "primary")
