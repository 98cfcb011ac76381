"""Plain text made safe and short enough for Discord."""

import re
from collections.abc import Sequence

import discord

from engines.core.words.phrases import all_of, clip
from engines.core.words.symbols import shown, unmarked

MORE = "… "
LONGEST_NAME = 50  # of a table or a league
# What discord.py's escaping lets through: channels and timestamps, links, invitations, numbered lists.
MISSED = re.compile(r"<(?=\S)|:(?=//)|discord(?=\.gg)|^\d+(?=[.)] )")
COMMAND = re.compile(
    r"(?<![\w/])/(?:game (?:new|join|leave|start|status|resign|end|pause|resume|replace|rewind|export|move)"
    r"|deck (?:list|delete|import|swap|rename|add|remove)|cards (?:list|remove)"
    r"|queue (?:join|leave|status)|league (?:new|join|leave|start|standings|list|manage)|archive|server"
    r"|review|sandbox|diagnose|learn|undo|board|log|help|rules|play|plan|games|tables|away|settings)\b",
    re.ASCII,  # Japanese may touch a command on either side
)


def plain(text: str) -> str:
    """Escape a text, so that no Markdown, mention, timestamp or link survives."""
    escaped = discord.utils.escape_mentions(discord.utils.escape_markdown(text, ignore_links=False))
    return MISSED.sub(lambda mark: f"{mark[0]}\u200b", escaped)


def tidy_name(typed: str) -> str:
    """A name that a user gives to something, on one line."""
    return " ".join(unmarked(typed).split())[:LONGEST_NAME]


def advice(text: str) -> str:
    """Escape a text as `plain` does, and set off the commands that it names."""
    return COMMAND.sub(lambda command: f"`{command[0]}`", plain(text))


def latest(lines: Sequence[str], limit: int) -> str:
    """As many of the last lines as fit, escaped, after an ellipsis if there were more. One at least."""
    kept: list[str] = []
    for line in map(plain, reversed(lines)):
        if len(shown(line)) + len(MORE) > limit:
            if kept:
                kept[-1] = MORE + kept[-1]
            elif limit > 40:
                kept.append(_shortened(line, limit))
            break
        limit -= len(shown(line)) + 1
        kept.append(line)
    return "\n".join(reversed(kept))


def _shortened(line: str, limit: int) -> str:
    """Cut a line short at a space or a Japanese comma or stop, so as to split no escape."""
    while len(shown(line)) >= limit and (cut := max(map(line.rfind, " 、。"))) >= 0:
        line = line[:cut]
    return f"{line}…" if len(shown(line)) < limit else clip(shown(line), limit)


def first_lines(lines: Sequence[str], limit: int) -> str:
    """As many of the first lines as fit, escaped. A first that is too long is cut short."""
    text = clip(plain(lines[0]), limit) if limit > 40 else ""
    for line in map(plain, lines[1:]):
        if len(text) + len(line) >= limit:
            break
        text += f"\n{line}"
    return text


def when(time: float, style: str = "R") -> str:
    """A time that Discord shows in each reader's own zone, by default as in "in 2 days"."""
    return f"<t:{time:.0f}:{style}>"


def bold(text: str) -> str:
    return f"**{text}**"


def mentions(user_ids: Sequence[int | None]) -> str:
    return all_of([f"<@{user_id}>" for user_id in user_ids])
