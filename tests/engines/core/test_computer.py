from random import Random

import pytest

from engines import GAMES
from engines.core import computer

GAME = GAMES["gizmos"]


@pytest.mark.parametrize(("level", "every"), [("easy", 1), ("normal", 1), ("hard", 12)])
def test_no_level_sees_what_is_hidden(level, every):
    state = GAME.setup(2, 3)
    for number, _ in enumerate(computer.play_out(GAME, state, ["normal"] * 2, Random(0))):
        for seat in GAME.waiting(state) if number % every == 0 else ():
            other = GAME.redeal(state, seat, number)
            assert computer.choose(GAME, state, seat, level, Random(1)) == computer.choose(
                GAME, other, seat, level, Random(1)
            )
