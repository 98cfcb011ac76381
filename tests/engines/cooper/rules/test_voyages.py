"""Voyages, and the fees that they bring."""

from tests.engines.cooper.positions import GAME, asked, cleaning, doing, give, me, play


def sailing_in_clean_up(round):
    state = cleaning("b2 forest 1 statue", round=round, stored="food food wood", distances=(9, 0))
    state.chance.script("logbooks 0", [0])
    play(state, "accept", 0)
    return state


def test_ci10_ci51_ships_lap_the_island_and_my_own_harbour_gives_a_logbook_without_a_fee():
    state = doing([{"op": "helm", "n": 2}], distances=(0, 19), islets={"l1": "is1", "r1": "is3"}, steps=0)
    state.chance.script("logbooks 0", [0])
    play(state, "sail 2")
    assert (me(state).stored, me(state).steps, len(me(state).logbooks), asked(state)) == (
        ("coin", "coin"),
        1,
        1,
        "end",
    )


def test_ci32_a_ship_in_clean_up_ignores_the_next_rounds_islets_and_its_fee_travels():
    state = sailing_in_clean_up(1)
    play(state, "accept; islet is1 r1 a3", 1)
    assert "Wreck Cay" not in play(state, "sail 1; fee wood", 0)
    other = state.table.players[1]
    assert (other.transit, other.market) == (("wood",), ())
    play(state, "done", 1)
    play(state, "islet is1 l1 a1; done", 0)
    assert (state.table.round, other.transit, other.market) == (2, (), ("wood",))


def test_ci60_the_last_fees_fill_storage_cubes_first():
    state = sailing_in_clean_up(5)
    give(state, 1, stored="food food stone stone stone stone", transit=("coin", "coin"))
    play(state, "accept; done", 1)
    play(state, "sail 1; fee wood; done", 0)
    assert GAME.result(state)
    assert state.table.players[1].stored == ("food", *["stone"] * 4, "wood")
