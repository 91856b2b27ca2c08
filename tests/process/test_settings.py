"""`.env` as people save it."""

import codecs
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from bot.process.config import Settings, load_settings, save_token
from bot.process.exits import BadSettings

TOKEN = "abc.DEF_1-2.xyz"
PLAIN = f"DISCORD_TOKEN={TOKEN}\nDURAK_DATABASE=игры.db\n"
ENV = Path(".env")
PROJECT = Path(__file__).parents[2]


def load(content):
    ENV.write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_settings()


def token(settings):
    return settings.discord_token and settings.discord_token.get_secret_value()


SAVED = {
    "plain": PLAIN,
    "bom": PLAIN.encode("utf-8-sig"),
    "utf-16": PLAIN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 be": codecs.BOM_UTF16_BE + PLAIN.encode("utf-16-be"),
    "crlf": PLAIN.replace("\n", "\r\n"),
    "cr": PLAIN.replace("\n", "\r"),
    "no last newline": PLAIN.strip(),
    "another's stray quote": f'{PLAIN}MOTTO="oops\n',
    "unrelated keys": f"PORT=80\nDISCORD_TOKEN_OLD=no\nnot a setting\n{PLAIN}DEBUG\n",
    "a comment in cp1251": "# настройки\n".encode("cp1251") + PLAIN.encode(),
    "the example appended": PLAIN + (PROJECT / ".env.example").read_text("utf-8"),
    "the last one wins": f"DISCORD_TOKEN=old\n{PLAIN}",
}


@pytest.mark.parametrize("form", SAVED)
def test_however_the_file_was_saved(form, tmp_path):
    settings = load(SAVED[form])
    assert (token(settings), settings.durak_database) == (TOKEN, tmp_path / "игры.db")


@pytest.mark.parametrize(
    "line",
    [
        'DISCORD_TOKEN="{}"',
        "DISCORD_TOKEN='{}'",
        "DISCORD_TOKEN=“{}”",
        "export DISCORD_TOKEN={}",
        " \tDISCORD_TOKEN \t= {}  ",
        "DISCORD_TOKEN\xa0=\xa0{}\xa0",
        "DISCORD_TOKEN={}\u200b",
        "\u200eDISCORD_TOKEN\u2060=\u202a{}\u202c",
        'DISCORD_TOKEN=\u200e"{}"\u200f',
        "DISCORD_TOKEN=\x16{}\xad\ufe0f\u3164",
        "DISCORD_TOKEN=\x1b[200~{}\x1b[201~",
        "discord_token={}",
        "DISCORD_TOKEN=Bot {}",
        'export discord_token = "bot  {} " # mine',
        "DISCORD_TOKEN={} # mine",
    ],
)
def test_however_the_line_was_typed(line):
    assert token(load(line.format(TOKEN))) == TOKEN


@pytest.mark.parametrize("value", ["", '""', " # paste it here"])
def test_an_empty_value_is_no_value(value):
    settings = load(f"DISCORD_TOKEN={value}\nDURAK_DATABASE={value}\nDURAK_LOG_LEVEL={value}")
    assert settings == Settings()


@pytest.mark.parametrize("name", [r"C:\new\table.db", r"\\nas\bots\a.db", r"C:\O'Neil\new.db"])
def test_backslashes_are_not_escapes(name):
    assert load(f"DURAK_DATABASE={name}").durak_database == Path(name).absolute()


@pytest.mark.skipif(os.name == "nt", reason="POSIX spellings")
@pytest.mark.parametrize("home", ["~", "$HOME", "${HOME}"])
def test_the_home_folder(home, monkeypatch):
    monkeypatch.setenv("HOME", "/home/host")
    assert load(f"DURAK_DATABASE={home}/a.db").durak_database == Path("/home/host/a.db")


def test_a_windows_path_in_quotes():
    name = r"C:\Users\Ann Lee\durak.db"
    assert load(f'DURAK_DATABASE="{name}"').durak_database == Path(name).absolute()


def test_the_environment_wins_unless_it_is_empty(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", '"Bot other"')
    monkeypatch.setenv("DURAK_LOG_LEVEL", "")
    monkeypatch.setenv("DURAK_DATABASE", '""')
    settings = load(f"DISCORD_TOKEN={TOKEN}\nDURAK_LOG_LEVEL=DEBUG")
    assert (token(settings), settings.durak_log_level) == ("other", "debug")
    assert settings.durak_database.name == "durak.sqlite3"


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ("DISCORD_TOKEN=secret token", "DISCORD_TOKEN is not usable"),
        ("DISCORD_TOKEN=secret…", "DISCORD_TOKEN is not usable"),
        ('\nDISCORD_TOKEN="secret', "Line 2 .* quotes"),
        ('MOTTO="oops\nDISCORD_TOKEN=secret\nOTHER="x"', "Line 1 .* quotes"),
        ("DISCORD_TOKEN: secret", "Line 1 .* NAME=value"),
        ("# mine\r\nset DISCORD_TOKEN=secret", "Line 2 .* NAME=value"),
        ('$env:DISCORD_TOKEN = "secret"', "Line 1 .* NAME=value"),
        ("DISCORD_TOKEN=secret".encode("utf-16-le"), "Line 1 .* UTF-8"),
        (b"A=b\n" + "DISCORD_TOKEN=secret\r\n".encode("utf-16"), "Line 2 .* UTF-8"),
        (r'DURAK_DATABASE="C:\new\secret.db"', "DURAK_DATABASE .* quotes"),
        (r"DURAK_DATABASE='\\secret\share\x.db'", "DURAK_DATABASE .* quotes"),
        ("DISCORD_API_URL=secret", "DISCORD_API_URL is not usable"),
        ("DURAK_TERMS_URL=secret", "DURAK_TERMS_URL is not usable"),
        ("DURAK_TERMS_URL=ftp://secret.test", "DURAK_TERMS_URL .*https"),
        ("DURAK_PRIVACY_URL=https://a:secret@a.test", "DURAK_PRIVACY_URL .* password"),
        ("DURAK_SUPPORT_URL=https://secret/", "DURAK_SUPPORT_URL .* public"),
        ("DURAK_SUPPORT_URL=https://a.test/" + "secret" * 90, "DURAK_SUPPORT_URL .* 512"),
        ("DURAK_METRICS_PORT=70000", "DURAK_METRICS_PORT is not usable"),
        ("DURAK_METRICS_HOST=secret", "DURAK_METRICS_HOST is not usable"),
        ("DURAK_LOG_LEVEL=secret", "DURAK_LOG_LEVEL .*'warning'"),
        ("DURAK_DATABASE=~secret/a.db", "DURAK_DATABASE .* home"),
        ("DURAK_DATABASE=secret/игры.db".encode("cp1251"), "Line 1 .* UTF-8"),
    ],
)
def test_a_bad_value_is_named_but_not_quoted(content, says):
    with pytest.raises(BadSettings, match=says) as caught:
        load(content)
    assert "secret" not in str(caught.value).replace(str(ENV.absolute()), "")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere file names are always Unicode")
def test_a_path_that_the_locale_cannot_spell():
    load(PLAIN)
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "bot", "health"]
    done = subprocess.run(command, env=ascii_only, capture_output=True, text=True)
    assert done.returncode == 2 and "locale cannot spell it" in done.stderr


def test_saving_replaces_the_token_and_keeps_the_rest():
    others = "# настройки\n".encode("cp1251") + b"PORT=80\n"
    ENV.write_bytes(b"export discord_token = \n" + others)
    ENV.chmod(0o644)
    save_token(TOKEN)
    assert ENV.read_bytes() == f"DISCORD_TOKEN={TOKEN}\n".encode() + others
    assert ENV.stat().st_mode & 0o777 == 0o600


def test_a_virtual_environment_named_env_is_left_alone(tmp_path):
    ENV.mkdir()
    mode = ENV.stat().st_mode
    assert token(load_settings()) is None
    with pytest.raises(BadSettings, match="Cannot save"):
        save_token(TOKEN)
    assert ENV.stat().st_mode == mode
    assert list(tmp_path.iterdir()) == [ENV.absolute()]


def test_the_example_names_every_setting_with_a_value_that_loads():
    example = (PROJECT / ".env.example").read_text("utf-8")
    settings = load(re.sub(r"(?m)^#(?=\w)", "", example).replace("TOKEN=", "TOKEN=x"))
    assert settings.model_fields_set == set(Settings.model_fields)
