"""Finding a server's cards and a user's decks, and what both kinds of command say."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

import discord

from bot.tables import Hall, Refusal
from bot.ui.messages import Attached, Post
from bot.ui.text import plain
from engines.core.phrases import clip, series
from engines.metazoo.cards import Card, key
from engines.metazoo.components import MetaZooParts, unpack
from engines.metazoo.decks import Deck
from engines.metazoo.lists import Names

GAME = "metazoo"
READY_MADE = " (ready-made)"  # tells it from a saved deck of the same name


class Shelved(NamedTuple):
    deck: Deck
    parts: MetaZooParts
    guild_id: int | None  # whose cards those are
    id: int | None  # a ready-made deck has none


def name_key(name: str) -> str:
    """A name of symbols alone has no key of its own."""
    return key(name) or name.strip()


async def cards_at(hall: Hall, guild_id: int | None) -> MetaZooParts:
    async with hall.database.transaction() as store:
        box = await hall.box_at(store, GAME, guild_id)
    return await asyncio.to_thread(unpack, box)


async def deck_named(hall: Hall, interaction: discord.Interaction, name: str) -> Shelved:
    """The user's own, or else a ready-made one."""
    async with hall.database.transaction() as store:
        saved = await store.kits.of_user(interaction.user.id, GAME)
    parts = await cards_at(hall, interaction.guild_id)
    for kit in saved:
        if name_key(kit.name) == name_key(name):
            deck = Deck.model_validate_json(kit.text)
            if interaction.guild_id and parts.cards.keys() >= {deck.caster, *deck.starters, *deck.main}:
                return Shelved(deck, parts, interaction.guild_id, kit.id)
            return Shelved(deck, await cards_at(hall, kit.guild_id), kit.guild_id, kit.id)
    for ready in parts.decks.values():
        if key(name) in (key(ready.name), key(ready.name + READY_MADE)):
            deck = Deck(name=ready.name, caster=ready.caster, starters=ready.starters, main=ready.main)
            return Shelved(deck, parts, interaction.guild_id, None)
    raise Refusal(f"You have no deck “{clip(name, 60)}”. To see your decks, use /deck list.")


def card_named(parts: MetaZooParts, name: str) -> Card:
    names = Names(parts.cards)
    if card := parts.cards.get(name.strip().lower()) or names.find(name):
        return card
    near = names.near(name)
    raise Refusal(
        f"There is no card “{clip(name, 60)}”." + f" Did you mean {series(near, 'or')}?" * bool(near)
    )


async def contents(file: discord.Attachment, most: int, what: str) -> bytes:
    if file.size > most:
        raise Refusal(
            f"{what} may have at most {most:,} bytes, and that file has {file.size:,}. Nothing was saved."
        )
    try:
        return await file.read()
    except discord.HTTPException as error:
        raise Refusal("Discord would not give me that file. Please attach it again.") from error


def report(heading: str, items: Sequence[str]) -> Post:
    """Everything in one reply: those that do not fit are in a file."""
    lines, room = [heading], 1850 - len(heading)
    for line in (f"- {plain(clip(item, 300))}" for item in items):
        if (room := room - len(line) - 1) < 0:
            return Post(
                "\n".join([*lines, f"All {len(items)} are in the file."]),
                file=Attached("all.txt", "\n".join(items)),
            )
        lines.append(line)
    return Post("\n".join(lines))
