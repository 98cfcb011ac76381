"""Harvesters and gem caches (CF-42 to CF-47)."""

from engines.circadians.components.goods import NOTHING, Bundle
from engines.circadians.rules import supply
from engines.circadians.state import Board, CircadiansState
from engines.core import Event
from engines.core.counts import without


def destination(board: Board, start: str, direction: int) -> str:
    """Where a step in a die value's direction leads; "" if it is impossible."""
    target = board.parts.neighbours[start][direction - 1]
    if start in board.caches or (target in board.caches and target in board.harvesters):
        return ""
    return target


def directions(board: Board, seat: int) -> list[int]:
    """The die values in whose direction the seat's harvester can step."""
    return [value for value in range(1, 7) if destination(board, board.bases[seat].hex, value)]


def bonus_on(board: Board, spot: str) -> Bundle:
    return board.parts.hexes[spot].bonus if spot in board.bonuses else NOTHING


def take_bonus(board: Board, spot: str) -> Bundle:
    bonus = bonus_on(board, spot)
    if spot in board.bonuses:
        board.bonuses = without(board.bonuses, spot)
    return bonus


def step(state: CircadiansState, seat: int, direction: int, events: list[Event]) -> None:
    board, base = state.board, state.board.bases[seat]
    base.hex = destination(board, base.hex, direction)
    board.fresh += (f"harvester {seat}",)
    supply.gain(state, seat, take_bonus(board, base.hex), events, "step", direction=direction, hex=base.hex)


def yield_of(board: Board, spot: str) -> Bundle:
    """What a hex gives its harvester in each harvest."""
    if spot in board.caches:
        return NOTHING if board.cache_points else board.caches[spot]
    return board.parts.hexes[spot].get


def cache_worths(board: Board, spot: str) -> tuple[int, ...]:
    """The points of the cache on a hex, if any. Until it is turned over, all that its front allows."""
    if spot in board.cache_points:
        return (board.cache_points[spot],)
    return tuple(sorted({cache.vp for cache in board.parts.caches if cache.get == board.caches.get(spot)}))


def reveal_caches(state: CircadiansState, events: list[Event]) -> None:
    """Turn the caches over. Which of those with one front lies where is settled only now."""
    board = state.board
    if board.cache_points:
        return
    tiles, points = state.chance.shuffled("cache backs", board.parts.caches), {}
    for spot, front in board.caches.items():
        tile = next(tile for tile in tiles if tile.get == front)
        tiles.remove(tile)
        points[spot] = tile.vp
    board.cache_points = points
    events.append(Event("caches", None, {"points": points}))
