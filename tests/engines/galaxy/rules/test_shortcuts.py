"""The quick ways to a result agree with the plain ones."""

from collections import deque
from random import Random

import pytest

from engines import Move
from engines.galaxy.components.dice import EXPLORE
from engines.galaxy.rules import bag, flow, scoring
from engines.galaxy.rules.steps import explore, workers
from tests.engines.galaxy.positions import GAME, empire

TABLES = [(2, 1), (3, 2), (4, 3), (5, 4)]


def random_game(players, seed):
    """Each position, with the seat to move and the outcome of the move before."""
    state, rng, outcome = GAME.setup(players, seed), Random(seed), None
    while waiting := GAME.waiting(state):
        seat = rng.choice(waiting)
        yield state, seat, outcome
        outcome = GAME.apply(state, seat, rng.choice(GAME.moves(state, seat)))
    yield state, 0, outcome


def garbled(move):
    verb, args = move
    return [Move(verb, args[:-1]), Move(verb, (*args, "top")), Move(verb, args[::-1]), Move("lock", args)]


@pytest.mark.parametrize(("players", "seed"), TABLES)
def test_a_move_is_allowed_exactly_when_it_is_listed(players, seed):
    seen, rng = deque(maxlen=200), Random(seed)  # lately legal for somebody, or nearly so
    for state, seat, _ in random_game(players, seed):
        legal = GAME.moves(state, seat)
        seen.extend([*legal, *garbled(rng.choice(legal))] if legal else [])
        assert {move for move in set(seen) if flow.allows(state, seat, move)} == set(legal)


@pytest.mark.parametrize(("players", "seed"), TABLES)
def test_running_everyone_through_every_stage_gives_the_same_game(players, seed, monkeypatch):
    def course():
        return [(state.copy(), outcome) for state, _, outcome in random_game(players, seed)]

    quick = course()
    shortcuts = [
        (workers, "has_nothing_to_do"),
        (explore, "has_more_to_choose"),
        (bag, "must_wait"),
        (flow, "_is_planning"),
    ]
    for module, name in shortcuts:
        monkeypatch.setattr(module, name, lambda *_: False)
    assert course() == quick


@pytest.mark.parametrize(("players", "seed"), TABLES)
def test_the_end_is_told_as_the_empires_show_it(players, seed):
    for state, seat, _ in random_game(players, seed):
        assert scoring.is_last_round(state) == scoring.ends([player.empire for player in state.players])
        assert scoring.end_is_seen(state, seat) == scoring.ends(state.as_seen_by(seat))


def test_an_empires_facts_follow_its_own_tableau():
    before = empire()
    assert not any(before.extra_workers(EXPLORE))
    after = before.copy()
    after.tableau += ("alien_research_ship",)
    assert any(after.extra_workers(EXPLORE))
    assert not any(before.extra_workers(EXPLORE))


def test_an_empires_facts_are_neither_saved_nor_compared():
    state = GAME.setup(2, 0)
    saved = GAME.dump(state)
    state.players[0].empire.facts()
    assert GAME.dump(state) == saved
    assert GAME.load(saved) == state
