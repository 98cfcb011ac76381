"""/deck: a user's own decks, which nobody else sees."""

from contextlib import suppress
from itertools import islice
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.decks import deck_edits, deck_imports, deck_replies, lookup
from bot.cogs.decks.arguments import Choices, Name, NewName
from bot.cogs.decks.lookup import GAME
from bot.tables import Refusal, TableService
from bot.ui.actions import Action
from bot.ui.admission import admitted
from bot.ui.autocomplete import suggestions, unlabelled
from bot.ui.controls import MOST_OPTIONS, control_id, form_fields
from bot.ui.reply import Reply
from engines.metazoo.components.cards import key
from engines.metazoo.words.cards import kind

DESCRIBED = {
    "deck": "One of yours, or a ready-made one",
    "card": "Its name",
    "copies": "How many; by default 1",
}
Copies = app_commands.Range[int, 1, 99]


class DeckCommands(commands.GroupCog, name="deck", description="Your own MetaZoo decks"):
    def __init__(self, service: TableService) -> None:
        self.service = service
        for command in self.show, self.export, self.rename, self.add, self.remove, self.swap:
            command.autocomplete("deck")(DeckCommands._decks)

    @app_commands.command(
        name="import", description="Save a deck from a list. With no option, a text box opens"
    )
    @app_commands.describe(
        file="A text or CSV file",
        text="The list on one line, with ; between its entries",
        name="What to call it; by default the list's own title",
        replace="Overwrite your deck of that name",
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
            await interaction.response.send_modal(_text_box(name, replace))
            return
        await deck_imports.answer(interaction, self.service, file, text, name, replace)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """The text box is routed by its id, so that it outlives a restart."""
        data: Any = interaction.data
        is_form = interaction.type is discord.InteractionType.modal_submit
        if not is_form or not data["custom_id"].startswith(control_id(Action.IMPORT_DECK)):
            return
        typed, replace = form_fields(data), data["custom_id"].endswith("replace")
        if await admitted(interaction, self.service):
            await deck_imports.answer(
                interaction, self.service, None, typed["list"], typed.get("name", ""), replace
            )
        else:
            await deck_imports.give_back(interaction, typed["list"])

    @app_commands.command(name="list", description="Your saved decks, and the ready-made ones")
    async def list_(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await deck_replies.list_all(reply)

    @app_commands.command(description="See a deck, with its cost curve")
    @app_commands.describe(deck=DESCRIBED["deck"])
    async def show(self, interaction: discord.Interaction, deck: Name) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await deck_replies.show(reply, deck)

    @app_commands.command(description="Get a deck as a text file")
    @app_commands.describe(deck=DESCRIBED["deck"])
    async def export(self, interaction: discord.Interaction, deck: Name) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await deck_replies.export(reply, deck)

    @app_commands.command(description="Delete one of your decks")
    @app_commands.describe(deck="One of yours")
    async def delete(self, interaction: discord.Interaction, deck: Name) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await deck_replies.delete(reply, deck)

    @app_commands.command(description="Add a card to a main deck. A ready-made deck is first copied for you")
    @app_commands.describe(**DESCRIBED)
    async def add(self, interaction: discord.Interaction, deck: Name, card: Name, copies: Copies = 1) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await deck_edits.add(reply, deck, unlabelled(card), copies)

    @app_commands.command(description="Take a card out of a main deck")
    @app_commands.describe(**DESCRIBED)
    async def remove(
        self, interaction: discord.Interaction, deck: Name, card: Name, copies: Copies = 1
    ) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await deck_edits.remove(reply, deck, unlabelled(card), copies)

    @app_commands.command(description="Change a deck's Caster, or one of its two Starter Terras")
    @app_commands.describe(
        deck=DESCRIBED["deck"],
        card="The new Caster or Starter Terra",
        replacing="The Starter Terra to take out; by default the one of the new card's type",
    )
    async def swap(
        self,
        interaction: discord.Interaction,
        deck: Name,
        card: Name,
        replacing: app_commands.Range[str, 0, 100] = "",
    ) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await deck_edits.swap(reply, deck, unlabelled(card), unlabelled(replacing))

    @app_commands.command(description="Give one of your decks another name, or copy a ready-made one")
    @app_commands.describe(deck=DESCRIBED["deck"], to="What to call it")
    async def rename(
        self, interaction: discord.Interaction, deck: Name, to: app_commands.Range[str, 1, 60]
    ) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await deck_edits.rename(reply, deck, to)

    async def _saved_names(self, interaction: discord.Interaction) -> list[str]:
        async with self.service.database.transaction() as store:
            return [kit.name for kit in await store.loadouts.of_user(interaction.user.id, GAME)]

    @delete.autocomplete("deck")
    async def _own_decks(self, interaction: discord.Interaction, typed: str) -> Choices:
        return suggestions(typed, ((name, name) for name in await self._saved_names(interaction)))

    async def _decks(self, interaction: discord.Interaction, typed: str) -> Choices:
        names = await self._saved_names(interaction)
        ready = (await lookup.cards_at(self.service, None)).decks.values()
        taken = set(map(lookup.name_key, names))
        names += [deck.name + lookup.READY_MADE if key(deck.name) in taken else deck.name for deck in ready]
        return suggestions(typed, zip(names, names, strict=True))

    @add.autocomplete("card")
    async def _addable(self, interaction: discord.Interaction, typed: str) -> Choices:
        with suppress(Refusal):
            shelved = await lookup.deck_named(self.service, interaction, interaction.namespace.deck or "")
            caster = shelved.parts.cards.get(shelved.deck.caster or "")
            near = (
                card
                for card in shelved.parts.cards.values()
                if caster
                and card.aura in (caster.aura, *caster.allied)
                and key(unlabelled(typed)) in key(card.name)
            )
            fitting = islice((card for card in near if not shelved.new_faults(card, 1)), MOST_OPTIONS)
            return suggestions(
                "",
                (
                    (lookup.spelling(shelved.parts, card), f"{card.name} {kind(card)}, cost {card.cost}")
                    for card in fitting
                ),
            )
        return []

    @remove.autocomplete("card")
    async def _held(self, interaction: discord.Interaction, typed: str) -> Choices:
        with suppress(Refusal):
            deck, parts, *_ = await lookup.deck_named(
                self.service, interaction, interaction.namespace.deck or ""
            )
            held = [
                (lookup.spelling(parts, card), f"{card.name} ×{copies}")
                if (card := parts.cards.get(each))
                else (each, f"×{copies}")
                for each, copies in deck.main.items()
            ]
            return suggestions(typed, held)
        return []

    @swap.autocomplete("card")
    async def _leaders(self, interaction: discord.Interaction, typed: str) -> Choices:
        with suppress(Refusal):
            deck, parts, *_ = await lookup.deck_named(
                self.service, interaction, interaction.namespace.deck or ""
            )
            caster = parts.cards.get(deck.caster or "")
            types = (caster.aura, *caster.allied) if caster else ()
            cards = [card for card in parts.cards.values() if card.starter or card.type == "caster"]
            cards.sort(key=lambda card: card.aura not in types)
            return suggestions(
                typed, ((lookup.spelling(parts, card), f"{card.name} {kind(card)}") for card in cards)
            )
        return []

    @swap.autocomplete("replacing")
    async def _starters(self, interaction: discord.Interaction, typed: str) -> Choices:
        with suppress(Refusal):
            deck, parts, *_ = await lookup.deck_named(
                self.service, interaction, interaction.namespace.deck or ""
            )
            held = [
                (lookup.spelling(parts, card), card.name) if (card := parts.cards.get(each)) else (each, "")
                for each in deck.starters
            ]
            return suggestions(typed, held)
        return []


def _text_box(name: str, replace: bool) -> discord.ui.Modal:
    modal = discord.ui.Modal(
        title="Import a MetaZoo deck",
        custom_id=control_id(Action.IMPORT_DECK, "replace" if replace else "new"),
    )
    fields: dict[str, discord.ui.TextInput[Any]] = {
        "Name": discord.ui.TextInput(custom_id="name", default=name or None, required=False, max_length=60),
        "List": discord.ui.TextInput(
            custom_id="list",
            style=discord.TextStyle.long,
            max_length=4000,
            placeholder="Aeolia\nWindswept Moor\nCrossroads Cairn\n3x Tengu Fencer\n…",
        ),
    }
    for label, field in fields.items():
        modal.add_item(discord.ui.Label(text=label, component=field))
    modal.stop()  # discord.py need not keep it
    return modal
