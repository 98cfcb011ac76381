"""Which cards a filter describes."""

from engines.metazoo.components.cards import MetaZooCard, key
from engines.metazoo.components.vocabulary import Filter, UnitFilter


class Fitting:
    """Which cards fit a filter. A card is compared when it is first asked about.

    Keywords are left out, since a unit in play can be given them.
    """

    def __init__(self, wanted: Filter, cards: dict[str, MetaZooCard]) -> None:
        self._wanted, self._cards = wanted, cards
        self._known: dict[str, bool] = {}
        # Whether any unit of a fitting card will do, on the right side and in the right lane.
        self.card_decides = not _asks_about_the_unit(wanted)

    def fits(self, card: str) -> bool:
        if card not in self._known:
            self._known[card] = _fits(self._wanted, self._cards[card])
        return self._known[card]


def _asks_about_the_unit(wanted: Filter) -> bool:
    if not isinstance(wanted, UnitFilter):
        return False
    asked = (wanted.tapped, wanted.hexed, wanted.damaged, wanted.keyword, wanted.min_inf, wanted.max_inf)
    return wanted.other or any(each is not None for each in asked)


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
