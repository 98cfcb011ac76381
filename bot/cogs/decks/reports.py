"""A list of any length, as one reply."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import discord

from bot.ui.messages import Attached, Message, Page, Post
from bot.ui.text import plain
from engines.core.words.phrases import clip
from render import Picture


@dataclass(frozen=True)
class Report(Post):
    overflow: Attached | None = None  # a second file, after the post's own
    sheets: Sequence[Picture] = ()

    def message(self) -> Message:
        """Only a page shows several sheets whole, but it hides text files. Beside those, one must do."""
        if len(self.sheets) > 1 and not (self.file or self.overflow):
            return Page([self.text, *self.sheets])
        return replace(self, picture=next(iter(self.sheets), None))

    def files(self) -> list[discord.File]:
        return super().files() + Post("", file=self.overflow).files()


def report(heading: str, items: Sequence[str]) -> Report:
    """Everything in one reply: those that do not fit are in a file."""
    lines, room = [heading], 1850 - len(heading)
    for line in (f"- {plain(clip(item, 300))}" for item in items):
        if (room := room - len(line) - 1) < 0:
            return Report(
                "\n".join([*lines, f"All {len(items)} are in the file."]),
                overflow=Attached("all.txt", "\n".join(items)),
            )
        lines.append(line)
    return Report("\n".join(lines))
