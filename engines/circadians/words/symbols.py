"""The symbols in messages. A resource, a place and a track have their own ids as keys."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from engines.circadians.components.effects import Instant
from engines.circadians.components.goods import KINDS
from engines.core.counts import kinds
from engines.core.words.symbols import symbol

POINTS, RIVAL, CANTINA = "points", "rival", "cantina"
FARM, UPGRADE, HARVESTER = "farm", "upgrade", "harvester"
THINGS = {
    "take_farm": FARM,
    "lose_farm": FARM,
    "take_upgrade": UPGRADE,
    "lose_upgrade": UPGRADE,
    "move": HARVESTER,
    "play_item": "card",
}
_pictured = ContextVar("pictured", default=False)


@contextmanager
def pictured() -> Iterator[None]:
    """Give a symbol to each amount that is worded inside the block. Elsewhere amounts are words alone."""
    token = _pictured.set(True)
    try:
        yield
    finally:
        _pictured.reset(token)


def counted(key: str, number: object, amount: str) -> str:
    """An amount such as "3 gems". Where amounts are pictured, the symbol takes the place of its noun."""
    before, figure, after = amount.partition(str(number))
    if not _pictured.get() or not figure:
        return amount
    # In some languages the noun comes before its number.
    return symbol(key, before) + figure + after if before else figure + symbol(key, after)


def face_key(value: int) -> str:
    return f"face{value}"


def face(value: int, words: str = "") -> str:
    """A die's face, which in words is its value unless others are given."""
    return symbol(face_key(value), words or str(value))


def key_of(effect: Instant) -> str:
    """The symbol that best stands for an effect, if any does."""
    if effect.op == "gain":
        return KINDS[max(kinds(effect.get))] if any(effect.get) else ""
    if effect.op == "lose":
        return KINDS[max(kinds(effect.what))] if any(effect.what) else ""
    return THINGS.get(effect.op, "")
