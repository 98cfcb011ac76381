"""Answers to /deck that list, show, export or delete."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.decks import lookup, storage
from bot.cogs.decks.lookup import GAME, Shelved
from bot.cogs.decks.reports import Report, report
from bot.tables import Refusal
from bot.ui import pictures
from bot.ui.messages import Attached, Post
from bot.ui.reply import Reply
from bot.ui.text import plain
from engines.core.i18n import _
from engines.core.words.phrases import clip, count
from engines.metazoo.components import decks
from engines.metazoo.components.decks import Deck
from engines.metazoo.deck_lists import lists
from engines.metazoo.words.cards import deck_text
from render.metazoo.sheets.decks import deck_sheets


async def list_all(reply: Reply) -> None:
    async with reply.service.database.transaction() as store:
        saved = await store.loadouts.of_user(reply.person.id, GAME)
    parts, lines = await lookup.cards_at(reply.service, reply.interaction.guild_id), []
    for deck in (Deck.model_validate_json(kit.text) for kit in saved):
        faulty = decks.faults(parts.cards, parts.figures, deck)
        lines.append(f"{deck.name}: {f'not playable. {faulty[0]}' if faulty else deck_text(parts, deck)}")
    lines += [f"{deck.name}{lookup.READY_MADE}: {deck_text(parts, deck)}" for deck in parts.decks.values()]
    await reply.show(report(f"You have {count(len(saved), 'saved deck')}.", lines))


async def show(reply: Reply, deck: str) -> None:
    shelved = await lookup.deck_named(reply.service, reply.interaction, deck)
    await reply.show((await described(shelved)).message())


async def export(reply: Reply, deck: str) -> None:
    shelved = await lookup.deck_named(reply.service, reply.interaction, deck)
    await reply.show(Post(f"**{plain(shelved.deck.name)}**", file=_file(shelved)))


async def delete(reply: Reply, deck: str) -> None:
    shelved = await lookup.deck_named(reply.service, reply.interaction, deck)
    if shelved.id is None:
        raise Refusal(_("A ready-made deck cannot be deleted."))
    lobbies = await storage.delete(reply, shelved.id)
    told = f"Deleted **{plain(shelved.deck.name)}**. Here is its list, should you want it back."
    await reply.show(Post(f"{told}\n{lobbies}".strip(), file=_file(shelved)))


async def described(
    shelved: Shelved, told: str = "", lobbies: str = "", notices: Sequence[str] = ()
) -> Report:
    """`lobbies` is Markdown, and the rest plain text."""
    deck, parts = shelved.deck, shelved.parts
    faults = decks.faults(parts.cards, parts.figures, deck)
    standing = f"Not playable yet. {' '.join(faults)}" if faults else f"{deck_text(parts, deck)}."
    sheets = await pictures.of_sheets(
        lambda: deck_sheets(parts, deck), " ".join(lists.export(parts, deck).split())
    )
    lines = [f"**{plain(deck.name)}** · {clip(plain(standing), 600)}", clip(plain(told), 400), lobbies]
    return replace(report("\n".join(filter(None, lines)), notices), sheets=sheets)


def _file(shelved: Shelved) -> Attached:
    return Attached("deck.txt", lists.export(shelved.parts, shelved.deck))
