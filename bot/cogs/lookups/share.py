"""Posting a private look-up in the channel. Only one that holds no secret has the button."""

import discord

from bot.cogs.lookups import areas
from bot.tables import GameSession, Refusal, TooSoon
from bot.tables.refusals import BLANK
from bot.tables.viewpoint import Viewpoint
from bot.ui import pictures
from bot.ui.actions import Action, handles
from bot.ui.controls import Button, button
from bot.ui.messages import Page
from bot.ui.reply import Reply
from bot.ui.text import plain
from db import Table
from engines.core.i18n import _, language_for, speaking


def for_text(reply: Reply) -> list[Button]:
    """The Share button for a post whose text anyone may read. A DM has none."""
    return [] if reply.in_dm else [button(_("Share"), Action.SHARE_TEXT)]


def for_board(channel_id: int | None, table: Table, area: int) -> list[Button]:
    """The Share button for a picture of an area.

    It is only in the table's own channel, since those who read another may not be meant to see it.
    """
    here = channel_id == table.channel_id
    return [button(_("Share"), Action.SHARE_BOARD, table.id, area)] if here else []


@handles(Action.SHARE_TEXT)
async def share_text(reply: Reply) -> None:
    assert reply.interaction.message
    await _post(reply, Page([credit(reply), reply.interaction.message.content]))


@handles(Action.SHARE_BOARD)
async def share_board(reply: Reply, table_id: int, index: int) -> None:
    """Post the area that has this index in the table's list of them."""
    session = await reply.service.load(table_id)
    if reply.interaction.channel_id != session.table.channel_id:
        raise Refusal(_("That table has moved to another channel. Share it there."), session.table)
    with speaking(language_for(session.table.language)):
        page = await session.work(_board, index, credit(reply))
    await _post(reply, page)


async def _board(session: GameSession, index: int, credit: str) -> Page:
    viewpoint = Viewpoint.of_spectator(session)
    area = areas.of(viewpoint)[index]
    # The poster is too tall for a channel.
    sheets = pictures.post(viewpoint) if area.part is None else pictures.zoom(viewpoint, area.part)
    heading = f"{credit}\n**{viewpoint.game.title}** · {viewpoint.stage} · {plain(area.title)}"
    return Page([heading, *sheets])


def credit(reply: Reply) -> str:
    return f"-# {_('Shared by {name}', name=plain(reply.person.name))}"


def may_write(interaction: discord.Interaction) -> bool:
    """Whether the user may write in this channel. An answer to a click needs no permission of its own."""
    allowed, in_thread = interaction.permissions, isinstance(interaction.channel, discord.Thread)
    return allowed.send_messages_in_threads if in_thread else allowed.send_messages


async def _post(reply: Reply, message: Page) -> None:
    now = reply.service.clock()
    if not may_write(reply.interaction):
        raise Refusal(_("You may not write in this channel, so I cannot share that for you."))
    if wait := reply.service.rate_limits.shares.wait(reply.person.id, now):
        raise TooSoon(
            _("You have just shared several things. You can share another {when}.", when=BLANK), now + wait
        )
    await reply.publish(message)
