"""The job that reads a server's queue, and looks for matches in it."""

from collections import defaultdict
from typing import NamedTuple

from bot.competitions.matchmaking import avoids, matching, timing
from bot.competitions.matchmaking.matching import ALL_DAY, SLOTS_AN_HOUR, Match, QueueWishes, Seeker
from bot.jobs import JobContext
from bot.tables.clocks import intervals, quiet_hours
from bot.tables.clocks.pace import DAY, HOUR, is_live
from bot.tables.records import ratings
from db import Profile, Store
from db.matchmaking import QueueEntry, QueueOffer
from engines.core import AnyGame

SLOT = HOUR // SLOTS_AN_HOUR


class QueueFindings(NamedTuple):
    """The matches that can be made now, and when more may be."""

    matches: list[tuple[str, Match]]  # each with its game
    again_at: float | None


def sizes(game: AnyGame) -> range:
    """The numbers of players that the queue seats."""
    return range(max(2, game.players[0]), game.players[-1] + 1)


def wishes_of(entry: QueueEntry) -> QueueWishes:
    return QueueWishes(entry.players, entry.pace, is_live(entry.pace), entry.venue_id, entry.is_public)


async def find(context: JobContext, guild_id: int, now: float) -> QueueFindings:
    store, by_game = context.store, defaultdict(list)
    growing = {
        each.id: each for each in await store.matchmaking.offers(guild_id) if timing.is_growing(each, now)
    }
    for entry in await store.matchmaking.entries(guild_id):
        if entry.offer_id in growing or (entry.offer_id is None and entry.expires_at > now):
            by_game[entry.game].append(entry)
    matches, changes = [], []
    for game in context.games.values():
        if len(by_game[game.id]) > 1:
            seekers, later = await _seekers(store, by_game[game.id], growing, now)
            matches += [(game.id, each) for each in matching.match(seekers, sizes(game))]
            # No timer rings when a rating or a profile changes, or when someone comes back early.
            changes += [*later, now + HOUR]
    return QueueFindings(matches, min(changes, default=None))


async def _seekers(
    store: Store, entries: list[QueueEntry], growing: dict[int, QueueOffer], now: float
) -> tuple[list[Seeker], list[float]]:
    """Those of one game's entries who can be matched, and the times at which one widens or comes back."""
    rated = await store.holders.ratings(entries[0].guild_id, entries[0].game)
    avoided = await avoids.among(store, [entry.user_id for entry in entries])
    seekers, changes = [], []
    for entry in entries:
        profile, wishes = await store.users.profile(entry.user_id), wishes_of(entry)
        if entry.offer_id:
            wishes = wishes._replace(pace=growing[entry.offer_id].pace)
        elif profile.away_until > now:
            changes.append(profile.away_until)
            continue
        ahead = [at for at in timing.widenings(entry, len(rated)) if at > now]
        changes += ahead
        seeker = Seeker(
            entry.user_id,
            wishes,
            stage=matching.LAST_STAGE - len(ahead),
            points=ratings.points(rated[entry.user_id]) if entry.user_id in rated else ratings.FIRST_POINTS,
            waking=ALL_DAY if wishes.is_live else waking(profile, now),
            is_awake=timing.is_awake(entry, profile, now),
            avoids=avoided[entry.user_id],
            offer_id=entry.offer_id,
        )
        seekers.append(seeker)
    return seekers, changes


def waking(profile: Profile, now: float) -> int:
    """A bit for each slot of the coming day that is outside the quiet hours."""
    start, awake = now - now % SLOT, ALL_DAY
    for begins, ends in intervals.until(quiet_hours.hours(profile, start), start + DAY):
        for slot in range(round((begins - start) / SLOT), round((ends - start) / SLOT)):
            awake &= ~(1 << slot)
    return awake
