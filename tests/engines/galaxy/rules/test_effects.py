"""Every effect word (RG-53 to RG-63), but for those in test_reassigning.py."""

from collections import Counter

import pytest

from engines.galaxy.rules import deal, scoring
from tests.engines.galaxy.positions import PARTS, after, empire, legal, letters, mine, play, revealed


def test_the_components_rg1_rg2_rg57():
    tiles = [PARTS.squares[side] for side in PARTS.reverse]
    assert (sum(die.count for die in PARTS.dice), len(PARTS.squares)) == (111, 137)
    assert [Counter(tile.cost for tile in tiles if tile.kind == "dev")[cost] for cost in range(1, 7)] == [
        9,
        10,
        15,
        6,
        5,
        10,
    ]
    assert sum(square.kind == "dev" and square.fits(reassign=True) for square in PARTS.squares.values()) == 18


def test_start_credits_gain_die_and_gain_good():
    founded = deal.new_empire(
        PARTS, [PARTS.squares[name] for name in ("doomed_world", "space_mall", "old_earth", "ancient_race")]
    )
    assert (founded.credits, letters(founded.cup), letters(founded.citizens)) == (8, "WWWB", "WWP")
    assert founded.goods == (("ancient_race", 5),)


def test_remove_die_takes_any_die_and_comes_before_the_gains():
    state = revealed(
        "develop ship",
        devs="space_marines",
        develop="WWW",
        ship="P",
        piles=("", "N"),
        worlds="jungle_world",
        tableau="gem_world",
        goods=[("gem_world", "B")],
        cup="G",
    )
    places = ["white citizenry", "green cup", "purple ship", "brown worlds", "blue gem_world"]
    assert legal(state) == [f"remove {place}" for place in places]
    play(state, "remove purple ship")
    assert (letters(after(state, "develop").cup), after(state, "develop").credits) == ("RG", 2)


def test_extra_workers_work_and_vanish():
    state = revealed("explore", tableau="alien_research_ship")
    play(state, "stock", "stock")
    assert (after(state, "explore").credits, letters(after(state, "explore").dice)) == (5, "W")
    state = revealed(
        "ship", tableau="organic_shipyards jungle_world", goods=[("jungle_world", "W")], ship="G", cup=""
    )
    play(state, "consume jungle_world white green")
    assert (
        after(state, "ship").chips,
        letters(after(state, "ship").cup),
        letters(after(state, "ship").citizens),
    ) == (2, "G", "W")


def test_stock_bonus_goes_to_the_yellow_explorer():
    state = revealed("explore", tableau="alien_archaeology", explore="WY", draws=["public_works"])
    play(state, "scout", "place public_works", "stock")
    assert after(state, "explore").credits == 5


def test_scout_credit_pays_once_and_extra_tile_goes_to_the_bottom():
    tiles = ["public_works", "export_duties", "space_docks"]
    state = revealed(
        "explore", tableau="alien_research_team improved_reconnaissance", explore="YY", draws=tiles
    )
    play(state, "scout", "place public_works", "scout", "place export_duties top")
    assert legal(state) == ["place space_docks", "place armaments_world"]
    play(state, "place space_docks")
    assert (after(state, "explore").credits, mine(state).stacks[0]) == (
        2,
        ("export_duties", "public_works", "space_docks"),
    )


def test_the_explorer_is_chosen_only_with_both_yellow_powers():
    state = revealed("explore", tableau="alien_archaeology alien_research_team", explore="WY")
    assert legal(state) == ["stock", "stock yellow", "scout", "scout yellow"]
    play(state, "stock", "stock")
    assert mine(state).credits == 7


def test_rearrange_needs_no_explorer_and_leaves_the_piles():
    state = revealed(
        "explore", tableau="advanced_logistics", devs="public_works export_duties", piles=("R", "")
    )
    play(state, "arrange lost_alien_warship top", "done")
    assert (mine(state).stacks, letters(mine(state).piles[0])) == (
        [("export_duties",), ("lost_alien_warship",)],
        "R",
    )


@pytest.mark.parametrize(
    ("powers", "square", "price"),
    [
        ("free_trade_zone replicant_robots", "trading_world", 1),
        ("free_trade_zone", "fifth_column", 1),
        ("free_trade_zone", "galactic_trendsetters", 4),
        ("alien_uplift_blueprints replicant_robots", "jungle_world", 2),
        ("alien_uplift_blueprints", "comet_zone", 3),
        ("biological_adaptation investment_credits", "backup_planning", 1),
        ("biological_adaptation", "galactic_mandate", 2),
        ("biological_adaptation", "merchant_guild", 3),
    ],
)
def test_discount(powers, square, price):
    assert empire(powers).price(PARTS.squares[square]) == price


def test_build_credit_does_not_pay_for_itself():
    state = revealed("develop", devs="public_works export_duties", develop="WWW")
    assert after(state, "develop").credits == 2


def test_keep_builders_by_colour_first_and_then_by_number():
    state = revealed(
        "settle",
        tableau="new_galactic_order galactic_exchange",
        worlds="terraformed_world",
        settle="WWRBN",
        cup="",
    )
    assert legal(state) == ["accept", "keep white", "keep blue", "keep brown", "done"]
    play(state, "keep white", "accept")
    assert (letters(after(state, "settle").cup), letters(after(state, "settle").citizens)) == ("WRN", "WPB")


def test_keep_builders_is_asked_about_when_citizens_pay_income():
    things = {"devs": "export_duties", "develop": "BB", "cup": ""}
    assert letters(after(revealed("develop", tableau="galactic_federation", **things), "develop").cup) == "BB"
    state = revealed("develop", tableau="galactic_federation galactic_religion", **things)
    play(state, "done")
    assert after(state, "develop").credits == 3


@pytest.mark.parametrize(
    ("powers", "world", "task", "credits", "chips"),
    [
        ("export_duties galactic_demand", "gem_world", "trade", 6, 0),
        ("galactic_demand jumpdrive_research", "comet_zone", "trade", 5, 0),
        ("mining_industry new_economy", "comet_zone", "consume", 3, 1),
        ("mining_industry minor_research_labs galactic_renaissance", "jungle_world", "consume", 0, 3),
    ],
)
def test_shipping_bonuses(powers, world, task, credits, chips):
    state = revealed("ship", tableau=f"{powers} {world}", goods=[(world, "W")], ship="W")
    play(state, f"{task} {world} white white")
    assert (after(state, "ship").credits - 1, after(state, "ship").chips) == (credits, chips)


@pytest.mark.parametrize(
    ("phase", "power", "credits", "chips"),
    [
        ("settle", "robot_surveyors", 2, 0),
        ("develop", "robot_surveyors", 0, 0),
        ("ship", "galactic_salon", 0, 1),
        ("produce", "consumer_markets", 2, 0),
        ("produce", "genetics_lab", 2, 0),
        ("develop", "galactic_religion", 1, 0),
        ("ship", "space_piracy", 2, 0),
        ("explore", "technology_unions", 1, 0),
        ("ship", "space_tourism", 2, 0),
    ],
)
def test_income(phase, power, credits, chips):
    goods = [("gem_world", "G"), ("spice_world", "P")]
    done = after(
        revealed(phase, tableau=f"{power} gem_world spice_world", goods=goods, citizens="RRRB"), "ship"
    )
    assert (done.credits - 1, done.chips) == (credits, chips)


def test_a_tie_fails_an_incomes_condition_and_a_new_development_pays():
    state = revealed(
        "produce ship",
        {"tableau": "public_works export_duties spice_world"},
        tableau="technology_unions space_tourism gem_world",
    )
    assert after(state, "ship").credits == 2
    assert after(revealed("develop", devs="galactic_investors", develop="WWWWW"), "develop").credits == 3


@pytest.mark.parametrize(
    ("square", "bonus"),
    [
        ("galactic_bankers", 3),
        ("new_economy", 2),
        ("galactic_federation", 4),
        ("system_diversification", 5),
        ("mining_league", 2),
        ("free_trade_association", 2),
        ("galactic_exchange", 4),
        ("new_galactic_order", 4),
        ("galactic_reserves", 1),
        ("galactic_renaissance", 3),
    ],
)
def test_end_bonuses(square, bonus):
    tableau = f"{square} galactic_mandate public_works comet_zone information_hub"
    scored = empire(tableau, cup="WRR", citizens="R", piles=("R", "G"), goods=[("comet_zone", "P")], chips=9)
    assert scoring.breakdown(scored)["bonuses"] == bonus
