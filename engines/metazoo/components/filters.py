"""Which cards a filter describes."""

from engines.metazoo.components.cards import MetaZooCard, key
from engines.metazoo.components.vocabulary import Filter


class Fitting(dict[str, bool]):
    """By a card's id, whether it fits a filter. A card is compared when it is first looked up.

    Keywords are left out, since a unit in play can be given them.
    """

    __slots__ = ("_cards", "_wanted")

    def __init__(self, wanted: Filter, cards: dict[str, MetaZooCard]) -> None:
        self._wanted, self._cards = wanted, cards

    def __missing__(self, card: str) -> bool:
        found = self[card] = _fits(self._wanted, self._cards[card])
        return found


def _fits(wanted: Filter, card: MetaZooCard) -> bool:
    kinds = {None: True, "unit": card.is_unit, "creature": card.is_creature, "equipment": card.is_equipment}
    return (
        kinds.get(wanted.type, wanted.type == card.type)
        and wanted.aura in (None, card.aura)
        and wanted.not_aura != card.aura
        and wanted.trait in (None, *card.traits)
        and (wanted.name is None or key(wanted.name) == key(card.name))
        and (wanted.min_cost or 0) <= card.cost
        and (wanted.max_cost is None or card.cost <= wanted.max_cost)
        and wanted.token in (None, card.token)
        and wanted.caster in (None, card.type == "caster")
        and wanted.symbol in (None, card.symbol)
    )
