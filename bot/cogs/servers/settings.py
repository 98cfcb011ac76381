"""A server's settings."""

from typing import Any, Literal

import discord
from discord import ChannelType

from bot.tables import Refusal
from bot.tables.clocks import pace
from bot.ui.actions import Action, handles
from bot.ui.controls import MOST_OPTIONS, Row, control_id
from bot.ui.messages import Page
from bot.ui.reply import Reply
from bot.ui.switches import pace_select
from engines.core.i18n import _

TEXT = [ChannelType.text, ChannelType.news]


async def show(reply: Reply) -> None:
    server = await reply.service.server(_managed(reply))
    guild = reply.interaction.guild

    def picker(name: str, placeholder: str, ids: Any, **more: Any) -> dict[str, Any]:
        # Discord refuses a message that names a channel or role that has been deleted.
        alive = [each for each in ids if each and guild and (guild.get_channel(each) or guild.get_role(each))]
        chosen = [discord.Object(each) for each in alive]
        custom_id = control_id(Action.SET_SERVER, name)
        return {
            "custom_id": custom_id,
            "placeholder": placeholder,
            "min_values": 0,
            "default_values": chosen,
        } | more

    anywhere = picker("channels", "Any channel", server.channels, max_values=MOST_OPTIONS)
    blocks: list[str | Row] = [
        "### Longtable on this server",
        "**Channels** where tables may open, their threads included. Running games stay where they are.",
        [discord.ui.ChannelSelect(**anywhere, channel_types=[*TEXT, ChannelType.forum])],
        "**Pace** of a new table, unless its players choose another. `/server pace:` takes any.",
        [pace_select(server.pace, Action.SET_SERVER, "pace")],
        "**Results channel**, which is told the result of every game outside private threads.",
        [discord.ui.ChannelSelect(**picker("results_id", "None", [server.results_id]), channel_types=TEXT)],
        "**Organisers** may open a table for others, replace a player, pause a game and end it. "
        "So may anyone with Manage Channels.",
        [discord.ui.RoleSelect(**picker("role_id", "No role", [server.role_id]))],
    ]
    await reply.show(Page(blocks))


@handles(Action.SET_SERVER)
async def change(
    reply: Reply, name: Literal["channels", "pace", "results_id", "role_id"], *values: int
) -> None:
    guild_id, guild, first = _managed(reply), reply.interaction.guild, next(iter(values), None)
    if name == "results_id" and guild and (channel := guild.get_channel(first or 0)):
        mine = channel.permissions_for(guild.me)
        if not (mine.view_channel and mine.send_messages):
            raise Refusal(
                _("I may not write in that channel. Allow me View Channel and Send Messages there first.")
            )
    value = values if name == "channels" else pace.checked(first or 0) if name == "pace" else first
    await reply.service.set_server(guild_id, **{name: value})
    await show(reply)


def _managed(reply: Reply) -> int:
    if reply.interaction.guild_id is None or not reply.interaction.permissions.manage_guild:
        raise Refusal(_("This server's settings need the Manage Server permission."))
    return reply.interaction.guild_id
