"""What an installed copy holds."""

import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from bot import __version__
from bot.process.cli import main

PROJECT = Path(__file__).parents[2]


def test_the_wheel_holds_the_licence_and_every_translation_and_data_file(tmp_path):
    (built,) = WheelBuilder(str(PROJECT)).build(directory=str(tmp_path), versions=["standard"])
    info = f"durak_bot-{__version__}.dist-info"
    with zipfile.ZipFile(built) as wheel:
        held = set(wheel.namelist())
        assert b"License-Expression: MIT" in wheel.read(f"{info}/METADATA")
    wanted = {
        file.relative_to(PROJECT).as_posix()
        for package in ("bot", "cogs", "db")
        for file in (PROJECT / package).rglob("[!.]*.*")
        if file.suffix != ".pyc"
    }
    assert {".po", ".sql", ".npz"} <= {Path(name).suffix for name in wanted}
    assert (wanted | {f"{info}/licenses/LICENSE"}) - held == set()


def test_the_command_gives_the_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"durak {__version__}\n"
