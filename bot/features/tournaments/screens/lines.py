"""The lines and buttons that a tournament's screens share."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.features.tournaments import deadlines
from bot.features.tournaments.pairing import knock_out_rounds
from bot.features.tournaments.standings import Standing, champion, walkovers
from bot.features.tournaments.tournament import FEWEST, Cause, Event, Match, Outcome, Status, Terms
from bot.i18n import N_
from bot.screens import rule_menus
from bot.screens.ids import tap_id
from bot.screens.layout import Button, dotted, small, when
from bot.screens.lines import GLUE
from bot.screens.translator import Translator

_STATUS_SIGNS: dict[Status, str] = {"absent": "💤", "withdrawn": "🚪", "removed": "🚪", "out": "🃏"}
_OUTCOME_SIGNS: dict[Outcome, str] = {"durak": "🃏", "draw": "🤝", "absent": "💤"}
_MEDALS = ("🥇", "🥈", "🥉")
_CANCELLED: dict[Cause | None, str] = {
    "stopped": N_("The tournament was called off, and has no champion."),
    "too_few": N_("The tournament was called off, as fewer than four people joined."),
    "unreachable": N_("The tournament was called off, as the bot lost its channel."),
}


class Bulletin(NamedTuple):
    """A tournament as its screens are given it: names told apart, and times by Discord's clock.

    Its seed is blank until it is over.
    """

    event: Event
    rows: Sequence[Standing]
    next_round: float
    """When a break ends."""
    seal: str

    @property
    def champion(self) -> int | None:
        return champion(self.event, self.rows)

    def place_of(self, user_id: int) -> int | None:
        number = self.event.numbers.get(user_id)
        return next((n for n, row in enumerate(self.rows, 1) if row.number == number), None)


def format_name(say: Translator, terms: Terms) -> str:
    return (
        say("Knock-out") if terms.knock_out else say.plural("{n} round", "{n} rounds", terms.rounds)
    )


def table_size(say: Translator, seats: int) -> str:
    return say("Duels") if seats == 2 else say("Tables of {seats}", seats=seats)


def terms(say: Translator, event: Event) -> list[str | None]:
    """For the lobby."""
    chosen = event.terms
    rounds = knock_out_rounds(max(FEWEST, len(event.active)), chosen.seats)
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


def terms_in_short(say: Translator, chosen: Terms) -> str:
    rules, clock = rule_menus.in_short(say, chosen.rules), rule_menus.clock(say, chosen.speed)
    return dotted([rules, table_size(say, chosen.seats), clock])


def start(say: Translator, event: Event, reader: int | None = None) -> str:
    time = when(event.starts_at)
    if event.postponed:
        return say("Too few came on time. It starts {time} if there are four by then.", time=time)
    if event.scheduled:
        return say("It starts {time}: {date}", time=time, date=f"<t:{round(event.starts_at)}:f>")
    if event.organiser is None:
        return say("It starts {time} at the latest.", time=time)
    if reader and reader == event.organiser:
        return say("**Start** it when everyone is in, or it starts by itself {time}.", time=time)
    return say("It starts when the organiser says so, or else {time}.", time=time)


def round_name(say: Translator, event: Event) -> str:
    number = len(event.rounds)
    if not event.terms.knock_out:
        return say("Round {number} of {all}", number=number, all=event.terms.rounds)
    final = len(event.matches) == 1 and len(event.matches[0].players) == 2
    return say("The final") if final else say("Round {number}", number=number)


def what_next(say: Translator, bulletin: Bulletin) -> str:
    event = bulletin.event
    if event.phase == "playing":
        return say("The round ends {time} at the latest.", time=when(deadlines.round_ends(event)))
    if len(event.active) < 2 and not event.takes_entries:
        return say("Too few are left, so it ends {time}.", time=when(bulletin.next_round))
    if len(event.active) < 2:
        return say(
            "Too few are left. Unless more join, it ends {time}.", time=when(bulletin.next_round)
        )
    return say("The next round is dealt {time}.", time=when(bulletin.next_round))


def ending(say: Translator, bulletin: Bulletin, reader: int | None = None) -> str:
    event = bulletin.event
    if event.phase == "cancelled":
        return say(_CANCELLED[event.cause])
    if bulletin.champion is None:
        return say("The tournament has ended with no champion, as too little of it was played.")
    if reader and bulletin.place_of(reader) == 1:
        return "## 🏆 " + say("You are the champion")
    name = say.name(event.entrants[bulletin.champion])
    return "## 🏆 " + say("{name} is the champion", name=name)


def ended_early(say: Translator, bulletin: Bulletin) -> list[str]:
    event = bulletin.event
    if bulletin.champion is None or len(event.rounds) >= event.terms.rounds:
        return []
    told = [say("It ended early, as too few were left to play.")]
    if walkovers(event):
        name = say.name(event.entrants[event.active[0]])
        told.append(say("{name} stayed, and gets a win for each round that was left.", name=name))
    return told


def seal(say: Translator, bulletin: Bulletin) -> str | None:
    if bulletin.event.over:
        return small(say("Secret of its deals: {secret}", secret=f"`{bulletin.event.seed}`"))
    return small(say("Seal of all its deals: {seal}", seal=f"`{bulletin.seal}`"))


def standing(say: Translator, bulletin: Bulletin, place: int) -> str:
    event, row = bulletin.event, bulletin.rows[place - 1]
    entrant = event.entrants[row.number]
    earned = row.points and entrant.status != "removed"
    medal = place <= len(_MEDALS) and earned and bulletin.champion is not None
    # At the end of a knock-out all but one are out, so that says nothing.
    sign = (
        None
        if medal or (event.over and entrant.status == "out")
        else _STATUS_SIGNS.get(entrant.status)
    )
    mark = _MEDALS[place - 1] if medal else f"**{place}.**"
    return dotted([" ".join(filter(None, [mark, say.name(entrant), sign])), f"**{row.points}**"])


def tie_breaks(say: Translator, chosen: Terms) -> list[str | None]:
    return [
        small(say("Whoever lasts longer ranks higher.")) if chosen.knock_out else None,
        small(
            say(
                "A win is 2 points and a draw 1. Tie-breaks: going out sooner, then opponents'"
                " points, then the lot."
            )
        ),
    ]


def table(say: Translator, event: Event, index: int) -> str:
    match = event.matches[index]
    sign = "🏁" if match.scores else "⚔️" if match.dealt else "⏳"
    names = ", ".join(_seated(say, event, match, number) for number in match.players)
    return f"{sign} **{index + 1}.** {names}"


def _seated(say: Translator, event: Event, match: Match, number: int) -> str:
    score = match.score_of(number)
    sign = _OUTCOME_SIGNS.get(score.outcome) if score else None
    status = event.entrants[number].status
    if score and score.outcome == "absent" and status in ("withdrawn", "removed"):
        sign = _STATUS_SIGNS[status]
    return GLUE.join(filter(None, [say.name(event.entrants[number]), sign]))


def as_many_as_fit(texts: Iterable[str], room: int) -> list[str]:
    kept = []
    for text in texts:
        if (room := room - len(text) - 2) < 0:
            break
        kept.append(text)
    return kept


def and_more(say: Translator, count: int) -> str | None:
    return small(say("…and {count} more", count=count)) if count > 0 else None


def join(say: Translator, event: Event) -> Button:
    return Button(say.in_sense("a tournament", "Join"), tap_id("t_join", event.id), "success")


def leave(say: Translator, event: Event) -> Button:
    return Button(say("Leave"), tap_id("t_leave", event.id, False))


def start_button(say: Translator, event: Event) -> Button:
    label = say.in_sense("a tournament", "Start")
    return Button(label, tap_id("t_start", event.id, False), "primary")


def standings_button(say: Translator, event: Event) -> Button:
    label = say("Standings") if event.rounds else say("Players")
    return Button(label, tap_id("t_ranks", event.id))


def my_hand(say: Translator, event_id: str) -> Button:
    return Button(say("My hand"), tap_id("t_panel", event_id), "primary")


def refresh(say: Translator, event_id: str) -> Button:
    return Button(say("Refresh"), tap_id("t_panel", event_id))


def new_tournament(say: Translator) -> Button:
    return Button(say("New tournament"), tap_id("t_new"), "primary")
