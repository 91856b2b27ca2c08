import pytest

from tests.club import STEPPED, Club


@pytest.fixture
async def slow(path):
    """Time stands still, so a break between rounds lasts until the test lets it pass."""
    async with Club.open(path, pace=STEPPED) as club:
        yield club
