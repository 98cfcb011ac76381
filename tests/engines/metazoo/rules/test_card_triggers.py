"""When abilities trigger."""

import pytest

from tests.engines.metazoo.positions import ROUND, B, side
from tests.engines.metazoo.records import card, caster, on, op, strategy, use
from tests.engines.metazoo.rules.card_cases import (
    ANT,
    APE,
    BAT,
    BOW,
    CUB,
    FOES,
    FRIENDS,
    KILLS,
    MARK,
    USE,
    WINNING,
    case,
    gone,
    outcome,
    plus,
)


def fires(name, trigger, moves, marks, also=None, helper=None, **fields):
    """`helper` is what x does, with its first ability, to set the trigger off."""
    more = {key: fields.pop(key) for key in ("a", "b", "cards") if key in fields}
    abilities = [*([use(*helper)] if helper else []), on(trigger, MARK, **fields)]
    return case(name, abilities, moves, {"marks": (marks, 0), **(also or {})}, **more)


TIED = {"units": "bear 2, bow 2"}
TRIGGERS = [
    case("play", on("play", MARK), "play x 2", {"marks": (1, 0), "x": "3 in 2"}, a=side(hand="x")),
    fires("play, not of another card", "play", "play cub 2", 0, {"cub": "2 in 2"}, a=CUB),
    case(
        "play, not on being revived",
        on("play", MARK),
        "play raise 2; take x",
        {"marks": (0, 0), "x": "3 in 2"},
        a=side(hand="raise", discard="x"),
        cards=[strategy("raise", op("revive"))],
    ),
    fires("dispelled", "dispelled", USE, 1, gone("x"), [op("destroy", "self")]),
    fires("dispelled, not on a return", "dispelled", USE, 0, gone("x"), [op("return", "self")]),
    fires("dispelled, not of another", "dispelled", USE, 0, gone("ant"), [op("destroy", ANT)]),
    case(
        "dispelled, where self is nothing and here is the last lane",
        [use(op("destroy", "self")), on("dispelled", op("gain", "self", 5), op("create", token="chip"))],
        USE,
        {"x": None, "chip": "1 in 2"},
    ),
    case(
        "moved, where here is the new lane",
        [use(op("move", "self")), on("moved", op("damage", FOES, 1))],
        f"{USE}; lane 3",
        {"x": "3 in 3", "boar": "5 in 3"},
    ),
    fires("moved, not of another", "moved", f"{USE}; lane 3", 0, {"ant": "2 in 3"}, [op("move", ANT)]),
    fires("declare", "declare", "declare 2", 1),
    fires("declare, by the opponent", "declare", "declare 1; declare 2", 1),
    fires("declare, not elsewhere", "declare", "declare 1", 0),
    fires("declare anywhere", "declare", "declare 1; declare 3", 2, anywhere=True),
    *(
        fires(f"{trigger} after a {result}", trigger, "declare 2", int(result in results), b=theirs)
        for trigger, results in {"resolve": "win tie loss", "win": "win", "lose": "loss"}.items()
        for result, theirs in {"win": WINNING, "tie": TIED, "loss": {}}.items()
    ),
    fires("win anywhere", "win", "declare 1; declare 3", 1, anywhere=True),
    fires("overwhelm by just enough", "overwhelm", "declare 2", 1, by=3, b=WINNING),
    fires("overwhelm, not by less", "overwhelm", "declare 2", 0, by=4, b=WINNING),
    fires("overwhelm, not for the loser", "overwhelm", "declare 2", 0, by=3),
    case(
        "unit_entered, which is it",
        on("unit_entered", op("gain", "it", 1), watch={}),
        "play cub 2",
        {"cub": "3 in 2"},
        a=CUB,
    ),
    fires("unit_entered, unwatched", "unit_entered", "play cub 1", 0, {"cub": "2 in 1"}, watch={}, a=CUB),
    fires(
        "unit_entered, for each one created",
        "unit_entered",
        USE,
        2,
        {"chip": "1 in 2, 1 in 2"},
        [op("create", n=2, token="chip")],
        watch={},
    ),
    fires(
        "unit_entered, revived",
        "unit_entered",
        f"{USE}; take cub",
        1,
        {"cub": "2 in 2"},
        [op("revive")],
        watch={},
        a={"discard": "cub"},
    ),
    fires(
        "unit_entered, not on a move",
        "unit_entered",
        USE,
        0,
        {"ape": "4 in 2"},
        [op("move", APE, dest="here")],
        watch={},
    ),
    fires(
        "unit_moved, matched in its new lane",
        "unit_moved",
        USE,
        1,
        {"ape": "4 in 2"},
        [op("move", APE, dest="here")],
        watch={},
    ),
    fires(
        "unit_moved, not in its old lane",
        "unit_moved",
        f"{USE}; lane 1",
        0,
        {"ant": "2 in 1"},
        [op("move", ANT)],
        watch={},
    ),
    fires(
        "unit_dispelled, matched as it last was",
        "unit_dispelled",
        USE,
        1,
        gone("bat", "bear", "bow"),
        [op("tap", BAT), op("destroy", FOES)],
        watch={"tapped": True},
    ),
    fires(
        "unit_dispelled, seeing all that go with it",
        "unit_dispelled",
        USE,
        3,
        gone("x", "ant", "axe"),
        [op("destroy", FRIENDS)],
        watch={},
    ),
    *(
        fires(
            f"cause {cause}, on {how}",
            "unit_dispelled",
            USE,
            int(cause == how),
            gone("bow"),
            [kill],
            watch={},
            cause=cause,
        )
        for cause in KILLS
        for how, kill in KILLS.items()
    ),
    fires(
        "cause damage, on Hex",
        "unit_dispelled",
        USE,
        1,
        gone("bow"),
        [op("hex", BOW, 1)],
        watch={},
        cause="damage",
    ),
    fires(
        "cause destroy, on Destruction",
        "unit_dispelled",
        f"{USE}; declare 2",
        1,
        gone("bat"),
        [op("grant", "self", keyword="destruction")],
        watch={},
        cause="destroy",
        b=WINNING,
    ),
    fires("card_played", "card_played", "play cub 2", 1, {"cub": "2 in 2"}, a=CUB),
    fires("card_played, not elsewhere", "card_played", "play cub 1", 0, {"cub": "2 in 1"}, a=CUB),
    fires(
        "card_played, not by the opponent",
        "card_played",
        "declare 1; play cub 2",
        0,
        {"cub": "2 in 2"},
        b=CUB,
    ),
    fires("card_played, not of itself", "card_played", "play x 2", 0, {"x": "3 in 2"}, a=side(hand="x")),
    fires("card_played, not with no lane", "card_played", "play nap", 0, a=CUB),
    fires("card_played anywhere", "card_played", "play nap", 1, anywhere=True, a=CUB),
    case(
        "card_played, of a matching card",
        on("card_played", MARK, cards={"type": "terra"}),
        "play moor 2",
        {"marks": (1, 0)},
        a=CUB,
    ),
    case(
        "card_played, not of others",
        on("card_played", MARK, cards={"type": "terra"}),
        "play cub 2",
        {"marks": (0, 0), "cub": "2 in 2"},
        a=CUB,
    ),
    fires("enhance", "enhance", "enhance 2 earth", 1),
    fires("enhance, not elsewhere", "enhance", "enhance 1 earth", 0, a=plus("ant 1")),
    fires("enhance anywhere", "enhance", "enhance 1 earth", 1, anywhere=True, a=plus("ant 1")),
    fires("enhance, not by the opponent", "enhance", "declare 1; enhance 2 earth", 0, b=side("ant 2")),
    case(
        "round_start, after the draw and the aura",
        on("round_start", op("mill", n={"stat": "hand"}), op("gain", "self", {"stat": "aura"})),
        ROUND,
        {"marks": (1, 0), "x": "9 in 2"},
    ),
    case(
        "round_end, with the lanes open and before the new aura",
        on("round_end", op("gain", ANT, {"stat": "aura"})),
        ROUND,
        {"ant": "7 in 2"},
    ),
    fires("round_end, not sooner", "round_end", "declare 1; declare 2; declare 3", 0),
    fires("turn_end, of your own turns", "turn_end", "declare 1; declare 2; declare 3", 2),
    case(
        "turn_end, before the end of the round",
        on("turn_end", op("give", "self", 1)),
        f"trade tapped; {ROUND}",
        {"x": "3 in 2"},
    ),
    fires("once", "turn_end", "declare 1; declare 2; declare 3", 1, once=True),
    fires("once, in each round", "declare", f"{ROUND}; {ROUND}", 2, once=True, anywhere=True),
    fires(
        "once, not used up by a failed if",
        "declare",
        "trade tapped; declare 1; declare 3",
        1,
        once=True,
        anywhere=True,
        **{"if": {"is": "declarer"}},
    ),
    fires("may, accepted", "declare", "declare 2; accept", 1, may=True),
    fires("may, declined", "declare", "declare 2; skip", 0, {"asked": (B, "turn")}, may=True),
    case(
        "if, tested as the ability resolves",
        [
            on("declare", op("gain", "self", 1)),
            on("declare", MARK, **{"if": {"n": {"influence": "self"}, "eq": 4}}),
        ],
        "declare 2",
        {"x": "4 in 2", "marks": (1, 0)},
    ),
    *(
        case(
            f"a Terra with who {who}",
            [],
            "declare 1; declare 2",
            {"marks": marks},
            terras={2: "t"},
            cards=[card("t", "terra", on("declare", MARK, who=who))],
        )
        for who, marks in {None: (1, 1), "owner": (1, 0), "active": (0, 1)}.items()
    ),
    case(
        "once on a Terra, for each player",
        [],
        "declare 1; declare 2",
        {"marks": (1, 1)},
        terras={2: "t"},
        cards=[card("t", "terra", on("declare", MARK, once=True, anywhere=True))],
    ),
    *(
        case(
            f"field {field}, {where}",
            [],
            "declare 1",
            {"marks": (marks, 0)},
            a=mine,
            cards=[caster("c", on("turn_end", MARK, field=field))],
        )
        for field, where, mine, marks in [
            (True, "on the field", {"caster": "c"}, 1),
            (False, "on the field", {"caster": "c"}, 0),
            (True, "in a lane", plus("c 3"), 1),
            (False, "in a lane", plus("c 3"), 1),
        ]
    ),
]


@pytest.mark.parametrize("case", TRIGGERS)
def test_a_trigger_fires_when_it_should(case):
    assert outcome(case) == case.expected
