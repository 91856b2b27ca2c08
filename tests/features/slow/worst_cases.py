"""The feature's screens at their fullest."""

from dataclasses import replace

from bot.features.slow import screens
from bot.screens import confirmations, home, render
from bot.tables.seat import Invitation
from bot.tables.view import summary
from tests.screens.worst_cases import LOBBY, ME, NAMES, NOW, PEOPLE, crowded


def lists(say):
    game = crowded(6, defending=True)
    tables = (
        game,
        replace(game, phase="finished", ending="stopped"),
        replace(game, seats=PEOPLE[1:], waiting=PEOPLE[:1]),
        replace(LOBBY, seats=PEOPLE[:1], invited=(Invitation(1, NAMES[1], ME),)),
        replace(LOBBY, seats=PEOPLE[:1]),
    )
    seen = [
        render.named(summary(replace(table, speed="three_days")), ME)._replace(id=f"{n:012}")
        for n, table in enumerate(tables * 4)
    ]
    yield "no games", screens.games(say, [])
    for waiting in (0, 10, 20):
        entries = [
            screens.Entry(table, n < waiting, NOW, invited=n == 3) for n, table in enumerate(seen)
        ]
        yield f"{waiting} waiting", screens.games(say, entries)
        yield f"home, {waiting} waiting", home.home(say, [screens.offer(say, 20, waiting)])
    yield "which to open", confirmations.which_to_open(say, seen)
    yield "which to leave", confirmations.which_to_leave(say, seen)


FAMILIES = (lists,)
