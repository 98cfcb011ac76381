"""How long each thing in the queue takes."""

from bot.competitions.matchmaking.matching import LAST_STAGE
from bot.tables.clocks import intervals, quiet_hours
from bot.tables.clocks.pace import DAY, HOUR, MINUTE, is_live
from db import Profile
from db.matchmaking import QueueEntry, QueueOffer

LIFE, LIVE_LIFE = 7 * DAY, HOUR  # of an entry
PRESENCE = 10 * MINUTE  # after joining, for which someone counts as awake whatever their quiet hours
GROWTH = 10 * MINUTE  # for which an offer takes in more players
# The wait after which ratings and waking hours no longer count.
LEAST_PATIENCE, MOST_PATIENCE, LIVE_PATIENCE = 30 * MINUTE, 6 * HOUR, 10 * MINUTE
PATIENCE_PER_PLAYER = 10 * MINUTE
SHORTEST_ANSWER, LONGEST_ANSWER, LIVE_ANSWER = 2 * HOUR, 12 * HOUR, 10 * MINUTE
LONGEST_NIGHT = 10 * HOUR  # that is allowed for, once someone has been told of an offer


def life(pace: int | None) -> int:
    return LIVE_LIFE if is_live(pace) else LIFE


def is_awake(entry: QueueEntry, profile: Profile, now: float) -> bool:
    """Whether the entry's owner can be called now."""
    has_just_joined = now < entry.expires_at - life(entry.pace) + PRESENCE
    return is_live(entry.pace) or has_just_joined or quiet_hours.awake_at(profile, now) == now


def widenings(entry: QueueEntry, rated_players: int) -> list[float]:
    """The times at which the entry reaches each stage after the first.

    Where few people play the game, no better match is likely to come, so it waits less.
    """
    patience = min(max(rated_players * PATIENCE_PER_PLAYER, LEAST_PATIENCE), MOST_PATIENCE)
    step = (LIVE_PATIENCE if is_live(entry.pace) else patience) / LAST_STAGE
    return [entry.since + stage * step for stage in range(1, LAST_STAGE + 1)]


def answer_by(pace: int, profile: Profile, now: float) -> float:
    """The time by which someone must answer an offer that is made now: half a turn, in waking hours."""
    if is_live(pace):
        return now + LIVE_ANSWER
    allowed = min(max(pace / 2, SHORTEST_ANSWER), LONGEST_ANSWER) if pace else LONGEST_ANSWER
    latest = quiet_hours.awake_at(profile, now) + allowed + LONGEST_NIGHT
    return min(intervals.advance(now, allowed, quiet_hours.hours(profile, now)), latest)


def is_growing(offer: QueueOffer, now: float) -> bool:
    """Whether the offer is new enough for another player to cost the others little waiting."""
    return offer.status == "open" and now < min(offer.made_at + GROWTH, offer.expires_at)
