"""/league new: the one page on which an organiser sets a league up."""

from collections.abc import Callable
from typing import get_args

from discord import ButtonStyle

from bot.cogs.leagues import access, wording
from bot.competitions.leagues import entries, session, terms
from bot.competitions.leagues.terms import Permit, Term
from bot.tables import Refusal
from bot.tables.clocks import pace
from bot.ui import channels, switches
from bot.ui.actions import Action, handles
from bot.ui.controls import Row, button, option, select
from bot.ui.messages import Block, Page
from bot.ui.reply import Reply
from db.leagues import League, LeagueTerms
from engines.core import AnyGame
from engines.core.i18n import N_, Translatable, _, ngettext

FORMATS = {
    "round_robin": (N_("Round robin"), N_("Everyone meets everyone")),
    "swiss": (N_("Swiss"), N_("A few rounds, paired by points")),
    "knockout": (N_("Knockout"), N_("Whoever loses is out")),
}
PERMITS: dict[Permit, Translatable] = {
    "rated": N_("Rated games"),
    "hints": N_("Hints"),
    "rewinds": N_("Rewinds"),
    "volunteers": N_("Volunteers may take seats"),
}


async def begin(reply: Reply, game_id: str, name: str) -> None:
    if not reply.person.organiser:
        raise Refusal(access.ORGANISERS_ONLY())
    venue, place = await channels.venue_for(reply, from_thread=True), await channels.playable(reply)
    league = await entries.draft(reply.service, place, venue.id, game_id, name)
    await reply.show(_form(league, reply.service.game(game_id)))


@handles(Action.LEAGUE_FORM)
async def show_form(reply: Reply, league_id: int) -> None:
    await _revise(reply, league_id, lambda old, _game: old)


@handles(Action.LEAGUE_OPTIONS)
async def show_game_options(reply: Reply, league_id: int) -> None:
    await _revise(reply, league_id, lambda old, _game: old, _game_options)


@handles(Action.SET_LEAGUE_TERM)
async def set_term(reply: Reply, league_id: int, name: Term, value: str) -> None:
    await _revise(reply, league_id, lambda old, game: terms.with_term(old, game, name, value))


@handles(Action.SET_LEAGUE_PERMITS)
async def set_permits(reply: Reply, league_id: int, *permits: Permit) -> None:
    await _revise(reply, league_id, lambda old, _game: terms.with_permits(old, permits))


@handles(Action.SET_LEAGUE_OPTION)
async def set_option(reply: Reply, league_id: int, name: str, value: str) -> None:
    await _revise(
        reply, league_id, lambda old, game: terms.with_option(old, game, name, value), _game_options
    )


async def _revise(
    reply: Reply,
    league_id: int,
    revised: Callable[[LeagueTerms, AnyGame], LeagueTerms],
    page: Callable[[League, AnyGame], Page] | None = None,
) -> None:
    game = reply.service.game((await access.to_manage(reply, league_id)).game)
    league = await session.change(reply.service, league_id, entries.revise, lambda old: revised(old, game))
    await reply.show((page or _form)(league, game))


@handles(Action.PUBLISH_LEAGUE)
async def publish(reply: Reply, league_id: int) -> None:
    await access.to_manage(reply, league_id)
    league = await session.change(reply.service, league_id, entries.publish)
    text = _(
        "{league} is open for joining. When everyone is in, use `/league start`, and it runs by itself. Its "
        "tables get threads in {channel}.",
        league=wording.title(league),
        channel=f"<#{league.venue_id}>",
    )
    await reply.show(Page([text]))


def _form(league: League, game: AnyGame) -> Page:
    chosen = league.terms
    blocks: list[Block] = [f"### {_('Set up {league}', league=wording.title(league))}"]
    blocks += [row for name in get_args(Term) if (row := _term_row(league, game, name))]
    permits = [option(label(), name, chosen=getattr(chosen, name)) for name, label in PERMITS.items()]
    allowed = select(
        _("Unrated, with no hints, rewinds or volunteers"), permits, Action.SET_LEAGUE_PERMITS, league.id
    )
    allowed.min_values, allowed.max_values = 0, len(permits)
    small_print = f"-# {_('Players see the terms before they join, and then they cannot change.')}"
    buttons = [
        button(_("Open for joining"), Action.PUBLISH_LEAGUE, league.id, style=ButtonStyle.green),
        button(_("Read the terms"), Action.LEAGUE_TERMS, league.id),
    ]
    if game.options.model_fields:
        buttons.append(button(_("Game options"), Action.LEAGUE_OPTIONS, league.id))
    return Page([*blocks, [allowed], small_print, buttons])


def _game_options(league: League, game: AnyGame) -> Page:
    options = game.options.model_validate_json(league.terms.options)
    back = button(_("Back"), Action.LEAGUE_FORM, league.id)
    return Page([*switches.blocks(options, Action.SET_LEAGUE_OPTION, league.id), [back]])


def _term_row(league: League, game: AnyGame, name: Term) -> Row:
    """A select whose options say what they are, so that it needs no caption."""
    values, current = terms.choices(league.terms, game, name), getattr(league.terms, name)
    options = []
    for value in values:
        label, hint = (
            (words() for words in FORMATS[value]) if isinstance(value, str) else (_label(name, value), "")
        )
        options.append(option(label, str(value), hint, chosen=value == current))
    return (
        [select(options[0].label, options, Action.SET_LEAGUE_TERM, league.id, name)]
        if len(values) > 1
        else []
    )


def _label(name: Term, value: int) -> str:
    match name:
        case "seats":
            return _("Tables of {seats}", seats=value)
        case "pace":
            return _("{pace} a turn", pace=pace.spoken(value))
        case "round_length":
            return _("At most {length} a game", length=pace.spoken(value))
        case "rounds" if not value:
            return _("As many rounds as it needs")
        case "rounds":
            return ngettext("{count} round", "{count} rounds", value)
        case "divisions":
            return ngettext("{count} division", "{count} divisions", value)
        case _:
            return _("Best of three") if value > 1 else _("One game a match")
