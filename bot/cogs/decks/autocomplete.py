"""What /deck and /cards suggest. A value is a name as it is typed, and its label is in the reader's words."""

from collections.abc import Callable
from itertools import islice

import discord
from discord import app_commands

from bot.cogs.decks import lookup
from bot.cogs.decks.lookup import HOUSE_SET, FoundDeck, spelling
from bot.tables import Refusal, TableService
from bot.ui.autocomplete import suggestions, unlabelled
from bot.ui.controls import MOST_OPTIONS
from engines.core.i18n import from_data, pgettext
from engines.metazoo.components.cards import key
from engines.metazoo.words.cards import kind

Choices = list[app_commands.Choice[str]]


async def own_decks(service: TableService, interaction: discord.Interaction, typed: str) -> Choices:
    saved = await lookup.saved_decks(service, interaction.user.id)
    return suggestions(typed, ((deck.name, "") for deck in saved))


async def decks(service: TableService, interaction: discord.Interaction, typed: str) -> Choices:
    """The user's own decks, and then the ready-made ones."""
    saved = await lookup.saved_decks(service, interaction.user.id)
    taken = {lookup.name_key(deck.name) for deck in saved}
    choices = [(deck.name, "") for deck in saved]
    for deck in (await lookup.cards_at(service, None)).decks.values():
        if key(deck.name) in taken:
            choices.append((deck.name + lookup.READY_MADE, lookup.ready_made_title(deck)))
        else:
            choices.append((deck.name, from_data(deck.name)))
    return suggestions(typed, choices)


async def card_sets(service: TableService, interaction: discord.Interaction, typed: str) -> Choices:
    added = await lookup.sets_at(service, interaction.guild_id)
    return suggestions(typed, [*((name, "") for name in added), (HOUSE_SET.english, HOUSE_SET())])


async def cards(service: TableService, interaction: discord.Interaction, typed: str) -> Choices:
    parts = await lookup.cards_at(service, interaction.guild_id)
    return suggestions(
        typed, ((spelling(parts, card), from_data(card.name)) for card in parts.cards.values())
    )


async def for_deck(
    service: TableService,
    interaction: discord.Interaction,
    typed: str,
    suggest: Callable[[FoundDeck, str], Choices],
) -> Choices:
    """What one of the functions below suggests for the deck that the command names, if it names one."""
    try:
        found = await lookup.deck_named(service, interaction, interaction.namespace.deck or "")
    except Refusal:
        return []
    return suggest(found, typed)


def addable_cards(found: FoundDeck, typed: str) -> Choices:
    """The cards whose names hold what was typed, and of which the deck may have one more."""
    letters, auras = key(unlabelled(typed)), found.allowed_auras
    near = (
        card
        for card in found.parts.cards.values()
        if card.aura in auras and any(letters in key(name) for name in {card.name, from_data(card.name)})
    )
    choices = []
    for card in islice((card for card in near if not found.new_breaches(card, 1)), MOST_OPTIONS):
        about = pgettext("a card's kind and cost", "{kind}, cost {cost}", kind=kind(card), cost=card.cost)
        choices.append((spelling(found.parts, card), f"{from_data(card.name)} · {about}"))
    return suggestions("", choices)


def main_deck_cards(found: FoundDeck, typed: str) -> Choices:
    held = found.deck.main.items()
    return suggestions(
        typed, ((_value(found, card), f"{found.card_name(card)} ×{copies}") for card, copies in held)
    )


def swappable_cards(found: FoundDeck, typed: str) -> Choices:
    """Every Caster and Starter Terra, those of the deck's types first."""
    fitting = [card for card in found.parts.cards.values() if card.starter or card.type == "caster"]
    fitting.sort(key=lambda card: card.aura not in found.allowed_auras)
    return suggestions(
        typed, ((spelling(found.parts, card), f"{from_data(card.name)} · {kind(card)}") for card in fitting)
    )


def starters(found: FoundDeck, typed: str) -> Choices:
    return suggestions(typed, ((_value(found, card), found.card_name(card)) for card in found.deck.starters))


def _value(found: FoundDeck, card_id: str) -> str:
    """What to type for a card of the deck. One that is no longer known goes by its id."""
    card = found.parts.cards.get(card_id)
    return spelling(found.parts, card) if card else card_id
