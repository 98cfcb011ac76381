"""Every price, yield and score on a control is what its move then does."""

import pytest

from engines.gizmos.words import gains
from engines.gizmos.words.questions import actions, payment
from tests.conformance.playouts import positions
from tests.engines.gizmos import promises
from tests.engines.gizmos.positions import GAME, position


@pytest.mark.parametrize("players", GAME.players)
def test_promises_are_kept_in_computer_games(players):
    moments = (each for seed in (1, 3) for each in positions(GAME, players, seed, 120) if each[2])
    checked = {kind for state, seat, _ in moments for kind in promises.check(state, seat)}
    assert checked >= {"price", "left", "points", "pick", "file", "research", "draw", "follows", "chain"}


@pytest.mark.parametrize(
    ("owner", "name", "lie"),
    [
        (actions, "marbles_text", "3 red"),
        (payment, "worth_text", "9 points"),
        (gains, "after_pick", "draw 2"),
    ],
)
def test_a_false_promise_is_caught(monkeypatch, owner, name, lie):
    state = position(gizmos=[107, 121], ring="red red blue blue", display=[201])
    list(promises.check(state, 0))
    monkeypatch.setattr(owner, name, lambda *_, **_named: lie)
    with pytest.raises(AssertionError):
        list(promises.check(state, 0))
