"""The threads that the bot opens for tables: where they go, and in a forum their tags."""

import re
from collections.abc import Callable
from functools import partial
from typing import Final

import discord

from bot.ui.permissions import lacking
from db.records import Status
from engines.core import AnyGame
from engines.core.i18n import LANGUAGES, NP_, _, speaking
from engines.core.words.phrases import clip

Venue = discord.TextChannel | discord.ForumChannel
WEEK: Final = 10080  # minutes; the longest that Discord keeps an idle thread listed
LONGEST_NAME, LONGEST_TAG, MOST_TAGS = 100, 20, 5
LOBBY, PLAYING, FINISHED = STATE_TAGS = (
    NP_("a forum's tag for a table", "Lobby"),
    NP_("a forum's tag for a table", "Playing"),
    NP_("a forum's tag for a table", "Finished"),
)


def lacking_in(venue: Venue) -> discord.Permissions:
    """The permissions that the bot needs to run a game in a new thread there, and does not have."""
    granted = venue.permissions_for(venue.guild.me)
    if isinstance(venue, discord.TextChannel):
        return lacking(granted, in_thread=True, opens_it=True)
    return lacking(granted, in_thread=True) | lacking(granted, in_thread=False)  # a post takes Send Messages


def name_as_kept(name: str) -> str:
    """A thread's name as Discord will have it."""
    return clip(" ".join(name.split()), LONGEST_NAME)


async def create(venue: Venue, name: str, game: AnyGame, status: Status) -> discord.Thread:
    if isinstance(venue, discord.TextChannel):
        return await venue.create_thread(
            name=name_as_kept(name), type=discord.ChannelType.public_thread, auto_archive_duration=WEEK
        )
    tags = tags_for(venue, game, status)
    if not tags and venue.flags.require_tag:
        tags = [tag for tag in venue.available_tags if not tag.moderated][:1]
    opening = _("A table of **{game}**.", game=game.title)
    post = await venue.create_thread(
        name=name_as_kept(name), content=opening, applied_tags=tags, auto_archive_duration=WEEK
    )
    return post.thread


def missing_tags(forum: discord.ForumChannel, games: list[AnyGame]) -> list[str]:
    """The tags that the bot would use, and that the forum has in no language."""
    known = {tag.name.casefold() for tag in forum.available_tags}
    return [name() for name in _namers(games) if not known & _spellings(name)]


def tags_for(forum: discord.ForumChannel, game: AnyGame, status: Status) -> list[discord.ForumTag]:
    """Those of the forum's tags that name this game and its state."""
    state = {"lobby": LOBBY, "playing": PLAYING}.get(status, FINISHED)
    wanted = _spellings(partial(_game_tag, game), state)
    usable = (tag for tag in forum.available_tags if not tag.moderated)
    return [tag for tag in usable if tag.name.casefold() in wanted][:MOST_TAGS]


def retagged(
    thread: discord.Thread, games: list[AnyGame], game: AnyGame, status: Status
) -> list[discord.ForumTag]:
    """A post's tags once they say how its table stands. Those that people have added stay."""
    if not isinstance(thread.parent, discord.ForumChannel):
        return []
    ours = _spellings(*_namers(games))
    theirs = [tag for tag in thread.applied_tags if tag.name.casefold() not in ours]
    return [*tags_for(thread.parent, game, status), *theirs][:MOST_TAGS] or thread.applied_tags


def _namers(games: list[AnyGame]) -> list[Callable[[], str]]:
    return [*(partial(_game_tag, game) for game in games), *STATE_TAGS]


def _spellings(*namers: Callable[[], str]) -> set[str]:
    """These tags in every language, since tables in any may share a forum."""
    found = set[str]()
    for each in LANGUAGES.values():
        with speaking(each):
            found.update(name().casefold() for name in namers)
    return found


def _game_tag(game: AnyGame) -> str:
    return re.split("[:\uff1a]", game.title)[0][:LONGEST_TAG].strip()
