"""In the draft, in planning and in discarding, no order of clicks changes what anyone gets or sees."""

from random import Random

import pytest

from tests.engines.circadians.positions import GAME, PARTS, acting, finish_round, give
from tests.engines.click_orders import check_every_order, play_phase, shared_phases


def phase(state):
    """Each pack of the draft is a phase of its own."""
    board = state.board
    packs_passed = board.bases[0].cards if board.phase == "draft" else None
    return board.phase, board.round, packs_passed, bool(board.tasks)


def knowledge(state, seat):
    return GAME.view(state, seat), GAME.moves(state, seat)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_in_the_draft_and_in_planning(players):
    phases = list(shared_phases(GAME, players, players, phase, "easy"))
    assert [start.board.phase for start, _ in phases[:4]] == ["draft", "draft", "draft", "plan"]
    for start, clicks in phases:
        check_every_order(GAME, start, clicks, knowledge)


@pytest.mark.parametrize("seed", range(4))
def test_in_discarding_when_the_discards_are_all_that_is_left_to_draw(seed):
    start, items = acting(1, players=3), list(PARTS.items)
    for seat in range(3):
        give(start, seat, hand=" ".join(items[seat::3]))
    finish_round(start)
    assert (start.board.phase, GAME.waiting(start), start.deck) == ("rest", (0, 1, 2), ())
    clicks = play_phase(GAME, GAME.copy(start), phase, "random", Random(seed))
    check_every_order(GAME, start, clicks, knowledge)
