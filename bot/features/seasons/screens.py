"""A season's settings, standings and announcement."""

from collections.abc import Mapping, Sequence

from babel.dates import format_date

from bot.features.seasons.season import Schedule, Season
from bot.i18n import N_
from bot.records.managing import Who
from bot.records.periods import local
from bot.records.queries import Ranked
from bot.screens import notices, people
from bot.screens.ids import tap_id
from bot.screens.layout import (
    Accent,
    Button,
    ChannelMenu,
    Layout,
    Menu,
    Option,
    Part,
    layout,
    remark,
    row,
    small,
    when,
)
from bot.screens.leaderboard import Edition, entries
from bot.screens.settings import back
from bot.screens.translator import Translator

PODIUM = 3
SCHEDULES: dict[Schedule, str] = {
    "off": N_("No seasons"),
    "monthly": N_("Every month"),
    "manual": N_("Ended by a manager"),
}
LOG_ENTRIES = {
    "seasons_monthly": N_("Set seasons to end every month"),
    "seasons_manual": N_("Set seasons to be ended by a manager"),
    "seasons_off": N_("Turned seasons off"),
    "season_ended": N_("Ended season {number}"),
}
RANKING = N_("Season"), N_("By a rating that starts afresh each season.")
MIDNIGHT = N_("Its midnight ends the day, the week and a monthly season.")


def settings_button(say: Translator) -> Button:
    return Button(say("Seasons"), tap_id("settings", "seasons"))


def settings(
    say: Translator,
    running: Season | None,
    unannounced: Season | None,
    note: str | None = None,
    *,
    shut_out: bool = False,
) -> Layout:
    """`shut_out`: the bot cannot post where the season under way is to be announced."""
    chosen = "off" if running is None else "monthly" if running.ends_at else "manual"
    options = tuple(Option(say(text), key, None, key == chosen) for key, text in SCHEDULES.items())
    parts: list[Part | None] = [
        "## " + say("Seasons"),
        small(say("Ratings start afresh each season, and the best takes the title.")),
        remark(note),
        Menu(tap_id("set_seasons"), say("Seasons"), options),
    ]
    end = running and Button(say("End the season"), tap_id("season_end", running.id, True, False))
    if running:
        parts += [
            season_ends(say, running),
            say("The champion is announced in {channel}.", channel=f"<#{running.channel_id}>"),
            "⚠️ " + say("The bot cannot post there at present.") if shut_out else None,
            ChannelMenu(tap_id("set_season_channel"), say("Another channel"), to_post_in=True),
        ]
    if unannounced:
        text = say(
            "The end of season {number} has not been announced: the bot could not post in"
            " {channel}.",
            number=unannounced.number,
            channel=f"<#{unannounced.channel_id}>",
        )
        here = tap_id("season_announce", unannounced.number)
        parts += [f"⚠️ {text}", row(Button(say("Announce it here"), here, "primary"))]
    return layout(*parts, row(back(say), end))


def ask_end(say: Translator, season: Season, top: Sequence[Ranked], *, go_on: bool) -> Layout:
    if go_on:
        text = say("Its champion is announced, and the next season starts at once.")
    else:
        text = say("Its champion is announced, and no season follows it.")
    return notices.question(
        say,
        "## " + say("End season {number}?", number=season.number),
        *entries(say, top[:PODIUM], "all", ties=True),
        text + " " + say("All-time records stay. This cannot be undone."),
        yes=(say("End it now"), tap_id("season_end", season.id, go_on, True)),
        no=tap_id("settings", "seasons"),
    )


def standings_id(season: Season) -> str:
    """Of the announcement's button, by which it is also known again in its channel."""
    return tap_id("season", 0, season.number)


def announcement(
    say: Translator,
    season: Season,
    champions: Sequence[Who],
    top: Sequence[Ranked],
    following: Season | None,
) -> Layout:
    return layout(
        "## " + say("Season {number} is over", number=season.number),
        champions_line(say, champions),
        *entries(say, top[:PODIUM], "all", ties=True, first=[who.id for who in champions]),
        say("Season {number} has begun, and everyone starts afresh.", number=following.number)
        if following
        else None,
        row(Button(say("Full standings"), standings_id(season))),
        accent=Accent.MAY_MOVE,
    )


def champions_line(say: Translator, champions: Sequence[Who]) -> str:
    named = ", ".join(people.bold(say, who) for who in people.told_apart(champions))
    if len(champions) > 1:
        return "🏆 " + say("{names} share the title.", names=named)
    if champions:
        return "🏆 " + say("{name} is the champion.", name=named)
    return say("There is no champion: nobody in its standings has a win.")


def season_ends(say: Translator, season: Season) -> str:
    if season.ends_at:
        return say("Season {number} ends {time}.", number=season.number, time=when(season.ends_at))
    return say("Season {number} runs until a manager ends it.", number=season.number)


def edition(
    say: Translator, season: Season, champions: Mapping[Season, Sequence[Who]], zone: str
) -> Edition:
    """`champions` has this season, and the others to offer."""

    def option(each: Season) -> Option:
        named = ", ".join(map(say.label, champions[each][:3]))
        about = (named and f"🏆 {named}") if each.ended_at else say("Under way")
        return Option(say("Season {number}", number=each.number), str(each.number), about or None)

    about = [small(say(RANKING[1])), small(season_ends(say, season))]
    if season.ended_at:
        # The second before its end, or a month would be said to end on the first of the next.
        span = (season.started_at, max(season.ended_at - 1, season.started_at))
        days = dict.fromkeys(format_date(local(at, zone), locale=say.language) for at in span)
        about = [small(" – ".join(days)), champions_line(say, champions[season])]
    heading = ["## " + say("Season {number}", number=season.number), *about]
    options = tuple(map(option, champions))
    others = Menu(tap_id("season", 0), say("Other seasons"), options) if options[1:] else None
    over, first = bool(season.ended_at), [who.id for who in champions[season]]
    return Edition("season", season.number, season.scope, heading, over, others, first)
