"""Finding a server's cards and a user's decks."""

import asyncio
from collections import Counter
from typing import NamedTuple, Self

import discord

from bot.tables import Refusal, TableService
from bot.ui.autocomplete import unlabelled
from engines.core.notation.text import normalised
from engines.core.words.phrases import clip, series
from engines.metazoo.components import decks
from engines.metazoo.components.cards import Card, key
from engines.metazoo.components.decks import Deck
from engines.metazoo.components.names import Names
from engines.metazoo.components.parts import MetaZooParts

GAME = "metazoo"
READY_MADE = " (ready-made)"  # tells it from a saved deck of the same name


class Shelved(NamedTuple):
    deck: Deck
    parts: MetaZooParts
    guild_id: int | None  # whose cards those are
    id: int | None  # a ready-made deck has none

    def with_fields(self, **fields: object) -> Self:
        return self._replace(deck=self.deck.model_copy(update=fields))

    def with_copies(self, card: str, copies: int) -> Self:
        return self.with_fields(main=dict(Counter(self.deck.main) + Counter({card: copies})))

    def new_faults(self, card: Card, copies: int) -> list[str]:
        """A deck may be too small while it is being worked on, but a card may break no other rule."""
        cards, figures = self.parts.cards, self.parts.figures.model_copy(update={"fewest_cards": 0})
        before = decks.faults(cards, figures, self.deck)
        after = decks.faults(cards, figures, self.with_copies(card.id, copies).deck)
        return [fault for fault in after if fault not in before]


def name_key(name: str) -> str:
    """A name of symbols alone has no key of its own."""
    return key(name) or name.strip()


async def cards_at(service: TableService, guild_id: int | None) -> MetaZooParts:
    async with service.database.transaction() as store:
        box = await service.box_at(store, GAME, guild_id)
    return await asyncio.to_thread(MetaZooParts.of, box)


async def sets_at(service: TableService, guild_id: int | None) -> dict[str, str]:
    """Those that the server has added, by name."""
    async with service.database.transaction() as store:
        return await store.loadouts.sets(guild_id, GAME)


async def deck_named(service: TableService, interaction: discord.Interaction, name: str) -> Shelved:
    """The user's own, or else a ready-made one."""
    async with service.database.transaction() as store:
        saved = await store.loadouts.of_user(interaction.user.id, GAME)
    parts = await cards_at(service, interaction.guild_id)
    for kit in saved:
        if name_key(kit.name) == name_key(name):
            deck = Deck.model_validate_json(kit.text)
            if interaction.guild_id and parts.cards.keys() >= {deck.caster, *deck.starters, *deck.main}:
                return Shelved(deck, parts, interaction.guild_id, kit.id)
            return Shelved(deck, await cards_at(service, kit.guild_id), kit.guild_id, kit.id)
    for ready in parts.decks.values():
        if key(name) in (key(ready.name), key(ready.name + READY_MADE)):
            deck = Deck(name=ready.name, caster=ready.caster, starters=ready.starters, main=ready.main)
            return Shelved(deck, parts, interaction.guild_id, None)
    raise Refusal(f"You have no deck “{clip(name, 60)}”. To see your decks, use /deck list.")


def spelling(parts: MetaZooParts, card: Card) -> str:
    """What `card_named` takes for this card: its name, unless that would be read as something else."""
    is_plain = unlabelled(card.name) == card.name and parts.cards.get(card.name.lower(), card) is card
    return card.name if is_plain else card.id


def card_named(parts: MetaZooParts, name: str) -> Card:
    names = Names(parts.cards)
    if card := parts.cards.get(normalised(name)) or names.find(name):
        return card
    if near := names.near(name):
        raise Refusal(f"There is no card “{clip(name, 60)}”. Did you mean {series(near, 'or')}?")
    raise Refusal(f"There is no card “{clip(name, 60)}”.")
