"""The host's settings, from the environment and from a `.env` file."""

import io
import os
import re
import tempfile
from ipaddress import IPv4Address
from pathlib import Path
from typing import Any, Literal

import webencodings
from dotenv.parser import Binding, parse_stream
from platformdirs import user_data_path
from pydantic import (
    BaseModel,
    Field,
    HttpUrl,
    IPvAnyAddress,
    SecretStr,
    ValidationError,
    field_validator,
)

from bot.links import Links
from bot.process.exits import BadSettings
from bot.services import unusable

ENV_FILE = Path(".env")

# Terminals, web pages and chats put these round what is copied.
_INVISIBLE = (
    r"\x1b\[20[01]~|[\x16\x1a\xad\u034f\u061c\u115f\u1160\u180e\u200b-\u200f\u202a-\u202e"
    r"\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0]"
)
# `docker --env-file` and word processors both leave quotes in.
_PADDING = rf"""(?:{_INVISIBLE}|[\s"'“”‘’«»])+"""
_LONGEST_LINK = 512
"""Discord's limit for a link button."""


class Settings(BaseModel):
    discord_token: SecretStr | None = None
    durak_database: Path = Field(
        default_factory=lambda: user_data_path("durak", appauthor=False) / "durak.sqlite3"
    )
    durak_backups: int = Field(default=3, ge=0, le=365)
    discord_api_url: HttpUrl | None = None
    durak_log_level: Literal["debug", "info", "warning", "error"] = "info"
    durak_metrics_port: int | None = Field(default=None, ge=1, le=65535)
    durak_metrics_host: IPvAnyAddress = IPv4Address("127.0.0.1")
    durak_terms_url: HttpUrl | None = None
    durak_privacy_url: HttpUrl | None = None
    durak_support_url: HttpUrl | None = None
    # Other programs read these too, so each is judged only when the bot is about to use it.
    https_proxy: SecretStr | None = None
    http_proxy: SecretStr | None = None
    all_proxy: SecretStr | None = None
    no_proxy: str = ""

    @property
    def links(self) -> Links:
        urls = (self.durak_terms_url, self.durak_privacy_url, self.durak_support_url)
        return Links(*(str(url) if url else None for url in urls))

    @field_validator("discord_token", mode="before")
    @classmethod
    def _token(cls, value: Any) -> Any:
        return (clean_token(value) or None) if isinstance(value, str) else value

    @field_validator("durak_database")
    @classmethod
    def _path(cls, path: Path) -> Path:
        if re.search(r"[\a-\r]|^\\\w", str(path)):  # As in "C:\new" and "\\server".
            raise ValueError("quotes change a Windows path's backslashes; write it without them")
        try:
            os.fsencode(path)
            return Path(os.path.expandvars(path)).expanduser().absolute()
        except UnicodeEncodeError:
            raise ValueError("this system's locale cannot spell it; set PYTHONUTF8=1") from None
        except RuntimeError:
            raise ValueError("its ~ names no home folder; give the full path") from None

    @field_validator("durak_log_level", mode="before")
    @classmethod
    def _level(cls, value: Any) -> Any:
        return value.lower() if isinstance(value, str) else value

    @field_validator("durak_metrics_host", mode="before")
    @classmethod
    def _host(cls, value: Any) -> Any:
        return "127.0.0.1" if str(value).lower() == "localhost" else value

    @field_validator("durak_terms_url", "durak_privacy_url", "durak_support_url")
    @classmethod
    def _link(cls, url: HttpUrl | None) -> HttpUrl | None:
        if url and (url.username or url.password):
            raise ValueError("every player sees it, so it must hold no user name or password")
        if url and "." not in (url.host or ""):
            raise ValueError("give the page's public address, such as https://example.com/page")
        if len(str(url)) > _LONGEST_LINK:
            raise ValueError(f"Discord allows a link {_LONGEST_LINK} characters")
        return url


def clean_token(typed: str) -> str:
    token = _trimmed(re.sub(_INVISIBLE, "", typed))
    for prefix in (r"DISCORD_TOKEN\s*=", r"Bot\s"):
        token = _trimmed(re.sub(f"(?i)^{prefix}", "", token))
    if not re.fullmatch(r"[!-~]*", token):
        raise ValueError("a token is one word of plain letters, digits and signs; copy it again")
    return token


def given_settings() -> dict[str, str]:
    """By lower-case name, features' own among them."""
    written = [_setting(line) for line in _lines()]
    # The last one wins: the environment, and there a lower-case name, as in curl.
    given = [*written, *sorted(os.environ.items())]
    return {name.lower(): _trimmed(value) for name, value in given if _trimmed(value)}


def load_settings() -> Settings:
    try:
        return Settings.model_validate(given_settings())
    except ValidationError as error:
        raise BadSettings(unusable(error)) from None


def save_token(token: str) -> None:
    """Keeps the file's other lines."""
    others = [line.original.string for line in _lines() if _setting(line)[0] != "discord_token"]
    text, file = "".join([f"DISCORD_TOKEN={token}\n", *others]), ENV_FILE.resolve()
    try:
        # Never readable by others, and a full disk leaves the old file whole.
        with tempfile.TemporaryDirectory(dir=file.parent) as folder:
            (fresh := Path(folder, file.name)).touch(0o600)
            fresh.write_text(text, "utf-8", "surrogateescape")
            fresh.replace(file)
    except OSError as error:
        raise BadSettings(
            f"Cannot save {file}: {error.strerror}. Run durak in another folder, or set"
            " DISCORD_TOKEN in the environment."
        ) from None


def _lines() -> list[Binding]:
    try:
        # Bytes of an older encoding are kept as they are, for the lines that are not ours.
        text, _ = webencodings.decode(ENV_FILE.read_bytes(), "utf-8", "surrogateescape")
    except (FileNotFoundError, IsADirectoryError):  # A virtual environment may be named .env.
        return []
    except (OSError, UnicodeError) as error:
        raise BadSettings(f"Cannot read {ENV_FILE.absolute()}: {error}.") from None
    return list(parse_stream(io.StringIO(text, newline=None)))


def _setting(line: Binding) -> tuple[str, str]:
    """Its name and value. A setting of ours that would be misread or skipped is an error."""
    name, value, written = _trimmed(line.key or "").lower(), line.value or "", line.original.string
    names = "|".join([*Settings.model_fields, r"durak_\w+"])  # Features have settings too.
    ours = re.fullmatch(names, name)
    number = line.original.line + written.removesuffix(written.lstrip()).count("\n")
    where = f"Line {number} of {ENV_FILE.absolute()} is not usable"
    if "\0" in written or (ours and re.search("[\udc80-\udcff]", value)):
        raise BadSettings(f"{where}: its encoding is wrong. Type it again and save as UTF-8.")
    if not ours and re.search(rf"(?im)^[^#=\n]*\b({names})\b", written):
        raise BadSettings(f"{where}: write it as NAME=value, and check its quotes.")
    return name, value


def _trimmed(value: str) -> str:
    return re.sub(f"^{_PADDING}|{_PADDING}$", "", value)
