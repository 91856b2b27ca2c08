"""A server's AutoMod may block a message for a name in it, and does not say which."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.chat.faults import Fault, Undelivered
from bot.screens.layout import Layout
from bot.screens.translator import Translator

T = TypeVar("T")
Draw = Callable[[Translator], Layout]


async def or_masked(send: Callable[[Layout], Awaitable[T]], draw: Draw, say: Translator) -> T:
    try:
        return await send(draw(say))
    except Undelivered as failure:
        if failure.fault is not Fault.AUTOMOD:
            raise
    return await send(draw(say.masked))
