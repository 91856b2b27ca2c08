"""What a server's managers have chosen."""

from dataclasses import dataclass, field

from bot.engine import Rules
from bot.records.periods import DEFAULT_ZONE
from bot.tables.terms import Speed


@dataclass(frozen=True, slots=True)
class ServerSettings:
    rules: Rules = field(default_factory=Rules)
    speed: Speed = "normal"
    channels: tuple[int, ...] = ()
    """Where tables may open. None chosen means anywhere."""
    language: str | None = None
    """Of the boards. None follows the server's language in Discord."""
    pictures: bool = True
    quick: bool = True
    threads: bool = False
    """Each table opens in a thread of its own, unless its host says otherwise."""
    call_role: int | None = None
    """The role that a lobby may mention, to call players."""
    time_zone: str = DEFAULT_ZONE
    """An IANA name. Its midnight turns the day and the week."""
