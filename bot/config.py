"""The host's settings, from the environment and from a `.env` file however it was saved."""

import codecs
import io
import re
from pathlib import Path
from typing import Any, Literal

from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import Field, HttpUrl, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict

ENV_FILE = Path(".env")

_QUOTES = "\"'“”‘’«»"
_TOKEN_LINE = re.compile(r"(?im)^[ \t]*(export[ \t]+)?DISCORD_TOKEN[ \t]*=.*\n?")
_DOUBLE_QUOTED = re.compile(r"""(?m)(=[ \t]*)"([^"'\n]*)\"""")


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

    @field_validator("discord_token", mode="before")
    @classmethod
    def _token(cls, value: Any) -> Any:
        return (clean_token(value) or None) if isinstance(value, str) else value

    @field_validator("durak_database", mode="before")
    @classmethod
    def _path(cls, value: Any) -> Any:
        return Path(_unquoted(value)).expanduser() if isinstance(value, str) else value

    @field_validator("discord_api_url", mode="before")
    @classmethod
    def _url(cls, value: Any) -> Any:
        return _unquoted(value) if isinstance(value, str) else value

    @field_validator("durak_log_level", mode="before")
    @classmethod
    def _level(cls, value: Any) -> Any:
        return _unquoted(value).lower() if isinstance(value, str) else value


def clean_token(typed: str) -> str:
    token = _unquoted(re.sub(r"(?i)^bot\s+", "", _unquoted(typed)))
    if not re.fullmatch(r"[!-~]*", token):
        raise ValueError("a token is one word of plain letters, digits and signs; copy it again")
    return token


def load_settings(env_file: Path = ENV_FILE) -> Settings:
    # Within double quotes dotenv would read the `\n` of `C:\new` as a line break.
    text = _DOUBLE_QUOTED.sub(r"\1'\2'", _read(env_file))
    values = dotenv_values(stream=io.StringIO(text), interpolate=False)
    known: dict[str, Any] = {
        key.lower(): value
        for key, value in values.items()
        if value and key.lower() in Settings.model_fields
    }
    try:
        return Settings(**known)
    except ValidationError as error:
        first = error.errors()[0]
        name, why = str(first["loc"][0]).upper(), first["msg"].removeprefix("Value error, ")
        raise BadSettings(f"{name} is not usable: {why}.") from None


def save_token(token: str, env_file: Path = ENV_FILE) -> None:
    """Keeps the file's other lines."""
    others = _TOKEN_LINE.sub("", _read(env_file))
    try:
        env_file.touch(0o600)
        env_file.chmod(0o600)
        env_file.write_text(f"DISCORD_TOKEN={token}\n{others}", encoding="utf-8")
    except OSError as error:
        raise BadSettings(
            f"Cannot save {env_file.absolute()}: {error.strerror}. Run durak in a folder that"
            " you can write to, or set DISCORD_TOKEN in the environment."
        ) from None


def _unquoted(value: str) -> str:
    # `docker --env-file` and word processors both leave quotes in.
    return value.strip().strip(_QUOTES).strip()


def _read(env_file: Path) -> str:
    try:
        raw = env_file.read_bytes()
    except (FileNotFoundError, IsADirectoryError):  # A virtual environment may be named .env.
        return ""
    except OSError as error:
        raise BadSettings(f"Cannot read {env_file.absolute()}: {error.strerror}.") from None
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in raw[:2]:
        encoding = "utf-16-be" if raw[0] == 0 else "utf-16-le"
    else:
        encoding = "utf-8-sig"
    # PowerShell's `>>` appends UTF-16 to any file; without the NULs, that part reads too.
    text = raw.decode(encoding, errors="replace").replace("\0", "").replace("\ufeff", "")
    return re.sub(r"\r\n?", "\n", text)
