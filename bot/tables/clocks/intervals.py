"""Arithmetic on stretches of time. Intervals come in order of their starts, and may go on without end."""

from collections import deque
from collections.abc import Iterable, Iterator
from math import inf

from db.records import Interval


def advance(start: float, seconds: float, stops: Iterable[Interval]) -> float:
    """The moment when a clock that starts at `start` has run for so long. It stands still in the stops."""
    for begins, ends in stops:
        if begins >= start + seconds:
            break
        if ends > start:
            seconds -= max(0, begins - start)
            start = ends
    return start + seconds


def union(intervals: Iterable[Interval]) -> list[Interval]:
    """Merge the intervals that touch or overlap. They may come in any order."""
    merged: list[Interval] = []
    for begins, ends in sorted(intervals):
        if merged and begins <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(merged[-1][1], ends))
        elif begins < ends:
            merged.append((begins, ends))
    return merged


def until(intervals: Iterable[Interval], end: float) -> Iterator[Interval]:
    """The intervals, cut off at `end`."""
    for begins, ends in intervals:
        if begins >= end:
            return
        yield begins, min(ends, end)


def rationed(wanted: Iterable[Interval], most: float, window: float) -> Iterator[Interval]:
    """The earliest parts of the intervals that come to at most `most` in any `window`.

    The intervals must not overlap.
    """
    # Each piece of the ration, and when it is available: one that is spent comes back a window later.
    pieces = deque([(-inf, most)])
    for begins, ends in wanted:
        while (begins := max(begins, pieces[0][0])) < ends:
            available, length = pieces.popleft()
            spent = min(length, ends - begins)
            if spent < length:
                pieces.appendleft((available + spent, length - spent))
            pieces.append((begins + window, spent))
            yield begins, begins + spent
            begins += spent
