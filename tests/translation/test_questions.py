"""Newcomers' questions in each language must find their rules. `-s` prints the scores."""

import tomllib
from pathlib import Path

import pytest

from bot.search.index import index_of
from bot.search.words import words_of
from engines import GAMES
from engines.core.i18n import LANGUAGES, speaking
from tests.bot.search.test_questions import missed


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize(
    "path", sorted((Path(__file__).parent / "questions").iterdir()), ids=lambda path: path.stem
)
def test_the_right_rule_is_among_the_first_three_for_nine_questions_in_ten(path, game):
    questions = tomllib.loads(path.read_text(encoding="utf-8"))[game.id]
    with speaking(LANGUAGES[path.stem]):
        misses = missed(game, questions)
    print(path.stem, game.id, f"{len(questions) - len(misses)}/{len(questions)}")
    assert len(misses) <= len(questions) / 10, misses


@pytest.mark.parametrize(
    ("game", "typed", "meant"),
    [("cooper", "Ware", "war"), ("gizmos", "ausgelöst", "auslos"), ("gizmos", "Konvertre", "umwandl")],
)
def test_a_german_word_is_known_beside_a_filler_with_an_umlaut_and_with_a_slip(game, typed, meant):
    with speaking(LANGUAGES["de"]):
        (term,) = index_of(GAMES[game], GAMES[game].box).vocabulary.terms(words_of(typed))
    assert meant in term.readings
