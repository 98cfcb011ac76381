"""Newcomers' questions in each language must find their rules. `-s` prints the scores."""

import tomllib
from pathlib import Path

import pytest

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
