"""/deck import, and its form. Discord keeps nothing that was typed, so an unsaved list is given back."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord

from bot.cogs.decks import attachments, lookup, storage
from bot.cogs.decks.list_posts import ListPost, list_post
from bot.cogs.decks.lookup import DeckRecord
from bot.cogs.decks.saved_decks import deck_post
from bot.jobs import JobContext
from bot.tables import Refusal, TableService
from bot.ui.actions import Action
from bot.ui.admission import admitted
from bot.ui.controls import control_id, form_fields
from bot.ui.discord_errors import NETWORK
from bot.ui.messages import Attached, Post, to_send
from bot.ui.reply import Reply
from bot.ui.text import advice, bold
from engines.core.i18n import N_, _, ngettext, pgettext
from engines.core.words.phrases import sentences
from engines.metazoo.components import limits
from engines.metazoo.deck_lists import lists

RETURNED = "your-list.txt"
EXAMPLE = "Aeolia\nWindswept Moor\nCrossroads Cairn\n3x Tengu Fencer\n…"  # as it is typed
TOO_BIG = N_("A deck list may have at most {most} bytes, and that file has {size}.")


def form(name: str, overwrite: bool) -> discord.ui.Modal:
    """The box that a list is pasted into."""
    custom_id = control_id(Action.IMPORT_DECK, "replace" if overwrite else "new")
    modal = discord.ui.Modal(title=_("Import a MetaZoo deck"), custom_id=custom_id)
    name_field = discord.ui.TextInput[Any](
        custom_id="name", default=name or None, required=False, max_length=60
    )
    list_field = discord.ui.TextInput[Any](
        custom_id="list", style=discord.TextStyle.long, max_length=4000, placeholder=EXAMPLE
    )
    modal.add_item(discord.ui.Label(text=pgettext("a deck's name", "Name"), component=name_field))
    modal.add_item(discord.ui.Label(text=pgettext("a deck's list of cards", "List"), component=list_field))
    modal.stop()  # discord.py need not keep it
    return modal


def is_form(interaction: discord.Interaction) -> bool:
    data: Any = interaction.data
    is_submission = interaction.type is discord.InteractionType.modal_submit
    return is_submission and data["custom_id"].startswith(control_id(Action.IMPORT_DECK))


async def answer_form(interaction: discord.Interaction, service: TableService) -> None:
    data: Any = interaction.data
    typed, overwrite = form_fields(data), data["custom_id"].endswith("replace")
    if await admitted(interaction, service):
        await answer(interaction, service, None, typed["list"], typed.get("name", ""), overwrite)
    else:
        await _give_back(interaction, typed["list"])


async def answer(
    interaction: discord.Interaction,
    service: TableService,
    file: discord.Attachment | None,
    text: str,
    name: str,
    overwrite: bool,
) -> None:
    """Save the deck in the file or the text, and show it or its faults."""
    answered = False  # `Reply.to` reports an error by itself, and does not raise it
    async with Reply.to(interaction, service) as reply:
        try:
            post, is_whole = await _import(reply, file, text, name, overwrite)
        except Refusal as refusal:
            post, is_whole = ListPost(advice(str(refusal))), False
        if text.strip() and not is_whole:
            post = replace(post, file=Attached(RETURNED, text))
        await reply.show(post.message())
        answered = True
    if not answered:
        await _give_back(interaction, text)


async def _give_back(interaction: discord.Interaction, text: str) -> None:
    """Send a typed list back in a message of its own, after an answer that could not carry it."""
    if text.strip():
        with suppress(*NETWORK):
            post = Post(_("Here is the list that you typed."), file=Attached(RETURNED, text))
            await interaction.followup.send(**to_send(post), ephemeral=True)


async def _import(
    reply: Reply, file: discord.Attachment | None, text: str, name: str, overwrite: bool
) -> tuple[ListPost, bool]:
    """Read and save a list. Returns the answer, and whether all of the list is saved."""
    if file and text.strip():
        raise Refusal(_("Give the list as a file or as text, not both. Nothing was saved."))
    guild_id = reply.interaction.guild_id
    given = await attachments.read(file, limits.LIST_BYTES, TOO_BIG) if file else text
    read = await reply.service.jobs.run(_read, guild_id, given, name)
    if isinstance(read, ListPost):
        return read, False
    found, notices = read
    try:
        lobbies = await storage.save(reply, found, overwrite)
    except storage.NameTaken as taken:
        reason = _(
            "You already have another deck “{deck}”. Use /deck import again, with this list as its “file”, "
            "and either another “name” or “replace” set to True. Nothing was saved.",
            deck=taken.name,
        )
        raise Refusal(reason) from None
    news = pgettext("of a deck", "Saved. It is offered when you join a game.")
    return await reply.service.jobs.run(deck_post, found, news, lobbies, notices), not notices


async def _read(
    context: JobContext, guild_id: int | None, given: str | bytes, name: str
) -> tuple[DeckRecord, list[str]] | ListPost:
    """The deck in a text or a file, with the remarks on it, or else the post about its faults."""
    parts = await lookup.cards_at(context, guild_id)
    try:
        deck, notices = lists.read(parts, given if isinstance(given, str) else lists.text_of(given), name)
    except lists.BadList as error:
        return _faults_post(error)
    return DeckRecord(deck, guild_id, None), list(notices)


def _faults_post(error: lists.BadList) -> ListPost:
    lead = ngettext("The list has {count} fault:", "The list has {count} faults:", len(error.faults))
    notes = (_("Note: {remark}", remark=each) for each in error.notices)
    return list_post(sentences(bold(_("Nothing was saved.")), lead), [*error.faults, *notes])
