import pytest

from engines import GAMES
from engines.core.rulebook import search

TOPICS = GAMES["gizmos"].topics()


def test_every_rule_and_card_can_be_looked_up():
    cards = [str(level * 100 + number) for level in (1, 2, 3) for number in range(1, 37)]
    assert [topic.key for topic in TOPICS] == [*(f"GZ-{number}" for number in range(1, 55)), "1", *cards]


def test_house_rules_are_marked():
    marked = {int(topic.key[3:]) for topic in TOPICS if "(House)" in topic.text}
    assert marked == {8, 9, 11, 12, 19, 25, 38, 44, 51, 54}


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
    assert search(TOPICS, query, 3)[0].key == key


@pytest.mark.parametrize("query", ["zebra", "???"])
def test_nothing_is_found_for_nonsense(query):
    assert search(TOPICS, query, 3) == []
