import json
from string import ascii_lowercase
from unittest.mock import Mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.cogs.lookups import rules
from bot.search import find, index
from bot.ui.autocomplete import suggestions, unlabelled
from db.text_index import TextIndex
from engines import GAMES
from engines.core.words import rulebook
from tests.games import EVERY_GAME

BOXES = {game: game.box for game in EVERY_GAME.values()}
METAZOO = GAMES["metazoo"]


def keys(query, playing="gizmos", unfinished=False, boxes=BOXES):
    here = [EVERY_GAME[playing]] if playing else []
    return [topic.key for _, topic in find(boxes, here, query, unfinished)]


def with_cards(names):
    card = {"type": "creature", "aura": "air", "cost": 1, "influence": 2}
    cards = [card | {"id": f"x{number}", "name": name} for number, name in enumerate(names)]
    return BOXES | {METAZOO: METAZOO.decks.with_sets(METAZOO.box, (json.dumps(cards),))}


def assert_found_alone(boxes, here, game, topic):
    (choice,) = suggestions("", [(rules.query_for(game, topic, here), topic.title)])
    for sent in (choice.value, choice.name):
        assert find(boxes, here, unlabelled(sent)) == [(game, topic)], sent


@pytest.mark.parametrize(
    ("query", "key"),
    [
        ("gz 54", "GZ-54"),
        ("Rule GZ-7", "GZ-7"),
        ("card 214", "214"),
        ("who wins a tie?", "GZ-54"),
        ("how do I win", "GZ-52"),
        ("hopper colours", "GZ-8"),
        ("discounts", "GZ-36"),
        ("reserch", "GZ-23"),
        ("file", "GZ-14"),
        ("end of the game", "GZ-49"),
        ("full ring", "GZ-17"),
    ],
)
def test_search(query, key):
    assert keys(query)[0] == key


@pytest.mark.parametrize(
    "query", ["zebra", "???", "how do I get a zebra", "lorem ipsum dolor sit amet", "CI-999", "東京", "🎲"]
)
def test_nothing_is_found_for_nonsense(query):
    assert keys(query) == []


@pytest.mark.parametrize(
    ("playing", "query", "key"),
    [
        ("gizmos", "CI-23", "CI-23"),
        ("gizmos", "\uff23\uff29\uff0d\uff12\uff13。", "CI-23"),
        ("gizmos", "what does ci 23 mean?", "CI-23"),
        ("gizmos", "cooper feeding", "CI-54"),
        ("gizmos", "Feeding in Cooper Island.", "CI-54"),
        ("gizmos", "island anchors", "CI-50"),
        ("gizmos", "roll dictate", "RG-17"),
        ("gizmos", "Roll for the Galaxy: ties", "RG-51"),
        ("gizmos", "first light ties", "CF-66"),
        ("gizmos", "cooper 23", "CI-23"),
        ("gizmos", "cooper", "CI-31"),
        ("gizmos", "feeding", "CI-54"),
        ("gizmos", "mulligan", "MZ-23"),
        ("gizmos", "Ice Core", "I01"),
        ("gizmos", "Island Turtle", "Island Turtle"),
        ("cooper", "card 214", "214"),
        ("cooper", "gizmos how do I win", "GZ-52"),
        ("", "cooper feeding", "CI-54"),
    ],
)
def test_any_game_is_in_reach(playing, query, key):
    assert keys(query, playing)[0] == key


@pytest.mark.parametrize(
    ("playing", "query", "key"),
    [
        ("gizmos", "first player", "GZ-7"),
        ("gizmos", "rule 23", "GZ-23"),
        ("gizmos", "how many gizmos end the game", "GZ-49"),
        ("galaxy", "trades", "RG-42"),
        ("circadians", "roll", "CF-24"),
        ("cooper", "cooper token", "CI-59"),
        ("cooper", "crates", "CI-28"),
        ("cooper", "what does the sawmil do", "LB01"),
        ("metazoo", "island", "Island Turtle"),
        ("metazoo", "nidhogg", "Nidhögg, Root Gnawer"),
        ("metazoo", "what does Odin’s Raven do", "Odin's Raven"),
    ],
)
def test_the_game_in_play_keeps_its_own_words(playing, query, key):
    assert keys(query, playing)[0] == key


@pytest.mark.parametrize(
    ("typed", "key"),
    [("rese", "GZ-23"), ("full ri", "GZ-17"), ("GZ-", "GZ-1"), ("cooper feedin", "CI-54"), ("", "GZ-1")],
)
def test_half_a_word_is_enough_while_typing(typed, key):
    assert keys(typed, unfinished=True)[0] == key


@pytest.mark.parametrize("query", ['"ties', "ties*", "-ties", "^ties", "(ties", "{ties}:", "ties\0"])
def test_what_is_typed_is_never_search_syntax(query):
    assert keys(query)[0] == "GZ-54"
    assert list(TextIndex([1], [["cards"], ["ties"]]).scores(query)) == [1]


@settings(deadline=None)
@given(st.text(max_size=100) | st.text('cigz -*"12', max_size=12), st.booleans())
def test_any_text_can_be_searched_for(query, unfinished):
    found = find(BOXES, [GAMES["cooper"]], query, unfinished)
    assert len(set(found)) == len(found)


@pytest.mark.parametrize("game", EVERY_GAME.values(), ids=EVERY_GAME)
def test_every_suggestion_finds_just_its_topic_from_anywhere(game):
    for topic in rulebook.topics(game):
        for here in ([], *([each] for each in EVERY_GAME.values())):
            assert_found_alone(BOXES, here, game, topic)


def test_a_card_may_have_any_name():
    names = [
        "Cooper Feeding",
        "Galaxy Dice",
        "Owl",
        "Owl ‹old›",
        "The",
        "Card",
        "河童",
        "Card 7",
        "CI-23 Drone",
    ]
    boxes = with_cards(names)
    for topic in rulebook.topics(METAZOO, boxes[METAZOO]):
        assert_found_alone(boxes, [METAZOO], METAZOO, topic)


def test_a_servers_cards_are_indexed_once_and_do_not_crowd_out_the_rules(monkeypatch):
    tags = [a + b + c for a in "qxz" for b in ascii_lowercase for c in ascii_lowercase][:2000]
    kinds = ["Mission Scout", "Lane Warden", "Aura Thief", "Damage Dealer"]
    boxes = with_cards(f"{kinds[number % 4]} {tag}" for number, tag in enumerate(tags))
    assert keys("zaa thief", "metazoo", boxes=boxes)[0].endswith(" zaa")
    monkeypatch.setattr(index, "RuleIndex", built := Mock(wraps=index.RuleIndex))
    for query in ("how do missions work", "how do I get more aura", "does damage heal", "closed lane"):
        assert keys(query, "metazoo", boxes=boxes)[:3] == keys(query, "metazoo")[:3]
    assert built.call_count <= 1  # for the box without them


def test_a_game_needs_no_search_words():
    assert not rulebook.read_search_words(EVERY_GAME["bids"].package).phrases
    assert keys("tiebreaker", "bids") == keys("sealed tiebreaker") == ["SB-3"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_search_words_are_for_topics_that_exist(game):
    words = rulebook.read_search_words(game.package)
    assert {*words.phrases, *words.situations} <= {topic.key for topic in rulebook.topics(game)}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_topic_is_found_by_its_title(game):
    for topic in rulebook.topics(game):
        assert topic.title in [each.title for _, each in find(BOXES, [game], topic.title)[:1]], topic.key
