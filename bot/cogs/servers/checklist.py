"""The report of /diagnose: a line for each thing that was tried, with the cure for each that failed."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.ui import channels, permissions
from bot.ui.discord_errors import DMS_REFUSED, DMS_TOO_FAST, NETWORK, NO_ACCESS
from bot.ui.messages import POST_LIMIT, Post
from bot.ui.text import bold, plain
from engines.core.i18n import N_, _, ngettext
from engines.core.words.phrases import (
    all_of,
    clip,
    full_stop,
    sentences,
)

# By Discord's error code.
CURES = {
    **dict.fromkeys(
        DMS_REFUSED,
        N_(
            "Allow DMs from this server's members in its Privacy Settings, and unblock me. Players without "
            "DMs are mentioned instead."
        ),
    ),
    DMS_TOO_FAST: N_("Discord says that I am opening DMs too fast. Try again in a few minutes."),
    160005: N_("Unlock this thread."),
    160006: N_("This server has as many active threads as Discord allows. Close some."),
    200000: N_("An AutoMod rule blocks it. Exempt my role from that rule."),
}


class IncompleteAnswer(Exception):
    """Discord answered, but without what was asked for."""


class Checklist:
    """Collects how each check went. A check is named by what it does, such as "Post a message"."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._lines: list[str] = []
        self._failures = 0

    @asynccontextmanager
    async def trying(
        self, check: str, needs: discord.Permissions, granted: discord.Permissions | None = None
    ) -> AsyncIterator[None]:
        """Note whether Discord lets the block finish. `granted` is for a channel other than this one."""
        if granted is None:
            granted = self._interaction.app_permissions
        try:
            yield
        except (*NETWORK, IncompleteAnswer) as error:
            self.fail(check, self._cure(error, needs, granted))
        else:
            self._lines.append(f"✅ {check}")

    def fail(self, check: str, cure: str) -> None:
        self._failures += 1
        self._lines.append(f"❌ {sentences(bold(full_stop(check)), cure)}")

    def skip(self, sentence: str) -> None:
        """Say that a check was not tried, and why."""
        self._lines.append(f"▫️ {sentence}")

    def footnote(self, sentence: str) -> None:
        self._lines.append(f"-# {sentence}")

    def report(self) -> Post:
        if self._failures:
            verdict = ngettext("{count} check failed", "{count} checks failed", self._failures)
        else:
            verdict = _("Everything works here")
        return Post(clip("\n".join([f"### {verdict}", *self._lines]), POST_LIMIT))

    def _cure(self, error: Exception, needs: discord.Permissions, granted: discord.Permissions) -> str:
        code, channel = getattr(error, "code", 0), self._interaction.channel
        if code in CURES:
            return CURES[code]()
        if missing := all_of(permissions.names(needs & ~granted)):
            if isinstance(channel, discord.Thread):
                parent = f"<#{channel.parent_id}>"
                return _(
                    "Allow me {permissions} in the Permissions of {channel}.",
                    permissions=missing,
                    channel=parent,
                )
            return _("Allow me {permissions}, under Edit Channel, Permissions.", permissions=missing)
        if not needs.value and isinstance(error, discord.Forbidden):  # only a DM needs no permission
            return _(
                "Discord may be holding my DMs back as spam. Players are mentioned instead while it does."
            )
        if code == NO_ACCESS and isinstance(channel, discord.Thread) and channel.is_private():
            return channels.NOT_IN_THREAD()
        if isinstance(error, discord.HTTPException) and error.status < 500:
            return _(
                "Discord refused it: {reason} ({status}, code {code}).",
                reason=plain(clip(error.text, 100)),
                status=error.status,
                code=code,
            )
        return _("Discord did not answer as it should. Try again in a few minutes.")
