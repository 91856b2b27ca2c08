"""The rankings of a server, or of everyone who opted in."""

from typing import Literal

from bot.i18n import N_
from bot.records.queries import PLACES, Leaderboard, Ranked, Ranking
from bot.records.ratings import WINS_COUNTED
from bot.records.standings import GAMES_TO_RANK, OPPONENTS_TO_RANK, Standing
from bot.ui import names
from bot.ui.ids import tap_id
from bot.ui.layout import Button, Layout, Menu, Option, Row, dotted, layout, row, small
from bot.ui.layouts import stats
from bot.ui.voice import Voice

Reach = Literal["server", "global"]

RANKINGS: dict[Ranking, tuple[str, str]] = {
    "all": (N_("All time"), N_("By rating, from rated games.")),
    "week": (N_("This week"), N_("By wins since Monday, UTC: {counted} at most over one person.")),
    "day": (N_("Today"), N_("By wins since midnight, UTC: {counted} at most over one person.")),
    "fools": (N_("Hall of fools"), N_("Who has been the durak most.")),
}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def leaderboard(
    say: Voice,
    board: Leaderboard,
    reach: Reach,
    ranking: Ranking,
    *,
    listed: bool,
    overall: Standing,
    in_server: bool,
) -> Layout:
    title, basis = RANKINGS[ranking]
    shown = [*board.rows, *([board.own] if board.own and board.own not in board.rows else [])]
    apart = names.told_apart(tuple((row.user_id, row.standing.name) for row in shown))
    entries = [_entry(say, row, apart[row.user_id], ranking, row == board.own) for row in shown]
    if len(shown) > len(board.rows):
        entries.insert(-1, "⋯")
    options = tuple(
        Option(say(label), name, say(line, counted=WINS_COUNTED), name == ranking)
        for name, (label, line) in RANKINGS.items()
    )
    where = say("This server") if reach == "server" else say("All servers")
    return layout(
        "## " + dotted([say(title), where]),
        small(say(basis, counted=WINS_COUNTED)),
        *entries,
        _next_step(say, board, reach, ranking, listed, overall),
        _pager(say, board, reach, ranking),
        Menu(tap_id("ranks", reach, 0), say("Choose a ranking"), options),
        row(
            _other_reach(say, reach, ranking) if in_server else None,
            _opt(say, reach, ranking, listed),
        ),
    )


def _entry(say: Voice, ranked: Ranked, name: str, ranking: Ranking, own: bool) -> str:
    standing = ranked.standing
    if ranking == "all":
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
    wins = ranked.standing.wins if ranking == "all" else ranked.standing.score
    return _MEDALS.get(ranked.place) if wins else None


def _next_step(
    say: Voice, board: Leaderboard, reach: Reach, ranking: Ranking, listed: bool, overall: Standing
) -> str | None:
    if reach == "global" and (lacking := _lacking(say, overall, listed)):
        return lacking
    if not board.rows:
        return say("Nobody is here yet. Play a friend with `/durak start` to be the first.")
    if board.own is None and ranking != "fools":
        return say("You are not here yet. Finish a rated game to get a place.")
    return None


def _lacking(say: Voice, overall: Standing, listed: bool) -> str:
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


def _pager(say: Voice, board: Leaderboard, reach: Reach, ranking: Ranking) -> Row | None:
    if board.pages == 1:
        return None
    page, last = board.page, board.pages - 1
    return row(
        Button(say("Previous"), tap_id("ranks", reach, page - 1, ranking), disabled=page == 0),
        Button(f"{page + 1} / {board.pages}", tap_id("ranks", reach, page, ranking), disabled=True),
        Button(say("Next"), tap_id("ranks", reach, page + 1, ranking), disabled=page == last),
    )


def _other_reach(say: Voice, reach: Reach, ranking: Ranking) -> Button:
    if reach == "server":
        return Button(say("All servers"), tap_id("ranks", "global", 0, ranking))
    return Button(say("This server"), tap_id("ranks", "server", 0, ranking))


def _opt(say: Voice, reach: Reach, ranking: Ranking, listed: bool) -> Button | None:
    if reach == "server":
        return None
    if listed:
        return Button(say("Take me off this list"), tap_id("listed", False, ranking))
    return Button(say("List me here"), tap_id("listed", True, ranking), "success")
