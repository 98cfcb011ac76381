"""The contents of the box: the cards, with those that a server has added, and the ready-made decks."""

import json

from pydantic import Field

from engines.core import Box, Parts, Record
from engines.core.faults import refuse
from engines.metazoo.components.ability_index import AbilityIndex
from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.components.checks import card_faults, deck_faults
from engines.metazoo.components.decks import MetaZooFigures, ReadyMadeDeck
from engines.metazoo.components.filters import Fitting
from engines.metazoo.components.installed import InstalledBox, installed_cards
from engines.metazoo.components.vocabulary import Filter

LANES = range(4)
REMEMBERED_FILTERS = 512  # several times what the cards at one table use


class _Files(Record):
    cards: tuple[MetaZooCard, ...] = Field(alias="cards.json")
    decks: tuple[ReadyMadeDeck, ...] = Field(alias="decks.json", min_length=1, max_length=24)
    figures: MetaZooFigures = Field(alias="figures.json")


def _files(box: Box) -> _Files:
    """The files of a box, with sound cards. Raises `BadData`."""
    if isinstance(box, InstalledBox):
        contents = json.loads(box.text)
        if cards := installed_cards(contents["cards.json"]):
            others = Box.of(contents | {"cards.json": []}).validated(_Files)
            return others.model_copy(update={"cards": tuple(cards)})
    files = box.validated(_Files)
    refuse(card_faults("cards.json", files.cards))
    return files


class MetaZooParts(Parts):
    """The cards and ready-made decks by id, and the figures of the rules."""

    def __init__(self, box: Box) -> None:
        super().__init__(box)
        files = _files(box)
        self.figures = files.figures
        self.cards = {card.id: card for card in files.cards}
        self.decks = {deck.id: deck for deck in files.decks}
        refuse(deck_faults(self.cards, self.figures, files.decks))
        self.abilities = AbilityIndex(files.cards)
        self._fitting: dict[int, Fitting] = {}  # by a filter's identity, since hashing its fields is slow

    def fitting(self, wanted: Filter) -> Fitting:
        """Which cards fit a filter, in all but keywords."""
        if (found := self._fitting.get(id(wanted))) is None:
            if len(self._fitting) >= REMEMBERED_FILTERS:
                self._fitting.clear()
            found = self._fitting[id(wanted)] = Fitting(wanted, self.cards)
        return found
