"""/deck: a user's own decks, which nobody else sees."""

import asyncio
from collections import Counter
from contextlib import suppress
from itertools import islice
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.finding import suggestions
from bot.metazoo import shelf
from bot.metazoo.shelf import GAME, Shelved
from bot.tables import Hall, Refusal
from bot.ui import pictures
from bot.ui.controls import MOST_OPTIONS, control_id
from bot.ui.messages import Attached, Post
from bot.ui.reply import Reply
from bot.ui.text import plain
from engines.core.phrases import clip, count
from engines.metazoo import decks, limits, lists
from engines.metazoo.cards import Card, key
from engines.metazoo.decks import Deck
from engines.metazoo.words.cards import deck_text, kind
from render.metazoo.decks import deck_picture

MOST_DECKS = MOST_OPTIONS  # so that all fit in the lobby's menu
REIMPORT = " To change a Caster or Starter Terra, export the list, edit it and import it again."
DESCRIBED = {
    "deck": "One of yours, or a ready-made one",
    "card": "Its name",
    "copies": "How many; by default 1",
}
Choices = list[app_commands.Choice[str]]
Name = app_commands.Range[str, 1, 100]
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
        name: app_commands.Range[str, 0, 60] = "",
        replace: bool = False,
    ) -> None:
        if not file and not text.strip():
            await interaction.response.send_modal(_text_box(name, replace))
            return
        async with Reply.to(interaction, self.hall) as reply:
            if file and text.strip():
                raise Refusal("Give the list as a file or as text, not both. Nothing was saved.")
            await self._import(
                reply,
                await shelf.contents(file, limits.LIST_BYTES, "A deck list") if file else text,
                name,
                replace,
            )

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """The text box is routed by its id, so that it outlives a restart."""
        data: Any = interaction.data
        if interaction.type is discord.InteractionType.modal_submit and data["custom_id"].startswith(
            control_id("deck")
        ):
            fields = (
                field for row in data["components"] for field in row.get("components") or [row["component"]]
            )
            typed = {field["custom_id"]: field.get("value") or "" for field in fields}
            async with Reply.to(interaction, self.hall) as reply:
                await self._import(
                    reply, typed["list"], typed.get("name", ""), data["custom_id"].endswith("replace")
                )

    async def _import(self, reply: Reply, source: str | bytes, name: str, replace: bool) -> None:
        guild_id = reply.interaction.guild_id
        parts = await shelf.cards_at(self.hall, guild_id)
        try:
            text = source if isinstance(source, str) else lists.text_of(source)
            deck, notices = await asyncio.to_thread(lists.read, parts, text, name)
        except lists.BadList as error:
            report = shelf.report(
                f"**Nothing was saved.** The list has {count(len(error.faults), 'fault')}:", error.faults
            )
            # What was typed cannot be had back from Discord.
            typed = isinstance(source, str) and not report.file
            await reply.show(
                Post(report.text, file=Attached("your-list.txt", str(source))) if typed else report
            )
            return
        shelved = Shelved(deck, parts, guild_id, None)
        await self._save(reply, shelved, replace)
        await _show(reply, shelved, " ".join(["Saved. It is offered when you join a game.", *notices]))

    async def _save(self, reply: Reply, shelved: Shelved, replace: bool) -> None:
        deck, user_id = shelved.deck, reply.person.id
        async with self.hall.database.transaction() as store:
            saved = {shelf.name_key(kit.name): kit for kit in await store.kits.of_user(user_id, GAME)}
            old = saved.get(shelf.name_key(deck.name))
            if old and not replace and Deck.model_validate_json(old.text) != deck:
                raise Refusal(
                    f"You already have another deck “{old.name}”. "
                    "Change or delete that one, or import with a new name or replace. Nothing was saved."
                )
            if not old and len(saved) >= MOST_DECKS:
                raise Refusal(
                    f"You can save {MOST_DECKS} decks. Make room with /deck delete. Nothing was saved."
                )
            await store.kits.save(
                user_id, GAME, shelf.name_key(deck.name), deck.name, deck.model_dump_json(), shelved.guild_id
            )

    @app_commands.command(name="list", description="Your saved decks, and the ready-made ones")
    async def list_(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            async with self.hall.database.transaction() as store:
                saved = await store.kits.of_user(reply.person.id, GAME)
            parts, lines = await shelf.cards_at(self.hall, interaction.guild_id), []
            for deck in (Deck.model_validate_json(kit.text) for kit in saved):
                faulty = decks.faults(parts.cards, parts.figures, deck)
                lines.append(
                    f"{deck.name}: {f'not playable. {faulty[0]}' if faulty else deck_text(parts, deck)}"
                )
            lines += [
                f"{deck.name}{shelf.READY_MADE}: {deck_text(parts, deck)}" for deck in parts.decks.values()
            ]
            await reply.show(shelf.report(f"You have {count(len(saved), 'saved deck')}.", lines))

    @app_commands.command(description="See a deck, with its cost curve")
    @app_commands.describe(deck=DESCRIBED["deck"])
    async def show(self, interaction: discord.Interaction, deck: Name) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await _show(reply, await shelf.deck_named(self.hall, interaction, deck))

    @app_commands.command(description="Get a deck as a text file")
    @app_commands.describe(deck=DESCRIBED["deck"])
    async def export(self, interaction: discord.Interaction, deck: Name) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            shelved = await shelf.deck_named(self.hall, interaction, deck)
            await reply.show(Post(f"**{plain(shelved.deck.name)}**", file=_file(shelved)))

    @app_commands.command(description="Delete one of your decks")
    @app_commands.describe(deck=DESCRIBED["deck"])
    async def delete(self, interaction: discord.Interaction, deck: Name) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            shelved = await shelf.deck_named(self.hall, interaction, deck)
            if shelved.id is None:
                raise Refusal("A ready-made deck cannot be deleted.")
            async with self.hall.database.transaction() as store:
                await store.kits.delete(shelved.id)
            await reply.show(
                Post(
                    f"Deleted **{plain(shelved.deck.name)}**. Here is its list, should you want it back.",
                    file=_file(shelved),
                )
            )

    @app_commands.command(description="Add a card to a main deck. A ready-made deck is first copied for you")
    @app_commands.describe(**DESCRIBED)
    async def add(self, interaction: discord.Interaction, deck: Name, card: Name, copies: Copies = 1) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            shelved = await shelf.deck_named(self.hall, interaction, deck)
            added = shelf.card_named(shelved.parts, card)
            if faults := _new_faults(shelved, added, copies):
                raise Refusal(
                    f"Nothing was changed. {' '.join(faults)}"
                    + REIMPORT * any("Terra must" in fault for fault in faults)
                )
            await self._change(reply, shelved, added.id, copies, f"Added {copies} {added.name}.")

    @app_commands.command(description="Take a card out of a main deck")
    @app_commands.describe(**DESCRIBED)
    async def remove(
        self, interaction: discord.Interaction, deck: Name, card: Name, copies: Copies = 1
    ) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            shelved = await shelf.deck_named(self.hall, interaction, deck)
            main, known = shelved.deck.main, shelved.parts.cards
            name = card if card in main else shelf.card_named(shelved.parts, card).id
            title = known[name].name if name in known else name
            if main.get(name, 0) < copies:
                raise Refusal(
                    f"That main deck has {main.get(name, 0)} {title}."
                    + REIMPORT * (name in (shelved.deck.caster, *shelved.deck.starters))
                )
            await self._change(reply, shelved, name, -copies, f"Took out {copies} {title}.")

    async def _change(self, reply: Reply, shelved: Shelved, card: str, copies: int, told: str) -> None:
        changed = shelved._replace(deck=_with(shelved.deck, card, copies))
        await self._save(reply, changed, replace=shelved.id is not None)
        await _show(reply, changed, told + " This is now your own copy." * (shelved.id is None))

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
                if caster and card.aura in (caster.aura, *caster.allied) and key(typed) in key(card.name)
            )
            fitting = islice((card for card in near if not _new_faults(shelved, card, 1)), MOST_OPTIONS)
            return suggestions(
                "", ((card.id, f"{card.name} · {kind(card)}, cost {card.cost}") for card in fitting)
            )
        return []

    @remove.autocomplete("card")
    async def _held(self, interaction: discord.Interaction, typed: str) -> Choices:
        with suppress(Refusal):
            deck, parts, *_ = await shelf.deck_named(self.hall, interaction, interaction.namespace.deck or "")
            return suggestions(
                typed,
                ((c, f"{parts.cards[c].name if c in parts.cards else c} ×{n}") for c, n in deck.main.items()),
            )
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


def _with(deck: Deck, card: str, copies: int) -> Deck:
    return deck.model_copy(update={"main": dict(Counter(deck.main) + Counter({card: copies}))})


def _new_faults(shelved: Shelved, card: Card, copies: int) -> list[str]:
    """A deck may be too small while it is being worked on, but a card may break no other rule."""
    cards, figures = shelved.parts.cards, shelved.parts.figures.model_copy(update={"fewest_cards": 0})
    before = decks.faults(cards, figures, shelved.deck)
    return [
        fault
        for fault in decks.faults(cards, figures, _with(shelved.deck, card.id, copies))
        if fault not in before
    ]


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
