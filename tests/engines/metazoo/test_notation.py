"""What players may type, and that none of it is dropped or taken for something else."""

import pytest

from engines import IllegalMove
from tests.engines.metazoo.positions import GAME, ROUND, play, position, side
from tests.engines.metazoo.records import creature, on, op, strategy, use
from tests.engines.playing import typed

ANY = {"side": "any", "lane": "any"}
CARDS = [
    creature("turtle", 2) | {"name": "Island Turtle"},
    creature("elder", 4) | {"name": "Island Turtle Elder"},
    creature("thief", 1) | {"name": "Thief"},
    creature("robber", 1) | {"name": "Aura Thief"},
    creature("kite", 1, keywords={"soar": 1}, symbol=True),
    creature("smith", 1, use(op("draw", n=1), cost={"tap": True}), use(op("mp", n=1), cost={"tap": True})),
    creature("herald", 1, on("round_end", op("draw", n=1))),
    strategy("zap", op("damage", ANY, 1)),
    strategy("rite", op("sacrifice", {"side": "mine", "lane": "any"})),
    strategy("fork", op("choose", modes=[[op("draw", n=2)], [op("draw", n=1)]])),
]


def table(mine="", theirs="", hand="", after=""):
    state = position(side(mine, hand=hand), theirs, CARDS)
    if after:
        play(state, after, ordering=True)
    return state


def zapping(mine, theirs):
    return table(mine, theirs, "zap", "play zap")


@pytest.mark.parametrize(
    ("made", "text", "move"),
    [
        (lambda: table(hand="turtle elder"), "play Island Turtle 2", "play turtle 2"),
        (lambda: table(hand="turtle elder"), "play Elder in lane 2", "play elder 2"),
        (lambda: table(hand="elder"), "play Turtle 2", "play elder 2"),
        (lambda: table(hand="thief robber"), "play Aura Thief 2", "play robber 2"),
        (lambda: table(), "play my caster 2", "play mage 2"),
        (lambda: zapping("turtle 1", "elder 1"), "target Island Turtle", "target 5"),
        (lambda: zapping("turtle 1", "turtle 1"), "target my Turtle", "target 5"),
        (lambda: zapping("turtle 1", "turtle 1"), "choose the opponent's Turtle", "target 6"),
        (lambda: table("kite 1, kite 2"), "soar kite from lane 2 to 3", "soar 6 3"),
        (lambda: table("kite 1, kite 2"), "soar kite in lane 1 to lane 4", "soar 5 4"),
        (lambda: table("smith 1"), "use my smith, ability 2", "use 5 2"),
        (lambda: table("kite 1, thief 2", hand="rite", after="play rite"), "sacrifice Thief", "target 6"),
        (lambda: table("kite 1, thief 2", hand="rite", after="play rite"), "lose 5", "target 5"),
        (lambda: table(hand="fork", after="play fork"), "choose draw 2", "choose 1"),
        (lambda: table(hand="fork", after="play fork"), "choose 2", "choose 2"),
        (lambda: table("herald 2, herald 1", after=ROUND), "choose herald, lane 2", "choose 1"),
    ],
)
def test_each_word_keeps_its_sense(made, text, move):
    assert typed(GAME, made(), text) == [move]


@pytest.mark.parametrize(
    ("made", "text", "reason"),
    [
        (lambda: table(hand="elder"), "play Island Turtle 2", "Island Turtle is not one of the choices"),
        (lambda: table(hand="turtle"), "play Island Turtle Elder 2", "neither in your hand"),
        (lambda: table(hand="thief"), "play Aura Thief 2", "neither in your hand"),
        (lambda: table(hand="thief kite"), "play Thief and kite 2", "Name one card"),
        (lambda: table(hand="thief"), "play Thief 2 3", "Name one card"),
        (lambda: table(hand="thief"), "play Thief Thief 2", "Name one card"),
        (lambda: table(), "choose 2", "You cannot do that now"),
        (lambda: table(), "declare -1", "negative"),
        (lambda: table(), "declare 1 and 2", "Name an open lane"),
        (lambda: table(), "wrap 1-3", "Name each lane"),
        (lambda: table(), "wrap lanes 1 to 4", "Name each lane"),
        (lambda: table(), "wrap 1 1", "each once"),
        (lambda: table("kite 2"), "enhance 2 aura", "one aura"),
        (lambda: table("kite 1"), "soar kite from 3", "Name a unit of yours"),
        (lambda: table("smith 1 tapped"), "use smith", "It is tapped"),
        (lambda: zapping("kite 1", "elder 1"), "target Island Turtle", "For Island Turtle Elder, give"),
        (lambda: zapping("kite 1", "elder 1"), "target my Elder", "not one of the choices"),
        (lambda: zapping("kite 1", "elder 2"), "choose 2", "with “target”"),
        (lambda: zapping("kite 1", "elder 1"), "target kite and Elder", "not one of the choices"),
        (lambda: zapping("kite 1", "elder 1"), "sacrifice kite", "does not give up a unit"),
    ],
)
def test_what_could_be_misread_is_refused(made, text, reason):
    with pytest.raises(IllegalMove, match=reason):
        typed(GAME, made(), text)


@pytest.mark.parametrize("text", ["wrap 3 1 2", "wrap 312", "wrap 3-1-2", "wrap lanes 3, 1 then 2"])
def test_lanes_are_wrapped_up_in_the_order_given(text):
    assert typed(GAME, table(), text) == ["wrap 3", "wrap 1", "wrap 2"]
