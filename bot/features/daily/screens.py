"""The daily deal's screens. Only a person's own hand and result ever name a card."""

from collections.abc import Callable, Sequence

from bot.engine import PlayerView
from bot.features.daily import days
from bot.features.daily.mode import UNFINISHED, Daily, score
from bot.features.daily.values import Entry, History, Result
from bot.i18n import N_
from bot.screens import people, result
from bot.screens.ids import tap_id
from bot.screens.layout import (
    Accent,
    Button,
    ChannelMenu,
    Layout,
    dotted,
    layout,
    remark,
    row,
    small,
    when,
)
from bot.screens.lines import GLUE
from bot.screens.modes import ModeScreens
from bot.screens.settings import back
from bot.screens.translator import Translator
from bot.tables.view import GameView, TableSummary

KEPT = N_("If you have played today's deal, a nameless note of that stays until it ends.")
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_MOST_SQUARES = 6


class DailyScreens(ModeScreens):
    compare: Callable[[int, int, int], Result]
    """Given a day, a score and a streak."""

    def heading(self, say: Translator, table: TableSummary) -> list[str]:
        return ["## " + _title(say, _mode(table).day)]

    def caption(self, say: Translator, table: TableSummary) -> str:
        return dotted([_title(say, _mode(table).day), _ends(say, _mode(table).day)])

    def onward(self, say: Translator, table: TableSummary) -> Button:
        return opener(say("Results"))._replace(style="primary")

    def result(self, say: Translator, seen: GameView[PlayerView], note: str | None) -> Layout:
        mode = _mode(seen.table)
        own = self.compare(mode.day, score(seen.table.ending, seen.game), mode.streak)
        onward = self.onward(say, seen.table)
        if own.score == UNFINISHED:
            late = seen.table.ending == "overtime"
            text = say("The day ended before you had finished.") if late else _score(say, own.score)
            return layout(*self.heading(say, seen.table), text, row(onward), accent=Accent.WAITING)
        summary = small(dotted([_title(say, own.day), _streak(say, own.streak)]))
        afterwards = [f"**{_score(say, own.score)}**", _so_far(say, own), summary]
        return result.private(say, seen, note, afterwards, onward, self.added)


def _mode(table: TableSummary) -> Daily:
    assert isinstance(table.mode, Daily)
    return table.mode


def opener(label: str) -> Button:
    return Button(label, tap_id("daily"))


def intro(
    say: Translator, day: int, yesterday: Result | None, table: Sequence[Entry] | None
) -> Layout:
    """`table` is None outside a server."""
    looking_back: list[str | None] = []
    if yesterday:
        looking_back = [
            "### " + say("Yesterday"),
            dotted([f"**{_score(say, yesterday.score)}**", _streak(say, yesterday.streak)]),
            _against_others(say, yesterday) if yesterday.others else None,
        ]
    listed = None if table is None else say("Your result goes on this server's table.")
    return layout(
        "## " + _title(say, day),
        _pitch(say),
        say("You get **one try**, with no hints and no taking back."),
        small(dotted([_ends(say, day), listed])),
        row(Button(say("Play"), tap_id("daily_play", day), "primary")),
        *looking_back,
        *_today_here(say, table),
    )


def shuffling(say: Translator, day: int) -> Layout:
    """For the day's first player. Its button is the way on if the search fails or is cut short."""
    return layout(
        "## " + _title(say, day),
        say("Looking for a deal worth playing. Your cards will appear here."),
        row(Button(say("Refresh"), tap_id("daily_play", day))),
        accent=Accent.WAITING,
    )


def played(
    say: Translator, own: Result, table: Sequence[Entry] | None, *, may_share: bool
) -> Layout:
    share = Button(say("Share in this channel"), tap_id("daily_share", own.day), "primary")
    finished = own.score != UNFINISHED
    return layout(
        "## " + _title(say, own.day),
        dotted([f"**{_score(say, own.score)}**", _streak(say, own.streak)]),
        _so_far(say, own),
        *_today_here(say, table),
        _next(say, own.day),
        f"`{_line(say, own)}`" if finished else None,
        row(share._replace(disabled=not may_share)) if finished else None,
    )


def spent(say: Translator, day: int, table: Sequence[Entry] | None) -> Layout:
    """For someone whose try has gone from their record, as it does when they are forgotten."""
    text = say("You have had today's try.")
    return layout("## " + _title(say, day), text, *_today_here(say, table), _next(say, day))


def shared(say: Translator, name: str, own: Result) -> Layout:
    return layout(f"**{say.escaped(name)}**", _line(say, own), row(opener(say("Daily deal"))))


def post(say: Translator, day: int, yesterday: Sequence[Entry]) -> Layout:
    winners = _entries(say, [entry for entry in yesterday if entry.score > 0])
    nobody = say("Nobody here won yesterday's deal.") if yesterday else None
    return layout(
        "## " + _title(say, day),
        _pitch(say),
        *(["### " + say("Yesterday's winners"), *winners] if winners else [nobody]),
        row(opener(say("Play"))._replace(style="primary")),
    )


def stats(say: Translator, history: History, today: int) -> list[str | None]:
    if not (scores := history.finished.values()):
        return []
    games = say.plural("{n} game", "{n} games", len(scores))
    wins = say.plural("{n} win", "{n} wins", sum(cards > 0 for cards in scores))
    best = say("best streak: {n}", n=history.best_streak)
    return [
        "### " + say("Daily deal"),
        dotted([games, wins]),
        small(dotted([_streak(say, history.streak(today)), best])),
    ]


def settings_button(say: Translator) -> Button:
    return Button(say("Daily deal"), tap_id("settings", "daily"))


def settings(
    say: Translator, channel_id: int | None, note: str | None, *, shut_out: bool
) -> Layout:
    state, prompt = say("Nothing is posted now."), say("Choose a channel")
    if channel_id:
        state = say("It is posted in {channel}.", channel=f"<#{channel_id}>")
        prompt = say("Another channel")
    stop = Button(say("Stop posting"), tap_id("daily_stop")) if channel_id else None
    return layout(
        "## " + say("Daily deal"),
        small(say("A post at midnight UTC offers the new deal and names yesterday's winners.")),
        remark(note),
        state,
        "⚠️ " + say("The bot cannot post there at present.") if channel_id and shut_out else None,
        ChannelMenu(tap_id("set_daily_channel"), prompt, to_post_in=True),
        row(back(say), stop),
    )


def _title(say: Translator, day: int) -> str:
    return say("Daily deal #{number}", number=day)


def _pitch(say: Translator) -> str:
    return say(
        "Everyone gets the same cards, and the same replies from the computer. It can be won."
    )


def _ends(say: Translator, day: int) -> str:
    return say("Ends {time}", time=when(days.end_of(day)))


def _next(say: Translator, day: int) -> str | None:
    return small(say("Next deal {time}", time=when(days.end_of(day))))


def _score(say: Translator, cards: int) -> str:
    if cards == UNFINISHED:
        return say("Not finished")
    if cards > 0:
        return say.plural("Won by {n} card", "Won by {n} cards", cards)
    return say.plural("Lost by {n} card", "Lost by {n} cards", -cards) if cards else say("Draw")


def _signed(cards: int) -> str:
    return f"{cards:+}".replace("-", "\N{MINUS SIGN}") if cards else "0"


def _streak(say: Translator, streak: int) -> str | None:
    text = "🔥 " + say.plural("{n} day in a row", "{n} days in a row", streak)
    return text.replace(" ", GLUE) if streak else None


def _so_far(say: Translator, own: Result) -> str:
    if own.others <= 0:
        return say("Nobody else has a result so far.")
    return say("So far: {comparison}", comparison=_against_others(say, own))


def _against_others(say: Translator, own: Result) -> str:
    ahead = own.others - own.beaten - own.level
    place = say("place {place} of {all}", place=ahead + 1, all=own.others + 1)
    level = say("level with {n}", n=own.level) if own.level else None
    return dotted([place, say("better than {n}", n=own.beaten) if own.beaten else None, level])


def _line(say: Translator, own: Result) -> str:
    """It has no place in it, which would go stale, and nothing of how the game went."""
    squares = ("🟩" if own.score > 0 else "🟥") * min(abs(own.score), _MOST_SQUARES) or "🤝"
    told = _score(say, own.score) if own.score == UNFINISHED else f"{squares} {_signed(own.score)}"
    return f"{say('Durak')} #{own.day} {told}" + (f" 🔥{own.streak}" if own.streak else "")


def _today_here(say: Translator, table: Sequence[Entry] | None) -> list[str]:
    return ["### " + say("Today in this server"), *_entries(say, table)] if table else []


def _entries(say: Translator, entries: Sequence[Entry]) -> list[str]:
    named = people.told_apart([entry.who for entry in entries])
    return [
        f"{_MEDALS.get(entry.place, f'`{entry.place}`')} {people.bold(say, who)}"
        f" {_signed(entry.score)}"
        for entry, who in zip(entries, named, strict=True)
    ]
