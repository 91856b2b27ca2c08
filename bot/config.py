"""The host's settings, from the environment and from a `.env` file however it was saved."""

import codecs
import io
import os
import re
import tempfile
from pathlib import Path
from typing import Any, Literal

from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import Field, HttpUrl, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict

ENV_FILE = Path(".env")

_QUOTES = "\"'“”‘’«»"
# As dotenv, a shell, cmd, PowerShell or YAML would have it.
_LINE = re.compile(r"(?i)\s*(?:export\s+|set\s+|\$env:)?(?P<name>\w+)\s*[=:]\s*(?P<value>.*)")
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


def clean_token(typed: str) -> str:
    token = _unquoted(typed)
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
    match = _LINE.match(line)
    return (match["name"].lower(), match["value"]) if match else ("", "")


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
    return value.strip().strip(_QUOTES).strip()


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
