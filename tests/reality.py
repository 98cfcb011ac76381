"""What Discord does and simcord does not. Both test beds go through this."""

import json
import re
from contextlib import contextmanager
from unittest.mock import patch

import discord
from simcord.backend.access import channel_accessible
from simcord.backend.errors import BackendError
from simcord.http import router


@contextmanager
def like_discord():
    """Yields every push so far, as the message that it was for and what the notification said."""
    dispatch, pushes = router.dispatch, []

    def strictly(backend, method, path, **given):
        root, channel_id, *rest = [*path.strip("/").split("/"), ""]
        channel = backend.channels.get(int(channel_id)) if root == "channels" else None
        is_private = channel and channel.type == discord.ChannelType.private_thread.value
        if is_private and not channel_accessible(backend, channel.id, backend.bot_user.id):
            raise BackendError(403, 50001, "Missing Access")
        if channel and channel.guild_id and given.get("files"):
            granted = backend.compute_permissions(channel.guild_id, backend.bot_user.id, channel.id)
            if not discord.Permissions(granted).attach_files:
                raise BackendError(403, 50013, "Missing Permissions")
        for emoji_id in re.findall(r'"emoji": \{"id": "?(\d+)', json.dumps(given.get("json"))):
            if int(emoji_id) not in backend.application_emojis:
                raise BackendError(400, 50035, "Invalid Form Body\nIn components.0.emoji.id: Invalid emoji")
        result = dispatch(backend, method, path, **given)
        if channel and (method, rest) == ("POST", ["messages", ""]):
            message = backend.get_message(channel.id, int(result["id"]))
            if not discord.MessageFlags._from_value(message.flags).suppress_notifications:
                pushes.append((message, message.content, list(message.ping_user_ids)))
        return result

    with patch.object(router, "dispatch", strictly):
        yield pushes
    # A push shows only the content as it was first sent, and a page has none.
    assert all(text for _, text, _ in pushes), "an empty notification"
