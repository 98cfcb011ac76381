"""The log, which holds neither a token nor a game's secrets."""

import logging
import re
import traceback
from typing import Any

import discord

from bot.jobs.errors import JobFailed

# An interaction's token is part of its address.
TOKENS = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.=-]+")
# The messages of others can quote what they failed on, such as a hand or a saved game.
HARMLESS = ("sqlite3", "aiohttp", "discord", "db")


class RedactingFormatter(logging.Formatter):
    """Formats the log without tokens, and without exceptions' messages that could hold a secret."""

    def __init__(self, token: str) -> None:
        super().__init__("{asctime} {levelname} {name}: {message}", style="{")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another handler's wording
        text = TOKENS.sub(r"\1…", super().format(record))
        return text.replace(self._token, "…") if self._token else text

    def formatException(self, ei: Any) -> str:
        return without_secrets(ei[1])


def without_secrets(error: BaseException | None) -> str:
    """An exception's traceback and causes, with only those messages that cannot hold a secret."""
    parts = []
    seen: set[int] = set()
    while error and id(error) not in seen:
        seen.add(id(error))
        kind = type(error)
        harmless = isinstance(error, OSError | JobFailed) or kind.__module__.partition(".")[0] in HARMLESS
        wraps = isinstance(error, discord.app_commands.CommandInvokeError)
        said = f": {error}" if harmless and not wraps else ""
        parts.append(f"{''.join(traceback.format_tb(error.__traceback__))}{kind.__qualname__}{said}")
        error = error.__cause__ or error.__context__
    return "\nwhich led to\n".join(reversed(parts))


def start(level: int, token: str) -> None:
    """Send the log to the terminal."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    discord.utils.setup_logging(level=level, formatter=RedactingFormatter(token))
    # Its one line, before a login, would come between the user and the reason why it failed.
    logging.getLogger("discord.client").setLevel(logging.WARNING)
