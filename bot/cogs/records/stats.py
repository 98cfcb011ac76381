"""/stats: a player's results and ratings on this server."""

from bot.cogs.lookups import share
from bot.cogs.records.leaderboard import opponents_met, ranked
from bot.tables import Refusal
from bot.tables.records import ratings
from bot.ui.messages import Post
from bot.ui.reply import Reply
from bot.ui.text import plain
from db.holders import Rating, Tally
from engines.core.i18n import _, ngettext
from engines.core.words.phrases import full_stop, semicolons


async def show_stats(reply: Reply, user_id: int, name: str, game_id: str = "") -> None:
    guild_id, games, lines = reply.interaction.guild_id or 0, reply.service.games, []
    async with reply.service.database.read() as store:
        for tally in await store.holders.tallies(guild_id, user_id):
            if tally.game in games and game_id in ("", tally.game):
                board = await store.holders.ratings(guild_id, tally.game)
                lines.append(_line(games[tally.game].title, tally, board, user_id))
    if not lines and game_id:
        raise Refusal(_("{name} has finished no such game on this server yet.", name=name))
    if not lines:
        raise Refusal(_("{name} has finished no game on this server yet.", name=name))
    heading = f"### {_('{name} on this server', name=plain(name))}"
    await reply.show(Post("\n".join([heading, *lines]), [share.for_text(reply)]))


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
