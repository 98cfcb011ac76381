"""Answers to the lobby's commands and buttons."""

import json
from collections.abc import Awaitable, Callable, Sequence

from bot.cogs.lobby import deck_choice, messages
from bot.tables import Location, Person, Refusal, TableSession, TooSoon
from bot.tables.lobby import options as arranging
from bot.tables.lobby import seating, terms
from bot.tables.lobby import start as starting
from bot.tables.refusals import BLANK
from bot.ui import channels, switches
from bot.ui.actions import Action, handles
from bot.ui.controls import Row, option, select
from bot.ui.messages import Page, Post
from bot.ui.reply import Reply
from bot.ui.table_text import link
from engines.core.i18n import _
from engines.core.words.phrases import series


@handles(Action.OPEN_LOBBY, quiet=True)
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
    game, place = reply.service.game(game_id), await channels.allowed(reply, thread)
    if for_others and not reply.person.organiser:
        raise Refusal(_("Only an organiser can open a table without sitting at it."))
    opener = None if for_others else reply.person
    seating.company(game, opener, invited, computers)  # first, so that a refusal leaves no empty thread
    await check_allowance(reply, None if thread else place)
    if thread:
        place = await channels.open_thread(reply, place, f"{game.title} · {reply.person.name}")
    async with reply.service.open(place, game_id) as session:
        session.table.pace = session.table.pace if pace is None else pace
        await seating.gather(session, opener, invited, computers)
        if level:
            await arranging.set_level(session, reply.person, level)
    if thread:
        await reply.show(Post(f"The lobby is open in {link(session.table)}"))
    elif for_others:
        await reply.say(_("The lobby is open. Anyone who joins can start the game."))
    elif game.decks:
        await deck_choice.picker(reply, session.table.id)
    else:
        await reply.confirm(
            _("The lobby is open, and you have a seat. Press Start when everyone is in."), session.table
        )


@handles(Action.REMATCH, quiet=True)
async def rematch(reply: Reply, table_id: int) -> None:
    async with reply.service.read(table_id) as old:
        game_id = old.game.id
    current = await reply.service.latest_in(old.table.channel_id)
    if current and (current.status, current.game) == ("lobby", game_id):
        await join(reply, current.id, terms.digest(old))
        return
    place = await channels.allowed(reply)
    await check_allowance(reply, place)
    async with reply.service.open(place, game_id) as session:
        await starting.rematch(session, reply.person, old.table)


@handles(Action.JOIN, quiet=True)
async def join(reply: Reply, table_id: int, shown: str = "") -> None:
    """`shown` is the digest of the terms that the button stood under."""
    async with reply.service.change(table_id) as session:
        if session.table.channel_id != reply.interaction.channel_id:
            raise Refusal(_("That lobby is not in this channel. /tables lists those that are open."))
        await seating.join(session, reply.person, shown)
    if session.game.decks:
        await deck_choice.picker(reply, table_id)
    elif not await _asks_to_accept(reply, session):
        text = f"You have a seat. {messages.settings_text(session)} Press Start when everyone is in."
        await reply.confirm(text, session.table)


@handles(Action.ACCEPT_TERMS, quiet=True)
async def accept(reply: Reply, table_id: int, shown: str) -> None:
    async with reply.service.change(table_id) as session:
        await seating.accept(session, reply.person, shown)
    if not await _asks_to_accept(reply, session):
        await reply.confirm(_("You have accepted the terms. Press Start when everyone is in."), session.table)


@handles(Action.LEAVE, quiet=True)
async def leave(reply: Reply, table_id: int) -> None:
    await _arrange(seating.leave, reply, table_id)


@handles(Action.ADD_COMPUTER, quiet=True)
async def add_computer(reply: Reply, table_id: int) -> None:
    await _arrange(seating.add_computer, reply, table_id)


@handles(Action.REMOVE_COMPUTER, quiet=True)
async def remove_computer(reply: Reply, table_id: int) -> None:
    await _arrange(seating.remove_computer, reply, table_id)


async def _arrange(
    change: Callable[[TableSession, Person], Awaitable[None]], reply: Reply, table_id: int
) -> None:
    async with reply.service.change(table_id) as session:
        await change(session, reply.person)
    seated = session.table.seat_of(reply.person.id) is not None
    text = "You have a seat. Press Start when everyone is in." if seated else "You have left the lobby."
    await reply.confirm(text, session.table)


@handles(Action.START, quiet=True)
async def start(reply: Reply, table_id: int) -> None:
    await channels.playable(reply)
    async with reply.service.change(table_id) as session:
        await starting.start(session, reply.person)
    table = session.table
    if table.status == "playing":
        await reply.confirm(_("The game has started. You will get a notice whenever it is your turn."), table)
    elif not await _asks_to_accept(reply, session):
        names = series([seat.name for seat in terms.unaccepted(table)])
        await reply.say(f"The terms have changed, and I am waiting for {names} to accept them.", table)


async def _asks_to_accept(reply: Reply, session: TableSession) -> bool:
    if not terms.must_accept(session.table, reply.person.id):
        return False
    text = (
        f"The terms have changed since you saw them. Do you accept them?\n{messages.terms_to_accept(session)}"
    )
    await reply.show(Post(text, [messages.terms_buttons(session.table)]))
    return True


@handles(Action.OPTIONS)
async def options(reply: Reply, table_id: int) -> None:
    async with reply.service.read(table_id) as session:
        table = session.table
    rated = [
        option(_("Rated"), "yes", chosen=table.rated),
        option(_("Not rated"), "no", chosen=not table.rated),
    ]
    allowed = terms.allows_hints(table)
    hints = [option(_("Allowed"), "yes", chosen=allowed), option(_("Not allowed"), "no", chosen=not allowed)]
    blocks: list[str | Row] = [
        f"### Options for this game of {session.game.title}",
        "If you change one, the others are asked to accept it.",
        "**Pace**\nHow long each player has for a turn, before the others may vote on going on without them.",
        [switches.pace_select(table.pace, Action.SET_PACE, table_id)],
        "**Rating**\nGames with computer seats or custom cards are never rated.",
        [select(_("Rating"), rated, Action.SET_RATED, table_id)],
        "**Hints**\nWhether `/hint` shows a player what the hard computer would do.",
        [select(_("Hints"), hints, Action.SET_HINTS, table_id)],
    ]
    computers = {at: seat for at, seat in enumerate(table.seats) if seat.computer}
    for at, seat in computers.items() if len(computers) > 1 else ():
        blocks += [
            f"**{seat.name}**",
            [switches.level_select(seat.computer or "", Action.SET_LEVEL, table_id, at)],
        ]
    await reply.show(Page([*blocks, *switches.blocks(session.options, Action.SET_OPTION, table_id)]))


@handles(Action.SET_PACE)
async def set_pace(reply: Reply, table_id: int, seconds: int) -> None:
    async with reply.service.change(table_id) as session:
        await arranging.set_pace(session, reply.person, seconds)
    await options(reply, table_id)


@handles(Action.SET_RATED)
async def set_rated(reply: Reply, table_id: int, rated: bool) -> None:
    async with reply.service.change(table_id) as session:
        await arranging.set_rated(session, reply.person, rated)
    await options(reply, table_id)


@handles(Action.SET_HINTS)
async def set_hints(reply: Reply, table_id: int, allowed: bool) -> None:
    async with reply.service.change(table_id) as session:
        await arranging.set_hints(session, reply.person, allowed)
    await options(reply, table_id)


@handles(Action.SET_LEVEL)
async def set_level(reply: Reply, table_id: int, seat: int, level: arranging.Level) -> None:
    async with reply.service.change(table_id) as session:
        await arranging.set_level(session, reply.person, level, seat)
    await options(reply, table_id)


@handles(Action.SET_ALL_LEVELS, quiet=True)
async def set_levels(reply: Reply, table_id: int, level: arranging.Level) -> None:
    async with reply.service.change(table_id) as session:
        await arranging.set_level(session, reply.person, level)


@handles(Action.SET_OPTION)
async def set_option(reply: Reply, table_id: int, name: str, value: str) -> None:
    async with reply.service.change(table_id) as session:
        await arranging.set_option(session, reply.person, name, json.loads(value))
    await options(reply, table_id)


async def check_allowance(reply: Reply, place: Location | None) -> None:
    service, now = reply.service, reply.service.clock()
    async with service.database.transaction() as store:
        if place:
            await service.check_free(store, place)
        await seating.check_room(store, reply.person)
    # An organiser may have a whole tournament to seat.
    if not reply.person.organiser and (wait := service.rate_limits.lobbies.wait(reply.person.id, now)):
        raise TooSoon(
            _("You have opened many lobbies in a short time. You can open another {when}.", when=BLANK),
            now + wait,
        )
