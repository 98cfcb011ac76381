"""Answers about results: a player's record, and the leaderboard."""

from bot.cogs.lookups import share
from bot.tables import Refusal
from bot.tables.records import ratings
from bot.ui.actions import Action, handles
from bot.ui.controls import option, select
from bot.ui.messages import Post
from bot.ui.reply import Reply
from bot.ui.text import plain
from db.holders import Rating
from engines.core.i18n import _
from engines.core.words.phrases import count

SHOWN, PROVISIONAL_SHOWN = 15, 5


async def stats(reply: Reply, user_id: int, name: str, game_id: str = "") -> None:
    guild_id, lines = reply.interaction.guild_id or 0, []
    async with reply.service.database.transaction() as store:
        for tally in await store.holders.tallies(guild_id, user_id):
            if tally.game in reply.service.games and game_id in ("", tally.game):
                line = (
                    f"**{reply.service.games[tally.game].title}:** "
                    f"won {tally.won} of {count(tally.played, 'game')}; "
                    f"best score {tally.best}, mean {tally.mean:.0f}"
                )
                board = await store.holders.ratings(guild_id, tally.game)
                rating, ranked = board.get(user_id), _ranked(board)
                if rating and rating in ranked:
                    place = ranked.index(rating) + 1
                    line += f"; rating {ratings.points(rating)}, number {place} of {len(ranked)}"
                elif rating:
                    line += f"; provisional rating {ratings.points(rating)}, {_met(rating)}"
                lines.append(f"{line}.")
    if not lines:
        raise Refusal(f"{name} has finished no {'such ' * bool(game_id)}game on this server yet.")
    await reply.show(Post("\n".join([f"### {plain(name)} on this server", *lines]), [share.for_text(reply)]))


@handles(Action.LEADERBOARD)
async def leaderboard(reply: Reply, game_id: str = "") -> None:
    """By default, of the game with the most rated players."""
    games = reply.service.games
    async with reply.service.database.transaction() as store:
        boards = {each: await store.holders.ratings(reply.interaction.guild_id or 0, each) for each in games}
    game = reply.service.game(game_id or max(boards, key=lambda each: len(boards[each])))
    lines = [
        f"**{place}.** {plain(rating.name)} · **{ratings.points(rating)}** · {count(rating.games, 'game')}"
        for place, rating in enumerate(_ranked(boards[game.id]), 1)
        if place <= SHOWN or rating.user_id == reply.person.id
    ]
    # The nearest to being ranked come first: their points are not to be compared yet.
    provisional = sorted(
        filter(ratings.is_provisional, boards[game.id].values()),
        key=lambda each: (-each.opponents, each.name),
    )
    if provisional:
        lines.append("**Provisional**, and not ranked yet:")
    lines += [
        f"- {plain(rating.name)} · {ratings.points(rating)} · {_met(rating)}"
        for at, rating in enumerate(provisional)
        if at < PROVISIONAL_SHOWN or rating.user_id == reply.person.id
    ]
    text = "\n".join(
        [
            f"### {game.title} on this server",
            *(lines or ["No rated game has been finished yet."]),
            "-# Everyone starts at 1000, and is ranked after three different opponents. "
            "Games with computer seats or custom cards are not rated, "
            "nor are those given up before everyone has had two turns.",
        ]
    )
    choices = [option(each.title, each.id, chosen=each is game) for each in games.values()]
    await reply.show(
        Post(text, [[select(_("Another game"), choices, Action.LEADERBOARD)], share.for_text(reply)])
    )


def _ranked(board: dict[int, Rating]) -> list[Rating]:
    settled = (rating for rating in board.values() if not ratings.is_provisional(rating))
    return sorted(settled, key=ratings.points, reverse=True)


def _met(rating: Rating) -> str:
    return f"{rating.opponents} of {ratings.FEWEST_OPPONENTS} opponents"
