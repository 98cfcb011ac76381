"""The worked examples."""

from engines.circadians.rules import scoring
from engines.circadians.rules.launches import pad
from engines.circadians.state import OwnedDie
from tests.engines.circadians.positions import (
    GAME,
    PARTS,
    acting,
    finish_round,
    give,
    legal,
    negotiated,
    occupy,
    offering,
    play,
    prompt,
    stock,
)


def test_cf59_the_booster_raises_the_other_farm_dice():
    state = acting(1, farm_dice=(1, 2, 0, 4))
    assert "A harvested 9 water and 3 energy." in finish_round(state)


def test_cf31_a_fee_that_cannot_be_paid_sends_all_later_dice_to_the_cantina():
    state = acting(1, 2, 3, 4, algae=1, active=4)
    give(state, 1, garages=(1, 1, 1))
    for move in "send hq water", "skip", "send hq water", "skip":
        play(state, move)
    assert legal(state) == ["stop"]
    play(state, "stop")
    assert (stock(state), state.board.bases[0].cantina) == ({"water": 14}, (3, 4))


def test_cf36_a_pair_pays_both_fees_and_its_tile_yields_this_round():
    state = offering(acting(6, 3, 3, gone=1, algae=5), "farm", "f01", "f02", "f03")
    play(state, "send laboratory algae; take rain trap")
    assert (stock(state), state.board.bases[0].gone) == ({}, 3)
    assert "A harvested 7 water." in finish_round(state)


def test_cf37_the_market_makes_as_many_trades_as_the_die_shows():
    state = acting(4, water=10)
    play(state, "send market; trade water algae; trade water algae; trade 4 water for 2 energy")
    assert legal(state) == ["done"]
    play(state, "done")
    assert stock(state) == {"algae": 4, "energy": 2}


def test_cf12_a_discount_and_two_rewards_add_up():
    state = acting(5, event="e09", leader="l6", water=9)
    play(state, "send mining")
    assert stock(state) == {"gem": 6}


def test_cf45_only_the_first_harvester_takes_a_bonus():
    state = acting(2, hex="h01", water=2)
    give(state, 1, hex="h01", water=2, garages=(2, 1))
    play(state, "send control")
    play(state, "send control")
    assert [base.hex for base in state.board.bases] == ["h08", "h08"]
    assert (stock(state), stock(state, 1)) == ({"water": 3}, {})
    assert finish_round(state).count("harvested 1 water and 1 die.") == 2


def test_cf48_the_depository_commits_a_die_and_row_a_gives_one_back():
    state = acting(1, 2, gone=1, water=6, algae=1, energy=1, hand="i03")
    play(state, "send depository fossil slab row a")
    base = state.board.bases[0]
    assert (stock(state), base.active, base.reserve, GAME.standing(state).scores[0]) == ({}, 3, 9, 5)


def test_cf53_an_advancement_and_then_the_clan():
    state = acting(4, energy=3, water=1, clans="yellow-b")
    play(state, "send negotiation ny1; advance gems; clan")
    assert (stock(state), state.board.bases[0].active, state.board.markers) == ({"gem": 2}, 3, {"ad4": "4"})
    assert GAME.standing(state).breakdown[0]["clans"] == 4


def test_cf54_cf55_one_die_can_bring_two_setbacks():
    state = acting(5, algae=7, water=6, hand="i01 i02 i03", clans="green-a")
    negotiated(state, {"ad1": "5"}, ng1=(1, 5))
    play(state, "send negotiation ng3; suffer sb1; discard i01; discard i02; suffer sb2")
    assert (stock(state), state.screens[0].hand) == ({"water": 1}, ("i03",))
    play(state, "clan")
    assert stock(state) == {"water": 5}


def test_cf28_dice_from_headquarters_act_first_from_the_left():
    state = occupy(acting(1, round=2), "hq", (1, 6), (0, 2))
    give(state, 1, active=4)
    finish_round(state)
    assert (state.board.start, len(state.screens[1].roll)) == (0, 3)
    for seat, screen in enumerate(state.screens):
        play(state, f"garage {' '.join(map(str, screen.roll))}; confirm", seat)
    order = []
    for _ in range(4):
        order.append((GAME.waiting(state)[0], "from HQ" in prompt(state).question, pad(state.board).garages))
        play(state, "skip")
    assert order == [(1, True, ()), (0, True, ()), (0, False, (0,)), (1, False, (0,))]


def test_cf62_cf63_rest_returns_dice_and_asks_for_discards():
    state = acting(1, active=7, hand=" ".join(f"i{n:02}" for n in range(1, 11)))
    negotiated(
        state,
        {"ad1": "1", "ad2": "2", "ad3": "3", "ad4": "4"},
        ng1=(0, 1),
        ng3=(0, 2),
        ny1=(0, 3),
        nr1=(0, 4),
    )
    occupy(state, "hq", (0, 3), None)
    assert state.board.bases[0].reserve == 2
    finish_round(state)
    assert (state.board.bases[0].reserve, GAME.waiting(state), prompt(state).groups[0].exactly) == (
        4,
        (0,),
        2,
    )
    play(state, "discard ice core, spore culture")
    assert (len(state.screens[0].hand), len(state.screens[0].roll), state.discards) == (8, 4, ("i01", "i02"))


def test_cf65_scoring():
    state = acting(1, items="i07 i20 i21", farms="f01", upgrades={1: "u01"}, gem=5, hex="h19")
    negotiated(state, ng5=(0, 1), ny3=(0, 2), nr3=(0, 3))
    state.board.cache_points = {"h19": 7}
    assert scoring.breakdown(state.board, 0) == {"clans": 23, "items": 21, "tiles": 6, "cache": 7, "gems": 5}
    assert GAME.standing(state).scores[0] == 62


def test_cf70_to_cf77_the_rivals_turn():
    state = acting(players=1)
    state.board.rival.round, state.board.early = 0, (OwnedDie(0, 1),)
    state.chance.script("schemes", [2, 14])
    play(state, "skip")
    rival = state.board.rival
    assert (rival.schemes, PARTS.hexes[rival.hex].q, PARTS.hexes[rival.hex].r) == (("s03", "s16"), 2, 0)
    assert (state.board.negotiated, state.board.markers) == ({"nr1": (1, 3)}, {"ad1": "3"})
    assert (rival.gems, rival.active) == (4, 2)
