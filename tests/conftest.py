import logging
from pathlib import Path

import pytest

from engines import GAMES
from render import PAINTERS
from tests import payloads
from tests.games import EVERY_GAME
from tests.sealed_bids import BidPainter


def pytest_addoption(parser):
    parser.addoption("--games", type=int, default=4, help="conformance games per game and player count")
    parser.addoption("--kills", type=int, default=3, help="of the bot's process; over 10 makes it a soak")
    parser.addoption("--seed", type=int, default=1, help="for those kills and faults")
    parser.addoption(
        "--openapi", type=Path, help="a folder with Discord's openapi.json, to check payloads by"
    )


def pytest_configure(config):
    payloads.openapi = config.getoption("--openapi")


@pytest.fixture
def anyio_backend():
    return "asyncio"


class Faults(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.lines = []

    def emit(self, record):
        self.lines.append(self.format(record))

    def take(self):
        """For a test that causes a fault on purpose."""
        lines, self.lines = self.lines, []
        return lines


@pytest.fixture(autouse=True)
def faults():
    """Any ERROR log fails the test."""
    handler = Faults()
    logging.getLogger().addHandler(handler)
    yield handler
    logging.getLogger().removeHandler(handler)
    assert not handler.lines, "\n".join(handler.lines)


@pytest.fixture
def sixth_game(monkeypatch):
    """All that it takes to add one."""
    monkeypatch.setitem(GAMES, "bids", EVERY_GAME["bids"])
    monkeypatch.setitem(PAINTERS, "bids", BidPainter())
