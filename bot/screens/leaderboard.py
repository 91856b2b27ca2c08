"""The rankings of a server, or of everyone who opted in."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from babel.dates import format_date

from bot.features.seasons.season import Season
from bot.i18n import N_
from bot.records.managing import Who
from bot.records.periods import DEFAULT_ZONE, local
from bot.records.queries import PLACES, Leaderboard, Ranked, Ranking
from bot.records.ratings import WINS_COUNTED
from bot.records.standings import GAMES_TO_RANK, OPPONENTS_TO_RANK, Standing
from bot.screens import names, people, stats, time_zones
from bot.screens.ids import tap_id
from bot.screens.layout import Button, Layout, Menu, Option, Row, dotted, layout, row, small, when
from bot.screens.translator import Translator

Reach = Literal["server", "global"]

RANKINGS: dict[Ranking, tuple[str, str]] = {
    "all": (N_("All time"), N_("By rating, from rated games.")),
    "season": (N_("Season"), N_("By a rating that starts afresh each season.")),
    "week": (N_("This week"), N_("By wins since Monday: {counted} at most over one person.")),
    "day": (N_("Today"), N_("By wins since midnight: {counted} at most over one person.")),
    "fools": (N_("Hall of fools"), N_("Who has been the durak most.")),
}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class Honoured(NamedTuple):
    season: Season
    champions: Sequence[Who]


class Shown(NamedTuple):
    """One page of one ranking."""

    board: Leaderboard
    reach: Reach
    ranking: Ranking
    zone: str = DEFAULT_ZONE
    season: Honoured | None = None
    """The one that is ranked, if one is."""

    def page_id(self, page: int) -> str:
        if self.season:
            return tap_id("season", page, self.season.season.number)
        return tap_id("ranks", self.reach, page, self.ranking)


class Reader(NamedTuple):
    listed: bool
    """Among all servers, by their own choice."""
    overall: Standing
    in_server: bool
    taken_off: bool = False
    """A manager has taken them off this server's leaderboards."""
    has_shared: bool = False


def leaderboard(
    say: Translator, shown: Shown, reader: Reader, seasons: Sequence[Honoured]
) -> Layout:
    """`seasons` are those to offer, newest first."""
    board, reach, ranking = shown[:3]
    rows = [*board.rows, *([board.own] if board.own and board.own not in board.rows else [])]
    lines = entries(say, rows, ranking, board.own)
    if len(rows) > len(board.rows):
        lines.insert(-1, "⋯")
    options = tuple(
        Option(say(label), name, say(line, counted=WINS_COUNTED), name == ranking)
        for name, (label, line) in RANKINGS.items()
        if name != "season" or seasons
    )
    number = shown.season.season.number if shown.season else 0
    share_id = tap_id("share_ranks", reach, board.page, ranking, number)
    share = Button(say("Share in this channel"), share_id, disabled=reader.has_shared)
    return layout(
        *_heading(say, shown),
        *lines,
        _next_step(say, shown, reader),
        _pager(say, shown),
        _season_menu(say, seasons) if shown.season else None,
        Menu(tap_id("ranks", reach, 0), say("Choose a ranking"), options),
        row(
            _other_reach(say, reach, ranking) if reader.in_server else None,
            _opt(say, reach, ranking, reader.listed),
        ),
        row(share if board.rows else None),
    )


def shared(say: Translator, shown: Shown) -> Layout:
    return layout(*_heading(say, shown), *entries(say, shown.board.rows, shown.ranking))


def entries(
    say: Translator, rows: Sequence[Ranked], ranking: Ranking, own: Ranked | None = None
) -> list[str]:
    apart = names.told_apart(tuple((row.user_id, row.standing.name) for row in rows))
    if ranking == "season" and rows and rows[0].place == 1:
        # Those who tie for a season share its title, as two who always play as a team do.
        best = (rows[0].standing.rating, rows[0].standing.wins)
        tied = {row.user_id for row in rows if (row.standing.rating, row.standing.wins) == best}
        rows = [row._replace(place=1) if row.user_id in tied else row for row in rows]
    own_id = own.user_id if own else None
    return [_entry(say, row, apart[row.user_id], ranking, row.user_id == own_id) for row in rows]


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


def _heading(say: Translator, shown: Shown) -> list[str | None]:
    title, basis = RANKINGS[shown.ranking]
    where = say("This server") if shown.reach == "server" else say("All servers")
    if shown.season is None:
        zone = say("Time zone: {city}", city=time_zones.city(shown.zone, say.language))
        return [
            "## " + dotted([say(title), where]),
            small(say(basis, counted=WINS_COUNTED)),
            small(zone) if shown.ranking in ("day", "week") else None,
        ]
    season, champions = shown.season
    title = "## " + say("Season {number}", number=season.number)
    if season.ended_at is None:
        return [title, small(say(basis)), small(season_ends(say, season))]
    # The second before its end, or a month would be said to end on the first of the next.
    days = (
        local(at, shown.zone)
        for at in (season.started_at, max(season.ended_at - 1, season.started_at))
    )
    dates = " – ".join(dict.fromkeys(format_date(day, locale=say.language) for day in days))
    return [title, small(dates), champions_line(say, champions)]


def _season_menu(say: Translator, seasons: Sequence[Honoured]) -> Menu | None:
    def about(season: Season, champions: Sequence[Who]) -> str | None:
        if season.ended_at is None:
            return say("Under way")
        return "🏆 " + ", ".join(map(say.label, champions[:3])) if champions else None

    options = tuple(
        Option(say("Season {number}", number=s.number), str(s.number), about(s, champions))
        for s, champions in seasons
    )
    return Menu(tap_id("season", 0), say("Other seasons"), options) if options[1:] else None


def _entry(say: Translator, ranked: Ranked, name: str, ranking: Ranking, own: bool) -> str:
    standing = ranked.standing
    if ranking in ("all", "season"):
        score = str(standing.rating)
    elif ranking == "fools":
        score = say.plural("durak {n} time", "durak {n} times", standing.durak)
    else:
        score = say.plural("{n} win", "{n} wins", standing.score)
    place = ranked.place if ranked.place <= PLACES else f"{PLACES}+"
    medal = _medal(ranked, ranking)
    name = f"**{names.escaped(name)}**" + (" " + say("(you)") if own else "")
    epaulettes = f"🎖️ {standing.epaulettes}" if ranking == "fools" and standing.epaulettes else None
    line = dotted([f"{medal or f'`{place}`'} {name}", score, epaulettes])
    return f"{line}\n{small(stats.tally(say, standing))}"


def _medal(ranked: Ranked, ranking: Ranking) -> str | None:
    if ranking == "fools":
        return "🃏" if ranked.place == 1 else None
    wins = ranked.standing.wins if ranking in ("all", "season") else ranked.standing.score
    return _MEDALS.get(ranked.place) if wins else None


def _next_step(say: Translator, shown: Shown, reader: Reader) -> str | None:
    if shown.reach == "global" and (lacking := _lacking(say, reader.overall, reader.listed)):
        return lacking
    if shown.reach == "server" and reader.taken_off:
        return say("A manager has taken you off this server's leaderboards, and can put you back.")
    if shown.season and shown.season.season.ended_at:
        return None
    if not shown.board.rows:
        return say("Nobody is here yet. Play a friend with `/durak start` to be the first.")
    if shown.board.own is None and shown.ranking != "fools":
        return say("You are not here yet. Finish a rated game to get a place.")
    return None


def _lacking(say: Translator, overall: Standing, listed: bool) -> str:
    """What keeps the reader off the list of all servers."""
    text = []
    if not listed:
        text.append(
            say("Only people who ask to be are listed here, by name, for every server to see.")
        )
    games, opponents = GAMES_TO_RANK - overall.games, OPPONENTS_TO_RANK - overall.opponents
    missing = [
        say.plural("{n} more rated game", "{n} more rated games", games) if games > 0 else None,
        say.plural("{n} more opponent", "{n} more opponents", opponents) if opponents > 0 else None,
    ]
    if any(missing):
        text.append(say("For a place here you need: {missing}", missing=dotted(missing)))
    return "\n".join(text)


def _pager(say: Translator, shown: Shown) -> Row | None:
    page, pages = shown.board.page, shown.board.pages
    if pages == 1:
        return None
    return row(
        Button(say("Previous"), shown.page_id(page - 1), disabled=page == 0),
        Button(f"{page + 1} / {pages}", shown.page_id(page), disabled=True),
        Button(say("Next"), shown.page_id(page + 1), disabled=page == pages - 1),
    )


def _other_reach(say: Translator, reach: Reach, ranking: Ranking) -> Button:
    if reach == "server":
        return Button(say("All servers"), tap_id("ranks", "global", 0, ranking))
    return Button(say("This server"), tap_id("ranks", "server", 0, ranking))


def _opt(say: Translator, reach: Reach, ranking: Ranking, listed: bool) -> Button | None:
    if reach == "server":
        return None
    if listed:
        return Button(say("Take me off this list"), tap_id("listed", False, ranking))
    return Button(say("List me here"), tap_id("listed", True, ranking), "success")
