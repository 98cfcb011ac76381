"""What players are asked."""

import pytest

from bot.ui.choices import is_list
from engines.circadians.words.descriptions import power
from engines.core.planning.steps import move_text
from engines.core.words.symbols import shown
from tests.engines.circadians.positions import (
    GAME,
    PARTS,
    acting,
    assigning,
    choices,
    finish_round,
    give,
    legal,
    occupy,
    offering,
    play,
    prompt,
    recited,
    use,
)


def test_a_plan_is_taps_for_garages_one_pick_by_yield_and_a_confirmation():
    state = assigning(1, 3, 4, 6, algae=0)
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
    state = assigning(1, 2, 3, 5, 6, farms="f10 f11 f12 f13")
    *yields, last = prompt(state).groups[2].choices
    assert (len(yields), last.label) == (24, "Place by hand…")


def test_the_best_ways_to_farm_confirm_the_plan_at_one_tap():
    state = assigning(1, 3, 4)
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
    state = assigning(6)
    assert "mines" in use(state, 6)
    state.board.events += (event,)
    assert "mines" not in use(state, 6)


def test_only_legal_places_have_buttons_and_the_others_a_reason():
    state = occupy(acting(3, water=7, event="e12"), "market", (1, 1))
    assert list(choices(state)) == [
        "HQ: 2 cards",
        "HQ: 5 water",
        "Mining Camp: 3 gems for 7 water",
        "Cantina: 2 water",
    ]
    reasons = prompt(state).groups[-1].missing
    for reason in "Market: full", "Control Room: closed", "Academy and Negotiation: too dear":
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
    play(state, choices(state)["9 water→6 algae"].play)
    assert "You would then hold 1 water" in recited(state)["Your things"]
    assert prompt(state).question == "You may make 3 more trades."


@pytest.mark.parametrize(("owed", "warning", "kept"), [(0, "that is 1 over the 5", 4), (1, "", 3)])
def test_a_die_that_is_owed_is_not_counted_among_those_kept(owed, warning, kept):
    state = acting(3, active=5, owed=owed, water=30, algae=9, energy=9, gem=9)
    assert f"you keep {kept} dice." in prompt(state, "negotiation").detail
    one_die = next(each for label, each in choices(state, "academy").items() if label.startswith("1 die"))
    assert one_die.hint.removesuffix(" that you may keep") == warning


def test_the_last_to_choose_is_not_promised_an_undo():
    plan, draft = assigning(4), GAME.setup(2, 1)
    play(plan, "garage 4", 0)
    play(plan, f"garage {' '.join(map(str, plan.screens[1].roll))}; confirm", 1)
    play(draft, f"keep {draft.screens[1].pack[0]}", 1)
    for state in plan, draft:
        group = prompt(state, seat=0).groups[-1]
        assert GAME.waiting(state) == (0,)
        assert group.note == "The * holds only if you choose last."
        assert all(choice.final for choice in group.choices)


def test_a_plan_is_final_when_nobody_else_has_a_die_to_assign():
    state = assigning(4)
    state.board.bases[1].rolled = 0
    assert prompt(state, seat=0).groups[1].note == "The actions then begin, so this is final."


@pytest.mark.parametrize(("dice", "over"), [(3, False), (4, True)])
def test_a_harvested_die_that_cannot_be_kept_is_said_to_go_back(dice, over):
    state, warning = assigning(*[6] * dice, farms="f14"), "1 die would go straight back: you may keep 5."
    way = next(each for each in prompt(state, seat=0).groups[2].choices if "2 dice" in each.label)
    assert way.hint.startswith(warning) == over
    play(state, way.play, 0)
    assert (warning in prompt(state, seat=0).detail) == over
    assert (warning in recited(state)["Your things"]) == over
    play(state, "confirm", 0)
    play(state, f"garage {' '.join(map(str, state.screens[1].roll))}; confirm", 1)
    assert ("A returned 1 die" in finish_round(state)) == over


def test_a_dies_uses_are_alternatives():
    assert use(assigning(3), 3) == (
        "makes 3 trades, mines 3 gems for 7 water, drives south-east or earns an advancement"
    )


def test_cards_are_said_to_be_items_and_plans_keep_their_word():
    state = acting(3)
    assert prompt(state, "hq").detail.endswith("Cards are items, to play at the Depository.")
    assert "Cards" not in prompt(state, "academy").detail
    moves = GAME.moves(state, 0)
    move = next(each for each in moves if str(each) == "send hq card")
    assert move_text(GAME, GAME.parts(), state, 0, move) == "Headquarters: 2 cards (your 3)"


@pytest.mark.parametrize(("dice", "label"), [(2, "Stop both: gain 4"), (3, "Stop all 3: gain 6")])
def test_two_dice_are_both(dice, label):
    assert choices(acting(*[1] * dice), "cantina")[f"{label} water"].play == "stop"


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


def test_a_trade_that_uses_up_the_die_ends_the_visit():
    state = acting(2, 1, water=9)
    play(state, "send market")
    once, twice = (choices(state)[label] for label in ("3 water→2 algae", "6 water→4 algae"))
    assert (once.final, twice.final) == (False, True)
    assert "traded 6 water for 4 algae" in play(state, twice.play)


def test_a_draft_choice_is_marked_final_just_where_it_could_be():
    seen = set()
    for first in "keep", "leader":
        state = GAME.setup(2, 1)
        while state.board.phase == "draft":
            while 1 in GAME.waiting(state):
                GAME.apply(state, 1, GAME.moves(state, 1)[0])
            for group in prompt(state, seat=0).groups:
                move = next(each for each in GAME.moves(state, 0) if str(each) == group.choices[0].play)
                final = not GAME.apply(state.copy(), 0, move).undoable
                assert (group.choices[0].final, bool(group.note)) == (final, final)
                seen.add((move.verb, final))
            moves = GAME.moves(state, 0)
            GAME.apply(state, 0, next((move for move in moves if move.verb == first), moves[0]))
    assert len(seen) == 4


def test_a_step_has_its_price_and_both_yields():
    asked = prompt(acting(1), "control")
    (step,) = asked.groups[0].choices
    assert (asked.question, asked.detail) == (
        "Pay 2 water to move your harvester?",
        "Now: 2 water each harvest.",
    )
    assert (step.label, step.hint) == ("Go north", "after the step: 4 water each harvest")


def test_a_raised_price_is_the_same_in_words_and_has_its_cause():
    event = next(each.id for each in PARTS.events.values() if each.name == "Quarantine")
    state = acting(3, hand="i25 i01", event=event, water=20, algae=9, energy=9)
    assert "Prices include 1 algae for Quarantine." in prompt(state, "depository").detail
    assert choices(state, "depository")["Dew Collector"].hint.startswith("For 2 algae + 1 energy.")
    assert "for 2 algae and 1 energy now (printed: 1 algae and 1 energy)" in recited(state)["Your things"]


def test_a_plan_in_words_has_the_upgrades_and_the_farms_within_a_panels_room():
    told = recited(assigning(2, 3, 5, upgrades={1: "u01"}, hand="i01 i12 i25"))["Your things"][:1400]
    for fact in (
        "Garage 1 has the Skiff. Change a die by 1.",
        "Booster: ",
        "Energy farm, by die",
        "Dew Collector",
    ):
        assert fact in told


def test_a_long_turn_is_told_in_lines_that_a_recap_can_hold():
    state = offering(
        acting(3, 3, upgrades={1: "u13", 2: "u18"}, water=30, algae=9), "farm", "f01", "f02", "f10"
    )
    events = []
    for verb in "send laboratory", "take":
        move = next(each for each in GAME.moves(state, 0) if str(each).startswith(verb))
        events += GAME.apply(state, 0, move).events
    name = "Bartholomew of the Long Valley"
    lines = [shown(line) for line in GAME.words.story(GAME.view(state, None), events, [name, "B"])]
    assert len(" ".join(lines)) > 160 > max(map(len, lines))
    assert lines[1].startswith(name)


def test_every_place_is_a_button_even_when_all_are_open():
    groups = prompt(acting(3, 3, hand="i01", water=30, algae=9, energy=9)).groups
    assert sum(len(group.choices) for group in groups) == 11
    assert not any(map(is_list, groups))


def test_a_leaders_single_gift_is_told_apart_from_its_lasting_powers():
    assert power(GAME.parts(), "l5").endswith("Control Room; start with 5 water more")
