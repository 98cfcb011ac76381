"""Which table a command is meant for."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

import discord
from discord import app_commands
from rapidfuzz import fuzz, process, utils

from bot.tables import Hall, Refusal, pace
from bot.ui.answers.listing import table_option
from bot.ui.controls import MOST_OPTIONS, select
from bot.ui.messages import Post
from bot.ui.reply import Reply
from db import Table
from engines.core.phrases import clip, count

NO_GAME = "There is no game in this channel. Open one with /game new."


async def candidates(
    hall: Hall, interaction: discord.Interaction, game_id: str | None = None, to_move: bool = False
) -> list[Table]:
    """A channel's own table; in a DM the user's, or for a move those of them that wait for one."""
    if interaction.guild_id is not None:
        table = await hall.latest_in(interaction.channel_id or 0)
        return [table] if table else []
    user_id = interaction.user.id
    running = (table for table in await hall.tables_of(user_id) if table.status == "playing")
    tables = [table for table in running if game_id in (None, table.game)]
    return (to_move and [table for table in tables if table.seat_of(user_id) in table.waiting]) or tables


async def table_for(
    reply: Reply, then: str = "play", game_id: str | None = None, to_move: bool = False, typed: bool = False
) -> int | None:
    """The table's id; or, among several, none yet: the user is asked, and the answer does `then`."""
    tables = await candidates(reply.hall, reply.interaction, game_id, to_move)
    if not tables and reply.in_dm:
        raise Refusal("You have no such game under way. Open one in a server's channel with /game new.")
    if not tables:
        raise Refusal(NO_GAME)
    if game_id not in (None, tables[0].game):
        raise Refusal(f"The game here is {reply.hall.games[tables[0].game].title}.", tables[0])
    if len(tables) == 1:
        return tables[0].id
    options = [table_option(reply, table) for table in tables[:MOST_OPTIONS]]
    text = (
        "Which table?"
        if not (to_move or typed)
        else "That could be meant for several tables, so nothing changed. Open one:"
    )
    text += f" These are the first {MOST_OPTIONS}; use its channel for any other." * (
        len(tables) > MOST_OPTIONS
    )
    await reply.show(Post(text, [[select("Choose a table", options, "table", then)]]))
    return None


async def table_here(reply: Reply) -> int:
    table = await reply.hall.latest_in(reply.interaction.channel_id or 0)
    if table is None:
        raise Refusal(NO_GAME)
    return table.id


def suggestions(typed: str, choices: Iterable[tuple[str, str]]) -> list[app_commands.Choice[str]]:
    """Of these values with their labels, the ones that contain what was typed, or else resemble it."""
    labels = dict(choices)
    words = typed.casefold().split()
    found = [
        value for value in labels if all(word in f"{value} {labels[value]}".casefold() for word in words)
    ]
    found.sort(key=lambda value: not value.casefold().startswith(" ".join(words)))
    if not found:
        near = process.extract(
            typed, list(labels), scorer=fuzz.ratio, processor=utils.default_process, score_cutoff=55
        )
        found = [value for value, _, _ in near]
    return [app_commands.Choice(name=clip(labels[value], 100), value=value) for value in found[:MOST_OPTIONS]]


def game_choices(hall: Hall) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=game.title, value=game.id) for game in hall.games.values()]


def durations(typed: str, usual: Sequence[str]) -> list[app_commands.Choice[str]]:
    """A bare number is offered with each unit, and anything else that reads as a time as it is."""
    typed = typed.strip()[:60]
    if typed.isdecimal():
        usual = [count(int(typed), unit) for unit in ("minute", "hour", "day")]
    elif typed:
        with suppress(Refusal):
            usual, typed = [pace.spoken(pace.duration(typed))], ""
    return suggestions(typed, zip(usual, usual, strict=True))


def usual_paces(typed: str) -> list[app_commands.Choice[str]]:
    return durations(typed, [pace.spoken(each) for each in pace.COMMON])
