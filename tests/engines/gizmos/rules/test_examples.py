"""Worked examples, each named after the rules that it shows."""

import pytest

from engines import IllegalMove
from tests.engines.gizmos.positions import GAME, arrange, handfuls, legal, play, position, ring


def test_first_turn_gz12_gz14_gz18():
    state = position(display=[205], hopper="red")
    row = state.row
    assert (len(state.decks[2]), sum(state.hopper)) == (33, 46)
    play(state, "file 205", "use 1")
    assert (state.players[0].archive, ring(state)) == ((205,), "red")
    assert (len(state.decks[2]), sum(state.hopper), state.row) == (32, 45, row)
    play(state, "pick blue")
    assert legal(state, "file") == []


def test_draws_are_not_picks_gz18_gz39():
    state = position(gizmos=[101, 105, 107], display=[205], hopper="yellow blue black")
    play(state, "file 205", "use 1")
    assert state.pending == (101,)
    play(state, "use 101", "pick red", "use 107")
    assert (ring(state), state.turn) == ("red yellow black", 1)


def test_once_per_turn_gz40_gz45():
    state = position(gizmos=[217, 202], ring="black", archive=[104])
    play(state, "build 104", "use 217", "pick red")
    assert legal(state, "use") == []
    play(state, "pick blue")
    assert legal(state, "use") == ["use 202"]
    play(state, "use 202")
    assert (sum(state.players[0].ring), state.turn) == (3, 1)


def test_no_self_trigger_gz42():
    state = position(gizmos=[232, 205, 111], ring="yellow yellow red", archive=[218], hopper="red black")
    play(state, "build 218")
    assert (ring(state), state.pending) == ("red", (205,))
    play(state, "use 205", "pick yellow", "use 111")
    assert (ring(state), state.turn) == ("red yellow black", 1)


def test_converter_chain_gz33_gz35():
    state = position(gizmos=[126, 229, 222], ring="yellow", display=[209])
    red, yellow, blue, black = state.hopper
    built = play(state, "build 209").events[0]
    assert built.data["steps"] == [[1, 0], [0, 0], [0, 2], [0, 2]]
    assert (ring(state), state.hopper) == ("", (red, yellow + 1, blue, black))
    for two in [126, 229], [126, 222], [229, 222]:
        assert "build 209" not in legal(position(gizmos=two, ring="yellow", display=[209]))


def test_doubling_adds_one_gz33():
    state = position(gizmos=[226], ring="black black", display=[216, 302])
    assert (handfuls(state, 216), handfuls(state, 302)) == (["black black"], [])
    state = position(gizmos=[226, 228], ring="black black", display=[216, 302])
    assert (handfuls(state, 216), handfuls(state, 302)) == (["black", "black black"], ["black black"])


def test_discounts_gz36_gz37():
    four = "yellow yellow yellow yellow"
    assert handfuls(position(gizmos=[327, 329], ring=four, display=[214]), 214) == [
        "yellow yellow",
        "yellow yellow yellow",
    ]
    state = position(gizmos=[327, 329], ring=four, archive=[214])
    assert handfuls(state, 214) == ["yellow", "yellow yellow", "yellow yellow yellow"]
    play(state, "build 214", "spend yellow", "spend yellow", "spend yellow")
    with pytest.raises(IllegalMove, match="another yellow"):
        play(state, "spend yellow")
    play(state, "pay")
    assert ring(state) == "yellow"


def test_multi_colour_gz30_gz53():
    state = position(
        gizmos=[129, 229, 117, 118, 214, 306], ring="red red red blue blue black", tokens=4, display=[335]
    )
    play(state, "build 335", "use 117", "use 118", "use 214", "use 306")
    assert (ring(state), state.players[0].tokens, state.turn) == ("", 9, 1)
    assert GAME.standing(state).breakdown[0]["end_bonus"] == 9


def test_a_new_gizmo_fires_later_gz40_gz42_gz46():
    state = position(gizmos=[313], ring="blue", display=[119, 104])
    play(state, "build 119", "use 313", "build 104")
    assert state.pending == (119,)
    play(state, "use 119")
    assert (state.players[0].tokens, len(state.players[0].gizmos), state.turn) == (1, 4, 1)


def test_research_gz24_gz25_gz26():
    state = position(gizmos=[120], ring="red red", archive=[101], top=[213, 221, 204])
    display = dict(state.display)
    play(state, "research 2")
    assert legal(state, "file") == []
    play(state, "build 221", "use 120")
    assert (state.players[0].tokens, len(state.decks[2]), state.decks[2][-2:]) == (1, 32, (213, 204))
    assert state.display == display


def test_full_ring_gz44_gz45():
    state = position(gizmos=[303], ring="red red red", display=[205])
    outcome = play(state, "file 205", "use 303", "draw")
    assert (sum(state.players[0].ring), state.turn) == (5, 1)
    assert outcome.events[-1].data == {"lapsed": 1, "chosen": False}


def test_no_file_gz48():
    state = position(gizmos=[323, 129], archive=[102], ring="yellow")
    assert legal(state, "file") == []
    assert "build 102" in legal(state)
    play(state, "research 1")
    assert legal(state, "file") == []
    assert "take none" in legal(state)


def test_last_round_gz49_gz50():
    state = arrange([{}, {"gizmos": range(121, 135), "ring": "red"}, {}], display=[101])
    state.round = 18
    play(state, "pick red")
    assert "last_round" in [event.kind for event in play(state, "build 101").events]
    assert GAME.waiting(state) == (2,)
    play(state, "pick red")
    assert (GAME.waiting(state), state.round) == ((), 18)


def test_scoring_gz52_gz53():
    state = position(gizmos=[101, 214, 325, 333, 335, 336], archive=[316], ring="red red blue blue", tokens=6)
    result = GAME.standing(state)
    assert (result.scores[0], result.breakdown[0]) == (34, {"cards": 12, "tokens": 6, "end_bonus": 16})


def test_ties_gz54():
    cards = [
        range(101, 116),
        range(116, 131),
        [*range(201, 213), 131, 221, 222],
        [*range(213, 220), *range(132, 137)],
    ]
    state = GAME.setup(4, 0)
    for player, gizmos, marbles in zip(state.players, cards, [2, 2, 1, 5], strict=True):
        player.gizmos += tuple(gizmos)
        player.ring = (marbles, 0, 0, 0)
        player.tokens = 30 - sum(state.parts.cards[card].vp for card in gizmos)
    result = GAME.standing(state)
    assert [len(player.gizmos) for player in state.players] == [16, 16, 16, 13]
    assert (result.scores, result.ranks) == ((30, 30, 30, 30), (2, 1, 3, 4))
    note = GAME.words.results.note(result, ["Ada", "Bela", "Cem", "Dai"])
    assert all(reason in note for reason in ("later seat", "more marbles", "more gizmos"))
