"""Answers to /cards."""

import asyncio
import json
from collections.abc import Iterable
from pathlib import PurePath

import discord

from bot.cogs.decks import lookup
from bot.cogs.decks.arguments import contents
from bot.cogs.decks.lookup import GAME
from bot.cogs.decks.reports import Report, report
from bot.tables import Refusal
from bot.tables.lobby import decks
from bot.ui import pictures
from bot.ui.messages import Attached, Post
from bot.ui.reply import Reply
from bot.ui.text import plain
from engines.core.faults import MOST_FAULTS, BadData
from engines.core.i18n import _
from engines.core.words.phrases import clip, count
from engines.metazoo.components import limits, sets
from engines.metazoo.components.cards import key
from engines.metazoo.components.parts import MetaZooParts
from engines.metazoo.deck_lists import lists
from engines.metazoo.words.cards import card_text, kind
from render.metazoo.sheets.decks import card_sheet

MOST_SETS = 10
HOUSE = "House set"
EXAMPLE = '{"id": "owl", "name": "Owl", "type": "creature", "aura": "air", "cost": 1, "influence": 2}'


async def import_set(
    reply: Reply, file: discord.Attachment, name: str, replace: bool, changing: asyncio.Lock
) -> None:
    guild_id, name = _managed(reply.interaction), lists.deck_name(name or PurePath(file.filename).stem)
    data = await contents(file, limits.SET_BYTES, "A card set")
    async with changing:
        others = await lookup.sets_at(reply.service, guild_id)
        if lookup.name_key(name) == key(HOUSE):
            raise Refusal(_("That name is the house set's. Import it again with another “name”."))
        old = _find(others, name)
        if old and not replace:
            raise Refusal(
                f"This server already has a set “{old}”. "
                "Import it again with another “name”, or with “replace” set to True. Nothing was saved."
            )
        if not old and len(others) >= MOST_SETS:
            raise Refusal(
                f"A server can have {MOST_SETS} sets. Join some into one file, or make room with "
                "/cards remove. Nothing was saved."
            )
        others.pop(old, None)
        try:
            text = await asyncio.to_thread(sets.read, reply.service.boxes[GAME], list(others.values()), data)
        except BadData as error:
            lead = "The faults:" if len(error.faults) < MOST_FAULTS else f"The first {MOST_FAULTS} faults:"
            heading = f"**Nothing was saved.** A card looks like `{EXAMPLE}`. {lead}"
            await reply.show(report(heading, list(map(str, error.faults))))
            return
        async with reply.service.changing() as store:
            await store.loadouts.save_set(guild_id, GAME, old or name, text)
            if old:
                await decks.follow_sets(reply.service, store, guild_id, GAME)
    await lookup.cards_at(reply.service, guild_id)  # ready for the next lobby
    await reply.say(
        f"Saved “{old or name}”, with {count(len(json.loads(text)), 'card')}. "
        "Running games keep the cards that they began with."
    )


async def list_all(reply: Reply, set_name: str) -> None:
    found = {name: json.loads(text) for name, text in (await _with_house(reply)).items()}
    if set_name:
        name = _named(found, set_name)
        cards = (await lookup.cards_at(reply.service, reply.interaction.guild_id)).cards
        lines = [
            f"{card.name}: {kind(card)}" for card in (cards[record["id"].lower()] for record in found[name])
        ]
        await reply.show(report(f"**{plain(name)}**", lines))
    else:
        sizes = {name: sum(not r.get("token") and r["type"] != "aura" for r in found[name]) for name in found}
        lines = [f"{name}: {count(size, 'card')}" for name, size in sizes.items()]
        await reply.show(report("Every card of the house set is a house design.", lines))


async def show(reply: Reply, card: str) -> None:
    parts = await lookup.cards_at(reply.service, reply.interaction.guild_id)
    found = lookup.card_named(parts, card)
    text = card_text(parts, found)
    sheets = await pictures.of_sheets(lambda: [card_sheet(parts, found)], text)
    await reply.show(Report(f"**{plain(found.name)}**\n{clip(plain(text), 1700)}", sheets=sheets).message())


async def export(reply: Reply, set_name: str) -> None:
    found = await _with_house(reply)
    name = _named(found, set_name)
    await reply.show(Post(f"**{plain(name)}**", file=Attached("cards.json", sets.exported(found[name]))))


async def remove(reply: Reply, set_name: str) -> None:
    guild_id = _managed(reply.interaction)
    others = await lookup.sets_at(reply.service, guild_id)
    if key(set_name) == key(HOUSE):
        raise Refusal(_("The house set cannot be removed."))
    text = others.pop(name := _named(others, set_name))
    try:
        await asyncio.to_thread(MetaZooParts.of, sets.added(reply.service.boxes[GAME], list(others.values())))
    except BadData as error:
        raise Refusal(f"Another set needs it, so nothing was removed. {error.faults[0]}.") from error
    async with reply.service.changing() as store:
        await store.loadouts.delete_set(guild_id, GAME, name)
        await decks.follow_sets(reply.service, store, guild_id, GAME)
    told = (
        f"Removed **{plain(name)}**; here is a copy. "
        "Running games keep its cards, and decks that hold them cannot be chosen."
    )
    await reply.show(Post(told, file=Attached("cards.json", sets.exported(text))))


async def _with_house(reply: Reply) -> dict[str, str]:
    house = json.dumps(json.loads(reply.service.boxes[GAME].text)["cards.json"])
    return {HOUSE: house, **await lookup.sets_at(reply.service, reply.interaction.guild_id)}


def _managed(interaction: discord.Interaction) -> int:
    if not interaction.guild_id or not interaction.permissions.manage_guild:
        raise Refusal(_("Only someone with the Manage Server permission can change this server's cards."))
    return interaction.guild_id


def _find(names: Iterable[str], typed: str) -> str:
    return next((name for name in names if lookup.name_key(name) == lookup.name_key(typed)), "")


def _named(names: Iterable[str], typed: str) -> str:
    if name := _find(names, typed):
        return name
    raise Refusal(f"This server has added no set “{clip(typed, 60)}”. To see its sets, use /cards list.")
