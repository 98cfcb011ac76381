"""/server: a server's settings."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Literal

import discord
from discord import ChannelType

from bot.tables import Refusal, TableService
from bot.tables.clocks import pace
from bot.tables.outbox import bulletins
from bot.ui import permissions, threads
from bot.ui.actions import Action, handles
from bot.ui.autocomplete import unlabelled
from bot.ui.controls import MOST_OPTIONS, Row, control_id
from bot.ui.discord_errors import NETWORK
from bot.ui.messages import Page
from bot.ui.reply import Reply
from bot.ui.switches import language_select, pace_select
from engines.core.i18n import LANGUAGES, _, pgettext
from engines.core.words.phrases import all_of, commas, sentences

Setting = Literal["channels", "pace", "results_id", "role_id", "list_id", "threads_id"]
TEXT = [ChannelType.text, ChannelType.news]
MOST_FORUM_TAGS = 20


async def show(reply: Reply) -> None:
    server = await reply.service.server(_managed(reply))
    guild = reply.interaction.guild
    allowed = _picker(guild, "channels", _("Any channel"), server.channels)
    results = _picker(guild, "results_id", pgettext("no results channel", "None"), [server.results_id])
    lobbies = _picker(guild, "list_id", _("No list"), [server.list_id])
    venue = _picker(guild, "threads_id", _("Tables stay where they are"), [server.threads_id])
    organisers = _picker(guild, "role_id", _("No role"), [server.role_id])
    blocks: list[str | Row] = [
        f"### {_('Longtable on this server')}",
        _("**Channels** where tables may open, their threads included. Running games stay where they are."),
        [
            discord.ui.ChannelSelect(
                **allowed, max_values=MOST_OPTIONS, channel_types=[*TEXT, ChannelType.forum]
            )
        ],
        _("**Pace** of a new table, unless its players choose another. `/server pace:` takes any."),
        [pace_select(server.pace, Action.SET_SERVER, "pace")],
        _("**Language** of new tables, of leagues, and of the results and the list."),
        [language_select(server.language, Action.SET_SERVER_LANGUAGE, or_discords=True)],
        _("**Results channel**, which is told the result of every game outside private threads."),
        [discord.ui.ChannelSelect(**results, channel_types=TEXT)],
        _("**List of open lobbies and seats**, in one message that I keep up to date."),
        [discord.ui.ChannelSelect(**lobbies, channel_types=TEXT)],
        sentences(
            _("**Threads** of new tables go in this text channel or forum."),
            _tags_note(reply, server.threads_id),
        ),
        [discord.ui.ChannelSelect(**venue, channel_types=[ChannelType.text, ChannelType.forum])],
        _(
            "**Organisers** may run leagues, open a table for others, replace a player, pause a game and end "
            "it. So may anyone with Manage Channels."
        ),
        [discord.ui.RoleSelect(**organisers)],
    ]
    await reply.show(Page(blocks))


def _picker(
    guild: discord.Guild | None, name: Setting, placeholder: str, ids: Sequence[int | None]
) -> dict[str, Any]:
    """The arguments for a select of channels or roles, with these ones chosen."""
    # Discord refuses a message that names a channel or role that has been deleted.
    alive = [each for each in ids if each and guild and (guild.get_channel(each) or guild.get_role(each))]
    return {
        "custom_id": control_id(Action.SET_SERVER, name),
        "placeholder": placeholder,
        "min_values": 0,
        "default_values": [discord.Object(each) for each in alive],
    }


@handles(Action.SET_SERVER)
async def change(reply: Reply, name: Setting, *values: int) -> None:
    """Change one setting to what its select now holds, which may be nothing."""
    guild_id = _managed(reply)
    first = values[0] if values else None
    match name:
        case "channels":
            await reply.service.set_server(guild_id, channels=values)
        case "pace":
            await reply.service.set_server(guild_id, pace=pace.checked(first or pace.RELAXED))
        case "results_id":
            _check_writable(reply.interaction.guild, first)
            await reply.service.set_server(guild_id, results_id=first)
        case "role_id":
            await reply.service.set_server(guild_id, role_id=first)
        case "list_id":
            _check_writable(reply.interaction.guild, first)
            await _move_list(reply.service, guild_id, first)
        case "threads_id":
            await _prepare_venue(reply, first)
            await reply.service.set_server(guild_id, threads_id=first)
    await show(reply)


@handles(Action.SET_SERVER_LANGUAGE)
async def change_language(reply: Reply, code: str) -> None:
    await reply.service.set_server(_managed(reply), language=code if code in LANGUAGES else "")
    await show(reply)


async def change_pace(reply: Reply, typed: str) -> None:
    await change(reply, "pace", pace.read(unlabelled(typed)))


async def _move_list(service: TableService, guild_id: int, channel_id: int | None) -> None:
    """Post the list of lobbies in its new channel. With none, its last update deletes it."""
    old_id = (await service.server(guild_id)).list_id
    await service.set_server(guild_id, list_id=channel_id)
    async with service.write() as store:
        await bulletins.update_lobby_list(store, service.clock(), guild_id, or_in=old_id)


async def _prepare_venue(reply: Reply, channel_id: int | None) -> None:
    """Refuse a channel where the bot cannot open threads. A forum gets its tags, if the bot may add them."""
    venue = reply.interaction.client.get_channel(channel_id or 0)
    if not isinstance(venue, threads.Venue):
        return
    if (missing := threads.lacking_in(venue)).value:
        names = all_of(permissions.names(missing))
        raise Refusal(
            _("I cannot open tables there without {permissions}. Allow me that first.", permissions=names)
        )
    if isinstance(venue, discord.ForumChannel) and venue.permissions_for(venue.guild.me).manage_channels:
        tags = [*venue.available_tags, *(discord.ForumTag(name=name) for name in _missing_tags(reply, venue))]
        with suppress(*NETWORK):  # the page then says which are missing
            await venue.edit(available_tags=tags[:MOST_FORUM_TAGS])


def _missing_tags(reply: Reply, forum: discord.ForumChannel) -> list[str]:
    return threads.missing_tags(forum, list(reply.service.games.values()))


def _tags_note(reply: Reply, channel_id: int | None) -> str:
    forum = reply.interaction.client.get_channel(channel_id or 0)
    if not isinstance(forum, discord.ForumChannel) or not (missing := _missing_tags(reply, forum)):
        return ""
    return _("Give the forum these tags, and I will put them on its posts: {tags}.", tags=commas(missing))


def _check_writable(guild: discord.Guild | None, channel_id: int | None) -> None:
    if guild and channel_id and (channel := guild.get_channel(channel_id)):
        granted = channel.permissions_for(guild.me)
        if not (granted.view_channel and granted.send_messages):
            raise Refusal(
                _("I may not write in that channel. Allow me View Channel and Send Messages there first.")
            )


def _managed(reply: Reply) -> int:
    """The server's id. Raises `Refusal` unless the user may manage it."""
    if reply.interaction.guild_id is None or not reply.interaction.permissions.manage_guild:
        raise Refusal(_("This server's settings need the Manage Server permission."))
    return reply.interaction.guild_id
