"""Small pieces of English that every game's words need."""

from collections.abc import Sequence


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {plural or noun + 's'}"


def series(items: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves names alone."""
    return text[:1].upper() + text[1:]
