"""The page's files, each compressed once."""

import gzip
import hashlib
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from bot.features.web import art, words
from bot.features.web.outbox import encoded
from bot.i18n import LANGUAGES
from bot.screens.translator import Translator

PAGE = Path(__file__).with_name("page")

# Not `mimetypes`, which on Windows may call a script plain text.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}


class Asset(NamedTuple):
    content_type: str
    plain: bytes
    compressed: bytes
    etag: str


def _words(language: str) -> bytes:
    return encoded(words.words(Translator(language)))


def _art(language: str) -> bytes:
    return art.sprites(Translator(language).courts).encode()


@cache
def sources() -> dict[str, Callable[[], bytes]]:
    """By path. Nothing else is ever served."""
    found: dict[str, Callable[[], bytes]] = {
        file.relative_to(PAGE).as_posix(): file.read_bytes
        for file in PAGE.rglob("*")
        if file.suffix in _TYPES
    }
    for language in LANGUAGES:
        found[f"words/{language}.json"] = partial(_words, language)
        found[f"art/{language}.svg"] = partial(_art, language)
    return found


@cache
def asset(path: str) -> Asset:
    plain = sources()[path]()
    etag = f'W/"{hashlib.sha256(plain).hexdigest()[:16]}"'
    return Asset(_TYPES[Path(path).suffix], plain, gzip.compress(plain), etag)
