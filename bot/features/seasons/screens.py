"""A season's settings, the question before its end, and the announcement."""

from collections.abc import Sequence

from bot.features.seasons.season import Schedule, Season
from bot.i18n import N_
from bot.records.managing import Who
from bot.records.queries import Ranked
from bot.screens import leaderboard
from bot.screens.ids import tap_id
from bot.screens.layout import (
    Accent,
    Button,
    ChannelMenu,
    Layout,
    Menu,
    Option,
    Row,
    layout,
    remark,
    row,
    small,
)
from bot.screens.settings import back
from bot.screens.translator import Translator

PODIUM = 3
SCHEDULES: dict[Schedule, str] = {
    "off": N_("No seasons"),
    "monthly": N_("Every month"),
    "manual": N_("Ended by a manager"),
}


def settings(
    say: Translator,
    running: Season | None,
    unannounced: Season | None,
    note: str | None = None,
    *,
    shut_out: bool = False,
) -> Layout:
    """`shut_out`: the bot cannot post where the season under way is to be announced."""
    chosen = running.schedule if running else "off"
    options = tuple(Option(say(text), key, None, key == chosen) for key, text in SCHEDULES.items())
    end = None
    if running:
        end = Button(say("End the season"), tap_id("season_end", running.id, True, False))
    return layout(
        "## " + say("Seasons"),
        small(say("Ratings start afresh each season, and the best takes the title.")),
        remark(note),
        Menu(tap_id("set_seasons"), say("Seasons"), options),
        *_running(say, running, shut_out),
        *_unannounced(say, unannounced),
        row(back(say), end),
    )


def _running(
    say: Translator, season: Season | None, shut_out: bool
) -> list[str | ChannelMenu | None]:
    if season is None:
        return []
    return [
        leaderboard.season_ends(say, season),
        say("The champion is announced in {channel}.", channel=f"<#{season.channel_id}>"),
        "⚠️ " + say("The bot cannot post there at present.") if shut_out else None,
        ChannelMenu(tap_id("set_season_channel"), say("Another channel"), to_post_in=True),
    ]


def _unannounced(say: Translator, season: Season | None) -> list[str | Row | None]:
    if season is None:
        return []
    text = say(
        "The end of season {number} has not been announced: the bot could not post in {channel}.",
        number=season.number,
        channel=f"<#{season.channel_id}>",
    )
    here = Button(say("Announce it here"), tap_id("season_announce", season.number), "primary")
    return [f"⚠️ {text}", row(here)]


def ask_end(say: Translator, season: Season, top: Sequence[Ranked], *, go_on: bool) -> Layout:
    if go_on:
        text = say("Its champion is announced, and the next season starts at once.")
    else:
        text = say("Its champion is announced, and no season follows it.")
    return layout(
        "## " + say("End season {number}?", number=season.number),
        *leaderboard.entries(say, top[:PODIUM], "season"),
        text + " " + say("All-time records stay. This cannot be undone."),
        row(
            Button(say("End it now"), tap_id("season_end", season.id, go_on, True), "danger"),
            Button(say("Cancel"), tap_id("settings", "seasons")),
        ),
        accent=Accent.DURAK,
    )


def table_id(season: Season) -> str:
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
        leaderboard.champions_line(say, champions),
        *leaderboard.entries(say, top[:PODIUM], "season"),
        say("Season {number} has begun, and everyone starts afresh.", number=following.number)
        if following
        else None,
        row(Button(say("Full standings"), table_id(season))),
        accent=Accent.MAY_MOVE,
    )
