"""/archive: a server's past games, and the page of each."""

from typing import NamedTuple

import discord
from discord import app_commands

from bot.cogs.records import messages
from bot.competitions.leagues.names import league_name
from bot.jobs import JobContext
from bot.tables import GameSession, Refusal, TableService
from bot.tables.records.results import result_of
from bot.tables.seats.names import player_name, seat_titles
from bot.tables.viewpoint import Viewpoint
from bot.tables.votes.kinds import ExportProposal
from bot.ui import pictures
from bot.ui.actions import Action, handles
from bot.ui.autocomplete import suggestions, unlabelled
from bot.ui.controls import Button, SelectOption, button, option, rows_of, select
from bot.ui.messages import Page
from bot.ui.reply import Reply
from bot.ui.table_labels import PER_PAGE
from bot.ui.table_text import where
from bot.ui.text import bold, first_lines, mentions, plain, when
from db import Table
from db.leagues import LeagueSummary
from db.tables import PastGames
from engines.core import AnyGame
from engines.core.i18n import N_, _, pgettext
from engines.core.words.phrases import all_of, clip, commas

NO_LEAGUE = N_("I know no such league in the channels that you can see. Choose one of the suggestions.")


class _Place(NamedTuple):
    """A page of the list, as its controls carry it."""

    player_id: int
    game_id: str
    league_id: int
    page: int


@handles(Action.ARCHIVE)
async def show_archive(
    reply: Reply, player_id: int = 0, game_id: str = "", league_id: int = 0, page: int = 0
) -> None:
    """List the past games that the user may see. A filter that is 0 or empty lets all through."""
    filters = [mentions([player_id])] if player_id else []
    if game_id:
        filters.append(reply.service.game(game_id).title)
    if league_id:
        leagues = {league.id: league for league in await _leagues(reply.service, reply.interaction)}
        if league_id not in leagues:
            raise Refusal(NO_LEAGUE())
        filters.append(plain(league_name(leagues[league_id])))
    wanted = _readable(reply.interaction)._replace(player_id=player_id, game=game_id, league_id=league_id)
    await reply.show_result(_list, wanted, max(0, page), filters)


@handles(Action.ARCHIVED_GAME)
async def show_game(
    reply: Reply, player_id: int, game_id: str, league_id: int, page: int, table_id: int
) -> None:
    """Open a game from a page of the list, which may be older than the user's permissions."""
    if not await reply.service.jobs.run(_is_found, _readable(reply.interaction)._replace(table_id=table_id)):
        raise Refusal(_("That game is not in a channel that you can see."))
    await reply.show_from(table_id, _game, reply.person.id, _Place(player_id, game_id, league_id, page))


async def suggest_leagues(
    service: TableService, interaction: discord.Interaction, typed: str
) -> list[app_commands.Choice[str]]:
    """Suggest leagues by their ids, since several seasons share a name."""
    leagues = await _leagues(service, interaction)
    return suggestions(typed, [(str(league.id), league_name(league)) for league in leagues])


async def league_meant(reply: Reply, typed: str) -> int:
    """The id of the league that was chosen. A bare name means the latest season that has begun."""
    leagues, wanted = await _leagues(reply.service, reply.interaction), unlabelled(typed).casefold()
    found = [league for league in leagues if str(league.id) == wanted] or [
        league
        for league in leagues
        if wanted in (unlabelled(league.name).casefold(), unlabelled(league_name(league)).casefold())
    ]
    if not found:
        raise Refusal(NO_LEAGUE())
    return max(found, key=lambda league: (league.round > 0, league.id)).id


def _readable(interaction: discord.Interaction) -> PastGames:
    """All the past games that the user may see. A channel that is in neither list has been deleted."""
    guild, user = interaction.guild, interaction.user
    wanted = PastGames(interaction.guild_id or 0, user.id, [], [])
    if guild and isinstance(user, discord.Member):
        for channel in guild.channels:
            ids = wanted.visible if channel.permissions_for(user).view_channel else wanted.hidden
            ids.append(channel.id)
    return wanted


async def _leagues(service: TableService, interaction: discord.Interaction) -> list[LeagueSummary]:
    """The leagues whose channel the user can see."""
    readable = _readable(interaction)
    async with service.database.read() as store:
        leagues = await store.leagues.on_server(readable.guild_id)
    return [league for league in leagues if (league.parent_id or league.channel_id) in readable.visible]


async def _is_found(context: JobContext, wanted: PastGames) -> bool:
    return bool(await context.store.tables.past(wanted, 0, 1))


async def _list(context: JobContext, wanted: PastGames, page: int, filters: list[str]) -> Page:
    # One more than a page tells whether there is another, without counting them all.
    found = await context.store.tables.past(wanted, page * PER_PAGE, PER_PAGE + 1)
    if not found and page:  # an old control may ask for a page that has gone
        return await _list(context, wanted, 0, filters)
    if not found and filters:
        raise Refusal(_("No such game has ended in the channels that you can see."))
    if not found:
        raise Refusal(_("No game has ended yet in the channels that you can see."))
    lines, options = [f"### {' · '.join([_('Past games'), *filters])}"], []
    for number, table in enumerate(found[:PER_PAGE], page * PER_PAGE + 1):
        if game := context.games.get(table.game):
            lines.append(_line(number, table, game))
            options.append(past_game_option(number, table, game))
    place, turns = _Place(wanted.player_id, wanted.game, wanted.league_id, page), []
    if page:
        turns.append(_turn(pgettext("turns a page", "Later"), place._replace(page=page - 1)))
    if len(found) > PER_PAGE:
        turns.append(_turn(pgettext("turns a page", "Earlier"), place._replace(page=page + 1)))
    opener = [select(_("Open a game"), options, Action.ARCHIVED_GAME, *place)] if options else []
    return Page(["\n".join(lines), opener, turns])


def _turn(label: str, place: _Place) -> Button:
    return button(label, Action.ARCHIVE, *place)


def _line(number: int, table: Table, game: AnyGame) -> str:
    facts = [bold(f"{number}. {game.title}"), clip(plain(table.name), 100), *_when_and_where(table)]
    return f"{' · '.join(filter(None, facts))}\n-# {clip(plain(_outcome(table, game)), 240)}"


def past_game_option(number: int, table: Table, game: AnyGame) -> SelectOption:
    label = " · ".join(filter(None, [f"{number}. {game.title}", table.name]))
    return option(label, str(table.id), _outcome(table, game))


def _when_and_where(table: Table) -> list[str]:
    return [when(table.moved_at, "D"), where(table)]


def _outcome(table: Table, game: AnyGame) -> str:
    """The players and their scores, the winners first. It is not escaped."""
    result = result_of(table)
    if result is None:
        return _("No winner: {players}", players=all_of(seat_titles(table)))
    return commas(
        _("🏆 {name} {score}", name=placing.name, score=placing.score)
        if placing.rank == 1
        else pgettext("a player's final score", "{name} {score}", name=placing.name, score=placing.score)
        for _seat, placing in game.words.results.placings(result, seat_titles(table))
    )


async def _game(session: GameSession, user_id: int, place: _Place) -> Page:
    table, viewpoint = session.table, Viewpoint.of_spectator(session)
    in_words = (await session.store.users.profile(user_id)).text_form
    sheets = [] if in_words else pictures.post(viewpoint)
    facts = [clip(plain(table.name), 200), *_when_and_where(table)]
    lines = [*_result_lines(viewpoint), f"-# {' · '.join(filter(None, facts))}"]
    if not sheets:
        lines.append(first_lines([viewpoint.describe()], 1100))
    buttons = [
        *messages.looking_back(table),
        button(_("Export"), Action.EXPORT, table.id),
        _turn(_("Back to the list"), place),
    ]
    request = await _export_request(session, user_id)
    return Page(["\n".join(filter(None, lines)), *sheets, request, *rows_of(buttons)])


def _result_lines(viewpoint: Viewpoint) -> list[str]:
    table, game, result = viewpoint.table, viewpoint.game, viewpoint.result
    if result is None:
        return [f"### {_('{game} has ended', game=game.title)}", plain(_outcome(table, game))]
    words = game.words.results
    places = (
        _("{rank}. {name}: {score}", rank=placing.rank, name=plain(placing.name), score=placing.score)
        for _seat, placing in words.placings(result, seat_titles(table))
    )
    note = plain(words.note(result, seat_titles(table)))
    return [f"### {messages.winners(table, game, result)}", *map(bold, places), note]


async def _export_request(session: GameSession, user_id: int) -> str:
    """Any request for an export that waits for this user. Its message may have gone with its channel."""
    table, proposal = session.table, ExportProposal.at(session.table)
    holder = (await session.store.holders.at(table.id)).get(user_id)
    if not proposal or not holder or holder.came or holder.position not in proposal.unanswered():
        return ""
    askers = all_of(player_name(table.seats[seat]) for seat in proposal.record.answers)
    return _(
        "{players} would like to export this game, which shows each player's whole deck. "
        "Press Export to allow it.",
        players=plain(askers),
    )
