"""The two shapes of message, as arguments for discord.py."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import count
from typing import Any, NamedTuple, TypeVar

import discord

from bot.ui import markup
from bot.ui.controls import Button, Row, as_item
from bot.ui.discord_errors import ARCHIVED
from engines.core.words.symbols import shown
from render import Picture

POST_LIMIT, PAGE_LIMIT = 2000, 4000  # characters
ViewT = TypeVar("ViewT", discord.ui.View, discord.ui.LayoutView)


class Attached(NamedTuple):
    """A file to send with a post."""

    name: str
    content: str | bytes
    alt: str | None = None


@dataclass(frozen=True)
class Post:
    """Text, a picture and a few controls. Its text shows in a push notification."""

    text: str
    rows: Sequence[Row] = ()
    picture: Picture | None = None
    pings: Sequence[int] = ()
    file: Attached | None = None
    role_pings: Sequence[int] = ()

    @property
    def texts(self) -> list[str]:
        """Its texts as they are sent, with commands that can be clicked."""
        return markup.applied([self.text], "", POST_LIMIT)

    def content(self) -> dict[str, Any]:
        view = discord.ui.View()
        for number, row in enumerate(self.rows):
            for control in row:
                item = as_item(control, {})
                item.row = number
                view.add_item(item)
        return {"content": self.texts[0], "view": _unstored(view)}

    def files(self) -> list[discord.File]:
        files = _files([self.picture])
        if self.file:
            name, content, alt = self.file
            data = content.encode(errors="replace") if isinstance(content, str) else content
            files.append(discord.File(BytesIO(data), name, description=alt))
        return files


@dataclass(frozen=True)
class ButtonSection:
    """Text with a button beside it."""

    text: str
    button: Button


@dataclass(frozen=True)
class Container:
    """Text in a frame with a coloured edge. Pictures and buttons stay outside, where they have more width."""

    colour: str
    text: str


Block = str | Picture | Row | ButtonSection | Container


@dataclass(frozen=True)
class Page:
    """Text, pictures and controls in any order (Components V2). It has no text for a push."""

    blocks: Sequence[Block]
    emojis: str = ""  # the game whose symbols are shown as emojis, unless they are to be words
    pings: Sequence[int] = ()

    @property
    def rows(self) -> list[Row]:
        flat = ([each.button] if isinstance(each, ButtonSection) else each for each in self.blocks)
        return [block for block in flat if isinstance(block, list)]

    @property
    def texts(self) -> list[str]:
        return markup.applied(_texts(self.blocks), self.emojis, PAGE_LIMIT)

    def content(self) -> dict[str, Any]:
        texts, numbers, emojis = iter(self.texts), count(), markup.EMOJIS.get(self.emojis, {})

        def item(block: Block) -> discord.ui.Item[Any]:
            match block:
                case str():
                    return discord.ui.TextDisplay(next(texts))
                case Picture():  # Discord would crop two in one gallery
                    url = f"attachment://{_file_name(next(numbers))}"
                    return discord.ui.MediaGallery(discord.MediaGalleryItem(url, description=block.alt))
                case ButtonSection():
                    return discord.ui.Section(next(texts), accessory=as_item(block.button, {}))
                case Container():
                    colour = discord.Colour.from_str(block.colour)
                    return discord.ui.Container(discord.ui.TextDisplay(next(texts)), accent_colour=colour)
            return discord.ui.ActionRow(*(as_item(control, emojis) for control in block))

        view = discord.ui.LayoutView()
        for block in filter(None, self.blocks):
            view.add_item(item(block))
        return {"view": _unstored(view)}

    def files(self) -> list[discord.File]:
        return _files(self.blocks)


def length(blocks: Sequence[Block]) -> int:
    """How many characters the blocks' texts have, with symbols as words."""
    return sum(len(shown(text)) for text in _texts(blocks))


def _texts(blocks: Sequence[Block]) -> list[str]:
    flat = (
        block.text if isinstance(block, ButtonSection | Container) else block
        for block in filter(None, blocks)
    )
    return [block for block in flat if isinstance(block, str)]


Message = Post | Page


def within_limit(message: Message) -> Message:
    """A post of words alone that is too long, as a translation can be, becomes a page, which holds more."""
    if (
        isinstance(message, Post)
        and not (message.picture or message.file)
        and len(message.texts[0]) > POST_LIMIT
    ):
        return Page([message.text, *message.rows])
    return message


def to_send(message: Message) -> dict[str, Any]:
    """The arguments that send a message."""
    return {**message.content(), "files": message.files(), "allowed_mentions": _allowed(message)}


def to_edit(message: Message) -> dict[str, Any]:
    """The arguments that edit another message into this one.

    An edit pings nobody, but it takes the highlight from any mention that it does not allow.
    """
    return {**message.content(), "attachments": message.files(), "allowed_mentions": _allowed(message)}


def _allowed(message: Message) -> discord.AllowedMentions:
    roles = [discord.Object(role) for role in message.role_pings] if isinstance(message, Post) else []
    users = [discord.Object(user) for user in message.pings]
    return discord.AllowedMentions(everyone=False, roles=roles or False, users=users)


def _files(blocks: Sequence[object]) -> list[discord.File]:
    pictures = (block for block in blocks if isinstance(block, Picture))
    return [
        discord.File(BytesIO(picture.png), _file_name(number), description=picture.alt)
        for number, picture in enumerate(pictures)
    ]


def _file_name(number: int) -> str:
    return f"board-{number + 1}.png" if number else "board.png"


def _unstored(view: ViewT) -> ViewT:
    """Stop a view, so that discord.py does not keep it. It need not, since clicks are routed by id."""
    view.stop()
    return view


async def delete_quietly(channel: discord.PartialMessageable, message_id: int) -> None:
    """Delete a message if Discord lets us. Only tidiness is at stake: old controls refuse themselves."""
    try:
        await channel.get_partial_message(message_id).delete()
    except discord.HTTPException as error:
        if error.status not in (403, 404) and error.code != ARCHIVED:
            raise
