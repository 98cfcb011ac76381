"""Answers to /deck that change one thing in a deck."""

from bot.cogs.decks import lookup, storage
from bot.cogs.decks.deck_replies import described
from bot.cogs.decks.lookup import Shelved
from bot.tables import Refusal
from bot.ui.reply import Reply
from engines.core.i18n import _
from engines.core.words.phrases import series
from engines.metazoo.components.cards import Card
from engines.metazoo.deck_lists import lists

SWAP = "To change a Caster or a set-up Terra, use /deck swap."


async def add(reply: Reply, deck: str, card: str, copies: int) -> None:
    shelved = await lookup.deck_named(reply.service, reply.interaction, deck)
    added = lookup.card_named(shelved.parts, card)
    faults = shelved.new_faults(added, copies)
    may_mean_swap = added.type == "caster" or added.starter or any("Terra must" in each for each in faults)
    advice = [SWAP] if may_mean_swap else []
    if faults:
        raise Refusal(" ".join(["Nothing was changed.", *faults, *advice]))
    told = " ".join([f"Added {copies} {added.name}.", *advice])
    await _change(reply, shelved.with_copies(added.id, copies), told)


async def remove(reply: Reply, deck: str, card: str, copies: int) -> None:
    shelved = await lookup.deck_named(reply.service, reply.interaction, deck)
    held = _held(shelved, card)
    title, has = _title(shelved, held), shelved.deck.main.get(held, 0)
    if has < copies:
        advice = [SWAP] if held in (shelved.deck.caster, *shelved.deck.starters) else []
        raise Refusal(" ".join([f"That main deck has {has} {title}.", *advice]))
    await _change(reply, shelved.with_copies(held, -copies), f"Took out {copies} {title}.")


async def swap(reply: Reply, deck: str, card: str, replacing: str) -> None:
    """It may leave the deck unplayable, since changing its types takes several steps."""
    shelved = await lookup.deck_named(reply.service, reply.interaction, deck)
    new, starters = lookup.card_named(shelved.parts, card), list(shelved.deck.starters)
    if new.type != "caster" and not new.starter:
        raise Refusal(
            f"{new.name} is neither a Caster nor a Starter Terra. "
            "To change the main deck, use /deck remove and /deck add."
        )
    places = starters if new.starter else [shelved.deck.caster or ""]
    old = _held(shelved, replacing) if replacing else _likely(shelved, new, places)
    if old not in places:
        named = series([_title(shelved, each) for each in dict.fromkeys(places)], "or")
        if old and replacing:
            raise Refusal(
                f"{new.name} is a {'Starter Terra' if new.starter else 'Caster'}, so it can take the place "
                f"of {named}, but not of {_title(shelved, old)}. Nothing was changed."
            )
        raise Refusal(f"{new.name} can take the place of {named}. Say which with the option “replacing”.")
    if old == new.id:
        raise Refusal(f"{new.name} is in that place already. Nothing was changed.")
    places[places.index(old)] = new.id
    changed = (
        shelved.with_fields(starters=tuple(places)) if new.starter else shelved.with_fields(caster=new.id)
    )
    await _change(reply, changed, f"{new.name} takes the place of {_title(shelved, old)}.")


async def rename(reply: Reply, deck: str, name: str) -> None:
    shelved = await lookup.deck_named(reply.service, reply.interaction, deck)
    if (name := lists.deck_name(name)) == "?":
        raise Refusal(_("That name has nothing that can be shown. Nothing was changed."))
    renamed = shelved.with_fields(name=name)
    try:
        lobbies = await storage.save(reply, renamed)
    except storage.NameTaken as taken:
        raise Refusal(
            f"You already have another deck “{taken.name}”. Give another name as “to”. Nothing was changed."
        ) from None
    old = shelved.deck.name
    told = f"This is your own copy of “{old}”." if shelved.id is None else f"Renamed from “{old}”."
    await reply.show((await described(renamed, told, lobbies)).message())


async def _change(reply: Reply, changed: Shelved, told: str) -> None:
    try:
        lobbies = await storage.save(reply, changed)
    except storage.NameTaken as taken:
        raise Refusal(
            f"You already have your own “{taken.name}”. To change that one, give {taken.name} as the “deck”. "
            "For a fresh copy, first use /deck rename on either of them. Nothing was saved."
        ) from None
    told = f"{told} This is now your own copy." if changed.id is None else told
    await reply.show((await described(changed, told, lobbies)).message())


def _likely(shelved: Shelved, new: Card, places: list[str]) -> str | None:
    """The card that a swap must mean, if only one can be meant."""
    cards = shelved.parts.cards
    caster = cards.get(shelved.deck.caster or "")
    primary = caster and caster.aura
    # An allied Terra takes the place of the allied one, and a primary one that of the primary.
    alike = {
        each for each in places if each in cards and (cards[each].aura == primary) == (new.aura == primary)
    }
    return next((found.pop() for found in (set(places), alike) if len(found) == 1), None)


def _held(shelved: Shelved, typed: str) -> str:
    """A card's id. The deck may hold one that is no longer known."""
    deck = shelved.deck
    is_id = typed in (*deck.main, *deck.starters, deck.caster)
    return typed if is_id else lookup.card_named(shelved.parts, typed).id


def _title(shelved: Shelved, card: str) -> str:
    return shelved.parts.cards[card].name if card in shelved.parts.cards else card
