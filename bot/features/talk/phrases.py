"""All that can be said, and where. Nothing here names a card, hurries anyone or mocks them."""

from collections.abc import Mapping

from bot.i18n import N_
from bot.tables.view import TableSummary

IN_PLAY = {
    "hello": N_("Hello!"),
    "luck": N_("Good luck!"),
    "nice": N_("Nice move!"),
    "thanks": N_("Thanks!"),
    "moment": N_("One moment"),
    "like": "👍",
    "wow": "😮",
    "oops": "😅",
}
AT_THE_END = {
    "good_game": N_("Good game!"),
    "well_played": N_("Well played!"),
    "thanks": N_("Thanks!"),
    "again": N_("One more?"),
    "bye": N_("I have to go"),
    "like": "👍",
    "handshake": "🤝",
}


def has_talk(table: TableSummary) -> bool:
    """Several people were dealt in, and they share no channel."""
    return table.mode.home is None and sum(not seat.level for seat in table.seats) > 1


def available(table: TableSummary, seat: int) -> Mapping[str, str]:
    if not has_talk(table) or table.seats[seat].left or len(table.people) < 2:
        return {}
    if table.phase == "finished":
        return AT_THE_END
    # Partners could agree on a meaning for any phrase, so teams talk only after the game.
    in_play = table.phase == "playing" and table.seats[seat].touched and not table.rules.teams
    return IN_PLAY if in_play else {}
