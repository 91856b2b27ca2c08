"""The host's settings, from the environment and from a `.env` file however it was saved."""

import codecs
import io
import os
import re
import tempfile
import unicodedata
from ipaddress import IPv4Address
from pathlib import Path
from typing import Any, Literal

from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import (
    Field,
    HttpUrl,
    IPvAnyAddress,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict

from bot.links import Links

ENV_FILE = Path(".env")

_QUOTES = "\"'“”‘’«»"
# As dotenv, a shell, cmd, PowerShell or YAML would have it.
_LINE = re.compile(r"(?i)\s*(?:export\s+|set\s+|\$env:)?(?P<name>\w+)\s*(?P<sign>[=:])")
# Unicode files these under letters, marks and symbols, though they show nothing.
_BLANKS = re.compile("[\u034f\u115f\u1160\u2800\u3164\ufe00-\ufe0f\uffa0]")
_BRACKETED_PASTE = re.compile(r"\x1b\[20[01]~")
_PROXY_VARIABLES = ("https_proxy", "http_proxy", "all_proxy", "no_proxy")
_LONGEST_LINK = 512
"""Discord's limit for a link button."""
_NOT_UTF8 = re.compile("[\udc80-\udcff]")


class BadSettings(Exception):
    """The message is for the host, and never quotes a value: it could be the token."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(extra="ignore", env_ignore_empty=True)

    discord_token: SecretStr | None = None
    durak_database: Path = Field(
        default_factory=lambda: user_data_path("durak", appauthor=False) / "durak.sqlite3"
    )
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

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        # The file's values come in as arguments, and the environment overrides them.
        return env_settings, init_settings

    @model_validator(mode="before")
    @classmethod
    def _bare(cls, given: dict[str, Any]) -> dict[str, Any]:
        # Where both spellings are set, the lower-case one wins, as in curl.
        given = given | {n: os.environ[n] for n in _PROXY_VARIABLES if os.environ.get(n)}
        bare = {name: _unquoted(v) if isinstance(v, str) else v for name, v in given.items()}
        return {name: value for name, value in bare.items() if value != ""}

    @field_validator("discord_token", mode="before")
    @classmethod
    def _token(cls, value: Any) -> Any:
        return (clean_token(value) or None) if isinstance(value, str) else value

    @field_validator("durak_database")
    @classmethod
    def _path(cls, path: Path) -> Path:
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
    token = _unquoted("".join(filter(_is_visible, _trimmed(typed))))
    for prefix in (r"DISCORD_TOKEN\s*=", r"Bot\s"):
        token = _unquoted(re.sub(f"(?i)^{prefix}", "", token))
    if not re.fullmatch(r"[!-~]*", token):
        raise ValueError("a token is one word of plain letters, digits and signs; copy it again")
    return token


def load_settings(env_file: Path = ENV_FILE) -> Settings:
    known: dict[str, Any] = {}
    # Line by line, so that another program's stray quote cannot swallow a setting.
    for number, line in enumerate(_read(env_file).split("\n"), start=1):
        name, written = _split(line)
        if name in Settings.model_fields:
            where = f"{name.upper()} on line {number} of {env_file.absolute()}"
            if value := _value(written, where):
                known[name] = value
    try:
        return Settings(**known)
    except ValidationError as error:
        first = error.errors()[0]
        name, why = str(first["loc"][0]).upper(), first["msg"].removeprefix("Value error, ")
        raise BadSettings(f"{name} is not usable: {why}.") from None


def save_token(token: str, env_file: Path = ENV_FILE) -> None:
    """Keeps the file's other lines."""
    others = [line for line in _read(env_file).split("\n") if _split(line)[0] != "discord_token"]
    text = "\n".join([f"DISCORD_TOKEN={token}", *others])
    try:
        _replace_privately(env_file.resolve(), text.encode(errors="surrogateescape"))
    except OSError as error:
        raise BadSettings(
            f"Cannot save {env_file.absolute()}: {error.strerror}. Run durak in another folder,"
            " or set DISCORD_TOKEN in the environment."
        ) from None


def _split(line: str) -> tuple[str, str]:
    match = _LINE.match("".join(filter(_is_visible, line)))
    if not match:
        return "", ""
    # A value keeps what is inside it: a folder's name may hold a joiner.
    return match["name"].lower(), _trimmed(line[line.index(match["sign"], match.end("name")) + 1 :])


def _value(written: str, where: str) -> str:
    if written.startswith("#"):
        return ""
    if written.startswith(("'", '"')):
        # Within quotes dotenv would read the `\n` of `C:\new` as a line break.
        written = written.replace("\\", "\\\\")
    value = dotenv_values(stream=io.StringIO(f"KEY={written}"), interpolate=False).get("KEY")
    if value is None:
        raise BadSettings(f"{where} is not usable: check its quotes.")
    if _NOT_UTF8.search(value):
        raise BadSettings(f"{where} is not usable: save the file as UTF-8.")
    return value


def _replace_privately(file: Path, content: bytes) -> None:
    # Never readable by others, and a full disk leaves the old file whole.
    handle, name = tempfile.mkstemp(prefix=f"{file.name}.", dir=file.parent)
    try:
        with os.fdopen(handle, "wb") as fresh:
            fresh.write(content)
        Path(name).replace(file)
    finally:
        Path(name).unlink(missing_ok=True)


def _unquoted(value: str) -> str:
    # `docker --env-file` and word processors both leave quotes in.
    return _trimmed(_trimmed(value).strip(_QUOTES))


def _trimmed(value: str) -> str:
    value = _BRACKETED_PASTE.sub("", value)
    return value.strip("".join(c for c in set(value) if c.isspace() or not _is_visible(c)))


def _is_visible(character: str) -> bool:
    """Spaces count, since they part words. Web pages and chats put the others round a copy."""
    hidden = unicodedata.category(character) in ("Cc", "Cf") or _BLANKS.match(character)
    return character.isspace() or not hidden


def _read(env_file: Path) -> str:
    try:
        raw = env_file.read_bytes()
    except (FileNotFoundError, IsADirectoryError):  # A virtual environment may be named .env.
        return ""
    except OSError as error:
        raise BadSettings(f"Cannot read {env_file.absolute()}: {error.strerror}.") from None
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = raw.decode("utf-16", errors="replace")
    elif b"\0" in raw[:2]:
        text = raw.decode("utf-16-be" if raw[0] == 0 else "utf-16-le", errors="replace")
    else:
        # Bytes of an older encoding are kept as they are, for the lines that are not ours.
        text = raw.decode(errors="surrogateescape")
    # PowerShell's `>>` appends UTF-16 to any file; without the NULs, that part reads too.
    text = re.sub("\0|\ufeff|\u200b|(?m:^)\udcff\udcfe|\x1a", "", text)
    return re.sub(r"\r\n?", "\n", text)
