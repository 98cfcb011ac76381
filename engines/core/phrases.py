"""Small pieces of English that every game's words need."""

from collections.abc import Iterable, Sequence
from itertools import groupby


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {plural or noun + 's'}"


def series(items: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves names alone."""
    return text[:1].upper() + text[1:]


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1].rstrip()}…"


def handful(counts: Sequence[int], kinds: Sequence[str], empty: str) -> str:
    """As in "2 red + 1 blue"."""
    return (
        " + ".join(f"{number} {kind}" for kind, number in zip(kinds, counts, strict=True) if number) or empty
    )


def runs(deeds: Iterable[str]) -> list[str]:
    """Each once, with "twice" or "3 times" if it comes so often in a row."""
    counted = ((deed, len(list(run))) for deed, run in groupby(deeds))
    return [deed + {1: "", 2: " twice"}.get(times, f" {times} times") for deed, times in counted]


def noted(text: str, facts: Iterable[str]) -> str:
    """With those facts that are not empty, in brackets."""
    told = "; ".join(filter(None, facts))
    return f"{text} ({told})" if told else text
