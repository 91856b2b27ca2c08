"""The words for each refusal."""

from enum import StrEnum

from bot.engine import IllegalMove, Reason
from bot.i18n import N_
from bot.tables import limits
from bot.tables.errors import MustWait, Refusal, Refused, StoreError
from bot.ui.ids import tap_id
from bot.ui.layout import Accent, Button, Layout, layout, row, when
from bot.ui.layouts import buttons, club_refusals, coach_refusals, tournament_refusals
from bot.ui.voice import Voice

Expected = Refused | IllegalMove | MustWait | StoreError
EXPECTED = (Refused, IllegalMove, MustWait, StoreError)

REFUSALS: dict[StrEnum, str] = {
    **club_refusals.REFUSALS,
    **coach_refusals.REFUSALS,
    **tournament_refusals.REFUSALS,
    Refusal.TABLE_CLOSED: N_("This table has closed."),
    Refusal.NO_TABLE: N_("You are not at a table. Open one with `/durak start`."),
    Refusal.NO_BOARD: N_("There is no table in this channel. Open one with `/durak start`."),
    Refusal.BOARD_ELSEWHERE: N_(
        "Your table has no board in this channel. `/durak hand` shows it all."
    ),
    Refusal.NOT_SEATED: N_("You have no seat at this table."),
    Refusal.SEATED_ELSEWHERE: N_(
        "You are already at a table. Go back to it, or give up that seat with `/durak leave`."
    ),
    Refusal.ALREADY_SEATED: N_("You already have a seat at this table."),
    Refusal.NOT_HOST: N_("Only the host can do that. Ask them, or open a table of your own."),
    Refusal.HOST_IS_HERE: N_(
        "Only the host can do that. If they stay away, you can take over {time}."
    ),
    Refusal.REMOVED: N_("You were removed from that table. You can come back {time}."),
    Refusal.ALREADY_HERE: N_("They are at your table already."),
    Refusal.NOT_A_PLAYER: N_("Challenge another person. For computers, try `/durak career`."),
    Refusal.OUT_OF_REACH: N_(
        "They would not see a table here. Open a room with `/durak room`, and send them its code."
    ),
    Refusal.NO_CHALLENGES: N_("They are not taking challenges now. Try `/durak start`."),
    Refusal.CHALLENGED_ALREADY: N_(
        "You have challenged them already, and can again {time}. They can join any table of yours."
    ),
    Refusal.TOO_MANY_CHALLENGES: N_(
        "Too many of your challenges were not taken up. You can send another {time}."
    ),
    Refusal.NOT_CHALLENGED: N_("That challenge is for someone else."),
    Refusal.NO_ROLE: N_(
        "This server has no role to call. A manager names one in `/durak settings`."
    ),
    Refusal.ROLE_IS_SILENT: N_(
        "The bot may not mention that role. A manager can allow anyone to, in the role's settings."
    ),
    Refusal.CALLED_ALREADY: N_("Players were called a short while ago. You can call again {time}."),
    Refusal.JUST_LEFT: N_("You have only just left this table. You can come back {time}."),
    Refusal.ALREADY_WAITING: N_("You have joined already. Those who played last tap **Rematch**."),
    Refusal.FULL: N_("That table is full. Open another with `/durak start` or `/durak room`."),
    Refusal.STARTED: N_("That game has already started."),
    Refusal.BETWEEN_GAMES: N_("That table is between games, and its seats are set."),
    Refusal.COSTS_A_LOSS: N_("The game has begun, so leaving is a loss. `/durak leave` does that."),
    Refusal.NO_COMPUTER: N_("A game needs two players. Tap **Add computer**."),
    Refusal.LOBBY_CHANGED: N_("The seats have just changed. Check them, then tap again."),
    Refusal.TOO_FEW: N_("A game needs two players. Wait for a friend, or tap **Add computer**."),
    Refusal.DECK_TOO_SMALL: N_(
        "24 cards seat four players at most. Use fewer seats or a bigger deck."
    ),
    Refusal.OLD_TAP: N_("That button was from earlier in the game, so nothing happened."),
    Refusal.TABLE_CHANGED: N_("The table has just changed. Take another look first."),
    Refusal.NO_REMATCH: N_("Nobody is left for a rematch."),
    Refusal.ALREADY_ASKED: N_("You have asked for a rematch. It starts when the others have too."),
    Refusal.NO_HINT: N_("Hints are only for games against computers."),
    Refusal.NO_STOPPING: N_("This game has to be played out. `/durak leave` gives up your seat."),
    Refusal.CHANNEL_FULL: N_(
        "This channel has its limit of {per_channel} tables. Try a thread or another channel."
    ),
    Refusal.SERVER_FULL: N_(
        "This server has its limit of {per_server} tables. Join one, or try `/durak room`."
    ),
    Refusal.NOT_A_CODE: N_(
        "That is not a room code. A code is six letters and digits; ask your friend for it."
    ),
    Refusal.WRONG_CODE: N_(
        "No room has that code; it may have expired. Check it with your friend, or open a room"
        " with `/durak room`."
    ),
    Refusal.TOO_MANY_CODES: N_("Too many wrong codes. Try again in {lock_out}."),
    Refusal.TOO_FAST: N_("That is too many taps at once. Wait {pause}, then go on."),
    Refusal.QUICK_OFF: N_("Quick games are turned off in this server. Try `/durak start`."),
    Refusal.NOT_MANAGER: N_("That needs the Manage Server permission. Ask someone who has it."),
    Refusal.NOT_A_SERVER: N_("That is for servers. Use it in one that has added the bot."),
    Refusal.NO_SUCH_GAME: N_("That game is not in your history. See yours with `/durak history`."),
    Refusal.UNKNOWN_BUTTON: N_("That button no longer works. `/durak help` shows what does."),
    Refusal.BOT_FULL: N_(
        "The bot is too busy to open another table. Games under way go on; try again in a minute."
    ),
    Refusal.HINT_BUSY: N_("There is no time for a hint just now. Try again in a moment."),
    Refusal.RESTARTING: N_("The bot is restarting. Your game is safe: try again in a moment."),
}

_SEATED = (Refusal.SEATED_ELSEWHERE, Refusal.ALREADY_SEATED)
_TABLELESS = (
    Refusal.NO_TABLE,
    Refusal.NO_BOARD,
    Refusal.TABLE_CLOSED,
    Refusal.NOT_SEATED,
    Refusal.FULL,
    Refusal.REMOVED,
    Refusal.STARTED,
    Refusal.BETWEEN_GAMES,
    Refusal.QUICK_OFF,
)

ILLEGAL_MOVES = {
    Reason.GAME_OVER: N_("This game is over."),
    Reason.NOT_PLAYING: N_("You are out of this game."),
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


def sentence(say: Voice, error: Expected) -> str:
    if isinstance(error, StoreError):
        return say("The bot cannot reach its storage, so nothing changed. Try again in a moment.")
    if isinstance(error, MustWait):
        return say(
            "You dropped out of a game, so your next rated one can start {time}.",
            time=when(error.until),
        )
    if isinstance(error, IllegalMove):
        return say(ILLEGAL_MOVES[error.reason])
    return say(
        REFUSALS[error.refusal],
        per_channel=limits.TABLES_PER_CHANNEL,
        per_server=limits.TABLES_PER_SERVER,
        lock_out=say.duration(limits.WRONG_CODE_SECONDS),
        pause=say.duration(limits.TAP_SECONDS),
        **{key: when(value) if key == "time" else value for key, value in error.values.items()},
    )


def refusal(say: Voice, error: Expected, own_table: str | None = None) -> Layout:
    elsewhere = (
        own_table and isinstance(error, Refused) and error.refusal is Refusal.SEATED_ELSEWHERE
    )
    leave = Button(say("Leave"), tap_id("get_up", own_table)) if elsewhere else None
    choices = row(_onward(say, error, own_table), leave)
    return layout(sentence(say, error), choices, accent=Accent.WAITING)


def _onward(say: Voice, error: Expected, own_table: str | None) -> Button | None:
    if isinstance(error, MustWait):
        return buttons.career(say)
    if not isinstance(error, Refused):
        return None
    if error.refusal is Refusal.NO_REMATCH:
        return buttons.new_table(say)
    if error.refusal is Refusal.WRONG_CODE and not own_table:
        return buttons.new_room(say)
    if own_table:
        return buttons.my_hand(say, own_table) if error.refusal in _SEATED + _TABLELESS else None
    return buttons.new_table(say) if error.refusal in _TABLELESS else None
