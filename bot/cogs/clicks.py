"""Every button and select, routed by its id."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import discord
from discord.ext import commands
from pydantic import ConfigDict, validate_call

from bot.tables import Hall, Refusal, lobby
from bot.ui import bringing, guide, looking, playing, seating, stopping
from bot.ui.controls import PREFIX
from bot.ui.reply import Reply

Handler = Callable[..., Awaitable[None]]


async def _about(reply: Reply, game_id: str) -> None:
    table = await reply.hall.latest_in(reply.interaction.channel_id or 0)
    free = not reply.in_dm and not (table and table.status in ("lobby", "playing"))
    await reply.show(guide.about(reply.hall.game(game_id), reply.hall.boxes[game_id], offer_a_game=free))


async def _chosen_table(reply: Reply, then: str, table_id: int) -> None:
    action, _, argument = then.partition(" ")
    await ACTIONS[action](reply, table_id, *filter(None, [argument]))


def _typed(handler: Handler) -> Handler:
    """An id's arguments are text: this makes them what the handler's annotations ask for."""
    return validate_call(config=ConfigDict(arbitrary_types_allowed=True))(handler)


# A handler gets the reply, the id's arguments, and then what was selected.
ACTIONS: dict[str, Handler] = {
    "about": _typed(_about),
    "table": _typed(_chosen_table),
    "new": _typed(seating.open_lobby),
    "join": partial(_typed(seating.arrange), lobby.join),
    "leave": partial(_typed(seating.arrange), lobby.leave),
    "add_computer": partial(_typed(seating.arrange), lobby.add_computer),
    "remove_computer": partial(_typed(seating.arrange), lobby.remove_computer),
    "options": _typed(seating.options),
    "option": _typed(seating.set_option),
    "kits": _typed(bringing.picker),
    "bring": _typed(bringing.choose),
    "start": _typed(seating.start),
    "rematch": _typed(seating.rematch),
    "play": _typed(playing.open_panel),
    "do": _typed(playing.clicked),
    "list": _typed(playing.selected),
    "undo": _typed(playing.undo_clicked),
    "habits": _typed(playing.habits),
    "habit": _typed(playing.set_habit),
    "board": _typed(looking.board),
    "log": _typed(looking.log),
    "resign": _typed(stopping.resign),
    "agree": _typed(stopping.agree),
    "decline": _typed(stopping.decline),
    "overrule": _typed(stopping.overrule),
}
# These are answered by a change in the channel.
QUIET = {"join", "leave", "add_computer", "remove_computer", "start", "new", "rematch", "agree", "decline"}


class Clicks(commands.Cog):
    def __init__(self, hall: Hall) -> None:
        self.hall = hall

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        data: Any = interaction.data
        prefix, action, *arguments = data["custom_id"].split(":") + data.get("values", [])
        async with Reply.to(interaction, self.hall, quiet=action in QUIET) as reply:
            if prefix != PREFIX or action not in ACTIONS:
                raise Refusal("I do not know that control. Use /play to open your panel.")
            await ACTIONS[action](reply, *arguments)
