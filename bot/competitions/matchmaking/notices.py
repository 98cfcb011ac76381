"""The kinds of message that the queue sends. Each is for one person."""

import secrets
from dataclasses import dataclass
from typing import Literal

from bot.tables.clocks.pace import is_live
from bot.tables.outbox import bulletins
from bot.tables.outbox.bulletins import Call
from db import Store
from db.matchmaking import QueueEntry

# What has become of an entry. Someone else's offer fell through if it is kept, and found no thread if it is
# spared. With any of the others it has left the queue.
Fate = Literal["kept", "spared", "declined", "missed", "expired", "no_thread"]
STAYING: tuple[Fate, ...] = ("kept", "spared")


@dataclass(frozen=True)
class MatchOffer(Call):
    """Asks someone to confirm a match, and shows who has. It is deleted if nothing takes its place."""

    kind = "match_offer"
    is_updated = prefers_dm = True
    offer_id: int


@dataclass(frozen=True)
class MatchStarted(Call):
    """Takes the place of an offer, and leads to its table."""

    kind = "match_started"
    prefers_dm = True
    table_id: int


@dataclass(frozen=True)
class QueueNews(Call):
    """Tells someone what has become of their entry."""

    kind = "queue_news"
    prefers_dm = True
    guild_id: int
    game: str
    fate: Fate
    venue_id: int


async def tell(store: Store, now: float, entry: QueueEntry, news: QueueNews) -> None:
    # Slots outlive an erasure, so none may hold a user's id.
    subject = f"{news.kind} {secrets.token_hex(8)}"
    await bulletins.tell(
        store, now, [entry.user_id], entry.channel_id, news, subject, at_once=is_live(entry.pace)
    )
