"""The ways in which a request fails."""

from enum import StrEnum, unique

from bot.i18n import N_


@unique
class Refusal(StrEnum):
    """Why the bot says no, in its words. A move against the rules has the engine's `Reason`."""

    TABLE_CLOSED = N_("This table has closed.")
    NO_TABLE = N_("You are not at a table. Open one with `/durak start`.")
    NO_BOARD = N_("There is no table in this channel. Open one with `/durak start`.")
    BOARD_ELSEWHERE = N_("Your table has no board in this channel. `/durak hand` shows it all.")
    NOT_SEATED = N_("You have no seat at this table.")
    SEATED_ELSEWHERE = N_(
        "You are already at a table. Go back to it, or give up that seat with `/durak leave`."
    )
    PLAYING_COMPUTERS = N_(
        "You already have a game against computers. Finish it, or give it up with `/durak leave`."
    )
    SLOW_FULL = N_("You are at {most} slow tables, which is the limit. Finish or leave one first.")
    OTHER_IS_PLAYING = N_(
        "Someone at this table is in another live game. Wait for them, or play on a slow clock."
    )
    OTHER_IS_SLOW_FULL = N_("Someone at this table has no room for another slow game.")
    ALREADY_SEATED = N_("You already have a seat at this table.")
    NOT_HOST = N_("Only the host can do that. Ask them, or open a table of your own.")
    HOST_IS_HERE = N_("Only the host can do that. If they stay away, you can take over {time}.")
    REMOVED = N_("You were removed from that table. You can come back {time}.")
    JUST_LEFT = N_("You have only just left this table. You can come back {time}.")
    ALREADY_WAITING = N_("You have joined already. Those who played last tap **Rematch**.")
    FULL = N_("That table is full. Open another with `/durak start` or `/durak room`.")
    STARTED = N_("That game has already started.")
    BETWEEN_GAMES = N_("That table is between games, and its seats are set.")
    COSTS_A_LOSS = N_("You have seen your cards, so leaving is a loss. `/durak leave` does that.")
    NO_COMPUTER = N_("A game needs two players. Tap **Add computer**.")
    LOBBY_CHANGED = N_("The seats have just changed. Check them, then tap again.")
    TOO_FEW = N_("A game needs two players. Wait for a friend, or tap **Add computer**.")
    DECK_TOO_SMALL = N_("24 cards seat four players at most. Use fewer seats or a bigger deck.")
    OLD_TAP = N_("That was earlier in the game.")
    TABLE_CHANGED = N_("The table has just changed.")
    NO_HELP = N_("This game is played with no hints and no taking back.")
    NO_REMATCH = N_("Nobody is left for a rematch.")
    ALREADY_ASKED = N_("You have asked for a rematch. It starts when the others have too.")
    NO_STOPPING = N_("This game has to be played out. `/durak leave` gives up your seat.")
    CHANNEL_FULL = N_(
        "This channel has its limit of {per_channel} tables. Try a thread or another channel."
    )
    SERVER_FULL = N_(
        "This server has its limit of {per_server} tables. Join one, or try `/durak room`."
    )
    NO_ROOM_FOR_SLOW = N_("There are too many slow tables here. Try `/durak room`.")
    TOO_FAST = N_("That is too many taps at once. Wait {duration}, then go on.")
    NOT_MANAGER = N_("That needs the Manage Server permission. Ask someone who has it.")
    NOT_A_SERVER = N_("That is for servers. Use it in one that has added the bot.")
    NO_SUCH_GAME = N_("That game is not in your history. See yours with `/durak history`.")
    UNKNOWN_BUTTON = N_("That button no longer works. `/durak help` shows what does.")
    BOT_FULL = N_(
        "The bot is too busy to open another table. Games under way go on; try again in a minute."
    )
    RESTARTING = N_("The bot is restarting. Your game is safe: try again in a moment.")
    UNKNOWN_TIME_ZONE = N_(
        "No time zone goes by that name. Try a bigger city that keeps your time, or pick one by"
        " its clock in `/durak-admin settings`."
    )
    QUEUE_FULL = N_("The bot is busy, so nothing happened. Try again in a moment.")
    STILL_WORKING = N_("Your last request is still being worked on. Wait for its answer.")
    LIKE_A_LIVE_GAME = N_(
        "People are playing a game with the same cards left. Try again once they have moved on."
    )
    FACE_DOWN = N_("Your cards are face down. Tap **Pick up cards** first.")
    OWN_GAME = N_("That would change a game of your own. Ask someone who is not playing in it.")


class Refused(Exception):
    """`refusal` is a Refusal, or one of a feature's own. `values` fill in its words: `time` is a
    timestamp, and `duration` is in seconds. `table_id` is the person's table that it is about."""

    def __init__(self, refusal: StrEnum, table_id: str | None = None, /, **values: float) -> None:
        super().__init__(refusal.name)
        self.refusal, self.table_id, self.values = refusal, table_id, values


class StoreError(Exception):
    """The storage failed, and nothing was written."""
