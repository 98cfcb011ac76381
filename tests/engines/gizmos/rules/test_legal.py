"""The quick judgements of single moves and cards against the full lists."""

from random import Random

import pytest

from engines import Move
from engines.gizmos.rules import legal
from tests.engines.gizmos.positions import GAME

ALWAYS_TRIED = [
    *map(Move.parse, ["pick red", "pick", "spend blue", "research 3", "research 4", "take", "take none"]),
    *map(Move.parse, ["build", "build red", "order", "pay", "pay with", "draw", "stop", "end", "pass"]),
]


def random_states(seed):
    rng, state = Random(seed), GAME.setup(2, seed)
    while not state.over:
        yield state
        GAME.apply(state, state.turn, rng.choice(legal.moves(state)))


@pytest.mark.parametrize("seed", range(4))
def test_exactly_the_listed_moves_are_allowed(seed):
    for state in random_states(seed):
        moves = legal.moves(state)
        cards = [*state.reachable(), *state.on_display(), *state.player.archive, *state.player.gizmos]
        tried = [Move(verb, (card,)) for verb in ("build", "file", "order", "use") for card in cards]
        tried += [Move(move.verb, move.args * 2) for move in moves]
        for move in [*moves, *tried, *ALWAYS_TRIED]:
            assert legal.allows(state, move) == (move in moves), move


@pytest.mark.parametrize("seed", range(4))
def test_the_cards_offered_are_the_reachable_ones_that_some_handful_pays_for(seed):
    for state in random_states(seed):
        reachable = state.reachable()
        assert {card: origin for card in state.parts.cards if (origin := state.origin(card))} == reachable
        if not state.draft and (state.research or not state.acted):
            offered = [move.args[0] for move in legal.moves(state) if move.verb == "build"]
            assert offered == [card for card in reachable if state.purse.handfuls(state.price(card))]
