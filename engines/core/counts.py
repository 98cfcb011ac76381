"""Handfuls of like things, such as marbles or dice, as a count for each kind."""

from collections.abc import Collection
from functools import lru_cache
from operator import add, ge, sub
from typing import TypeVar

T = TypeVar("T")
Counts = tuple[int, ...]


def changed(counts: Counts, kind: int, by: int) -> Counts:
    items = list(counts)
    items[kind] += by
    return tuple(items)


def plus(counts: Counts, more: Counts) -> Counts:
    return tuple(map(add, counts, more))


def minus(counts: Counts, fewer: Counts) -> Counts:
    return tuple(map(sub, counts, fewer))


def holds(counts: Counts, part: Counts) -> bool:
    """Whether `counts` has at least as many of each kind as `part`."""
    return all(map(ge, counts, part))


@lru_cache(maxsize=4096)
def kinds(counts: Counts) -> tuple[int, ...]:
    """The kinds whose count is not zero."""
    return tuple(kind for kind, count in enumerate(counts) if count)


def replaced(things: tuple[T, ...], at: int, thing: T) -> tuple[T, ...]:
    items = list(things)
    items[at] = thing
    return tuple(items)


def without(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    """The things, less the first that equals `thing`."""
    at = things.index(thing)
    return things[:at] + things[at + 1 :]


def unbeaten(handfuls: Collection[Counts]) -> list[Counts]:
    """The handfuls that are not contained in another."""
    return [each for each in handfuls if not any(other != each and holds(other, each) for other in handfuls)]
