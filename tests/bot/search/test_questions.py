"""Newcomers' questions must find their rules. `-s` prints the scores."""

import tomllib
from pathlib import Path

import pytest

from bot.search import find
from engines import GAMES

BOXES = {game: game.box for game in GAMES.values()}
SETS = {
    path.stem: tomllib.loads(path.read_text(encoding="utf-8"))
    for path in sorted((Path(__file__).parent / "questions").glob("*.toml"))
}


def missed(game, questions):
    return [
        question
        for question, keys in questions.items()
        if not any(each is game and topic.key in keys for each, topic in find(BOXES, [game], question)[:3])
    ]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_right_rule_is_among_the_first_three_for_nine_questions_in_ten(game):
    asked = {name: games[game.id] for name, games in SETS.items() if game.id in games}
    misses = {name: missed(game, questions) for name, questions in asked.items()}
    print(game.id, {name: f"{len(asked[name]) - len(misses[name])}/{len(asked[name])}" for name in asked})
    assert len(misses["1"]) <= len(asked["1"]) / 10, misses["1"]
    assert sum(map(len, misses.values())) <= sum(map(len, asked.values())) / 10, misses
