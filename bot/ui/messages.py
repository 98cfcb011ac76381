"""The two shapes of message, as arguments for discord.py."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any, NamedTuple, TypeVar

import discord

from bot.ui.controls import Row
from render import Picture

ViewT = TypeVar("ViewT", discord.ui.View, discord.ui.LayoutView)


class Attached(NamedTuple):
    name: str
    text: str


@dataclass(frozen=True)
class Post:
    """Text, a picture and a few controls. Its text shows in a push notification."""

    text: str
    rows: Sequence[Row] = ()
    picture: Picture | None = None
    pings: Sequence[int] = ()
    file: Attached | None = None

    def content(self) -> dict[str, Any]:
        view = discord.ui.View()
        for number, row in enumerate(self.rows):
            for control in row:
                control.row = number
                view.add_item(control)
        return {"content": self.text, "view": _unstored(view)}

    def files(self) -> list[discord.File]:
        texts = (
            [discord.File(BytesIO(self.file.text.encode(errors="replace")), self.file.name)]
            if self.file
            else []
        )
        return _files([self.picture]) + texts


@dataclass(frozen=True)
class Page:
    """Text, a picture and controls in any order (Components V2), for private panels."""

    blocks: Sequence[str | Picture | Row]

    @property
    def rows(self) -> list[Row]:
        return [block for block in self.blocks if not isinstance(block, str | Picture)]

    def content(self) -> dict[str, Any]:
        view = discord.ui.LayoutView()
        for block in filter(None, self.blocks):
            if isinstance(block, str):
                view.add_item(discord.ui.TextDisplay(block))
            elif isinstance(block, Picture):
                item = discord.MediaGalleryItem("attachment://board.png", description=block.alt)
                view.add_item(discord.ui.MediaGallery(item))
            else:
                view.add_item(discord.ui.ActionRow(*block))
        return {"view": _unstored(view)}

    def files(self) -> list[discord.File]:
        return _files(self.blocks)


Message = Post | Page


def to_send(message: Message) -> dict[str, Any]:
    return {**message.content(), "files": message.files(), "allowed_mentions": _allowed(message)}


def to_edit(message: Message) -> dict[str, Any]:
    """An edit pings nobody, but it takes the highlight from any mention that it does not allow."""
    return {**message.content(), "attachments": message.files(), "allowed_mentions": _allowed(message)}


def _allowed(message: Message) -> discord.AllowedMentions:
    pings = message.pings if isinstance(message, Post) else ()
    return discord.AllowedMentions(
        everyone=False, roles=False, users=[discord.Object(user) for user in pings]
    )


def _files(blocks: Sequence[object]) -> list[discord.File]:
    pictures = (block for block in blocks if isinstance(block, Picture))
    return [discord.File(BytesIO(picture.png), "board.png", description=picture.alt) for picture in pictures]


def _unstored(view: ViewT) -> ViewT:
    """Clicks are routed by id, so discord.py need not keep the view, and a stopped one it does not."""
    view.stop()
    return view
