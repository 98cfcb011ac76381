"""/cards: the card sets that a server's managers add."""

import asyncio

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.decks import card_replies, lookup
from bot.cogs.decks.arguments import Choices, Name, NewName
from bot.cogs.decks.card_replies import HOUSE
from bot.tables import TableService
from bot.ui.autocomplete import suggestions, unlabelled
from bot.ui.contexts import on_servers_only
from bot.ui.reply import Reply


@on_servers_only
class CardCommands(commands.GroupCog, name="cards", description="This server's MetaZoo cards"):
    def __init__(self, service: TableService) -> None:
        self.service = service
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
        name: NewName = "",
        replace: bool = False,
    ) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await card_replies.import_set(reply, file, name, replace, self._changing)

    @app_commands.command(name="list", description="The sets on this server, or the cards of one")
    @app_commands.describe(set="The name of a set")
    async def list_(
        self, interaction: discord.Interaction, set: app_commands.Range[str, 0, 100] = ""
    ) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await card_replies.list_all(reply, set)

    @app_commands.command(description="See a card")
    @app_commands.describe(card="Its name")
    async def show(self, interaction: discord.Interaction, card: Name) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await card_replies.show(reply, unlabelled(card))

    @app_commands.command(description="Get a set as JSON. The house set is a good pattern for your own")
    @app_commands.describe(set="The name of a set")
    async def export(self, interaction: discord.Interaction, set: Name) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await card_replies.export(reply, set)

    @app_commands.command(description="Remove a set from this server. Needs Manage Server")
    @app_commands.describe(set="The name of a set")
    async def remove(self, interaction: discord.Interaction, set: Name) -> None:
        async with Reply.to(interaction, self.service) as reply, self._changing:
            await card_replies.remove(reply, set)

    @list_.autocomplete("set")
    @export.autocomplete("set")
    @remove.autocomplete("set")
    async def _set_names(self, interaction: discord.Interaction, typed: str) -> Choices:
        added = await lookup.sets_at(self.service, interaction.guild_id)
        return suggestions(typed, ((name, name) for name in (*added, HOUSE)))

    @show.autocomplete("card")
    async def _cards(self, interaction: discord.Interaction, typed: str) -> Choices:
        parts = await lookup.cards_at(self.service, interaction.guild_id)
        return suggestions(
            typed, ((lookup.spelling(parts, card), card.name) for card in parts.cards.values())
        )
