"""The jobs that suggest for /deck and /cards. A value is a name as typed; only its label is translated."""

from collections.abc import Callable
from itertools import islice

from discord import app_commands

from bot.cogs.decks import lookup
from bot.cogs.decks.lookup import GAME, HOUSE_SET, Asker, FoundDeck, spelling
from bot.jobs import JobContext
from bot.tables import Refusal
from bot.ui.autocomplete import suggestions, unlabelled
from bot.ui.controls import MOST_OPTIONS
from engines.core.i18n import from_data, pgettext
from engines.metazoo.components.cards import key
from engines.metazoo.words.cards import kind
from engines.metazoo.words.names import card_name

Choices = list[app_commands.Choice[str]]


async def own_decks(context: JobContext, asker: Asker, typed: str) -> Choices:
    saved = await lookup.saved_decks(context, asker)
    return suggestions(typed, ((deck.name, "") for deck in saved))


async def decks(context: JobContext, asker: Asker, typed: str) -> Choices:
    """The user's own decks, and then the ready-made ones."""
    saved = await lookup.saved_decks(context, asker)
    taken = {lookup.name_key(deck.name) for deck in saved}
    choices = [(deck.name, "") for deck in saved]
    for deck in (await lookup.cards_at(context, None)).decks.values():
        if key(deck.name) in taken:
            choices.append((deck.name + lookup.READY_MADE, lookup.ready_made_title(deck)))
        else:
            choices.append((deck.name, from_data(deck.name)))
    return suggestions(typed, choices)


async def card_sets(context: JobContext, asker: Asker, typed: str) -> Choices:
    added = await context.store.loadouts.sets(asker.guild_id, GAME)
    return suggestions(typed, [*((name, "") for name in added), (HOUSE_SET.english, HOUSE_SET())])


async def cards(context: JobContext, asker: Asker, typed: str) -> Choices:
    parts = await lookup.cards_at(context, asker.guild_id)
    return suggestions(typed, ((spelling(parts, card), card_name(card)) for card in parts.cards.values()))


async def for_deck(
    context: JobContext,
    asker: Asker,
    deck: str,
    typed: str,
    suggest: Callable[[FoundDeck, str], Choices],
) -> Choices:
    """What one of the functions below suggests for the deck that the command names, if it names one."""
    try:
        found = await lookup.deck_named(context, asker, deck)
    except Refusal:
        return []
    return suggest(found, typed)


def addable_cards(found: FoundDeck, typed: str) -> Choices:
    """The cards whose names hold what was typed, and of which the deck may have one more."""
    letters, auras = key(unlabelled(typed)), found.allowed_auras
    near = (
        card
        for card in found.parts.cards.values()
        if card.aura in auras and any(letters in key(name) for name in {card.name, card_name(card)})
    )
    choices = []
    for card in islice((card for card in near if not found.new_breaches(card, 1)), MOST_OPTIONS):
        about = pgettext("a card's kind and cost", "{kind}, cost {cost}", kind=kind(card), cost=card.cost)
        choices.append((spelling(found.parts, card), f"{card_name(card)} · {about}"))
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
        typed, ((spelling(found.parts, card), f"{card_name(card)} · {kind(card)}") for card in fitting)
    )


def starters(found: FoundDeck, typed: str) -> Choices:
    return suggestions(typed, ((_value(found, card), found.card_name(card)) for card in found.deck.starters))


def _value(found: FoundDeck, card_id: str) -> str:
    """What to type for a card of the deck. One that is no longer known goes by its id."""
    card = found.parts.cards.get(card_id)
    return spelling(found.parts, card) if card else card_id
