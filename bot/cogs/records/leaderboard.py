"""/leaderboard: this server's best players of a game."""

from bot.cogs.lookups import share
from bot.tables.records import ratings
from bot.tables.seats.names import person_name
from bot.ui.actions import Action, handles
from bot.ui.controls import option, select
from bot.ui.messages import Post
from bot.ui.reply import Reply
from bot.ui.text import plain
from db.holders import Rating
from engines.core.i18n import _, ngettext

SHOWN, PROVISIONAL_SHOWN = 15, 5  # the user's own line is shown wherever it stands


@handles(Action.LEADERBOARD)
async def show_leaderboard(reply: Reply, game_id: str = "") -> None:
    """Show a game's leaderboard, by default that of the one with the most rated players."""
    games = reply.service.games
    async with reply.service.database.read() as store:
        boards = {each: await store.holders.ratings(reply.interaction.guild_id or 0, each) for each in games}
    game = reply.service.game(game_id or max(boards, key=lambda each: len(boards[each])))
    board, user_id = boards[game.id], reply.person.id
    lines = [*_ranked_lines(board, user_id), *_provisional_lines(board, user_id)]
    if not lines:
        lines.append(_("No rated game has been finished yet."))
    heading = _("{game} on this server", game=game.title)
    small_print = _(
        "Everyone starts at 1000, and is ranked after three different opponents. "
        "Games with computer seats or custom cards are not rated, "
        "nor are those given up before everyone has had two turns."
    )
    text = "\n".join([f"### {heading}", *lines, f"-# {small_print}"])
    choices = [option(each.title, each.id, chosen=each is game) for each in games.values()]
    await reply.show(
        Post(text, [[select(_("Another game"), choices, Action.LEADERBOARD)], share.for_text(reply)])
    )


def ranked(board: dict[int, Rating]) -> list[Rating]:
    """The ratings that are no longer provisional, best first."""
    settled = (rating for rating in board.values() if not ratings.is_provisional(rating))
    return sorted(settled, key=ratings.points, reverse=True)


def opponents_met(rating: Rating) -> str:
    """How near a provisional rating is to being ranked."""
    return ngettext(
        "{met} of {count} opponent",
        "{met} of {count} opponents",
        ratings.FEWEST_OPPONENTS,
        met=rating.opponents,
    )


def _ranked_lines(board: dict[int, Rating], user_id: int) -> list[str]:
    lines = []
    for place, rating in enumerate(ranked(board), 1):
        if place <= SHOWN or rating.user_id == user_id:
            played = ngettext("{count} game", "{count} games", rating.games)
            lines.append(f"**{place}.** {_name(rating)} · **{ratings.points(rating)}** · {played}")
    return lines


def _provisional_lines(board: dict[int, Rating], user_id: int) -> list[str]:
    provisional = [rating for rating in board.values() if ratings.is_provisional(rating)]
    if not provisional:
        return []
    # The nearest to being ranked come first: their points are not to be compared yet.
    provisional.sort(key=lambda rating: (-rating.opponents, rating.name))
    lines = [_("**Provisional**, and not ranked yet:")]
    for index, rating in enumerate(provisional):
        if index < PROVISIONAL_SHOWN or rating.user_id == user_id:
            lines.append(f"- {_name(rating)} · {ratings.points(rating)} · {opponents_met(rating)}")
    return lines


def _name(rating: Rating) -> str:
    return plain(person_name(rating.name))
