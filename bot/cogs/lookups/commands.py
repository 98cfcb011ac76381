"""/board, /log, /history, /rules and /game status, which need no seat."""

from contextlib import suppress
from dataclasses import replace

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.cogs.lookups import areas, rules, share
from bot.cogs.lookups.board import show_board
from bot.cogs.lookups.history import show_history
from bot.cogs.lookups.log import show_log
from bot.cogs.lookups.status import show_status
from bot.tables import GameSession, Refusal
from bot.tables.viewpoint import Viewpoint
from bot.ui.actions import Action
from bot.ui.autocomplete import suggestions
from bot.ui.cog import FeatureCog
from bot.ui.reply import Reply
from bot.ui.table_choice import candidates, table_for, table_here

# What follows if /board has to ask which table is meant, by its option `text`.
BOARD_ACTIONS = {None: Action.BOARD, True: Action.BOARD_IN_WORDS, False: Action.ZOOM}


class LookupCommands(FeatureCog):
    """The commands for looking at a game and its rules."""

    @app_commands.command(description=locale_str("See the board, in private"))
    @app_commands.describe(
        area=locale_str("A player or a part of the board to zoom in on"),
        text=locale_str("In words, not as a picture"),
    )
    async def board(self, interaction: discord.Interaction, area: str = "", text: bool | None = None) -> None:
        async with Reply.to(interaction, self.service) as reply:
            if table_id := await table_for(reply, then=BOARD_ACTIONS[text], argument=area):
                await show_board(reply, table_id, area, text)

    @board.autocomplete("area")
    async def _areas(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        tables = await candidates(self.service, interaction)
        if len(tables) != 1 or not tables[0].seed:
            return []
        return await self.service.work(tables[0].id, _suggest_areas, interaction.user.id, typed)

    @app_commands.command(description=locale_str("Read what has happened in the game, in private"))
    async def log(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            if table_id := await table_for(reply, then=Action.LOG):
                await show_log(reply, table_id)

    @app_commands.command(description=locale_str("Step through the game's past boards, in private"))
    async def history(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            if table_id := await table_for(reply, then=Action.HISTORY):
                await show_history(reply, table_id)

    @app_commands.command(description=locale_str("Look up a rule or a card"))
    @app_commands.describe(query=locale_str("A few words, or the number of a rule or card"))
    async def rules(self, interaction: discord.Interaction, query: app_commands.Range[str, 1, 100]) -> None:
        async with Reply.to(interaction, self.service) as reply:
            post = await self.service.jobs.run(
                rules.look_up, await candidates(self.service, interaction), query
            )
            await reply.show(replace(post, rows=[share.for_text(reply)]))

    @rules.autocomplete("query")
    async def _topics(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self.service.jobs.run(rules.suggest, await candidates(self.service, interaction), typed)


async def _suggest_areas(session: GameSession, user_id: int, typed: str) -> list[app_commands.Choice[str]]:
    viewpoint = Viewpoint.of_spectator(session)
    if typed.strip():
        with suppress(Refusal):
            return suggestions("", [(areas.named(viewpoint, typed, user_id).title, "")])
    return suggestions(typed, [(area.title, "") for area in areas.of(viewpoint)])


class LookupGameCommands(FeatureCog):
    """Subcommands of /game."""

    @app_commands.command(description=locale_str("See who is playing, and who is awaited"))
    async def status(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await show_status(reply, await table_here(reply))
