"""A lobby's Options page: its pace, rating, hints, language, computers' levels and the game's own options."""

import json
from collections.abc import Awaitable, Callable

from bot.cogs.lobby import messages
from bot.tables.lobby import options, seating, start, terms
from bot.tables.seats.names import player_name
from bot.ui import switches
from bot.ui.actions import Action, handles
from bot.ui.controls import Row, next_steps, option, select
from bot.ui.messages import Page
from bot.ui.reply import Reply
from bot.ui.text import bold
from db import Table
from engines.core import AnyGame
from engines.core.i18n import _, ngettext, pgettext


@handles(Action.OPTIONS)
async def show_options(reply: Reply, table_id: int) -> None:
    async with reply.service.read(table_id) as session:
        table = session.table
    blocks = [
        f"### {_('Options for this game of {game}', game=session.game.title)}",
        _("If you change one, the others are asked to accept it."),
        *_size(table, session.game),
        *_pace(table),
        *_rating(table),
        *_hints(table),
        *_language(table),
        *_levels(table),
        *switches.blocks(session.options, Action.SET_OPTION, table_id),
    ]
    await reply.show(Page(blocks))


def _size(table: Table, game: AnyGame) -> list[Row]:
    size = seating.size(table, game)
    choices = [
        option(ngettext("For {count} player", "For {count} players", each), str(each), chosen=each == size)
        for each in game.players
    ]
    return [[select(_("Players"), choices, Action.SET_SIZE, table.id)]] if len(choices) > 1 else []


def _pace(table: Table) -> list[str | Row]:
    about = _("How long each player has for a turn, before the others may vote on going on without them.")
    return [f"**{_('Pace')}**\n{about}", [switches.pace_select(table.pace, Action.SET_PACE, table.id)]]


def _rating(table: Table) -> list[str | Row]:
    title = pgettext("whether a game is rated", "Rating")
    about = _("Games with computer seats or custom cards are never rated.")
    choices = [
        option(_("Rated"), "yes", chosen=table.rated),
        option(_("Not rated"), "no", chosen=not table.rated),
    ]
    return [f"**{title}**\n{about}", [select(title, choices, Action.SET_RATED, table.id)]]


def _hints(table: Table) -> list[str | Row]:
    title, allowed = _("Hints"), terms.allows_hints(table)
    about = _("Whether `/hint` shows a player what the hard computer would do.")
    choices = [
        option(pgettext("hints", "Allowed"), "yes", chosen=allowed),
        option(pgettext("hints", "Not allowed"), "no", chosen=not allowed),
    ]
    return [f"**{title}**\n{about}", [select(title, choices, Action.SET_HINTS, table.id)]]


def _language(table: Table) -> list[str | Row]:
    about = _("**Language** of the channel. Each player's panel and DMs are in their own.")
    return [about, [switches.language_select(table.language, Action.SET_TABLE_LANGUAGE, table.id)]]


def _levels(table: Table) -> list[str | Row]:
    """A select for each of several computers. The lobby's own message has one for them all."""
    levels = {index: seat.computer for index, seat in enumerate(table.seats) if seat.computer}
    blocks: list[str | Row] = []
    if len(levels) > 1:
        for index, level in levels.items():
            blocks.append(bold(player_name(table.seats[index])))
            blocks.append([switches.level_select(level, Action.SET_LEVEL, table.id, index)])
    return blocks


@handles(Action.SET_SIZE)
async def set_size(reply: Reply, table_id: int, wanted: int) -> None:
    await _change(reply, table_id, options.set_wanted, wanted)


@handles(Action.SET_PACE)
async def set_pace(reply: Reply, table_id: int, seconds: int) -> None:
    await _change(reply, table_id, options.set_pace, seconds)


@handles(Action.SET_RATED)
async def set_rated(reply: Reply, table_id: int, rated: bool) -> None:
    await _change(reply, table_id, options.set_rated, rated)


@handles(Action.SET_HINTS)
async def set_hints(reply: Reply, table_id: int, allowed: bool) -> None:
    await _change(reply, table_id, options.set_hints, allowed)


@handles(Action.SET_TABLE_LANGUAGE)
async def set_language(reply: Reply, table_id: int, code: str) -> None:
    await _change(reply, table_id, options.set_language, code)


@handles(Action.SET_LEVEL)
async def set_level(reply: Reply, table_id: int, seat: int, level: options.Level) -> None:
    await _change(reply, table_id, options.set_level, level, seat)


@handles(Action.SET_ALL_LEVELS, answered_in_channel=True)
async def set_all_levels(reply: Reply, table_id: int, level: options.Level) -> None:
    await reply.service.apply(table_id, start.arrange, options.set_level, reply.person, level, None)


@handles(Action.SET_OPTION)
async def set_option(reply: Reply, table_id: int, name: str, value: str) -> None:
    await _change(reply, table_id, options.set_option, name, json.loads(value))


async def _change(
    reply: Reply, table_id: int, change: Callable[..., Awaitable[None]], *arguments: object
) -> None:
    table = (await reply.service.apply(table_id, start.arrange, change, reply.person, *arguments)).table
    if table.status == "lobby":
        await show_options(reply, table_id)
    else:
        await reply.show(Page([messages.next_step(table), *next_steps(table, reply.person.id)]))
