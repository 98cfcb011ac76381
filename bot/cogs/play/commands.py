"""/play, /move, /undo and /hint."""

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.cogs.play.hints import show_hint
from bot.cogs.play.moves import move_suggestions, move_typed
from bot.cogs.play.panel import open_panel
from bot.cogs.play.undo import take_back
from bot.ui.actions import Action
from bot.ui.cog import FeatureCog
from bot.ui.reply import Reply
from bot.ui.table_choice import table_for


class PlayCommands(FeatureCog):
    """The commands for playing any game."""

    @app_commands.command(description=locale_str("Open your private panel"))
    async def play(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            if table_id := await table_for(reply):
                await open_panel(reply, table_id)

    @app_commands.command(description=locale_str("Make a move by typing it"))
    @app_commands.describe(move=locale_str("Choose a suggestion, or type several moves with ; between them"))
    async def move(self, interaction: discord.Interaction, move: str) -> None:
        await move_typed(self.service, interaction, None, move)

    @move.autocomplete("move")
    async def _legal_moves(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await move_suggestions(self.service, interaction, typed, None)

    @app_commands.command(description=locale_str("Take back your last move, if it revealed nothing"))
    async def undo(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            if table_id := await table_for(reply, to_move=True):
                await take_back(reply, table_id)

    @app_commands.command(
        description=locale_str("See what the hard computer would do, if this table allows it")
    )
    async def hint(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            if table_id := await table_for(reply, then=Action.HINT):
                await show_hint(reply, table_id)
