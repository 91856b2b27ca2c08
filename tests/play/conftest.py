import logging

import pytest

from tests.club import STEPPED, Club
from tests.shuffling import Stacked

ANN = "6H 7C 7D 9C 9D KS"
BOB = "8C 9S JC JD 10H QH"
VERA = "7S 8D 9H 10C QS KC"


@pytest.fixture(autouse=True)
def no_errors_logged(caplog):
    """The bot turns a bug into a polite line and a log entry; here that fails the test."""
    yield
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, caplog.text


@pytest.fixture
def path(tmp_path):
    return tmp_path / "durak.sqlite3"


@pytest.fixture
async def club(path):
    """Seeded deals and no pauses."""
    async with Club.open(path) as club:
        yield club


@pytest.fixture
async def staged(path):
    """Hearts are trump, the first seats get ANN, BOB and VERA, and time stands still."""
    async with Club.open(path, pace=STEPPED, shuffler=Stacked(ANN, BOB, VERA)) as club:
        yield club
