"""Handfuls of like things, such as marbles or dice, as a count for each kind."""

from typing import TypeVar

T = TypeVar("T")
Counts = tuple[int, ...]


def changed(counts: Counts, kind: int, by: int) -> Counts:
    items = list(counts)
    items[kind] += by
    return tuple(items)


def plus(counts: Counts, more: Counts) -> Counts:
    return tuple(map(int.__add__, counts, more))


def minus(counts: Counts, fewer: Counts) -> Counts:
    return tuple(map(int.__sub__, counts, fewer))


def holds(counts: Counts, part: Counts) -> bool:
    return all(map(int.__ge__, counts, part))


def kinds(counts: Counts) -> list[int]:
    """Those of which there are any."""
    return [kind for kind, count in enumerate(counts) if count]


def replaced(things: tuple[T, ...], at: int, thing: T) -> tuple[T, ...]:
    return (*things[:at], thing, *things[at + 1 :])


def without(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    """One fewer of it."""
    at = things.index(thing)
    return things[:at] + things[at + 1 :]
