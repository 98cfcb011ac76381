"""Which cards have each kind of ability, so that the rules can pass over all the others."""

from collections.abc import Iterable
from typing import TypeVar

from engines.metazoo.components.abilities import Activated, CostChange, Static, Triggered
from engines.metazoo.components.cards import MetaZooCard

A = TypeVar("A")
ByCard = dict[str, list[tuple[int, A]]]  # by a card's id: abilities, each after its number on the card


class AbilityIndex:
    """The abilities of a box's cards, by kind and then by card."""

    def __init__(self, cards: Iterable[MetaZooCard]) -> None:
        self.statics: dict[str, ByCard[Static]] = {}
        self.own_prices: ByCard[CostChange] = {}  # the statics that work from the hand
        self.activated: ByCard[Activated] = {}
        self._triggers: ByCard[Triggered] = {}
        self._set_off: dict[frozenset[str], ByCard[Triggered]] = {}  # the rules fire about a dozen sets
        for card in cards:
            for at, ability in enumerate(card.abilities):
                if isinstance(ability, Triggered):
                    self._triggers.setdefault(card.id, []).append((at, ability))
                elif isinstance(ability, Activated):
                    self.activated.setdefault(card.id, []).append((at, ability))
                else:
                    self.statics.setdefault(ability.static, {}).setdefault(card.id, []).append((at, ability))
                    if ability.static == "cost" and ability.cards == "self":
                        self.own_prices.setdefault(card.id, []).append((at, ability))

    def triggered(self, kinds: frozenset[str]) -> ByCard[Triggered]:
        """The abilities that wait for any of these kinds of event."""
        if kinds not in self._set_off:
            self._set_off[kinds] = {
                card: waiting
                for card, triggers in self._triggers.items()
                if (waiting := [each for each in triggers if each[1].on in kinds])
            }
        return self._set_off[kinds]
