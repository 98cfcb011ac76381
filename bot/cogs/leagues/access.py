"""Which league a command means, who may look at one, and who may run it."""

from collections.abc import Callable

import discord

from bot.cogs.leagues import wording
from bot.competitions.leagues import session
from bot.competitions.leagues.names import league_name
from bot.tables import Refusal
from bot.tables.clocks.pace import DAY
from bot.ui import channels
from bot.ui.actions import ROUTES, Action, handles
from bot.ui.controls import MOST_OPTIONS, SelectOption, option, select
from bot.ui.reply import Reply
from db.leagues import League, LeagueSummary
from engines.core.i18n import N_, _

FRESH = 14 * DAY  # for which a command may still mean a finished league
ORGANISERS_ONLY = N_(
    "Only an organiser can do that: someone with Manage Channels, or the role that /server names."
)


async def visible_leagues(reply: Reply) -> list[LeagueSummary]:
    async with reply.service.database.read() as store:
        found = await store.leagues.on_server(reply.interaction.guild_id or 0, reply.person.id)
    return [
        each
        for each in found
        if each.game in reply.service.games and (each.has_user or _can_see(reply, each))
    ]


async def to_look_at(reply: Reply, league_id: int) -> League:
    """A league, if the user may see it. A button in a DM was sent to its players or followers."""
    league = await session.read(reply.service, league_id)
    if not (reply.in_dm or league.entrant_of(reply.person.id) or _can_see(reply, league)):
        raise Refusal(_("That league is in a channel that you cannot see."))
    return league


async def to_manage(reply: Reply, league_id: int) -> League:
    league = await to_look_at(reply, league_id)
    if not await organises(reply, league):
        raise Refusal(ORGANISERS_ONLY())
    return league


async def organises(reply: Reply, league: League) -> bool:
    """Whether the user has the organisers' role, or may manage the league's channel and not only this one."""
    guild, user = reply.interaction.guild, reply.interaction.user
    if guild is None or guild.id != league.guild_id or not isinstance(user, discord.Member):
        return False
    home = guild.get_channel(league.parent_id or league.channel_id)
    if home is None or reply.interaction.channel_id == league.channel_id:
        return reply.person.organiser
    return await reply.has_organiser_role(user) or home.permissions_for(user).manage_channels


def _can_see(reply: Reply, league: League | LeagueSummary) -> bool:
    """An organiser also sees one whose channel has been deleted, in order to move it."""
    home_id, guild = league.parent_id or league.channel_id, reply.interaction.guild
    if guild and guild.get_channel(home_id) is None:
        return reply.person.organiser
    return reply.interaction.channel_id == league.channel_id or channels.can_see(reply, home_id)


async def ask_which(reply: Reply, then: Action, fits: Callable[[LeagueSummary], bool], if_none: str) -> None:
    """Give the handler of `then` the league that a command means, after asking which if need be."""
    leagues = [each for each in await visible_leagues(reply) if fits(each)]
    if not leagues:
        raise Refusal(if_none)
    table = await reply.service.latest_in(reply.interaction.channel_id or 0)
    async with reply.service.database.read() as store:
        of_table = await store.leagues.id_of_table(table.id) if table else None
    current = [each for each in leagues if _is_current(each, reply.service.clock())]
    here = [each for each in current if each.channel_id == reply.interaction.channel_id]
    meant = [each for each in leagues if each.id == of_table] or here or current or leagues
    if len(meant) == 1:
        await ROUTES[then].handler(reply, meant[0].id)
    else:
        options = [league_option(reply, each) for each in leagues[:MOST_OPTIONS]]
        await reply.say(
            _("Which league?"), rows=[[select(_("Choose a league"), options, Action.CHOOSE_LEAGUE, then)]]
        )


def _is_current(league: LeagueSummary, now: float) -> bool:
    is_fresh = league.status == "finished" and now - league.changed_at < FRESH
    return is_fresh or league.is_open


@handles(Action.CHOOSE_LEAGUE)
async def league_chosen(reply: Reply, then: Action, league_id: int) -> None:
    await ROUTES[then].handler(reply, league_id)


def league_option(reply: Reply, league: LeagueSummary) -> SelectOption:
    about = f"{reply.service.games[league.game].title} · {wording.status(league)}"
    return option(league_name(league), str(league.id), about)
