"""/review and /sandbox."""

from contextlib import suppress

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.cogs.review.review import review_meant
from bot.cogs.review.sandbox import current, show_sandbox
from bot.tables import GameSession, Refusal
from bot.tables.review import sandboxes
from bot.tables.review.sandboxes import Sandbox
from bot.ui.actions import Action
from bot.ui.autocomplete import suggestions, unlabelled
from bot.ui.cog import FeatureCog
from bot.ui.reply import Reply
from bot.ui.table_choice import candidates, table_for


class ReviewCommands(FeatureCog):
    """The commands for learning from a game."""

    @app_commands.command(description=locale_str("See how a finished game was won and lost"))
    async def review(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await review_meant(reply)

    @app_commands.command(description=locale_str("Try moves in a private copy of your position"))
    @app_commands.describe(
        moves=locale_str("Moves to try, or “undo”, “again” or “plan”. Leave out for buttons")
    )
    async def sandbox(self, interaction: discord.Interaction, moves: str = "") -> None:
        async with Reply.to(interaction, self.service) as reply:
            if table_id := await table_for(reply, then=Action.SANDBOX, typed=bool(moves)):
                await show_sandbox(reply, table_id, unlabelled(moves))

    @sandbox.autocomplete("moves")
    async def _triable(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        tables, user_id = await candidates(self.service, interaction), interaction.user.id
        if len(tables) == 1:
            with suppress(Refusal):
                kept = self.service.sandboxes.get((tables[0].id, user_id))
                return await self.service.work(tables[0].id, _suggest, user_id, kept, typed)
        return []


async def _suggest(
    session: GameSession, user_id: int, kept: Sandbox | None, typed: str
) -> list[app_commands.Choice[str]]:
    game, seat = session.game, session.seat_of(user_id)
    state = (await sandboxes.tried(session, current(session, seat, kept))).state
    return suggestions(typed, game.words.offers(game.view(state, seat), game.moves(state, seat)))
