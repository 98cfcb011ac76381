"""The application's own emojis and commands, as Discord writes them. Until they are known, words serve."""

import re
from collections.abc import Iterable, Iterator, Sequence

from discord import AppCommandOptionType, HTTPException
from discord.app_commands import AppCommand, AppCommandGroup

from engines.core.words import symbols

EMOJIS: dict[str, dict[str, str]] = {}  # by game and symbol
COMMANDS: dict[str, str] = {}  # by full name
# A backtick in users' text has been escaped.
COMMAND = re.compile(r"(?<!\\)`/([a-z]+(?: [a-z]+)?)`")


def learn_commands(synced: Iterable[AppCommand]) -> None:
    """Remember how to mention each command, from Discord's answer to the sync."""
    COMMANDS.clear()
    COMMANDS.update(pair for command in synced for pair in _mentions(command))


def _mentions(command: AppCommand) -> Iterator[tuple[str, str]]:
    """The full name and mention of a command, or of a group's commands: a group cannot be clicked."""
    children = [
        each
        for each in command.options
        if isinstance(each, AppCommandGroup) and each.type is AppCommandOptionType.subcommand
    ]
    yield from ((child.qualified_name, child.mention) for child in children)
    if not children:
        yield command.name, command.mention


def applied(texts: Sequence[str], game: str, limit: int) -> list[str]:
    """The texts with that game's emojis, and commands that can be clicked. Both give way to the limit."""
    emojis = EMOJIS.get(game, {})
    for pictures in emojis, {}:
        rich = [COMMAND.sub(_mention, symbols.shown(text, pictures)) for text in texts]
        if sum(map(len, rich)) <= limit:
            return rich
    return [symbols.shown(text) for text in texts]


def _mention(command: re.Match[str]) -> str:
    return COMMANDS.get(command[1], command[0])


def forget_deleted(error: Exception) -> bool:
    """Whether a message was refused for an emoji that someone has deleted. Words serve until it is back."""
    refused = isinstance(error, HTTPException) and error.status == 400 and "emoji" in error.text
    if not (refused and EMOJIS):
        return False
    EMOJIS.clear()
    return True
