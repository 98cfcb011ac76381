"""Answers to the lobby's commands and buttons."""

import json
from collections.abc import Awaitable, Callable, Sequence

from bot.tables import Person, Place, Refusal, TooSoon, Visit, arranging, lobby, starting, terms
from bot.ui import notices, places, posts, switches
from bot.ui.answers import bringing
from bot.ui.controls import Row, option, select
from bot.ui.messages import Page, Post
from bot.ui.reply import Reply
from bot.ui.text import link
from engines.core.words.phrases import series


async def open_lobby(
    reply: Reply,
    game_id: str,
    computers: int,
    invited: Sequence[int] = (),
    pace: int | None = None,
    thread: bool = False,
    for_others: bool = False,
    level: arranging.Level | None = None,
) -> None:
    game, place = reply.hall.game(game_id), await places.allowed(reply, thread)
    if for_others and not reply.person.organiser:
        raise Refusal("Only an organiser can open a table without sitting at it.")
    opener = None if for_others else reply.person
    lobby.company(game, opener, invited, computers)  # first, so that a refusal leaves no empty thread
    await check_allowance(reply, None if thread else place)
    if thread:
        place = await places.open_thread(reply, place, f"{game.title} · {reply.person.name}")
    async with reply.hall.open(place, game_id) as visit:
        visit.table.pace = visit.table.pace if pace is None else pace
        await lobby.gather(visit, opener, invited, computers)
        if level:
            await arranging.set_level(visit, reply.person, level)
    if thread:
        await reply.show(Post(f"The lobby is open in {link(visit.table)}"))
    elif for_others:
        await reply.say("The lobby is open. Anyone who joins can start the game.")
    elif game.decks:
        await bringing.picker(reply, visit.table.id)
    else:
        await reply.confirm(
            "The lobby is open, and you have a seat. Press Start when everyone is in.", visit.table
        )


async def rematch(reply: Reply, table_id: int) -> None:
    async with reply.hall.read(table_id) as old:
        game_id = old.game.id
    current = await reply.hall.latest_in(old.table.channel_id)
    if current and (current.status, current.game) == ("lobby", game_id):
        await join(reply, current.id, terms.digest(old))
        return
    place = await places.allowed(reply)
    await check_allowance(reply, place)
    async with reply.hall.open(place, game_id) as visit:
        await starting.rematch(visit, reply.person, old.table)


async def join(reply: Reply, table_id: int, shown: str = "") -> None:
    """`shown` is the digest of the terms that the button stood under."""
    async with reply.hall.change(table_id) as visit:
        if visit.table.channel_id != reply.interaction.channel_id:
            raise Refusal("That lobby is not in this channel. /tables lists those that are open.")
        await lobby.join(visit, reply.person, shown)
    if visit.game.decks:
        await bringing.picker(reply, table_id)
    elif not await _asks_to_accept(reply, visit):
        text = f"You have a seat. {posts.settings(visit)} Press Start when everyone is in."
        await reply.confirm(text, visit.table)


async def accept(reply: Reply, table_id: int, shown: str) -> None:
    async with reply.hall.change(table_id) as visit:
        await lobby.accept(visit, reply.person, shown)
    if not await _asks_to_accept(reply, visit):
        await reply.confirm("You have accepted the terms. Press Start when everyone is in.", visit.table)


async def arrange(change: Callable[[Visit, Person], Awaitable[None]], reply: Reply, table_id: int) -> None:
    async with reply.hall.change(table_id) as visit:
        await change(visit, reply.person)
    seated = visit.table.seat_of(reply.person.id) is not None
    text = "You have a seat. Press Start when everyone is in." if seated else "You have left the lobby."
    await reply.confirm(text, visit.table)


async def start(reply: Reply, table_id: int) -> None:
    await places.playable(reply)
    async with reply.hall.change(table_id) as visit:
        await starting.start(visit, reply.person)
    table = visit.table
    if table.status == "playing":
        await reply.confirm("The game has started. You will get a notice whenever it is your turn.", table)
    elif not await _asks_to_accept(reply, visit):
        names = series([seat.name for seat in terms.unaccepted(table)])
        await reply.say(f"The terms have changed, and I am waiting for {names} to accept them.", table)


async def _asks_to_accept(reply: Reply, visit: Visit) -> bool:
    if not terms.must_accept(visit.table, reply.person.id):
        return False
    text = f"The terms have changed since you saw them. Do you accept them?\n{notices.terms_told(visit)}"
    await reply.show(Post(text, [notices.terms_buttons(visit.table)]))
    return True


async def options(reply: Reply, table_id: int) -> None:
    async with reply.hall.read(table_id) as visit:
        table = visit.table
    rated = [option("Rated", "yes", chosen=table.rated), option("Not rated", "no", chosen=not table.rated)]
    allowed = terms.allows_hints(table)
    hints = [option("Allowed", "yes", chosen=allowed), option("Not allowed", "no", chosen=not allowed)]
    blocks: list[str | Row] = [
        f"### Options for this game of {visit.game.title}",
        "If you change one, the others are asked to accept it.",
        "**Pace**\nHow long each player has for a turn, before the others may vote on going on without them.",
        [switches.pace_select(table.pace, "pace", table_id)],
        "**Rating**\nGames with computer seats or custom cards are never rated.",
        [select("Rating", rated, "rated", table_id)],
        "**Hints**\nWhether `/hint` shows a player what the hard computer would do.",
        [select("Hints", hints, "hints", table_id)],
    ]
    computers = {at: seat for at, seat in enumerate(table.seats) if seat.computer}
    for at, seat in computers.items() if len(computers) > 1 else ():
        blocks += [f"**{seat.name}**", [switches.level_select(seat.computer or "", "level", table_id, at)]]
    await reply.show(Page([*blocks, *switches.blocks(visit.options, "option", table_id)]))


async def set_pace(reply: Reply, table_id: int, seconds: int) -> None:
    async with reply.hall.change(table_id) as visit:
        await arranging.set_pace(visit, reply.person, seconds)
    await options(reply, table_id)


async def set_rated(reply: Reply, table_id: int, rated: bool) -> None:
    async with reply.hall.change(table_id) as visit:
        await arranging.set_rated(visit, reply.person, rated)
    await options(reply, table_id)


async def set_hints(reply: Reply, table_id: int, allowed: bool) -> None:
    async with reply.hall.change(table_id) as visit:
        await arranging.set_hints(visit, reply.person, allowed)
    await options(reply, table_id)


async def set_level(reply: Reply, table_id: int, seat: int, level: arranging.Level) -> None:
    async with reply.hall.change(table_id) as visit:
        await arranging.set_level(visit, reply.person, level, seat)
    await options(reply, table_id)


async def set_levels(reply: Reply, table_id: int, level: arranging.Level) -> None:
    async with reply.hall.change(table_id) as visit:
        await arranging.set_level(visit, reply.person, level)


async def set_option(reply: Reply, table_id: int, name: str, value: str) -> None:
    async with reply.hall.change(table_id) as visit:
        await arranging.set_option(visit, reply.person, name, json.loads(value))
    await options(reply, table_id)


async def check_allowance(reply: Reply, place: Place | None) -> None:
    hall, now = reply.hall, reply.hall.clock()
    async with hall.database.transaction() as store:
        if place:
            await hall.check_free(store, place)
        await lobby.check_room(store, reply.person)
    # An organiser may have a whole tournament to seat.
    if not reply.person.organiser and (wait := hall.manners.lobbies.wait(reply.person.id, now)):
        raise TooSoon("You have opened many lobbies in a short time. You can open another", now + wait)
