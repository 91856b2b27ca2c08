"""The managers' pages about people: bans, the leaderboards and the log."""

from collections.abc import Mapping, Sequence

from bot.features.moderation.values import Ban, Entry, Term
from bot.i18n import N_
from bot.records.managing import Who
from bot.records.queries import MENU_PAGE, PAGE
from bot.screens import buttons, notices, people, time_zones
from bot.screens.additions import Additions
from bot.screens.ids import tap_id
from bot.screens.layout import Accent, Button, Layout, dotted, layout, remark, rows, small, when
from bot.screens.translator import Translator

LONGEST_REASON = 100
DAY = 24 * 3600
TERMS: dict[Term, tuple[str, int | None]] = {
    "hour": (N_("An hour"), 3600),
    "day": (N_("A day"), DAY),
    "week": (N_("A week"), 7 * DAY),
    "month": (N_("30 days"), 30 * DAY),
    "forever": (N_("For good"), None),
}

ACTIONS = {
    "bar": N_("Barred {name}: {term}"),
    "unbar": N_("Lifted the bar on {name}"),
    "void": N_("Voided game {number}"),
    "unlist": N_("Took {name} off the leaderboards"),
    "relist": N_("Put {name} back on the leaderboards"),
    "export": N_("Exported the results"),
    "time_zone": N_("Time zone: {city}"),
}


def ask_ban(
    say: Translator,
    question: int,
    player: Who,
    term: Term | None,
    *,
    playing: bool,
    entered: bool,
) -> Layout:
    game = say(
        "They are in a game here, and will leave it with no result: a duel is called off, and at"
        " a bigger table a computer plays their cards."
    )
    tournament = say("They are in a tournament here, and will be removed from it.")
    costs = [game if playing else None, tournament if entered else None]
    costs.append(say("Lifting the bar does not undo that.") if playing or entered else None)
    name, cancel = people.bold(say, player), tap_id("admin_ban", question, "cancel")
    if term:
        return notices.question(
            say,
            say("Bar {name}: {term}?", name=name, term=_term(say, TERMS[term][1])),
            *costs,
            yes=(say("Bar them now"), tap_id("admin_ban", question, term)),
            no=cancel,
        )
    terms = [
        Button(say(label), tap_id("admin_ban", question, key), "primary" if seconds else "danger")
        for key, (label, seconds) in TERMS.items()
    ]
    return layout(
        say("Bar {name} from this server's tables for how long?", name=name),
        *costs,
        *rows([*terms, Button(say("Cancel"), cancel)], 2),
        accent=Accent.WAITING,
    )


def banned(say: Translator, player: Who, seconds: int | None) -> Layout:
    text = say(
        "{name} is barred from this server's tables: {term}.",
        name=people.bold(say, player),
        term=_term(say, seconds),
    )
    return notices.notice(text, Button(say("Lift the bar"), tap_id("admin_unban", player.id)))


def lifted(say: Translator, player: Who | None) -> str:
    if player is None:
        return say("They are not barred here.")
    return say("The bar on {name} is lifted.", name=people.bold(say, player))


def bans(say: Translator, found: Sequence[Ban], page: int, note: str | None = None) -> Layout:
    players = [ban.player for ban in found]
    lines = [
        "- "
        + dotted(
            [
                # Discord still knows the name that the bot was asked to forget.
                people.bold(say, who) if who.name else f"<@{who.id}>",
                say("ends {time}", time=when(ban.until)) if ban.until else _term(say, None),
            ]
        )
        for ban, who in zip(found, people.told_apart(players[:MENU_PAGE]), strict=False)
    ]
    return layout(
        "## " + say("Barred from this server"),
        *lines or [say("Nobody. `/durak-admin bar` bars a person.")],
        remark(note),
        people.menu(say, players, tap_id("admin_unban"), say("Lift a bar")),
        buttons.pager(say, page, len(found) > MENU_PAGE, lambda to: tap_id("admin_bans", to)),
    )


def listing_changed(say: Translator, player: Who | None, listed: bool) -> str:
    if player is None and listed:
        return say("They are not off the leaderboards.")
    if player is None:
        return say("They are not on this server's leaderboards.")
    if listed:
        return say("{name} is back on the leaderboards.", name=people.bold(say, player))
    return say("{name} is off the leaderboards.", name=people.bold(say, player))


def boards(
    say: Translator, on: Sequence[Who], off: Sequence[Who], page: int, note: str | None = None
) -> Layout:
    """Both lists are menus, as Discord's own picker lacks those who have left the server."""
    hidden = say.names(people.told_apart(off[:MENU_PAGE]))
    more = max(len(on), len(off)) > MENU_PAGE
    return layout(
        "## " + say("Who is on the leaderboards"),
        small(say("Someone who is taken off keeps their record, and can still play.")),
        say("Taken off: {names}", names=hidden) if off else None,
        None if on or off else say("Nobody is on them. It takes a rated game here."),
        remark(note),
        people.menu(say, on, tap_id("admin_list", False), say("Take someone off")),
        people.menu(say, off, tap_id("admin_list", True), say("Put someone back")),
        buttons.pager(say, page, more, lambda to: tap_id("admin_boards", to)),
    )


def log(say: Translator, entries: Sequence[Entry], page: int, added: Additions) -> Layout:
    words = ACTIONS | added.log_entries
    lines = [line for entry in entries[:PAGE] for line in _entry(say, entry, words)]
    return layout(
        "## " + say("The managers' log"),
        *lines or [say("Nothing has been done here yet.")],
        buttons.pager(say, page, len(entries) > PAGE, lambda to: tap_id("admin_log", to)),
    )


def _entry(say: Translator, entry: Entry, words: Mapping[str, str]) -> list[str | None]:
    banning = entry.action == "bar"
    what = say(
        words.get(entry.action, entry.action),  # Its feature may have been removed.
        name=people.bold(say, entry.player),
        number=entry.number,
        term=_term(say, entry.number) if banning else "",
        city=time_zones.city(entry.text, say.language) if entry.action == "time_zone" else "",
        role=f"<@&{entry.number}>" if entry.number else say("No role"),
    )
    # In a code span nothing is markdown, a link or a mention.
    typed = " ".join(entry.text.replace("`", "'").split())
    reason = f"`{typed}`" if banning and typed else None
    return [dotted([what, reason]), small(dotted([say.name(entry.manager), when(entry.at)]))]


def _term(say: Translator, seconds: int | None) -> str:
    if seconds is None:
        return say("for good")
    return (
        say.duration(seconds)
        if seconds % DAY
        else say.plural("{n} day", "{n} days", seconds // DAY)
    )
