"""/notes: a player's private notes on a table."""

import discord

from bot.tables import Refusal, TableService
from bot.ui.actions import Action, handles
from bot.ui.controls import button, control_id
from bot.ui.messages import Page
from bot.ui.reply import Reply
from bot.ui.table_text import where
from bot.ui.text import plain
from engines.core.i18n import _, ngettext, pgettext

LONGEST = 1500


@handles(Action.NOTES)
async def show(reply: Reply, table_id: int, add: str = "") -> None:
    """Show the notes, after adding any line that is given."""
    await _write(reply, table_id, add, keep=True)


@handles(Action.SAVE_NOTES)
async def save(reply: Reply, table_id: int, text: str) -> None:
    """Replace the notes with what was typed into the form."""
    await _write(reply, table_id, text, keep=False)


async def editor(service: TableService, interaction: discord.Interaction, table_id: int) -> discord.ui.Modal:
    """The form in which the notes are edited. Raises `Refusal` if the user has no seat."""
    async with service.read(table_id) as session:
        note = session.table.seats[session.seat_of(interaction.user.id)].note
    modal = discord.ui.Modal(
        title=_("Your notes on this table"), custom_id=control_id(Action.SAVE_NOTES, table_id)
    )
    field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="note",
        style=discord.TextStyle.long,
        default=note or None,
        required=False,
        max_length=LONGEST,
    )
    modal.add_item(
        discord.ui.Label(text=pgettext("of a player's notes", "Only you see them"), component=field)
    )
    modal.stop()  # it is routed by id, so that it outlives a restart
    return modal


async def _write(reply: Reply, table_id: int, text: str, keep: bool) -> None:
    """Store the text, after the old notes if they are to be kept, and show the result."""
    async with reply.service.change(table_id) as session:
        seat = session.table.seats[session.seat_of(reply.person.id)]
        note = (f"{seat.note}\n{text}" if keep else text).strip()
        if len(note) > LONGEST:
            reason = ngettext(
                "Notes hold {count:,} character, and that would make {length:,}. Nothing changed.",
                "Notes hold {count:,} characters, and that would make {length:,}. Nothing changed.",
                LONGEST,
                length=len(note),
            )
            raise Refusal(reason)
        seat.note = note
    heading = _("Your notes on {game} in {channel}", game=session.game.title, channel=where(session.table))
    body = plain(note)[:3800] or pgettext("of a player's notes", "None yet. Only you will see them.")
    buttons = [
        button(pgettext("a verb on a button", "Edit"), Action.EDIT_NOTES, table_id),
        button(_("Back"), Action.PLAY, table_id, emoji="◀️"),
    ]
    await reply.show(Page([f"### {heading}", body, buttons]))
