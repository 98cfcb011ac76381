"""/game resign and /game replace."""

from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.cogs.seats.replace import ask_replace, replace_seat, seat_named
from bot.cogs.seats.resign import ask_resign
from bot.tables.seats.names import seat_titles
from bot.ui.autocomplete import suggestions, unlabelled
from bot.ui.cog import FeatureCog
from bot.ui.reply import Reply
from bot.ui.table_choice import table_here


class SeatGameCommands(FeatureCog):
    """Subcommands of /game."""

    @app_commands.command(
        description=locale_str("Leave a running game: you rank last, and a computer takes your seat")
    )
    async def resign(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await ask_resign(reply, await table_here(reply))

    @app_commands.command(
        description=locale_str("Give a seat to a volunteer or a computer, or take yours back")
    )
    @app_commands.describe(
        seat=locale_str("Its number or player; by default your own"), to=locale_str("Who should play it")
    )
    @app_commands.choices(
        to=[
            app_commands.Choice(name=locale_str("volunteer"), value="volunteer"),
            app_commands.Choice(name=locale_str("computer"), value="computer"),
        ]
    )
    async def replace(
        self,
        interaction: discord.Interaction,
        seat: str = "",
        to: Literal["volunteer", "computer"] | None = None,
    ) -> None:
        async with Reply.to(interaction, self.service) as reply:
            table_id = await table_here(reply)
            index = await seat_named(reply, table_id, unlabelled(seat))
            if to:
                await replace_seat(reply, table_id, index, to)
            else:
                await ask_replace(reply, table_id, index)

    @replace.autocomplete("seat")
    async def _seats(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        table = await self.service.latest_in(interaction.channel_id or 0)
        names = seat_titles(table) if table else []
        return suggestions(typed, [(str(number), name) for number, name in enumerate(names, 1)])
