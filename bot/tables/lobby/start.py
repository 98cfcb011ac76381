"""Starting the game that a lobby has gathered, or a rematch."""

import secrets
from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeVarTuple

from bot.tables.clocks import clocks
from bot.tables.lobby import decks, seating, terms
from bot.tables.lobby.seating import COMPUTER_LEVEL, gather, lobby_to_arrange, note_change
from bot.tables.lobby.terms import allows_hints, unrated, unusable
from bot.tables.outbox import enqueue
from bot.tables.outbox.contents import SelfStarted
from bot.tables.refusals import Refusal
from bot.tables.seats.names import player_name
from bot.tables.session import GameSession, Person, TableSession
from db import Holder, Seat, Table
from engines.core.i18n import _, ngettext
from engines.core.words.phrases import sentences

Arguments = TypeVarTuple("Arguments")


class _Deal(NamedTuple):
    order: list[int]  # of the lobby's seats, around the table
    seed: int
    snapshot: str
    waiting: tuple[int, ...]
    box_digest: str
    box_text: str | None  # unless it is stored already


async def rematch(session: TableSession, person: Person, old: Table) -> None:
    """Fill a new lobby with the players and the terms of an old game."""
    players = [seat.user_id for seat in old.seats if seat.user_id]
    if person.id not in players:
        raise Refusal(_("A rematch is for those who played. You can open a game with /game new."))
    session.table.options, session.table.pace, session.table.rated = old.options, old.pace, old.rated
    session.table.name, session.table.wanted = "" if old.policy else old.name, len(old.seats)
    await gather(session, person, players, computers=len(old.seats) - len(players))
    # The seat of someone who has been erased has no level.
    levels = [seat.computer or COMPUTER_LEVEL for seat in old.seats if not seat.user_id]
    for seat, level in zip((seat for seat in session.table.seats if seat.computer), levels, strict=True):
        seat.computer = level
    session.table.hints, session.table.language = old.hints, old.language
    # A volunteer did not bring the deck that they played.
    holder = (await session.store.holders.at(old.id))[person.id]
    brought = None if holder.came else old.seats[holder.position].brought
    own = session.table.seats[0]
    own.brought = await decks.as_saved_now(session, person.id, brought)
    own.has_chosen = bool(own.brought)
    await note_change(session, person)
    if await unusable(session, own.brought):
        await decks.ask_again(session, own)


async def arrange(
    session: TableSession,
    change: Callable[[TableSession, Person, *Arguments], Awaitable[None]],
    person: Person,
    *arguments: *Arguments,
) -> None:
    """Make a change to a lobby, and start its game if that is all that it was waiting for."""
    await change(session, person, *arguments)
    if await _is_ready(session):
        await _begin(session, session.table.seats, person)


async def join(session: TableSession, person: Person, shown: str = "") -> None:
    """Seat a person, and tell those who wait: that they have come, or that the game has started."""
    await arrange(session, seating.join, person, shown)
    await seating.tell_of_answer(session, person, has_joined=True)


def starts_by_itself(table: Table) -> bool:
    """Whether a full lobby needs no Start. A lone person among computers may still be choosing options."""
    return table.organised or sum(not seat.computer for seat in table.seats) > 1


async def _is_ready(session: TableSession) -> bool:
    """Whether the lobby is full, everyone has accepted its terms, and everyone has chosen any deck."""
    table = session.table
    is_full = sum(not seat.invited for seat in table.seats) == seating.size(table, session.game)
    if table.status != "lobby" or not (is_full and table.humans and starts_by_itself(table)):
        return False
    for seat in table.humans if session.game.decks else ():
        brought = await decks.as_saved_now(session, seat.user_id, seat.brought)
        if not seat.has_chosen or brought != seat.brought or await unusable(session, brought):
            return False
    return not terms.unaccepted(table)


async def start(session: TableSession, person: Person) -> None:
    """Start the game. If someone has yet to accept the terms, they are asked, and the table stays a lobby."""
    table, game = lobby_to_arrange(session, person), session.game
    seats = [seat for seat in table.seats if not seat.invited]
    if len(seats) not in game.players:
        reason = ngettext(
            "{game} needs at least {count} player. Wait for someone, or add a computer.",
            "{game} needs at least {count} players. Wait for someone, or add a computer.",
            game.players[0],
            game=game.title,
        )
        raise Refusal(reason, table)
    if not table.humans:
        raise Refusal(_("Nobody has joined yet."), table)
    for seat in seats:
        await _update_deck(session, seat, person)
    await terms.review(session, None)
    if not terms.unaccepted(table):
        await _begin(session, seats)


async def _begin(session: TableSession, seats: list[Seat], completer: Person | None = None) -> None:
    """Turn the lobby into a game. If it starts by itself, `completer` made the change that it waited for."""
    table = session.table
    table.rated = len(seats) > 1 and not await unrated(session)
    table.seats = seats
    table.hints = allows_hints(table) or (table.hints is None and len(seats) == 1)
    await deal(session)
    await session.store.timers.set(table.id, "lobby", None)
    await enqueue.lobby(session)
    if completer:
        await tell_of_start(session, but=completer.id)
    if table.parent_id and table.parent_id == (await session.store.servers.get(table.guild_id)).threads_id:
        await enqueue.thread(session)  # in a forum, its tag changes
    await announce(session)


async def tell_of_start(session: TableSession, but: int = 0) -> None:
    """Tell the players that their game has begun. Those who are first to move have a notice of their own."""
    idle = [seat.user_id for seat in session.table.humans if seat.user_id and not seat.awaited]
    await enqueue.to_waiting(session, SelfStarted([each for each in idle if each != but]), SelfStarted.kind)


async def announce(session: TableSession) -> None:
    """Post a new game's first board, and call the first players."""
    waiting = session.table.waiting
    await enqueue.board(session)
    await enqueue.call(session, waiting, waiting if session.game.info.has_hands else ())


async def _update_deck(session: TableSession, seat: Seat, starter: Person) -> None:
    """Bring a seat's deck up to date. If it cannot be played, only its owner is told why."""
    seat.brought = await decks.as_saved_now(session, seat.user_id, seat.brought)
    if not (fault := await unusable(session, seat.brought)):
        return
    if seat.user_id == starter.id:
        cure = _("You must choose again: press “Choose deck” in the lobby.")
        raise Refusal(sentences(_("Your deck can no longer be played here."), fault, cure))
    raise Refusal(
        _(
            "The deck that {name} chose can no longer be played here. They must choose again.",
            name=player_name(seat),
        )
    )


async def deal(session: TableSession, shuffle: bool = True) -> None:
    """Put the seats in order, set the game up, and start the clocks."""
    table = session.table
    dealt = await session.work(_set_up, shuffle)
    if dealt.box_text:
        await session.store.tables.keep_box(dealt.box_digest, dealt.box_text)
    table.seats = [table.seats[index] for index in dealt.order]
    table.status, table.seed, table.box = "playing", f"{dealt.seed:x}", dealt.box_digest
    table.rules_version, table.snapshot = session.game.rules_version, dealt.snapshot
    table.moved_at = session.now
    await session.store.log.checkpoint(table.id, 0, table.snapshot)
    for index, seat in enumerate(table.seats):
        seat.awaited, seat.called = index in dealt.waiting, None
        if seat.user_id:
            seat.profile = await session.store.users.profile(seat.user_id)
            await session.store.holders.save(Holder(table.id, seat.user_id, index, seat.name))
        clocks.start(session, seat)


async def _set_up(session: GameSession, shuffle: bool) -> _Deal:
    game, box, seats = session.game, session.box, session.table.seats
    order = list(range(len(seats)))
    if shuffle:
        secrets.SystemRandom().shuffle(order)
    seed = secrets.randbits(128)
    state = game.setup(len(seats), seed, session.options, [seats[index].brought for index in order], box)
    text = None if await session.store.tables.has_box(box.digest) else box.text
    return _Deal(order, seed, game.dump(state), game.waiting(state), box.digest, text)
