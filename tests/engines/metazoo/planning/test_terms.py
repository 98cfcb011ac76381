"""A plan's terms as facts, and the sentences that were stored before them."""

import pytest

from engines.core import Move
from engines.core.i18n import speaking
from engines.metazoo.planning.terms import EnemySide, EnemyUnit, MetaZooSetting, MetaZooTerms
from tests.conformance.playouts import positions
from tests.engines.metazoo.positions import GAME, play, position, side
from tests.engines.metazoo.records import card, caster, creature, on, op, strategy, use
from tests.translation import pseudo

PLANNING = GAME.planning
DRAW, SCORE, FOE = op("draw", n=1), op("mp", n=1), {"side": "theirs"}
RAID = [
    op(
        "damage",
        FOE | {"type": "creature", "max_cost": 3, "pick": 2, "upto": True},
        {"stat": "hand", "max": 4},
    ),
    {
        "op": "if",
        "if": {"n": {"count": {"side": "mine"}}, "ge": 2},
        "then": [op("discard", n=1, who="opponent")],
    },
]
CARDS = [
    creature("ant", 3, symbol=True, keywords={"destruction": 1}),
    creature("bat", 2, keywords={"soar": 1}),
    creature("elk", 1, use(DRAW), use(SCORE)),
    creature("owl", 1, on("play", SCORE, may=True), on("play", SCORE)),
    creature("imp", 1, on("play", op("damage", {"upto": True}, 1)), cost=2),
    card("well", "terra", use(DRAW)),
    caster("sage", use(DRAW, field=True)),
    strategy("fork", op("choose", modes=[[SCORE], RAID])),
    strategy("rest", op("ready_aura", n=1)),
]
ALONE, ANT = "they have nothing in lane", "they have tapped bat (2), ant (3) and 1 aura in lane 2 (plain)"


def table():
    mine = side("ant 1, bat 3, elk 4", hand="fork imp owl rest", ready=(3, 2), tapped=(1, 1), caster="sage")
    theirs = side("elk 1, bat 2 tapped, ant 2", lanes=((0, 0), (1, 0), (0, 0), (0, 0)))
    return position(mine, theirs, CARDS, terras={3: None, 4: "well"})


def terms_of(state, move):
    seat = GAME.waiting(state)[0]
    moves = GAME.moves(state, seat)
    assert move in moves
    return PLANNING.terms(GAME.view(state, seat), moves, move)


@pytest.mark.parametrize(
    ("before", "notation", "deal", "setting"),
    [
        (
            "",
            "declare 1",
            "Declare lane 1",
            "; Lane 1: 3–1, you score 1, they lose 1 unit; they have elk (1) in lane 1 (plain)",
        ),
        ("", "declare 2", "Declare lane 2", f"; Lane 2: 0–4, they score 2; {ANT}"),
        (
            "soar bat 4; enhance 2 earth",
            "declare 3",
            "Declare lane 3",
            f"; Lane 3: 0–0, a tie; {ALONE} 3 (razed)",
        ),
        ("", "wrap 4", "Wrap: Lane 4", f"; {ALONE} 4 (well)"),
        ("", "play imp 2", "Play: imp, lane 2, for 2 aura", f"; {ANT}"),
        ("", "play rest", "Play: rest, for 1 aura", ""),
        ("", "soar 6 2", "Soar: bat, lane 3 to 2", f"; {ALONE} 3 (razed); {ANT}"),
        ("", "use 7 2", "Use: elk, lane 4 (ability 2)", f"; {ALONE} 4 (well)"),
        ("", "use 4 1", "Use: well, lane 4", ""),
        ("", "use caster 1", "Use: sage", ""),
        ("", "enhance 1 water", "Enhance: Lane 1, with water", "; they have elk (1) in lane 1 (plain)"),
        ("", "trade untapped", "Trade: Get water untapped", ""),
        ("play imp 2", "pay 1", "Pay: 1 earth + 1 water", ""),
        ("play imp 2; pay 0", "target 10", "Target: ant (3), theirs, lane 2", f"; {ANT}"),
        ("play imp 2; pay 0", "skip", "Skip: None", ""),
        ("play owl 1", "choose 2", "Choose: owl, lane 1", ""),
        ("play owl 1; choose 1", "accept", "Accept: Yes", ""),
        ("play owl 1; choose 1", "skip", "Skip: No", ""),
        ("play rest", "choose 1", "Choose: 1 water", ""),
        ("play fork 1", "choose 1", "Choose: Score 1 MP", ""),
        (
            "play fork 1",
            "choose 2",
            "Choose: Deal X damage to up to 2 enemy creatures costing 3 or less here, where X is the cards "
            "in your hand (at most 4), then if you have at least 2 units here, the opponent discards 1 card",
            "",
        ),
    ],
)
def test_each_form_of_stored_sentence_becomes_the_facts_that_it_told(before, notation, deal, setting):
    state, move, setting = table(), Move.parse(notation), f"round 1{setting}"
    if before:
        play(state, before, ordering=True)
    parts, terms = state.table.parts, terms_of(state, move)
    assert PLANNING.upgrade_terms(parts, move, deal, setting) == terms
    assert PLANNING.deal_text(parts, move, terms.deal) == deal
    assert PLANNING.setting_text(parts, move, terms.setting) == setting


@pytest.mark.parametrize(
    "name", ["Imp (3)", "Axe and Saw, lane 2", "a|b.* [c", "X); they have nothing in lane 1 (Y"]
)
def test_a_stored_sentence_may_name_a_card_with_any_punctuation(name):
    cards = [creature("odd", 2) | {"name": name}, card("hill", "terra") | {"name": f"{name} Hill"}]
    parts = position(cards=cards).table.parts
    setting = f"round 4; they have {name} (2) and tapped {name} (0) in lane 2 ({name} Hill)"
    terms = PLANNING.upgrade_terms(
        parts, Move.parse("target 5"), f"Target: {name} (2), theirs, lane 2", setting
    )
    units = EnemyUnit(card="odd", influence=2, tapped=False), EnemyUnit(card="odd", influence=0, tapped=True)
    lane = EnemySide(lane=1, terra="hill", units=units, aura=0)
    assert (terms.deal.card, terms.setting) == ("odd", MetaZooSetting(round=4, mission=None, lanes=(lane,)))


@pytest.mark.parametrize(
    ("notation", "deal", "setting"),
    [
        ("target 5", "Target: gnu (2), theirs, lane 2", "round 1"),
        ("choose 1", "Choose: Win the game", "round 1"),
        ("declare 1", "Declare lane 1", "round 1; they have gnu (2) in lane 1 (plain)"),
        ("declare 1", "Pass", "round 1"),
        ("declare 1", "Declare lane 1", ""),
    ],
)
def test_a_sentence_that_no_release_stored_is_refused(notation, deal, setting):
    with pytest.raises(ValueError, match=r"gnu|Win|Pass|^$"):
        PLANNING.upgrade_terms(table().table.parts, Move.parse(notation), deal, setting)


@pytest.mark.parametrize("seed", [1, 2])
def test_terms_survive_storage_and_are_the_same_in_every_language(seed):
    for state, seat, move in positions(GAME, 2, seed):
        if move:
            view, moves = GAME.view(state, seat), GAME.moves(state, seat)
            terms = PLANNING.terms(view, moves, move)
            assert MetaZooTerms.model_validate_json(terms.model_dump_json()) == terms
            with speaking(pseudo.accented()):
                assert PLANNING.terms(view, moves, move) == terms
