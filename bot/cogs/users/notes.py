"""A player's private notes on a table."""

import discord

from bot.tables import Refusal, TableService
from bot.ui.actions import Action, handles
from bot.ui.controls import button, control_id
from bot.ui.messages import Page
from bot.ui.reply import Reply
from bot.ui.table_text import where
from bot.ui.text import plain
from engines.core.i18n import _

LONGEST = 1500


@handles(Action.NOTES)
async def show(reply: Reply, table_id: int, add: str = "") -> None:
    await _write(reply, table_id, add, keep=True)


@handles(Action.SAVE_NOTES)
async def save(reply: Reply, table_id: int, text: str) -> None:
    await _write(reply, table_id, text, keep=False)


async def editor(service: TableService, interaction: discord.Interaction, table_id: int) -> discord.ui.Modal:
    async with service.read(table_id) as session:
        note = session.table.seats[session.seat_of(interaction.user.id)].note
    modal = discord.ui.Modal(
        title="Your notes on this table", custom_id=control_id(Action.SAVE_NOTES, table_id)
    )
    field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="note",
        style=discord.TextStyle.long,
        default=note or None,
        required=False,
        max_length=LONGEST,
    )
    modal.add_item(discord.ui.Label(text="Only you see them", component=field))
    modal.stop()  # it is routed by id, so that it outlives a restart
    return modal


async def _write(reply: Reply, table_id: int, text: str, keep: bool) -> None:
    async with reply.service.change(table_id) as session:
        seat = session.table.seats[session.seat_of(reply.person.id)]
        note = f"{seat.note * keep}\n{text}".strip()
        if len(note) > LONGEST:
            raise Refusal(
                f"Notes hold {LONGEST:,} characters, and that would make {len(note):,}. Nothing changed."
            )
        seat.note = note
    heading = f"### Your notes on {session.game.title} in {where(session.table)}"
    buttons = [
        button(_("Edit"), Action.EDIT_NOTES, table_id),
        button(_("Back"), Action.PLAY, table_id, emoji="◀️"),
    ]
    await reply.show(Page([heading, plain(note)[:3800] or "None yet. Only you will see them.", buttons]))
