"""Which marbles and converters pay for a Build."""

from tests.engines.gizmos.positions import legal, play, position, ring


def test_a_converter_serves_one_build_a_turn_and_a_new_one_is_ready_gz34():
    state = position(gizmos=[316, 221], ring="yellow yellow blue", display=[121], top=[101, 104, 102])
    play(state, "build 121", "use 316", "research 1")
    assert state.used == (221, 316)
    play(state, "build 104")
    assert ring(state) == "yellow"
    assert "build 121" not in legal(position(ring="blue", display=[121]))


def test_converters_are_chosen_only_when_another_paid_build_can_follow_gz38():
    state = position(gizmos=[126, 221], ring="yellow", display=[101])
    play(state, "build 101")
    assert state.turn == 1
    state = position(gizmos=[126, 221, 316], ring="yellow", display=[101])
    play(state, "build 101")
    assert legal(state, "pay") == ["pay", "pay with 221"]
    play(state, "pay with 221")
    assert state.used == (221,)


def test_the_default_payment_takes_fewest_marbles_then_fewest_converters():
    state = position(gizmos=[229, 126], ring="red red yellow", display=[201])
    built = play(state, "build 201", "pay").events[0].data
    assert (built["marbles"], built["converters"]) == ([1, 0, 0, 0], [229])
