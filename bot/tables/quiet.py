"""When a player would rather not be disturbed."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from db import Profile


def reachable(profile: Profile, at: float) -> float:
    """The first moment from `at` on that is neither in their absence nor in their quiet hours."""
    at = max(at, profile.away_until)
    local = datetime.fromtimestamp(at, ZoneInfo(profile.zone))
    length, spent = (profile.quiet_until - profile.quiet_from) % 24, (local.hour - profile.quiet_from) % 24
    if spent >= length:
        return at
    end = local.replace(minute=0, second=0, microsecond=0) + timedelta(hours=length - spent)
    return end.timestamp()


def hushed(profile: Profile, at: float) -> bool:
    return reachable(profile, at) > at
