"""The planet and its harvesters, in words."""

from collections.abc import Iterator
from itertools import product

from engines.circadians.components.parts import CircadiansParts
from engines.circadians.planning.terms import hex_deal
from engines.circadians.rules import planet
from engines.circadians.state import Board
from engines.circadians.words.descriptions import hex_text
from engines.circadians.words.names import direction
from engines.circadians.words.passages.owners import PieceOwners
from engines.core.i18n import _, pgettext
from engines.core.words.phrases import all_of, full_stop, labelled, sentences
from engines.core.words.text_board import listing


def _legs(parts: CircadiansParts, start: str, end: str) -> list[tuple[int, int]]:
    """A shortest way between two hexes, as two legs, the longer first: each its steps and its die value."""
    q, r = parts.hexes[end].q - parts.hexes[start].q, parts.hexes[end].r - parts.hexes[start].r
    distance, ways = max(abs(q), abs(r), abs(q + r)), list(enumerate(parts.figures.directions, 1))
    for longer in range(distance, -1, -1):
        shorter = distance - longer
        for (first, (q1, r1)), (second, (q2, r2)) in product(ways, ways):
            if (longer * q1 + shorter * q2, longer * r1 + shorter * r2) == (q, r):
                return [(longer, first), (shorter, second)]
    raise AssertionError("two directions reach any hex")


def _route(parts: CircadiansParts, start: str, end: str) -> str:
    """As in "2 north and 1 north-east". Hexes have no names that players know, so they go by steps."""
    return all_of(
        pgettext(
            "hexes in a direction", "{steps} {direction}", steps=steps, direction=direction(parts, value)
        )
        for steps, value in _legs(parts, start, end)
        if steps
    )


def _gives(board: Board, spot: str) -> str:
    return hex_text(hex_deal(board, spot))


def _with_harvesters(line: str, board: Board, spot: str, owners: PieceOwners) -> str:
    """A line about a hex, and then who is on it."""
    here = (owners.harvester(owner) for owner, at in enumerate(board.harvesters) if at == spot)
    return sentences(line, listing(_("Harvesters here"), here))


def whereabouts(board: Board, spot: str) -> str:
    if spot == board.parts.centre:
        return _("in the centre")
    return _("{route} from the centre", route=_route(board.parts, board.parts.centre, spot))


def harvester(board: Board, spot: str) -> str:
    return _("Harvester, {where}: {hex}.", where=whereabouts(board, spot), hex=_gives(board, spot))


def ways(board: Board, seat: int, owners: PieceOwners) -> Iterator[str]:
    """Where a seat's harvester is, where each value takes it, and the way to each cache."""
    parts, start = board.parts, board.bases[seat].hex
    yield harvester(board, start)
    if start in board.caches:
        yield pgettext("of a harvester", "It never moves again.")
        return
    for value, spot in enumerate(parts.neighbours[start], 1):
        way = direction(parts, value)
        if not spot:
            yield _("A {value} goes {direction}: off the map.", value=value, direction=way)
            continue
        gives = _gives(board, spot)
        if planet.destination(board, start, value):
            line = _("A {value} goes {direction}: {hex}.", value=value, direction=way, hex=gives)
        else:
            line = _("A {value} goes {direction}: blocked by {hex}.", value=value, direction=way, hex=gives)
        yield _with_harvesters(line, board, spot, owners)
    for spot in board.caches:
        line = _("From you, {route}: {hex}.", route=_route(parts, start, spot), hex=_gives(board, spot))
        yield _with_harvesters(line, board, spot, owners)


def rings(board: Board, owners: PieceOwners, rim: bool) -> Iterator[str]:
    """Every hex of the outermost ring, or else of all the others."""
    parts = board.parts
    outermost = max(spot.ring for spot in parts.hexes.values())
    yield _("Each hex is given by its steps from the centre. What it gives now goes to the first to enter.")
    if not rim:
        compass = (
            _("{value} is {direction}", value=value, direction=direction(parts, value))
            for value in range(1, 7)
        )
        yield listing(_("Directions by die"), compass)
    for spot in parts.hexes.values():
        if (spot.ring == outermost) == rim:
            name = _("The centre") if spot.id == parts.centre else _route(parts, parts.centre, spot.id)
            yield _with_harvesters(full_stop(labelled(name, _gives(board, spot.id))), board, spot.id, owners)
