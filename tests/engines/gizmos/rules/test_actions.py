"""File, Pick, Build and Research."""

import pytest

from engines import IllegalMove, Move
from tests.engines.gizmos.positions import GAME, arrange, legal, play, position, ring

FULL = "red red yellow blue black"


def test_only_the_player_in_turn_acts_gz10():
    with pytest.raises(IllegalMove, match="not your turn"):
        GAME.apply(position(), 1, Move("pick", ("red",)))


def test_a_pass_only_when_nothing_else_is_possible_gz11():
    assert legal(position(), "pass") == []
    state = position(
        gizmos=[323, 325], ring="red red red red red", display=[102, 103, 104, 107, 202, 203, 204, 302, 303]
    )
    assert legal(state) == ["pass"]
    play(state, "pass")
    assert state.turn == 1


def test_the_new_card_takes_the_same_slot_gz12():
    state = position(display=[101, 102, 103, 104], top=[110])
    assert not play(state, "file 102").undoable
    assert state.display[1] == (101, 110, 103, 104)


def test_an_empty_deck_leaves_a_gap_and_cannot_be_researched_gz13_gz23():
    state = position(display=[301, 302], empty=[3])
    assert legal(state, "research") == ["research 1", "research 2"]
    assert play(state, "file 301").undoable
    assert state.display[3] == (None, 302)


def test_only_its_owner_builds_an_archived_card_gz15():
    state = arrange([{"ring": "red"}, {"archive": [101]}])
    assert "build 101" not in legal(state)
    assert GAME.standing(state).scores == (0, 0)
    assert "build 101" in legal(arrange([{"ring": "red", "archive": [101]}, {}]))


def test_pick_refills_the_row_and_needs_room_gz16_gz17():
    state = position(row="red blue blue blue blue blue", hopper="black")
    assert legal(state, "pick") == ["pick red", "pick blue"]
    play(state, "pick red")
    assert (ring(state), state.row) == ("red", ("blue",) * 5 + ("black",))
    assert legal(position(ring=FULL), "pick") == []


def test_an_upgrade_works_before_the_effects_of_its_build_gz21():
    state = position(gizmos=[327, 329, 330, 217], ring=FULL, archive=[233])
    play(state, "build 233", "pay", "use 217", "pick red", "pick blue")
    assert sum(state.players[0].ring) == 7


def test_a_card_filed_in_research_is_built_from_the_archive_gz22_gz26():
    state = position(gizmos=[331, 307], ring="red red", top=[201])
    play(state, "research 2", "file 201")
    assert state.pending == (1,)
    play(state, "end", "pick red", "build 201")
    assert (ring(state), state.pending) == ("", (307,))


def test_research_takes_what_is_left_and_never_closes_by_itself_gz23_gz24():
    state = position(archive=[101], top=[301, 302])
    state.decks[3] = state.decks[3][:2]
    play(state, "research 3")
    assert legal(state) == ["take none", "order 301", "order 302"]
    play(state, "take none")
    assert (state.decks[3], state.turn) == ((301, 302), 1)


def test_the_player_orders_the_returned_cards_gz25():
    state = position(gizmos=[133], top=[201, 202, 203, 204])
    assert play(state, "research 2", "order 203", "order 204", "order 202").undoable
    assert legal(state, "order") == []
    assert not play(state, "file 204").undoable
    assert state.decks[2][-3:] == (203, 202, 201)


def test_a_research_shows_others_only_its_level_and_size():
    state = position(top=[201, 202, 203])
    events = play(state, "research 2").events
    assert [event.data for event in events if event.visible_to(1)] == [{"level": 2, "count": 3}]
    assert (GAME.view(state, 1).research, GAME.view(state, 1).researching) == (None, (2, 3))
    assert GAME.view(state, 0).research.cards == (201, 202, 203)


def test_the_research_that_builds_a_ban_on_it_ends_normally_gz48():
    state = position(gizmos=[316], ring="yellow yellow yellow yellow", top=[325, 301, 302])
    play(state, "research 3", "build 325")
    assert (state.decks[3][-2:], state.turn) == ((301, 302), 1)
