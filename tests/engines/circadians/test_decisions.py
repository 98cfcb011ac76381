"""What players are asked, what is done for them, and what they may type."""

import pytest

from engines import IllegalMove
from engines.circadians.state import Die
from engines.circadians.words.things import power
from engines.core import shortcuts
from tests.engines.circadians.positions import (
    GAME,
    acting,
    automatic,
    choices,
    give,
    legal,
    occupy,
    offering,
    planning,
    play,
    prompt,
    typed,
)


def test_a_plan_is_taps_for_garages_one_pick_by_yield_and_a_confirmation():
    state = planning(1, 3, 4, 6, algae=0)
    give(state, 0, algae=0)
    for label in "6", "4":
        play(state, choices(state)[label].play)
    assert "Fees: 1 algae, and you hold 0" in prompt(state).detail
    assert "Unless you gain 1 more algae" in prompt(state).detail
    yields = [choice.label for choice in prompt(state).groups[2].choices]
    assert len(set(yields)) == len(yields)
    assert {"7 water + 2 algae", "10 water", "Place by hand…"} <= set(yields)
    assert "7 water" not in yields
    play(state, choices(state)["10 water"].play)
    assert "Forecast harvest: 12 water." in prompt(state).detail
    assert (list(choices(state)), prompt(state).resets) == (["Confirm"], True)


def test_the_yields_are_cut_to_24():
    state = planning(1, 2, 3, 5, 6, farms="f10 f11 f12 f13")
    *yields, last = prompt(state).groups[2].choices
    assert (len(yields), last.label) == (24, "Place by hand…")


def test_only_legal_places_have_buttons_and_the_others_a_reason():
    state = occupy(acting(3, water=7, event="e12"), "market", (1, 1))
    assert list(choices(state)) == [
        "Mining Camp: 3 gems for 7 water",
        "Headquarters…",
        "Cantina: gain 2 water",
    ]
    reasons = prompt(state).groups[1].missing
    for reason in "Market: no free space", "Control Room: closed", "Foundry and Academy: you cannot pay":
        assert reason in reasons


def test_an_adjusted_value_is_asked_only_where_it_matters():
    state = acting(3, upgrades={1: "u08"})
    assert legal(state, "send foundry") == ["send foundry water"]
    assert legal(state, "send market") == ["send market as 6"]
    assert legal(state, "send mining") == ["send mining", "send mining as 2", "send mining as 5"]
    assert {f"Use as {value}" for value in (1, 2, 4, 5, 6)} <= set(choices(state, "negotiation"))
    assert (
        choices(state, "negotiation 5")["Green: 3 points for 4 algae, as a 5"].hint == "Earns an advancement"
    )


def test_a_tile_and_its_garage_are_chosen_before_anything_is_paid():
    state = offering(acting(3), "upgrade", "u01", "u09", "u14")
    last = choices(state, choices(state, "foundry")["Tanker, for 8 water"].menu)["Garage 2"]
    assert (last.play, last.final) == ("send foundry water;take u09 2", True)


def test_a_stop_is_automatic_without_the_fee_but_opt_in_when_it_depends_on_the_hand():
    assert automatic(acting(1, 2, gone=1, water=9)) == "stop"
    stuck = occupy(acting(1, water=0, hand="i01"), "hq", (1, 1), (1, 1))
    assert (automatic(stuck), automatic(stuck, pass_for_me=True)) == ("", "stop")
    stuck.board.early = (Die(0, 1),)
    assert (automatic(stuck), automatic(stuck, pass_for_me=True)) == ("", "skip")
    assert automatic(acting(1), pass_for_me=True) == ""


def test_who_is_awaited_does_not_tell_whether_a_clan_could_play_a_card():
    for hand, moves in ("i26", ["clan", "decline"]), ("i06", ["decline"]):
        state = acting(1, gem=3, water=5, hand=hand)
        play(state, "send negotiation nr1; advance die")
        assert (GAME.waiting(state), legal(state), automatic(state)) == ((0,), moves, "")


def test_a_free_gift_from_a_clan_is_taken():
    state = acting(1, clans="green-a")
    play(state, "send negotiation ng1; advance die")
    assert (automatic(state), automatic(state, take_gifts=False)) == ("clan", "")


def test_undo_reaches_back_until_a_card_is_drawn_or_the_turn_is_handed_over():
    state = acting(1, clans="green-a")
    steps = shortcuts.play(GAME, state, 0, "send negotiation ng1; advance gems; clan").steps
    assert [outcome.undoable for _, outcome in steps] == [True, True, False]
    steps = shortcuts.play(GAME, state, 0, "send negotiation ng1; advance cards").steps
    assert [outcome.undoable for _, outcome in steps] == [True, False]


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("send Mining Camp", "send mining"),
        ("send to the Control Room as a 2", "send control as 2"),
        ("send control north-east", "send control as 2"),
        ("send Headquarters 2 cards", "send hq card"),
        ("send academy 1 die", "send academy 1"),
        ("send academy 1 as 2", "send academy 1"),
        ("send 3 to mining", "send mining"),
        ("mining camp", "send mining"),
        ("go to the market", "send market as 4"),
        ("negotiate green", "send negotiation ng1"),
        ("cantina", "skip"),
        ("send market", "send market as 4"),
        ("send negotiation green 3", "send negotiation ng1"),
        ("send depository Ice Core, row B", "send depository i01 b"),
    ],
)
def test_moves_may_be_typed_in_words(text, move):
    state = acting(3, upgrades={1: "u01"}, hand="i01")
    assert typed(state, text) == [move]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("send hq", "could mean “send hq card”"),
        ("send laboratory", "two equal dice"),
        ("send mining as 5", "It can do “send mining” .3 gems for 7 water"),
        ("send 5 mining", "Your 3 goes first"),
        ("send 3 to hq", "could mean"),
        ("send negotiation ng1; advance 1", "could mean"),
        ("undo", "use /undo"),
        ("send moon", "Name a place"),
        ("send market; trade 4 water for algae", "The rate is 3 water → 2 algae"),
        ("confirm", "You cannot do that now"),
    ],
)
def test_a_refusal_gives_the_reason(text, reason):
    with pytest.raises(IllegalMove, match=reason):
        play(acting(3), text)


def test_a_number_before_the_place_is_the_die_and_not_an_amount():
    with pytest.raises(IllegalMove, match="could mean"):
        play(acting(3, energy=5), "send 3 to academy")


def test_a_harvester_is_not_turned_unasked():
    with pytest.raises(IllegalMove, match="send control as 6"):
        play(acting(1, upgrades={1: "u06"}, hex="h20"), "send control")


def test_plans_and_trades_are_read_as_people_say_them():
    state = planning(1, 2, 4, 6)
    play(state, "garage 4 in garage 1; farm water 6 algae 2")
    assert (state.screens[0].garages, state.screens[0].farm_dice[:3]) == ((4,), (0, 6, 2))
    assert "traded 3 water for 2 algae" in play(acting(1), "market; trade for algae with water; done")


def test_the_best_ways_to_farm_confirm_the_plan_at_one_tap():
    state = planning(1, 3, 4)
    play(state, "garage 4")
    best, every = (group.choices for group in prompt(state).groups[1:3])
    assert [each.label for each in best] == [each.label for each in every[:2]]
    play(state, best[0].play)
    assert 0 not in GAME.waiting(state)


def test_a_trade_can_be_repeated_as_often_as_the_die_and_the_stock_allow():
    state = acting(6, water=10, algae=0, energy=0)
    play(state, "send market")
    play(state, choices(state)["9 water → 6 algae"].play)
    assert "You would then hold 1 water" in prompt(state).detail
    assert prompt(state).question == "You may make 3 more trades."


def test_a_die_is_not_said_to_serve_a_closed_place():
    event = next(
        each.id
        for each in GAME.parts().events.values()
        if "Mining Camp is closed" in power(GAME.parts(), each.id)
    )
    state = planning(6)
    assert "mines" in choices(state)["6"].hint
    state.board.events += (event,)
    assert "mines" not in choices(state)["6"].hint
