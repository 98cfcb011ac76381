import pytest

from bot.cogs.lookups import rules
from engines import GAMES
from engines.core import Topic
from engines.core.words import rulebook

COOPER = GAMES["cooper"]
LONGEST = sorted(
    ((game, topic) for game in GAMES.values() for topic in rulebook.topics(game)),
    key=lambda each: -len(each[1].text),
)


def test_the_first_three_hits_are_shown_however_long():
    for start in range(len(LONGEST) - 3):
        found = LONGEST[start : start + 4]
        text = rules.results(found).text
        assert len(text) <= 2000
        assert text.count("*") % 2 == 0
        for game, topic in found[:3]:
            assert rules.topics([(game, topic)]).text.splitlines()[0] in text


def test_a_hit_that_is_cut_short_says_how_to_read_all_of_it():
    game, topic = LONGEST[0]
    assert f"`/rules {game.id} {topic.key}` shows all of it" in rules.results(LONGEST[:3]).text
    assert topic.text in rules.results(LONGEST[:1]).text


@pytest.mark.parametrize("hits", [1, 2, 4])
def test_cards_full_of_markdown_fit_too(hits):
    card = Topic("_" * 60, "_" * 60, "(House) (Recalled) " + "*" * 5000, markdown=False)
    assert len(rules.results([(COOPER, card)] * hits).text) <= 2000
