"""Marks in a sentence for what may be shown as a small picture: a marble, a die's face, a resource.

They go in a prompt's question, detail, notes and hints, and in a story. All else is words alone.
"""

import re
from collections.abc import Mapping
from types import MappingProxyType

# Unicode keeps these for a program's own use.
START, MIDDLE, END = "\ufdd0", "\ufdd1", "\ufdd2"
SYMBOL = re.compile(f"{START}([a-z0-9]+){MIDDLE}([^{START}-{END}]*){END}")
# What is left of a mark when its text is cut short.
BROKEN = re.compile(f"{START}[a-z0-9]*{MIDDLE}?|[{START}-{END}]")


def symbol(key: str, words: str) -> str:
    """Mark words that a picture may replace. A key is up to 12 small letters and digits."""
    return f"{START}{key}{MIDDLE}{words}{END}"


def beside(key: str, words: str) -> str:
    """Mark words that a picture may go before. The words stay."""
    return symbol(key, "") + words


def seat_key(seat: int) -> str:
    return f"seat{seat + 1}"


def shown(text: str, pictures: Mapping[str, str] = MappingProxyType({})) -> str:
    """Replace each mark with its picture if there is one, or else with its words."""

    def one(mark: re.Match[str]) -> str:
        key, words = mark.groups()
        if key not in pictures:
            return words
        return pictures[key] if words else f"{pictures[key]}\N{NO-BREAK SPACE}"

    return BROKEN.sub("", SYMBOL.sub(one, text))


def keys(text: str) -> set[str]:
    """The keys of the pictures that a text's marks ask for."""
    return {key for key, _ in SYMBOL.findall(text)}


def unmarked(text: str) -> str:
    """Remove the marking characters from users' text, so that it cannot pass for a mark."""
    return re.sub(f"[{START}-{END}]", "", text)
