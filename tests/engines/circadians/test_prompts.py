"""What players are asked."""

import pytest

from engines.circadians.words.things import power
from tests.engines.circadians.positions import (
    GAME,
    acting,
    choices,
    finish_round,
    give,
    legal,
    occupy,
    offering,
    planning,
    play,
    prompt,
    recited,
    use,
)


def test_a_plan_is_taps_for_garages_one_pick_by_yield_and_a_confirmation():
    state = planning(1, 3, 4, 6, algae=0)
    give(state, 0, algae=0)
    for label in "6", "4":
        play(state, choices(state)[label].play)
    assert "You are 1 algae short of the fees" in prompt(state).detail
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


def test_the_best_ways_to_farm_confirm_the_plan_at_one_tap():
    state = planning(1, 3, 4)
    play(state, "garage 4")
    best, every = (group.choices for group in prompt(state).groups[1:3])
    assert [each.label for each in best] == [each.label for each in every[:2]]
    play(state, best[0].play)
    assert 0 not in GAME.waiting(state)


def test_a_die_is_not_said_to_serve_a_closed_place():
    event = next(
        each.id
        for each in GAME.parts().events.values()
        if "Mining Camp is closed" in power(GAME.parts(), each.id)
    )
    state = planning(6)
    assert "mines" in use(state, 6)
    state.board.events += (event,)
    assert "mines" not in use(state, 6)


def test_only_legal_places_have_buttons_and_the_others_a_reason():
    state = occupy(acting(3, water=7, event="e12"), "market", (1, 1))
    assert list(choices(state)) == [
        "Mining Camp: 3 gems for 7 water",
        "Headquarters: 2 cards",
        "Headquarters: 5 water",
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
    assert {f"As a {value}" for value in (1, 2, 4, 5, 6)} <= set(choices(state, "negotiation"))
    assert "Green: 3 points for 4 algae, as a 5" in choices(state, "negotiation 5")
    assert "It earns an advancement." in prompt(state, "negotiation 5").detail


def test_a_tile_and_its_garage_are_chosen_before_anything_is_paid():
    state = offering(acting(3), "upgrade", "u01", "u09", "u14")
    last = choices(state, choices(state, "foundry")["Tanker, for 8 water"].menu)["Garage 2"]
    assert (last.play, last.final) == ("send foundry water;take u09 2", True)


def test_a_trade_can_be_repeated_as_often_as_the_die_and_the_stock_allow():
    state = acting(6, water=10, algae=0, energy=0)
    play(state, "send market")
    play(state, choices(state)["9 water → 6 algae"].play)
    assert "You would then hold 1 water" in prompt(state).detail
    assert prompt(state).question == "You may make 3 more trades."


@pytest.mark.parametrize(("owed", "warning", "kept"), [(0, "that is 1 over the 5", 4), (1, "", 3)])
def test_a_die_that_is_owed_is_not_counted_among_those_kept(owed, warning, kept):
    state = acting(3, active=5, owed=owed, water=30, algae=9, energy=9, gem=9)
    assert f"and you keep {kept}." in prompt(state, "negotiation").detail
    one_die = next(each for label, each in choices(state, "academy").items() if label.startswith("1 die"))
    assert one_die.hint.removesuffix(" that you may keep") == warning


def test_the_last_to_choose_is_not_promised_an_undo():
    plan, draft = planning(4), GAME.setup(2, 1)
    play(plan, "garage 4", 0)
    play(plan, f"garage {' '.join(map(str, plan.screens[1].roll))}; confirm", 1)
    play(draft, f"keep {draft.screens[1].pack[0]}", 1)
    for state in plan, draft:
        group = prompt(state, seat=0).groups[-1]
        assert GAME.waiting(state) == (0,)
        assert group.note == "You can undo this, unless you choose last."
        assert all(choice.final for choice in group.choices)


def test_a_plan_is_final_when_nobody_else_has_a_die_to_assign():
    state = planning(4)
    state.board.bases[1].rolled = 0
    assert prompt(state, seat=0).groups[1].note == "The actions then begin, so this is final."


@pytest.mark.parametrize(("dice", "over"), [(3, False), (4, True)])
def test_a_harvested_die_that_cannot_be_kept_is_said_to_go_back(dice, over):
    state, warning = planning(*[6] * dice, farms="f14"), "1 die would go straight back: you may keep 5."
    way = next(each for each in prompt(state, seat=0).groups[2].choices if "2 dice" in each.label)
    assert way.hint.startswith(warning) == over
    play(state, way.play, 0)
    assert (warning in prompt(state, seat=0).detail) == over
    assert (warning in recited(state)["Your things"]) == over
    play(state, "confirm", 0)
    play(state, f"garage {' '.join(map(str, state.screens[1].roll))}; confirm", 1)
    assert ("A returned 1 die" in finish_round(state)) == over


def test_a_dies_uses_are_alternatives():
    assert use(planning(3), 3) == (
        "makes 3 trades, mines 3 gems for 7 water, drives south-east or earns an advancement"
    )


def test_cards_are_said_to_be_items_and_plans_keep_their_word():
    state = acting(3)
    assert prompt(state, "hq").detail.endswith("Cards are items, to play at the Depository.")
    assert "Cards" not in prompt(state, "academy").detail
    moves = GAME.moves(state, 0)
    move = next(each for each in moves if str(each) == "send hq card")
    assert GAME.words.terms(GAME.view(state, 0), moves, move).deal == "Headquarters: 2 cards (your 3)"


@pytest.mark.parametrize(("dice", "label"), [(2, "Stop both: gain 4"), (3, "Stop all 3: gain 6")])
def test_two_dice_are_both(dice, label):
    assert choices(acting(*[1] * dice))[f"{label} water"].play == "stop"


@pytest.mark.parametrize(
    ("slot", "told"),
    [
        ("ad3", ": gained 1 die."),
        ("ad1", ", “take a farm tile”."),
        ("ad5", ", “move your harvester a step”."),
    ],
)
def test_the_log_says_what_an_advancement_gave(slot, told):
    state = acting(4)
    play(state, "send negotiation ng1")
    assert f"The first 4 earned an advancement{told}" in play(state, f"advance {slot}")
