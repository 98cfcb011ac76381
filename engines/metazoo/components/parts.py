"""The contents of the box: the cards, with those that a server has added, and the ready-made decks."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import Field

from engines.core import Box, Parts, Record
from engines.core.faults import Fault, refuse, repeated
from engines.metazoo.components import decks
from engines.metazoo.components.cards import Card, Id, key
from engines.metazoo.components.checks import card_faults
from engines.metazoo.components.decks import Deck, Figures
from engines.metazoo.components.vocabulary import Aura, Filter

LANES = range(4)


class ReadyMade(Deck):
    id: Id
    plan: Annotated[str, Field(max_length=100)]
    ally: Aura | None
    source: str = ""


class Files(Record):
    cards: tuple[Card, ...] = Field(alias="cards.json")
    decks: tuple[ReadyMade, ...] = Field(alias="decks.json", min_length=1, max_length=24)
    figures: Figures = Field(alias="figures.json")


class MetaZooParts(Parts):
    def __init__(self, box: Box) -> None:
        super().__init__(box)
        files = box.validated(Files)
        refuse(card_faults("cards.json", files.cards))
        self.figures = files.figures
        self.cards = {card.id: card for card in files.cards}
        self.decks = {deck.id: deck for deck in files.decks}
        refuse(self._deck_faults(files.decks))
        self._fits: dict[tuple[int, str], bool] = {}

    def _deck_faults(self, ready_made: Sequence[ReadyMade]) -> Iterator[Fault]:
        yield from repeated("decks.json", "id", (deck.id for deck in ready_made))
        for deck in ready_made:
            problems = decks.faults(self.cards, self.figures, deck)
            yield from (Fault("decks.json", deck.id, problem) for problem in problems)
            if not problems and deck.ally != decks.ally(self.cards, deck):
                yield Fault(
                    "decks.json", f"{deck.id}, ally", "It must be the other type among the deck's cards"
                )

    def fits(self, wanted: Filter, card: Card) -> bool:
        """By all but keywords, which a unit in play can be given. The filter must be one of these cards'."""
        memo = (id(wanted), card.id)
        if (found := self._fits.get(memo)) is None:
            found = self._fits[memo] = _fits(wanted, card)
        return found


def _fits(wanted: Filter, card: Card) -> bool:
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
