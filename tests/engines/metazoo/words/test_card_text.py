"""A card's abilities in words."""

from engines.core.words import rulebook
from engines.metazoo.words.card_text.abilities import wording
from tests.engines.metazoo.positions import GAME, position
from tests.engines.metazoo.records import card, creature, on, op, static, strategy

MINE = {"side": "mine"}
SCORE = op("mp", n=1)
DRAW, PRIORITY = op("draw", n=1), {"is": "priority"}


def text(record):
    cards = position(cards=[record]).table.parts.cards
    return wording(cards, cards[record["id"]])


def test_wording_shows_where_a_branch_ends():
    inside = strategy("spell", {"op": "if", "if": PRIORITY, "then": [DRAW, SCORE]})
    after = strategy("spell", {"op": "if", "if": PRIORITY, "then": [DRAW]}, SCORE)
    assert text(inside) == "If you have priority, draw 1 card, then score 1 MP."
    assert text(after) == "[if you have priority, draw 1 card], then score 1 MP."


def test_wording_says_when_a_terra_serves_twice():
    assert "once for each player" in text(card("hill", "terra", static("influence", {}, n=1)))
    assert "each player" not in text(card("hill", "terra", static("influence", MINE, n=1)))


def test_wording_of_what_the_opponent_may_be_made_to_do():
    thief = creature("thief", 1, on("play", op("discard", n=1, who="opponent"), may=True))
    assert text(thief) == "On Play: if you wish, the opponent discards 1 card."


def test_wording_of_a_discount():
    giant = creature(
        "giant", 9, static("cost", cards="self", n={"count": MINE | {"lane": "any"}, "times": -1})
    )
    assert text(giant) == "This costs X less, where X is the number of your units."


def test_a_cards_topic_explains_its_keywords():
    (well,) = (topic.text for topic in rulebook.topics(GAME) if topic.key == "Wishing Well")
    assert "To Discover, look at" in well


def test_a_terra_that_names_its_owner_says_which_abilities_serve_both_players():
    lasting, own = static("influence", MINE, n=-1), on("play", DRAW, who="owner")
    assert text(card("hill", "terra", own, lasting)).endswith("Influence (for both players).")
    assert "both players" not in text(card("hill", "terra", lasting))
    topics = {topic.title: topic.text for topic in GAME.words.component_topics(GAME.parts())}
    assert ["serves both players" in topics[name] for name in ("Maelstrom", "Storm Hag")] == [True, False]
