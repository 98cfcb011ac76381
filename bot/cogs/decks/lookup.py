"""Finding a server's cards and a user's decks. It is for jobs, since a server may have thousands of cards."""

from collections import Counter
from typing import Any, NamedTuple, Self

import discord

from bot.jobs import JobContext
from bot.tables import Refusal
from bot.ui.autocomplete import unlabelled
from db.loadouts import SavedLoadout
from engines.core.i18n import NP_, _, from_data
from engines.core.notation.text import loosely, normalised
from engines.core.words.phrases import (
    any_of,
    clip,
    sentences,
)
from engines.metazoo.components import decks
from engines.metazoo.components.cards import MetaZooCard, key
from engines.metazoo.components.decks import Breach, MetaZooDeck
from engines.metazoo.components.names import Names
from engines.metazoo.components.parts import MetaZooParts
from engines.metazoo.words.names import card_name

GAME = "metazoo"
# These two are typed as names, in English.
READY_MADE = " (ready-made)"  # tells a ready-made deck from a saved one of the same name
HOUSE_SET = NP_("the cards that come with the bot", "House set")


class Asker(NamedTuple):
    """Who uses a command, and on which server."""

    user_id: int
    guild_id: int | None

    @classmethod
    def of(cls, interaction: discord.Interaction) -> Self:
        return cls(interaction.user.id, interaction.guild_id)


class DeckRecord(NamedTuple):
    """A `FoundDeck` without its cards, as it passes between a job and the bot."""

    deck: MetaZooDeck
    guild_id: int | None
    id: int | None

    async def found(self, context: JobContext) -> "FoundDeck":
        return FoundDeck(self.deck, await cards_at(context, self.guild_id), self.guild_id, self.id)


class FoundDeck(NamedTuple):
    """A deck, with the cards that it is judged by and where it is saved."""

    deck: MetaZooDeck
    parts: MetaZooParts
    guild_id: int | None  # whose cards those are
    id: int | None  # None while it is not saved, as a ready-made deck is not

    @property
    def record(self) -> DeckRecord:
        return DeckRecord(self.deck, self.guild_id, self.id)

    @property
    def title(self) -> str:
        """The name to show. Only a ready-made deck's is translated."""
        is_ready_made = self.deck in self.parts.decks.values()
        return from_data(self.deck.name) if is_ready_made else self.deck.name

    @property
    def allowed_auras(self) -> tuple[str, ...]:
        """The types of card that its Caster can use."""
        caster = self.parts.cards.get(self.deck.caster or "")
        return (caster.aura, *caster.allied) if caster else ()

    def card_name(self, card_id: str) -> str:
        """A card's name to show, or its id if it is no longer known."""
        card = self.parts.cards.get(card_id)
        return card_name(card) if card else card_id

    def with_fields(self, **changes: Any) -> Self:
        """A changed copy. That of a ready-made deck is an ordinary deck."""
        fields = {name: getattr(self.deck, name) for name in MetaZooDeck.model_fields}
        return self._replace(deck=MetaZooDeck.model_construct(**fields | changes))

    def with_copies(self, card_id: str, copies: int) -> Self:
        """With so many more copies of a card in the main deck, or fewer if the number is negative."""
        return self.with_fields(main=dict(Counter(self.deck.main) + Counter({card_id: copies})))

    def new_breaches(self, card: MetaZooCard, copies: int) -> list[Breach]:
        """The rules that adding these copies would newly break. A deck in the making may be too small."""
        cards, figures = self.parts.cards, self.parts.figures.model_copy(update={"fewest_cards": 0})
        before = decks.faults(cards, figures, self.deck)
        after = decks.breaches(cards, figures, self.with_copies(card.id, copies).deck)
        return [breach for breach in after if breach.text not in before]


def name_key(name: str) -> str:
    """What the names of decks and sets are compared by. A name of symbols alone is its own key."""
    return key(name) or name.strip()


def ready_made_title(deck: MetaZooDeck) -> str:
    return _("{deck} (ready-made)", deck=from_data(deck.name))


async def cards_at(context: JobContext, guild_id: int | None) -> MetaZooParts:
    """The game's components, with the sets that this server has added."""
    return MetaZooParts.of(await context.box_at(GAME, guild_id))


async def saved_decks(context: JobContext, asker: Asker) -> list[SavedLoadout]:
    return await context.store.loadouts.of_user(asker.user_id, GAME)


async def deck_named(context: JobContext, asker: Asker, name: str) -> FoundDeck:
    """The user's own deck of that name, or else a ready-made one. Raises `Refusal` if there is neither."""
    own, parts = await saved_decks(context, asker), await cards_at(context, asker.guild_id)
    for spelt in readings(name):
        for saved in own:
            if name_key(saved.name) == name_key(spelt):
                deck = MetaZooDeck.model_validate_json(saved.text)
                if asker.guild_id and parts.cards.keys() >= {deck.caster, *deck.starters, *deck.main}:
                    return FoundDeck(deck, parts, asker.guild_id, saved.id)
                return FoundDeck(deck, await cards_at(context, saved.guild_id), saved.guild_id, saved.id)
        for ready in parts.decks.values():
            if key(spelt) in (key(ready.name), key(ready.name + READY_MADE)):
                return FoundDeck(ready, parts, asker.guild_id, None)
    raise Refusal(_("You have no deck “{deck}”. To see your decks, use /deck list.", deck=clip(name, 60)))


def readings(typed: str) -> tuple[str, str]:
    """A name as it was typed, and then without a suggestion's explanation, whose marks a name may hold."""
    return typed, unlabelled(typed)


def spelling(parts: MetaZooParts, card: MetaZooCard) -> str:
    """What `card_named` takes for this card: its name, unless that would be read as something else."""
    is_plain = unlabelled(card.name) == card.name and parts.cards.get(card.name.lower(), card) is card
    return card.name if is_plain else card.id


def card_named(parts: MetaZooParts, name: str) -> MetaZooCard:
    """The card with that id or name. Raises `Refusal`, with any names that come close."""
    names = Names(parts.cards)
    if card := parts.cards.get(normalised(name)) or names.find(name):
        return card
    if shown := [card for card in parts.cards.values() if loosely(card_name(card)) == loosely(name)]:
        return shown[0]
    reason = _("There is no card “{card}”.", card=clip(name, 60))
    if near := names.near(name):
        reason = sentences(reason, _("Did you mean {cards}?", cards=any_of(near)))
    raise Refusal(reason)
