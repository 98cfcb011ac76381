"""What players are asked."""

import pytest

from engines import IllegalMove, Move
from engines.core.planning.steps import move_text
from engines.core.words.symbols import shown
from tests.conformance.playouts import positions
from tests.engines.galaxy.positions import (
    GAME,
    PARTS,
    SHIPPING,
    SLOW,
    choices,
    play,
    prompt,
    revealed,
    rolled,
    typed,
)


def test_a_plain_assignment_is_two_taps():
    state = rolled({"explore": "WW", "wild": "R", "worlds": "gem_world"}, {"ship": "W"})
    settle = choices(state)["Settle ×2"]
    assert settle.hint == "builds Gem World"
    play(state, settle.play)
    assert shown(prompt(state).detail) == "Workers: 1 Explore, 2 Settle."
    assert move_text(GAME, GAME.parts(), state, 0, Move("lock")) == "Lock your plan (1 Explore, 2 Settle)"
    play(state, choices(state)["Lock"].play)
    assert GAME.waiting(state) == (1,)


def test_a_better_layout_is_rearranged_and_locked_at_one_tap():
    state = rolled({"settle": "W", "produce": "WW", "ship": "W", "worlds": "alien_sentinels"}, {"ship": "W"})
    play(state, "select settle")
    layout = choices(state)["+1 Settle, −1 Produce, −1 Ship"]
    assert layout.play == "move 0 0 3 0 0;lock"
    assert [move.split()[0] for move in typed(state, layout.play)] == ["dictate", "move", "lock"]
    with pytest.raises(IllegalMove, match="no way to that many"):
        typed(state, "move 0 0 4 0 0")


def test_the_plan_says_why_nothing_more_can_be_moved():
    state = rolled({"settle": "W", "produce": "WW", "ship": "W"}, {"ship": "W"})
    play(state, "select settle", "dictate white ship", "move white produce settle")
    assert prompt(state).groups[-1].missing == (
        "Move a die: no wild die, power or Dictate is left. Dictate: used this round."
    )


def test_offers_need_no_heading():
    state = rolled({"settle": "W", "ship": "R"}, {"ship": "W"})
    play(state, "select settle")
    offers = dict(GAME.words.offers(GAME.view(state, 0), GAME.moves(state, 0)))
    assert offers["dictate white settle"] == "Put back white in Settle"


def test_stock_warns_of_lost_credits_and_abandoning_is_a_multi_select():
    state = revealed("explore", explore="WW", credits=7, devs="public_works")
    assert (choices(state)["Stock: +$2"].hint, choices(state)["Stock all: +$3"].hint[:16]) == (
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
    assert "Trade for 1 chip, paying $1 ($10 limit)" in choices(state)


def test_one_good_is_traded_and_the_rest_consumed_at_one_tap():
    state = revealed("ship", **SHIPPING)
    made = typed(state, choices(state)["Trade one, consume the rest"].play)
    assert [move.split()[0] for move in made] == ["trade", "consume"]


@pytest.mark.parametrize(
    ("label", "things", "hint"),
    [
        ("Settle ×3", {"worlds": "runaway_robots"}, "builds Runaway Robots"),
        ("Settle ×3", {"worlds": "alien_sentinels"}, "3 short of Alien Sentinels"),
        ("Settle ×3", {}, "nothing to build"),
        (
            "Develop ×3",
            {"devs": "investment_credits export_duties public_works", "piles": ("WW", "")},
            "builds Investment Credits and Export Duties",
        ),
        ("Explore ×3", {"credits": 10}, "you can hold no more money"),
        (
            "Explore ×4",
            {"tableau": "alien_archaeology major_research_labs"},
            "a Stock with yellow gives $4; you can hold only $9 more",
        ),
    ],
)
def test_a_phase_is_offered_with_what_its_workers_would_do(label, things, hint):
    assert shown(choices(rolled({"wild": "RGY", **things}, {"ship": "W"}))[label].hint) == hint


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
    assert locking.choices[0].final
    assert not play(state, "lock").undoable


def test_a_layout_says_what_its_steps_come_to():
    state = rolled({"settle": "W", "produce": "WW", "ship": "W", "worlds": "alien_sentinels"}, {"ship": "W"})
    play(state, "select settle")
    assert (
        shown(choices(state)["+1 Settle, −1 Produce, −1 Ship"].hint)
        == "1 white to Settle, 1 white back to your cup"
    )


def test_no_layout_is_cut_short_in_a_list():
    states = (state for state, _, move in positions(GAME, 3, 3) if move and move.verb == "lock")
    groups = [group for state in states for group in prompt(state).groups if "rearrange" in group.title]
    hints = [shown(choice.hint) for group in groups for choice in group.choices]
    assert len(hints) > 50
    assert all(len(hint) <= 100 and hint.split()[0].isdigit() for hint in hints)


def test_giving_something_up_is_red_and_no_phase_or_task_is_recommended():
    state = revealed("explore", explore="WW", devs="public_works")
    roll = rolled({"explore": "WW"}, {"ship": "W"})
    assert not any(each.suggested or each.gives_up for each in (choices(state) | choices(roll)).values())
    play(state, "abandon public_works")
    assert choices(state)["Abandon and draw 2"].gives_up


def test_a_drawn_tiles_text_is_in_the_list_when_the_sheet_has_no_room_for_it():
    for abandoned, listed in (2, False), (3, True):
        tiles = PARTS.tiles[:abandoned]
        state = revealed("explore", SLOW, explore="W", devs=" ".join(tiles))
        play(state, *(f"abandon {tile}" for tile in tiles), "scout")
        (group,) = prompt(state).groups
        assert (group.listed, any(each.hint for each in group.choices)) == (listed, listed)
