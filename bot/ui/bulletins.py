"""Which function puts each kind of bulletin into words. The features' `messages.py` register them."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeVar

import discord

from bot.tables import TableService
from bot.tables.outbox.bulletins import Bulletin
from bot.ui.messages import Message


class Delivery(NamedTuple):
    """What a bulletin's writer may look at, and where its message is going."""

    service: TableService
    client: discord.Client
    destination: int
    is_dm: bool


# It returns None if the message is no longer needed. A `Call` must be a `Post`, and gets its mentions added.
BulletinWriter = Callable[[Delivery, Any], Awaitable[Message | None]]
W = TypeVar("W", bound=BulletinWriter)
WRITERS: dict[type[Bulletin], BulletinWriter] = {}


def writes(kind: type[Bulletin]) -> Callable[[W], W]:
    """Make a function the writer of a kind of bulletin."""

    def register(writer: W) -> W:
        WRITERS[kind] = writer
        return writer

    return register
