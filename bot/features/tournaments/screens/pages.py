"""A tournament's private pages: the full standings, managing it, and the questions it asks."""

import math
from dataclasses import replace

from bot.features.tournaments.screens import lines
from bot.features.tournaments.standings import Placing
from bot.features.tournaments.tournament import KNOCK_OUT, MOST_ROUNDS
from bot.features.tournaments.view import TournamentView
from bot.screens import buttons, notices, rule_menus
from bot.screens.ids import tap_id
from bot.screens.layout import (
    Accent,
    Button,
    Layout,
    Menu,
    Option,
    Part,
    dotted,
    layout,
    remark,
    row,
    small,
)
from bot.screens.translator import Translator

PAGE = 16
_MOST_OPTIONS = 25


def standings(
    say: Translator,
    view: TournamentView,
    page: int,
    *,
    remover: int | None,
    note: str | None = None,
) -> Layout:
    """`remover` is the reader, if they may remove players."""
    rows = view.rows
    pages = max(1, math.ceil(len(rows) / PAGE))
    page = min(page, pages - 1)
    shown = rows[page * PAGE : (page + 1) * PAGE]
    entrants = [view.entrants[placing.number] for placing in shown]
    removable = tuple(
        Option(say.label(e), str(e.user_id))
        for e in entrants
        if e.user_id not in (None, remover) and e.status != "removed"
    )
    if view.rounds:
        text = [_in_full(say, view, placing) for placing in shown]
        body = ["## " + say("Standings"), *text, *lines.scoring(say, view.terms)]
    else:
        body = ["## " + say("Players"), *(f"- {say.name(entrant)}" for entrant in entrants)]
    return layout(
        *body,
        remark(note),
        Menu(tap_id("t_remove", view.id, False), say("Remove a player"), removable)
        if remover and removable and not view.over
        else None,
        buttons.pager(say, page, page + 1 < pages, lambda to: tap_id("t_page", view.id, to), pages),
    )


def _in_full(say: Translator, view: TournamentView, standing: Placing) -> str:
    tables = (n for n, m in enumerate(view.matches, 1) if standing.number in m.players)
    table = None if view.over else next(tables, None)
    figures = say(
        "Out sooner: {ahead} · opponents' points: {opposition}",
        ahead=f"{round(standing.ahead, 2):g}",
        opposition=f"{round(standing.opposition, 2):g}",
    )
    where = say("Table {number}", number=table) if table else None
    line = dotted([lines.standing(say, view, standing), where])
    return f"{line}\n{small(figures)}" if standing.ahead or standing.opposition else line


def manage(
    say: Translator,
    view: TournamentView,
    user_id: int,
    *,
    moderator: bool,
    other_tables: bool,
    note: str | None = None,
) -> Layout:
    """Behind the panel's Options or Manage, and `/durak stop`."""
    playing = tuple(
        Option(
            say("Table {number}", number=number),
            match.table_id,
            say.labels(view.entrants[n] for n in match.players),
        )
        for number, match in enumerate(view.matches, 1)
        if match.dealt and not match.scores and moderator
    )[:_MOST_OPTIONS]
    remove = Button(say("Remove a player"), tap_id("t_page", view.id, 0))
    back = lines.refresh(say, view.id)._replace(label=say("Back"))
    referees = moderator or not view.rounds
    return layout(
        "## " + say("Durak tournament"),
        *([lines.round_name(say, view)] if view.rounds else _terms(say, view)),
        None
        if referees
        else small(say("Only a moderator who is not playing can remove a player or stop a table.")),
        remark(note),
        Menu(tap_id("t_close", view.id, False), say("Stop one table"), playing)
        if playing
        else None,
        row(Button(say("Close another table"), tap_id("t_others")) if other_tables else None),
        row(
            remove if referees else None,
            Button(say("Call it off"), tap_id("t_end", view.id, False), "danger"),
        ),
        row(back if user_id in view.numbers else None),
    )


def _terms(say: Translator, view: TournamentView) -> list[Part | None]:
    """A menu shows its choice in place of its name, so each has a caption."""
    terms = view.terms
    formats = tuple(
        Option(lines.format_name(say, replace(terms, rounds=n)), str(n), None, n == terms.rounds)
        for n in (*range(1, MOST_ROUNDS + 1), KNOCK_OUT)
    )
    sizes = tuple(
        Option(lines.table_size(say, n), str(n), None, n == terms.seats)
        for n in range(2, terms.rules.max_players + 1)
    )
    clocks = rule_menus.speed_menu(say, terms.speed, tap_id("t_speed", view.id))
    return [
        f"**{say('Format')}**",
        Menu(tap_id("t_rounds", view.id), say("Format"), formats),
        f"**{say('Table size')}**",
        Menu(tap_id("t_seats", view.id), say("Table size"), sizes),
        dotted([f"**{say('Rules')}**", rule_menus.in_short(say, terms.rules)]),
        *rule_menus.menus(say, terms.rules, tap_id("t_rule", view.id)),
        f"**{say('Clock')}**",
        clocks,
    ]


def ask_end(say: Translator, view: TournamentView) -> Layout:
    return notices.question(
        say,
        say("**Call the tournament off?** It will have no champion."),
        say("Games under way are played out, and still count.")
        if view.phase == "playing"
        else None,
        yes=(say("Call it off"), tap_id("t_end", view.id, True)),
        no=tap_id("t_manage", view.id),
    )


def ask_close(say: Translator, view: TournamentView, index: int) -> Layout:
    table_id = view.matches[index].table_id
    return notices.question(
        say,
        lines.table(say, view, index),
        say("Those who still hold cards get a draw, and their ratings do not change."),
        yes=(say("Stop the table"), tap_id("t_close", view.id, True, table_id)),
        no=tap_id("t_manage", view.id),
    )


def ask_remove(say: Translator, view: TournamentView, user_id: int) -> Layout:
    name = say.name(view.entrants[view.numbers[user_id]])
    label = say.in_sense("from a tournament", "Remove")
    return notices.question(
        say,
        say("**Remove {name}?** They lose their place, and cannot join again.", name=name),
        yes=(label, tap_id("t_remove", view.id, True, user_id)),
        no=tap_id("t_manage", view.id),
    )


def ask_leave(say: Translator, view: TournamentView, *, loses: bool) -> Layout:
    if view.takes_entries:
        afterwards = say("You keep your points, and can rejoin until the last round is seated.")
    else:
        afterwards = say("You cannot come back.")
    return layout(
        say("**Leave the tournament?**") + " " + afterwards,
        say("You still hold cards, so your own game counts as a loss.") if loses else None,
        row(lines.my_hand(say, view.id)._replace(label=say("Keep playing"))),
        row(
            Button(
                say("Leave and lose") if loses else say("Leave the tournament"),
                tap_id("t_leave", view.id, True, loses),
                "danger",
            )
        ),
        accent=Accent.DURAK,
    )


def too_few(say: Translator, view: TournamentView) -> Layout:
    return notices.notice(
        say(
            "A tournament needs four players, and this one has {count}. Wait for more, or let"
            " computers take the empty places.",
            count=len(view.active),
        ),
        Button(say("Start with computers"), tap_id("t_start", view.id, True)),
    )
