"""Laying a double tile, a single tile or an islet, a small step at a time."""

from engines.cooper.components.parts import CooperParts
from engines.cooper.rules import land
from engines.cooper.state import CooperDraft, CooperPlayer, Islet
from engines.core import Event, Move
from engines.core.counts import without

VERBS = ("lay", "single", "islet")  # a draft's deed is the verb that began it


def openings(parts: CooperParts, player: CooperPlayer, verb: str) -> list[Move]:
    """The moves with which a tile of this kind can be begun."""
    if verb == "lay":
        firsts = sorted({spot for one, other, _ in land.doubles(parts, player) for spot in (one, other)})
    elif verb == "single":
        firsts = land.singles(parts, player)
    else:
        firsts = land.unused_islets(parts, player) if land.shores(parts, player) else []
    return [Move(verb, (first,)) for first in firsts]


def steps(parts: CooperParts, player: CooperPlayer, draft: CooperDraft) -> list[Move]:
    """The moves that can come next in a draft, which are none once it is whole."""
    if draft.lands:
        if len(draft.cubes) == len(draft.hexes):
            return []
        kinds = land.cubes_for(
            parts, player, draft.lands[len(draft.cubes)], land.level_over(player, draft.hexes)
        )
        return [Move("gain", (kind,)) for kind in kinds]
    if draft.deed == "islet":
        return [Move("islet", pair) for pair in land.shores(parts, player)]
    if draft.deed == "single":
        return [Move("single", (name,)) for name in land.covering(parts, player.lands.get(draft.hexes[0]))]
    found = {other: faces for _, other, faces in land.doubles(parts, player, draft.hexes[0])}
    if len(draft.hexes) > 1:
        return [Move("lay", pair) for pair in found[draft.hexes[1]]]
    return [Move("lay", (other,)) for other in found]


def extended(parts: CooperParts, player: CooperPlayer, draft: CooperDraft | None, move: Move) -> CooperDraft:
    """The draft with this move added, or the one that the move begins."""
    words = tuple(map(str, move.args))
    if draft is None:
        return (
            CooperDraft("islet", subject=words[0])
            if move.verb == "islet"
            else CooperDraft(move.verb, hexes=words)
        )
    if move.verb == "gain":
        draft = draft._replace(cubes=draft.cubes + words)
    elif move.verb == "islet":
        draft = draft._replace(hexes=words[1:], lands=(parts.islets[draft.subject].landscape,), sea=words[0])
    elif words[0] in parts.land:
        draft = draft._replace(hexes=draft.hexes + words)
    else:
        draft = draft._replace(lands=words)
    # A cube that leaves no choice is not asked for.
    for landscape in draft.lands[len(draft.cubes) :]:
        kinds = land.cubes_for(parts, player, landscape, land.level_over(player, draft.hexes))
        if len(kinds) > 1:
            break
        draft = draft._replace(cubes=draft.cubes + kinds)
    return draft


def commit(
    parts: CooperParts, player: CooperPlayer, seat: int, draft: CooperDraft, events: list[Event]
) -> None:
    """Lay the tile of a whole draft."""
    level, shim = land.level_over(player, draft.hexes), land.needs_shim(player, draft.hexes)
    told = {
        "hexes": list(draft.hexes),
        "lands": list(draft.lands),
        "cubes": list(draft.cubes),
        "level": level,
    }
    if draft.deed == "lay":
        kind = parts.kind_showing[draft.lands[0], draft.lands[1]]
        player.hand, player.laid = without(player.hand, kind), (*player.laid, kind)
        if shim:
            player.steps -= land.shim_price(parts, player)
            player.singles += 1
        events.append(Event("double", seat, {**told, "shim": shim}))
    elif draft.deed == "single":
        player.steps, player.singles = player.steps - parts.single_price(level), player.singles + 1
        events.append(Event("single", seat, {**told, "steps": parts.single_price(level)}))
    else:
        player.islets = {**player.islets, draft.sea: Islet(draft.subject, draft.hexes[0], player.round)}
        events.append(Event("islet", seat, {**told, "islet": draft.subject, "sea": draft.sea}))
    player.levels = {**player.levels, **dict.fromkeys(draft.hexes, level)}
    player.lands = {**player.lands, **dict(zip(draft.hexes, draft.lands, strict=True))}
    player.cubes = {**player.cubes, **dict(zip(draft.hexes, draft.cubes, strict=True))}
    player.fresh += draft.hexes
