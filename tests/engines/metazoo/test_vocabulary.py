"""Every word of the effect vocabulary (MZ-101), on cards made for the purpose.

Most are abilities of `x`, A's creature of Influence 3, at this table:

    lane    1        2                        3        4
    A       ape 4    x 3, ant 2, axe 1
    B                bat 3, bear 5, bow 1     boar 6   bee 7
"""

from typing import Literal, NamedTuple, get_args, get_origin

import pytest
from pydantic import BaseModel

from engines.metazoo.abilities import Ability
from engines.metazoo.cards import Card, walk
from tests.engines.metazoo.positions import (
    FILLERS,
    ROUND,
    A,
    B,
    asked,
    card,
    caster,
    creature,
    equipment,
    hand,
    legal,
    mp,
    on,
    op,
    pile,
    play,
    position,
    side,
    static,
    strategy,
    totals,
    units,
    use,
)

AURAS = ("air", "earth", "fire", "lightning", "water", "dark")
MINE, THEIRS = "x 2, ant 2, axe 2, ape 1", "bat 2, bear 2, bow 2, boar 3, bee 4"
FOE, FOES, FRIENDS = {"side": "theirs"}, {"side": "theirs", "pick": "all"}, {"side": "mine", "pick": "all"}
ANT, APE, BAT, BEAR, BOAR, BOW = (
    {"name": name, "lane": "any"} for name in ("ant", "ape", "bat", "bear", "boar", "bow")
)
# Nothing else puts a filler in a discard pile, so they count how often an ability resolved, and for whom.
MARK = op("mill", n=1)
USE = "use x 1"
CAST = [
    creature("ant", 2, traits=["insect"], symbol=True),
    equipment("axe", 1),
    creature("ape", 4),
    creature("bat", 3, cost=2, keywords={"soar": 1}),
    creature("bear", 5, cost=4),
    equipment("bow", 1, cost=3),
    creature("boar", 6),
    creature("bee", 7),
    creature("cub", 2, cost=3),
    creature("chip", 1, token=True),
    card("moor", "terra"),
    strategy("nap", op("mp", n=0)),
]


class Case(NamedTuple):
    cards: list
    moves: str
    expected: dict
    a: dict
    b: dict
    terras: dict | None


def case(name, tested, moves, expected, a=None, b=None, cards=(), terras=None):
    """`tested` is an ability of x, or a list of them. Units that `expected` leaves out must not change."""
    x = creature("x", 3, *(tested if isinstance(tested, list) else [tested]))
    mine, theirs = side(MINE) | (a or {}), side(THEIRS) | (b or {})
    return pytest.param(Case([x, *cards], moves, expected, mine, theirs, terras), id=name)


def doing(name, do, expected, answers="", **more):
    ability = use(*(do if isinstance(do, list) else [do]))
    return case(name, ability, f"{USE}; {answers}" if answers else USE, expected, **more)


def seen(state, what):
    if what.startswith("?"):
        return "; ".join(legal(state, what[1:]))
    if what.startswith("lane "):
        return totals(state, int(what[5:]))
    if what[:2] in ("A ", "B "):
        seat, field = "AB".index(what[0]), what[2:]
        told = {"hand": hand, "pile": pile}
        return told[field](state, seat) if field in told else getattr(state.table.sides[seat], field)
    return {
        "mp": lambda: mp(state),
        "asked": lambda: asked(state),
        "marks": lambda: tuple(sum(name in FILLERS for name in each.discard) for each in state.table.sides),
        "terras": lambda: [terra and terra.card for terra in state.table.terras],
    }.get(what, lambda: units(state).get(what))()


def outcome(case):
    """All that the case asks about, and any other unit that has changed."""
    state = position(case.a, case.b, [*CAST, *case.cards], case.terras)
    before = units(state)
    if case.moves:
        play(state, case.moves)
    changed = [name for name in before | units(state) if before.get(name) != units(state).get(name)]
    return {what: seen(state, what) for what in (*case.expected, *changed)}


def gone(*names):
    return dict.fromkeys(names)


def plus(units, **more):
    return {"units": f"{MINE}, {units}", **more}


# Triggers


def fires(name, trigger, moves, marks, also=None, helper=None, **fields):
    """`helper` is what x does, with its first ability, to set the trigger off."""
    more = {key: fields.pop(key) for key in ("a", "b", "cards") if key in fields}
    abilities = [*([use(*helper)] if helper else []), on(trigger, MARK, **fields)]
    return case(name, abilities, moves, {"marks": (marks, 0), **(also or {})}, **more)


WINNING = {"units": "bat 2"}  # 6-3 in lane 2
TIED = {"units": "bear 2, bow 2"}
CUB = {"hand": "cub nap moor"}
KILLS = {
    "damage": op("damage", BOW, 1),
    "destroy": op("destroy", BOW),
    "shatter": op("shatter", BOW),
    "sacrifice": op("sacrifice", BOW | {"chooser": "opponent"}),
}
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


# Costs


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


# Statics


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


# Selectors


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


# Amounts and conditions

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


YES, NO = {"n": 1, "eq": 1}, {"n": 1, "eq": 2}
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


# Operations

MIXED = {"deck": "nap cub moor bow ape"}
SPENT = {"ready": (0, 0), "tapped": (3, 2)}
OPERATIONS = [
    doing("damage", op("damage", FOES, 3), {"bear": "2 in 2", **gone("bat", "bow"), "B pile": "bat bow"}),
    doing("heal", op("heal", BEAR), {"bear": "4 in 2 hexed"}, b=side("bear 2 damage=3 hexes=1")),
    doing("give", op("give", ANT, 2), {"ant": "4 in 2"}),
    doing("give, negative and harmless", op("give", ANT, -5), {"ant": "0 in 2"}),
    doing("give, for the round", op("give", ANT, 2), {"ant": "2 in 2"}, ROUND),
    doing(
        "gain, for good",
        [op("gain", ANT, 2), op("gain", BEAR, -1)],
        {"ant": "4 in 2", "bear": "4 in 2"},
        ROUND,
    ),
    doing("grant soar", op("grant", ANT, keyword="soar"), {"ant": "2 in 3"}, "declare 4; soar ant 3"),
    doing("grant, for the round", op("grant", ANT, keyword="soar"), {"?soar": ""}, f"{ROUND}; declare 4"),
    doing(
        "grant destruction",
        op("grant", ANT, 2, keyword="destruction"),
        gone("bat", "bow"),
        "declare 2",
        b=side("bat 2, bow 2"),
    ),
    doing("hex", op("hex", FOES, 2), {"bat": "1 in 2 hexed", "bear": "3 in 2 hexed", "bow": None}),
    doing(
        "unhex",
        op("unhex", FOES, 2),
        {"bat": "3 in 2", "bear": "4 in 2 hexed"},
        b=side("bat 2 hexes=1, bear 2 hexes=3"),
    ),
    doing("destroy", op("destroy", BEAR), {"bear": None, "B pile": "bear"}),
    doing("shatter, only equipment", op("shatter", FOES), {"bow": None, "B pile": "bow"}),
    doing("sacrifice, only your own", op("sacrifice", {"pick": "all"}), gone("x", "ant", "axe")),
    doing("duel, at once", op("duel", "self", vs=BAT), gone("x", "bat")),
    doing(
        "duel, by present Influence",
        op("duel", APE, vs=BEAR),
        {"ape": "1 in 1", "bear": None},
        b=side("bear 2 damage=2"),
    ),
    doing("duel, not with itself", op("duel", "self", vs="self"), {"x": "3 in 2"}),
    doing("duel, not with nobody", op("duel", "self", vs={"name": "cub"}), {"x": "3 in 2"}),
    case(
        "move, to another open lane",
        use(op("move", ANT)),
        f"trade tapped; declare 3; {USE}",
        {"?": "lane 1; lane 4"},
    ),
    doing(
        "move, keeping its state",
        op("move", BEAR, dest="choose"),
        {"bear": "3 in 4 tapped hexed"},
        "lane 4",
        b=side("bear 2 tapped damage=1 hexes=1"),
    ),
    doing("move adjacent", op("move", ANT, dest="adjacent"), {"?": "lane 1; lane 3"}),
    doing("move here", op("move", BOAR, dest="here"), {"boar": "6 in 2"}),
    doing(
        "move, not to a copy",
        op("move", ANT | {"lane": "other"}, dest="here"),
        {"ant": "2 in 2, 2 in 1"},
        a=plus("ant 1"),
    ),
    doing("return", op("return", BEAR), {"bear": None, "B hand": "bear", "A hand": "", "B pile": ""}),
    doing(
        "return, of a token and a Caster",
        op("return", FOES),
        {**gone("chip", "mage"), "B hand": "", "B caster_at": "field"},
        b=side("chip 2, mage 2"),
    ),
    doing("tap", op("tap", BEAR), {"bear": "5 in 2 tapped", "lane 2": (6, 4)}),
    doing("untap", op("untap", BEAR), {"bear": "5 in 2", "lane 2": (6, 5)}, b=side("bear 2 tapped")),
    doing("create here", op("create", n=2, token="chip"), {"chip": "1 in 2, 1 in 2", "lane 2": (8, 9)}),
    doing(
        "create choose", op("create", n=2, token="chip", dest="choose"), {"chip": "1 in 4, 1 in 4"}, "lane 4"
    ),
    case(
        "create each, in open lanes",
        use(op("create", token="chip", dest="each")),
        f"trade tapped; declare 3; {USE}",
        {"chip": "1 in 1, 1 in 2, 1 in 4"},
    ),
    doing("draw", op("draw", n=2), {"A hand": "f01 f02", "A deck": 15, "B hand": ""}),
    doing("draw, opponent", op("draw", n=1, who="opponent"), {"A hand": "", "B hand": "f01"}),
    doing("draw, more than there are", op("draw", n=3), {"A hand": "cub", "A deck": 0}, a={"deck": "cub"}),
    doing("mill", op("mill", n=2), {"A pile": "f01 f02", "A deck": 15}),
    doing("mill, opponent", op("mill", n=1, who="opponent"), {"A pile": "", "B pile": "f01"}),
    doing("discard", op("discard", n=1), {"A hand": "cub moor", "A pile": "nap"}, "discard nap", a=CUB),
    doing(
        "discard, of the opponent's choice",
        op("discard", n=1, who="opponent"),
        {"asked": (B, "discard"), "?": "discard cub; discard moor; discard nap"},
        b=CUB,
    ),
    doing(
        "discard at random",
        op("discard", n=2, who="opponent", random=True),
        {"asked": (B, "turn"), "marks": (0, 2)},
        b={"hand": "f01 f02 f03"},
    ),
    doing("discover, from the top", op("discover", n=3), {"?": "take cub; take moor; take nap"}, a=MIXED),
    doing(
        "discover, with the rest going under",
        [op("discover", n=3), op("mill", n=2)],
        {"A hand": "cub", "A pile": "ape bow", "A deck": 2},
        "take cub",
        a=MIXED,
    ),
    doing(
        "search, sorted by name",
        op("search", cards={"type": "unit"}),
        {"?": "skip; take ape; take bow; take cub"},
        a=MIXED,
    ),
    doing(
        "search, for up to n",
        op("search", n=3),
        {"A hand": "ape bow", "A deck": 3},
        "take bow; take ape; skip",
        a=MIXED,
    ),
    doing(
        "recover",
        op("recover", n=2),
        {"A hand": "cub nap", "A pile": "moor"},
        "take nap; take cub",
        a={"discard": "cub nap moor"},
    ),
    doing(
        "recover, never a Caster",
        op("recover"),
        {"asked": (B, "turn"), "A hand": ""},
        a={"caster_at": "discard"},
    ),
    doing(
        "revive",
        op("revive", n=2),
        {"cub": "2 in 2", "A pile": "bow", "lane 2": (8, 9)},
        "take cub; skip",
        a={"discard": "cub bow"},
    ),
    doing(
        "revive, only units that may enter",
        op("revive"),
        {"?take": "take cub"},
        a=plus("king 4", discard="cub nap ant king"),
        cards=[creature("king", 1, unique=True)],
    ),
    doing("mp", op("mp", n=3), {"mp": (3, 0)}),
    doing("mp, never below 0", op("mp", n=-3, who="opponent"), {"mp": (0, 0)}, b={"mp": 2}),
    doing("add_aura", op("add_aura", n=2), {"A ready": (7, 0), "A aura_deck": 3}),
    doing(
        "add_aura, tapped",
        op("add_aura", n=9, tapped=True),
        {"A ready": (5, 0), "A tapped": (5, 0), "A aura_deck": 0},
    ),
    doing("add_aura, to keep", op("add_aura", n=2), {"A ready": (8, 0)}, ROUND),
    doing("add_aura, on loan", op("add_aura", n=2, loan=True), {"A ready": (6, 0), "A aura_deck": 4}, ROUND),
    doing(
        "add_aura, repaying only what was moved",
        op("add_aura", n=4, loan=True),
        {"A ready": (10, 0)},
        ROUND,
        a={"ready": (9, 0)},
    ),
    doing(
        "add_aura, repaid in allied aura",
        op("add_aura", n=1, loan=True),
        {"A ready": (1, 1), "A aura_deck": 9},
        "declare 1; trade tapped; declare 2; declare 3; declare 4",
        a={"ready": (0, 1)},
    ),
    doing(
        "ready_aura, of your choice",
        op("ready_aura", n=2),
        {"A ready": (1, 1), "A tapped": (2, 1)},
        "choose 1",
        a=SPENT,
    ),
    doing(
        "ready_aura, all there is", op("ready_aura", n=9), {"A ready": (3, 2), "A tapped": (0, 0)}, a=SPENT
    ),
    doing("raze", op("raze"), {"terras": ["plain", None, "heath", "heath"], "A pile": "plain"}),
    doing(
        "declare, last and in the same turn",
        [op("declare"), op("give", "self", 4)],
        {"x": "7 in 2", "mp": (1, 0), "asked": (B, "turn"), "?declare": "declare 1; declare 3; declare 4"},
    ),
    case(
        "declare, after the action's triggers",
        [use(op("declare"), op("destroy", BOW)), on("unit_dispelled", op("destroy", BEAR), watch=BOW)],
        USE,
        {**gone("bow", "bear"), "lane 2": (6, 3), "mp": (1, 0)},
    ),
    case(
        "declare, not in a lane that has closed",
        on("declare", op("declare")),
        "declare 2",
        {"mp": (0, 1), "asked": (B, "turn")},
    ),
    case("declare, not between turns", on("round_start", op("declare")), ROUND, {"?declare": ROUND}),
    *(
        doing(
            f"choose {mode}",
            op("choose", modes=[[op("mp", n=1)], [op("mp", n=2), op("mp", n=3)]]),
            {"mp": (n, 0)},
            f"choose {mode}",
        )
        for mode, n in {1: 1, 2: 5}.items()
    ),
    doing(
        "if, going on afterwards",
        [op("if", then=[op("mp", n=1)], **{"if": NO}), op("mp", n=2)],
        {"mp": (2, 0)},
    ),
]


@pytest.mark.parametrize("case", OPERATIONS)
def test_an_operation_does_what_it_says(case):
    assert outcome(case) == case.expected


# Completeness


def word(model, field, value=None):
    """An inherited field is one word, and so is a named selector wherever it stands."""
    if value is not None and field in ("to", "vs", "count", "sacrifice"):
        return f"selector {value}"
    owner = next(each for each in model.__mro__ if field in vars(each).get("__annotations__", ()))
    return f"{owner.__name__}.{field}" + ("" if value is None else f" {value}")


def leaves(annotation):
    """The records and fixed words that a type allows."""
    if get_origin(annotation) is Literal:
        yield from (each for each in get_args(annotation) if isinstance(each, str))
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    else:
        for each in get_args(annotation):
            yield from (() if isinstance(each, str) else leaves(each))


def vocabulary():
    words, models = set(), list(leaves(Ability))
    for model in models:
        for field, info in model.model_fields.items():
            words.add(word(model, field))
            for leaf in leaves(info.annotation):
                if isinstance(leaf, str):
                    words.add(word(model, field, leaf))
                elif leaf not in models:
                    models.append(leaf)
    return words


def test_every_word_of_the_vocabulary_is_on_a_card_that_is_tested():
    cases = (*TRIGGERS, *COSTS, *STATICS, *SELECTORS, *AMOUNTS, *CONDITIONS, *OPERATIONS)
    records = (Card.model_validate(record) for each in cases for record in each.values[0].cards)
    used = set()
    for part in walk(record.abilities for record in records):
        used |= {word(type(part), field) for field in part.model_fields_set}
        for field, value in part:
            values = value if isinstance(value, tuple | dict) else [value]
            used |= {word(type(part), field, each) for each in values if isinstance(each, str)}
    # Or a change to how the vocabulary is declared could leave nothing to compare.
    assert {"Affect.op hex", "Cost.aura any", "Match.pick per_lane", "Condition.is_ done"} <= vocabulary()
    assert vocabulary() - used == set()
