"""Amounts and conditions."""

import pytest

from tests.engines.metazoo.positions import ROUND
from tests.engines.metazoo.records import on, op, use
from tests.engines.metazoo.rules.card_cases import (
    APE,
    BAT,
    BEAR,
    FOE,
    MARK,
    NO,
    USE,
    YES,
    case,
    doing,
    gone,
    outcome,
)

RICH = {"hand": "cub nap", "discard": "cub nap moor", "mp": 10, "ready": (2, 1), "tapped": (1, 0)}
RICH["lanes"] = ((1, 0), (1, 1), (0, 0), (0, 0))
POOR = {
    "hand": "cub",
    "discard": "cub nap",
    "mp": 4,
    "ready": (2, 0),
    "lanes": ((0, 0), (1, 0), (0, 0), (0, 0)),
}


def comes_to(amount, n):
    name = ", ".join(f"{key} {value}" for key, value in amount.items())
    return doing(name, op("mp", n=amount), {"mp": (10 + n, 4)}, a=RICH, b=POOR)


AMOUNTS = [
    comes_to({"count": {"side": "theirs", "lane": "any"}}, 5),
    comes_to({"count": {}, "max": 4}, 4),
    comes_to({"count": {}, "max": 9}, 6),
    comes_to({"count": {}, "times": -1}, -6),
    comes_to({"count": {}, "max": 4, "times": 3}, 12),
    comes_to({"influence": "self"}, 3),
    *(
        comes_to({"stat": stat, "who": who}, n)
        for stat, both in {
            "hand": (2, 1),
            "discard": (3, 2),
            "mp": (10, 4),
            "aura": (7, 3),
            "lane_aura": (2, 1),
        }.items()
        for who, n in zip(("you", "opponent"), both, strict=True)
    ),
    comes_to({"stat": "margin"}, 0),
    case(
        "stat margin, in a Mission", on("lose", op("mp", n={"stat": "margin"})), "declare 2", {"mp": (3, 1)}
    ),
    case(
        "stat paid",
        use(op("mp", n={"stat": "paid"}), cost={"all_aura": True}),
        USE,
        {"mp": (4, 0)},
        a={"ready": (3, 1)},
    ),
    doing(
        "influence of same, tapped and damaged",
        [op("tap", BEAR), op("damage", "same", 1), op("mp", n={"influence": "same"})],
        {"bear": "4 in 2 tapped", "mp": (4, 0)},
    ),
    case(
        "influence of it, as it last was",
        [
            use(op("give", BEAR, 2), op("destroy", "same")),
            on("unit_dispelled", op("mp", n={"influence": "it"}), watch={}),
        ],
        USE,
        {"bear": None, "mp": (7, 0)},
    ),
    case(
        "count, in a closed lane too",
        use(op("mp", n={"count": APE})),
        f"declare 1; declare 4; {USE}",
        {"mp": (3, 2)},
    ),
]


@pytest.mark.parametrize("case", AMOUNTS)
def test_an_amount_comes_to_its_figure(case):
    assert outcome(case) == case.expected


def branch(condition):
    return op("if", then=[MARK], **{"if": condition, "else": [op("mill", n=1, who="opponent")]})


def holds(name, condition, expected, before=(), also=None, **more):
    return doing(
        name,
        [*before, branch(condition)],
        {"marks": (int(expected), int(not expected)), **(also or {})},
        **more,
    )


def at_a_mission(name, condition, moves, expected):
    ability = on("declare", branch(condition), anywhere=True)
    return case(name, ability, moves, {"marks": (int(expected), int(not expected))})


CONDITIONS = [
    *(
        holds(f"3 {test} {bound}", {"n": {"influence": "self"}, test: bound}, bound in true_for)
        for test, true_for in {"ge": (2, 3), "le": (3, 4), "eq": (3,)}.items()
        for bound in (2, 3, 4)
    ),
    holds("an amount on both sides", {"n": {"count": FOE}, "eq": {"influence": "self"}}, True),
    holds("terra, matching", {"terra": {"aura": "earth"}}, True),
    holds("terra, not matching", {"terra": {"aura": "fire"}}, False),
    holds("terra, not of a type", {"terra": {"not_aura": "fire"}}, True),
    holds("terra, razed", {"terra": {}}, False, terras={2: None}),
    holds("terra, razed and denied", {"not": {"terra": {"aura": "fire"}}}, False, terras={2: None}),
    holds("terra, razed and not of a type", {"terra": {"not_aura": "fire"}}, False, terras={2: None}),
    at_a_mission("declarer", {"is": "declarer"}, "declare 2", True),
    at_a_mission("declarer, not when they declare", {"is": "declarer"}, "trade tapped; declare 2", False),
    at_a_mission("mission", {"is": "mission"}, "declare 2", True),
    at_a_mission("mission, not in another lane", {"is": "mission"}, "declare 1", False),
    holds("mission, not outside one", {"is": "mission"}, False),
    holds("priority", {"is": "priority"}, True),
    case(
        "priority, not once it has passed",
        on("round_start", branch({"is": "priority"})),
        ROUND,
        {"marks": (0, 1)},
    ),
    holds("done", {"is": "done"}, True, [op("destroy", BAT)], gone("bat")),
    holds("done, not with nothing affected", {"is": "done"}, False, [op("mp", n=1), op("shatter", BAT)]),
    holds("all", {"all": [YES, YES]}, True),
    holds("all, but for one", {"all": [YES, NO]}, False),
    holds("any", {"any": [NO, YES]}, True),
    holds("any, of none", {"any": [NO, NO]}, False),
    holds("not, of a falsehood", {"not": NO}, True),
    holds("not, of a truth", {"not": YES}, False),
]


@pytest.mark.parametrize("case", CONDITIONS)
def test_a_condition_picks_its_branch(case):
    assert outcome(case) == case.expected
