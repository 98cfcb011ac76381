"""Every price, yield and point that a control names is what its move then does."""

from collections import Counter

import pytest

from engines.circadians.state import OwnedDie
from tests.conformance.playouts import positions
from tests.engines.circadians.positions import (
    GAME,
    PARTS,
    acting,
    assigning,
    choices,
    finish_round,
    gist,
    give,
    negotiated,
    occupy,
    play,
    prompt,
    recited,
)
from tests.engines.circadians.promises import checks, short_of_supplies

RICH = {"water": 30, "algae": 9, "energy": 9, "gem": 9}


def check_all(state, seat=0):
    found = list(checks(state, seat))
    assert not [each for each in found if each[2] != each[3]]
    return Counter(kind for kind, *_ in found)


@pytest.mark.parametrize("players", GAME.players)
def test_the_controls_of_computer_games_keep_their_promises(players):
    checked = Counter()
    for at, (state, seat, move) in enumerate(positions(GAME, players, 1, 70)):
        if move:
            checked += check_all(state, seat)
            if at % 3 == 0 and state.board.phase in ("plan", "action"):
                checked += check_all(short_of_supplies(state, seat, at % 2), seat)
    assert {"forecast", "farm yield", "price", "points", "goods at depository", "not now"} <= set(checked)


@pytest.mark.parametrize("leader", PARTS.leaders)
def test_each_leader_keeps_them(leader):
    check_all(assigning(1, 3, 6, leader=leader, farms="f14"))
    for state in (acting(value, value, leader=leader, hand="i01 i34", **RICH) for value in (1, 6)):
        check_all(state)
        play(state, "send market; trade water algae")
        check_all(state)


@pytest.mark.parametrize("left", [0, 1])
def test_no_die_or_card_is_promised_that_the_supply_lacks(left):
    check_all(short_of_supplies(assigning(1, 3, 6, farms="f08 f09 f14"), 0, left))
    state = acting(3, upgrades={1: "u18"}, event="e08", clans="yellow-b red-b", hand="i01", **RICH)
    state = short_of_supplies(state, 0, left)
    assert ("Row A: gain 1 die" in choices(state, "depository 3 i01")) == bool(left)
    check_all(state)
    for text in "send negotiation nr1", "advance ad4":
        GAME.apply(state, 0, next(move for move in GAME.moves(state, 0) if str(move) == text))
        check_all(state)


@pytest.mark.parametrize(
    ("value", "place", "hint"),
    [
        (3, "hq", "2 item cards or 5 water; the die then acts first next round"),
        (3, "academy", "1 die for 1 energy, 2 dice for 3 energy or 3 dice for 5 energy"),
        (3, "mining", "3 gems for 7 water, or more by adjusting the die"),
        (6, "mining", "4 gems for 10 water, or another deal by adjusting the die"),
        (1, "control", "North for 2 water, or another direction by adjusting the die"),
    ],
)
def test_ul_kah_tal_is_promised_more_only_where_there_is_more(value, place, hint):
    assert gist(acting(value, leader="l3", **RICH), place) == hint


def test_a_setback_that_cannot_be_paid_says_what_it_would_take():
    state = negotiated(acting(1, water=2, algae=4, active=1), {"ad1": "1"}, ng3=(1, 1))
    play(state, "send negotiation ng1")
    assert choices(state)["Lose 5 water"].hint == "you would lose only 2 water"
    assert choices(state)["Lose an upgrade"].hint == "this would cost you nothing"
    check_all(state)


def test_an_item_whose_effect_would_do_nothing_says_so():
    state = acting(1, hand="i34", farms="f01 f02 f03 f04", **RICH)
    assert prompt(state, "depository").detail.startswith(
        "2 points. Take a farm tile. That would do nothing now."
    )
    item = choices(give(state, 0, hand="i01"), "depository")["Greenhouse Kit"]
    assert item.hint == "For 9 water + 2 algae. Take a farm tile. That would do nothing now"
    check_all(state)


def test_the_fee_is_blamed_where_it_makes_a_space_too_dear():
    state = acting(1, 1, gone=1, algae=4, energy=3)
    assert prompt(state, "negotiation").groups[0].note.endswith("left after the fee.")


def test_a_full_negotiation_board_is_not_blamed_on_the_price():
    state = acting(1, **RICH)
    state.board.negotiated = dict.fromkeys(PARTS.spaces[2], OwnedDie(1, 1))
    assert "Negotiation: full." in prompt(state).groups[-1].missing


def test_the_rival_is_not_said_to_move_before_a_die_from_headquarters():
    state = occupy(acting(1, players=1), "hq", (0, 2), None)
    finish_round(state)
    play(state, "garage " + " ".join(map(str, state.screens[0].roll)))
    assert prompt(state).groups[0].note == "The actions then begin, so this is final."


@pytest.mark.parametrize(
    ("others", "note"), [("", "so this is final"), (" ".join(list(PARTS.items)[20:29]), "choose last")]
)
def test_discards_can_be_undone_only_while_another_player_may_be_choosing(others, note):
    state = give(acting(1, hand=" ".join(list(PARTS.items)[:10])), 1, hand=others)
    finish_round(state)
    assert note in prompt(state).groups[0].note
    assert check_all(state)["several answers"]
    play(state, "discard Ice Core")
    assert prompt(state).detail == "You have chosen to discard Ice Core."


def test_the_draft_recalls_the_picks_from_earlier_packs():
    state, names = GAME.setup(2, 1), []
    for _ in range(2):
        names.append(PARTS.items[state.screens[0].pack[0]].name)
        play(state, f"keep {state.screens[0].pack[0]}", 0)
        assert all(name in prompt(state, seat=0).detail for name in names)
        play(state, f"keep {state.screens[1].pack[0]}", 1)
        for text in prompt(state).detail, recited(state)["Your things"].splitlines()[0]:
            assert all(name in text.partition("You have chosen")[2] for name in names)
