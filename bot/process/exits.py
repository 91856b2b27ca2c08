"""How the `durak` command ends."""

from enum import IntEnum


class Exit(IntEnum):
    """Scripts rely on these numbers."""

    OK = 0
    UNHEALTHY = 1
    SETTINGS = 2
    TOKEN = 3
    NETWORK = 4
    STORAGE = 5
    IN_USE = 6
    DAMAGED = 7
    FOREIGN = 8
    NEWER = 9
    NOT_DISCORD = 10
    LOST = 11
    INTERRUPTED = 130


class Failure(Exception):
    """Something the host can put right: one plain message, and no traceback."""

    def __init__(self, code: Exit, message: str) -> None:
        super().__init__(message)
        self.code = code


class BadSettings(Failure):
    """The message never quotes a value: it could be the token."""

    def __init__(self, message: str) -> None:
        super().__init__(Exit.SETTINGS, message)
