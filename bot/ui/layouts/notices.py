"""Short messages: why something was refused, and other one-liners."""

from bot.engine import IllegalMove, Reason
from bot.i18n import N_
from bot.tables import limits
from bot.tables.refusals import Refused, Why
from bot.tables.store import StoreError
from bot.ui.ids import tap_id
from bot.ui.layout import Accent, Button, Layout, layout, row
from bot.ui.voice import Voice

Refusal = Refused | IllegalMove | StoreError
EXPECTED = (Refused, IllegalMove, StoreError)

WHY = {
    Why.TABLE_CLOSED: N_("This table has closed. Open a new one with `/durak start`."),
    Why.NO_TABLE: N_("You are not at a table. Open one with `/durak start`."),
    Why.NO_BOARD: N_("There is no table in this channel. Open one with `/durak start`."),
    Why.BOARD_ELSEWHERE: N_("Your table has no board in this channel. `/durak hand` shows it all."),
    Why.NOT_SEATED: N_("You have no seat at this table. Open your own with `/durak start`."),
    Why.SEATED_ELSEWHERE: N_(
        "You are already at a table. Go back to it, or give up that seat with `/durak leave`."
    ),
    Why.ALREADY_SEATED: N_("You already have a seat at this table."),
    Why.NOT_HOST: N_("Only the host can do that. Ask them, or open a table of your own."),
    Why.FULL: N_("That table is full. Open another with `/durak start` or `/durak room`."),
    Why.STARTED: N_("That game has already started."),
    Why.LOBBY_CHANGED: N_("The seats have just changed. Check them, then tap again."),
    Why.TOO_FEW: N_("A game needs two players. Wait for a friend, or tap **Add computer**."),
    Why.DECK_TOO_SMALL: N_("24 cards seat four players at most. Use fewer seats or a bigger deck."),
    Why.OLD_TAP: N_("That button was from earlier in the game, so nothing happened."),
    Why.TABLE_CHANGED: N_("The table has just changed. Take another look first."),
    Why.NO_REMATCH: N_("Nobody is left for a rematch. Open a new table with `/durak start`."),
    Why.ALREADY_ASKED: N_("You have asked for a rematch. It starts when the others have too."),
    Why.NO_HINT: N_("Hints are only for games against computers."),
    Why.CHANNEL_FULL: N_(
        "This channel has its limit of {per_channel} tables. Try a thread or another channel."
    ),
    Why.SERVER_FULL: N_(
        "This server has its limit of {per_server} tables. Join one, or try `/durak room`."
    ),
    Why.WRONG_CODE: N_(
        "No room has that code; it may have expired. Check it with your friend, or open a room"
        " with `/durak room`."
    ),
    Why.TOO_MANY_CODES: N_("Too many wrong codes. Try again in ten minutes."),
    Why.TOO_FAST: N_("That is too many taps at once. Wait ten seconds, then go on."),
    Why.QUICK_OFF: N_("Quick games are turned off in this server. Try `/durak start`."),
    Why.NOT_MANAGER: N_("The settings need the Manage Server permission. Ask someone who has it."),
    Why.NOT_A_SERVER: N_("Settings belong to a server. Use this in one that has added the bot."),
    Why.NO_SUCH_GAME: N_("That game is not in your history. See yours with `/durak history`."),
    Why.UNKNOWN_BUTTON: N_("That button no longer works. `/durak help` shows what does."),
    Why.RESTARTING: N_("The bot is restarting. Your game is safe: try again in a moment."),
}

REASONS = {
    Reason.GAME_OVER: N_("This game is over."),
    Reason.NOT_PLAYING: N_("You are out of this game, and safe."),
    Reason.NOT_IN_HAND: N_("That card has already left your hand."),
    Reason.NOT_YOUR_TURN: N_("It is not your turn yet."),
    Reason.NOT_DEFENDER: N_("You are not the defender now."),
    Reason.NOT_ATTACKER: N_("You are not attacking in this bout."),
    Reason.MUST_OPEN: N_("The table is empty: lead a card first."),
    Reason.RANK_NOT_ON_TABLE: N_("You can throw in only a rank that is on the table."),
    Reason.NO_ROOM: N_("There is no room for another card just now."),
    Reason.ALREADY_DONE: N_("You have already said that you are done."),
    Reason.ALREADY_TAKEN: N_("You have already taken."),
    Reason.NOTHING_TO_BEAT: N_("That attack is already beaten."),
    Reason.DOES_NOT_BEAT: N_("That card does not beat the attack."),
    Reason.CANNOT_TRANSFER: N_("This attack cannot be transferred."),
    Reason.RECEIVER_SHORT: N_("The next player holds too few cards for a transfer."),
}


def reason(say: Voice, refusal: Refusal) -> str:
    if isinstance(refusal, StoreError):
        return say("The bot cannot reach its storage, so nothing changed. Try again in a moment.")
    if isinstance(refusal, IllegalMove):
        return say(REASONS[refusal.reason])
    return say(
        WHY[refusal.why], per_channel=limits.TABLES_PER_CHANNEL, per_server=limits.TABLES_PER_SERVER
    )


def refusal(say: Voice, refused: Refusal, own_table: str | None = None) -> Layout:
    seated = isinstance(refused, Refused) and refused.why in (
        Why.SEATED_ELSEWHERE,
        Why.ALREADY_SEATED,
    )
    way_back = my_hand(say, own_table) if seated and own_table else None
    return layout(reason(say, refused), row(way_back), accent=Accent.WAITING)


def notice(text: str) -> Layout:
    return layout(text, accent=Accent.WAITING)


def remark(text: str | None) -> str | None:
    """A line on a hand about the last tap."""
    return f"> {text}" if text else None


def mishap(say: Voice) -> Layout:
    return notice(say("Something went wrong on our side. Games are saved: try `/durak hand`."))


def left(say: Voice, *, forfeit: bool) -> Layout:
    if forfeit:
        return notice(say("You left the game, which counts as a loss."))
    return notice(say("You left the table."))


def retired(say: Voice) -> Layout:
    return notice(
        say("This table has closed. `/durak history` has any result; `/durak start` opens another.")
    )


def refresh(say: Voice, table_id: str) -> Button:
    return Button(say("Refresh"), tap_id("hand", table_id))


def my_hand(say: Voice, table_id: str) -> Button:
    return Button(say("My hand"), tap_id("hand", table_id), "primary")


def nudge(say: Voice, table_id: str, user_id: int) -> Layout:
    text = say("{mention}, your move in Durak.", mention=f"<@{user_id}>")
    return layout(text, row(my_hand(say, table_id)), accent=Accent.YOUR_MOVE)


def dozing_panel(say: Voice, screen: Layout, table_id: str) -> Layout:
    """A lobby's panel has no Refresh of its own, and will miss the deal without one."""
    return dozing(say, layout(*screen.parts, row(refresh(say, table_id))), board=False)


def dozing(say: Voice, screen: Layout, *, board: bool) -> Layout:
    if board:
        text = say("This board has stopped updating. A player can wake it with **My hand**.")
    else:
        text = say("This hand has stopped updating. Tap **Refresh** to wake it.")
    return layout(f"💤 {text}", *screen.parts, accent=Accent.WAITING)
