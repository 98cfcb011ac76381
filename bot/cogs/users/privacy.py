"""Showing a user what is stored about them, and erasing it."""

import json
from contextlib import suppress
from importlib.resources import files

from discord import ButtonStyle

from bot.delivery import transport
from bot.tables.users import privacy
from bot.ui.actions import Action, handles
from bot.ui.controls import button
from bot.ui.messages import Attached, Post
from bot.ui.reply import NETWORK, Reply
from bot.ui.text import plain
from engines.core.i18n import _
from engines.core.words.phrases import count, series

ERASED = (
    "It is erased, and restoring a backup will not bring it back. Messages that were posted stay on Discord."
)
ALMOST_ERASED = (
    "You are gone from every game and record, but I cannot wipe the last traces from the disk just now, "
    "as happens while a backup is being made. I keep trying, and you need do nothing more. "
    "Messages that were posted stay on Discord."
)


@handles(Action.PRIVACY)
async def show(reply: Reply) -> None:
    async with reply.service.database.transaction() as store:
        stored = await store.personal.about(reply.person.id)
    seats = {row["table_id"] for row in stored["seats"] + stored["holders"]}
    counted = [
        (len(seats), "table with your name and moves", "tables with your name and moves"),
        (sum(bool(row["note"]) for row in stored["seats"]), "note", ""),
        (len(stored["kits"]), "saved deck", ""),
        (len(stored["ratings"]), "rating", ""),
    ]
    things = [count(*each) for each in counted if each[0]]
    things += ["your settings"] * bool(stored["profiles"] or stored["habits"])
    things += ["the id of our DM"] * bool(stored["users"])
    policy = button(_("Privacy policy"), Action.PRIVACY_POLICY)
    if not things:
        await reply.say(_("I store nothing about you."), rows=[[policy]])
        return
    text = (
        f"Under your Discord id I store {series(things)}. The file has it all, but for the moves, "
        "which `/game export` gives. Whoever runs this bot can read its database."
    )
    rows = [[policy, button(_("Erase it all…"), Action.ERASE, False, style=ButtonStyle.red)]]
    await reply.show(
        Post(text, rows, file=Attached("longtable-me.json", json.dumps(stored, indent=1, ensure_ascii=False)))
    )


@handles(Action.PRIVACY_POLICY)
async def policy(reply: Reply) -> None:
    text = (files("bot") / "privacy.md").read_text(encoding="utf-8").strip()
    if application := reply.interaction.client.application:
        owner = (application.team and application.team.owner) or application.owner
        text += f" Here that is <@{owner.id}> ({plain(owner.name)})."
    await reply.show(Post(text))


@handles(Action.ERASE)
async def erase(reply: Reply, sure: bool) -> None:
    if sure:
        await _erase(reply)
        return
    text = (
        "This erases your name, settings, notes, decks, results and ratings on every server. "
        "You leave all your tables: a computer plays on, and your seats are opened to volunteers. "
        "It cannot be undone."
    )
    await reply.say(
        text,
        rows=[
            [
                button(_("Erase it all"), Action.ERASE, True, style=ButtonStyle.red),
                button(_("Keep it"), Action.PRIVACY),
            ]
        ],
    )


async def _erase(reply: Reply) -> None:
    """Afterwards nothing says where their panels are, and those show seats that are no longer theirs."""
    async with reply.service.database.transaction() as store:
        mailbox = await store.users.mailbox(reply.person.id)
        panels = await store.live_messages.panels_of(reply.person.id)
    await reply.say(ERASED if await privacy.erase(reply.service, reply.person.id) else ALMOST_ERASED)
    channel = reply.interaction.client.get_partial_messageable(mailbox.channel_id or 0)
    for message_id in panels if mailbox.channel_id else ():
        with suppress(*NETWORK):
            await transport.delete(channel, message_id)
