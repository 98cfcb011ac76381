"""A fixture's table: getting it a thread, opening it, stopping it, and taking its result."""

import secrets
from contextlib import suppress
from dataclasses import dataclass

from bot.competitions.leagues import names, terms
from bot.competitions.leagues.news import FixtureIntro, FixtureResult, LeagueAct, LeagueNotice, NoThreads
from bot.competitions.leagues.session import LeagueSession, change, editing, read
from bot.competitions.threads import ThreadOrder, WantedThread
from bot.tables import GameSession, Location, TableService, TableSession
from bot.tables.clocks.pace import HOUR
from bot.tables.lobby import arranged
from bot.tables.outbox import bulletins
from bot.tables.records import results
from bot.tables.records.endings import Ending
from bot.tables.seats import forfeits
from bot.tables.servers import parking
from db import ParkingReason, Seat, Store, Table
from db.leagues import Fixture, FixtureStatus, League
from engines.core.game import ready_made_decks


class _Unwanted(Exception):
    """The fixture has been settled while its thread was being opened."""


@dataclass(frozen=True)
class FixtureThread(ThreadOrder):
    """Asks for the thread of a fixture: its first, or another after that has been deleted."""

    kind = "fixture_thread"

    league_id: int
    fixture: int

    async def wanted(self, service: TableService) -> WantedThread | None:
        league = await read(service, self.league_id)
        fixture = league.fixtures[self.fixture]
        table = (await service.load(fixture.table_id)).table if fixture.table_id else None
        if not (service.admits(league.guild_id) and _needs_thread(league, fixture, table)):
            return None
        name = f"{names.league_name(league)} · {names.fixture_name(league, fixture)}"
        return WantedThread(league.venue_id, league.game, name)

    async def fill(self, service: TableService, place: Location) -> None:
        league = await read(service, self.league_id)
        if league.fixtures[self.fixture].table_id:
            await change(service, league.id, _rehouse, self.fixture, place)
        else:
            with suppress(_Unwanted):
                await service.open(place, league.game, _open_table, service, league.id, self.fixture)

    async def on_refusal(self, store: Store, now: float, is_first: bool) -> bool:
        league = await store.leagues.get(self.league_id)
        if league and is_first:
            slot = f"{NoThreads.kind} {league.id}"
            await bulletins.post(store, now, league.channel_id, NoThreads(league.id), slot)
        return True


async def order_thread(session: LeagueSession, index: int, again: bool = False) -> None:
    """Ask for a fixture's thread, unless that has been done. With `again`, a refused order is sent now."""
    league, order = session.league, FixtureThread(session.league.id, index)
    slot = f"{order.kind} {league.id} {index}"
    if again or not await session.store.bulletins.is_queued(slot):
        await bulletins.post(session.store, session.now, league.guild_id, order, slot)


def _needs_thread(league: League, fixture: Fixture, table: Table | None) -> bool:
    if league.status != "running" or fixture.status != "playing":
        return False
    if table is None:
        return len(players_left(league, fixture)) > 1
    return table.is_open and table.parked == ParkingReason.GONE


def players_left(league: League, fixture: Fixture) -> list[int]:
    return [number for number in fixture.seats if not league.entrants[number].withdrawn]


async def _open_table(at_table: TableSession, service: TableService, league_id: int, index: int) -> None:
    async with editing(service, at_table.store, league_id) as session:
        league, chosen = session.league, session.league.terms
        fixture = league.fixtures[index]
        if fixture.table_id or not _needs_thread(league, fixture, None):
            raise _Unwanted
        fixture.seats = players_left(league, fixture)
        players = [league.entrants[number] for number in fixture.seats]
        if session.game.decks:  # whoever has registered none is given one, and keeps it
            for entrant, deck in zip(players, await at_table.work(_random_decks, len(players)), strict=True):
                entrant.brought = entrant.brought or deck
        seats = [Seat(each.name, each.user_id, brought=each.brought) for each in players]
        spec = arranged.TableSpec(
            seats,
            chosen.pace,
            chosen.options,
            chosen.rated,
            chosen.hints,
            league.name,
            terms.policy(chosen),
            keeps_order=True,
        )
        await session.post(FixtureIntro(league.id, index), at_table.table.channel_id)
        await arranged.open_table(at_table, spec)
        fixture.table_id, fixture.table_is_open = at_table.table.id, True
        if session.now + chosen.round_length > fixture.ends_at + HOUR:  # its thread was held up
            fixture.ends_at, fixture.warned = session.now + chosen.round_length, False
        await session.store.leagues.note_table(league.id, at_table.table.id)


async def _random_decks(session: GameSession, count: int) -> list[str]:
    return secrets.SystemRandom().choices(ready_made_decks(session.game, session.plain_box), k=count)


async def _rehouse(session: LeagueSession, index: int, place: Location) -> None:
    fixture = session.league.fixtures[index]
    assert fixture.table_id
    async for at_table in session.service.each(session.store, [fixture.table_id]):
        if _needs_thread(session.league, fixture, at_table.table):
            idle = [
                seat.user_id for seat in at_table.table.humans if not seat.awaited
            ]  # the others get a notice
            await session.post(FixtureIntro(session.league.id, index), place.channel_id)
            await session.tell(idle, LeagueNotice(session.league.id, "rehoused", index), place.channel_id)
            await parking.relocate(session.service, at_table, place, None)


def is_out_of_step(league: League, fixture: Fixture, now: float) -> bool:
    """Whether something has happened in the league that a fixture's table has yet to follow."""
    if not fixture.table_is_open:
        return False
    has_leavers = bool(set(fixture.seats).difference(players_left(league, fixture), fixture.forfeits))
    return fixture.status != "playing" or fixture.ends_at <= now or has_leavers


async def bring_into_step(session: LeagueSession, index: int) -> None:
    """Make a fixture and its table agree, whichever of them has changed. Doing it twice does no harm."""
    league, fixture = session.league, session.league.fixtures[index]
    if not (fixture.table_id and fixture.table_is_open):
        return
    async for at_table in session.service.each(session.store, [fixture.table_id]):
        table = at_table.table
        was_cut = table.is_open and await _steer(league, fixture, at_table)
        fixture.table_is_open = table.is_open and table.policy is not None
        if not table.is_open and fixture.status == "playing":
            await _take_result(session, fixture, table, "cut" if was_cut else "played")
            await session.post(FixtureResult(league.id, index), table.channel_id)
        elif _needs_thread(league, fixture, table):
            await order_thread(session, index)


async def _steer(league: League, fixture: Fixture, at_table: TableSession) -> bool:
    """Make a running game follow its league. Returns whether it has been stopped for lack of time."""
    table = at_table.table
    if league.status == "cancelled":
        table.policy = None  # it goes on as an ordinary game
        return False
    if fixture.status != "playing":
        await results.abandon(at_table, Ending.RULED)
        return False
    leavers = [seat for seat, number in enumerate(fixture.seats) if league.entrants[number].withdrawn]
    fixture.forfeits = sorted({*fixture.forfeits, *(fixture.seats[seat] for seat in leavers)})
    await forfeits.forfeit(at_table, [seat for seat in leavers if not table.seats[seat].resigned])
    if not table.is_open or fixture.ends_at > at_table.now:
        return False
    table.rated = False
    await results.finish(at_table, Ending.OUT_OF_TIME)
    return True


async def _take_result(session: LeagueSession, fixture: Fixture, table: Table, status: FixtureStatus) -> None:
    result, seated = results.result_of(table), list(zip(fixture.seats, table.seats, strict=True))
    fixture.status = status if result else "void"
    fixture.places = list(result.ranks) if result else []
    fixture.forfeits = [number for number, seat in seated if seat.resigned]
    for number, seat in seated:
        entrant = session.league.entrants[number]
        if seat.missed < terms.FORFEIT_AT or seat.user_id != entrant.user_id or entrant.withdrawn:
            continue
        entrant.absences += 1
        if entrant.absences >= terms.WITHDRAWN_AT:
            entrant.withdrawn = True
            await session.post(LeagueAct(session.league.id, "absent", entrant=number))
            await session.tell([entrant.user_id], LeagueNotice(session.league.id, "absent"))
