"""The words for each refusal."""

from bot.engine import IllegalMove, Reason
from bot.i18n import N_
from bot.screens import buttons
from bot.screens.additions import Additions
from bot.screens.ids import tap_id
from bot.screens.layout import Accent, Button, Layout, layout, row, when
from bot.screens.translator import Translator
from bot.tables.errors import Refusal, Refused, StoreError

Expected = Refused | IllegalMove | StoreError
EXPECTED = (Refused, IllegalMove, StoreError)

_TABLELESS = (
    Refusal.NO_TABLE,
    Refusal.NO_BOARD,
    Refusal.TABLE_CLOSED,
    Refusal.NOT_SEATED,
    Refusal.FULL,
    Refusal.REMOVED,
    Refusal.STARTED,
    Refusal.BETWEEN_GAMES,
)

# Each fits the one line that a hand has for news.
ILLEGAL_MOVES = {
    Reason.GAME_OVER: N_("This game is over."),
    Reason.NOT_PLAYING: N_("You are out of this game."),
    Reason.NOT_IN_HAND: N_("It has already left your hand."),
    Reason.NOT_YOUR_TURN: N_("It is not your turn yet."),
    Reason.NOT_DEFENDER: N_("You are not the defender now."),
    Reason.NOT_ATTACKER: N_("You are not attacking now."),
    Reason.MUST_OPEN: N_("Lead a card first."),
    Reason.RANK_NOT_ON_TABLE: N_("That rank is not on the table."),
    Reason.NO_ROOM: N_("No room for another card."),
    Reason.ALREADY_DONE: N_("You are already done."),
    Reason.ALREADY_TAKEN: N_("You have already taken."),
    Reason.NOTHING_TO_BEAT: N_("That attack is already beaten."),
    Reason.DOES_NOT_BEAT: N_("It does not beat the attack."),
    Reason.CANNOT_TRANSFER: N_("It cannot be transferred."),
    Reason.RECEIVER_SHORT: N_("Next player has too few cards."),
}


def sentence(say: Translator, error: Expected) -> str:
    if isinstance(error, StoreError):
        return say("The bot cannot reach its storage, so nothing changed. Try again in a moment.")
    if isinstance(error, IllegalMove):
        return say(ILLEGAL_MOVES[error.reason])
    values: dict[str, object] = dict(error.values)
    if "time" in values:
        values["time"] = when(error.values["time"])
    if "duration" in values:
        values["duration"] = say.duration(int(error.values["duration"]))
    return say(error.refusal, **values)


def lasts(error: Expected, now: float) -> float | None:
    """The seconds for which it is true, if it names a wait."""
    values = error.values if isinstance(error, Refused) else {}
    return values["time"] - now if "time" in values else values.get("duration")


def refusal(say: Translator, error: Expected, own_table: str | None, added: Additions) -> Layout:
    choices = []
    if isinstance(error, Refused):
        choices = added.refusal(say, error.refusal, own_table) or _onward(say, error, own_table)
    return layout(sentence(say, error), row(*choices), accent=Accent.WAITING)


def way_on(say: Translator, own_table: str | None) -> Button:
    """Back to their own table, or to a new one."""
    return buttons.my_hand(say, own_table) if own_table else buttons.new_table(say)


def _onward(say: Translator, error: Refused, own_table: str | None) -> list[Button]:
    if error.refusal is Refusal.NO_REMATCH:
        return [buttons.new_table(say)]
    if own_table and error.refusal in (Refusal.SEATED_ELSEWHERE, Refusal.PLAYING_COMPUTERS):
        return [way_on(say, own_table), Button(say("Leave"), tap_id("get_up", own_table))]
    seated = own_table and error.refusal is Refusal.ALREADY_SEATED
    return [way_on(say, own_table)] if seated or error.refusal in _TABLELESS else []
