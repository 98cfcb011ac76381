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
    creature("ogre", 3, cost=3),
    creature("deal", 1, cost=1) | {"name": "Two for 1"},
    strategy("zap", op("damage", ANY, 1)),
    strategy("rite", op("sacrifice", {"side": "mine", "lane": "any"})),
    strategy("fork", op("choose", modes=[[op("draw", n=2)], [op("draw", n=1)]])),
]


def table(mine="", theirs="", hand="", after=""):
    state = position(side(mine, hand=hand), theirs, CARDS)
    if after:
        play(state, after, ordering=True)
    return state


def buying():
    return position(side(hand="ogre deal", ready=(3, 2)), "", CARDS)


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
        (lambda: table(), "declare for 2", "takes no amount"),
        (lambda: table("kite 1"), "soar kite for 2", "takes no amount"),
        (lambda: table("kite 2"), "enhance with 2 earth", "one aura"),
        (lambda: table("kite 2"), "enhance lane 2 with 3 earth", "one aura"),
        (lambda: table("kite 2"), "enhance 2 water", "“water” is neither .* one earth aura in lane 2"),
        (lambda: table("kite 2"), "enhance lane 3", "aura symbol .* in lane 2"),
        (lambda: table("smith 1"), "use smith ability 1 for 1", "costs 0 aura, not 1"),
        (lambda: table("smith 1"), "use smith x2", "cannot read “x2”"),
        (lambda: table(hand="fork", after="play fork"), "choose 2 aura", "not one of the choices"),
        (buying, "play ogre for 3", "Name a lane"),
        (buying, "play ogre for 3 aura", "Name a lane"),
        (buying, "play ogre 3 aura", "Name a lane"),
        (buying, "play ogre for 2 in lane 1", "costs 3 aura, not 2"),
        (buying, "play ogre 1 with 3 water", "You can pay for ogre with 3 earth"),
        (buying, "play ogre lane won", "cannot match “won”"),
        (buying, "play ogre x2", "cannot match “x2”"),
        (buying, "Lane 2", "You cannot do that now"),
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


@pytest.mark.parametrize(
    ("made", "text", "moves"),
    [
        (buying, "play Ogre for 3 aura in lane 1", "play ogre 1"),
        (buying, "Play Ogre, lane 1, for 3 aura", "play ogre 1"),
        (buying, "play Ogre for three in lane two", "play ogre 2"),
        (buying, "play Ogre 4 for 1 earth + 2 water", "play ogre 4; pay 2"),
        (buying, "play Two for 1 in lane 3", "play deal 3"),
        (lambda: table("kite 1, kite 2"), "enhance 2 earth", "enhance 2 earth"),
        (lambda: table("kite 1, kite 2"), "enhance 2 with 1 earth aura", "enhance 2 earth"),
        (lambda: table("kite 1, kite 2"), "enhance 1 earth in lane 2", "enhance 2 earth"),
        (table, "wrap up the round", "wrap rest"),
        (table, "Finish the round for me", "wrap rest"),
        (table, "wrap lanes 1 to 4", "wrap 1; wrap 2; wrap 3; wrap 4"),
        (table, "wrap 3 to 1, 4", "wrap 3; wrap 2; wrap 1; wrap 4"),
    ],
)
def test_an_amount_or_a_span_is_told_from_a_lane(made, text, moves):
    assert "; ".join(typed(GAME, made(), text)) == moves
