"""A peninsula, in words."""

from collections.abc import Iterable, Iterator

from engines.cooper.components.parts import CooperParts
from engines.cooper.rules import land
from engines.cooper.state import CooperPlayer
from engines.cooper.words import symbols
from engines.cooper.words.effects import effects_text
from engines.cooper.words.names import a_structure, name_of
from engines.core.i18n import _, pgettext
from engines.core.words.phrases import all_of
from engines.core.words.text_board import listing


def _listed(label: str, spots: Iterable[str], empty: str = "") -> str:
    return listing(label, sorted(spot.upper() for spot in spots), empty)


def hexes(parts: CooperParts, player: CooperPlayer) -> Iterator[str]:
    """What is on every hex, on land and at sea."""
    for spot in sorted(player.levels):
        yield listing(spot.upper(), _charted(parts, player, spot))
    bare = [spot for spot in parts.land if spot not in player.levels and spot not in player.ruins]
    near = [spot for spot in bare if land.touches(parts, player, spot)]
    yield _listed(_("Uncharted, beside charted land"), near)
    yield _listed(_("Uncharted, further off"), (spot for spot in bare if spot not in near))
    yield _listed(_("Ruins"), player.ruins, _("none"))
    yield _listed(_("Landmarks still uncharted"), (spot for spot in parts.marked["landmark"] if spot in bare))
    for sea, islet in sorted(player.islets.items()):
        yield _(
            "Islet on {hex}: {islet}. Its gift: {effects}.",
            hex=sea.upper(),
            islet=name_of(parts, islet.id),
            effects=effects_text(parts.islets[islet.id].effects),
        )


def _charted(parts: CooperParts, player: CooperPlayer, spot: str) -> Iterator[str]:
    yield symbols.landscape(player.lands[spot])
    yield _("level {level}", level=player.levels[spot])
    if spot in player.built:
        yield a_structure(parts, player.built[spot])
    elif spot in player.cubes:
        yield _("a {resource} cube", resource=symbols.item(player.cubes[spot]))
    else:
        yield pgettext("a hex with nothing on it", "free")
    if spot in parts.marked["landmark"]:
        yield _("a landmark")
    if spot in player.fresh:
        yield _("just changed")


def places(parts: CooperParts, player: CooperPlayer) -> Iterator[str]:
    """Where the player could clear, build and lay, which the picture lights up when it comes to that."""
    yield _listed(_("Ruins that you can clear"), land.clearable(parts, player))
    yield _listed(_("Highest free hexes, for a building or statue"), land.sites(player))
    doubles = (_double(player, one, other) for one, other, _faces in land.doubles(parts, player))
    yield listing(_("Your double tiles fit on"), doubles)
    yield _listed(_("You can pay for a single tile on"), land.singles(parts, player))
    yield listing(_("An islet fits on"), (_pair(*shore) for shore in land.shores(parts, player)))


def _pair(one: str, other: str) -> str:
    return pgettext("two hexes", "{first} with {second}", first=one.upper(), second=other.upper())


def _double(player: CooperPlayer, one: str, other: str) -> str:
    if not land.needs_shim(player, (one, other)):
        return _pair(one, other)
    lower = land.lower(player, (one, other))
    return _(
        "{first} with {second} by raising {lower}",
        first=one.upper(),
        second=other.upper(),
        lower=lower.upper(),
    )


def borders(parts: CooperParts) -> Iterator[str]:
    yield _(
        "Row A is at the harbour, and each later row is nearer the island. The sea hexes begin with L or R."
    )
    for spot in parts.land.values():
        neighbours = all_of(other.upper() for other in (*spot.land, *spot.sea))
        yield _("{hex} borders {neighbours}.", hex=spot.id.upper(), neighbours=neighbours)
