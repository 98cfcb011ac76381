"""The store is shared by every table, so one table's moves must not fill it."""

from itertools import islice
from random import Random

import pytest

from engines import GAMES
from engines.core.strategy.computer import play_out
from render import PAINTERS, Scene
from render.common.cache import MOST_BYTES, STORE


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_boards_of_a_whole_game_keep_less_than_a_third_of_the_store(game):
    players = game.players[-1]
    state, scene = game.setup(players, 0), Scene.of("ABCDE"[:players], ())
    STORE.clear()
    for _ in islice(play_out(game, state, ["normal"] * players, Random(0)), 0, None, 6):
        PAINTERS[game.id].board(game.view(state, None), scene)
    assert STORE.used_bytes < MOST_BYTES / 3
