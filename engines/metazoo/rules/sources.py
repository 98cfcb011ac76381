"""The cards in play that have abilities, and whom those serve."""

from collections.abc import Container
from functools import lru_cache

from engines.metazoo.components.abilities import AnyAbility
from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.state import NOWHERE, Frame, MetaZooTable

# The same few abilities are looked at after every change, and finding a frame is quicker than making it.
cached_frame = lru_cache(maxsize=2048)(Frame)


def sources(table: MetaZooTable, among: Container[str]) -> list[tuple[MetaZooCard, int, int, int]]:
    """Those of these cards that are in play, in the default order (MZ-77): card, uid, owner and lane."""
    cards, found = table.parts.cards, []
    for lane, terra in enumerate(table.terras):
        if terra and terra.card in among:
            found.append((cards[terra.card], terra.uid, terra.owner, lane))
    for seat, side in enumerate(table.sides):
        if side.caster in among and side.caster_at in ("field", "tapped"):
            found.append((cards[side.caster], 0, seat, NOWHERE))
    for unit in table.units.values():
        if unit.card in among:
            found.append((cards[unit.card], unit.uid, unit.owner, unit.lane))
    return found


def served(
    table: MetaZooTable, card: MetaZooCard, uid: int, owner: int, ability: AnyAbility
) -> tuple[int, ...]:
    """The players who are an ability's "you" (MZ-43, MZ-101)."""
    if card.type != "terra" or ability.who == "owner":
        return (owner,) if uid or ability.field else ()
    return (table.turn,) if ability.who == "active" else (table.turn, 1 - table.turn)


def use_key(frame: Frame, card: MetaZooCard) -> str:
    """What a once-a-round limit binds. A Caster is the same card on its field and in a lane (MZ-57)."""
    holder = frame.holder if frame.kind == "use" else frame.seat
    source = f"caster{holder}" if card.type == "caster" else frame.uid
    return f"{source} {frame.ability} {frame.seat}"
