"""The ways in which a request to a table fails. The words for each belong to the screens."""

from enum import StrEnum, auto


class Refusal(StrEnum):
    """Why the bot says no. A move against the rules has the engine's `Reason` instead."""

    TABLE_CLOSED = auto()
    NO_TABLE = auto()
    NO_BOARD = auto()
    BOARD_ELSEWHERE = auto()
    NOT_SEATED = auto()
    SEATED_ELSEWHERE = auto()
    ALREADY_SEATED = auto()
    NOT_HOST = auto()
    HOST_IS_HERE = auto()
    REMOVED = auto()
    JUST_LEFT = auto()
    ALREADY_WAITING = auto()
    ALREADY_HERE = auto()
    NOT_A_PLAYER = auto()
    OUT_OF_REACH = auto()
    NO_CHALLENGES = auto()
    CHALLENGED_ALREADY = auto()
    TOO_MANY_CHALLENGES = auto()
    NOT_CHALLENGED = auto()
    NO_ROLE = auto()
    ROLE_IS_SILENT = auto()
    CALLED_ALREADY = auto()
    FULL = auto()
    STARTED = auto()
    BETWEEN_GAMES = auto()
    COSTS_A_LOSS = auto()
    NO_COMPUTER = auto()
    LOBBY_CHANGED = auto()
    TOO_FEW = auto()
    DECK_TOO_SMALL = auto()
    OLD_TAP = auto()
    TABLE_CHANGED = auto()
    NO_REMATCH = auto()
    ALREADY_ASKED = auto()
    NO_HINT = auto()
    NO_STOPPING = auto()
    CHANNEL_FULL = auto()
    SERVER_FULL = auto()
    NOT_A_CODE = auto()
    WRONG_CODE = auto()
    TOO_MANY_CODES = auto()
    TOO_FAST = auto()
    QUICK_OFF = auto()
    NOT_MANAGER = auto()
    NOT_A_SERVER = auto()
    NO_SUCH_GAME = auto()
    UNKNOWN_BUTTON = auto()
    BOT_FULL = auto()
    HINT_BUSY = auto()
    RESTARTING = auto()


class Refused(Exception):
    """`refusal` is a Refusal, or one of a feature's own kinds. `values` fill in its sentence,
    where one named `time` is a timestamp."""

    def __init__(self, refusal: StrEnum, **values: float) -> None:
        super().__init__(refusal)
        self.refusal, self.values = refusal, values


class MustWait(Exception):
    """A person has dropped games, and may not sit down with others yet."""

    def __init__(self, until: float) -> None:
        super().__init__(until)
        self.until = until


class StoreError(Exception):
    """The storage failed, and nothing was written."""
