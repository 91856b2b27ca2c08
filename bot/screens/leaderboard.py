"""The rankings of a server, or of everyone who opted in."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

from bot.i18n import N_
from bot.records.periods import DEFAULT_ZONE
from bot.records.queries import PLACES, Leaderboard, Ranked, Ranking, final_place
from bot.records.ratings import WINS_COUNTED
from bot.records.standings import GAMES_TO_RANK, OPPONENTS_TO_RANK, Standing
from bot.screens import buttons, names, stats, time_zones
from bot.screens.ids import tap_id
from bot.screens.layout import Button, Layout, Menu, Option, dotted, layout, row, small
from bot.screens.translator import Translator

Reach = Literal["server", "global"]

RANKINGS: dict[Ranking, tuple[str, str]] = {
    "all": (N_("All time"), N_("By rating, from rated games.")),
    "week": (N_("This week"), N_("By wins since Monday: {counted} at most over one person.")),
    "day": (N_("Today"), N_("By wins since midnight: {counted} at most over one person.")),
    "fools": (N_("Hall of fools"), N_("Who has been the durak most.")),
}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class Edition(NamedTuple):
    """One of the numbered lists of a feature's ranking: an extra scope, by rating."""

    name: str
    number: int
    scope: int
    heading: list[str | None]
    over: bool
    others: Menu | None
    first: Sequence[int]
    """Its winners, as `final_place` takes them."""


class AddedRanking(Protocol):
    words: tuple[str, str]

    async def offered(self, guild_id: int) -> bool: ...

    async def edition(self, say: Translator, guild_id: int, number: int, zone: str) -> Edition:
        """Number 0 is the newest. Raises Refused if there is none."""


class Shown(NamedTuple):
    """One page of one ranking."""

    board: Leaderboard
    reach: Reach
    ranking: Ranking
    zone: str = DEFAULT_ZONE
    edition: Edition | None = None

    @property
    def first(self) -> Sequence[int]:
        return self.edition.first if self.edition else ()

    def page_id(self, page: int) -> str:
        if self.edition:
            return tap_id(self.edition.name, page, self.edition.number)
        return tap_id("ranks", self.reach, page, self.ranking)


class Reader(NamedTuple):
    listed: bool
    """Among all servers, by their own choice."""
    overall: Standing
    in_server: bool
    unranked: str | None = None
    """Why this server's leaderboards leave them out."""
    has_shared: bool = False


def rankings(added: Mapping[str, AddedRanking]) -> dict[str, tuple[str, str]]:
    """The label and the line of each. Those by rating come first."""
    first, *rest = RANKINGS.items()
    return dict([first, *((name, ranking.words) for name, ranking in added.items()), *rest])


def leaderboard(
    say: Translator, shown: Shown, reader: Reader, offered: Mapping[str, tuple[str, str]]
) -> Layout:
    board, reach, ranking, _, edition = shown
    chosen, number = (edition.name, edition.number) if edition else (ranking, 0)
    rows = [*board.rows, *([board.own] if board.own and board.own not in board.rows else [])]
    lines = entries(say, rows, ranking, board.own, ties=bool(edition), first=shown.first)
    if len(rows) > len(board.rows):
        lines.insert(-1, "⋯")
    options = tuple(
        Option(say(label), name, say(line, counted=WINS_COUNTED), name == chosen)
        for name, (label, line) in offered.items()
    )
    share_id = tap_id("share_ranks", reach, board.page, chosen, number)
    share = Button(say("Share in this channel"), share_id, disabled=reader.has_shared)
    return layout(
        *_heading(say, shown),
        *lines,
        _next_step(say, shown, reader),
        buttons.pager(say, board.page, board.page + 1 < board.pages, shown.page_id, board.pages),
        edition.others if edition else None,
        Menu(tap_id("ranks", reach, 0), say("Choose a ranking"), options),
        row(
            _other_reach(say, reach, ranking) if reader.in_server else None,
            _opt(say, reach, ranking, reader.listed),
        ),
        row(share if board.rows else None),
    )


def shared(say: Translator, shown: Shown) -> Layout:
    lines = entries(
        say, shown.board.rows, shown.ranking, ties=bool(shown.edition), first=shown.first
    )
    return layout(*_heading(say, shown), *lines)


def entries(
    say: Translator,
    rows: Sequence[Ranked],
    ranking: Ranking,
    own: Ranked | None = None,
    *,
    ties: bool,
    first: Sequence[int] = (),
) -> list[str]:
    """`ties`: whoever is level with first place shares it, as two who always team up are."""
    apart = names.told_apart(tuple((row.user_id, row.standing.name) for row in rows))
    if first:
        rows = [row._replace(place=final_place(row.place, row.user_id, first)) for row in rows]
    elif ties and rows and rows[0].place == 1:
        best = (rows[0].standing.rating, rows[0].standing.wins)
        tied = {row.user_id for row in rows if (row.standing.rating, row.standing.wins) == best}
        rows = [row._replace(place=1) if row.user_id in tied else row for row in rows]
    own_id = own.user_id if own else None
    return [_entry(say, row, apart[row.user_id], ranking, row.user_id == own_id) for row in rows]


def _heading(say: Translator, shown: Shown) -> list[str | None]:
    if shown.edition:
        return shown.edition.heading
    title, basis = RANKINGS[shown.ranking]
    where = say("This server") if shown.reach == "server" else say("All servers")
    zone = say("Time zone: {city}", city=time_zones.city(shown.zone, say.language))
    return [
        "## " + dotted([say(title), where]),
        small(say(basis, counted=WINS_COUNTED)),
        small(zone) if shown.ranking in ("day", "week") else None,
    ]


def _entry(say: Translator, ranked: Ranked, name: str, ranking: Ranking, own: bool) -> str:
    standing = ranked.standing
    if ranking == "all":
        score = str(standing.rating)
    elif ranking == "fools":
        score = say.plural("durak {n} time", "durak {n} times", standing.durak)
    else:
        score = say.plural("{n} win", "{n} wins", standing.score)
    place = ranked.place if ranked.place <= PLACES else f"{PLACES}+"
    medal = _medal(ranked, ranking)
    name = f"**{say.escaped(name)}**" + (" " + say("(you)") if own else "")
    epaulettes = f"🎖️ {standing.epaulettes}" if ranking == "fools" and standing.epaulettes else None
    line = dotted([f"{medal or f'`{place}`'} {name}", score, epaulettes])
    return f"{line}\n{small(stats.tally(say, standing))}"


def _medal(ranked: Ranked, ranking: Ranking) -> str | None:
    if ranking == "fools":
        return "🃏" if ranked.place == 1 else None
    wins = ranked.standing.wins if ranking == "all" else ranked.standing.score
    return _MEDALS.get(ranked.place) if wins else None


def _next_step(say: Translator, shown: Shown, reader: Reader) -> str | None:
    if shown.reach == "global" and (lacking := _lacking(say, reader.overall, reader.listed)):
        return lacking
    if reader.unranked:
        return say(reader.unranked)
    if shown.edition and shown.edition.over:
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
