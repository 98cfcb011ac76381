"""The private page of the people with whom a user is never matched."""

from typing import Any

import discord

from bot.competitions.matchmaking import avoids
from bot.tables import Refusal
from bot.ui.actions import Action, handles
from bot.ui.controls import Button, button, control_id
from bot.ui.messages import Block, ButtonSection, Page
from bot.ui.reply import Reply
from bot.ui.text import mentions
from engines.core.i18n import _, ngettext, pgettext
from engines.core.words.phrases import all_of, sentences

PER_PAGE = 10  # each takes three of a message's forty components


@handles(Action.AVOID_LIST)
async def show(reply: Reply, page: int = 0, note: str = "") -> None:
    async with reply.service.database.read() as store:
        avoided = list((await store.matchmaking.avoided(reply.person.id)).items())
    pages = max(1, -(-len(avoided) // PER_PAGE))
    page = min(page, pages - 1)
    about = sentences(
        _("The queue never seats you with anyone on this list, on any server. They are not told."),
        _("Lobbies and leagues do not look at it."),
        ngettext("It takes {count} person.", "It takes up to {count} people.", avoids.MOST_AVOIDS),
    )
    blocks: list[Block] = [f"### {_('Never match me with…')}\n-# {about}", note]
    for fingerprint, other_id in avoided[page * PER_PAGE : (page + 1) * PER_PAGE]:
        name = mentions([other_id]) if other_id else _("Someone whose data has been erased")
        remove = button(pgettext("a person from a list", "Remove"), Action.STOP_AVOIDING, fingerprint, page)
        blocks.append(ButtonSection(name, remove))
    picker: discord.ui.UserSelect[Any] = discord.ui.UserSelect(
        custom_id=control_id(Action.AVOID), placeholder=_("Add someone")
    )
    await reply.show(Page([*blocks, [picker], _way_on(page, pages)]))


def _way_on(page: int, pages: int) -> list[Button]:
    buttons = [button(_("Your queue"), Action.QUEUE_STATUS)]
    if pages > 1:
        following = (page + 1) % pages
        label = _("Page {page} of {pages}", page=following + 1, pages=pages)
        buttons.append(button(label, Action.AVOID_LIST, following))
    return buttons


@handles(Action.AVOID)
async def add(reply: Reply, other_id: int) -> None:
    data: Any = reply.interaction.data
    if data.get("resolved", {}).get("users", {}).get(str(other_id), {}).get("bot"):
        raise Refusal(_("That is a bot, and the queue matches only people."))
    left = await avoids.add(reply.service, reply.person.id, other_id)
    note = _("You will not be matched with {player}.", player=mentions([other_id]))
    if left:
        declined = _(
            "That declines your match with them, so you have left the queue for {games}. You can join again.",
            games=all_of(reply.service.game(each).title for each in left),
        )
        note = sentences(note, declined)
    await show(reply, note=note)


@handles(Action.STOP_AVOIDING)
async def remove(reply: Reply, fingerprint: str, page: int) -> None:
    await avoids.remove(reply.service, reply.person.id, fingerprint)
    await show(reply, page, _("They are off your list."))
