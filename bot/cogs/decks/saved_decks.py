"""/deck list, show, export and delete."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.decks import lookup, storage
from bot.cogs.decks.list_posts import ListPost, list_post
from bot.cogs.decks.lookup import Asker, DeckRecord, FoundDeck
from bot.jobs import JobContext
from bot.tables import Refusal
from bot.ui import pictures
from bot.ui.messages import Attached, Message, Post
from bot.ui.reply import Reply
from bot.ui.text import bold, plain
from engines.core.i18n import NP_, _, ngettext, pgettext
from engines.core.words.phrases import (
    all_of,
    clip,
    full_stop,
    labelled,
    semicolons,
    sentences,
)
from engines.metazoo.components import decks
from engines.metazoo.components.decks import MetaZooDeck
from engines.metazoo.deck_lists import lists
from engines.metazoo.words.cards import deck_text
from engines.metazoo.words.names import card_name
from render.metazoo.sheets.decks import deck_sheets

# The parts of a main deck, by the type of their cards.
SECTIONS = {
    "creature": NP_("a part of a deck", "Creatures"),
    "equipment": NP_("a part of a deck", "Equipment"),
    "strategy": NP_("a part of a deck", "Strategies"),
    "terra": NP_("a part of a deck", "Terras"),
}


async def list_all(context: JobContext, asker: Asker) -> Message:
    saved, parts = await lookup.saved_decks(context, asker), await lookup.cards_at(context, asker.guild_id)
    lines = []
    for deck in (MetaZooDeck.model_validate_json(each.text) for each in saved):
        if faults := decks.faults(parts.cards, parts.figures, deck):
            lines.append(sentences(_("{deck}: not playable.", deck=deck.name), faults[0]))
        else:
            lines.append(labelled(deck.name, deck_text(parts, deck)))
    lines += [
        labelled(lookup.ready_made_title(deck), deck_text(parts, deck)) for deck in parts.decks.values()
    ]
    heading = ngettext("You have {count} saved deck.", "You have {count} saved decks.", len(saved))
    return list_post(heading, lines)


async def show(context: JobContext, asker: Asker, deck: str) -> Message:
    return _post(await lookup.deck_named(context, asker, deck)).message()


async def export(context: JobContext, asker: Asker, deck: str) -> Message:
    found = await lookup.deck_named(context, asker, deck)
    return Post(bold(plain(found.title)), file=_file(found))


async def delete(reply: Reply, deck: str) -> None:
    deck_id, title, file = await reply.service.jobs.run(_to_delete, Asker.of(reply.interaction), deck)
    lobbies = await storage.delete(reply, deck_id)
    news = _("Deleted **{deck}**. Here is its list, should you want it back.", deck=plain(title))
    await reply.show(Post(f"{news}\n{lobbies}".strip(), file=file))


async def _to_delete(context: JobContext, asker: Asker, deck: str) -> tuple[int, str, Attached]:
    """A saved deck's id, title and list."""
    found = await lookup.deck_named(context, asker, deck)
    if found.id is None:
        raise Refusal(_("A ready-made deck cannot be deleted."))
    return found.id, found.title, _file(found)


async def deck_post(
    context: JobContext, saved: DeckRecord, news: str, lobbies: str, notices: Sequence[str] = ()
) -> ListPost:
    """A job: the post about a deck that has just been saved."""
    return _post(await saved.found(context), news, lobbies, notices)


def _post(found: FoundDeck, news: str = "", lobbies: str = "", notices: Sequence[str] = ()) -> ListPost:
    """A deck's name, whether it can be played, and its pictures, with any news of a change to it.

    `lobbies` is Markdown, and the rest plain text.
    """
    deck, parts = found.deck, found.parts
    if faults := decks.faults(parts.cards, parts.figures, deck):
        summary = sentences(pgettext("of a deck", "Not playable yet."), *faults)
    else:
        summary = full_stop(deck_text(parts, deck))
    sheets = pictures.of_sheets(lambda: deck_sheets(parts, deck), _alt_text(found))
    lines = [f"{bold(plain(found.title))} · {clip(plain(summary), 600)}", clip(plain(news), 400), lobbies]
    return replace(list_post("\n".join(filter(None, lines)), notices), sheets=sheets)


def _alt_text(found: FoundDeck) -> str:
    """The deck's known cards in words, by their type and then their cost."""
    deck, cards = found.deck, found.parts.cards
    parts = [
        labelled(pgettext("a part of a deck", "Caster"), found.card_name(deck.caster or "")),
        labelled(pgettext("a part of a deck", "Starter Terras"), all_of(map(found.card_name, deck.starters))),
    ]
    main = sorted(
        (cards[each] for each in deck.main if each in cards), key=lambda card: (card.cost, card.name)
    )
    for kind, heading in SECTIONS.items():
        if held := [f"{card_name(card)} ×{deck.main[card.id]}" for card in main if card.type == kind]:
            parts.append(labelled(heading(), semicolons(held)))
    return sentences(*map(full_stop, [found.title, *parts]))


def _file(found: FoundDeck) -> Attached:
    return Attached("deck.txt", lists.export(found.parts, found.deck))
