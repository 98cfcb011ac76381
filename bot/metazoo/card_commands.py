"""/cards: the card sets that a server's managers add."""

import asyncio
import json
from collections.abc import Iterable
from pathlib import PurePath

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.finding import suggestions
from bot.metazoo import shelf
from bot.metazoo.shelf import GAME
from bot.tables import Hall, Refusal
from bot.ui import pictures
from bot.ui.messages import Attached, Post
from bot.ui.reply import Reply
from bot.ui.text import plain
from engines.core.faults import BadData
from engines.core.phrases import clip, count
from engines.metazoo import limits, lists, sets
from engines.metazoo.cards import key
from engines.metazoo.components import unpack
from engines.metazoo.words.cards import card_text, kind
from render.metazoo.decks import card_picture

MOST_SETS = 10
HOUSE = "House set"
EXAMPLE = '{"id": "owl", "name": "Owl", "type": "creature", "aura": "air", "cost": 1, "influence": 2}'
Choices = list[app_commands.Choice[str]]
Name = app_commands.Range[str, 1, 100]


@app_commands.guild_only()
class CardCommands(commands.GroupCog, name="cards", description="This server's MetaZoo cards"):
    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        self._changing = asyncio.Lock()  # a set is checked against the others, outside any transaction

    @app_commands.command(
        name="import", description="Add cards that you own, from a JSON file. Needs Manage Server"
    )
    @app_commands.describe(
        file="A list of card records",
        name="What to call the set; by default the file's name",
        replace="Overwrite the set of that name",
    )
    async def import_(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment,
        name: app_commands.Range[str, 0, 60] = "",
        replace: bool = False,
    ) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            guild_id, name = _managed(interaction), lists.deck_name(name or PurePath(file.filename).stem)
            data = await shelf.contents(file, limits.SET_BYTES, "A card set")
            async with self._changing:
                others = await self._sets(guild_id)
                if shelf.name_key(name) == key(HOUSE):
                    raise Refusal("That name is the house set's. Give another.")
                old = _find(others, name)
                if old and not replace:
                    raise Refusal(
                        f"This server already has a set “{old}”. "
                        "Give another name, or set replace. Nothing was saved."
                    )
                if not old and len(others) >= MOST_SETS:
                    raise Refusal(
                        f"A server can have {MOST_SETS} sets. "
                        "Join some into one, or remove one. Nothing was saved."
                    )
                others.pop(old, None)
                try:
                    text = await asyncio.to_thread(
                        sets.read, self.hall.boxes[GAME], list(others.values()), data
                    )
                except BadData as error:
                    await reply.show(
                        shelf.report(
                            f"**Nothing was saved.** A card looks like `{EXAMPLE}`. The faults:",
                            list(map(str, error.faults)),
                        )
                    )
                    return
                async with self.hall.database.transaction() as store:
                    await store.kits.save_set(guild_id, GAME, old or name, text)
            await shelf.cards_at(self.hall, guild_id)  # ready for the next lobby
            await reply.say(
                f"Saved “{old or name}”, with {count(len(json.loads(text)), 'card')}. "
                "Running games keep the cards that they began with."
            )

    @app_commands.command(name="list", description="The sets on this server, or the cards of one")
    @app_commands.describe(set="The name of a set")
    async def list_(
        self, interaction: discord.Interaction, set: app_commands.Range[str, 0, 100] = ""
    ) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            found = {name: json.loads(text) for name, text in (await self._with_house(interaction)).items()}
            if set:
                name, cards = (
                    _named(found, set),
                    (await shelf.cards_at(self.hall, interaction.guild_id)).cards,
                )
                lines = [
                    f"{card.name}: {kind(card)}"
                    for card in (cards[record["id"].lower()] for record in found[name])
                ]
                await reply.show(shelf.report(f"**{plain(name)}**", lines))
            else:
                sizes = {
                    name: sum(not r.get("token") and r["type"] != "aura" for r in found[name])
                    for name in found
                }
                lines = [f"{name}: {count(size, 'card')}" for name, size in sizes.items()]
                await reply.show(shelf.report("Every card of the house set is a house design.", lines))

    @app_commands.command(description="See a card")
    @app_commands.describe(card="Its name")
    async def show(self, interaction: discord.Interaction, card: Name) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            parts = await shelf.cards_at(self.hall, interaction.guild_id)
            found = shelf.card_named(parts, card)
            text = card_text(parts, found)
            picture = await pictures.of(lambda: card_picture(parts, found), f"{found.name}. {text}")
            await reply.show(Post(f"**{plain(found.name)}**\n{clip(plain(text), 1700)}", picture=picture))

    @app_commands.command(description="Get a set as JSON. The house set is a good pattern for your own")
    @app_commands.describe(set="The name of a set")
    async def export(self, interaction: discord.Interaction, set: Name) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            found = await self._with_house(interaction)
            name = _named(found, set)
            await reply.show(
                Post(f"**{plain(name)}**", file=Attached("cards.json", sets.exported(found[name])))
            )

    @app_commands.command(description="Remove a set from this server. Needs Manage Server")
    @app_commands.describe(set="The name of a set")
    async def remove(self, interaction: discord.Interaction, set: Name) -> None:
        async with Reply.to(interaction, self.hall) as reply, self._changing:
            guild_id = _managed(interaction)
            others = await self._sets(guild_id)
            if key(set) == key(HOUSE):
                raise Refusal("The house set cannot be removed.")
            text = others.pop(name := _named(others, set))
            try:
                await asyncio.to_thread(unpack, sets.added(self.hall.boxes[GAME], list(others.values())))
            except BadData as error:
                raise Refusal(f"Another set needs it, so nothing was removed. {error.faults[0]}.") from error
            async with self.hall.database.transaction() as store:
                await store.kits.delete_set(guild_id, GAME, name)
            told = (
                f"Removed **{plain(name)}**; here is a copy. "
                "Running games keep its cards, and decks that hold them cannot be chosen."
            )
            await reply.show(Post(told, file=Attached("cards.json", sets.exported(text))))

    async def _sets(self, guild_id: int | None) -> dict[str, str]:
        async with self.hall.database.transaction() as store:
            return await store.kits.sets(guild_id, GAME)

    async def _with_house(self, interaction: discord.Interaction) -> dict[str, str]:
        house = json.dumps(json.loads(self.hall.boxes[GAME].text)["cards.json"])
        return {HOUSE: house, **await self._sets(interaction.guild_id)}

    @list_.autocomplete("set")
    @export.autocomplete("set")
    @remove.autocomplete("set")
    async def _set_names(self, interaction: discord.Interaction, typed: str) -> Choices:
        return suggestions(typed, ((name, name) for name in (*await self._sets(interaction.guild_id), HOUSE)))

    @show.autocomplete("card")
    async def _cards(self, interaction: discord.Interaction, typed: str) -> Choices:
        cards = (await shelf.cards_at(self.hall, interaction.guild_id)).cards.values()
        return suggestions(typed, ((card.id, card.name) for card in cards))


def _managed(interaction: discord.Interaction) -> int:
    if not interaction.guild_id or not interaction.permissions.manage_guild:
        raise Refusal("Only someone with the Manage Server permission can change this server's cards.")
    return interaction.guild_id


def _find(names: Iterable[str], typed: str) -> str:
    return next((name for name in names if shelf.name_key(name) == shelf.name_key(typed)), "")


def _named(names: Iterable[str], typed: str) -> str:
    if name := _find(names, typed):
        return name
    raise Refusal(f"This server has added no set “{clip(typed, 60)}”. To see its sets, use /cards list.")
