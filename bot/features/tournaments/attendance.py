"""Who can be dealt in just now, and who is no longer allowed to be."""

from functools import reduce

from bot.core import Core
from bot.features.tournaments import entries
from bot.features.tournaments.tournament import Match, Tournament
from bot.tables.lanes import LIVE

PANEL_MARGIN = 90.0
"""Seconds that a panel's token must have left for cards to be dealt to it."""


def online(core: Core, tournament: Tournament) -> bool:
    """Nothing falls due, and nobody is called, while people's taps cannot arrive."""
    return core.outages.links_to(tournament.place.guild_id) <= core.outages.links_up()


def has_panel(core: Core, tournament_id: str, user_id: int) -> bool:
    """They would see their cards if they were dealt now."""
    if (tournament_id, user_id) in core.registry.elsewhere:
        return True
    panel = core.messages.find(tournament_id, user_id)
    return bool(panel and panel.address and panel.address.live(core.clock.now() + PANEL_MARGIN))


def is_busy(core: Core, user_id: int) -> bool:
    """They are in a game that it would cost them something to leave."""
    table = core.registry.table_of(user_id, LIVE)
    if table is None or table.phase != "playing":
        return False
    return user_id in table.people and not table.mode.free_to_drop(table)


def missing(core: Core, tournament: Tournament, match: Match) -> list[int]:
    """The entrants whom an undealt table is waiting for."""
    return [
        number
        for number in match.players
        if (user_id := tournament.entrants[number].user_id) and number in tournament.active
        if is_busy(core, user_id) or not has_panel(core, tournament.id, user_id)
    ]


def banned(core: Core, tournament: Tournament) -> list[int]:
    return [
        user_id
        for user_id in tournament.numbers
        if core.admission.is_banned(user_id, tournament.place.guild_id)
        and tournament.has_part(user_id)
    ]


def without_banned(core: Core, tournament: Tournament) -> Tournament:
    return reduce(entries.remove, banned(core, tournament), tournament)
