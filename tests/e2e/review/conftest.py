import pytest


@pytest.fixture
def finish(server):
    """Plays a game between North and South to its end, and returns its last message."""

    async def play(game="gizmos", **options):
        await server.begin(server.north, server.south, game=game, **options)
        await server.play_on(server.north, server.south)
        return server.newest("Thank you for playing")

    return play
