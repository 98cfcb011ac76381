"""/deck add, remove, swap and rename, which each change one thing in a deck."""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple, TypeVarTuple

from bot.cogs.decks import lookup, storage
from bot.cogs.decks.lookup import Asker, DeckRecord, FoundDeck
from bot.cogs.decks.saved_decks import deck_post
from bot.jobs import JobContext
from bot.tables import Refusal
from bot.ui.reply import Reply
from engines.core.i18n import N_, _, ngettext, pgettext
from engines.core.words.phrases import any_of, sentences
from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.deck_lists import lists
from engines.metazoo.words.names import card_name

Arguments = TypeVarTuple("Arguments")

USE_SWAP = N_("To change a Caster or a set-up Terra, use /deck swap.")


class EditedDeck(NamedTuple):
    """A deck that is yet to be saved, and what has changed in it."""

    deck: DeckRecord
    news: str


async def add(context: JobContext, asker: Asker, deck: str, card: str, copies: int) -> EditedDeck:
    found = await lookup.deck_named(context, asker, deck)
    added = lookup.card_named(found.parts, card)
    breaches = found.new_breaches(added, copies)
    needs_other_starters = any(
        tuple(card.id for card in breach.cards) == found.deck.starters for breach in breaches
    )
    advice = USE_SWAP() if added.type == "caster" or added.starter or needs_other_starters else ""
    if breaches:
        raise Refusal(sentences(_("Nothing was changed."), *(breach.text for breach in breaches), advice))
    news = ngettext("Added {count} {card}.", "Added {count} {card}.", copies, card=card_name(added))
    return EditedDeck(found.with_copies(added.id, copies).record, sentences(news, advice))


async def remove(context: JobContext, asker: Asker, deck: str, card: str, copies: int) -> EditedDeck:
    found = await lookup.deck_named(context, asker, deck)
    card_id = _card_id(found, card)
    name, held = found.card_name(card_id), found.deck.main.get(card_id, 0)
    if held < copies:
        reason = ngettext(
            "That main deck has {count} {card}.", "That main deck has {count} {card}.", held, card=name
        )
        if card_id in (found.deck.caster, *found.deck.starters):
            reason = sentences(reason, USE_SWAP())
        raise Refusal(reason)
    news = ngettext("Took out {count} {card}.", "Took out {count} {card}.", copies, card=name)
    return EditedDeck(found.with_copies(card_id, -copies).record, news)


async def swap(context: JobContext, asker: Asker, deck: str, card: str, replacing: str) -> EditedDeck:
    """Replace the Caster or a Starter Terra.

    That may leave the deck unplayable, since changing its types takes several steps.
    """
    found = await lookup.deck_named(context, asker, deck)
    new = lookup.card_named(found.parts, card)
    name = card_name(new)
    if new.starter:
        places = list(found.deck.starters)
    elif new.type == "caster":
        places = [found.deck.caster or ""]
    else:
        raise Refusal(
            _(
                "{card} is neither a Caster nor a Starter Terra. To change the main deck, use /deck remove "
                "and /deck add.",
                card=name,
            )
        )
    old = _card_id(found, replacing) if replacing else _only_fit(found, new, places)
    if old is None or old not in places:
        raise Refusal(_why_no_swap(found, new, places, old))
    if old == new.id:
        raise Refusal(_("{card} is in that place already. Nothing was changed.", card=name))
    if new.starter:
        places[places.index(old)] = new.id
        changed = found.with_fields(starters=tuple(places))
    else:
        changed = found.with_fields(caster=new.id)
    return EditedDeck(
        changed.record, _("{card} takes the place of {old}.", card=name, old=found.card_name(old))
    )


async def rename(reply: Reply, deck: str, name: str) -> None:
    """Give a saved deck another name, or save a copy of a ready-made one under it."""
    renamed, news = await reply.service.jobs.run(_renamed, Asker.of(reply.interaction), deck, name)
    try:
        lobbies = await storage.save(reply, renamed)
    except storage.NameTaken as taken:
        reason = _(
            "You already have another deck “{deck}”. Give another name as “to”. Nothing was changed.",
            deck=taken.name,
        )
        raise Refusal(reason) from None
    await reply.show((await reply.service.jobs.run(deck_post, renamed, news, lobbies)).message())


async def _renamed(context: JobContext, asker: Asker, deck: str, name: str) -> EditedDeck:
    found, name = await lookup.deck_named(context, asker, deck), lists.deck_name(name)
    if name == "?":
        raise Refusal(_("That name has nothing that can be shown. Nothing was changed."))
    if found.id is None:
        news = _("This is your own copy of “{deck}”.", deck=found.title)
    else:
        news = _("Renamed from “{deck}”.", deck=found.title)
    return EditedDeck(found.with_fields(name=name).record, news)


async def make(
    reply: Reply,
    edit: Callable[[JobContext, Asker, *Arguments], Awaitable[EditedDeck]],
    *arguments: *Arguments,
) -> None:
    """Run one of the jobs above, then save its deck and show it. A ready-made one is saved as a copy."""
    changed, news = await reply.service.jobs.run(edit, Asker.of(reply.interaction), *arguments)
    try:
        lobbies = await storage.save(reply, changed)
    except storage.NameTaken as taken:
        reason = _(
            "You already have your own “{deck}”. To change that one, give {deck} as the “deck”. For a fresh "
            "copy, first use /deck rename on either of them. Nothing was saved.",
            deck=taken.name,
        )
        raise Refusal(reason) from None
    if changed.id is None:
        news = sentences(news, pgettext("of a deck", "This is now your own copy."))
    await reply.show((await reply.service.jobs.run(deck_post, changed, news, lobbies)).message())


def _only_fit(found: FoundDeck, new: MetaZooCard, places: Sequence[str]) -> str | None:
    """The card that a swap must take out, if only one can be meant."""
    if len(set(places)) == 1:
        return places[0]
    cards = found.parts.cards
    caster = cards.get(found.deck.caster or "")
    primary = caster.aura if caster else None
    # An allied Terra takes the place of the allied one, and a primary one that of the primary.
    is_primary = new.aura == primary
    alike = [each for each in places if each in cards and (cards[each].aura == primary) == is_primary]
    return alike[0] if len(alike) == 1 else None


def _why_no_swap(found: FoundDeck, new: MetaZooCard, places: Sequence[str], asked: str | None) -> str:
    """Say which cards the new one can replace. `asked` is another that the user named, if they named one."""
    card = card_name(new)
    possible = any_of(map(found.card_name, dict.fromkeys(places)))
    if asked is None:
        return _(
            "{card} can take the place of {possible}. Say which with the option “replacing”.",
            card=card,
            possible=possible,
        )
    if new.starter:
        return _(
            "{card} is a Starter Terra, so it can take the place of {possible}, but not of {asked}. Nothing "
            "was changed.",
            card=card,
            possible=possible,
            asked=found.card_name(asked),
        )
    return _(
        "{card} is a Caster, so it can take the place of {possible}, but not of {asked}. Nothing was "
        "changed.",
        card=card,
        possible=possible,
        asked=found.card_name(asked),
    )


def _card_id(found: FoundDeck, typed: str) -> str:
    """The id of the card that was typed. The deck may hold one that is no longer known, by its id."""
    deck = found.deck
    if typed in (*deck.main, *deck.starters, deck.caster):
        return typed
    return lookup.card_named(found.parts, typed).id
