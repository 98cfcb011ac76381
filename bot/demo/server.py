"""The demo's server, its members and its welcome."""

import asyncio
import webbrowser
from collections.abc import Mapping
from contextlib import AsyncExitStack
from pathlib import Path

import simcord
from discord import ButtonStyle, Permissions

from bot.client import Longtable
from bot.competitions.leagues import runner
from bot.competitions.matchmaking import offers
from bot.demo.browser import BrowserWindows, keep_emoji_images, pin_ids, revive_thread, with_locales
from bot.serve import CannotConnect, open_service, stop_on_sigterm
from bot.tables import TableService
from bot.tables.outbox import bulletins
from bot.tables.seats.names import player_name
from bot.tables.servers import parking
from bot.ui.actions import Action
from bot.ui.controls import button, option, rows_of, select
from bot.ui.messages import Post, to_send
from engines.core import Box
from engines.core.i18n import _, language_for, speaking
from engines.core.words.phrases import commas

PLAYERS = ("Player A", "Player B", "Player C", "Player D")
OTHER_CHANNELS = ("table-2", "table-3")


async def run_demo(
    path: Path, port: int, open_browser: bool, workers: int, corrected: Mapping[str, Box], locale: str
) -> None:
    """Run the bot on an imitated server, and serve its channels to a browser until stopped."""
    stop_on_sigterm()
    async with AsyncExitStack() as stack:
        service = await stack.enter_async_context(open_service(path, workers, corrected))
        bot = Longtable(service)
        env = await stack.enter_async_context(
            simcord.run(bot, shard_count=1, check_errors=False, settle_timeout=30)
        )
        # Always in this order: ids then repeat, and saved games find their channel and players again.
        pin_ids(env)
        keep_emoji_images(env, bot)
        guild = env.create_guild("Longtable demo", preferred_locale=locale)
        stack.enter_context(with_locales(lambda _user_id: locale))
        channel = guild.create_text_channel("table")
        members = [guild.add_member(env.create_user(name)) for name in (*PLAYERS, "Spectator")]
        for member in members[: len(PLAYERS)]:
            member.user.dm_channel  # noqa: B018  # this creates it
        others = [guild.create_text_channel(name) for name in OTHER_CHANNELS]
        organisers = guild.create_role(
            "Organisers", permissions=Permissions(manage_channels=True, manage_guild=True)
        )
        members.append(guild.add_member(env.create_user("Organiser"), roles=[organisers]))
        for member in members[len(PLAYERS) :]:
            member.user.dm_channel  # noqa: B018
        others.append(guild.create_text_channel("lobbies"))
        guild.create_forum_channel("games")
        guild.create_role("Players", mentionable=True)
        await env.settle()

        windows = BrowserWindows(env, stack, members)
        try:
            url = await windows.open(channel, port)
        except (OSError, simcord.SetupError) as error:
            raise CannotConnect(f"Cannot serve the demo on port {port}: {error}") from error
        for other in others:
            await windows.open(other)
        links = [f"[{member.name}]({await windows.open_dm(member)})" for member in members]
        with speaking(language_for(locale)):
            welcome = to_send(_welcome(service, links[: len(PLAYERS)]))
        await bot.get_partial_messageable(channel.id).send(**welcome)
        await _show_saved_games(env, service, guild.id)

        # Started from here, the workers run on real time and simcord does not wait for them.
        await stack.enter_async_context(bot.working())
        print(f"The demo is at {url}\nPress Ctrl-C to stop it.", flush=True)
        if open_browser:
            await asyncio.to_thread(webbrowser.open, url)
        await windows.keep_fresh()


def _welcome(service: TableService, dm_links: list[str]) -> Post:
    tips = [
        _("**New to it?** The list starts a guided game."),
        _("**Hot-seat:** before you start, switch *Viewing as* to another player and press Join."),
        _("**Commands:** type `/help` in the box below. Tap a suggestion, then the send arrow."),
        _("**Secrets** show in your panel here, and also come by DM: {links}.", links=commas(dm_links)),
        _("**Leagues:** view as Organiser, and use `/league new`. `/queue join` matches players."),
        _("**Other channels, threads and DMs** are in the list at the top."),
    ]
    lines = [
        f"## {_('Welcome to Longtable')}",
        _(
            "This is the real bot, on a local imitation of Discord. **Choose a game below**, then press "
            "Start, then Play."
        ),
        *(f"- {tip}" for tip in tips),
        f"-# {_('Games are saved when you stop the demo; this chat is not.')}",
    ]
    games = service.games.values()
    buttons = [button(game.title, Action.OPEN_LOBBY, game.id, 1, style=ButtonStyle.green) for game in games]
    lessons = select(_("Teach me…"), [option(game.title, game.id) for game in games], Action.LEARN)
    return Post("\n".join(lines), [*rows_of(buttons), [lessons]])


async def _show_saved_games(env: simcord.Env, service: TableService, guild_id: int) -> None:
    """Post each saved game again, since the chat and its threads are not kept."""
    async with service.write() as store:
        tables = await store.tables.open_on(guild_id)
        async for session in service.each(store, [table.id for table in reversed(tables)]):
            table = session.table
            if table.parent_id:
                name = " · ".join(
                    [
                        session.game.title,
                        *([table.name] if table.name else []),
                        *map(player_name, table.humans[:1]),
                    ]
                )
                revive_thread(env, table.parent_id, table.channel_id, name)
            await parking.unpark(session)
        for offer in await store.matchmaking.offers(guild_id):
            await offers.refresh(store, service.clock(), offer)
        await runner.wake_all(store, service.clock())
        await bulletins.update_lobby_list(store, service.clock(), guild_id)
    await env.settle()
