"""The shape of the source, which a newcomer relies on to find their way."""

import ast
from collections import defaultdict
from pathlib import Path

import pytest

from engines import GAMES

ROOT = Path(__file__).parents[1]
SKELETON = {
    ".": "game state view",
    "components": "parts",
    "rules": "flow deal scoring refusals invariants automatic",
    "words": (
        "game_words info results notation labels prompts story summary text_board in_play topics symbols"
        " measures"
    ),
    "strategy": "game_strategy ratings features",
}


def packages_in(folder):
    return {path.parent.name for path in (ROOT / folder).glob("*/__init__.py")}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_engine_has_the_same_skeleton(game):
    folder = ROOT / "engines" / game.id
    wanted = SKELETON | ({"planning": "game_planning terms"} if game.planning else {})
    files = [folder / package / f"{name}.py" for package, names in wanted.items() for name in names.split()]
    assert [file for file in files if not file.is_file()] == []
    assert {path.stem for path in folder.glob("*.py")} <= {"__init__", "game", "state", "view", "upgrades"}


def test_each_features_logic_is_in_a_folder_of_the_same_name():
    logic = packages_in("bot/tables") | packages_in("bot/competitions")
    assert logic - {"outbox"} == packages_in("bot/cogs") - {"decks"}


def test_no_two_public_classes_share_a_name():
    homes = defaultdict(list)
    for path in (
        path for package in ("bot", "db", "engines", "render") for path in (ROOT / package).rglob("*.py")
    ):
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                homes[node.name].append(str(path.relative_to(ROOT)))
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}


@pytest.mark.parametrize("package", ["bot", "db", "engines", "render"])
def test_every_folder_of_tests_mirrors_one_of_the_source(package):
    tested = [
        path.parent.relative_to(ROOT / "tests") for path in (ROOT / "tests" / package).rglob("test_*.py")
    ]
    assert tested
    assert {str(folder) for folder in tested if not (ROOT / folder).is_dir()} == set()
