"""/league manage: an organiser's pages. Whatever changes a result or a place is confirmed first."""

from discord import ButtonStyle, NotFound, ui

from bot.cogs.leagues import access, wording
from bot.competitions.leagues import rulings, session, standings
from bot.competitions.leagues.names import fixture_name
from bot.jobs import JobContext
from bot.tables import Elsewhere, Refusal
from bot.tables.clocks import pace
from bot.tables.refusals import BLANK
from bot.tables.seats.names import person_name
from bot.ui import channels
from bot.ui.actions import Action, handles
from bot.ui.controls import Button, Row, SelectOption, button, control_id, option, select
from bot.ui.messages import Block, ButtonSection, Page
from bot.ui.pager import page_of_options
from bot.ui.reply import Reply
from bot.ui.text import mentions
from db.leagues import League
from engines.core.i18n import _, pgettext
from engines.core.words.phrases import all_of, sentences

MORE, VOID, ALL = "more", -1, -1


@handles(Action.MANAGE_LEAGUE)
async def show(reply: Reply, league_id: int, games_page: int = 0, players_page: int = 0) -> None:
    await reply.show_result(_overview, await access.to_manage(reply, league_id), "", games_page, players_page)


async def _overview(
    _context: JobContext, league: League, news: str, games_page: int, players_page: int
) -> Page:
    note = _(
        "What you do here is posted in {channel}. Nobody rules on their own game.",
        channel=f"<#{league.channel_id}>",
    )
    blocks: list[Block] = [
        f"### {wording.title(league)} · {wording.status(league)}\n{news}".strip(),
        f"-# {note}",
    ]
    if games := _game_options(league):
        options = page_of_options(games, games_page, f"{MORE} {games_page + 1}")
        blocks.append([select(_("Award, void or extend a game"), options, Action.MANAGE_GAME, league.id)])
    if league.is_open and league.entrants:
        options = page_of_options(_player_options(league), players_page, f"{MORE} {players_page + 1}")
        blocks.append(
            [
                select(
                    _("Substitute or remove a player"),
                    options,
                    Action.MANAGE_PLAYER,
                    league.id,
                    league.status,
                )
            ]
        )
    if league.status == "running":
        blocks.append(_extensions(league, ALL, _("Extend the round")))
    buttons = []
    if league.status == "signup":
        buttons.append(button(_("Start"), Action.START_LEAGUE, league.id, style=ButtonStyle.green))
    if league.status == "finished":
        buttons.append(button(_("Open the next season"), Action.NEXT_SEASON, league.id))
    if league.is_open:
        buttons.append(button(_("Move it here"), Action.MOVE_LEAGUE, league.id))
        buttons.append(button(_("Cancel the league…"), Action.CANCEL_LEAGUE, league.id))
    return Page([*blocks, buttons])


def _game_options(league: League) -> list[SelectOption]:
    """Those that are being played, and then the latest."""
    open_to_ruling = [
        (index, each) for index, each in enumerate(league.fixtures) if rulings.may_rule_on(league, each)
    ]
    open_to_ruling.sort(key=lambda pair: (pair[1].status != "playing", -pair[1].round))
    return [
        option(
            fixture_name(league, each),
            str(index),
            all_of(person_name(league.entrants[number].name) for number in each.seats),
        )
        for index, each in open_to_ruling
    ]


def _player_options(league: League) -> list[SelectOption]:
    gone = pgettext("a league's player", "withdrawn")
    entrants = sorted(league.entrants, key=lambda each: each.name.casefold())
    return [
        option(person_name(each.name), str(each.number), gone if each.withdrawn else "") for each in entrants
    ]


def _extensions(league: League, index: int, placeholder: str) -> Row:
    options = [option(_("By {length}", length=pace.spoken(each)), str(each)) for each in rulings.EXTENSIONS]
    return [select(placeholder, options, Action.EXTEND_GAMES, league.id, index)]


def _back(league: League) -> Button:
    return button(_("Back"), Action.MANAGE_LEAGUE, league.id)


@handles(Action.MANAGE_GAME)
async def show_game(reply: Reply, league_id: int, chosen: str) -> None:
    league = await access.to_manage(reply, league_id)
    if chosen.startswith(MORE):
        await show(reply, league_id, games_page=int(chosen.split()[1]))
        return
    index = int(chosen)
    fixture = rulings.fixture_at(league, index)
    results = [
        option(_("Award it to {name}", name=person_name(league.entrants[each].name)), str(each))
        for each in fixture.seats
    ]
    results.append(option(_("Make it void"), str(VOID)))
    blocks: list[Block] = [
        wording.fixture_line(league, fixture),
        [select(_("Rule on its result"), results, Action.RULE_ON_GAME, league_id, index, False)],
    ]
    if fixture.status == "playing":
        blocks.append(_extensions(league, index, _("Extend it")))
    await reply.show(Page([*blocks, [_back(league)]]))


@handles(Action.RULE_ON_GAME)
async def rule(reply: Reply, league_id: int, index: int, is_sure: bool, winner: int) -> None:
    league = await access.to_manage(reply, league_id)
    fixture = rulings.fixture_at(league, index)
    if is_sure and winner == VOID:
        await _done(
            reply, await session.change(reply.service, league_id, rulings.make_void, reply.person, index)
        )
    elif is_sure:
        await _done(
            reply, await session.change(reply.service, league_id, rulings.award, reply.person, index, winner)
        )
    else:
        game = fixture_name(league, fixture)
        if winner == VOID:
            question = _("Make **{game}** void?", game=game)
            worth = _void_worth(league)
        else:
            worth = ""
            question = _(
                "Award **{game}** to {name}?",
                game=game,
                name=wording.player(rulings.entrant_at(league, winner)),
            )
        effect = (
            _("Its table stops at once, unrated.")
            if fixture.status == "playing"
            else _("Ratings stay as they are.")
        )
        yes = button(
            _("Yes, rule so"), Action.RULE_ON_GAME, league_id, index, True, winner, style=ButtonStyle.red
        )
        await reply.show(Page([sentences(question, effect, worth), [yes, _back(league)]]))


def _void_worth(league: League) -> str:
    if league.terms.format == "knockout":
        return _("If that leaves its players level, the higher seed goes on.")
    return _("Each of its players gets {points} points.", points=standings.WIN // 2)


@handles(Action.EXTEND_GAMES)
async def extend(reply: Reply, league_id: int, index: int, seconds: int) -> None:
    await access.to_manage(reply, league_id)
    which = None if index == ALL else index
    await _done(
        reply, await session.change(reply.service, league_id, rulings.extend, reply.person, which, seconds)
    )


@handles(Action.MANAGE_PLAYER)
async def show_player(reply: Reply, league_id: int, status: str, chosen: str) -> None:
    league = await _unless_started_since(reply, league_id, status)
    if chosen.startswith(MORE):
        await show(reply, league_id, players_page=int(chosen.split()[1]))
        return
    entrant = rulings.entrant_at(league, int(chosen))
    lead = _("**{name}** in {league}", name=wording.player(entrant), league=wording.title(league))
    blocks: list[Block] = [lead]
    if league.status == "running":
        about = _(
            "A substitute takes over this place once they accept, with its results and any running game."
        )
        picker_id = control_id(Action.INVITE_SUBSTITUTE, league_id, entrant.number)
        picker: ui.UserSelect[ui.LayoutView] = ui.UserSelect(
            custom_id=picker_id, placeholder=_("Invite a substitute")
        )
        blocks += [about, [picker]]
    if entrant.invited_id:
        waiting = _(
            "{player} is invited, until the next round begins.", player=mentions([entrant.invited_id])
        )
        blocks.append(
            ButtonSection(waiting, button(_("Take it back"), Action.UNINVITE, league_id, entrant.number))
        )
    buttons = [_back(league)]
    if not entrant.withdrawn:
        buttons.insert(0, button(_("Remove them…"), Action.REMOVE_ENTRANT, league_id, status, entrant.number))
    await reply.show(Page([*blocks, buttons]))


async def _unless_started_since(reply: Reply, league_id: int, status: str) -> League:
    """The start gives the entrants new numbers, so a control from before it would mean someone else."""
    league = await access.to_manage(reply, league_id)
    if league.status != status:
        raise Refusal(_("The league has moved on, so nothing changed. Use /league manage again."))
    return league


@handles(Action.INVITE_SUBSTITUTE)
async def invite(reply: Reply, league_id: int, number: int, user_id: int) -> None:
    await _check_reachable(reply, await access.to_manage(reply, league_id), user_id)
    await _done(
        reply, await session.change(reply.service, league_id, rulings.invite, reply.person, number, user_id)
    )


async def _check_reachable(reply: Reply, league: League, user_id: int) -> None:
    """Refuse a substitute who would not see their invitation, or their tables."""
    guild = reply.interaction.guild
    assert guild
    try:
        member = await guild.fetch_member(user_id)
    except NotFound as error:
        raise Refusal(_("They are not on this server.")) from error
    if member.bot:
        raise Refusal(_("A substitute must be a person."))
    for channel in filter(
        None, map(guild.get_channel, [league.parent_id or league.channel_id, league.venue_id])
    ):
        if not channel.permissions_for(member).view_channel:
            raise Elsewhere(
                _("They cannot see {channel}, so they could not play.", channel=BLANK), [channel.id]
            )


@handles(Action.UNINVITE)
async def uninvite(reply: Reply, league_id: int, number: int) -> None:
    await access.to_manage(reply, league_id)
    await _done(reply, await session.change(reply.service, league_id, rulings.uninvite, number))


@handles(Action.REMOVE_ENTRANT)
async def remove(reply: Reply, league_id: int, status: str, number: int, is_sure: bool = False) -> None:
    league = await _unless_started_since(reply, league_id, status)
    if is_sure:
        await _done(
            reply, await session.change(reply.service, league_id, rulings.remove, reply.person, number)
        )
        return
    question = _(
        "Remove {name} from {league}?",
        name=wording.player(rulings.entrant_at(league, number)),
        league=wording.title(league),
    )
    effect = _("They forfeit any game that they are playing.") if status == "running" else ""
    yes = button(
        _("Yes, remove them"), Action.REMOVE_ENTRANT, league_id, status, number, True, style=ButtonStyle.red
    )
    await reply.show(Page([sentences(question, effect), [yes, _back(league)]]))


@handles(Action.CANCEL_LEAGUE)
async def cancel(reply: Reply, league_id: int, is_sure: bool = False) -> None:
    league = await access.to_manage(reply, league_id)
    if is_sure:
        await _done(reply, await session.change(reply.service, league_id, rulings.cancel, reply.person))
        return
    question = _(
        "Cancel {league}, with no winner? Its running games go on as ordinary ones. It cannot be undone.",
        league=wording.title(league),
    )
    yes = button(_("Cancel the league"), Action.CANCEL_LEAGUE, league_id, True, style=ButtonStyle.red)
    await reply.show(Page([question, [yes, _back(league)]]))


@handles(Action.MOVE_LEAGUE)
async def move(reply: Reply, league_id: int) -> None:
    await access.to_manage(reply, league_id)
    venue, place = await channels.venue_for(reply, from_thread=True), await channels.playable(reply)
    await _done(
        reply, await session.change(reply.service, league_id, rulings.move, reply.person, place, venue.id)
    )


@handles(Action.NEXT_SEASON)
async def next_season(reply: Reply, league_id: int) -> None:
    await access.to_manage(reply, league_id)
    await _done(reply, await session.change(reply.service, league_id, rulings.open_next_season))


async def _done(reply: Reply, league: League) -> None:
    await reply.show_result(_overview, league, _("That is done."), 0, 0)
