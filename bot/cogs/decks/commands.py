"""/deck and /cards."""

import asyncio
from collections.abc import Callable
from weakref import WeakValueDictionary

import discord
from discord import app_commands
from discord.app_commands import locale_str
from discord.ext import commands

from bot.cogs.decks import autocomplete, card_sets, deck_edits, deck_import, saved_decks
from bot.cogs.decks.autocomplete import Choices
from bot.cogs.decks.lookup import Asker, FoundDeck
from bot.tables import TableService
from bot.ui.autocomplete import unlabelled
from bot.ui.contexts import on_servers_only
from bot.ui.reply import Reply

Name = app_commands.Range[str, 1, 100]
NewName = app_commands.Range[str, 0, 60]
Copies = app_commands.Range[int, 1, 99]

# The descriptions of options that several commands have.
ANY_DECK = locale_str("One of yours, or a ready-made one")
CARD = locale_str("Its name")
COPIES = locale_str("How many; by default 1")
CARD_SET = locale_str("The name of a set")


class DeckCommands(commands.GroupCog, name="deck", group_description=locale_str("Your own MetaZoo decks")):
    """/deck: a user's own decks, which nobody else sees."""

    def __init__(self, service: TableService) -> None:
        self.service = service

    @app_commands.command(
        name="import", description=locale_str("Save a deck from a list. With no option, a text box opens")
    )
    @app_commands.describe(
        file=locale_str("A text or CSV file"),
        text=locale_str("The list on one line, with ; between its entries"),
        name=locale_str("What to call it; by default the list's own title"),
        replace=locale_str("Overwrite your deck of that name"),
    )
    async def import_(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment | None = None,
        text: str = "",
        name: NewName = "",
        replace: bool = False,
    ) -> None:
        if not file and not text.strip():
            await interaction.response.send_modal(deck_import.form(name, replace))
            return
        await deck_import.answer(interaction, self.service, file, text, name, replace)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Answer the form of /deck import. It is routed by its id, so that it outlives a restart."""
        if deck_import.is_form(interaction):
            await deck_import.answer_form(interaction, self.service)

    @app_commands.command(name="list", description=locale_str("Your saved decks, and the ready-made ones"))
    async def list_(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await reply.show_result(saved_decks.list_all, Asker.of(interaction))

    @app_commands.command(description=locale_str("See a deck, with its cost curve"))
    @app_commands.describe(deck=ANY_DECK)
    async def show(self, interaction: discord.Interaction, deck: Name) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await reply.show_result(saved_decks.show, Asker.of(interaction), deck)

    @app_commands.command(description=locale_str("Get a deck as a text file"))
    @app_commands.describe(deck=ANY_DECK)
    async def export(self, interaction: discord.Interaction, deck: Name) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await reply.show_result(saved_decks.export, Asker.of(interaction), deck)

    @app_commands.command(description=locale_str("Delete one of your decks"))
    @app_commands.describe(deck=locale_str("One of yours"))
    async def delete(self, interaction: discord.Interaction, deck: Name) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await saved_decks.delete(reply, deck)

    @app_commands.command(
        description=locale_str("Add a card to a main deck. A ready-made deck is first copied for you")
    )
    @app_commands.describe(deck=ANY_DECK, card=CARD, copies=COPIES)
    async def add(self, interaction: discord.Interaction, deck: Name, card: Name, copies: Copies = 1) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await deck_edits.make(reply, deck_edits.add, deck, unlabelled(card), copies)

    @app_commands.command(description=locale_str("Take a card out of a main deck"))
    @app_commands.describe(deck=ANY_DECK, card=CARD, copies=COPIES)
    async def remove(
        self, interaction: discord.Interaction, deck: Name, card: Name, copies: Copies = 1
    ) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await deck_edits.make(reply, deck_edits.remove, deck, unlabelled(card), copies)

    @app_commands.command(description=locale_str("Change a deck's Caster, or one of its two Starter Terras"))
    @app_commands.describe(
        deck=ANY_DECK,
        card=locale_str("The new Caster or Starter Terra"),
        replacing=locale_str("The Starter Terra to take out; by default the one of the new card's type"),
    )
    async def swap(
        self,
        interaction: discord.Interaction,
        deck: Name,
        card: Name,
        replacing: app_commands.Range[str, 0, 100] = "",
    ) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await deck_edits.make(reply, deck_edits.swap, deck, unlabelled(card), unlabelled(replacing))

    @app_commands.command(
        description=locale_str("Give one of your decks another name, or copy a ready-made one")
    )
    @app_commands.describe(deck=ANY_DECK, to=locale_str("What to call it"))
    async def rename(
        self, interaction: discord.Interaction, deck: Name, to: app_commands.Range[str, 1, 60]
    ) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await deck_edits.rename(reply, deck, to)

    @show.autocomplete("deck")
    @export.autocomplete("deck")
    @rename.autocomplete("deck")
    @add.autocomplete("deck")
    @remove.autocomplete("deck")
    @swap.autocomplete("deck")
    async def _decks(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self.service.jobs.run(autocomplete.decks, Asker.of(interaction), typed)

    @delete.autocomplete("deck")
    async def _own_decks(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self.service.jobs.run(autocomplete.own_decks, Asker.of(interaction), typed)

    @add.autocomplete("card")
    async def _addable(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self._for_deck(interaction, typed, autocomplete.addable_cards)

    @remove.autocomplete("card")
    async def _held(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self._for_deck(interaction, typed, autocomplete.main_deck_cards)

    @swap.autocomplete("card")
    async def _swappable(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self._for_deck(interaction, typed, autocomplete.swappable_cards)

    @swap.autocomplete("replacing")
    async def _starters(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self._for_deck(interaction, typed, autocomplete.starters)

    async def _for_deck(
        self, interaction: discord.Interaction, typed: str, suggest: Callable[[FoundDeck, str], Choices]
    ) -> Choices:
        asker, deck = Asker.of(interaction), interaction.namespace.deck or ""
        return await self.service.jobs.run(autocomplete.for_deck, asker, deck, typed, suggest)


@on_servers_only
class CardCommands(
    commands.GroupCog, name="cards", group_description=locale_str("This server's MetaZoo cards")
):
    """/cards: the card sets that a server's managers add."""

    def __init__(self, service: TableService) -> None:
        self.service = service
        self._locks = WeakValueDictionary[int | None, asyncio.Lock]()  # by server

    def _changing(self, interaction: discord.Interaction) -> asyncio.Lock:
        """The lock on a server's sets. One is checked against the others, outside any transaction."""
        return self._locks.setdefault(interaction.guild_id, asyncio.Lock())

    @app_commands.command(
        name="import", description=locale_str("Add cards that you own, from a JSON file. Needs Manage Server")
    )
    @app_commands.describe(
        file=locale_str("A list of card records"),
        name=locale_str("What to call the set; by default the file's name"),
        replace=locale_str("Overwrite the set of that name"),
    )
    async def import_(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment,
        name: NewName = "",
        replace: bool = False,
    ) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await card_sets.import_set(reply, file, name, replace, self._changing(interaction))

    @app_commands.command(name="list", description=locale_str("The sets on this server, or the cards of one"))
    @app_commands.describe(set=CARD_SET)
    async def list_(
        self, interaction: discord.Interaction, set: app_commands.Range[str, 0, 100] = ""
    ) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await reply.show_result(card_sets.list_all, interaction.guild_id, set)

    @app_commands.command(description=locale_str("See a card"))
    @app_commands.describe(card=CARD)
    async def show(self, interaction: discord.Interaction, card: Name) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await reply.show_result(card_sets.show, interaction.guild_id, unlabelled(card))

    @app_commands.command(
        description=locale_str("Get a set as JSON. The house set is a good pattern for your own")
    )
    @app_commands.describe(set=CARD_SET)
    async def export(self, interaction: discord.Interaction, set: Name) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await reply.show_result(card_sets.export, interaction.guild_id, set)

    @app_commands.command(description=locale_str("Remove a set from this server. Needs Manage Server"))
    @app_commands.describe(set=CARD_SET)
    async def remove(self, interaction: discord.Interaction, set: Name) -> None:
        async with Reply.to(interaction, self.service) as reply, self._changing(interaction):
            await card_sets.remove(reply, set)

    @list_.autocomplete("set")
    @export.autocomplete("set")
    @remove.autocomplete("set")
    async def _set_names(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self.service.jobs.run(autocomplete.card_sets, Asker.of(interaction), typed)

    @show.autocomplete("card")
    async def _cards(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self.service.jobs.run(autocomplete.cards, Asker.of(interaction), typed)
