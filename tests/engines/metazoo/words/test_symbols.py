"""The symbols in sentences, and the text of the cards in play."""

import json

import pytest

from engines.core import Event
from engines.core.faults import BadData
from engines.core.words import symbols
from engines.metazoo.components import sets
from engines.metazoo.words.symbols import STAND_INS
from render import PAINTERS
from tests.engines.metazoo.positions import GAME, play, position, side
from tests.engines.metazoo.records import creature, on, op, static

NAMES = ["Ann", "Bob"]
CARDS = [
    creature("ant", 2),
    creature("owl", 2, on("play", op("draw", n=1)), cost=2),
    creature("imp", 1, on("play", op("hex", {"side": "theirs"}, 1))),
]
PICTURES = {key: f"<{key}>" for key in STAND_INS}


def test_every_symbol_has_a_picture_and_a_stand_in():
    assert {key for key in PAINTERS["metazoo"].symbols() if "seat" not in key} == STAND_INS.keys()


@pytest.mark.parametrize(
    ("move", "pictured", "spelt"),
    [
        ("declare 1", "Ann declared lane 1 and won 2–0: +2<mp>.", "Ann declared lane 1 and won 2–0: +2 MP."),
        (
            "declare 2",
            "Ann declared lane 2. Bob won 2–0: +2<mp>.",
            "Ann declared lane 2. Bob won 2–0: +2 MP.",
        ),
        (
            "play imp 2",
            "Ann played <creature>\N{NO-BREAK SPACE}imp in lane 2. imp put 1<hex> on Bob's ant.",
            "Ann played imp in lane 2. imp put 1 Hex on Bob's ant.",
        ),
    ],
)
def test_the_story_reads_with_pictures_and_without(move, pictured, spelt):
    state = position(side("ant 1", hand="imp"), "ant 2", CARDS)
    events = play(state, move).events
    (line,) = GAME.words.story(GAME.view(state, None), events, NAMES)
    assert (symbols.shown(line, PICTURES), symbols.shown(line)) == (pictured, spelt)


def test_like_tokens_that_are_made_in_several_lanes_are_one_sentence():
    made = [Event("create", 0, {"token": "ant", "lane": lane, "n": 1}) for lane in (2, 0, 0)]
    view = GAME.view(position(cards=CARDS), None)
    assert GAME.words.story(view, made, NAMES) == ["Ann got ant ×3 across lanes 1 and 3."]
    assert GAME.words.story(view, made[1:], NAMES) == ["Ann got ant ×2 in lane 1."]


def in_play(state, seat):
    passages = GAME.words.cards_in_play(GAME.view(state, seat), NAMES)
    return {title: [symbols.shown(line) for line in lines] for title, lines, _area in passages}


def test_each_card_in_play_is_worded_once_and_a_hand_only_for_its_owner():
    state = position(side("ant 1, ant 2", hand="owl owl"), "imp 3", CARDS)
    public = in_play(state, None)
    assert public["Cards of Ann"] == ["mage, cost 3 earth, Influence 3.", "ant. No ability."]
    assert public["Cards of Bob"][1] == "imp. On Play: put 1 Hex on an enemy unit here."
    assert public["Terras"][2] == "Lane 3: heath. No ability."
    assert in_play(state, 1) == public
    hand = ["owl, cost 2 earth, Influence 2, 2 copies. On Play: draw 1 card."]
    assert in_play(state, 0) == public | {"Your hand": hand}


@pytest.mark.parametrize("mark", [symbols.START, symbols.MIDDLE, symbols.END])
@pytest.mark.parametrize(
    "fields",
    [
        lambda text: {"name": text},
        lambda text: {"traits": [text]},
        lambda text: {"abilities": [static("influence", to={"trait": text}, n=1)]},
        lambda text: {"abilities": [static("influence", to={"name": text}, n=1)]},
    ],
    ids=["name", "trait", "wanted trait", "wanted name"],
)
def test_none_of_a_cards_own_words_can_hold_a_mark(fields, mark):
    def read(text):
        return sets.read(GAME.box, [], json.dumps([creature("newt", 1) | fields(text)]).encode())

    assert read("newt")
    with pytest.raises(BadData):
        read(f"ne{mark}wt")
