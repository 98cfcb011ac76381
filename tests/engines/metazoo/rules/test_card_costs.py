"""What activated abilities cost."""

import pytest

from tests.engines.metazoo.positions import side
from tests.engines.metazoo.records import op, use
from tests.engines.metazoo.rules.card_cases import ANT, AURAS, BAT, CUB, MARK, USE, case, gone, outcome


def costs(name, cost, expected, answers="", **more):
    return case(
        name, use(MARK, cost=cost), f"{USE}; {answers}".strip("; "), {"marks": (1, 0), **expected}, **more
    )


def unpayable(name, cost, **more):
    return case(name, use(MARK, cost=cost), "", {"?use": ""}, **more)


COSTS = [
    costs("tap", {"tap": True}, {"x": "3 in 2 tapped", "lane 2": (3, 9)}),
    unpayable("tap, when tapped", {"tap": True}, a=side("x 2 tapped")),
    *(
        costs(f"aura, {aura}", {"aura": {aura: 2}}, {"A ready": (3, 0), "A tapped": (2, 0)}, a={"aura": aura})
        for aura in AURAS
    ),
    unpayable("aura, not all of the type", {"aura": {"water": 2}}, a={"ready": (5, 1)}),
    unpayable("aura, of a type not in the deck", {"aura": {"fire": 1}}),
    costs("aura, any", {"aura": {"any": 2}}, {"A tapped": (0, 2)}, "pay 2", a={"ready": (2, 2)}),
    costs(
        "aura, a type and any", {"aura": {"water": 1, "any": 2}}, {"A tapped": (2, 1)}, a={"ready": (5, 1)}
    ),
    unpayable("aura, too little", {"aura": {"any": 6}}),
    costs("all_aura", {"all_aura": True}, {"A ready": (0, 0), "A tapped": (3, 1)}, a={"ready": (3, 1)}),
    unpayable("all_aura, with none untapped", {"all_aura": True}, a={"ready": (0, 0), "tapped": (3, 0)}),
    costs(
        "discard",
        {"discard": 2},
        {"A hand": "moor", "A pile": "cub f01 nap"},
        "discard nap; discard cub",
        a=CUB,
    ),
    unpayable("discard, too few", {"discard": 4}, a=CUB),
    costs("sacrifice self", {"sacrifice": "self"}, {"x": None, "A pile": "f01 x"}),
    costs("sacrifice a choice", {"sacrifice": {"side": "mine"}}, gone("axe"), "target axe"),
    case(
        "sacrifice, of your own units and itself too",
        use(MARK, cost={"sacrifice": {}}),
        USE,
        {"?": "target ant; target axe; target x"},
    ),
    unpayable("sacrifice, with nothing that matches", {"sacrifice": BAT}),
    unpayable("sacrifice, too few", {"sacrifice": {"pick": 4}}),
    case(
        "paid before the effect",
        use(op("mp", n={"count": {"side": "mine"}}), cost={"sacrifice": ANT}),
        USE,
        {"ant": None, "mp": (2, 0)},
    ),
    case("either, where you are the user", use(MARK, either=True), f"declare 1; {USE}", {"marks": (0, 1)}),
    case("either, once for each", use(MARK, either=True), f"{USE}; {USE}", {"marks": (1, 1), "?use": ""}),
    case("without either", use(MARK), "declare 1", {"?use": ""}),
    case("if, holding", use(MARK, **{"if": {"is": "priority"}}), "", {"?use": USE}),
    case("if, failing", use(MARK, **{"if": {"is": "mission"}}), "", {"?use": ""}),
]


@pytest.mark.parametrize("case", COSTS)
def test_an_activated_ability_is_paid_for_in_full(case):
    assert outcome(case) == case.expected
