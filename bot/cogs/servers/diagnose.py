"""/diagnose: really doing all that a game needs in this channel, and saying what fails and how to mend it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.delivery.failures import DMS_REFUSED, DMS_TOO_FAST, NO_ACCESS
from bot.tables import Refusal, TooSoon
from bot.tables.refusals import BLANK
from bot.ui import channels, permissions, pictures
from bot.ui.messages import Post, to_edit, to_send
from bot.ui.reply import NETWORK, Reply
from bot.ui.text import plain
from db.users import Mailbox
from engines.core.i18n import _
from engines.core.words.phrases import clip, count, series

TEST = Post("This is a test by `/diagnose`. I will delete it in a moment.")
THREAD_NAME = "Longtable test"
CURES = {
    **dict.fromkeys(
        DMS_REFUSED,
        "Allow DMs from this server's members in its Privacy Settings, and unblock me. "
        "Players without DMs are mentioned instead.",
    ),
    DMS_TOO_FAST: "Discord says that I am opening DMs too fast. Try again in a few minutes.",
    160005: "Unlock this thread.",
    160006: "This server has as many active threads as Discord allows. Close some.",
    200000: "An AutoMod rule blocks it. Exempt my role from that rule.",
}
DM_FORBIDDEN = "Discord may be holding my DMs back as spam. Players are mentioned instead while it does."


class Missing(Exception):
    """Discord answered, but without what was asked for."""


class Checks:
    def __init__(self, reply: Reply) -> None:
        self.reply = reply
        self.lines: list[str] = []
        self.failures = 0
        self.messages: list[discord.Message] = []  # to be deleted
        self.thread: discord.Thread | None = None

    @asynccontextmanager
    async def trying(
        self, what: str, needs: discord.Permissions, granted: discord.Permissions | None = None
    ) -> AsyncIterator[None]:
        try:
            yield
        except (*NETWORK, Missing) as error:
            self.failures += 1
            granted = self.reply.interaction.app_permissions if granted is None else granted
            self.lines.append(f"❌ **{what}.** {self._cure(error, needs, granted)}")
        else:
            self.lines.append(f"✅ {what}")

    def skip(self, what: str, why: str) -> None:
        self.lines.append(f"▫️ {what}: not tried, {why}.")

    async def post(self, channel: discord.abc.Messageable, post: Post = TEST) -> discord.Message:
        message: discord.Message = await channel.send(**to_send(post), silent=True)
        self.messages.append(message)
        return message

    def _cure(self, error: Exception, needs: discord.Permissions, granted: discord.Permissions) -> str:
        code, channel = getattr(error, "code", 0), self.reply.interaction.channel
        if code in CURES:
            return CURES[code]
        if missing := permissions.names(needs & ~granted):
            if isinstance(channel, discord.Thread):
                return f"Allow me {series(missing)} in the Permissions of <#{channel.parent_id}>."
            return f"Allow me {series(missing)}, under Edit Channel, Permissions."
        if not needs.value and isinstance(error, discord.Forbidden):
            return DM_FORBIDDEN
        if code == NO_ACCESS and isinstance(channel, discord.Thread) and channel.is_private():
            return channels.NOT_IN_THREAD
        if isinstance(error, discord.HTTPException) and error.status < 500:
            return f"Discord refused it: {plain(clip(error.text, 100))} ({error.status}, code {code})."
        return "Discord did not answer as it should. Try again in a few minutes."


async def diagnose(reply: Reply) -> None:
    interaction, now = reply.interaction, reply.service.clock()
    if interaction.guild is None or not interaction.permissions.manage_guild:
        raise Refusal(_("/diagnose needs the Manage Server permission."))
    if wait := reply.service.rate_limits.diagnoses.wait(reply.person.id, now):
        raise TooSoon(
            _("Each run opens a thread and sends a DM. You can run it again {when}.", when=BLANK), now + wait
        )
    checks = Checks(reply)
    try:
        await _allowed(checks, interaction.guild)
        await _messages(checks)
        await _thread(checks)
        await _results_channel(checks, interaction.guild)
        await _dm(checks)
    finally:
        await _tidy(checks)
    verdict = f"{count(checks.failures, 'check')} failed" if checks.failures else "Everything works here"
    await reply.show(Post(clip("\n".join([f"### {verdict}", *checks.lines]), 2000)))


def _to_write(in_thread: bool, **more: bool) -> discord.Permissions:
    return discord.Permissions(
        view_channel=True, send_messages=not in_thread, send_messages_in_threads=in_thread, **more
    )


async def _allowed(checks: Checks, guild: discord.Guild) -> None:
    interaction, allowed = checks.reply.interaction, (await checks.reply.service.server(guild.id)).channels
    if allowed and not {interaction.channel_id, getattr(interaction.channel, "parent_id", None)} & set(
        allowed
    ):
        checks.failures += 1
        checks.lines.append("❌ **Open a table.** This is not among the channels that `/server` allows.")


async def _messages(checks: Checks) -> None:
    interaction, service = checks.reply.interaction, checks.reply.service
    channel = interaction.client.get_partial_messageable(interaction.channel_id or 0)
    in_thread, posted = isinstance(interaction.channel, discord.Thread), None
    async with checks.trying("Post a message", _to_write(in_thread)):
        posted = await checks.post(channel)
    game = next(iter(service.games.values()))
    picture = (await pictures.player_aid(game, service.boxes[game.id], game.options())).first
    if picture is None:
        checks.failures += 1
        checks.lines.append("❌ **Draw a picture.** Whoever runs this bot will find the cause in its log.")
    async with checks.trying("Attach a picture", _to_write(in_thread, attach_files=True)):
        posted = await checks.post(channel, Post(TEST.text, picture=picture))
    if posted is None:
        checks.skip("Edit a message, and find it again", "since none could be posted")
        return
    async with checks.trying("Edit a message", _to_write(in_thread)):
        await posted.edit(
            **to_edit(Post(f"{TEST.text} Edited.", picture=picture if posted.attachments else None))
        )
    history = discord.Permissions(view_channel=True, read_message_history=True)
    async with checks.trying("Find a message again, so that a crash repeats none", history):
        if posted.id not in [message.id async for message in channel.history(limit=50)]:
            raise Missing


async def _thread(checks: Checks) -> None:
    channel = checks.reply.interaction.channel
    if not isinstance(channel, discord.TextChannel):
        checks.skip("Open a thread", "since only a text channel has them")
        return
    async with checks.trying(
        "Open a thread", discord.Permissions(view_channel=True, create_public_threads=True)
    ):
        checks.thread = await channel.create_thread(name=THREAD_NAME, type=discord.ChannelType.public_thread)
    if checks.thread:
        async with checks.trying("Post in a thread", _to_write(in_thread=True)):
            await checks.post(checks.thread)


async def _results_channel(checks: Checks, guild: discord.Guild) -> None:
    results_id = (await checks.reply.service.server(guild.id)).results_id
    if not results_id:
        return
    channel = guild.get_channel(results_id)
    if not isinstance(channel, discord.TextChannel):
        checks.failures += 1
        checks.lines.append(
            "❌ **Post a result.** The results channel is gone. Choose another with `/server`."
        )
        return
    async with checks.trying(
        f"Post a result in {channel.mention}", _to_write(False), channel.permissions_for(guild.me)
    ):
        await checks.post(channel)


async def _dm(checks: Checks) -> None:
    reply = checks.reply
    async with reply.service.database.transaction() as store:
        profile = await store.users.profile(reply.person.id)
    if profile.notices == "no_dm":
        checks.skip("Send you a DM", "since you have stopped them in `/settings`")
        return
    async with checks.trying("Send you a DM", discord.Permissions.none()):
        channel = await reply.interaction.client.create_dm(reply.interaction.user)
        await checks.post(channel)
        # Their notices need not wait out an earlier refusal.
        async with reply.service.database.transaction() as store:
            await store.users.set_mailbox(reply.person.id, Mailbox(channel.id))


async def _tidy(checks: Checks) -> None:
    thread, interaction = checks.thread, checks.reply.interaction
    if checks.messages:
        async with checks.trying("Delete these tests", discord.Permissions(view_channel=True)):
            for message in checks.messages:
                await message.delete()
    if thread is None:
        return
    may_delete = interaction.app_permissions.manage_threads
    async with checks.trying("Put the test thread away", discord.Permissions(view_channel=True)):
        await (thread.delete() if may_delete else thread.edit(archived=True))
        # Discord announces a new thread in its channel.
        async for message in interaction.client.get_partial_messageable(thread.parent_id).history(limit=50):
            if (
                message.type is discord.MessageType.thread_created
                and message.author == interaction.client.user
                and message.content == THREAD_NAME
            ):
                await message.delete()
    if not may_delete:
        checks.lines.append(f"-# Deleting a thread takes Manage Threads, so “{THREAD_NAME}” is only closed.")
    if not interaction.app_permissions.read_message_history:
        checks.lines.append("-# Without Read Message History, Discord's line about that thread stays.")
