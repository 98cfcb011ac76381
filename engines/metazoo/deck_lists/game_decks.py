"""The game's `Decks`: what players can choose in the lobby."""

from engines.core import Box, Decks, Loadout
from engines.core.i18n import from_data
from engines.metazoo.components import sets
from engines.metazoo.components.installed import InstalledBox
from engines.metazoo.components.parts import MetaZooParts
from engines.metazoo.rules import deal
from engines.metazoo.words.cards import deck_text, deck_title


class MetaZooDecks(Decks):
    """The decks that a player can choose, and the card sets that a server adds."""

    with_sets = staticmethod(sets.added)

    def ready_made(self, box: Box) -> list[Loadout]:
        return [
            Loadout(deck_title(deck), from_data(deck.plan), deck.id)
            for deck in MetaZooParts.of(box).decks.values()
        ]

    def describe(self, box: Box, text: str) -> Loadout:
        parts = MetaZooParts.of(box)
        deck = deal.brought_deck(parts, text)
        return Loadout(deck_title(deck), deck_text(parts, deck), text)

    def stored_box(self, text: str) -> Box:
        return InstalledBox(text)
