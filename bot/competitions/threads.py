"""Asking for the thread of an arranged table. Only Discord can open one, so it goes by the outbox."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

from bot.tables import Location, TableService
from bot.tables.outbox.bulletins import Bulletin
from db import Store


class WantedThread(NamedTuple):
    """A thread to open. One that a crash has left empty is found again by its name."""

    venue_id: int  # a text channel or a forum
    game_id: str
    name: str


@dataclass(frozen=True)
class ThreadOrder(Bulletin, ABC):
    """A request for a thread. Its destination is the server, so that it holds up no channel."""

    @abstractmethod
    async def wanted(self, service: TableService) -> WantedThread | None:
        """The thread to open, unless none is needed any more."""

    @abstractmethod
    async def fill(self, service: TableService, place: Location) -> None:
        """Open the table in its thread, in the same transaction that makes the order no longer `wanted`."""

    @abstractmethod
    async def on_refusal(self, store: Store, now: float, is_first: bool) -> bool:
        """Deal with Discord's refusal of the thread. Returns whether to try again later."""
