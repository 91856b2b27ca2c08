"""What a server's managers do, as it is logged."""

from typing import NamedTuple


class Who(NamedTuple):
    """A person. The name is empty once they have been forgotten."""

    id: int
    name: str
    level: None = None


class Act(NamedTuple):
    """Who does something, where and when. It is logged in the same commit as the thing done."""

    guild_id: int
    at: float
    manager: Who
