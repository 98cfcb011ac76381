"""Looking at leagues: the server's list, and one league's standings, games and CSV."""

from bot.cogs.leagues import access, sheets, signup, wording
from bot.competitions.leagues import spreadsheet
from bot.jobs import JobContext
from bot.tables import Refusal
from bot.ui import pictures
from bot.ui.actions import Action, handles
from bot.ui.controls import Button, button, option, select
from bot.ui.messages import Attached, Block, Page, Post
from bot.ui.pager import LineGroup, Pager, previous_and_next, split_items, split_lines
from bot.ui.reply import Reply
from bot.ui.table_labels import PER_PAGE
from bot.ui.text import plain
from db import Store
from db.leagues import Fixture, League
from engines.core.i18n import N_, _, ngettext, pgettext
from engines.core.words.phrases import clip

NO_LEAGUE = N_(
    "There is no league in the channels that you can see. An organiser can open one with /league new."
)
GAMES_LENGTH = 1800  # characters on a page


@handles(Action.LEAGUE_LIST)
async def show_list(reply: Reply, page: int = 0) -> None:
    if not (leagues := await access.visible_leagues(reply)):
        raise Refusal(NO_LEAGUE())
    pager, lines = Pager(split_items(leagues, PER_PAGE), page), [f"### {_('Leagues on this server')}"]
    for each in pager.page:
        facts = [wording.title(each), reply.service.games[each.game].title, wording.status(each)]
        facts += [ngettext("{count} player", "{count} players", each.entrants), f"<#{each.channel_id}>"]
        lines.append(f"- {' · '.join(facts)}")
    options = [access.league_option(reply, each) for each in pager.page]
    choice = select(_("Look at a league"), options, Action.CHOOSE_LEAGUE, Action.STANDINGS)
    await reply.show(
        Page(["\n".join(lines), [choice], pager.buttons(previous_and_next(), Action.LEAGUE_LIST)])
    )


@handles(Action.TABLE_LEAGUE, leads_away=True)
async def show_league_of_table(reply: Reply, table_id: int) -> None:
    async with reply.service.database.read() as store:
        league_id = await store.leagues.id_of_table(table_id)
    await show_standings(reply, league_id or 0)


@handles(Action.STANDINGS, leads_away=True)
async def show_standings(reply: Reply, league_id: int, page: int = -1, _direction: str = "") -> None:
    """Show one of the league's sheets, by default the one with the user's own standing."""
    league = await access.to_look_at(reply, league_id)
    if league.status == "signup":
        await signup.show_terms(reply, league_id)
    else:
        await reply.show_result(
            _standings, league, reply.person.id, await access.organises(reply, league), page
        )


async def _standings(context: JobContext, league: League, user_id: int, organises: bool, page: int) -> Page:
    game, entrant = context.games[league.game], league.entrant_of(user_id)
    lines = [f"### {wording.title(league)} · {wording.stage(league, game)}"]
    if league.status == "finished":
        lines.append(wording.outcome(league))
    for fixture in league.fixtures:
        if (
            entrant
            and fixture.status == "playing"
            and entrant.number in {*fixture.seats} - {*fixture.forfeits}
        ):
            lines.append(_("Your game: {game}", game=await game_line(context.store, league, fixture)))
    blocks: list[Block] = ["\n".join(lines)]
    if drawn := sheets.of(league, game):
        own = (number for number, each in enumerate(drawn) if entrant and entrant.number in each.entrants)
        pager = Pager(drawn, next(own, 0) if page < 0 else page)
        in_words = (await context.store.users.profile(user_id)).text_form
        shown = [] if in_words else pictures.of_sheets(lambda: [pager.page.sheet])
        blocks += shown or [clip(plain(pager.page.sheet.subject), 2500)]
        if len(drawn) > 2:
            blocks.append([pager.select(_("Jump to"), lambda each: each.title, Action.STANDINGS, league.id)])
        if len(drawn) > 1:
            blocks.append(pager.fixed_buttons(previous_and_next(), Action.STANDINGS, league.id))
    manage = (
        [button(_("Manage"), Action.MANAGE_LEAGUE, league.id)]
        if organises and league.status != "cancelled"
        else []
    )
    return Page([*blocks, [*other_views(league), *manage]])


def other_views(league: League) -> list[Button]:
    buttons = [
        button(pgettext("a league's list of them", "Games"), Action.LEAGUE_GAMES, league.id),
        button(_("Terms"), Action.LEAGUE_TERMS, league.id),
        button(_("CSV"), Action.LEAGUE_CSV, league.id),
    ]
    return [*buttons, signup.follow_button(league)] if league.status == "running" else buttons


async def game_line(store: Store, league: League, fixture: Fixture) -> str:
    table = await store.tables.get(fixture.table_id) if fixture.table_id else None
    return wording.fixture_line(league, fixture, table.channel_id if table else None)


@handles(Action.LEAGUE_GAMES)
async def show_games(reply: Reply, league_id: int, round_number: int = 0, page: int = 0) -> None:
    """Show a round's games, by default the present one's."""
    league = await access.to_look_at(reply, league_id)
    await reply.show_result(_games, league, round_number or league.round, page)


async def _games(context: JobContext, league: League, round_number: int, page: int) -> Page:
    fixtures = [each for each in league.fixtures if each.round == round_number and each.seats]
    fixtures.sort(key=lambda each: (each.division, each.match, each.leg))
    lines = [f"- {await game_line(context.store, league, each)}" for each in fixtures]
    heading = f"### {wording.title(league)}"
    pager = Pager(
        split_lines([LineGroup(heading, lines or [_("No game has been paired yet.")])], GAMES_LENGTH), page
    )
    rounds = [
        option(_("Round {round}", round=number), str(number), chosen=number == round_number)
        for number in sorted({each.round for each in league.fixtures})
    ]
    choice = [select(_("Another round"), rounds, Action.LEAGUE_GAMES, league.id)] if len(rounds) > 1 else []
    buttons = pager.buttons(previous_and_next(), Action.LEAGUE_GAMES, league.id, round_number)
    return Page(
        ["\n".join(pager.page), choice, [*buttons, button(_("Standings"), Action.STANDINGS, league.id)]]
    )


@handles(Action.LEAGUE_CSV, is_lookup=True)
async def send_csv(reply: Reply, league_id: int) -> None:
    await reply.show_result(_csv, await access.to_look_at(reply, league_id))


async def _csv(_context: JobContext, league: League) -> Post:
    if not league.round:
        raise Refusal(_("This league has no standings, since no round has begun."))
    text = _("The standings of {league}, for a spreadsheet.", league=wording.title(league))
    return Post(text, file=Attached(f"league-{league.id}.csv", spreadsheet.as_csv(league)))
