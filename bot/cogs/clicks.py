"""Routing every button and select to its handler, by the action in its id."""

from contextlib import suppress
from typing import Any

import discord
from discord.ext import commands

from bot.cogs.users import notes
from bot.tables import Refusal
from bot.ui.actions import ROUTES, Action, handles
from bot.ui.admission import admitted
from bot.ui.cog import FeatureCog
from bot.ui.controls import PREFIX, control_id, form_fields
from bot.ui.reply import Reply
from engines.core.i18n import _


@handles(Action.CHOOSE_TABLE)
async def table_chosen(reply: Reply, then: str, table_id: int) -> None:
    """Go on with a command that had to ask which table was meant. `then` is an action and its argument."""
    action, _space, argument = then.partition(" ")
    await ROUTES[Action(action)].handler(reply, table_id, *filter(None, [argument]))


class Clicks(FeatureCog):
    """Listens for every button, select and form."""

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data: Any = interaction.data
        is_form = interaction.type is discord.InteractionType.modal_submit
        if interaction.type is discord.InteractionType.component:
            given = data.get("values", [])
        elif is_form and data["custom_id"].startswith(control_id(Action.SAVE_NOTES, "")):
            given = list(form_fields(data).values())
        else:  # a command, or the form of /deck, which answers it by itself
            return
        if not await admitted(interaction, self.service):
            return
        prefix, action, *arguments = data["custom_id"].split(":")
        if (prefix, action) == (PREFIX, Action.EDIT_NOTES):
            # A form must be the first response. Without a seat, the notes' own page says why.
            with suppress(Refusal):
                await interaction.response.send_modal(
                    await notes.editor(self.service, interaction, int(arguments[0]))
                )
                return
            action = Action.NOTES
        if prefix != PREFIX or action not in ROUTES:
            async with Reply.to(interaction, self.service):
                raise Refusal(_("I do not know that control. Use /play to open your panel."))
            return
        route = ROUTES[action]
        async with Reply.to(
            interaction, self.service, route.answered_in_channel, route.leads_away, route.is_lookup
        ) as reply:
            await route.handler(reply, *arguments, *given)
