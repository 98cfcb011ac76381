"""Worked examples, each named after the rules that it shows."""

import pytest

from engines.galaxy.components.dice import MANAGE, SHIP
from engines.galaxy.rules import deal, scoring
from tests.engines.galaxy.positions import (
    GAME,
    PARTS,
    after,
    empire,
    legal,
    letters,
    mine,
    play,
    revealed,
    rolled,
)


def test_set_up_rg8_to_rg11():
    view = GAME.view(GAME.setup(3, 0), None)
    assert (view.pool, view.bag) == (36, 49)
    founded = deal.new_empire(PARTS, [*PARTS.factions[0].squares, PARTS.squares["new_sparta"]])
    assert (letters(founded.cup), letters(founded.citizens), founded.credits) == ("WWW", "WWRRR", 1)
    assert (len(founded.tableau), scoring.score(founded)) == (3, 4)


def test_assign_rg15_rg17_rg23():
    state = rolled(
        {"explore": "WW", "produce": "W", "settle": "R", "ship": "B"}, {"develop": "W"}, {"ship": "W"}
    )
    play(
        state,
        "select settle",
        "selector white produce",
        "dictate blue ship",
        "move white explore settle",
        "lock",
    )
    play(state, "select develop", "lock", seat=1)
    play(state, "select ship", "lock", seat=2)
    shown = state.players[0].shown[0]
    assert ([letters(column) for column in shown.columns], letters(shown.cup)) == (
        ["", "", "WWR", "", ""],
        "WB",
    )


@pytest.mark.parametrize(("side", "active"), [(2, [1]), (0, [0, 1]), (1, [0, 1])])
def test_neutral_die_rg22(side, active):
    state = rolled({"develop": "W"}, {"develop": "W"})
    state.chance.script("neutral", [side])
    for seat in 0, 1:
        play(state, "select develop", "lock", seat=seat)
    assert [phase for phase in range(5) if state.is_active(phase)] == active


def test_cap_rg5_rg28():
    state = revealed("explore", explore="WW", credits=7)
    play(state, "stock")
    assert mine(state).credits == 9
    play(state, "stock")
    assert (after(state, "explore").credits, letters(after(state, "explore").citizens)) == (10, "WW")


def test_scout_then_develop_rg29_rg30_rg34_rg38():
    state = revealed(
        "explore develop",
        explore="W",
        cup="",
        devs="nanotechnology",
        piles=("WW", ""),
        worlds="jungle_world",
        credits=3,
        draws=["public_works", "malevolent_lifeforms"],
    )
    play(state, "abandon nanotechnology", "scout", "place public_works", "place malevolent_lifeforms")
    explored, developed = after(state, "explore"), after(state, "develop")
    assert (explored.stacks[0], letters(explored.piles[0])) == (("public_works",), "WW")
    assert mine(state).stacks[1] == ("jungle_world", "malevolent_lifeforms")
    assert (developed.tableau[-1], developed.credits) == ("public_works", 3)
    assert (sum(developed.citizens) - sum(explored.citizens), letters(developed.cup)) == (1, "W")


def test_chain_rg34_rg35():
    state = revealed(
        "develop",
        develop="WWWWWW",
        piles=("W", ""),
        devs="investment_credits galactic_influence nanotechnology",
    )
    done = after(state, "develop")
    assert (sum(done.citizens), scoring.score(done), sum(done.piles[0]), done.price(done.top(0))) == (
        6,
        7,
        1,
        4,
    )


def test_credits_on_building_rg36():
    state = revealed(
        "settle",
        tableau="terraforming_robots galactic_recycling",
        credits=2,
        settle="WWWW",
        worlds="silicon_world",
    )
    assert (after(state, "settle").credits, after(state, "settle").goods) == (6, (("silicon_world", 4),))


def test_removal_rg54():
    state = revealed("settle", settle="WW", worlds="rebel_miners")
    play(state, "remove white citizenry")
    assert (letters(after(state, "settle").citizens), after(state, "settle").goods) == ("WRR", ())


@pytest.mark.parametrize(("power", "goods", "cup"), [("", 2, "WW"), ("galactic_reserves", 4, "")])
def test_produce_rg40(power, goods, cup):
    state = revealed(
        "produce", tableau=f"gem_world comet_zone {power}", goods=[("gem_world", "W")], produce="WWW", cup=""
    )
    done = after(state, "produce")
    assert [good.world for good in done.goods].count("comet_zone") == goods // 2
    assert (len(done.goods), letters(done.cup)) == (goods, cup)


@pytest.mark.parametrize(
    ("good", "shipper", "chips"), [("W", "W", 1), ("G", "R", 2), ("P", "G", 3), ("B", "B", 1)]
)
def test_ship_rg42_rg43(good, shipper, chips):
    for task, gains in ("consume", (1, chips)), ("trade", (6, 0)):
        state = revealed("ship", tableau="jungle_world", goods=[("jungle_world", good)], ship=shipper)
        play(state, legal(state, task)[0])
        assert (after(state, "ship").credits, after(state, "ship").chips) == gains


def test_cap_before_spending_rg58():
    world = "deserted_alien_colony"
    state = revealed(
        "ship", tableau=f"galactic_bankers export_duties {world}", goods=[(world, "W")], ship="W", credits=6
    )
    play(state, f"trade {world} white white buy")
    assert (after(state, "ship").credits, after(state, "ship").chips, GAME.view(state, None).pool) == (
        9,
        1,
        23,
    )


@pytest.mark.parametrize(("credits", "citizens", "left", "ends_with"), [(3, "WWWWW", 2, 1), (5, "WW", 0, 3)])
def test_recruit_rg45_rg48(credits, citizens, left, ends_with):
    state = revealed("produce", credits=credits, citizens=citizens)
    assert (sum(mine(state).citizens), mine(state).credits) == (left, ends_with)


def test_pool_and_tie_rg44_rg49_rg51():
    theirs = {
        "tableau": "plague_world",
        "goods": [("plague_world", "G")],
        "ship": "W",
        "chips": 12,
        "cup": "WW",
        "credits": 6,
    }
    state = revealed(
        "ship", theirs, tableau="jungle_world", goods=[("jungle_world", "G")], ship="G", chips=10, cup="WWWWW"
    )
    play(state, "consume jungle_world green green")
    play(state, "consume plague_world green white", seat=1)
    empires, result = [player.empire for player in state.players], GAME.result(state)
    assert [(sum(each.cup), each.credits) for each in empires] == [(6, 1), (4, 4)]
    assert (scoring.pool(empires), result.scores, result.ranks) == (-3, (17, 17), (2, 1))
    assert "8 to 7" in GAME.words.results.note(result, ["Ada", "Bela"])


def test_scoring_rg50_rg63():
    start = "consumer_markets space_mall earths_lost_colony"
    sixes = "galactic_federation free_trade_association galactic_renaissance"
    scored = empire(f"{start} {sixes} public_works galactic_resort gem_world", chips=14)
    assert [scoring.bonus(scored, square.end) for square in scored.squares if square.end] == [8, 4, 4]
    assert scoring.breakdown(scored) == {"tiles": 29, "chips": 14, "bonuses": 16}


def test_a_wait_rg67():
    b = {"tableau": "plague_world", "explore": "W", "settle": "WWWWW", "worlds": "terraformed_world"}
    c = {"tableau": "gem_world", "explore": "W"}
    state = revealed(
        "explore settle ship", b, c, tableau="space_tourism jungle_world", goods=[("jungle_world", "W")]
    )
    assert (state.players[0].step, GAME.waiting(state)) == (SHIP, (1, 2))
    play(state, "stock", seat=1)
    assert (state.players[0].step, after(state, "ship").credits, 0 in GAME.waiting(state)) == (
        MANAGE,
        2,
        True,
    )
