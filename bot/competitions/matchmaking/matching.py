"""Choosing who plays with whom, among those who wait for one game. It reads nothing but its arguments."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import inf
from typing import NamedTuple

SLOTS_AN_HOUR = 4  # since some time zones are a quarter of an hour off
ALL_DAY: int = 2 ** (24 * SLOTS_AN_HOUR) - 1
# For each stage of a wait: the widest gap in rating, and the fewest waking hours in common.
STAGES = ((250, 10), (400, 8), (600, 6), (900, 3), (inf, 0))
LAST_STAGE = len(STAGES) - 1
POINTS_AN_HOUR = 60  # in choosing between people, an hour that they do not share weighs as so many points
POINTS_ASLEEP = 250  # and so does having to wait for the morning
MOST_TRIES = 1000  # for one table of one size, since the search is exponential at worst


class QueueWishes(NamedTuple):
    """What no wait changes."""

    players: int | None  # with None, any number
    pace: int | None  # with None, any that is not live
    is_live: bool
    venue_id: int
    is_public: bool


class Seeker(NamedTuple):
    """Someone who waits for the game."""

    user_id: int
    wishes: QueueWishes
    stage: int
    points: int
    waking: int = ALL_DAY  # a bit for each slot of the day
    is_awake: bool = True
    avoids: frozenset[int] = frozenset()
    offer_id: int | None = None  # of an offer that they are in, which may take more players


class Match(NamedTuple):
    """People for a new offer, or for an open one that has room. The longest wait comes first."""

    newcomers: list[Seeker]
    players: int
    offer_id: int | None = None


def match(seekers: Sequence[Seeker], sizes: range) -> list[Match]:
    """Make tables of the seekers, who are given with the longest wait first.

    Each in turn gets the fullest table that they can, with the nearest people who all fit each other.
    """
    fitting: dict[int, set[int]] = {seeker.user_id: set() for seeker in seekers}
    for one, other in combinations(seekers, 2):
        if fits(one, other):
            fitting[one.user_id].add(other.user_id)
            fitting[other.user_id].add(one.user_id)
    free = {seeker.user_id: seeker for seeker in seekers if seeker.offer_id is None}
    matches = []
    for core in _cores(seekers):
        first, is_new = core[0], core[0].offer_id is None
        if is_new and first.user_id not in free:
            continue
        liked = set.intersection(*(fitting[each.user_id] for each in core))
        # An offer that is already made does not wait for a sleeper.
        others = [each for each in free.values() if each.user_id in liked and (is_new or each.is_awake)]
        others.sort(key=lambda other: _distance(first, other))
        if company := _fullest(core, others, sizes, fitting):
            chosen = {each.user_id for each in [*core, *company]}
            newcomers = [free.pop(user_id) for user_id in list(free) if user_id in chosen]
            matches.append(Match(newcomers, len(chosen), first.offer_id))
    return matches


def fits(one: Seeker, other: Seeker) -> bool:
    """Whether two people may share a table now. Those who all fit in pairs can agree on one table."""
    if not _agree(one.wishes, other.wishes) or one.user_id in other.avoids or other.user_id in one.avoids:
        return False
    gap, hours = STAGES[max(one.stage, other.stage)]
    shared, possible = _overlap(one, other)
    return abs(one.points - other.points) <= gap and shared >= min(hours, possible)


def _agree(one: QueueWishes, other: QueueWishes) -> bool:
    return (
        (one.players is None or other.players in (None, one.players))
        and (one.pace is None or other.pace in (None, one.pace))
        and one.is_live == other.is_live
        and (one.venue_id == other.venue_id or (one.is_public and other.is_public))
    )


def _overlap(one: Seeker, other: Seeker) -> tuple[float, float]:
    """The hours for which both are awake, and the most that they could be in the same time zone."""
    possible = min(one.waking.bit_count(), other.waking.bit_count())
    return (one.waking & other.waking).bit_count() / SLOTS_AN_HOUR, possible / SLOTS_AN_HOUR


def _distance(one: Seeker, other: Seeker) -> float:
    shared, possible = _overlap(one, other)
    delay = 0 if other.is_awake else POINTS_ASLEEP
    return abs(one.points - other.points) + POINTS_AN_HOUR * (possible - shared) + delay


def _cores(seekers: Sequence[Seeker]) -> list[list[Seeker]]:
    """What a table can be built round, the longest wait first: one free person, or all those in an offer."""
    cores: dict[tuple[int | None, int], list[Seeker]] = {}
    for seeker in seekers:
        cores.setdefault((seeker.offer_id, 0 if seeker.offer_id else seeker.user_id), []).append(seeker)
    return list(cores.values())


def _fullest(
    core: list[Seeker], others: list[Seeker], sizes: range, fitting: dict[int, set[int]]
) -> list[Seeker] | None:
    """Those of the others who make the fullest table with the core."""
    for size in reversed(sizes):
        if size > len(core) and all(each.wishes.players in (None, size) for each in core):
            willing = [each for each in others if each.wishes.players in (None, size)]
            if company := _company(willing, size - len(core), fitting, iter(range(MOST_TRIES))):
                return company
    return None


def _company(
    others: list[Seeker], needed: int, fitting: dict[int, set[int]], tries: Iterator[int]
) -> list[Seeker] | None:
    """The first so many of the others who all fit each other, if they are found before the tries run out."""
    if not needed:
        return []
    for place, _try in zip(range(len(others) - needed + 1), tries, strict=False):
        liked = fitting[others[place].user_id]
        rest = [each for each in others[place + 1 :] if each.user_id in liked]
        if (found := _company(rest, needed - 1, fitting, tries)) is not None:
            return [others[place], *found]
    return None
