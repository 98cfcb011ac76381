"""Opening a review, and showing its progress until it is done."""

from contextlib import suppress
from functools import partial

from bot.cogs.records.archive import past_game_option
from bot.cogs.review import pages
from bot.jobs import JobContext
from bot.tables import Refusal, TooSoon
from bot.tables.refusals import BLANK
from bot.tables.review import positions, reviews
from bot.ui.actions import Action, handles
from bot.ui.controls import MOST_OPTIONS, select
from bot.ui.discord_errors import NETWORK
from bot.ui.messages import Page
from bot.ui.reply import Reply
from engines.core.i18n import _, speaking


async def review_meant(reply: Reply) -> None:
    """Review the channel's last finished game. Where there is none, offer the user's own."""
    async with reply.service.database.read() as store:
        table_id = await store.tables.last_ended_in(reply.interaction.channel_id or 0)
    if table_id:
        await show_review(reply, table_id)
    else:
        await reply.show_result(_own_games, reply.person.id)


async def _own_games(context: JobContext, user_id: int) -> Page:
    tables = [
        each
        for each in await context.store.tables.ended_of(user_id, MOST_OPTIONS)
        if each.game in context.games
    ]
    if not tables:
        raise Refusal(
            _("A review is of a finished game, and you have none yet. /archive has those of others.")
        )
    options = [
        past_game_option(number, table, context.games[table.game]) for number, table in enumerate(tables, 1)
    ]
    return Page([_("Which of your finished games?"), [select(_("Choose a game"), options, Action.REVIEW)]])


@handles(Action.REVIEW, leads_away=True)
async def show_review(reply: Reply, table_id: int) -> None:
    service = reply.service
    async with service.read(table_id) as session:
        positions.check_is_over(session)
        is_new = await session.store.reviews.get(table_id) is None
    if is_new:
        check_allowance(reply)
        async with service.change(table_id) as session:
            await reviews.request(session)
    page, is_done = await service.work(table_id, pages.overview, reply.person.id)
    await reply.show(page)
    if not is_done:
        await _watch(reply, table_id)


async def _watch(reply: Reply, table_id: int) -> None:
    """Have the page brought up to date after the next slice of work, or now if the last is over already."""
    waiting = reply.service.awaiting_reviews
    waiting.setdefault(table_id, {})[reply.person.id] = partial(_update, reply, table_id)
    async with reply.service.database.read() as store:
        is_over = await store.timers.due(table_id, "review") is None
    if is_over and (show := waiting.get(table_id, {}).pop(reply.person.id, None)):
        await show()


async def _update(reply: Reply, table_id: int) -> None:
    with suppress(*NETWORK), speaking(reply.language):  # the page has Refresh
        try:
            page, is_done = await reply.service.work(table_id, pages.overview, reply.person.id)
        except Refusal as refusal:
            page, is_done = Page([str(refusal)]), True
        await reply.update(page)
        if not is_done:
            await _watch(reply, table_id)


@handles(Action.TURNING_POINT)
async def show_turning_point(reply: Reply, table_id: int, number: int, pictured: str = "") -> None:
    await reply.show_from(table_id, pages.turning_point, reply.person.id, number, pictured)


def check_allowance(reply: Reply) -> None:
    now = reply.service.clock()
    if wait := reply.service.rate_limits.reviews.wait(reply.person.id, now):
        raise TooSoon(
            _("Reviews and replays take some work. You can have another {when}.", when=BLANK), now + wait
        )
