"""The cards in play that have abilities, and whom those serve."""

from collections.abc import Container
from functools import lru_cache

from engines.metazoo.components.abilities import Activated, AnyAbility, Static, Triggered
from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.components.parts import MetaZooParts
from engines.metazoo.state import NOWHERE, Frame, MetaZooTable

Source = tuple[str, int, int, int]  # a card in play: its id, uid, owner and lane
# The same few sources are looked at after every change, so what each has to offer is cached.
REMEMBERED_SOURCES = 2048


def sources(table: MetaZooTable, among: Container[str]) -> list[Source]:
    """Those of these cards that are in play, in the default order (MZ-77)."""
    found = []
    for terra in table.terras:
        if terra and terra.card in among:
            found.append((terra.card, terra.uid, terra.owner, table.terras.index(terra)))
    for seat in 0, 1:
        side = table.sides[seat]
        if side.caster in among and side.caster_at in ("field", "tapped"):
            found.append((side.caster, 0, seat, NOWHERE))
    for unit in table.units.values():
        if unit.card in among:
            found.append((unit.card, unit.uid, unit.owner, unit.lane))
    return found


@lru_cache(maxsize=REMEMBERED_SOURCES)
def statics_of(parts: MetaZooParts, source: Source, turn: int, kind: str) -> tuple[tuple[Static, Frame], ...]:
    """A source's statics of one kind, once for each player whom they serve."""
    card = parts.cards[source[0]]
    return tuple(
        (ability, frame)
        for at, ability in card.statics
        if ability.static == kind
        for frame in _frames(card, source, turn, at)
    )


@lru_cache(maxsize=REMEMBERED_SOURCES)
def triggers_of(parts: MetaZooParts, source: Source, turn: int) -> tuple[tuple[Triggered, Frame], ...]:
    """A source's triggered abilities, once for each player whom they serve."""
    card = parts.cards[source[0]]
    return tuple(
        (ability, frame) for at, ability in card.triggers for frame in _frames(card, source, turn, at)
    )


@lru_cache(maxsize=REMEMBERED_SOURCES)
def activated_of(
    parts: MetaZooParts, source: Source, turn: int, seat: int
) -> tuple[tuple[Frame, Activated], ...]:
    """Those of a source's abilities that are this player's to use."""
    name, uid, owner, lane = source
    card = parts.cards[name]
    return tuple(
        (Frame(seat, name, uid, lane, at, "use", holder=owner), ability)
        for at, ability in card.activated
        if seat in _served(turn, card, uid, owner, ability) or (ability.either and (uid or ability.field))
    )


def _frames(card: MetaZooCard, source: Source, turn: int, at: int) -> list[Frame]:
    name, uid, owner, lane = source
    return [Frame(seat, name, uid, lane, at) for seat in _served(turn, card, uid, owner, card.abilities[at])]


def _served(turn: int, card: MetaZooCard, uid: int, owner: int, ability: AnyAbility) -> tuple[int, ...]:
    """The players who are an ability's "you" (MZ-43, MZ-101)."""
    if card.type != "terra" or ability.who == "owner":
        return (owner,) if uid or ability.field else ()
    return (turn,) if ability.who == "active" else (turn, 1 - turn)


def use_key(frame: Frame, card: MetaZooCard) -> str:
    """What a once-a-round limit binds. A Caster is the same card on its field and in a lane (MZ-57)."""
    holder = frame.holder if frame.kind == "use" else frame.seat
    source = f"caster{holder}" if card.type == "caster" else frame.uid
    return f"{source} {frame.ability} {frame.seat}"
