"""What `/rules` can look up."""

from engines.core.words import rulebook
from engines.galaxy.words.squares import effects_text
from tests.engines.galaxy.positions import GAME, PARTS


def test_every_square_has_words_and_can_be_looked_up():
    assert all(effects_text(square) for square in PARTS.squares.values())
    keys = [topic.key for topic in rulebook.topics(GAME)]
    assert keys[:72] == [f"RG-{number}" for number in range(1, 73)]
    assert len(set(keys)) == 72 + 7 + 137


def test_a_tile_is_explained_in_full():
    (lab,) = (topic.text for topic in rulebook.topics(GAME) if topic.key == "Genetics Lab")
    assert "The die's own colour counts" in lab
