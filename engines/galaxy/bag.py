"""Drawing tiles (RG-31, RG-32, RG-68)."""

from collections.abc import Callable, Sequence

from engines.core.counts import without
from engines.galaxy.state import State

# Abandons some tiles and then draws up to so many.
Draw = Callable[[Sequence[str], int], tuple[str, ...]]


def draw(state: State, seat: int, abandoned: Sequence[str], number: int) -> tuple[str, ...]:
    drawn: tuple[str, ...] = ()
    state.heap += tuple([state.parts.tile_of[square] for square in abandoned])
    for _ in range(number):
        if not state.bag:
            return_heap(state)
        if state.bag:
            tile = state.chance.pick(f"tiles {seat}", state.bag, scripted_from=state.parts.tiles)
            drawn, state.bag = (*drawn, tile), without(state.bag, tile)
    return drawn


def return_heap(state: State) -> None:
    state.bag, state.heap = tuple(sorted(state.bag + state.heap)), ()
