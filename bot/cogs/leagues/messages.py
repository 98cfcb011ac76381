"""What a league posts in its channel, and tells its players."""

from discord import ButtonStyle

from bot.cogs.leagues import pages, sheets, signup, terms_text, wording
from bot.competitions.leagues import session, standings
from bot.competitions.leagues.names import fixture_name
from bot.competitions.leagues.news import (
    FixtureIntro,
    FixtureResult,
    LeagueAct,
    LeagueBoard,
    LeagueNotice,
    LeagueOver,
    LeagueResult,
    NoThreads,
    RoundBegan,
)
from bot.jobs import JobContext
from bot.tables.clocks import pace
from bot.tables.seats.names import person_name
from bot.ui import pictures
from bot.ui.actions import Action
from bot.ui.bulletins import Delivery, writes
from bot.ui.controls import Button, button
from bot.ui.messages import Block, Page, Post
from bot.ui.text import plain, when
from db.leagues import League
from engines.core import AnyGame
from engines.core.i18n import _, ngettext, pgettext
from engines.core.words.phrases import commas, sentences
from render.common.sheets import MOST as MOST_SHEETS

NAMES_SHOWN, GAMES_SHOWN = 24, 6


@writes(LeagueBoard)
async def _board(delivery: Delivery, board: LeagueBoard) -> Page | None:
    league = await session.read(delivery.service, board.league_id)
    if league.channel_id != delivery.destination:  # it has moved, and its next update goes there
        return None
    if league.status == "signup":
        return _signup(league, delivery.service.game(league.game))
    return await delivery.service.jobs.run(_under_way, league)


def _signup(league: League, game: AnyGame) -> Page:
    names = [wording.player(each) for each in league.entrants[-NAMES_SHOWN:]]
    if len(league.entrants) > NAMES_SHOWN:
        names.insert(0, "…")
    if names:
        joined = ngettext(
            "**{count} player:** {names}",
            "**{count} players:** {names}",
            len(league.entrants),
            names=commas(names),
        )
    else:
        joined = _("Nobody has joined yet.")
    small_print = _(
        "An organiser starts it with `/league start`. I may DM those who play; `/settings` stops that."
    )
    text = "\n".join(
        [
            f"## {wording.title(league)}",
            terms_text.whole(league.terms, game),
            "",
            joined,
            f"-# {sentences(terms_text.outlook(league, game), small_print)}",
        ]
    )
    leave = button(_("Leave"), Action.LEAVE_LEAGUE, league.id)
    about = button(_("How to play"), Action.ABOUT_GAME, game.id)
    return Page([text, [signup.join_button(league), leave, signup.follow_button(league), about]])


async def _under_way(context: JobContext, league: League) -> Page:
    game = context.games[league.game]
    lines = [f"## {wording.title(league)}", f"{game.title} · {wording.stage(league, game)}"]
    if league.status == "finished":
        lines.append(wording.outcome(league))
    if not league.round:
        return Page(["\n".join(lines)])
    blocks: list[Block] = [
        "\n".join(lines),
        *pictures.of_sheets(lambda: sheets.first(league, game, MOST_SHEETS)),
    ]
    playing = [each for each in league.fixtures if each.status == "playing"]
    if len(playing) > GAMES_SHOWN:
        blocks.append(
            ngettext("{count} game is being played.", "{count} games are being played.", len(playing))
        )
    else:
        blocks.append(
            "\n".join([f"- {await pages.game_line(context.store, league, each)}" for each in playing])
        )
    return Page([*blocks, [_standings_button(league), *pages.other_views(league)]])


def _standings_button(league: League) -> Button:
    return button(_("Standings"), Action.STANDINGS, league.id, style=ButtonStyle.blurple)


@writes(RoundBegan)
async def _round_began(delivery: Delivery, news: RoundBegan) -> Post | None:
    league = await session.read(delivery.service, news.league_id)
    playing = [each for each in league.fixtures if each.round == news.round and each.status == "playing"]
    if not playing:
        return None
    text = _(
        "Round {round} of {league} has begun. A game that is not over by {date} is scored as it stands.",
        round=news.round,
        league=wording.title(league),
        date=when(playing[0].ends_at, "f"),
    )
    return Post(text, [[_standings_button(league)]])


@writes(FixtureIntro)
async def _intro(delivery: Delivery, news: FixtureIntro) -> Post:
    league = await session.read(delivery.service, news.league_id)
    fixture = league.fixtures[news.fixture]
    rules = _(
        "If it is not over by {date}, it is scored as it stands. Three missed deadlines forfeit it.",
        date=when(fixture.ends_at, "f"),
    )
    buttons = [_standings_button(league), button(_("Terms"), Action.LEAGUE_TERMS, league.id)]
    return Post(f"{wording.title(league)} · {fixture_name(league, fixture)}\n-# {rules}", [buttons])


@writes(FixtureResult)
async def _result(delivery: Delivery, news: FixtureResult) -> Post:
    league = await session.read(delivery.service, news.league_id)
    return Post(f"{wording.title(league)} · {wording.consequence(league, league.fixtures[news.fixture])}")


@writes(LeagueOver)
async def _over(delivery: Delivery, news: LeagueOver) -> Page | None:
    league = await session.read(delivery.service, news.league_id)
    return await delivery.service.jobs.run(_announcement, league) if league.status == "finished" else None


async def _announcement(context: JobContext, league: League) -> Page:
    sheet = pictures.of_sheets(lambda: sheets.first(league, context.games[league.game], 1))
    return Page(
        [f"## {wording.outcome(league)}", *sheet, [_standings_button(league), *pages.other_views(league)]]
    )


@writes(NoThreads)
async def _no_threads(delivery: Delivery, news: NoThreads) -> Post:
    league = await session.read(delivery.service, news.league_id)
    return Post(
        _(
            "I cannot open the threads of {league} in {channel}, and keep trying. A moderator can look for "
            "the cause with `/diagnose` there, or an organiser can move the league with `/league manage`.",
            league=wording.title(league),
            channel=f"<#{league.venue_id}>",
        )
    )


@writes(LeagueAct)
async def _act(delivery: Delivery, act: LeagueAct) -> Post:
    league = await session.read(delivery.service, act.league_id)
    return Post(f"⚖️ {wording.title(league)} · {_act_text(league, act)}")


def _act_text(league: League, act: LeagueAct) -> str:
    organiser = plain(person_name(act.name))
    entrant = None if act.entrant is None else league.entrants[act.entrant]
    name = wording.player(entrant) if entrant else ""
    game = fixture_name(league, league.fixtures[act.fixtures[0]]) if act.fixtures else ""
    match act.what:
        case "awarded":
            return _(
                "{organiser} has awarded a game to {name}: {game}.", organiser=organiser, name=name, game=game
            )
        case "made_void":
            return _("{organiser} has made a game void: {game}.", organiser=organiser, game=game)
        case "extended" if len(act.fixtures) == 1:
            length = pace.spoken(act.seconds)
            return _(
                "{organiser} has given a game {length} more: {game}.",
                organiser=organiser,
                length=length,
                game=game,
            )
        case "extended":
            return ngettext(
                "{organiser} has given {count} game {length} more.",
                "{organiser} has given {count} games {length} more.",
                len(act.fixtures),
                organiser=organiser,
                length=pace.spoken(act.seconds),
            )
        case "invited":
            return _(
                "{organiser} has asked a substitute to take the place of {name}.",
                organiser=organiser,
                name=name,
            )
        case "removed" if entrant:
            return _("{organiser} has removed {name}.", organiser=organiser, name=name)
        case "removed":
            return _("{organiser} has taken a player off the list.", organiser=organiser)
        case "cancelled":
            return _(
                "{organiser} has cancelled it. Any running games go on as ordinary ones.", organiser=organiser
            )
        case "moved":
            return _("{organiser} has moved it here.", organiser=organiser)
        case "substituted":
            if entrant and entrant.user_id == act.user_id:
                return _("{name} is back in the league.", name=name)
            return _(
                "{name} has taken over the place of {former}, with its results.", name=name, former=organiser
            )
        case "declined":
            return _("The substitute who was asked has turned down the place of {name}.", name=name)
        case "withdrew":
            return _("{name} has withdrawn.", name=name)
        case "absent":
            return _("{name} has forfeited two games by missing deadlines, and is withdrawn.", name=name)


@writes(LeagueNotice)
@writes(LeagueResult)
async def _notice(delivery: Delivery, notice: LeagueNotice) -> Post | None:
    return await delivery.service.jobs.run(_notice_post, notice)


async def _notice_post(context: JobContext, notice: LeagueNotice) -> Post | None:
    league = await session.load(context.store, notice.league_id)
    if not (text := _notice_text(league, notice)):
        return None
    if notice.what == "invited":
        accept = button(
            _("Take the place"), Action.SUBSTITUTE, league.id, notice.about, style=ButtonStyle.green
        )
        decline = button(pgettext("an invitation", "Decline"), Action.DECLINE_PLACE, league.id, notice.about)
        return Post(text, [[accept, decline, button(_("Terms"), Action.LEAGUE_TERMS, league.id)]])
    return Post(text, [[_standings_button(league)]] if league.round else [])


def _notice_text(league: League, notice: LeagueNotice) -> str:
    """Nothing, if the notice no longer holds."""
    title = wording.title(league)
    match notice.what:
        case "bye" | "walkover" if league.round == notice.about and league.status == "running":
            if league.terms.format == "knockout":
                return _(
                    "You go through round {round} of {league} without a game.",
                    round=notice.about,
                    league=title,
                )
            return _(
                "You have no game in round {round} of {league}, and get {points} points for it.",
                round=notice.about,
                league=title,
                points=standings.bye_points(league.terms.format) if notice.what == "bye" else standings.WIN,
            )
        case "rehoused":
            return _(
                "The thread of your game in {league} was deleted, so it goes on in {channel}.",
                league=title,
                channel=f"<#{notice.channel_id}>",
            )
        case "ruled":
            lead = _("An organiser has changed the result of your game in {league}.", league=title)
            return f"{lead}\n{wording.fixture_line(league, league.fixtures[notice.about])}"
        case "ends_soon" if (fixture := league.fixtures[notice.about]).status == "playing":
            return _(
                "⏳ Your game in {league} ends {when}. If it is not over by then, it is scored as it stands.",
                league=title,
                when=when(fixture.ends_at),
            )
        case "invited" if league.entrants[notice.about].invited_id in notice.user_ids:
            name = wording.player(league.entrants[notice.about])
            return _(
                "An organiser asks you to take the place of {name} in {league}, before its next round.",
                name=name,
                league=title,
            )
        case "replaced":
            return _(
                "A substitute has taken your place in {league}, at an organiser's invitation.", league=title
            )
        case "removed":
            return _("An organiser has removed you from {league}.", league=title)
        case "absent":
            return _(
                "You have forfeited two games by missing deadlines, so you are out of {league}.", league=title
            )
        case "over" if league.status == "finished":
            again = _("Its next season is open: see `/league join`.") if league.terms.divisions > 1 else ""
            return sentences(wording.outcome(league), again)
        case "cancelled":
            return _("{league} has been cancelled.", league=title)
    return ""
