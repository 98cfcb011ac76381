"""Answers to /deck."""

import asyncio

import discord

from bot.metazoo import shelf
from bot.metazoo.arguments import contents
from bot.metazoo.reports import report
from bot.metazoo.shelf import GAME, Shelved
from bot.tables import Refusal
from bot.ui import pictures
from bot.ui.controls import MOST_OPTIONS
from bot.ui.messages import Attached, Post
from bot.ui.reply import Reply
from bot.ui.text import plain
from engines.core.phrases import clip, count
from engines.metazoo import decks, limits, lists
from engines.metazoo.decks import Deck
from engines.metazoo.words.cards import deck_text
from render.metazoo.decks import deck_picture

MOST_DECKS = MOST_OPTIONS  # so that all fit in the lobby's menu
REIMPORT = " To change a Caster or Starter Terra, export the list, edit it and import it again."


async def import_given(
    reply: Reply, file: discord.Attachment | None, text: str, name: str, replace: bool
) -> None:
    if file and text.strip():
        raise Refusal("Give the list as a file or as text, not both. Nothing was saved.")
    source = await contents(file, limits.LIST_BYTES, "A deck list") if file else text
    await import_list(reply, source, name, replace)


async def import_list(reply: Reply, source: str | bytes, name: str, replace: bool) -> None:
    guild_id = reply.interaction.guild_id
    parts = await shelf.cards_at(reply.hall, guild_id)
    try:
        text = source if isinstance(source, str) else lists.text_of(source)
        deck, notices = await asyncio.to_thread(lists.read, parts, text, name)
    except lists.BadList as error:
        faults = report(
            f"**Nothing was saved.** The list has {count(len(error.faults), 'fault')}:", error.faults
        )
        # What was typed cannot be had back from Discord.
        typed = isinstance(source, str) and not faults.file
        await reply.show(Post(faults.text, file=Attached("your-list.txt", str(source))) if typed else faults)
        return
    shelved = Shelved(deck, parts, guild_id, None)
    await _save(reply, shelved, replace)
    await _show(reply, shelved, " ".join(["Saved. It is offered when you join a game.", *notices]))


async def list_all(reply: Reply) -> None:
    async with reply.hall.database.transaction() as store:
        saved = await store.kits.of_user(reply.person.id, GAME)
    parts, lines = await shelf.cards_at(reply.hall, reply.interaction.guild_id), []
    for deck in (Deck.model_validate_json(kit.text) for kit in saved):
        faulty = decks.faults(parts.cards, parts.figures, deck)
        lines.append(f"{deck.name}: {f'not playable. {faulty[0]}' if faulty else deck_text(parts, deck)}")
    lines += [f"{deck.name}{shelf.READY_MADE}: {deck_text(parts, deck)}" for deck in parts.decks.values()]
    await reply.show(report(f"You have {count(len(saved), 'saved deck')}.", lines))


async def show(reply: Reply, deck: str) -> None:
    await _show(reply, await shelf.deck_named(reply.hall, reply.interaction, deck))


async def export(reply: Reply, deck: str) -> None:
    shelved = await shelf.deck_named(reply.hall, reply.interaction, deck)
    await reply.show(Post(f"**{plain(shelved.deck.name)}**", file=_file(shelved)))


async def delete(reply: Reply, deck: str) -> None:
    shelved = await shelf.deck_named(reply.hall, reply.interaction, deck)
    if shelved.id is None:
        raise Refusal("A ready-made deck cannot be deleted.")
    async with reply.hall.database.transaction() as store:
        await store.kits.delete(shelved.id)
    await reply.show(
        Post(
            f"Deleted **{plain(shelved.deck.name)}**. Here is its list, should you want it back.",
            file=_file(shelved),
        )
    )


async def add(reply: Reply, deck: str, card: str, copies: int) -> None:
    shelved = await shelf.deck_named(reply.hall, reply.interaction, deck)
    added = shelf.card_named(shelved.parts, card)
    if faults := shelved.new_faults(added, copies):
        advice = REIMPORT if any("Terra must" in fault for fault in faults) else ""
        raise Refusal(f"Nothing was changed. {' '.join(faults)}{advice}")
    await _change(reply, shelved, added.id, copies, f"Added {copies} {added.name}.")


async def remove(reply: Reply, deck: str, card: str, copies: int) -> None:
    shelved = await shelf.deck_named(reply.hall, reply.interaction, deck)
    main, known = shelved.deck.main, shelved.parts.cards
    name = card if card in main else shelf.card_named(shelved.parts, card).id
    title = known[name].name if name in known else name
    if main.get(name, 0) < copies:
        advice = REIMPORT if name in (shelved.deck.caster, *shelved.deck.starters) else ""
        raise Refusal(f"That main deck has {main.get(name, 0)} {title}.{advice}")
    await _change(reply, shelved, name, -copies, f"Took out {copies} {title}.")


async def _change(reply: Reply, shelved: Shelved, card: str, copies: int, told: str) -> None:
    changed = shelved.with_copies(card, copies)
    await _save(reply, changed, replace=shelved.id is not None)
    await _show(reply, changed, f"{told} This is now your own copy." if shelved.id is None else told)


async def _save(reply: Reply, shelved: Shelved, replace: bool) -> None:
    deck, user_id = shelved.deck, reply.person.id
    async with reply.hall.database.transaction() as store:
        saved = {shelf.name_key(kit.name): kit for kit in await store.kits.of_user(user_id, GAME)}
        old = saved.get(shelf.name_key(deck.name))
        if old and not replace and Deck.model_validate_json(old.text) != deck:
            raise Refusal(
                f"You already have another deck “{old.name}”. "
                "Change or delete that one, or import with a new name or replace. Nothing was saved."
            )
        if not old and len(saved) >= MOST_DECKS:
            raise Refusal(f"You can save {MOST_DECKS} decks. Make room with /deck delete. Nothing was saved.")
        await store.kits.save(
            user_id, GAME, shelf.name_key(deck.name), deck.name, deck.model_dump_json(), shelved.guild_id
        )


def _file(shelved: Shelved) -> Attached:
    return Attached("deck.txt", lists.export(shelved.parts, shelved.deck))


async def _show(reply: Reply, shelved: Shelved, told: str = "") -> None:
    deck, parts = shelved.deck, shelved.parts
    faults = decks.faults(parts.cards, parts.figures, deck)
    standing = f"Not playable yet. {' '.join(faults)}" if faults else f"{deck_text(parts, deck)}."
    picture = await pictures.of(
        lambda: deck_picture(parts, deck), " ".join(lists.export(parts, deck).split())
    )
    await reply.show(
        Post(f"**{plain(deck.name)}** · {plain(clip(standing, 600))}\n{plain(told)}", picture=picture)
    )
