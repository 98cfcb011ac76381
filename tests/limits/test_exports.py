"""The limits of an export leave room for every game that can be played."""

import json

import pytest

from bot import replay
from engines import GAMES
from tests.limits.cases import RECORDED, cards, doing


def recorded(game, players=2):
    return json.loads((RECORDED / f"{game}-{players}-rules-1.json").read_bytes())


def replayed(fields):
    return replay.replay(replay.read(json.dumps(fields).encode()), GAMES)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_card_sets_may_hold_more_values_than_all_else(encoding):
    fields = recorded("metazoo")
    choice = {"op": "choose", "modes": [[]] * 5}
    fields["components"]["cards.json"] += cards(2000, **doing(*[choice] * 30))
    assert json.dumps(fields).count("[") > replay.SPARE_VALUES
    export = replay.read(json.dumps(fields).encode(encoding))
    assert export.components == fields["components"]


def test_a_game_may_have_50_000_moves():
    fields = recorded("gizmos")
    fields["moves"] = [fields["moves"][0] | {"rules_version": 1}] * 50_000
    assert len(replay.read(json.dumps(fields).encode()).moves) == 50_000


def test_components_that_break_a_game_are_refused_in_words():
    fields = recorded("circadians", players=4)
    del fields["components"]["locations.json"][1:]
    with pytest.raises(replay.ReplayError, match="The game cannot be"):
        replayed(fields)


def test_a_wrong_option_is_named():
    with pytest.raises(replay.ReplayError, match=r"^The game cannot be set up: options\.target_mp: [^\n]+$"):
        replayed(recorded("metazoo") | {"options": {"target_mp": "many"}})
