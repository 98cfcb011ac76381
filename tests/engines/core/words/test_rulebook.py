from engines import GAMES
from engines.core.words import rulebook

TOPICS = rulebook.topics(GAMES["gizmos"])


def test_every_rule_and_card_can_be_looked_up():
    cards = [str(level * 100 + number) for level in (1, 2, 3) for number in range(1, 37)]
    assert [topic.key for topic in TOPICS] == [*(f"GZ-{number}" for number in range(1, 55)), "1", *cards]


def test_house_rules_are_marked():
    marked = {int(topic.key[3:]) for topic in TOPICS if "(House)" in topic.text}
    assert marked == {8, 9, 11, 12, 19, 25, 38, 44, 51, 54}
