"""The terms of queued moves: as facts, in storage, and from the English that was once stored."""

import pytest

from engines import Move
from engines.circadians.components.goods import Bundle, CircadiansPrice
from engines.circadians.planning.terms import (
    CircadiansTerms,
    FarmDeal,
    GarageDeal,
    HexDeal,
    IncidentDeal,
    LaunchDeal,
    PrintedDeal,
    VisitReward,
)
from engines.core.i18n import speaking
from tests.conformance.playouts import positions
from tests.engines.circadians.positions import GAME, PARTS, acting
from tests.translation import pseudo


def launch(die, fee=0, price=(), **facts):
    return LaunchDeal(die=die, fee=fee, price=CircadiansPrice(*price), **facts)


STORED = [
    ("stop", "Stop", PrintedDeal()),
    ("trade water algae", "3 water → 2 algae", PrintedDeal()),
    ("play i06", "Deep Sea Sample (7 points for 14 water)", PrintedDeal()),
    ("take u14 4", "Glider in garage 4 (3 points. Fees are 2 lower)", PrintedDeal()),
    ("garage 3", "3 in garage 2", GarageDeal(garage=2)),
    ("farm 3 p1", "3 on Booster", FarmDeal()),
    ("farm 3 p7", "3 on Thermal Tap", FarmDeal(tile="f12")),
    ("step 3", "South-east (nothing)", HexDeal()),
    (
        "step 1",
        "North (a cache of 5 or 8 points, for good; 2 water + 1 gem each harvest)",
        HexDeal(cache_points=(5, 8), crop=Bundle(water=2, gem=1)),
    ),
    ("advance ad5", "Move your harvester a step", IncidentDeal()),
    ("advance ad6", "Gain 2 water and 1 card", IncidentDeal(goods=Bundle(water=2, card=1))),
    ("advance ad3", "Gain 1 die (this would give you nothing)", IncidentDeal(possible=False)),
    (
        "advance ad6",
        "Gain 2 water and 2 cards (you would gain only 2 water)",
        IncidentDeal(possible=False, goods=Bundle(water=2)),
    ),
    ("suffer sb1", "Lose 2 cards", IncidentDeal()),
    ("suffer sb5", "Lose an upgrade (this would cost you nothing)", IncidentDeal(possible=False)),
    (
        "suffer sb2",
        "Lose 5 water (you would lose only 3 water)",
        IncidentDeal(possible=False, goods=Bundle(water=3)),
    ),
    ("send market", "Market: 1 trade (your 1)", launch(1)),
    ("send market as 6", "Market: Up to 6 trades, as a 6 (your 4; fee 1 algae)", launch(4, 1)),
    ("send foundry water", "Foundry: Take an upgrade for 8 water (your 4)", launch(4, price=[8])),
    (
        "send hq card",
        "Headquarters: 2 cards (your 6; also 2 water from Tanker; also 1 water from Ul Kah Tal)",
        launch(
            6,
            gain=Bundle(card=2),
            rewards=(
                VisitReward(card="u09", goods=Bundle(water=2)),
                VisitReward(card="l3", goods=Bundle(water=1)),
            ),
        ),
    ),
    (
        "send academy 2",
        "Academy: 2 dice for 3 energy (your 3; that is 1 over the 5 that you may keep)",
        launch(3, price=[0, 0, 3], gain=Bundle(die=2), dice_over_limit=1),
    ),
    (
        "send academy 1",
        "Academy: 1 die (your 2; this is the last round, so they will not be rolled)",
        launch(2, gain=Bundle(die=1), last_round=True),
    ),
    (
        "send control",
        "Control Room: South for 2 water (your 4; 1 gem now; 5 water each harvest)",
        launch(4, price=[2], hex=HexDeal(bonus=Bundle(gem=1), crop=Bundle(water=5))),
    ),
    (
        "send depository i14 b",
        "Depository: Fleet Register in row B for 5 water + 2 energy (your 4; gain 1 algae and 2 cards)",
        launch(4, price=[5, 0, 2], gain=Bundle(algae=1, card=2)),
    ),
    (
        "send depository i01 a",
        "Depository: Ice Core in row A for 8 water (your 4; no reward, as the supply has run out)",
        launch(4, price=[8]),
    ),
    (
        "send negotiation ng1",
        "Negotiation: Green: 3 points for 4 algae (your 5; earns an advancement; brings a sum setback)",
        launch(5, price=[0, 4], advancement=True, setbacks=("sum",)),
    ),
    (
        "send negotiation nr1",
        "Negotiation: Red: 4 points (your 5; brings a pair setback; brings a sum setback)",
        launch(5, setbacks=("pair", "sum")),
    ),
]


@pytest.mark.parametrize(("notation", "sentence", "deal"), STORED, ids=[each[0] for each in STORED])
def test_a_stored_sentence_becomes_the_facts_that_it_told(notation, sentence, deal):
    assert GAME.planning.upgrade_terms(PARTS, Move.parse(notation), sentence, "") == CircadiansTerms(
        deal=deal
    )


@pytest.mark.parametrize("notation", ["send market", "garage 3", "farm 3 p7", "step 1"])
def test_an_unreadable_sentence_is_refused(notation):
    with pytest.raises(ValueError, match="gibberish"):
        GAME.planning.upgrade_terms(PARTS, Move.parse(notation), "gibberish", "")


def terms_in_a_game(players):
    for state, seat, _move in positions(GAME, players, 1):
        if seat is not None:
            view, moves = GAME.view(state, seat), GAME.moves(state, seat)
            yield from (GAME.planning.terms(view, moves, move) for move in moves)


@pytest.mark.parametrize("players", [1, 4])
def test_terms_come_back_from_json_as_they_were(players):
    found = set(terms_in_a_game(players))
    assert {"printed", "garage", "farm", "incident", "launch"} <= {terms.deal.kind for terms in found}
    for terms in found:
        assert CircadiansTerms.model_validate_json(terms.model_dump_json()) == terms


def test_terms_are_the_same_in_every_language():
    english = list(terms_in_a_game(2))
    with speaking(pseudo.accented()):
        assert list(terms_in_a_game(2)) == english


def test_copies_of_a_tile_give_the_same_terms():
    def terms(tile):
        state = acting(3, upgrades={1: tile})
        return GAME.planning.terms(GAME.view(state, 0), GAME.moves(state, 0), Move("send", ("mining",)))

    assert terms("u09") == terms("u10") != terms("u11")
