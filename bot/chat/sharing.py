"""`Share in this channel`, once for each page."""

import contextlib
from collections import deque
from collections.abc import Iterator

from bot.chat.reply import Reply

REMEMBERED = 1000


class Shares:
    """The second tap of a double tap is sent before the button can be greyed."""

    def __init__(self) -> None:
        self._shared: deque[tuple[int, object]] = deque(maxlen=REMEMBERED)

    def done(self, reply: Reply, page: object = None) -> bool:
        return _key(reply, page) in self._shared

    @contextlib.contextmanager
    def sharing(self, reply: Reply, page: object = None) -> Iterator[None]:
        self._shared.append(key := _key(reply, page))
        try:
            yield
        except Exception:
            self._shared.remove(key)  # Nothing was posted, so the button has to work again.
            raise


def _key(reply: Reply, page: object) -> tuple[int, object]:
    message = reply.interaction.message
    return message.id if message else 0, page
