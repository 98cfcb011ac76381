"""The planet and its harvesters, in words."""

from collections.abc import Iterator, Sequence

from engines.circadians.components.parts import CircadiansParts
from engines.circadians.rules import planet
from engines.circadians.state import Board
from engines.circadians.words import things
from engines.circadians.words.things import direction
from engines.core.words.phrases import series
from engines.core.words.text_board import labelled, sentences, spoken


def _route(parts: CircadiansParts, start: str, end: str) -> str:
    """Hexes have no names that players know, so they go by steps: "2 north and 1 north-east"."""
    q, r = parts.hexes[end].q - parts.hexes[start].q, parts.hexes[end].r - parts.hexes[start].r
    distance, steps = max(abs(q), abs(r), abs(q + r)), list(enumerate(parts.figures.directions, 1))
    return next(
        series(
            [f"{n} {direction(parts, value)}" for n, value in ((most, one), (distance - most, other)) if n]
        )
        for most in range(distance, -1, -1)
        for one, (q1, r1) in steps
        for other, (q2, r2) in steps
        if (most * q1 + (distance - most) * q2, most * r1 + (distance - most) * r2) == (q, r)
    )


def _hex(board: Board, spot: str, owners: Sequence[str]) -> str:
    here = (
        "yours" if owner == "you" else f"that of {owner}"
        for owner, at in zip(owners, board.harvesters, strict=True)
        if at == spot
    )
    return sentences(spoken(things.hex_text(board, spot)), labelled("Harvesters here", here))


def whereabouts(board: Board, spot: str) -> str:
    route = _route(board.parts, board.parts.centre, spot)
    return f"{route} from the centre" if route else "in the centre"


def harvester(board: Board, spot: str) -> str:
    return f"Harvester, {whereabouts(board, spot)}: {spoken(things.hex_text(board, spot))}"


def ways(board: Board, seat: int, owners: Sequence[str]) -> Iterator[str]:
    parts, start = board.parts, board.bases[seat].hex
    yield harvester(board, start)
    if start in board.caches:
        yield "It never moves again"
        return
    for value, spot in enumerate(parts.neighbours[start], 1):
        blocked = "blocked by " * (not planet.destination(board, start, value))
        found = blocked + _hex(board, spot, owners) if spot else "off the map"
        yield f"A {value} goes {direction(parts, value)}: {found}"
    for spot in board.caches:
        yield f"From you, {_route(parts, start, spot)}: {_hex(board, spot, owners)}"


def rings(board: Board, owners: Sequence[str], rim: bool) -> Iterator[str]:
    parts = board.parts
    outermost = max(spot.ring for spot in parts.hexes.values())
    yield "Each hex is given by its steps from the centre. What it gives now goes to the first to enter"
    if not rim:
        yield labelled(
            "Directions by die", (f"{value} is {direction(parts, value)}" for value in range(1, 7))
        )
    for spot in parts.hexes.values():
        if (spot.ring == outermost) == rim:
            yield f"{_route(parts, parts.centre, spot.id) or 'The centre'}: {_hex(board, spot.id, owners)}"
