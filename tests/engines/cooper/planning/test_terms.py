"""The facts on which a queued move is agreed, and the English that stored plans may still hold."""

import pytest

from engines import Move
from engines.cooper.components.effects import CooperCounted, CooperGain
from engines.cooper.planning import terms
from engines.cooper.planning.terms import CooperTerms, SpentGoods
from engines.core.i18n import speaking
from tests.conformance.playouts import positions
from tests.engines.cooper.positions import GAME, PARTS
from tests.translation import pseudo

PLANNING = GAME.planning
A_COIN = (CooperGain(op="gain", of=("coin",), n=1),)
AS_TYPED = terms.AsTypedDeal()


def tile(shim_steps):
    return terms.TileDeal(
        hexes=("a2", "b3"),
        landscapes=("meadow", "mountain"),
        cubes=("food", "stone"),
        level=2,
        shim_steps=shim_steps,
    )


def paid(purpose, *spent, sites=()):
    return terms.PaymentDeal(purpose=purpose, spent=spent, sites=sites)


WOOD_CUBE, TWO_COINS = SpentGoods(item="wood", value=2, hex="b3"), SpentGoods(item="coin", value=2)
STORED = [
    (
        "work explore round",
        "Explore (no fee)",
        terms.WorkerDeal(has_square_worker=False, fee_due=False, takes_cooper=False),
    ),
    (
        "work scout square",
        "Scout with Cooper (square worker) (a fee is due; you take Cooper)",
        terms.WorkerDeal(has_square_worker=True, fee_due=True, takes_cooper=True),
    ),
    ("islet l1 a1", "Lay Pilot Isle on L1 and A1", terms.IsletDeal(islet="is6", sea="l1", hex="a1")),
    ("gain stone", "Lay A2 food 2 + B3 stone 2 (meadow + mountain)", tile(None)),
    (
        "lay meadow mountain",
        "Lay A2 food 2 + B3 stone 2 (meadow + mountain, raising the lower hex for 1 step)",
        tile(1),
    ),
    (
        "lay meadow mountain",
        "Lay A2 food 2 + B3 stone 2 (meadow + mountain, raising the lower hex for free)",
        tile(0),
    ),
    (
        "single meadow",
        "Lay a single tile: B4 food 2 (meadow)",
        terms.TileDeal(hexes=("b4",), landscapes=("meadow",), cubes=("food",), level=2),
    ),
    ("pay", "Pay B3 wood 2 + 2 coins (builds on B3)", paid("purchase", WOOD_CUBE, TWO_COINS, sites=("b3",))),
    (
        "pay",
        "Pay B3 wood 2 (builds on your choice of A1, B3)",
        paid("purchase", WOOD_CUBE, sites=("a1", "b3")),
    ),
    ("pay", "Trade: pay 2 stored gold", paid("trade", SpentGoods(item="gold", value=2))),
    ("pay", "Feed your workers: pay nothing", paid("feed")),
    ("pay", "Pay", AS_TYPED),
    (
        "build statue",
        "Build: Statue (3 stone + 2 cloth; earns 1 helm point each clean-up)",
        terms.PriceDeal(cost=(("stone", 3), ("cloth", 2)), discount=0, helm=1),
    ),
    (
        "supply cs1",
        "Supply: Petrel (any 3, with a discount of 1; earns 2 helm points and a crate lid)",
        terms.PriceDeal(cost=(("any", 3),), discount=1, helm=2),
    ),
    ("sail 1", "Sail: One-master (open water)", terms.VoyageDeal(anchors_lifted=0, encounters=())),
    (
        "sail 2",
        "Sail: Two-master (lifts 2 anchors; gain 1 coin; a harbour fee; a logbook)",
        terms.VoyageDeal(anchors_lifted=2, encounters=(A_COIN, "fee", "logbook")),
    ),
    ("fee d1", "Fee: D1 cloth 2", terms.CubeDeal(resource="cloth", level=2)),
    ("store a2", "Store: A2 food 3 (it will be worth only 1)", terms.CubeDeal(resource="food", level=3)),
    ("gain food a2", "Gain: Food 1 on A2", terms.CubeDeal(resource="food", level=1)),
    (
        "reward square_worker ro2",
        "Reward: A Town for the Crown (2/3/4 buildings score 2/4/6; you have 2)",
        terms.RoyalOrderDeal(progress=2),
    ),
    ("done", "End turn", terms.EndTurnDeal()),
    ("done", "Done", AS_TYPED),
    ("anchor 1", "Anchor the one-master", AS_TYPED),
    ("fee cloth", "Fee: 1 stored cloth", AS_TYPED),
    ("store wood", "Store: Wood from the market", AS_TYPED),
    ("build bt1", "Build: Ferry (gain 2 coins, now and each round)", AS_TYPED),
    ("build b3", "Build: B3", AS_TYPED),
    ("ready cr3", "Ready: Crate: gain 1 gold or coin", AS_TYPED),
]
REWORDED = [
    ("gain 1", "Gain: Draw 1 double tile", terms.OptionDeal(effects=(CooperCounted(op="draw", n=1),))),
    ("keep sb10", "Keep: Scaffold Yard (Shims cost no step)", AS_TYPED),
    ("spend b3", "", None),
]


@pytest.mark.parametrize(("notation", "stored", "deal"), [*STORED, *REWORDED])
def test_stored_english_is_upgraded_to_its_facts(notation, stored, deal):
    assert PLANNING.upgrade_terms(PARTS, Move.parse(notation), stored, "") == CooperTerms(deal=deal)


@pytest.mark.parametrize(("notation", "text", "deal"), STORED)
def test_each_kind_of_deal_is_told_from_its_facts(notation, text, deal):
    assert PLANNING.deal_text(PARTS, Move.parse(notation), deal) == text


@pytest.mark.parametrize(
    "notation", ["work scout round", "pay", "sail 1", "gain 1", "build small1", "lay b2", "skip"]
)
def test_english_that_no_release_stored_is_refused(notation):
    with pytest.raises(ValueError, match=r"(?i)something else"):
        PLANNING.upgrade_terms(PARTS, Move.parse(notation), "Something else", "")


@pytest.mark.parametrize("players", [2, 4])
def test_terms_survive_storage_and_are_the_same_in_every_language(players):
    for state, seat, move in positions(GAME, players, 1):
        if move:
            view, moves = GAME.view(state, seat), GAME.moves(state, seat)
            agreed = PLANNING.terms(view, moves, move)
            assert CooperTerms.model_validate_json(agreed.model_dump_json()) == agreed
            with speaking(pseudo.accented()):
                assert PLANNING.terms(view, moves, move) == agreed
