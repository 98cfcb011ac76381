"""Abilities that are always on."""

import pytest

from tests.engines.metazoo.positions import B, side
from tests.engines.metazoo.records import creature, on, op, static, use
from tests.engines.metazoo.rules.card_cases import (
    ANT,
    BAT,
    CUB,
    FOE,
    FOES,
    KILLS,
    MARK,
    USE,
    WINNING,
    case,
    gone,
    outcome,
)


def immune(what, do, expected, answers="", note=""):
    """The bat and the bow are immune; the bear is not."""
    shield = static("cannot", {"side": "theirs", "max_cost": 3}, what=[what])
    return case(f"cannot {what}{note}", [use(do), shield], f"{USE}; {answers}".strip("; "), expected)


SAVE = static("instead", FOE, do=[op("tap", "it")])
STATICS = [
    case(
        "influence",
        static("influence", {"side": "mine"}, n=2),
        "",
        {"ant": "4 in 2", "lane 2": (12, 9), "ape": "4 in 1"},
    ),
    case("influence, negative", static("influence", FOE, n=-4), "", {"bat": "0 in 2", "lane 2": (6, 1)}),
    case(
        "influence, from a tapped card",
        static("influence", ANT, n=2),
        "",
        {"ant": "4 in 2"},
        a=side("x 2 tapped, ant 2"),
    ),
    case(
        "influence, ending with its card",
        [use(op("return", "self")), static("influence", ANT, n=2)],
        USE,
        {"x": None, "ant": "2 in 2"},
    ),
    case(
        "influence, with an if",
        static("influence", "self", n=2, **{"if": {"n": {"stat": "mp"}, "ge": 1}}),
        "declare 1",
        {"x": "5 in 2"},
    ),
    case("keyword soar", static("keyword", ANT, keyword="soar"), "soar ant 4", {"ant": "2 in 4"}),
    case(
        "keyword destruction",
        static("keyword", ANT, keyword="destruction", n=2),
        "declare 2",
        gone("bat", "bow"),
        b=side("bat 2, bow 2"),
    ),
    case(
        "armor, on each hit",
        [use(*[op("damage", FOES, 2)] * 2), static("armor", FOE, n=1)],
        USE,
        {"bat": "1 in 2", "bear": "3 in 2", "bow": None},
    ),
    case(
        "armor, never healing",
        [use(op("damage", BAT, 1)), static("armor", FOE, n=3)],
        USE,
        {"bat": "2 in 2"},
        b=side("bat 2 damage=1"),
    ),
    immune("damage", op("damage", FOES, 1), {"bear": "4 in 2"}),
    immune("hex", op("hex", FOES, 1), {"bear": "4 in 2 hexed"}),
    immune("move", op("move", FOES), {"bear": "5 in 4"}, "lane 4"),
    immune("move", op("mp", n=1), {"?soar": ""}, note=", by Soar"),
    immune("return", op("return", FOES), gone("bear")),
    immune("tap", op("tap", FOES), {"bear": "5 in 2 tapped"}),
    case(
        "cannot tap, but for a cost",
        [use(MARK, cost={"tap": True}), static("cannot", "self", what=["tap"])],
        USE,
        {"x": "3 in 2 tapped"},
    ),
    immune("destroy", op("destroy", FOES), gone("bear")),
    immune("destroy", op("shatter", FOES), {"bow": "1 in 2"}, note=", by Shatter"),
    immune("destroy", op("damage", BAT, 3), gone("bat"), note=", but by damage"),
    immune("destroy", op("hex", BAT, 3), gone("bat"), note=", but by Hex"),
    immune("destroy", KILLS["sacrifice"], gone("bow"), note=", but by sacrifice"),
    *(
        case(
            f"cannot target, with {name}",
            use(op("gain", to, 1)),
            USE,
            expected,
            b=side("elk 2, bat 2"),
            cards=[creature("elk", 4, static("cannot", "self", what=["target"]))],
        )
        for name, to, expected in [
            ("a number", FOE, {"bat": "4 in 2"}),
            ("all", FOES, {"elk": "5 in 2", "bat": "4 in 2"}),
            ("most", FOE | {"pick": "most"}, {"elk": "5 in 2"}),
            ("its owner choosing", FOE | {"chooser": "opponent"}, {"?": "target bat; target elk"}),
        ]
    ),
    case(
        "instead, clearing damage and Hex",
        [use(op("hex", BAT, 1), op("damage", BAT, 2)), SAVE],
        USE,
        {"bat": "3 in 2 tapped", "B pile": ""},
    ),
    case(
        "instead, with no Dispel to see",
        [use(op("destroy", BAT)), SAVE, on("unit_dispelled", MARK, watch={})],
        USE,
        {"bat": "3 in 2 tapped", "marks": (0, 0)},
    ),
    case("instead, never of a sacrifice", [use(KILLS["sacrifice"]), SAVE], USE, gone("bow")),
    case(
        "instead once, for the oldest",
        [use(op("destroy", FOES)), SAVE | {"once": True}],
        USE,
        {"bat": "3 in 2 tapped", **gone("bear", "bow")},
    ),
    case(
        "instead, picked by the unit's owner",
        [use(op("destroy", BAT)), SAVE, static("instead", FOE, do=[op("gain", "it", 1)])],
        USE,
        {"asked": (B, "instead")},
    ),
    case("side", static("side", n=4), "declare 2", {"lane 2": (10, 9), "lane 1": (4, 0), "mp": (1, 0)}),
    case("side, never below 0", static("side", n=-9), "declare 2", {"lane 2": (0, 9)}),
    case("destruction", static("destruction", n=1), "declare 2", gone("bat"), b=WINNING),
    case(
        "destruction, by the margin",
        static("destruction", n={"stat": "margin"}),
        "declare 2",
        gone("bat", "bow"),
        b=side("bat 2, bow 2"),
    ),
    case("mp", static("mp", n=2), "declare 2", {"mp": (3, 0)}, b=WINNING),
    case("mp, not for the opponent or elsewhere", static("mp", n=2), "declare 2; declare 1", {"mp": (2, 1)}),
    case("mp, at least 0 in all", static("mp", n=-3), "declare 2", {"mp": (5, 0)}, a={"mp": 5}, b=WINNING),
    *(
        case(
            f"cost {n:+} for {wanted}",
            static("cost", cards={"type": wanted}, n=n),
            "play cub 4",
            {"cub": "2 in 4", "A tapped": (paid, 0)},
            a=CUB,
        )
        for wanted, n, paid in [("creature", 1, 4), ("unit", -1, 2), ("unit", -9, 1), ("equipment", -1, 3)]
    ),
    case(
        "cost, not for the opponent",
        static("cost", cards={}, n=1),
        "declare 1; play cub 4",
        {"cub": "2 in 4", "B tapped": (3, 0)},
        b=CUB,
    ),
    case(
        "cost of self, from the hand",
        [],
        "play y 4",
        {"y": "1 in 4", "A tapped": (3, 0)},
        a={"hand": "y"},
        cards=[creature("y", 1, static("cost", cards="self", n=-4), cost=7)],
    ),
]


@pytest.mark.parametrize("case", STATICS)
def test_a_static_is_in_force(case):
    assert outcome(case) == case.expected
