"""The short, pictured forms that prompts and the story use."""

import re
from collections.abc import Iterable

from engines.core.words.phrases import count
from engines.core.words.symbols import beside, shown, symbol
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.marbles import COLOURS
from engines.gizmos.words.cards import effect_totals

LONGEST_HINT = 100  # of an option in a list
COLOUR = re.compile(rf"\b({'|'.join(COLOURS)})\b")
POINTS = re.compile(r"(?<=\d )points?\b")
GAINS = {
    "draw": beside("draw", "draw {number}"),
    "pick": beside("pick", "pick {number}"),
    "file": beside("file", "file {number}"),
    "research": beside("research", "research {number}"),
    "free_build": beside("build", "build {number} free"),
}


def pictured(text: str) -> str:
    """With marbles for the colours and a star for points. Not for players' names, nor for marked text."""
    text = COLOUR.sub(lambda found: symbol(found[0], found[0]), text)
    return POINTS.sub(lambda found: symbol("points", found[0]), text)


def gains(gizmos: Iterable[GizmosCard], room: int | None = None) -> str:
    """What some triggered gizmos give in all: "pick 2, gain 1 point". `room` is the ring's."""
    totals = effect_totals(gizmos, room)
    text = ", ".join(
        pictured(f"gain {count(total, 'point')}") if op == "vp" else GAINS[op].format(number=total)
        for op, total in totals.items()
    )
    if room is not None and totals["pick"] + totals["draw"] > room:
        return f"{text} (room for {room})"
    return text


def fitting(*hints: str) -> str:
    """The first that a list would not cut short, or else the last."""
    return next((hint for hint in hints if len(shown(hint)) <= LONGEST_HINT), hints[-1])
