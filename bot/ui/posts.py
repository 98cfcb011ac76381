"""What the channel is shown. Nothing here may be made from a seat's sight."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.tables.sight import Sight
from bot.ui import guide, pictures, switches
from bot.ui.controls import button, play_button
from bot.ui.messages import Post
from bot.ui.text import clip, latest, mentions, plain
from db import Entry, Seat, Table
from engines.core import AnyGame, Box, Switches
from engines.core.phrases import series


def lobby(table: Table, game: AnyGame, box: Box, options: Switches) -> Post:
    if table.status == "closed":
        return Post(f"**{game.title}** · This lobby has closed. Open another with `/game new`.")
    settings = f"Options: {plain(summary)}." if (summary := switches.summary(options)) else ""
    if table.status != "lobby":
        return Post(f"**{game.title}** has started. {settings}")
    free = game.players[-1] - len(table.seats)
    lines = [
        f"## {game.title} · {guide.player_range(game)} players",
        game.blurb,
        "",
        *map(_seat_line, table.seats),
        *([f"▫️ {free} free {'seat' if free == 1 else 'seats'}"] if free else []),
        "",
        settings,
        f"-# {guide.provenance(game, box)}",
    ]
    seating = [
        button("Join", "join", table.id, style=ButtonStyle.blurple),
        button("Leave", "leave", table.id),
        button("How to play", "about", game.id),
        button("Start", "start", table.id, style=ButtonStyle.green),
    ]
    computers = [button("Options", "options", table.id), button("Add computer", "add_computer", table.id)]
    if game.brings:
        computers.insert(0, button(f"Choose {game.brings}", "kits", table.id))
    if any(seat.computer for seat in table.seats):
        computers.append(button("Remove computer", "remove_computer", table.id))
    invited = [seat.user_id for seat in table.seats if seat.invited and seat.user_id]
    return Post("\n".join(lines), [seating, computers], pings=invited)


async def board(sight: Sight, entries: Sequence[Entry], opening: bool) -> Post:
    names = sight.table.names
    seating = f"The seating order is {series(names)}." if names[1:] else f"{names[0]} plays solo."
    story = [seating] if opening else sight.story(entries)
    text = latest(story, 1500)
    if sight.game.played_by_dm and sight.waiting:
        # Its notices are private, so nothing else tells the channel.
        awaited = plain(series([sight.table.names[seat] for seat in sight.waiting]))
        text += f"\n**Waiting for {clip(awaited, 400)}.**"
    return Post(text, [[play_button(sight.table)]], await pictures.board(sight))


def notice(sight: Sight, seats: Sequence[int], dm_refused: bool) -> Post:
    users = [user for seat in seats if (user := sight.table.seats[seat].human)]
    stage = sight.game.words.stage(sight.view)
    text = f"{mentions(users)}, it is your turn in **{sight.game.title}** ({stage})."
    text += " I cannot send you a DM, so press Play to see your secrets here, in private." * dm_refused
    return Post(text, [[play_button(sight.table)]], pings=users)


def ballot(table: Table, number: int, outcome: str) -> Post:
    if outcome:
        return Post(f"Ending the game was proposed. {plain(outcome)}")
    agreed = plain(series([seat.name for seat in table.humans if seat.wants_end]))
    others = [seat.user_id for seat in table.humans if not seat.wants_end and seat.user_id]
    answers = [
        button("End the game", "agree", table.id, number, style=ButtonStyle.red),
        button("Keep playing", "decline", table.id, number),
    ]
    text = f"{agreed} would like to end this game with no winner. {mentions(others)}: do you agree?"
    return Post(text, [answers], pings=others)


async def final(sight: Sight, why: str) -> Post:
    table, result = sight.table, sight.result
    lines = [f"## {sight.game.title} has ended", plain(why)]
    players = [seat.human for seat in table.seats if seat.human]
    if result:
        placings = [placing for _, placing in result.placings(table.names)]
        winners = [plain(placing.name) for placing in placings if placing.rank == 1]
        lines[0] = f"## 🏆 {series(winners)} {'wins' if len(winners) == 1 else 'win'} {sight.game.title}"
        for name, score, rank, breakdown in placings:
            parts = ", ".join(f"{part.lower()} {points}" for part, points in breakdown.items())
            lines.append(f"**{rank}. {plain(name)}: {score}** ({parts})")
        lines.append(plain(result.note))
    lines.append(f"Thank you for playing, {mentions(players)}." if players else "")
    rows = [
        [button("Rematch", "rematch", table.id, style=ButtonStyle.green), button("Log", "log", table.id, 0)]
    ]
    return Post("\n".join(filter(None, lines)), rows, await pictures.board(sight), players)


def _seat_line(seat: Seat) -> str:
    if seat.invited:
        return f"✉️ {mentions([seat.user_id])}, you are invited: press Join"
    return f"{'🤖' if seat.computer else '✅'} {plain(seat.name)}" + " · has chosen" * bool(seat.brought)
