"""Bulletins: outgoing messages that belong to a server, a queue or a league, and not to a table.

Like a table's messages they hold only facts, and their kinds and fields are part of the database format.
A slot names one message in the whole database.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache
from typing import ClassVar

from pydantic import TypeAdapter

from bot.tables.clocks import quiet_hours
from bot.tables.outbox.contents import DM_PREFIX, Content, StoredContent
from db import Store
from db.records import NO_TABLE

MOST_MENTIONS = 40  # in one message, which leaves half of it for words
_TYPES: dict[str, type["Bulletin"]] = {}


@dataclass(frozen=True)
class Bulletin(Content):
    """What a bulletin is about."""

    is_updated: ClassVar[bool] = False  # a later one in its slot edits it
    outlasts_refusal: ClassVar[bool] = False  # it is tried again until its channel takes it

    def __init_subclass__(cls) -> None:
        if "kind" in vars(cls):
            _TYPES[cls.kind] = cls


@dataclass(frozen=True, kw_only=True)
class Call(Bulletin):
    """A bulletin for particular people, which `tell` addresses."""

    prefers_dm: ClassVar[bool] = False  # also for those who have not asked for their notices by DM
    user_ids: list[int] = field(default_factory=list)
    channel_id: int = 0  # where they are mentioned, if they get no DM


@dataclass(frozen=True)
class LobbyList(Bulletin):
    """A server's list of open lobbies and seats."""

    kind = "lobby_list"
    is_updated = outlasts_refusal = True
    guild_id: int


@dataclass(frozen=True)
class FollowedResult(Call):
    """Tells those who followed a table how its game ended."""

    kind = "followed_result"
    prefers_dm = True
    table_id: int


def bulletin_of(stored: StoredContent) -> Bulletin:
    return _adapter(stored.kind.removeprefix(DM_PREFIX)).validate_python(stored.details)


@cache
def _adapter(kind: str) -> TypeAdapter[Bulletin]:
    return TypeAdapter(_TYPES[kind])


async def post(
    store: Store,
    now: float,
    destination: int,
    bulletin: Bulletin,
    slot: str,
    by_dm: bool = False,
    at: float = 0,
) -> None:
    """Queue a bulletin in place of any unsent one in its slot: for now, or for the time `at`."""
    row = NO_TABLE, destination, bulletin.stored_kind(by_dm), slot, bulletin.details()
    if at > now:
        await store.deferred.put(*row, at)
    else:
        await store.deferred.remove(NO_TABLE, slot)
        await store.outbox.put(*row, now)


async def tell(
    store: Store,
    now: float,
    user_ids: Iterable[int],
    channel_id: int,
    call: Call,
    subject: str,
    at_once: bool = False,
) -> None:
    """Tell people something, each by DM or by a mention in the channel, and after their quiet hours.

    `subject` begins each slot, so that `refresh` can find the messages.
    """
    mentioned = []
    for number, user_id in enumerate(user_ids):
        profile = await store.users.profile(user_id)
        at = now if at_once else quiet_hours.awake_at(profile, now)
        by_dm = profile.notices == "dm" or (call.prefers_dm and profile.notices == "either")
        if by_dm or at > now:
            own = replace(call, user_ids=[user_id], channel_id=channel_id)
            await post(store, now, user_id if by_dm else channel_id, own, f"{subject} {number}", by_dm, at)
        else:
            mentioned.append((number, user_id))
    for first in range(0, len(mentioned), MOST_MENTIONS):
        numbers, group = zip(*mentioned[first : first + MOST_MENTIONS], strict=True)
        shared = replace(call, user_ids=list(group), channel_id=channel_id)
        await post(store, now, channel_id, shared, f"{subject} {numbers[0]}")


async def refresh(store: Store, now: float, subject: str) -> None:
    """Bring the messages about a subject up to date. Their kind must be one that `is_updated`."""
    for sent in await store.bulletins.about(subject):
        await store.outbox.put(NO_TABLE, sent.destination, sent.kind, sent.slot, sent.details, now)


async def mention_instead(store: Store, now: float, call: Call, slot: str) -> None:
    """Say in the channel what a DM could not."""
    await post(store, now, call.channel_id, call, slot)


async def update_lobby_list(store: Store, now: float, guild_id: int, or_in: int | None = None) -> None:
    """Update the server's list of lobbies. `or_in` is the channel of one that has just been switched off."""
    if channel_id := (await store.servers.get(guild_id)).list_id or or_in:
        await post(store, now, channel_id, LobbyList(guild_id), f"lobby_list {guild_id}")
