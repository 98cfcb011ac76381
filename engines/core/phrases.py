"""Small pieces of English that every game's words need."""

from collections.abc import Sequence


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
