import pytest

from tests.e2e.server import Server, seeded_deals


@pytest.fixture
async def server(tmp_path, request):
    processes = int(bool(request.node.get_closest_marker("real_pool")))
    with seeded_deals(0):
        async with Server(tmp_path / "games.db", processes).running() as server:
            yield server
            server.check_limits()


@pytest.fixture
async def manager(server):
    manager = server.member("Manager", manage_guild=True)
    await server.env.settle()
    return manager
