import json

import pytest

from engines import IllegalMove, Move
from engines.circadians.state import Die
from engines.core import Box
from tests.engines.circadians.positions import (
    GAME,
    PARTS,
    acting,
    choices,
    corrected,
    finish_round,
    give,
    legal,
    negotiated,
    occupy,
    planning,
    play,
    stock,
)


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


def test_cf23_cf64_the_event_gives_to_all_and_the_start_passes():
    state = acting(1, water=0)
    assert "Round 2 brings Algae Bloom" in finish_round(state)
    assert (stock(state)["algae"], stock(state, 1)["algae"], state.board.start) == (2, 6, 1)


def test_cf6_a_die_from_an_event_is_first_rolled_next_round():
    state = acting(1, box=corrected("events.json", "E02", effects=[{"op": "gain", "get": {"die": 1}}]))
    finish_round(state)
    assert (state.board.bases[0].active, len(state.screens[0].roll)) == (4, 3)


def test_cf24_to_cf27_every_die_is_assigned_in_secret_and_a_plan_need_not_be_affordable():
    state = planning(1, 2, 2, 5, 6, farms="f01 f10", algae=0)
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


def test_cf30_a_price_must_be_paid_from_what_the_fee_leaves():
    assert legal(acting(1, 1, algae=4), "send negotiation") == ["send negotiation ng1"]
    assert not legal(acting(1, 1, gone=1, algae=4), "send negotiation")


def test_cf31_cf32_stop_pays_no_fee_and_skip_keeps_the_later_dice():
    stop, skip = (acting(1, 2, 3, gone=1, algae=1) for _ in "12")
    play(stop, "stop")
    play(skip, "skip")
    assert (stock(stop), stock(skip), skip.board.bases[0].gone) == ({"water": 4, "algae": 1}, {"water": 2}, 2)


def test_cf33_a_die_takes_the_leftmost_space_that_accepts_it():
    state = acting(5)
    play(state, "send academy 1")
    assert state.board.placed["academy"] == (None, (0, 5))
    assert not legal(occupy(acting(4), "academy", None, (1, 6)), "send academy")


def test_cf35_cf36_a_pair_is_adjusted_garage_by_garage_and_both_upgrades_apply():
    assert not legal(acting(3, 4, 3), "send laboratory")
    assert legal(acting(3, 4, upgrades={2: "u01"}), "send laboratory water") == ["send laboratory water"]
    assert legal(acting(2, 4, upgrades={1: "u01", 2: "u02"}), "send laboratory w") == [
        "send laboratory water as 3"
    ]
    assert not legal(acting(2, 4, upgrades={1: "u01"}), "send laboratory")
    state = acting(3, 3, 1, upgrades={1: "u09", 2: "u10"}, water=6, algae=1)
    play(state, "send laboratory water")
    play(state, legal(state)[0])
    assert (stock(state), GAME.waiting(state)) == ({"water": 4}, (1,))
    early = acting(3)
    early.board.early = (Die(0, 3),)
    assert not legal(early, "send laboratory")


def test_cf37_trades_are_private_until_done_and_at_least_one_is_made():
    state = acting(2, gem=1)
    before = GAME.view(state, None)
    play(state, "send market")
    assert legal(state) == ["trade gem water"]
    play(state, "trade gem water; trade water algae")
    assert GAME.view(state, None) == before
    assert "traded 1 gem for 4 water, then 3 water for 2 algae" in play(state, "done")
    assert not legal(acting(2, water=1), "send market")


def test_cf38_the_reserve_must_hold_the_dice_bought():
    assert legal(acting(1, energy=9, active=11), "send academy") == ["send academy 1", "send academy 2"]


@pytest.mark.parametrize(
    ("value", "left"), [(2, {"water": 6, "gem": 2}), (3, {"water": 3, "gem": 3}), (6, {"gem": 4})]
)
def test_cf40_the_die_sets_the_price_of_gems(value, left):
    state = acting(value, water=10)
    play(state, "send mining")
    assert stock(state) == left


def test_cf43_cf44_cf46_where_a_harvester_can_go():
    for value, spot in enumerate(["h01", "h02", "h03", "h04", "h05", "h06"], 1):
        state = acting(value)
        play(state, "send control")
        assert state.board.bases[0].hex == spot
    assert not legal(acting(1, hex="h20"), "send control")
    assert not legal(acting(4, hex="h19"), "send control")
    assert legal(acting(1, hex="h07", round=8), "send control")
    assert not legal(give(acting(1, hex="h07"), 1, hex="h19"), "send control")


def test_cf48_a_row_takes_each_value_once_and_its_reward_cannot_pay():
    state = acting(2, players=3, hand="i01 i26", water=6)
    state.board.deposited = {**state.board.deposited, "a": (Die(1, 2),)}
    assert legal(state, "send depository") == ["send depository i26 b", "send depository i26 c"]


def test_cf53_an_advancement_must_be_chosen_and_can_pay_the_setback():
    state = negotiated(acting(5, algae=7, active=1), {"ad1": "6"}, ng1=(1, 6))
    play(state, "send negotiation ng3")
    assert legal(state) == [f"advance ad{slot}" for slot in range(2, 7)]
    play(state, "advance ad4")
    assert legal(state) == ["suffer sb4"]


def test_cf56_each_setback_marker_moves_once():
    markers = {"ad1": "5", "sb1": "green pair", "sb2": "green sum"}
    state = negotiated(acting(5, algae=11), markers, ng1=(1, 5), ng3=(1, 5))
    play(state, "send negotiation ng5")
    assert GAME.waiting(state) == (1,)


@pytest.mark.parametrize(("players", "limit"), [(2, 9), (3, 11), (4, 13)])
def test_cf55_the_limit_must_be_passed_and_not_only_reached(players, limit):
    for value in limit - 8, limit - 7:
        state = acting(value, algae=11, players=players)
        negotiated(state, {"ad1": "2", "ad2": "6"}, ng1=(1, 2), ng3=(1, 6))
        assert ("sum setback" in choices(state, "negotiation").popitem()[1].hint) == (value == limit - 7)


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


def test_a_corrected_leader_may_begin_with_a_tile():
    contents = json.loads(GAME.box.text)
    for leader in contents["leaders.json"]:
        leader["effects"] = [{"op": "take_farm"}]
    state = drafted(box=Box.of(contents))
    for seat in 0, 1:
        assert GAME.waiting(state) == (seat,)
        play(state, legal(state, "take")[0])
    assert (state.board.phase, state.board.round, state.board.start) == ("plan", 1, 0)
