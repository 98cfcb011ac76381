"""Which units an ability picks."""

import pytest

from tests.engines.metazoo.positions import A, B, side
from tests.engines.metazoo.records import creature, on, op
from tests.engines.metazoo.rules.card_cases import ANT, AURAS, FOE, case, doing, gone, outcome


def selects(keys, names, answers="", **more):
    """Those selected are returned to hand, which shows them as gone."""
    name = ", ".join(f"{key} {value}" for key, value in keys.items())
    return doing(name, op("return", {"pick": "all"} | keys), gone(*names.split()), answers, **more)


def among(keys, names, theirs, *cards):
    return selects({"side": "theirs"} | keys, names, b=side(theirs), cards=cards)


TYPES = [creature(aura, 1, aura=aura) for aura in AURAS]
KEYED = [creature(word, 1, keywords={word: 1}) for word in ("soar", "destruction", "gigantic")]
HERE = "x ant axe bat bear bow"
SELECTORS = [
    doing("self", op("gain", "self", 1), {"x": "4 in 2"}),
    doing("same", [op("tap", FOE), op("gain", "same", 1)], {"bear": "6 in 2 tapped"}, "target bear"),
    doing("it, outside a trigger", op("gain", "it", 1), {"x": "3 in 2"}),
    selects({"side": "any"}, HERE),
    selects({"side": "mine"}, "x ant axe"),
    selects({"side": "theirs"}, "bat bear bow"),
    selects({"lane": "here"}, HERE),
    selects({"lane": "any"}, f"{HERE} ape boar bee"),
    selects({"lane": "other"}, "ape boar bee"),
    selects({"lane": "adjacent"}, "ape boar"),
    doing(
        "lanes 1 and 4 are not adjacent",
        op("return", {"lane": "adjacent", "pick": "all"}),
        gone("bat", "bear", "bow"),
        a=side("x 1"),
    ),
    case(
        "lane event", on("declare", op("return", {"lane": "event"}), anywhere=True), "declare 4", gone("bee")
    ),
    among({"type": "unit"}, "bat bow mage", "bat 2, bow 2, mage 2"),
    *(
        among({"type": kind}, names, "bat 2, bow 2, mage 2, chip 2, golem 2", creature("golem", 1, dual=True))
        for kind, names in {"creature": "bat mage chip golem", "equipment": "bow golem"}.items()
    ),
    *(among({"aura": aura}, aura, " 2, ".join(AURAS) + " 2", *TYPES) for aura in AURAS),
    *(
        among({"not_aura": aura}, " ".join(set(AURAS) - {aura}), " 2, ".join(AURAS) + " 2", *TYPES)
        for aura in AURAS
    ),
    selects({"trait": "insect"}, "ant"),
    selects({"name": "Bear"}, "bear"),
    selects({"min_cost": 3}, "bear bow"),
    selects({"max_cost": 2}, "x ant axe bat"),
    *(
        among({"keyword": each["id"]}, each["id"], "soar 2, destruction 2, gigantic 2", *KEYED)
        for each in KEYED
    ),
    doing(
        "keyword, granted",
        [op("grant", ANT, keyword="soar"), op("return", {"keyword": "soar", "pick": "all"})],
        gone("ant", "bat"),
    ),
    *(
        among({key: wanted}, odd.split()[0] if wanted else "bear", f"bear 2, {odd}")
        for key, odd in {
            "token": "chip 2",
            "caster": "mage 2",
            "tapped": "bat 2 tapped",
            "hexed": "bat 2 hexes=1",
            "damaged": "bat 2 damage=1",
        }.items()
        for wanted in (True, False)
    ),
    selects({"symbol": True}, "ant"),
    selects({"symbol": False}, "x axe bat bear bow"),
    selects({"other": True}, "ant axe bat bear bow"),
    among({"min_inf": 3}, "bat", "bat 2 tapped, bear 2 damage=3"),
    among({"max_inf": 2}, "bear", "bat 2 tapped, bear 2 damage=3"),
    doing("pick, by default 1", op("return", FOE), gone("bow"), "target bow"),
    selects({"pick": 2}, "ant bow", "target bow; target ant"),
    selects({"pick": 5, "side": "mine"}, "x ant axe"),
    doing(
        "pick, compulsory", op("return", FOE | {"pick": 2}), {"?": "target bear; target bow"}, "target bat"
    ),
    selects({"pick": 2, "upto": True}, "bow", "target bow; skip"),
    selects({"pick": 1, "upto": True}, "", "skip"),
    selects({"pick": "most"}, "bear"),
    selects({"pick": "least", "side": "theirs"}, "bow"),
    doing(
        "pick least, with a tie for you to break",
        op("return", {"pick": "least"}),
        {"?": "target axe; target bow", "asked": (A, "return")},
    ),
    selects({"pick": "per_lane", "side": "theirs", "lane": "any"}, "bear boar bee", "target bear"),
    doing("chooser you", op("return", FOE | {"chooser": "you"}), {"asked": (A, "return")}),
    doing("chooser opponent", op("return", FOE | {"chooser": "opponent"}), {"asked": (B, "return")}),
    *(
        doing(
            f"cards of type {kind}",
            op("recover", cards={"type": kind}),
            {"?take": takes},
            a={"discard": "cub bow nap moor"},
        )
        for kind, takes in {
            None: "take bow; take cub; take moor; take nap",
            "unit": "take bow; take cub",
            "creature": "take cub",
            "equipment": "take bow",
            "strategy": "take nap",
            "terra": "take moor",
        }.items()
    ),
]


@pytest.mark.parametrize("case", SELECTORS)
def test_a_selector_finds_its_units_and_no_others(case):
    assert outcome(case) == case.expected
