"""/plan."""

from contextlib import suppress

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.cogs.plans.editor import show_plan
from bot.tables import GameSession, Refusal
from bot.tables.plans import edits
from bot.ui.actions import Action
from bot.ui.autocomplete import LONGEST, suggestions, unlabelled
from bot.ui.cog import FeatureCog
from bot.ui.reply import Reply
from bot.ui.table_choice import candidates, table_for


class PlanCommands(FeatureCog):
    """The command for planning ahead."""

    @app_commands.command(description=locale_str("Queue your next move, in private"))
    @app_commands.describe(
        moves=locale_str("Such as “pick red, else pick blue”; “clear” drops your plan. Leave out for buttons")
    )
    async def plan(self, interaction: discord.Interaction, moves: str = "") -> None:
        async with Reply.to(interaction, self.service) as reply:
            if table_id := await table_for(reply, then=Action.PLAN, typed=bool(moves)):
                await show_plan(reply, table_id, unlabelled(moves))

    @plan.autocomplete("moves")
    async def _plannable(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        tables = await candidates(self.service, interaction)
        typed = unlabelled(typed).replace("；", ";")
        # Only the last move is completed, from where those before it would leave the table.
        cut = max([typed.rfind(";") + 1, *(found.end() for found in edits.OTHERWISE.finditer(typed))])
        if len(tables) == 1 and len(typed) < LONGEST:
            with suppress(Refusal):
                before, last = typed[:cut].strip(), typed[cut:]
                return await self.service.work(tables[0].id, _suggest, interaction.user.id, before, last)
        return []


async def _suggest(
    session: GameSession, user_id: int, before: str, last: str
) -> list[app_commands.Choice[str]]:
    seat, game = session.seat_of(user_id), session.game
    state = await edits.foresee(session, seat, await edits.written(session, seat, before))
    offers = game.words.offers(game.view(state, seat), game.moves(state, seat)) if state else []
    return suggestions(last, offers, before)
