"""A person's record."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.art.chart import rating_chart
from bot.records.queries import Partner, Rival
from bot.records.standings import Standing
from bot.screens import names
from bot.screens.ids import tap_id
from bot.screens.layout import Button, Layout, Part, Picture, dotted, layout, row, small
from bot.screens.lines import GLUE
from bot.screens.translator import Translator


class Record(NamedTuple):
    name: str
    server: Standing
    overall: Standing
    computers: Standing
    unrated: Standing
    ratings: list[int]
    rivals: list[Rival]
    nemesis: Rival | None
    partner: Partner | None = None
    added: Sequence[Part | None] = ()
    """Features' lines. A feature has none for someone who has done nothing in it."""


def stats(say: Translator, record: Record, *, own: bool, shared: bool = False) -> Layout:
    name = say.escaped(record.name)
    played = record.overall.games or record.computers.games or record.unrated.games
    if not played and not any(record.added):
        if own:
            text = say("You have no results yet. Start with `/durak play`.")
        else:
            text = say("{name} has no results yet. Invite them with `/durak start`.", name=name)
        return layout(text)

    against_people = []
    if record.server.games:
        against_people += _standing(say, say("In this server"), record.server)
    overall, server = record.overall, record.server
    if overall.games and (overall.games, overall.rating) != (server.games, server.rating):
        against_people += _standing(say, say("With people, everywhere"), record.overall)
    with_people = [
        *against_people,
        _chart(say, record.ratings),
        *_rivals(say, record),
        *_partner(say, record.partner),
        *_standing(say, say("Unrated games"), record.unrated, rated=False),
    ]
    alone = [
        *_standing(say, say("Against computers"), record.computers, rated=False),
        *record.added,
    ]
    mostly_alone = record.computers.games > overall.games + record.unrated.games
    share = Button(say("Share in this channel"), tap_id("share"), disabled=shared) if own else None
    return layout(
        f"## {name}",
        *([*alone, *with_people] if mostly_alone else [*with_people, *alone]),
        row(share),
    )


def tally(say: Translator, standing: Standing, *more: str) -> str:
    counts = (
        say.plural("{n} game", "{n} games", standing.games),
        say.plural("{n} win", "{n} wins", standing.wins),
        say.plural("durak {n} time", "durak {n} times", standing.durak),
        *more,
    )
    return dotted(count.replace(" ", GLUE) for count in counts)


def _standing(
    say: Translator, title: str, standing: Standing, *, rated: bool = True
) -> list[str | None]:
    if not standing.games:
        return []
    streak = None
    if standing.streak > 0:
        streak = say.plural("{n} win in a row", "{n} wins in a row", standing.streak)
    elif standing.streak < 0:
        streak = say.plural("{n} loss in a row", "{n} losses in a row", -standing.streak)
    epaulettes = say("epaulettes: {n}", n=standing.epaulettes) if standing.epaulettes else None
    return [
        f"### {title}",
        say("Rating **{rating}**", rating=standing.rating) if rated else None,
        tally(say, standing, say.plural("{n} draw", "{n} draws", standing.draws)),
        small(dotted([streak, say("best streak: {n}", n=standing.best_streak), epaulettes])),
    ]


def _chart(say: Translator, ratings: list[int]) -> Picture | None:
    if len(ratings) < 2:
        return None
    alt = say("The rating over time, from {first} to {last}.", first=ratings[0], last=ratings[-1])
    return Picture(rating_chart, (tuple(ratings),), alt)


def _rivals(say: Translator, record: Record) -> list[str]:
    if not record.rivals:
        return []
    text = ["### " + say("Head to head")]
    named = {r.rival_id: r.name for r in (*record.rivals, record.nemesis) if r}
    apart = names.told_apart(tuple(named.items()))
    for rival in record.rivals:
        games = say.plural("{n} game", "{n} games", rival.games)
        score = say("won {won}, lost {lost}", won=rival.won, lost=rival.lost)
        text.append("- " + dotted([f"**{say.escaped(apart[rival.rival_id])}**", score, games]))
    if nemesis := record.nemesis:
        text.append(
            say.plural(
                "Made durak most by **{name}**: {n} time",
                "Made durak most by **{name}**: {n} times",
                nemesis.made_durak,
                name=say.escaped(apart[nemesis.rival_id]),
            )
        )
    return text


def _partner(say: Translator, partner: Partner | None) -> list[str]:
    if partner is None:
        return []
    wins = say.plural("{n} win", "{n} wins", partner.wins)
    games = say.plural("{n} game", "{n} games", partner.games)
    return [
        "### " + say("Best partner"),
        dotted([f"**{say.escaped(partner.name)}**", wins, games]),
    ]
