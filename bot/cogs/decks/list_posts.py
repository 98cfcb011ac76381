"""A reply that lists any number of things, and may have pictures."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import discord

from bot.ui.messages import Attached, Message, Page, Post
from bot.ui.text import plain
from engines.core.i18n import ngettext
from engines.core.words.phrases import (
    clip,
)
from render import Picture

ROOM = 1850  # characters, which leaves some for the line about the file


@dataclass(frozen=True)
class ListPost(Post):
    """A post that can also carry sheets of pictures, and a file with the lines that did not fit."""

    overflow: Attached | None = None  # a second file, after the post's own
    sheets: Sequence[Picture] = ()

    def message(self) -> Message:
        """The message to send.

        Only a page shows several sheets whole, but it hides text files. Beside those, one sheet must do.
        """
        if len(self.sheets) > 1 and not (self.file or self.overflow):
            return Page([self.text, *self.sheets])
        return replace(self, picture=next(iter(self.sheets), None))

    def files(self) -> list[discord.File]:
        return super().files() + Post("", file=self.overflow).files()


def list_post(heading: str, items: Sequence[str]) -> ListPost:
    """A heading in Markdown over items in plain text. If they do not all fit, a file has them."""
    lines, room = [heading], ROOM - len(heading)
    for item in items:
        line = f"- {plain(clip(item, 300))}"
        room -= len(line) + 1
        if room < 0:
            lines.append(
                ngettext("The {count} line is in the file.", "All {count} are in the file.", len(items))
            )
            return ListPost("\n".join(lines), overflow=Attached("all.txt", "\n".join(items)))
        lines.append(line)
    return ListPost("\n".join(lines))
