"""The contents of the box: the cards, with those that a server has added, and the ready-made decks."""

from pydantic import Field

from engines.core import Box, Parts, Record
from engines.core.faults import refuse
from engines.metazoo.components.cards import MetaZooCard, key
from engines.metazoo.components.checks import card_faults, deck_faults
from engines.metazoo.components.decks import MetaZooFigures, ReadyMadeDeck
from engines.metazoo.components.vocabulary import Filter

LANES = range(4)


class _Files(Record):
    cards: tuple[MetaZooCard, ...] = Field(alias="cards.json")
    decks: tuple[ReadyMadeDeck, ...] = Field(alias="decks.json", min_length=1, max_length=24)
    figures: MetaZooFigures = Field(alias="figures.json")


class MetaZooParts(Parts):
    """The cards and ready-made decks by id, and the figures of the rules."""

    def __init__(self, box: Box) -> None:
        super().__init__(box)
        files = box.validated(_Files)
        refuse(card_faults("cards.json", files.cards))
        self.figures = files.figures
        self.cards = {card.id: card for card in files.cards}
        self.decks = {deck.id: deck for deck in files.decks}
        refuse(deck_faults(self.cards, self.figures, files.decks))
        self._fits: dict[tuple[int, str], bool] = {}

    def fits(self, wanted: Filter, card: MetaZooCard) -> bool:
        """Whether a card fits a filter, in all but keywords, which a unit in play can be given.

        The filter must be one of these cards' own.
        """
        memo = (id(wanted), card.id)
        if (found := self._fits.get(memo)) is None:
            found = self._fits[memo] = _fits(wanted, card)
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
