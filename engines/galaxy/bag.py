"""Drawing tiles (RG-31, RG-32, RG-68)."""

from collections.abc import Callable, Sequence

from engines.galaxy.state import State

# Abandons some tiles and then draws up to so many.
Draw = Callable[[Sequence[str], int], tuple[str, ...]]


def draw(state: State, seat: int, abandoned: Sequence[str], number: int) -> tuple[str, ...]:
    tiles = state.parts.tiles
    state.heap += tuple(state.parts.tile_of[square] for square in abandoned)
    drawn = []
    for _ in range(number):
        if not state.bag:
            return_heap(state)
        if state.bag:
            # By its place among all the tiles, so that a test can script a tile whatever else has been drawn.
            inside = set(state.bag)
            drawn.append(tiles[state.chance.weighted(f"tiles {seat}", [tile in inside for tile in tiles])])
            state.bag = tuple(tile for tile in state.bag if tile != drawn[-1])
    return tuple(drawn)


def return_heap(state: State) -> None:
    state.bag, state.heap = tuple(sorted(state.bag + state.heap)), ()
