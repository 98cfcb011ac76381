"""/stats: a player's results, ratings and head-to-head records on this server."""

from typing import NamedTuple

from bot.cogs.lookups import share
from bot.cogs.records.leaderboard import opponents_met, ranked
from bot.jobs import JobContext
from bot.tables import Person, Refusal
from bot.tables.records import ratings
from bot.tables.seats.names import person_name
from bot.ui import pictures
from bot.ui.actions import Action, handles
from bot.ui.controls import Row, option, select
from bot.ui.messages import Post
from bot.ui.reply import Reply
from bot.ui.text import plain
from db.holders import HeadToHead, Rating, Tally
from engines.core.i18n import _, ngettext
from engines.core.words.phrases import full_stop, semicolons
from render import Picture
from render.common import charts

MOST_OPPONENTS = 8
ALL_GAMES = "*"  # in the select, whose values cannot be empty


class _Subject(NamedTuple):
    """Whose results are wanted, and in which game. With no game, they are wanted in all."""

    guild_id: int
    user_id: int
    game_id: str


@handles(Action.STATS)
async def show_stats(reply: Reply, user_id: int, game_id: str = "", name: str = "") -> None:
    """Show a player's results. With no name, as from the select, that of their last game is used."""
    subject = _Subject(reply.interaction.guild_id or 0, user_id, "" if game_id == ALL_GAMES else game_id)
    if user_id == reply.person.id:
        name = reply.person.name
    await reply.show_result(_stats, subject, name, reply.person, share.for_text(reply))


async def _stats(context: JobContext, subject: _Subject, name: str, reader: Person, sharing: Row) -> Post:
    holders, games, (guild_id, user_id, game_id) = context.store.holders, context.games, subject
    name = name or person_name(await holders.last_name(guild_id, user_id))
    played = [tally for tally in await holders.tallies(guild_id, user_id) if tally.game in games]
    tallies = [tally for tally in played if game_id in ("", tally.game)]
    if not tallies and game_id:
        raise Refusal(_("{name} has finished no such game on this server yet.", name=name))
    if not tallies:
        raise Refusal(_("{name} has finished no game on this server yet.", name=name))
    lines, chart = [f"### {_('{name} on this server', name=plain(name))}"], None
    in_words = (await context.store.users.profile(reader.id)).text_form
    for tally in tallies:
        board, title = await holders.ratings(guild_id, tally.game), games[tally.game].title
        lines.append(_line(title, tally, board, user_id))
        # The most played come first, and only one has a chart.
        if not chart and user_id in board:
            chart = await _chart(context, subject._replace(game_id=tally.game), name, board[user_id])
    if chart and in_words:
        lines.append(plain(chart.alt))
    # Only the reader's own records: whom others have met may be a secret of channels that are closed to them.
    records = await holders.head_to_head(guild_id, reader.id, game_id)
    if user_id == reader.id:
        lines += _opponent_lines(records)
    else:
        lines += [_against(reader.name, name, record) for record in records if record.user_id == user_id]
    rows = [sharing]
    if len(played) > 1:
        choices = [option(_("All games"), ALL_GAMES, chosen=not game_id)]
        choices += [option(games[each.game].title, each.game, chosen=each.game == game_id) for each in played]
        rows.insert(0, [select(_("Another game"), choices, Action.STATS, user_id)])
    return Post("\n".join(lines), rows, None if in_words else chart)


async def _chart(context: JobContext, subject: _Subject, name: str, rating: Rating) -> Picture | None:
    points = await context.store.holders.rating_history(*subject)
    if not points:
        return None
    title, unknown = context.games[subject.game_id].title, max(0, rating.games - len(points))
    return next(iter(pictures.of_sheets(lambda: [charts.rating_chart(title, name, points, unknown)])), None)


def _opponent_lines(records: list[HeadToHead]) -> list[str]:
    if not records:
        return []
    lines = [_("**Head to head**")]
    for record in records[:MOST_OPPONENTS]:
        line = _(
            "Against {name}: {ahead} ahead, {level} level, {behind} behind",
            name=plain(person_name(record.name)),
            ahead=record.ahead,
            level=record.level,
            behind=record.behind,
        )
        lines.append(f"- {line}")
    if more := len(records[MOST_OPPONENTS:]):
        note = ngettext(
            "And {count} more opponent. Name them in `/stats` to see that record.",
            "And {count} more opponents. Name one in `/stats` to see that record.",
            more,
        )
        lines.append(f"-# {note}")
    return lines


def _against(reader: str, name: str, record: HeadToHead) -> str:
    """It names the reader rather than say "you", since it may be shared."""
    return _(
        "**{reader} against {name}:** {ahead} ahead, {level} level, {behind} behind.",
        reader=plain(reader),
        name=plain(name),
        ahead=record.ahead,
        level=record.level,
        behind=record.behind,
    )


def _line(title: str, tally: Tally, board: dict[int, Rating], user_id: int) -> str:
    clauses = [
        ngettext(
            "**{game}:** won {won} of {count} game",
            "**{game}:** won {won} of {count} games",
            tally.played,
            game=title,
            won=tally.won,
        ),
        _("best score {best}, mean {mean}", best=tally.best, mean=f"{tally.mean:.0f}"),
    ]
    if rating := board.get(user_id):
        clauses.append(_standing(rating, ranked(board)))
    return full_stop(semicolons(clauses))


def _standing(rating: Rating, ranking: list[Rating]) -> str:
    points = ratings.points(rating)
    if rating not in ranking:
        return _("provisional rating {points}, {opponents}", points=points, opponents=opponents_met(rating))
    place = ranking.index(rating) + 1
    return _("rating {points}, number {place} of {players}", points=points, place=place, players=len(ranking))
