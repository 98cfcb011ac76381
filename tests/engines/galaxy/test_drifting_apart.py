"""Running ahead changes neither the outcome nor what others see (RG-64 to RG-70)."""

from collections import defaultdict, deque
from dataclasses import replace
from random import Random

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from engines.core import computer
from engines.galaxy import deal
from engines.galaxy.dice import MANAGE
from engines.galaxy.state import Options, Player
from tests.engines.galaxy.positions import GAME, PARTS

WAITING_TILES = ["technology_unions", "space_tourism", "mad_scientists"]
tables = given(players=st.integers(2, 5), seed=st.integers(0, 2**32), order=st.randoms(use_true_random=True))


def begin(players, seed, strict=False):
    """With the three tiles that can make a player wait already built, so that every game has such waits."""
    state = GAME.setup(players, seed, Options(strict_rounds=strict))
    for seat, tile in enumerate(tile for tile in WAITING_TILES if tile in state.bag):
        old = state.players[seat % players].empire
        empire = deal.found(PARTS, [*old.squares, PARTS.squares[tile]])
        empire.hand, state.bag = old.hand, tuple(other for other in state.bag if other != tile)
        state.players[seat % players] = Player(empire, (empire.public(),) * (MANAGE + 1), len(empire.tableau))
    return state


def choose(state, seat, rng):
    while (
        move := computer.choose(GAME, state, seat, "normal" if rng.random() < 0.85 else "random", rng)
    ).verb == "wait":
        pass
    return move


def play_in_step(players, seed):
    """The printed order: nobody acts in a step until all have finished the one before."""
    state, rng = begin(players, seed, strict=True), Random(seed)
    choices, draws, dry = defaultdict(deque), defaultdict(list), False
    while waiting := GAME.waiting(state):
        seat = min(waiting, key=lambda seat: state.players[seat].step)
        choices[seat].append(choose(state, seat, rng))
        hands = [player.empire.hand for player in state.players]
        GAME.apply(state, seat, choices[seat][-1])
        for other, player in enumerate(state.players):
            draws[other] += [
                PARTS.tiles.index(tile) for tile in player.empire.hand if tile not in hands[other]
            ]
        dry |= not state.bag
    return state, choices, draws, dry


@settings(max_examples=20, deadline=None, derandomize=True)
@tables
def test_every_interleaving_ends_as_step_by_step_play_does(players, seed, order):
    expected, choices, draws, dry = play_in_step(players, seed)
    assume(not dry)  # then who draws first does matter (RG-68)
    state, seat = begin(players, seed), 0
    for other, tiles in draws.items():
        state.chance.script(f"tiles {other}", tiles)
    while waiting := GAME.waiting(state):
        ready = [each for each in waiting if choices[each] and choices[each][0] in GAME.moves(state, each)]
        # Whoever has run out of choices is ahead, in a Manage or roll that the end of the game will drop.
        ready += [each for each in waiting if not choices[each]]
        seat = seat if seat in ready and order.random() < 0.8 else order.choice(ready)
        GAME.apply(state, seat, choices[seat].popleft() if choices[seat] else choose(state, seat, order))
    assert not any(choices.values())
    assert [player.empire for player in state.players] == [player.empire for player in expected.players]
    assert (state.bag, state.round, GAME.result(state)) == (
        expected.bag,
        expected.round,
        GAME.result(expected),
    )


def seen_by(state, seat):
    """All that a viewer gets, but for what a comparison of RG-67 may have changed."""
    view = GAME.view(state, seat)
    if seat is None:
        return view
    compares = any(tile in view.player.empire.tableau for tile in WAITING_TILES)
    others = view.empires[:seat] + view.empires[seat + 1 :]
    return (
        replace(view, me=None, empires=others, last_round=False)
        if compares
        else (view, GAME.moves(state, seat))
    )


@settings(max_examples=8, deadline=None, derandomize=True)
@tables
def test_secrets_and_moves_beyond_the_frontier_change_nothing_that_others_see(players, seed, order):
    state, seat, unseen = begin(players, seed), 0, 0
    while waiting := GAME.waiting(state):
        seat = seat if seat in waiting and order.random() < 0.8 else order.choice(waiting)
        viewers = [None, *(other for other in range(players) if other != seat)]
        before, place = [seen_by(state, viewer) for viewer in viewers], (state.round, state.frontier)
        # Had the mover's hidden tiles and future dice been others, the viewers would see the same.
        assert seen_by(GAME.redeal(state, viewers[-1], seed), viewers[-1]) == before[-1]
        events = GAME.apply(state, seat, choose(state, seat, order)).events
        if (state.round, state.frontier) == place:
            unseen += 1
            assert [seen_by(state, viewer) for viewer in viewers] == before
            assert all(event.audience == (event.seat,) for event in events)
    assert unseen > 50
