"""Laying a double tile, a single tile or an islet, a small step at a time."""

from engines.cooper.components.parts import CooperParts
from engines.cooper.rules import land
from engines.cooper.rules.listing import moves_naming
from engines.cooper.state import CooperDraft, CooperPlayer, Islet
from engines.core import Event, Move
from engines.core.counts import without
from engines.core.moves import cached_move

VERBS = ("lay", "single", "islet")  # a draft's deed is the verb that began it


def openings(parts: CooperParts, player: CooperPlayer, verb: str) -> list[Move]:
    """The moves with which a tile of this kind can be begun."""
    if verb == "lay":
        firsts = sorted({spot for one, other, _ in land.doubles(parts, player) for spot in (one, other)})
    elif verb == "single":
        firsts = land.singles(parts, player)
    else:
        firsts = land.unused_islets(parts, player) if land.shores(parts, player) else []
    return list(moves_naming(verb, tuple(firsts)))


def steps(parts: CooperParts, player: CooperPlayer, draft: CooperDraft) -> list[Move]:
    """The moves that can come next in a draft, which are none once it is whole."""
    if draft.lands:
        if is_whole(draft):
            return []
        kinds = land.cubes_for(
            parts, player, draft.lands[len(draft.cubes)], land.level_over(player, draft.hexes)
        )
        return [cached_move("gain", kind) for kind in kinds]
    if draft.deed == "islet":
        return [cached_move("islet", sea, spot) for sea, spot in land.shores(parts, player)]
    if draft.deed == "single":
        return list(moves_naming("single", land.covering(parts, player.lands.get(draft.hexes[0]))))
    if len(draft.hexes) > 1:
        return [cached_move("lay", *pair) for pair in land.faces_on(parts, player, *draft.hexes)]
    others = [other for _, other, _ in land.doubles(parts, player, draft.hexes[0])]
    return list(moves_naming("lay", tuple(others)))


def is_whole(draft: CooperDraft) -> bool:
    """Whether the draft has no more `steps`."""
    return bool(draft.lands) and len(draft.cubes) == len(draft.hexes)


def extended(parts: CooperParts, player: CooperPlayer, draft: CooperDraft | None, move: Move) -> CooperDraft:
    """The draft with this move added, or the one that the move begins."""
    words = tuple(map(str, move.args))
    if draft is None:
        return (
            CooperDraft("islet", subject=words[0])
            if move.verb == "islet"
            else CooperDraft(move.verb, hexes=words)
        )
    sea, hexes, lands, cubes = draft.sea, draft.hexes, draft.lands, draft.cubes
    if move.verb == "gain":
        cubes += words
    elif move.verb == "islet":
        sea, hexes, lands = words[0], words[1:], (parts.islets[draft.subject].landscape,)
    elif words[0] in parts.land:
        hexes += words
    else:
        lands = words
    # A cube that leaves no choice is not asked for.
    level = land.level_over(player, hexes)
    for landscape in lands[len(cubes) :]:
        kinds = land.cubes_for(parts, player, landscape, level)
        if len(kinds) > 1:
            break
        cubes += kinds
    return CooperDraft(draft.deed, subject=draft.subject, sea=sea, hexes=hexes, lands=lands, cubes=cubes)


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
