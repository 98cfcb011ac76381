"""What abilities do."""

import pytest

from tests.engines.metazoo.positions import ROUND, B, side
from tests.engines.metazoo.records import creature, on, op, use
from tests.engines.metazoo.rules.card_cases import (
    ANT,
    APE,
    BAT,
    BEAR,
    BOAR,
    BOW,
    CUB,
    FOES,
    NO,
    USE,
    case,
    doing,
    gone,
    outcome,
    plus,
)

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
        {"?": "skip; take ape; take bow; take cub", "offered": ("ape", "bow", "cub")},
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
