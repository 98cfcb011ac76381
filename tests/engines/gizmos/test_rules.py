"""The rules that no worked example shows."""

from collections import Counter

import pytest

from engines import IllegalMove, Move
from engines.gizmos.state import Options
from tests.engines.gizmos.positions import GAME, arrange, legal, play, position, ring

FULL = "red red yellow blue black"


def test_the_cards_gz3_gz27():
    cards = GAME.parts().cards.values()
    assert len(cards) == 112
    for level, each, costs, points in [(1, 9, 36, 36), (2, 9, 92, 92), (3, 8, 186, 172)]:
        deck = [card for card in cards if card.level == level]
        colours = dict.fromkeys(["red", "yellow", "blue", "black"], each) | (
            {"multi": 4} if level == 3 else {}
        )
        assert Counter(card.colour for card in deck) == colours
        assert (sum(card.cost for card in deck), sum(card.vp for card in deck)) == (costs, points)
    assert {card.id for card in cards if card.vp != card.cost} == {323, 324, 325, 326, 333, 334, 335, 336}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_set_up_gz1_to_gz7(players):
    view = GAME.view(GAME.setup(players, 9), None)
    assert view.deck_sizes == {1: 32, 2: 33, 3: 14}
    assert [len(row) for row in view.display.values()] == [4, 3, 2]
    assert (len(view.row), view.hopper_size, view.turn, len(view.areas)) == (6, 46, 0, players)
    for area in view.areas:
        assert (area.machine.storage, area.machine.archive, area.machine.research) == (5, 1, 3)
        assert (sum(area.ring), area.archive, area.tokens) == (0, (), 0)
        assert [(card.level, card.type) for card in area.machine.cards] == [(0, "file")]


def test_the_hopper_colours_can_be_hidden_and_nothing_can_be_brought():
    assert GAME.view(GAME.setup(2, 0, Options(show_hopper=False)), 0).hopper is None
    with pytest.raises(ValueError, match="bring nothing"):
        GAME.setup(2, 0, brought=["a deck", None])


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


def test_an_early_effect_may_wait_for_a_later_one_gz41():
    state = position(gizmos=[101, 107], display=[205])
    play(state, "file 205", "use 101", "pick red")
    assert legal(state) == ["use 1", "use 107", "end"]
    play(state, "use 107", "use 1")
    assert sum(state.players[0].ring) == 3


def test_two_copies_each_work_once_gz40():
    state = position(gizmos=[107, 109])
    play(state, "pick red", "use 109", "use 107")
    assert sum(state.players[0].ring) == 3


def test_effects_lapse_and_gizmos_are_idle_again_gz43():
    state = position(gizmos=[301], display=[205])
    play(state, "file 205", "end")
    assert (state.players[0].tokens, state.pending, state.used, state.turn) == (0, (), (), 1)


def test_an_impossible_effect_waits_until_it_is_possible_gz44():
    state = position(gizmos=[309, 314], ring="red", archive=[102], display=[101])
    play(state, "build 101")
    assert (state.pending, legal(state)) == ((309, 314), ["use 314", "end"])
    play(state, "use 314", "build 102")
    assert legal(state) == ["use 309", "end"]


def test_an_effect_can_be_stopped_after_any_marble_gz45():
    state = position(gizmos=[303], display=[205])
    play(state, "file 205", "use 303")
    assert legal(state) == ["draw", "stop"]
    play(state, "stop")
    assert (sum(state.players[0].ring), legal(state)) == (1, ["use 1", "end"])


def test_the_research_that_builds_a_ban_on_it_ends_normally_gz48():
    state = position(gizmos=[316], ring="yellow yellow yellow yellow", top=[325, 301, 302])
    play(state, "research 3", "build 325")
    assert (state.decks[3][-2:], state.turn) == ((301, 302), 1)


def test_four_of_level_3_end_the_game_and_the_last_seat_ends_it_at_once_gz49_gz50():
    state = arrange([{}, {"gizmos": [321, 322, 317], "ring": "red red red red"}], display=[301])
    play(state, "pick red", "build 301")
    assert GAME.result(state).ranks == (2, 1)
    with pytest.raises(IllegalMove, match="over"):
        play(state, "pick red")


@pytest.mark.parametrize(("deck", "ends"), [((102, 103, 104, 107), True), ((102, 103, 104, 101), False)])
def test_a_dead_position_ends_the_game_unless_a_deck_holds_a_way_out_gz51(deck, ends):
    stuck = [{"ring": "red red red red red", "archive": [card]} for card in (315, 316)]
    state = arrange(stuck, display=[108, 109, 110, 111, 202, 203, 204, 302, 303], empty=[1, 2, 3])
    state.decks[1] = deck
    play(state, "research 1", "take none", "research 1", "take none")
    assert state.over == ends
