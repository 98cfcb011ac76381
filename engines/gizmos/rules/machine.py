"""What a player's built gizmos add up to."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from engines.gizmos.components.cards import GizmosCard, Origin
from engines.gizmos.components.marbles import INDEX, Marbles
from engines.gizmos.components.parts import GizmosParts
from engines.gizmos.rules.conversions import MarblePrice
from engines.gizmos.rules.crews import Converter
from engines.gizmos.rules.payments import Purse


@dataclass(frozen=True, slots=True)
class Machine:
    """A player's built gizmos, with the limits, discounts and converters that they give."""

    cards: tuple[GizmosCard, ...]
    storage: int
    archive: int
    research: int
    forbidden: tuple[str, ...]
    discounts: tuple[str, ...]
    converters: tuple[Converter, ...]
    level_3: int

    def price(self, card: GizmosCard, origin: Origin) -> MarblePrice:
        off = 0
        for when in self.discounts:
            if when == origin or (when == "level2" and card.level == 2):
                off += 1
        return _price(card.colour, card.cost, off)

    def purse(self, ring: Marbles, used: Collection[int]) -> Purse:
        """What there is to pay with: the ring, and the converters that are not among the `used` gizmos."""
        if not used:
            return Purse(ring, self.converters)
        return Purse(ring, tuple(each for each in self.converters if each.card not in used))

    def may_pay_again(self, building: GizmosCard, used: Collection[int]) -> bool:
        """Whether another paid Build can follow this turn, so that it matters which converters pay."""
        return any(card.effect.op == "research" and card.id not in used for card in (*self.cards, building))

    def on_file(self) -> list[GizmosCard]:
        """The gizmos that a File triggers."""
        return [card for card in self.cards if card.trigger and card.trigger.on == "file"]

    def on_pick(self, colour: object) -> list[GizmosCard]:
        """The gizmos that a Pick of this colour triggers."""
        return [
            card
            for card in self.cards
            if card.trigger and card.trigger.on == "pick" and colour in card.trigger.colours
        ]

    def on_build(self, built: GizmosCard, origin: Origin) -> list[GizmosCard]:
        """The gizmos that this Build triggers."""
        return [
            card
            for card in self.cards
            if (trigger := card.trigger)
            and (
                (trigger.on == "build" and (built.colour in trigger.colours or built.colour == "multi"))
                or (trigger.on == "build_from_archive" and origin == "archive")
                or (trigger.on == "build_level" and built.level == trigger.level)
            )
        ]

    def can_pick(self, ring: Marbles) -> bool:
        """Whether the ring has room for a marble, picked or drawn."""
        return sum(ring) < self.storage

    def can_file(self, archive: Collection[object]) -> bool:
        return "file" not in self.forbidden and len(archive) < self.archive

    def can_research(self) -> bool:
        return "research" not in self.forbidden


@lru_cache(maxsize=1024)
def _price(colour: str, cost: int, off: int) -> MarblePrice:
    return MarblePrice(INDEX.get(colour), max(cost - off, 0), cost)


@lru_cache(maxsize=2048)
def assemble(parts: GizmosParts, gizmos: tuple[int, ...]) -> Machine:
    """The machine that these gizmos make."""
    cards = tuple(parts.cards[gizmo] for gizmo in gizmos)
    effects = [card.effect for card in cards]
    limits = [effect for effect in effects if effect.op == "limits"]
    return Machine(
        cards=cards,
        storage=parts.dashboard.storage + sum(limit.storage for limit in limits),
        archive=parts.dashboard.archive + sum(limit.archive for limit in limits),
        research=parts.dashboard.research + sum(limit.research for limit in limits),
        forbidden=tuple(effect.action for effect in effects if effect.op == "forbid"),
        discounts=tuple(effect.when for effect in effects if effect.op == "discount"),
        converters=tuple(converter for card in cards if (converter := Converter.of(card))),
        level_3=sum(card.level == 3 for card in cards),
    )
