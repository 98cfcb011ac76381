"""A queued move's terms: how they are stored, told, and read from the sentences of earlier releases."""

import json

import pytest

from engines import Move
from engines.core.i18n import speaking
from engines.gizmos.planning.terms import GizmosTerms
from tests.conformance.playouts import positions
from tests.engines.gizmos.positions import GAME, play, position
from tests.translation import pseudo

PLANNING = GAME.planning
FIXED = {"kind": "fixed"}


def paid(marbles, *conversions):
    return {
        "kind": "payment",
        "marbles": marbles.split(),
        "conversions": [each.split() for each in conversions],
    }


OLD_SENTENCES = [
    ("pick red", "Pick red", FIXED),
    ("spend blue", "Set aside 1 blue", FIXED),
    ("pay with 121 229", "Pay using converters 121, 229", FIXED),
    ("file 201", "File 201 · Pick blue or black → draw 1 · Level II · costs 2 red · 2 points", FIXED),
    ("order 121", "Put back next: 121 · Convert 1 blue to any colour", FIXED),
    ("use 107", "Use 107 to draw 1", FIXED),
    ("use 301", "Use 301 to gain 1 point", FIXED),
    ("draw", "Draw another marble", FIXED),
    ("stop", "Give up the rest of this effect", FIXED),
    ("end", "End your turn", FIXED),
    ("pass", "Pass", FIXED),
    ("take none", "Take none of the cards", FIXED),
    ("research 3", "Research 1 card of level III", {"kind": "research", "cards": 1}),
    ("research 1", "Research 12 cards of level I", {"kind": "research", "cards": 12}),
    ("build 107", "Build 107 for free · Pick red → draw 1", {"kind": "free_build"}),
    ("build 107", "Build 107 for nothing · Pick red → draw 1", paid("")),
    ("build 229", "Build 229 for 1 red + 2 blue · Double 1 red", paid("red blue blue")),
    ("pay", "Pay nothing", paid("")),
    ("pay", "Pay 2 red", paid("red red")),
    ("pay", "Pay 1 yellow (yellow → red, red doubled)", paid("yellow", "yellow red", "red red")),
]


def terms(state, notation):
    return PLANNING.terms(GAME.view(state, state.turn), GAME.moves(state, state.turn), Move.parse(notation))


def terms_in_games():
    return [
        terms(state, str(move))
        for players in (2, 4)
        for state, seat, _move in positions(GAME, players, 1, 80)
        if seat is not None
        for move in GAME.moves(state, seat)
    ]


@pytest.mark.parametrize(("notation", "sentence", "deal"), OLD_SENTENCES)
def test_an_old_sentence_becomes_facts_that_tell_the_same(notation, sentence, deal):
    move = Move.parse(notation)
    upgraded = PLANNING.upgrade_terms(GAME.parts(), move, sentence, "")
    assert upgraded.model_dump(mode="json") == {"deal": deal, "setting": None}
    assert PLANNING.deal_text(GAME.parts(), move, upgraded.deal) == sentence


@pytest.mark.parametrize(
    ("notation", "sentence"),
    [("pick red", ""), ("research 1", "Pick red"), ("pay", "Pay 2 green"), ("fly", "Fly")],
)
def test_a_sentence_that_the_move_never_had_is_refused(notation, sentence):
    with pytest.raises(ValueError, match=f"^{sentence}$"):
        PLANNING.upgrade_terms(GAME.parts(), Move.parse(notation), sentence, "")


def test_terms_hold_the_price_and_its_conversions():
    state = position(gizmos=[121], ring="red red blue", display=[201])
    assert terms(state, "build 201") == GizmosTerms(deal=paid("red red"))
    play(state, "build 201", "spend blue")
    assert terms(state, "pay") == GizmosTerms(deal=paid("red blue", "blue red"))


def test_terms_come_back_from_json_as_they_were():
    every = terms_in_games()
    assert {each.deal.kind for each in every} >= {"fixed", "research", "payment"}
    assert [GizmosTerms.model_validate(json.loads(each.model_dump_json())) for each in every] == every


def test_terms_are_the_same_in_every_language():
    in_english = terms_in_games()
    with speaking(pseudo.accented()):
        assert terms_in_games() == in_english
