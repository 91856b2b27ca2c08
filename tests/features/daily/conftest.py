from dataclasses import replace

import pytest

from bot.features.daily import deals, mode, taps


@pytest.fixture
def plain_opponent(monkeypatch):
    """It needs no worker, and the deck is short, so a deal is found and played at once."""
    for module in (deals, mode, taps):
        monkeypatch.setattr(module, "RULES", replace(mode.RULES, deck=24))
    monkeypatch.setattr(deals, "OPPONENT", "normal")
    monkeypatch.setattr(deals, "WINNERS", ("normal",) * 200)
