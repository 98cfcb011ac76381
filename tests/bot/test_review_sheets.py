from random import Random

import pytest

from bot import review_sheets
from engines import GAMES
from engines.core.strategy import computer

NAMES = ["North", "South"]


def drawn(game, state, seat, line):
    return [sheet.digest for sheet in review_sheets.after(game, state, seat, NAMES, line)]


def sittings(game, count):
    state, rng = game.setup(2, 1), Random(1)
    for _sitting in range(count):
        before, seat = game.copy(state), game.waiting(state)[0]
        yield before, seat, computer.sitting(game, state, seat, "normal", rng)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_lines_picture_shows_nothing_that_its_player_could_not_know(game):
    for state, seat, line in sittings(game, 8):
        assert drawn(game, state, seat, line[:1]) == drawn(game, game.redeal(state, seat, 5), seat, line[:1])


def test_a_plan_is_shown_before_it_is_locked_but_any_other_last_move_is_made():
    game, seen = GAMES["galaxy"], set()
    for state, seat, moves in sittings(game, 12):
        for move in moves:
            if move.verb in ("lock", "stock"):
                asked = [sheet.digest for sheet in review_sheets.as_asked(game, state, seat, NAMES)]
                seen.add((move.verb, drawn(game, state, seat, [move]) == asked))
            game.apply(state, seat, move)
    assert seen == {("lock", True), ("stock", False)}
