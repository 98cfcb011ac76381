"""A list of any length, as one reply."""

from collections.abc import Sequence

from bot.ui.messages import Attached, Post
from bot.ui.text import plain
from engines.core.phrases import clip


def report(heading: str, items: Sequence[str]) -> Post:
    """Everything in one reply: those that do not fit are in a file."""
    lines, room = [heading], 1850 - len(heading)
    for line in (f"- {plain(clip(item, 300))}" for item in items):
        if (room := room - len(line) - 1) < 0:
            return Post(
                "\n".join([*lines, f"All {len(items)} are in the file."]),
                file=Attached("all.txt", "\n".join(items)),
            )
        lines.append(line)
    return Post("\n".join(lines))
