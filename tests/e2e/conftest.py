from random import Random
from types import SimpleNamespace

import pytest

from tests.e2e.server import Server


@pytest.fixture
async def server(tmp_path, monkeypatch):
    rng = Random(0)
    seeded = SimpleNamespace(SystemRandom=lambda: rng, randbits=rng.getrandbits)
    monkeypatch.setattr("bot.tables.starting.secrets", seeded)
    async with Server(tmp_path / "games.db").running() as server:
        yield server
        server.check_limits()


@pytest.fixture
async def manager(server):
    manager = server.member("Manager", manage_guild=True)
    await server.env.settle()
    return manager
