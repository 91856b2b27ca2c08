"""The end of a game. The board tells the result, and a hand what it means for its owner.

Where there is no board, the hand does both. What few people want is behind `More`.
"""

from collections.abc import Iterable, Sequence

from bot.art.ending import ending_picture
from bot.engine import PlayerView, TableView
from bot.i18n import N_
from bot.records.games import Ending
from bot.screens import between_games, buttons, lines
from bot.screens.additions import Additions
from bot.screens.ids import tap_id
from bot.screens.layout import (
    Accent,
    Button,
    Layout,
    Picture,
    Row,
    layout,
    remark,
    row,
    small,
)
from bot.screens.names import READER
from bot.screens.translator import Translator
from bot.tables.seat import Rated, Seat
from bot.tables.view import Finish, GameView, TableSummary

CUT_SHORT: dict[Ending | None, str] = {
    "conceded": N_("Game over"),
    "deserted": N_("Everyone walked away"),
    "overtime": N_("Out of time"),
    "stopped": N_("The game was stopped"),
    "called_off": N_("Called off"),
    "unreachable": N_("Stopped: the bot lost this table's channel"),
}
_MOST_CARDS = 18
"""Each emoji takes some 50 of a message's 4,000 characters, and six names are listed many times."""
_ROW_LETTERS = 17
"""With more, a row of three wraps on a 360 px phone, and its last button lands where Take was."""
_REASONS = {
    "absent": (
        N_("Dealt in, but never played: {names}"),
        N_("You were dealt in, but never played."),
    ),
    "banned": (N_("Removed, with no result: {names}"), N_("You were removed from this table.")),
    "left": (
        N_("A loss for leaving the game: {names}"),
        N_("You left the game, which counts as a loss."),
    ),
    "late": (
        N_("A loss for running out of time twice: {names}"),
        N_("You ran out of time twice, which counts as a loss."),
    ),
    "away": (
        N_("A loss for staying away: {names}"),
        N_("Your time kept running out, and staying away is a loss."),
    ),
    "slowest": (
        N_("A loss for taking the most time: {names}"),
        N_("You took the most time, which is a loss."),
    ),
    "withheld": (
        N_("No result, for playing too little: {names}"),
        N_("You played too little for a result."),
    ),
}
"""Of anyone, and of the reader alone."""


def public(say: Translator, seen: GameView[TableView], pictures: bool) -> Layout:
    table, finish = seen.table, _finish(seen)
    cards = _last_cards(say, seen)
    choices = [buttons.new_table(say, table)]
    if between_games.is_open(table):
        # As during the game, so that a late tap means the same.
        join = buttons.join(say, table.id)._replace(style="secondary")
        choices = [buttons.my_hand(say, table.id)._replace(style="secondary"), join]
    return layout(
        "## " + _headline(say, seen),
        small(lines.table_name(say, table)),
        _picture(say, finish, cards) if pictures and seen.game.result else cards,
        *_story(say, seen),
        between_games.tally(say, table),
        between_games.who_left(say, table),
        *(between_games.changes(say, table) if between_games.is_open(table) else ()),
        row(*choices, buttons.options(say, table) if between_games.is_open(table) else None),
        accent=Accent.DURAK if "durak" in finish.outcomes else Accent.WAITING,
    )


def private(
    say: Translator,
    seen: GameView[PlayerView],
    note: str | None,
    afterwards: Iterable[str | None],
    onward: Button,
    added: Additions,
    again: str | None = None,
) -> Layout:
    """`afterwards` says what comes next. `onward` is offered where there can be no rematch, and
    `again` is a label in place of Rematch."""
    table, me = seen.table, seen.game.seat
    if between_games.seated_at(table, me) and table.can_rematch:
        onward = buttons.rematch(say, table)._replace(label=again or say("Rematch"))
        onward = onward._replace(disabled=table.seats[me].wants_rematch)
    accents = {"win": Accent.YOUR_MOVE, "durak": Accent.DURAK}
    afterwards = list(afterwards)
    return layout(
        *(_beside_board(say, seen) if table.mode.board else without_board(say, seen)),
        own_rating(say, table, table.seats[me]),
        *added.own_ending(say, seen)[:1],
        *afterwards,
        *map(small, added.news(say, seen)[:1]),
        None if small(note) in afterwards else remark(note),
        only_row(looking_back(say, seen, added), onward),
        accent=accents.get(_finish(seen).outcomes[me] or "", Accent.WAITING),
    )


def more(
    say: Translator,
    seen: GameView[PlayerView],
    about: list[str],
    extra: Button | None,
    added: Additions,
) -> Layout:
    """The whole of a result, and its rarer buttons. The mode adds `about` and `extra`."""
    table = seen.table
    seated = between_games.seated_at(table, seen.game.seat) and not table.mode.owner_id
    rated = [f"{say.name(s)} {_rating(s.rating)}" for s in table.seats if s.rating]
    title = say("Server ratings") if table.mode.guild_id else say("Overall ratings")
    check = buttons.check_deal(say, table.id, table.game_number) if on_record(seen) else None
    return layout(
        "### " + _headline(say, seen),
        _last_cards(say, seen),
        *_story(say, seen),
        _order_out(say, seen) if table.rules.teams else None,
        *([small(title), _spread(rated)] if rated else ()),
        *(about if seated else ()),
        lines.seal(say, table) if table.can_rematch else None,
        *(row(p) if isinstance(p, Button) else p for p in added.behind_result(say, seen)),
        row(check, extra),
        row(
            buttons.options(say, table) if between_games.is_open(table) else None,
            buttons.leave(say, table),
        )
        if seated
        else None,
        accent=Accent.WAITING,
    )


def more_button(say: Translator, table: TableSummary) -> Button:
    return Button(say("More"), tap_id("ending", table.id, table.game_number))


def looking_back(say: Translator, seen: GameView[TableView], added: Additions) -> list[Button]:
    offered = (b._replace(disabled=not on_record(seen)) for b in added.ending(say, seen))
    return [*offered, more_button(say, seen.table)]


def only_row(back: list[Button], onward: Button) -> Row:
    """`onward` is third, so that a double tap on a card, Take or Done cannot deal again."""
    spare = _ROW_LETTERS - sum(len(button.label) for button in (*back, onward))
    if -len(back[-1].label) <= spare < 0:
        back = [*back[:-1], back[-1]._replace(label="•••")]
    return Row((*back, onward))


def _own_headline(say: Translator, seen: GameView[PlayerView]) -> str | None:
    me = seen.game.seat
    outcome = _finish(seen).outcomes[me]
    if outcome == "win":
        return "🎉 " + say("You win!")
    if outcome != "durak":
        return None
    if me not in _duraks(seen):
        return "🃏 " + say("You lost")
    return "🃏 " + (say("Your side lost") if seen.table.rules.teams else say("You are the durak"))


def _beside_board(say: Translator, seen: GameView[PlayerView]) -> list[str | None]:
    me = seen.game.seat
    neither = "🤝 " + say("Draw") if _finish(seen).outcomes[me] else say("No result")
    return ["### " + (_own_headline(say, seen) or neither), *_reasons(say, seen, [me])]


def without_board(say: Translator, seen: GameView[PlayerView]) -> list[str | None]:
    table, own, headline = seen.table, _own_headline(say, seen), _headline(say, seen)
    # Between two sides, or for the durak, the owner's fate is the whole result.
    told = table.rules.teams or len(table.seats) == 2 or seen.game.seat in _duraks(seen)
    return [
        "## " + (own or headline),
        headline if own and not (told and seen.game.result) else None,
        # A lone durak knows them.
        None if _duraks(seen) == (seen.game.seat,) else _last_cards(say, seen),
        *_story(say, seen),
    ]


def own_rating(say: Translator, table: TableSummary, seat: Seat) -> str | None:
    if seat.rating is None:
        return None
    text = N_("Server rating {rating}") if table.mode.guild_id else N_("Overall rating {rating}")
    return say(text, rating=_rating(seat.rating))


def on_record(seen: GameView[TableView]) -> bool:
    results = zip(seen.table.seats, _finish(seen).outcomes, strict=True)
    return seen.table.mode.recorded and any(o and not seat.level for seat, o in results)


def _finish(seen: GameView[TableView]) -> Finish:
    assert seen.finish is not None
    return seen.finish


def _duraks(seen: GameView[TableView]) -> tuple[int, ...]:
    return seen.game.result.duraks if seen.game.result else ()


def _headline(say: Translator, seen: GameView[TableView]) -> str:
    if seen.game.result is None:
        return say(CUT_SHORT[seen.table.ending])
    if not (duraks := _duraks(seen)):
        return "🤝 " + say("A draw: no durak this time")
    if seen.table.rules.teams:
        return say("{side} are the duraks", side=lines.side(say, duraks[0] % 2))
    durak = seen.table.seats[duraks[0]]
    return "🃏 " + lines.about(say, durak, N_("{name} is the durak"), N_("You are the durak"))


def _last_cards(say: Translator, seen: GameView[TableView]) -> str | None:
    if not (cards := lines.in_hand_order(_finish(seen).last_cards, seen.game.trump.suit)):
        return None
    rest = f" +{len(cards) - _MOST_CARDS}" if len(cards) > _MOST_CARDS else ""
    teams = seen.table.rules.teams
    text = N_("The duraks' last cards: {cards}") if teams else N_("The durak's last cards: {cards}")
    return say(text, cards=say.cards(cards[:_MOST_CARDS]) + rest)


def _story(say: Translator, seen: GameView[TableView]) -> list[str | None]:
    table, view, finish = seen.table, seen.game, _finish(seen)
    story: list[str | None] = []
    story += lines.sides(say, table.seats) if table.rules.teams else [_order_out(say, seen)]
    if finish.epaulettes:
        sixes = say.cards(finish.epaulettes)
        story.append("🎖️ " + say("**Epaulettes!** Finished off with {cards}", cards=sixes))
    elif view.result:
        story.append(small(lines.last_bout_in_a_line(say, view, table.seats)))
    if view.result and view.result.stalled:
        story.append(say("The cards only went round and round, so the stall rule ended it."))
    if view.result and view.result.drawn and "win" in finish.outcomes:
        winners = [s for s, o in zip(table.seats, finish.outcomes, strict=True) if o == "win"]
        story.append(say("Out earlier, and so winning: {names}", names=say.names(winners)))
    story += _reasons(say, seen, range(len(table.seats)))
    if not any(finish.outcomes):
        return story if table.takebacks else [*story, say("It does not count for anyone.")]
    return [*story, small(say("Unrated")) if finish.unrated else None]


def _reasons(say: Translator, seen: GameView[TableView], numbers: Sequence[int]) -> list[str]:
    """Why these seats' results are not what the cards gave."""
    table, finish = seen.table, _finish(seen)
    if table.takebacks:
        return [say("Moves were taken back, so this game counts in no record.")]
    seats = [table.seats[n] for n in numbers]
    named = {
        "absent": [s for s in seats if s.excused in ("early", "no_show")],
        "banned": [s for s in seats if s.excused == "banned"],
    }
    if any(finish.outcomes):
        lost = [seat for seat in seats if seat.forfeit]
        stayed = "slowest" if table.ending == "overtime" else "away"
        named |= {
            "left": [s for s in lost if s.left_after is not None and not s.out_of_time],
            "late": [s for s in lost if s.out_of_time],
            stayed: [s for s in lost if s.left_after is None],
            "withheld": [table.seats[n] for n in finish.withheld if n in numbers],
        }
    return [_reason(say, *_REASONS[why], who) for why, who in named.items() if who]


def _reason(say: Translator, text: str, own: str, who: list[Seat]) -> str:
    return say(own if [seat.name for seat in who] == [READER] else text, names=say.names(who))


def _order_out(say: Translator, seen: GameView[TableView]) -> str | None:
    """Those who went out in one bout share a place."""
    seats, places = seen.table.seats, list[str]()
    for together in seen.game.went_out if len(seats) > 2 else ():
        place = len(places) + 1
        places += [f"**{place}.** {say.name(seats[seat])}{_door(seats[seat])}" for seat in together]
    return f"🏁 {say('Went out:')} {_spread(places)}" if places else None


def _door(seat: Seat) -> str:
    """A computer went out in their place."""
    return " 🚪" if seat.forfeit or seat.excused else ""


def _rating(rated: Rated) -> str:
    return f"**{rated.rating}** ({rated.change:+})".replace("-", "\N{MINUS SIGN}")


def _spread(entries: list[str]) -> str:
    return lines.GAP.join(entry.replace(" ", lines.GLUE) for entry in entries)


def left_out(say: Translator, table: TableSummary, seat: Seat, onward: Button) -> Layout:
    """For someone who was away when their game ended, and when the next was dealt."""
    back = Button(say("Join next game"), tap_id("come_back", table.id), "success")
    return layout(
        "### " + ("🃏 " + say("You lost") if seat.forfeit else say("No result")),
        say("Your time kept running out, and staying away is a loss.") if seat.forfeit else None,
        own_rating(say, table, seat),
        say("You were still away at the next deal, so the others played on without you."),
        row(back if table.mode.rearrangeable and table.phase != "closed" else onward),
        accent=Accent.DURAK if seat.forfeit else Accent.WAITING,
    )


def _picture(say: Translator, finish: Finish, instead: str | None) -> Picture:
    alt = say("Level scales: a draw.")
    if finish.last_cards:
        cards = " ".join(map(say.card_text, finish.last_cards))
        alt = say("A fool in a belled cap, left holding {cards}.", cards=cards)
    return Picture(ending_picture, (finish.last_cards, finish.epaulettes, say.courts), alt, instead)
