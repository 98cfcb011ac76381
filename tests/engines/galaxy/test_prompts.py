"""What players are asked."""

import pytest

from engines import IllegalMove
from tests.conformance.playouts import positions
from tests.engines.galaxy.positions import GAME, SHIPPING, choices, play, prompt, revealed, rolled, typed


def test_a_plain_assignment_is_two_taps():
    state = rolled({"explore": "WW", "wild": "R", "worlds": "gem_world"}, {"ship": "W"})
    settle = choices(state)["Settle"]
    assert settle.hint == "2 dice; enough to complete Gem World"
    play(state, settle.play)
    assert prompt(state).detail.startswith("Workers: Explore 1 white; Settle 1 white + 1 red.")
    play(state, choices(state)["Lock"].play)
    assert GAME.waiting(state) == (1,)


def test_a_better_layout_is_rearranged_and_locked_at_one_tap():
    state = rolled({"settle": "W", "produce": "WW", "ship": "W", "worlds": "alien_sentinels"}, {"ship": "W"})
    play(state, "select settle")
    layout = choices(state)["3 Settle"]
    assert layout.play == "move 0 0 3 0 0;lock"
    assert [move.split()[0] for move in typed(state, layout.play)] == ["dictate", "move", "lock"]
    with pytest.raises(IllegalMove, match="no way to that many"):
        typed(state, "move 0 0 4 0 0")


def test_the_plan_says_why_nothing_more_can_be_moved():
    state = rolled({"settle": "W", "produce": "WW", "ship": "W"}, {"ship": "W"})
    play(state, "select settle", "dictate white ship", "move white produce settle")
    assert prompt(state).groups[-1].missing == (
        "Move a die: no wild die is free, and no power or Dictate is left to move one. "
        "Dictate: you have used it this round."
    )


def test_offers_need_no_heading():
    state = rolled({"settle": "W", "ship": "R"}, {"ship": "W"})
    play(state, "select settle")
    offers = dict(GAME.words.offers(GAME.view(state, 0), GAME.moves(state, 0)))
    assert offers["dictate white settle"] == "Put back white in Settle"


def test_stock_warns_of_lost_credits_and_abandoning_is_a_multi_select():
    state = revealed("explore", explore="WW", credits=7, devs="public_works")
    assert (choices(state)["Stock: +$2"].hint, choices(state)["Stock with all: +$3"].hint[:16]) == (
        "",
        "$1 would be lost",
    )
    assert prompt(state, "abandon").groups[0].several
    play(state, "abandon public_works")
    assert list(choices(state)) == ["Abandon and draw 2"]


def test_explorers_stock_and_scout_at_one_tap_while_the_money_fits():
    state = revealed("explore", explore="WWWW", credits=6)
    mixed = [label for label in choices(state) if label.endswith(("scout: +$2", "scout: +$4", "scout: +$6"))]
    assert mixed == ["Stock ×1 and scout: +$2", "Stock ×2 and scout: +$4"]
    assert typed(state, choices(state)[mixed[1]].play) == ["stock", "stock", "scout"]


def test_shipping_shows_results_with_the_usual_shipper_and_another_can_be_chosen():
    state = revealed("ship", **SHIPPING)
    assert choices(state)["Gem World: trade for $3"].play == "trade gem_world white white"
    assert choices(state)["Gem World: consume for 2 chips"].play == "consume gem_world white blue"
    assert (
        choices(state, "shipper white")["Gem World: consume for 1 chip"].play
        == "consume gem_world white white"
    )
    assert "Consume all for 4 chips" in choices(state)


def test_a_chip_bought_at_the_cap_is_shown_as_a_payment():
    state = revealed(
        "ship", tableau="galactic_bankers gem_world", goods=[("gem_world", "W")], ship="W", credits=10
    )
    assert "Gem World: trade for 1 chip, paying $1, at the $10 limit" in choices(state)


def test_one_good_is_traded_and_the_rest_consumed_at_one_tap():
    state = revealed("ship", **SHIPPING)
    made = typed(state, choices(state)["Trade one, consume the rest"].play)
    assert [move.split()[0] for move in made] == ["trade", "consume"]


@pytest.mark.parametrize(
    ("phase", "things", "hint"),
    [
        ("Settle", {"worlds": "runaway_robots"}, "3 dice; enough to complete Runaway Robots"),
        ("Settle", {"worlds": "alien_sentinels"}, "3 dice; Alien Sentinels would still need 3 more"),
        ("Settle", {}, "3 dice; that stack is empty, so nothing is built"),
        (
            "Develop",
            {"devs": "investment_credits export_duties public_works", "piles": ("WW", "")},
            "3 dice; enough to complete Investment Credits and Export Duties",
        ),
        ("Explore", {"credits": 10}, "3 dice; each gives $2 or a tile; you can hold no more money"),
        (
            "Explore",
            {"tableau": "alien_archaeology major_research_labs"},
            "3 dice and 1 extra worker; each gives $2 or a tile; yellow gives $4; you can hold only $9 more",
        ),
    ],
)
def test_a_phase_is_offered_with_what_its_workers_would_do(phase, things, hint):
    assert choices(rolled({"wild": "RGY", **things}, {"ship": "W"}))[phase].hint == hint


def test_a_scout_that_pays_says_so():
    state = revealed("explore", tableau="alien_research_team", explore="WY")
    assert {"Scout: +$1", "Stock ×1 and scout: +$3"} <= set(choices(state))


def test_a_wait_for_income_names_the_tile_and_the_phase():
    rival = {"settle": "WR", "worlds": "artist_colony"}
    state = revealed("settle ship", rival, tableau="space_tourism gem_world")
    assert prompt(state, seat=0).detail.startswith(
        "You wait in Ship for the others to finish Settle, because your income from Space Tourism depends"
    )


def test_the_last_player_to_lock_is_not_promised_an_undo():
    state = rolled({"settle": "W"}, {"ship": "W"})
    play(state, "select ship", "lock", seat=1)
    play(state, "select settle")
    locking = prompt(state).groups[0]
    assert locking.note == "The last player to lock cannot undo it. The others can, until then."
    assert locking.choices[0].final
    assert not play(state, "lock").undoable


def test_a_layout_says_what_its_steps_come_to():
    state = rolled({"settle": "W", "produce": "WW", "ship": "W", "worlds": "alien_sentinels"}, {"ship": "W"})
    play(state, "select settle")
    assert choices(state)["3 Settle"].hint == "Moves 1 white to Settle; 1 white back to your cup, unused"


def test_no_layout_is_cut_short_in_a_list():
    states = (state for state, _, move in positions(GAME, 3, 3) if move and move.verb == "lock")
    groups = [group for state in states for group in prompt(state).groups if "rearrange" in group.title]
    hints = [choice.hint for group in groups for choice in group.choices]
    assert len(hints) > 50
    assert all(len(hint) <= 100 and hint.split()[1].isdigit() for hint in hints)
