"""What the channel is shown. Nothing here may be made from a seat's sight."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.tables import Visit, pace
from bot.tables.history import Scores
from bot.tables.results import result_of
from bot.tables.sight import Sight
from bot.tables.terms import allows_hints, digest, unaccepted, unrated
from bot.ui import guide, pictures, switches
from bot.ui.controls import Row, button, way_in
from bot.ui.messages import Block, Page, Post
from bot.ui.text import awaited, due, first_lines, latest, link, mentions, plain, where
from db import Entry, Seat, Table
from engines.core import AnyGame, Result
from engines.core.game import player_range
from engines.core.words.phrases import series
from engines.core.words.symbols import beside, seat_key

STORY = 1500  # characters of a sitting; the log has the rest


def terms(visit: Visit) -> str:
    table = visit.table
    speed = f"{pace.spoken(table.pace)} a turn" if table.pace else "relaxed, with no deadlines"
    why = unrated(visit) if table.status == "lobby" else ""
    return (
        f"Pace: {speed}. {f'Not rated, {why}' if why else 'Rated' if table.rated else 'Not rated'}."
        + " Hints allowed." * allows_hints(table)
    )


def settings(visit: Visit) -> str:
    """The terms with the game's own options, as plain text."""
    summary = switches.summary(visit.options)
    return f"{terms(visit)} Options: {summary}." if summary else terms(visit)


def lobby(visit: Visit) -> Post:
    table, game, box = visit.table, visit.game, visit.box
    if table.status == "closed":
        return Post(f"**{game.title}** · This lobby has closed. Open another with `/game new`.")
    if table.status != "lobby":
        return Post(f"**{game.title}** has started. {plain(settings(visit))}")
    free = game.players[-1] - len(table.seats)
    invited = [seat.user_id for seat in table.seats if seat.invited and seat.user_id]
    lines = [
        # First, since a push shows only the start of a message.
        *([f"{mentions(invited)}, you are invited to play **{game.title}**: press Join."] if invited else []),
        f"## {game.title} · {player_range(game)} players",
        game.info.blurb(),
        "",
        *(_seat_line(seat, seat in unaccepted(table)) for seat in table.seats),
        *([f"▫️ {free} free {'seat' if free == 1 else 'seats'}"] if free else []),
        *(["Start now to play solo."] if len(table.seats) == game.players[0] == 1 else []),
        "",
        plain(settings(visit)),
        f"-# {guide.provenance(game, box)} I may DM those who play; `/settings` stops that.",
    ]
    seating = [
        button("Join", "join", table.id, digest(visit), style=ButtonStyle.blurple),
        button("Leave", "leave", table.id),
        button("How to play", "about", game.id),
        button("Start", "start", table.id, style=ButtonStyle.green),
    ]
    computers = [button("Options", "options", table.id), button("Add computer", "add_computer", table.id)]
    if game.decks:
        computers.insert(0, button("Choose deck", "kits", table.id))
    if any(seat.computer for seat in table.seats):
        computers.append(button("Remove computer", "remove_computer", table.id))
    levels = {seat.computer for seat in table.seats if seat.computer}
    rows: list[Row] = [seating, computers]
    if levels:
        rows.append([switches.level_select(levels.pop() if len(levels) == 1 else "", "levels", table.id)])
    return Post("\n".join(lines), rows, pings=invited)


async def board(
    sight: Sight, entries: Sequence[Entry], before: object, controls: bool, news: str = ""
) -> Page:
    """One sitting, which began at the view `before`. The game's opening has none."""
    story, mover = sight.story(entries), None
    if before is None:
        names = [beside(seat_key(seat), name) for seat, name in enumerate(sight.roster.holders(0))]
        story.insert(0, f"The seating order is {series(names)}." if names[1:] else f"{names[0]} plays solo.")
    elif entries and entries[0].move:
        mover = entries[0].seat
    blocks: list[Block] = [f"{news}\n{latest(story, STORY)}".strip()]
    blocks += await pictures.post(sight, before, mover) or [first_lines([sight.describe()], 1000)]
    if controls and sight.waiting:
        blocks += [_waiting(sight), way_in(sight.table)]
    return Page(blocks, emojis_at(sight.table))


def _waiting(sight: Sight) -> str:
    table, seats, now = sight.table, sight.waiting, sight.now
    return f"**Waiting for {awaited(table, seats, now, 200)}.**{due(table, seats, now)}"


def emojis_at(table: Table) -> str:
    """The channel has words if any player has chosen them."""
    return "" if any(seat.profile.text_form for seat in table.humans) else table.game


async def with_last_board(sight: Sight, post: Post) -> Page:
    return Page([post.text, *await pictures.post(sight), *post.rows], pings=post.pings)


async def chart(sight: Sight, scores: Sequence[Scores]) -> Post | None:
    """None for a game that ended before there was anything to plot."""
    assert sight.result
    names = [
        *sight.table.names,
        *(sight.game.words.results.automata[each.name]() for each in sight.result.automata),
    ]
    picture = await pictures.chart(sight, names, scores) if len(scores) > 2 else None
    return picture and Post("How the scores grew.", picture=picture)


def final(sight: Sight, why: str, too_short: bool, seats: Sequence[int], in_dm: bool) -> Post:
    """It pings those seats, since the others are told in their own way."""
    table, result, words = sight.table, sight.result, sight.game.words.results
    lines = [f"## {sight.game.title} has ended", plain(why)]
    players = [seat.user_id for seat in table.seats if seat.user_id]
    if result:
        lines[0] = f"## {winners(table, sight.game, result)}"
        for _, (name, score, rank, breakdown) in words.placings(result, table.names):
            parts = ", ".join(f"{words.part(part).noun} {points}" for part, points in breakdown.items())
            lines.append(
                f"**{rank}. {plain(name)}: {score}**" + (f" ({parts})" if len(breakdown) > 1 else "")
            )
        lines.append(plain(words.note(result)))
    if too_short:
        lines.append("It is not rated, since it was given up before everyone had had two turns.")
    if in_dm:
        lines.insert(1, f"Your game in {where(table)} is over.")
    elif players:
        lines.append(f"Thank you for playing, {mentions(players)}.")
    buttons = [
        button("Rematch", "rematch", table.id, style=ButtonStyle.green),
        button("Log", "log", table.id, 0),
        button("History", "history", table.id),
        button("Export", "export", table.id),
    ]
    if in_dm:
        buttons[0] = button("Board", "board", table.id)  # a rematch needs a channel
    elif result and table.rated:
        buttons.append(button("Leaderboard", "leaderboard", table.game))
    pings = [user for seat in seats if (user := table.seats[seat].user_id)]
    return Post("\n".join(filter(None, lines)), [buttons], pings=pings)


def results(table: Table, game: AnyGame) -> Post:
    result = result_of(table)
    assert result
    places = (
        f"{rank}. {plain(name)}: {score}"
        for _, (name, score, rank, _) in game.words.results.placings(result, table.names)
    )
    return Post(f"**{winners(table, game, result)}** in {link(table)}\n-# {' · '.join(places)}")


def winners(table: Table, game: AnyGame, result: Result) -> str:
    best = [
        plain(placing.name)
        for _, placing in game.words.results.placings(result, table.names)
        if placing.rank == 1
    ]
    return f"🏆 {series(best)} {'wins' if len(best) == 1 else 'win'} {game.title}"


def _seat_line(seat: Seat, asked: bool) -> str:
    if seat.invited:
        return f"✉️ {mentions([seat.user_id])} · invited"
    if seat.computer:
        return f"🤖 {plain(seat.name)} · {seat.computer}"
    if asked:
        return f"⏳ {plain(seat.name)} · has yet to accept the terms"
    return f"✅ {plain(seat.name)}" + " · has chosen" * bool(seat.brought)
