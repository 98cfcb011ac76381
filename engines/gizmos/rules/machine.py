"""What a player's built gizmos add up to."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import lru_cache
from typing import get_args

from engines.gizmos.components.cards import GizmosCard, Origin
from engines.gizmos.components.marbles import INDEX, Marbles
from engines.gizmos.components.parts import GizmosParts
from engines.gizmos.rules.conversions import MarblePrice
from engines.gizmos.rules.crews import Converter
from engines.gizmos.rules.payments import Purse

PriceList = dict[Origin, dict[int, MarblePrice]]  # by where a card lies, and its id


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
    ends_game: bool  # it is large enough to begin the last round (GZ-49)
    prices: PriceList = field(compare=False, repr=False)  # follows from the discounts

    def price(self, card: GizmosCard, origin: Origin) -> MarblePrice:
        return self.prices[origin][card.id]

    def purse(self, ring: Marbles, used: Collection[int]) -> Purse:
        """What there is to pay with: the ring, and the converters that are not among the `used` gizmos."""
        if not used or not self.converters:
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


@lru_cache(maxsize=64)
def _price_list(parts: GizmosParts, discounts: tuple[str, ...]) -> PriceList:
    return {
        origin: {card.id: _price(card, origin, discounts) for card in parts.cards.values()}
        for origin in get_args(Origin)
    }


def _price(card: GizmosCard, origin: Origin, discounts: tuple[str, ...]) -> MarblePrice:
    off = discounts.count(origin)
    if card.level == 2:
        off += discounts.count("level2")
    return MarblePrice(INDEX.get(card.colour), max(card.cost - off, 0), card.cost)


@lru_cache(maxsize=2048)
def assemble(parts: GizmosParts, gizmos: tuple[int, ...]) -> Machine:
    """The machine that these gizmos make."""
    cards = tuple([parts.cards[gizmo] for gizmo in gizmos])
    storage, archive, research = parts.dashboard.storage, parts.dashboard.archive, parts.dashboard.research
    forbidden: list[str] = []
    discounts: list[str] = []
    converters = []
    level_3 = 0
    for card in cards:
        if card.level == 3:
            level_3 += 1
        if card.trigger:  # it does nothing until it is set off
            continue
        effect = card.effect
        if effect.op == "limits":
            storage += effect.storage
            archive += effect.archive
            research += effect.research
        elif effect.op == "forbid":
            forbidden.append(effect.action)
        elif effect.op == "discount":
            discounts.append(effect.when)
        elif converter := Converter.of(card):
            converters.append(converter)
    return Machine(
        cards=cards,
        storage=storage,
        archive=archive,
        research=research,
        forbidden=tuple(forbidden),
        discounts=tuple(discounts),
        converters=tuple(converters),
        level_3=level_3,
        ends_game=len(cards) >= parts.end.gizmos or level_3 >= parts.end.level_3,
        prices=_price_list(parts, tuple(sorted(discounts))),
    )
