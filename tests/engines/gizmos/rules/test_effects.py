"""Every trigger and effect word (GZ-28, GZ-29)."""

import pytest

from tests.engines.gizmos.positions import GAME, handfuls, legal, play, position, ring

RICH = {"ring": "red red yellow blue black", "display": [101, 102, 103, 104, 201], "archive": [105]}


@pytest.mark.parametrize(
    ("gizmo", "fires", "does_not"),
    [
        (107, "pick red", "pick blue"),
        (202, "pick blue", "pick black"),
        (120, "build 101", "build 102"),
        (214, "build 103", "build 104"),
        (307, "build 105", "build 101"),
        (311, "build 201", "build 101"),
        (301, "file 101", "pick red"),
    ],
)
def test_triggers(gizmo, fires, does_not):
    for move, expected in (fires, True), (does_not, False):
        state = position(gizmos=[233, gizmo], **RICH)
        play(state, move)
        assert (gizmo in state.pending) == expected


def test_a_build_trigger_looks_at_the_card_and_not_at_the_marbles():
    state = position(gizmos=[126, 117, 120], ring="yellow", display=[101])
    play(state, "build 101")
    assert state.pending == (120,)


def test_a_level_trigger_fires_from_research():
    state = position(gizmos=[311], ring="red red", top=[201])
    play(state, "research 2", "build 201")
    assert state.pending == (311,)


def test_draw():
    state = position(gizmos=[303], display=[101], hopper="blue black blue")
    play(state, "file 101", "use 303", "draw", "draw")
    assert (ring(state), legal(state)) == ("blue blue black", ["use 1", "end"])


def test_pick_refills_the_row_in_between():
    state = position(
        gizmos=[217], ring="red", archive=[101], row="red blue blue blue blue blue", hopper="black"
    )
    play(state, "build 101", "use 217")
    assert legal(state) == ["pick red", "pick blue"]
    play(state, "pick red")
    assert legal(state) == ["pick blue", "pick black", "stop"]


def test_vp():
    state = position(gizmos=[306, 120], ring="red", display=[101])
    play(state, "build 101", "use 306", "use 120")
    assert state.players[0].tokens == 3


def test_file_is_a_real_file():
    state = position(gizmos=[309], ring="red", display=[101, 301])
    play(state, "build 101", "use 309", "file 301")
    assert (state.players[0].archive, state.pending) == ((301,), (1, 101))


def test_research_is_paid_for():
    state = position(gizmos=[316], ring="red blue blue", display=[101], top=[203, 201, 202])
    play(state, "build 101", "use 316", "research 2")
    assert legal(state, "build") == ["build 203"]
    play(state, "build 203")
    assert ring(state) == ""


def test_free_build_takes_level_1_from_display_or_archive():
    state = position(
        gizmos=[314, 307, 129], ring="red", archive=[110, 201], display=[101, 102, 103, 104], top=[105]
    )
    play(state, "build 101", "use 314")
    assert legal(state) == ["build 105", "build 102", "build 103", "build 104", "build 110"]
    play(state, "build 110")
    assert state.pending == (307,)


@pytest.mark.parametrize(
    ("gizmos", "held", "card", "payments"),
    [
        ([121], "blue blue red", 201, ["red blue"]),
        ([224], "blue blue", 201, ["blue blue"]),
        ([317], "red yellow black", 201, ["red black", "red yellow"]),
        ([229], "red", 201, ["red"]),
        ([319], "red", 213, []),
        ([319, 223], "red black", 301, ["red black"]),
        ([229, 126], "yellow yellow yellow yellow red", 333, []),
        ([319, 317], "red blue blue blue blue", 333, ["red blue blue blue blue"]),
    ],
)
def test_convert_and_double(gizmos, held, card, payments):
    assert handfuls(position(gizmos=gizmos, ring=held, display=[card]), card) == payments


def test_limits_add_up():
    machine = position(gizmos=[129, 133, 233, 321]).machine
    assert (machine.storage, machine.archive, machine.research) == (13, 3, 6)


@pytest.mark.parametrize(
    ("gizmos", "card", "prices"),
    [
        ([327], 213, (2, 2, 2)),
        ([327], 301, (4, 4, 4)),
        ([329, 330], 333, (7, 5, 7)),
        ([331, 332], 101, (1, 1, 0)),
        ([327, 328, 331], 213, (1, 1, 0)),
    ],
)
def test_discount(gizmos, card, prices):
    state = position(gizmos=gizmos)
    origins = ("display", "archive", "research")
    assert tuple(state.machine.price(state.parts.cards[card], origin).least for origin in origins) == prices


def test_a_discount_gives_nothing_to_double():
    assert handfuls(position(gizmos=[327, 229], display=[201]), 201) == []


@pytest.mark.parametrize(("ban", "effect", "verb"), [(323, 309, "file"), (325, 316, "research")])
def test_forbid_binds_only_its_owner_and_effects_too(ban, effect, verb):
    state = position(gizmos=[ban, effect], ring="red", display=[101])
    assert legal(state, verb) == []
    play(state, "build 101")
    assert state.turn == 1
    assert legal(state, verb)


@pytest.mark.parametrize(
    ("gizmos", "bonus"), [([333, 229], 3), ([333, 334], 6), ([335], 5), ([335, 336], 10)]
)
def test_end_score(gizmos, bonus):
    state = position(gizmos=gizmos, ring="red red blue", tokens=5)
    assert GAME.standing(state).breakdown[0]["end_bonus"] == bonus
