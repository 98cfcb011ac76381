"""The course of a round: event, plans, turns and rest; and the end."""

import pytest

from engines import IllegalMove, Move
from engines.core.notation import shortcuts
from tests.engines.circadians.positions import (
    GAME,
    acting,
    assigning,
    corrected,
    finish_round,
    give,
    legal,
    occupy,
    play,
    stock,
)


def test_cf23_cf64_the_event_gives_to_all_and_the_start_passes():
    state = acting(1, water=0)
    assert "Round 2 brings Algae Bloom" in finish_round(state)
    assert (stock(state)["algae"], stock(state, 1)["algae"], state.board.start) == (2, 6, 1)


def test_cf6_a_die_from_an_event_is_first_rolled_next_round():
    state = acting(1, box=corrected("events.json", "E02", effects=[{"op": "gain", "get": {"die": 1}}]))
    finish_round(state)
    assert (state.board.bases[0].active, len(state.screens[0].roll)) == (4, 3)


def test_cf24_to_cf27_every_die_is_assigned_in_secret_and_a_plan_need_not_be_affordable():
    state = assigning(1, 2, 2, 5, 6, farms="f01 f10", algae=0)
    assert legal(state, "farm 6") == ["farm 6 p1", "farm 6 p2", "farm 6 p3", "farm 6 p4", "farm 6 p6"]
    seen = GAME.view(state, 1), GAME.view(state, None)
    play(state, "garage 2 5 2 1")
    with pytest.raises(IllegalMove, match="Every rolled die"):
        play(state, "confirm")
    play(state, "farm 6 pump station")
    assert GAME.apply(state, 0, Move("confirm")).undoable
    assert (GAME.view(state, 1), GAME.view(state, None)) == seen
    told = play(state, f"garage {' '.join(map(str, state.screens[1].roll))}; confirm")
    assert "A has a 2, a 5, a 2 and a 1 in garages, and a 6 farming." in told


def test_cf27_a_player_with_no_die_to_roll_is_not_awaited():
    state = occupy(acting(1, active=1), "hq", (0, 3), None)
    finish_round(state)
    assert GAME.waiting(state) == (1,)


def test_cf29_turns_go_round_and_pass_over_players_without_dice():
    state = acting(1, 1, 1, players=3)
    give(state, 2, garages=(1, 1))
    order = []
    while state.board.phase == "action":
        order += GAME.waiting(state)
        play(state, "skip")
    assert order == [0, 1, 2, 0, 2, 0]


def test_cf62_headquarters_dice_go_last_and_a_player_is_never_left_without_a_die():
    state = occupy(acting(1, players=3, active=2, owed=1), "hq", (0, 1), (1, 2), (0, 3))
    give(state, 2, active=0, owed=1)
    finish_round(state)
    assert state.board.placed["hq"] == ((0, 1), (1, 2), None)
    assert [(base.active, base.owed) for base in state.board.bases] == [(1, 0), (3, 0), (1, 0)]


def test_cf63_players_discard_at_once_and_not_after_the_last_round():
    def overfull(round):
        state = acting(1, round=round, hand=" ".join(f"i0{n}" for n in range(1, 10)))
        give(state, 1, hand=" ".join(f"i1{n}" for n in range(1, 10)))
        finish_round(state)
        return state

    state = overfull(1)
    assert GAME.waiting(state) == (0, 1)
    assert GAME.apply(state, 1, Move("discard", ("i11",))).undoable
    assert GAME.view(state, None).board.bases[1].cards == 9
    assert GAME.result(overfull(8))


def test_cf66_ties():
    def ranks(**mine):
        return GAME.standing(acting(1, **mine)).ranks

    assert [ranks(active=4, water=0), ranks(water=20), ranks(water=21)] == [(1, 2), (2, 1), (1, 1)]


def test_undo_reaches_back_until_a_card_is_drawn_or_the_turn_is_handed_over():
    state = acting(1, clans="green-a")
    steps = shortcuts.play(GAME, state, 0, "send negotiation ng1; advance gems; clan").steps
    assert [outcome.undoable for _, outcome in steps] == [True, True, False]
    steps = shortcuts.play(GAME, state, 0, "send negotiation ng1; advance cards").steps
    assert [outcome.undoable for _, outcome in steps] == [True, False]
