"""A peninsula, in words."""

from collections.abc import Iterable, Iterator

from engines.cooper.components.parts import CooperParts
from engines.cooper.rules import land
from engines.cooper.state import CooperPlayer
from engines.cooper.words.things import effects_text, name_of
from engines.core.words.phrases import series
from engines.core.words.text_board import labelled


def _hexes(label: str, spots: Iterable[str], empty: str = "") -> str:
    return labelled(label, sorted(spot.upper() for spot in spots), empty)


def peninsula(parts: CooperParts, player: CooperPlayer) -> Iterator[str]:
    for spot, level in sorted(player.levels.items()):
        if spot in player.built:
            holds = f"a {name_of(parts, player.built[spot])}"
        else:
            holds = f"a {player.cubes[spot]} cube" if spot in player.cubes else "free"
        notes = ", a landmark" * (spot in parts.marked["landmark"]) + (
            ", just changed" if spot in player.fresh else ""
        )
        yield f"{spot.upper()}: {player.lands[spot]}, level {level}, {holds}{notes}"
    bare = [spot for spot in parts.land if spot not in player.levels and spot not in player.ruins]
    near = [spot for spot in bare if land.touches(parts, player, spot)]
    yield _hexes("Uncharted, beside charted land", near)
    yield _hexes("Uncharted, further off", (spot for spot in bare if spot not in near))
    yield _hexes("Ruins", player.ruins, "none")
    yield _hexes("Landmarks still uncharted", (spot for spot in parts.marked["landmark"] if spot in bare))
    for sea, laid in sorted(player.islets.items()):
        islet = parts.islets[laid.id]
        yield f"Islet on {sea.upper()}: {islet.name}. Its gift: {effects_text(islet.effects)}"


def places(parts: CooperParts, player: CooperPlayer) -> Iterator[str]:
    """What the picture lights up, when it comes to that."""
    yield _hexes("Ruins that you can clear", land.clearable(parts, player))
    yield _hexes("Highest free hexes, for a building or statue", land.sites(player))
    pairs = (_pair(player, one, other) for one, other, _ in land.doubles(parts, player))
    yield labelled("Your double tiles fit on", pairs)
    yield _hexes("You can pay for a single tile on", land.singles(parts, player))
    shores = (f"{sea.upper()} with {spot.upper()}" for sea, spot in land.shores(parts, player))
    yield labelled("An islet fits on", shores)


def _pair(player: CooperPlayer, one: str, other: str) -> str:
    if land.needs_shim(player, (one, other)):
        return f"{one.upper()} with {other.upper()} by raising {land.lower(player, (one, other)).upper()}"
    return f"{one.upper()} with {other.upper()}"


def borders(parts: CooperParts) -> Iterator[str]:
    yield "Row A is at the harbour, and each later row is nearer the island. The sea hexes begin with L or R"
    for spot in parts.land.values():
        yield f"{spot.id.upper()} borders {series([other.upper() for other in (*spot.land, *spot.sea)])}"
