"""Answers about the past: a game's history, a player's record and the leaderboard."""

from bot.tables import Refusal, history, ratings
from bot.ui import pictures
from bot.ui.controls import Row, button, option, select
from bot.ui.messages import Post
from bot.ui.reply import Reply
from bot.ui.text import first_lines, latest, plain, where
from db.holders import Rating
from engines.core.phrases import count

SHOWN = 15
JUMPS = 20


async def moment(reply: Reply, table_id: int, own: bool = False, number: int = -1, _button: str = "") -> None:
    """`own` asks for the viewer's secrets of the time. Ids must differ, so a button adds its name."""
    async with reply.hall.read(table_id) as visit:
        past = await history.moment(visit, reply.person.id, number)
        in_words = (await visit.store.users.profile(reply.person.id)).text_form
    seen, at, words = past.own or past.public, past.number, visit.game.words
    shown = seen if own else past.public
    picture = (
        None
        if in_words
        else await (pictures.panel(seen, None) if own and past.own else pictures.board(shown))
    )
    lines = [
        f"**{visit.game.title}** · {words.stage(seen.view)} · {at + 1} of {past.last + 1} · "
        f"{where(visit.table)}",
        latest(seen.story(past.happened), 700) if at else "The game begins.",
        "" if picture else first_lines([shown.describe()], 1100),
    ]
    steps = {"First": 0, "Earlier": max(0, at - 1), "Later": min(past.last, at + 1), "Last": past.last}
    buttons = [button(label, "history", table_id, own, to, label) for label, to in steps.items()]
    for each, to in zip(buttons, steps.values(), strict=True):
        each.disabled = to == at
    if past.own:
        buttons.append(button("The table" if own else "My view", "history", table_id, not own, at))
    rows: list[Row] = [buttons]
    if past.last > JUMPS:
        marks = (past.last * step // JUMPS for step in range(1, JUMPS))
        rows.append(
            [
                select(
                    "Jump to",
                    [option(f"Position {to + 1}", str(to)) for to in marks],
                    "history",
                    table_id,
                    own,
                )
            ]
        )
    await reply.show(Post("\n".join(filter(None, lines)), rows, picture))


async def stats(reply: Reply, user_id: int, name: str, game_id: str = "") -> None:
    guild_id, lines = reply.interaction.guild_id or 0, []
    async with reply.hall.database.transaction() as store:
        for tally in await store.holders.tallies(guild_id, user_id):
            if tally.game in reply.hall.games and game_id in ("", tally.game):
                line = (
                    f"**{reply.hall.games[tally.game].title}:** "
                    f"won {tally.won} of {count(tally.played, 'game')}; "
                    f"best score {tally.best}, mean {tally.mean:.0f}"
                )
                ranked = _ranked(await store.holders.ratings(guild_id, tally.game))
                for place, rating in enumerate(ranked, 1):
                    if rating.user_id == user_id:
                        line += f"; rating {ratings.points(rating)}, number {place} of {len(ranked)}"
                lines.append(f"{line}.")
    if not lines:
        raise Refusal(f"{name} has finished no {'such ' * bool(game_id)}game on this server yet.")
    await reply.show(Post("\n".join([f"### {plain(name)} on this server", *lines])))


async def leaderboard(reply: Reply, game_id: str = "") -> None:
    """By default, of the game with the most rated players."""
    games = reply.hall.games
    async with reply.hall.database.transaction() as store:
        boards = {each: await store.holders.ratings(reply.interaction.guild_id or 0, each) for each in games}
    game = reply.hall.game(game_id or max(boards, key=lambda each: len(boards[each])))
    lines = [
        f"**{place}.** {plain(rating.name)} · **{ratings.points(rating)}** · {count(rating.games, 'game')}"
        for place, rating in enumerate(_ranked(boards[game.id]), 1)
        if place <= SHOWN or rating.user_id == reply.person.id
    ]
    text = "\n".join(
        [
            f"### {game.title} on this server",
            *(lines or ["No rated game has been finished yet."]),
            "-# Everyone starts at 1000. Games with computer seats or custom cards are not rated.",
        ]
    )
    choices = [option(each.title, each.id, chosen=each is game) for each in games.values()]
    await reply.show(Post(text, [[select("Another game", choices, "leaderboard")]]))


def _ranked(board: dict[int, Rating]) -> list[Rating]:
    return sorted(board.values(), key=ratings.points, reverse=True)
