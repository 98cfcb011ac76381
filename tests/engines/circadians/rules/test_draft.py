"""The set-up, and the draft of cards and leaders."""

import json

import pytest

from engines import Move
from engines.core import Box
from tests.engines.circadians.positions import GAME, PARTS, legal, play


def drafted(players=2, box=None):
    state = GAME.setup(players, 5, box=box)
    while state.board.phase == "draft":
        play(state, legal(state)[0])
    return state


@pytest.mark.parametrize(
    ("players", "spaces", "rows", "mining"), [(1, 12, 2, 2), (2, 12, 2, 2), (3, 15, 3, 2), (4, 18, 4, 3)]
)
def test_cf4_cf14_to_cf18_setup(players, spaces, rows, mining):
    state = GAME.setup(players, 3)
    board = state.board
    assert {(base.stock, base.active, base.reserve, base.hex) for base in board.bases} == {
        ((15, 4, 2, 0), 3, 10, "h00")
    }
    assert (len(PARTS.spaces[board.size]), len(board.deposited), len(board.placed["mining"])) == (
        spaces,
        rows,
        mining,
    )
    assert (board.heights, len(board.bonuses), len(board.caches)) == (
        {"farm": (5,) * 3, "upgrade": (6,) * 3},
        12,
        6,
    )
    assert len({leader for screen in state.screens for leader in screen.candidates}) == 2 * players


def test_cf20_packs_pass_to_the_next_seat_once_all_have_picked_and_the_last_card_is_discarded():
    state = GAME.setup(3, 1)
    packs = [screen.pack for screen in state.screens]
    for seat in 2, 0:
        assert GAME.apply(state, seat, Move("keep", packs[seat][:1])).undoable
    assert (GAME.waiting(state), state.screens[0].pack) == ((1,), packs[0])
    assert not GAME.apply(state, 1, Move("keep", packs[1][:1])).undoable
    assert [screen.pack for screen in state.screens] == [packs[2][1:], packs[0][1:], packs[1][1:]]
    state = drafted(3)
    assert ([len(screen.hand) for screen in state.screens], len(state.discards)) == ([3, 3, 3], 3)


def test_cf21_a_leader_is_secret_and_may_be_put_off_until_the_last_pick():
    state = GAME.setup(2, 1)
    before = GAME.view(state, 1)
    play(state, legal(state, "leader")[0])
    assert GAME.view(state, 1) == before
    for _ in range(3):
        for seat in 0, 1:
            play(state, f"keep {state.screens[seat].pack[0]}", seat)
    assert (GAME.waiting(state), state.board.bases[0].leader) == ((1,), "")
    assert play(state, legal(state)[0]).count(" is led by ") == 2


def test_cf16_eight_different_events_end_with_the_end_of_an_era():
    state = drafted()
    while waiting := GAME.waiting(state):
        GAME.apply(state, waiting[0], GAME.moves(state, waiting[0])[-1])
    assert (len(set(state.board.events)), state.board.events[-1]) == (8, "e16")


def test_a_corrected_leader_may_begin_with_a_tile():
    contents = json.loads(GAME.box.text)
    for leader in contents["leaders.json"]:
        leader["effects"] = [{"op": "take_farm"}]
    state = drafted(box=Box.of(contents))
    for seat in 0, 1:
        assert GAME.waiting(state) == (seat,)
        play(state, legal(state, "take")[0])
    assert (state.board.phase, state.board.round, state.board.start) == ("plan", 1, 0)
