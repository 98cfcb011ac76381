"""/deck: a user's own decks, which nobody else sees."""

from contextlib import suppress
from itertools import islice
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.suggesting import suggestions, unlabelled
from bot.metazoo import deck_answers, shelf
from bot.metazoo.arguments import Choices, Name, NewName
from bot.metazoo.shelf import GAME
from bot.tables import Hall, Refusal
from bot.ui.admission import admitted
from bot.ui.controls import MOST_OPTIONS, control_id, form_fields
from bot.ui.reply import Reply
from engines.metazoo.cards import key
from engines.metazoo.words.cards import kind

DESCRIBED = {
    "deck": "One of yours, or a ready-made one",
    "card": "Its name",
    "copies": "How many; by default 1",
}
Copies = app_commands.Range[int, 1, 99]


class DeckCommands(commands.GroupCog, name="deck", description="Your own MetaZoo decks"):
    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        for command in self.show, self.export, self.delete, self.add, self.remove:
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
        async with Reply.to(interaction, self.hall) as reply:
            await deck_answers.import_given(reply, file, text, name, replace)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """The text box is routed by its id, so that it outlives a restart."""
        data: Any = interaction.data
        is_form = interaction.type is discord.InteractionType.modal_submit
        if (
            is_form
            and data["custom_id"].startswith(control_id("deck"))
            and await admitted(interaction, self.hall)
        ):
            typed, replace = form_fields(data), data["custom_id"].endswith("replace")
            async with Reply.to(interaction, self.hall) as reply:
                await deck_answers.import_list(reply, typed["list"], typed.get("name", ""), replace)

    @app_commands.command(name="list", description="Your saved decks, and the ready-made ones")
    async def list_(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await deck_answers.list_all(reply)

    @app_commands.command(description="See a deck, with its cost curve")
    @app_commands.describe(deck=DESCRIBED["deck"])
    async def show(self, interaction: discord.Interaction, deck: Name) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await deck_answers.show(reply, deck)

    @app_commands.command(description="Get a deck as a text file")
    @app_commands.describe(deck=DESCRIBED["deck"])
    async def export(self, interaction: discord.Interaction, deck: Name) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await deck_answers.export(reply, deck)

    @app_commands.command(description="Delete one of your decks")
    @app_commands.describe(deck=DESCRIBED["deck"])
    async def delete(self, interaction: discord.Interaction, deck: Name) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await deck_answers.delete(reply, deck)

    @app_commands.command(description="Add a card to a main deck. A ready-made deck is first copied for you")
    @app_commands.describe(**DESCRIBED)
    async def add(self, interaction: discord.Interaction, deck: Name, card: Name, copies: Copies = 1) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await deck_answers.add(reply, deck, unlabelled(card), copies)

    @app_commands.command(description="Take a card out of a main deck")
    @app_commands.describe(**DESCRIBED)
    async def remove(
        self, interaction: discord.Interaction, deck: Name, card: Name, copies: Copies = 1
    ) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await deck_answers.remove(reply, deck, unlabelled(card), copies)

    async def _decks(self, interaction: discord.Interaction, typed: str) -> Choices:
        async with self.hall.database.transaction() as store:
            names = [kit.name for kit in await store.kits.of_user(interaction.user.id, GAME)]
        ready = (await shelf.cards_at(self.hall, None)).decks.values()
        names += [deck.name + shelf.READY_MADE * (deck.name in names) for deck in ready]
        return suggestions(typed, zip(names, names, strict=True))

    @add.autocomplete("card")
    async def _addable(self, interaction: discord.Interaction, typed: str) -> Choices:
        with suppress(Refusal):
            shelved = await shelf.deck_named(self.hall, interaction, interaction.namespace.deck or "")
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
                    (shelf.spelling(shelved.parts, card), f"{card.name} {kind(card)}, cost {card.cost}")
                    for card in fitting
                ),
            )
        return []

    @remove.autocomplete("card")
    async def _held(self, interaction: discord.Interaction, typed: str) -> Choices:
        with suppress(Refusal):
            deck, parts, *_ = await shelf.deck_named(self.hall, interaction, interaction.namespace.deck or "")
            held = [
                (shelf.spelling(parts, card), f"{card.name} ×{copies}")
                if (card := parts.cards.get(each))
                else (each, f"×{copies}")
                for each, copies in deck.main.items()
            ]
            return suggestions(typed, held)
        return []


def _text_box(name: str, replace: bool) -> discord.ui.Modal:
    modal = discord.ui.Modal(
        title="Import a MetaZoo deck", custom_id=control_id("deck", "replace" if replace else "new")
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
