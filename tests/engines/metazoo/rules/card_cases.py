"""Cases for the words of the effect vocabulary (MZ-101), on cards made for the purpose.

Most are abilities of `x`, A's creature of Influence 3, at this table:

    lane    1        2                        3        4
    A       ape 4    x 3, ant 2, axe 1
    B                bat 3, bear 5, bow 1     boar 6   bee 7
"""

from typing import NamedTuple

import pytest

from tests.engines.metazoo.positions import FILLERS, legal, play, position, side
from tests.engines.metazoo.readings import asked, hand, mp, pile, totals, units
from tests.engines.metazoo.records import card, creature, equipment, op, strategy, use

AURAS = ("air", "earth", "fire", "lightning", "water", "dark")
MINE, THEIRS = "x 2, ant 2, axe 2, ape 1", "bat 2, bear 2, bow 2, boar 3, bee 4"
FOE, FOES, FRIENDS = {"side": "theirs"}, {"side": "theirs", "pick": "all"}, {"side": "mine", "pick": "all"}
ANT, APE, BAT, BEAR, BOAR, BOW = (
    {"name": name, "lane": "any"} for name in ("ant", "ape", "bat", "bear", "boar", "bow")
)
# Nothing else puts a filler in a discard pile, so they count how often an ability resolved, and for whom.
MARK = op("mill", n=1)
USE = "use x 1"
WINNING = {"units": "bat 2"}  # 6-3 in lane 2
CUB = {"hand": "cub nap moor"}
KILLS = {
    "damage": op("damage", BOW, 1),
    "destroy": op("destroy", BOW),
    "shatter": op("shatter", BOW),
    "sacrifice": op("sacrifice", BOW | {"chooser": "opponent"}),
}
YES, NO = {"n": 1, "eq": 1}, {"n": 1, "eq": 2}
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
        "offered": lambda: state.secrets[state.table.ask.seat].offered,
        "marks": lambda: tuple(sum(name in FILLERS for name in each.discard) for each in state.table.sides),
        "terras": lambda: [terra and terra.card for terra in state.table.terras],
    }.get(what, lambda: units(state).get(what))()


def outcome(case):
    """All that the case asks about, and any other unit that has changed."""
    state = position(case.a, case.b, [*CAST, *case.cards], case.terras)
    before = units(state)
    # A misspelt unit, or one that was never there, would pass for gone.
    assert {name for name, value in case.expected.items() if value is None} <= set(before)
    if case.moves:
        play(state, case.moves)
    changed = [name for name in before | units(state) if before.get(name) != units(state).get(name)]
    return {what: seen(state, what) for what in (*case.expected, *changed)}


def gone(*names):
    return dict.fromkeys(names)


def plus(units, **more):
    return {"units": f"{MINE}, {units}", **more}
