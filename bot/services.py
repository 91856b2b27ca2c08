"""What a feature runs beside the Discord client, such as a server of its own."""

from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager
from typing import Protocol

from pydantic import ValidationError


class Misconfigured(Exception):
    """A setting that the host has to put right. The message never quotes a secret."""


def unusable(error: ValidationError) -> str:
    first = error.errors()[0]
    name, why = str(first["loc"][0]).upper(), first["msg"].removeprefix("Value error, ")
    return f"{name} is not usable: {why}."


class Service(Protocol):
    """`given` is the environment and the `.env` file, by lower-case name."""

    def running(self, given: Mapping[str, str]) -> AbstractAsyncContextManager[None]:
        """Entered before the bot logs in. Raises Misconfigured."""

    def demonstrating(self) -> AbstractAsyncContextManager[None]:
        """The same for the demo: with no settings, and on loopback."""

    async def check(self, given: Mapping[str, str]) -> list[str]:
        """Its lines for `durak check`. Raises Misconfigured."""
