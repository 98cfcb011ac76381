"""Joining and leaving the queue, and what a person may change while they wait."""

from dataclasses import replace
from typing import NamedTuple

from bot.competitions.matchmaking import offers, search, timing
from bot.competitions.matchmaking.answers import OPENING
from bot.tables import Person, Refusal, TableService, TooSoon
from bot.tables.lobby import seating
from bot.tables.refusals import BLANK
from db import Store
from db.matchmaking import QueueEntry
from engines.core import AnyGame
from engines.core.i18n import _, ngettext
from engines.core.words.phrases import sentences, span

MOST_ENTRIES = 500  # on a server


class QueuePlace(NamedTuple):
    """Where someone joins from, and where their table could be. `QueueEntry` explains the fields."""

    guild_id: int
    channel_id: int
    venue_id: int
    is_public: bool


async def join(
    service: TableService,
    person: Person,
    place: QueuePlace,
    game: AnyGame,
    players: int | None,
    pace: int | None,
) -> bool:
    """Put a person in a game's queue. Returns whether they are new there.

    If not, they keep their place and their deck, and their entry lasts afresh with these wishes.
    """
    _check_size(game, players)
    async with service.write() as store:
        now, old = service.clock(), await store.matchmaking.entry(place.guild_id, game.id, person.id)
        if old and old.offer_id:
            raise Refusal(_("You already have a match for {game}: see /queue status.", game=game.title))
        await seating.check_tables(store, person)
        if old is None:
            await _check_room(service, store, person, place.guild_id)
        entry = QueueEntry(
            **place._asdict(),
            game=game.id,
            user_id=person.id,
            name=person.name,
            players=players,
            pace=pace,
            since=old.since if old else now,
            expires_at=now + timing.life(pace),
            brought=old.brought if old else None,
        )
        await store.matchmaking.save_entries(entry)
        await offers.look_soon(store, now, place.guild_id)
    return old is None


async def leave(service: TableService, guild_id: int, user_id: int, game_id: str | None) -> list[str]:
    """Take a user out of a game's queue, or with None out of all on the server. Returns those games."""
    async with service.write() as store:
        own = await store.matchmaking.entries_of(user_id)
        left = [entry for entry in own if entry.guild_id == guild_id and game_id in (None, entry.game)]
        for entry in left:
            await withdraw(store, service.clock(), entry)
    return [entry.game for entry in left]


async def withdraw(store: Store, now: float, entry: QueueEntry) -> None:
    """Remove an entry at its owner's wish, which declines any offer that it is in."""
    if entry.offer_id and (offer := await store.matchmaking.offer(entry.offer_id)):
        await offers.go_on_without(store, now, offer, {entry.user_id: "declined"})
    else:
        await store.matchmaking.remove_entry(entry)


async def bring(service: TableService, guild_id: int, user_id: int, game: AnyGame, deck: str | None) -> None:
    """Choose the deck that a user will play. With None, they get a ready-made one at random."""
    async with service.write() as store:
        entry = await required(store, guild_id, user_id, game)
        offer = await store.matchmaking.offer(entry.offer_id) if entry.offer_id else None
        if offer and offer.status == "agreed":  # its cards may have been dealt already
            raise Refusal(sentences(OPENING(), _("It is too late to change your deck.")))
        await store.matchmaking.save_entries(replace(entry, brought=deck))


async def required(store: Store, guild_id: int, user_id: int, game: AnyGame) -> QueueEntry:
    """The user's entry for a game. Raises `Refusal` if they have none."""
    if entry := await store.matchmaking.entry(guild_id, game.id, user_id):
        return entry
    raise Refusal(_("You are no longer in the queue for {game}. /games lists your tables.", game=game.title))


def _check_size(game: AnyGame, players: int | None) -> None:
    sizes = search.sizes(game)
    if players is not None and players not in sizes:
        raise Refusal(
            _(
                "The queue makes tables of {game} for {range} players, counting you.",
                game=game.title,
                range=span(sizes[0], sizes[-1]),
            )
        )


async def _check_room(service: TableService, store: Store, person: Person, guild_id: int) -> None:
    if await store.matchmaking.count(guild_id) >= MOST_ENTRIES:
        raise Refusal(
            ngettext(
                "This server's queue has {count} entry, which is the most. Try later, or use /game new.",
                "This server's queue has {count} entries, which is the most. Try later, or use /game new.",
                MOST_ENTRIES,
            )
        )
    # Someone who joins and declines again and again would keep the others' phones sounding.
    if wait := service.rate_limits.lobbies.wait(person.id, service.clock()):
        reason = _("You have asked for many games in a short time. You can join again {when}.", when=BLANK)
        raise TooSoon(reason, service.clock() + wait)
