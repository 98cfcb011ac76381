"""/cards: adding, listing, showing, exporting and removing a server's card sets."""

import asyncio
import json
from collections.abc import Collection
from pathlib import PurePath

import discord

from bot.cogs.decks import attachments, lookup
from bot.cogs.decks.list_posts import ListPost, list_post
from bot.cogs.decks.lookup import GAME, HOUSE_SET
from bot.jobs import JobContext
from bot.tables import Refusal
from bot.tables.lobby import decks
from bot.ui import pictures
from bot.ui.messages import Attached, Message, Post
from bot.ui.reply import Reply
from bot.ui.text import bold, plain
from engines.core.faults import MOST_FAULTS, BadData
from engines.core.i18n import N_, _, ngettext
from engines.core.words.phrases import (
    clip,
    full_stop,
    labelled,
    sentences,
)
from engines.metazoo.components import limits, sets
from engines.metazoo.components.parts import MetaZooParts
from engines.metazoo.deck_lists import lists
from engines.metazoo.words.cards import card_text, kind
from engines.metazoo.words.names import card_name
from render.metazoo.sheets.decks import card_sheet

MOST_SETS = 10
EXAMPLE = '{"id": "owl", "name": "Owl", "type": "creature", "aura": "air", "cost": 1, "influence": 2}'
TOO_BIG = N_("A card set may have at most {most} bytes, and that file has {size}.")


async def import_set(
    reply: Reply, file: discord.Attachment, name: str, replace: bool, changing: asyncio.Lock
) -> None:
    """Check a set against the server's others, and save it. `changing` keeps those still meanwhile."""
    guild_id = _managed(reply.interaction)
    name = lists.deck_name(name or PurePath(file.filename).stem)
    data = await attachments.read(file, limits.SET_BYTES, TOO_BIG)
    async with changing:
        checked = await reply.service.jobs.run(_checked, guild_id, data, name, replace)
        if isinstance(checked, ListPost):
            await reply.show(checked)
            return
        old, text, count = checked
        async with reply.service.write() as store:
            await store.loadouts.save_set(guild_id, GAME, old or name, text)
        if old:
            await decks.recheck_lobbies(reply.service, guild_id, GAME)
    news = ngettext(
        "Saved “{name}”, with {count} card. Running games keep the cards that they began with.",
        "Saved “{name}”, with {count} cards. Running games keep the cards that they began with.",
        count,
        name=old or name,
    )
    await reply.say(news)


async def _checked(
    context: JobContext, guild_id: int, data: bytes, name: str, replace: bool
) -> tuple[str, str, int] | ListPost:
    """The set that a new one overwrites, its text and its number of cards; or the post about its faults."""
    others = await context.store.loadouts.sets(guild_id, GAME)
    old = _set_to_replace(others, name, replace)
    others.pop(old, None)
    try:
        text = sets.read(context.boxes[GAME], list(others.values()), data)
    except BadData as error:
        return _faults_post(error)
    return old, text, len(json.loads(text))


def _set_to_replace(names: Collection[str], name: str, replace: bool) -> str:
    """The name of the set that a new one overwrites, if any. Raises `Refusal` if it cannot be added."""
    if _find([HOUSE_SET.english], name):
        raise Refusal(_("That name is the house set's. Import it again with another “name”."))
    old = _find(names, name)
    if old and not replace:
        raise Refusal(
            _(
                "This server already has a set “{name}”. Import it again with another “name”, or with "
                "“replace” set to True. Nothing was saved.",
                name=old,
            )
        )
    if not old and len(names) >= MOST_SETS:
        reason = ngettext(
            "A server can have {count} set. Join some into one file, or make room with /cards remove. "
            "Nothing was saved.",
            "A server can have {count} sets. Join some into one file, or make room with /cards remove. "
            "Nothing was saved.",
            MOST_SETS,
        )
        raise Refusal(reason)
    return old


def _faults_post(error: BadData) -> ListPost:
    if len(error.faults) < MOST_FAULTS:
        lead = _("The faults:")
    else:
        lead = ngettext("The first {count} fault:", "The first {count} faults:", MOST_FAULTS)
    heading = sentences(
        bold(_("Nothing was saved.")), _("A card looks like `{example}`.", example=EXAMPLE), lead
    )
    return list_post(heading, [str(fault) for fault in error.faults])


async def list_all(context: JobContext, guild_id: int | None, set_name: str) -> Message:
    """List the cards of a set, or with no name the server's sets."""
    texts = await _all_sets(context, guild_id)
    if set_name:
        name = _named(texts, set_name)
        known = (await lookup.cards_at(context, guild_id)).cards
        cards = (known[record["id"].lower()] for record in json.loads(texts[name]))
        lines = [labelled(card_name(card), kind(card)) for card in cards]
        return list_post(bold(plain(_title(name))), lines)
    lines = [
        labelled(_title(name), ngettext("{count} card", "{count} cards", _size(text)))
        for name, text in texts.items()
    ]
    return list_post(_("Every card of the house set is a house design."), lines)


async def show(context: JobContext, guild_id: int | None, name: str) -> Message:
    parts = await lookup.cards_at(context, guild_id)
    card = lookup.card_named(parts, name)
    text = card_text(parts, card)
    sheets = pictures.of_sheets(lambda: [card_sheet(parts, card)], text)
    return ListPost(f"{bold(plain(card_name(card)))}\n{clip(plain(text), 1700)}", sheets=sheets).message()


async def export(context: JobContext, guild_id: int | None, set_name: str) -> Message:
    texts = await _all_sets(context, guild_id)
    name = _named(texts, set_name)
    return Post(bold(plain(_title(name))), file=_file(texts[name]))


async def remove(reply: Reply, set_name: str) -> None:
    """Remove a set, unless another needs its cards, and give the user a copy."""
    guild_id = _managed(reply.interaction)
    name, file = await reply.service.jobs.run(_removable, guild_id, set_name)
    async with reply.service.write() as store:
        await store.loadouts.delete_set(guild_id, GAME, name)
    news = _(
        "Removed **{name}**; here is a copy. Running games keep its cards, and decks that hold them cannot "
        "be chosen.",
        name=plain(name),
    )
    await reply.show(Post(news, file=file))
    await decks.recheck_lobbies(reply.service, guild_id, GAME)


async def _removable(context: JobContext, guild_id: int, set_name: str) -> tuple[str, Attached]:
    """A set's name and its file. Raises `Refusal` if it cannot be removed."""
    others = await context.store.loadouts.sets(guild_id, GAME)
    name = _named([*others, HOUSE_SET.english], set_name)
    if name not in others:
        raise Refusal(_("The house set cannot be removed."))
    text = others.pop(name)
    try:
        MetaZooParts.of(sets.added(context.boxes[GAME], list(others.values())))
    except BadData as error:
        reason = _("Another set needs it, so nothing was removed.")
        raise Refusal(sentences(reason, full_stop(str(error.faults[0])))) from error
    return name, _file(text)


async def _all_sets(context: JobContext, guild_id: int | None) -> dict[str, str]:
    """The JSON of the house set and of each that the server has added, by name."""
    house = json.dumps(json.loads(context.boxes[GAME].text)["cards.json"])
    return {HOUSE_SET.english: house, **await context.store.loadouts.sets(guild_id, GAME)}


def _title(name: str) -> str:
    return HOUSE_SET() if name == HOUSE_SET.english else name


def _size(text: str) -> int:
    """How many cards a set has, without its tokens and aura."""
    return sum(not record.get("token") and record["type"] != "aura" for record in json.loads(text))


def _file(text: str) -> Attached:
    return Attached("cards.json", sets.exported(text))


def _managed(interaction: discord.Interaction) -> int:
    """The server's id. Raises `Refusal` unless the user may manage it."""
    if not interaction.guild_id or not interaction.permissions.manage_guild:
        raise Refusal(_("Only someone with the Manage Server permission can change this server's cards."))
    return interaction.guild_id


def _find(names: Collection[str], typed: str) -> str:
    return next((name for name in names if lookup.name_key(name) == lookup.name_key(typed)), "")


def _named(names: Collection[str], typed: str) -> str:
    for spelt in lookup.readings(typed):
        if name := _find(names, spelt):
            return name
    raise Refusal(
        _("This server has added no set “{name}”. To see its sets, use /cards list.", name=clip(typed, 60))
    )
