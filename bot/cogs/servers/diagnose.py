"""/diagnose: really doing all that a game needs in this channel, and then tidying up."""

import discord

from bot.cogs.servers.checklist import Checklist, IncompleteAnswer
from bot.tables import Refusal, TooSoon
from bot.tables.refusals import BLANK
from bot.ui import pictures
from bot.ui.messages import Post, to_edit, to_send
from bot.ui.reply import Reply
from db.users import Mailbox
from engines.core.i18n import N_, _, pgettext
from engines.core.words.phrases import sentences
from render import Picture

TEST_MESSAGE = N_("This is a test by `/diagnose`. I will delete it in a moment.")


async def run(reply: Reply) -> None:
    interaction, now = reply.interaction, reply.service.clock()
    if interaction.guild is None or not interaction.permissions.manage_guild:
        raise Refusal(_("/diagnose needs the Manage Server permission."))
    if wait := reply.service.rate_limits.diagnoses.wait(reply.person.id, now):
        raise TooSoon(
            _("Each run opens a thread and sends a DM. You can run it again {when}.", when=BLANK), now + wait
        )
    diagnosis = _Diagnosis(reply, interaction.guild)
    try:
        await diagnosis.check_allowed()
        await diagnosis.check_messages()
        await diagnosis.check_thread()
        await diagnosis.check_results_channel()
        await diagnosis.check_dm()
    finally:
        await diagnosis.tidy()
    await reply.show(diagnosis.checks.report())


def _to_write(in_thread: bool, **more: bool) -> discord.Permissions:
    return discord.Permissions(
        view_channel=True, send_messages=not in_thread, send_messages_in_threads=in_thread, **more
    )


class _Diagnosis:
    """One run of the checks, with the messages and the thread that it must clear away."""

    def __init__(self, reply: Reply, guild: discord.Guild) -> None:
        self.interaction, self.service, self.guild = reply.interaction, reply.service, guild
        self.checks = Checklist(reply.interaction)
        self._messages: list[discord.Message] = []
        self._thread: discord.Thread | None = None

    async def check_allowed(self) -> None:
        allowed = (await self.service.server(self.guild.id)).channels
        here = {self.interaction.channel_id, getattr(self.interaction.channel, "parent_id", None)}
        if allowed and here.isdisjoint(allowed):
            self.checks.fail(
                pgettext("a check", "Open a table"),
                _("This is not among the channels that `/server` allows."),
            )

    async def check_messages(self) -> None:
        checks = self.checks
        channel = self.interaction.client.get_partial_messageable(self.interaction.channel_id or 0)
        in_thread = isinstance(self.interaction.channel, discord.Thread)
        posted = None
        async with checks.trying(pgettext("a check", "Post a message"), _to_write(in_thread)):
            posted = await self._post(channel)
        picture = await self._draw()
        async with checks.trying(
            pgettext("a check", "Attach a picture"), _to_write(in_thread, attach_files=True)
        ):
            posted = await self._post(channel, picture)
        if posted is None:
            checks.skip(_("Edit a message, and find it again: not tried, since none could be posted."))
            return
        async with checks.trying(pgettext("a check", "Edit a message"), _to_write(in_thread)):
            text = sentences(TEST_MESSAGE(), pgettext("added to a test message", "Edited."))
            await posted.edit(**to_edit(Post(text, picture=picture if posted.attachments else None)))
        to_read = discord.Permissions(view_channel=True, read_message_history=True)
        async with checks.trying(
            pgettext("a check", "Find a message again, so that a crash repeats none"), to_read
        ):
            if posted.id not in [message.id async for message in channel.history(limit=50)]:
                raise IncompleteAnswer

    async def check_thread(self) -> None:
        channel = self.interaction.channel
        if not isinstance(channel, discord.TextChannel):
            self.checks.skip(_("Open a thread: not tried, since only a text channel has them."))
            return
        needs = discord.Permissions(view_channel=True, create_public_threads=True)
        async with self.checks.trying(pgettext("a check", "Open a thread"), needs):
            name = pgettext("a thread's name", "Longtable test")
            self._thread = await channel.create_thread(name=name, type=discord.ChannelType.public_thread)
        if self._thread:
            async with self.checks.trying(pgettext("a check", "Post in a thread"), _to_write(in_thread=True)):
                await self._post(self._thread)

    async def check_results_channel(self) -> None:
        results_id = (await self.service.server(self.guild.id)).results_id
        if not results_id:
            return
        channel = self.guild.get_channel(results_id)
        if not isinstance(channel, discord.TextChannel):
            cure = _("The results channel is gone. Choose another with `/server`.")
            self.checks.fail(pgettext("a check", "Post a result"), cure)
            return
        check = pgettext("a check", "Post a result in {channel}", channel=channel.mention)
        async with self.checks.trying(
            check, _to_write(in_thread=False), channel.permissions_for(self.guild.me)
        ):
            await self._post(channel)

    async def check_dm(self) -> None:
        user = self.interaction.user
        async with self.service.database.read() as store:
            profile = await store.users.profile(user.id)
        if profile.notices == "no_dm":
            self.checks.skip(_("Send you a DM: not tried, since you have stopped them in `/settings`."))
            return
        async with self.checks.trying(pgettext("a check", "Send you a DM"), discord.Permissions.none()):
            channel = await self.interaction.client.create_dm(user)
            await self._post(channel)
            # Their notices need not wait out an earlier refusal.
            async with self.service.database.transaction() as store:
                await store.users.set_mailbox(user.id, Mailbox(channel.id))

    async def tidy(self) -> None:
        to_view = discord.Permissions(view_channel=True)
        if self._messages:
            async with self.checks.trying(pgettext("a check", "Delete these tests"), to_view):
                for message in self._messages:
                    await message.delete()
        if (thread := self._thread) is None:
            return
        granted = self.interaction.app_permissions
        async with self.checks.trying(pgettext("a check", "Put the test thread away"), to_view):
            if granted.manage_threads:
                await thread.delete()
            else:
                await thread.edit(archived=True)
            await self._delete_announcement(thread)
        if not granted.manage_threads:
            self.checks.footnote(
                _("Deleting a thread takes Manage Threads, so “{thread}” is only closed.", thread=thread.name)
            )
        if not granted.read_message_history:
            self.checks.footnote(_("Without Read Message History, Discord's line about that thread stays."))

    async def _delete_announcement(self, thread: discord.Thread) -> None:
        """Delete the line in which Discord announces a new thread in its channel."""
        client = self.interaction.client
        async for message in client.get_partial_messageable(thread.parent_id).history(limit=50):
            is_announcement = message.type is discord.MessageType.thread_created
            if is_announcement and message.author == client.user and message.content == thread.name:
                await message.delete()

    async def _draw(self) -> Picture | None:
        game = next(iter(self.service.games.values()))
        picture = (await self.service.jobs.run(pictures.new_table_aid, game.id)).first
        if picture is None:
            cure = _("Whoever runs this bot will find the cause in its log.")
            self.checks.fail(pgettext("a check", "Draw a picture"), cure)
        return picture

    async def _post(
        self, channel: discord.abc.Messageable, picture: Picture | None = None
    ) -> discord.Message:
        post = Post(TEST_MESSAGE(), picture=picture)
        message: discord.Message = await channel.send(**to_send(post), silent=True)
        self._messages.append(message)
        return message
