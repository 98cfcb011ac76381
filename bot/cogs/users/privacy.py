"""/privacy: showing a user what is stored about them, and erasing it."""

import json
from contextlib import suppress
from importlib.resources import files
from typing import Any

from discord import ButtonStyle

from bot.jobs import JobContext
from bot.tables.users import privacy
from bot.ui.actions import Action, handles
from bot.ui.controls import button
from bot.ui.discord_errors import NETWORK
from bot.ui.messages import Attached, Post, delete_quietly
from bot.ui.reply import Reply
from bot.ui.text import plain
from engines.core.i18n import _, from_data, ngettext, pgettext
from engines.core.words.phrases import all_of, sentences


@handles(Action.PRIVACY)
async def show(reply: Reply) -> None:
    await reply.show_result(_stored_about, reply.person.id)


async def _stored_about(context: JobContext, user_id: int) -> Post:
    stored = await context.store.personal.about(user_id)
    policy = button(_("Privacy policy"), Action.PRIVACY_POLICY)
    if not (things := _summary(stored)):
        return Post(_("I store nothing about you."), [[policy]])
    text = _(
        "Under your Discord id I store {things}. The file has it all, but for the moves, which `/game "
        "export` gives. Whoever runs this bot can read its database.",
        things=all_of(things),
    )
    rows = [[policy, button(_("Erase it all…"), Action.ERASE, False, style=ButtonStyle.red)]]
    file = Attached("longtable-me.json", json.dumps(stored, indent=1, ensure_ascii=False))
    return Post(text, rows, file=file)


def _summary(stored: dict[str, list[dict[str, Any]]]) -> list[str]:
    """A phrase for each kind of thing in a user's rows, which are given by their table's name."""
    things = []
    if tables := len({row["table_id"] for row in stored["seats"] + stored["holders"]}):
        things.append(
            ngettext(
                "{count} table with your name and moves", "{count} tables with your name and moves", tables
            )
        )
    if notes := sum(bool(row["note"]) for row in stored["seats"]):
        things.append(ngettext("{count} note", "{count} notes", notes))
    if decks := len(stored["kits"]):
        things.append(ngettext("{count} saved deck", "{count} saved decks", decks))
    if ratings := len(stored["ratings"]):
        things.append(ngettext("{count} rating", "{count} ratings", ratings))
    if leagues := len(stored["entrants"]):
        things.append(ngettext("{count} place in a league", "{count} places in leagues", leagues))
    if waits := len(stored["queue"]):
        things.append(ngettext("{count} place in a queue", "{count} places in queues", waits))
    if stored["follows"] or stored["watches"]:
        things.append(pgettext("a thing that is stored", "what you have asked to hear of"))
    if avoided := len(stored["avoids"]):
        things.append(ngettext("{count} person whom you avoid", "{count} people whom you avoid", avoided))
    if stored["profiles"] or stored["habits"]:
        things.append(pgettext("a thing that is stored", "your settings"))
    if stored["users"]:
        things.append(pgettext("a thing that is stored", "the id of our DM"))
    return things


@handles(Action.PRIVACY_POLICY)
async def show_policy(reply: Reply) -> None:
    text = from_data((files("bot") / "privacy.md").read_text(encoding="utf-8")).strip()
    if application := reply.interaction.client.application:
        team_owner = application.team.owner if application.team else None
        owner = team_owner or application.owner
        host = pgettext(
            "whoever runs this bot",
            "Here that is {mention} ({name}).",
            mention=f"<@{owner.id}>",
            name=plain(owner.name),
        )
        text = sentences(text, host)
    await reply.show(Post(text))


@handles(Action.ERASE)
async def erase(reply: Reply, sure: bool) -> None:
    """Ask whether the user is sure, and erase them once they are."""
    if sure:
        await _erase(reply)
        return
    text = _(
        "This erases your name, settings, notes, decks, results and ratings on every server. You leave all "
        "your tables: a computer plays on, and your seats are opened to volunteers. It cannot be undone."
    )
    answers = [
        button(_("Erase it all"), Action.ERASE, True, style=ButtonStyle.red),
        button(pgettext("not to erase one's data", "Keep it"), Action.PRIVACY),
    ]
    await reply.say(text, rows=[answers])


async def _erase(reply: Reply) -> None:
    """Erase the user, and delete the panels in their DM, which show seats that are no longer theirs."""
    # Afterwards nothing says where those are.
    async with reply.service.database.read() as store:
        mailbox = await store.users.mailbox(reply.person.id)
        panels = await store.live_messages.panels_of(reply.person.id)
    if await privacy.erase(reply.service, reply.person.id):
        news = _("It is erased, and restoring a backup will not bring it back.")
    else:
        news = _(
            "You are gone from every game and record, but I cannot wipe the last traces from the disk just "
            "now, as happens while a backup is being made. I keep trying, and you need do nothing more."
        )
    await reply.say(sentences(news, _("Messages that were posted stay on Discord.")))
    if mailbox.channel_id:
        channel = reply.interaction.client.get_partial_messageable(mailbox.channel_id)
        for message_id in panels:
            with suppress(*NETWORK):
                await delete_quietly(channel, message_id)
