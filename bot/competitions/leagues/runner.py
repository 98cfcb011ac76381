"""Keeping a league going without anyone's command.

Each step is one transaction, and what is still to do follows from what is stored. So after a crash the same
timer rings again, and nothing happens twice.
"""

from bot.competitions.leagues import games, knockout, pairing, seasons
from bot.competitions.leagues.news import LeagueNotice, LeagueOver, LeagueResult, NoticeCause, RoundBegan
from bot.competitions.leagues.session import LeagueSession, change, editing
from bot.jobs import Priority, requesting
from bot.tables import TableService
from bot.tables.clocks.pace import DAY
from db import Store
from db.leagues import Fixture, FixtureStatus, League

LIFE = {"draft": DAY, "signup": 60 * DAY}  # without a change
_NO_GAME: dict[NoticeCause, FixtureStatus] = {"bye": "bye", "walkover": "playing"}  # as a round begins
LONGEST_WARNING = 3 * DAY  # before a game's end date


async def hear_from_table(service: TableService, table_id: int) -> None:
    """Take the result of a table that has ended, or find a thread for one that has lost its own."""

    async def hear(store: Store) -> None:
        await store.timers.set(table_id, "report", None)
        if league_id := await store.leagues.id_of_table(table_id):
            async with editing(service, store, league_id) as session:
                index = [each.table_id for each in session.league.fixtures].index(table_id)
                await games.bring_into_step(session, index)

    await service.transact(hear)


async def wake_all(store: Store, now: float) -> None:
    """Have every open league looked at, which also brings its message up to date."""
    for league_id in await store.leagues.open_ids():
        await store.timers.set(league_id, "league", now)


async def step(service: TableService, league_id: int) -> None:
    """Do the next thing that is due. The timer rings again at once, until nothing is."""
    async with service.database.read() as store:
        league, now = await store.leagues.get(league_id), service.clock()
    fixtures = enumerate(league.fixtures if league else ())
    behind = next(
        (index for index, each in fixtures if league and games.is_out_of_step(league, each, now)), None
    )
    if behind is not None:
        await change(service, league_id, games.bring_into_step, behind)
    elif league is None or league.status in ("finished", "cancelled"):
        await service.transact(_rest, league_id, league.revision if league else 0)
    elif league.status != "running":
        await change(service, league_id, _await_start)
    elif _round_is_over(league):
        with requesting(priority=Priority.CHORE, server=league.guild_id):
            planned = await service.jobs.run(pairing.next_fixtures, league)
        await change(service, league_id, _next_round, planned, league.revision)
    else:
        await change(service, league_id, _look_after_round)


async def _rest(store: Store, league_id: int, revision: int) -> None:
    league = await store.leagues.get(league_id)
    if league is None or league.revision == revision:
        await store.timers.set(league_id, "league", None)


async def _await_start(session: LeagueSession) -> None:
    league = session.league
    if league.status not in LIFE:
        return
    league.entrants = [each for each in league.entrants if each.user_id]  # not those who have been erased
    if (expiry := league.changed_at + LIFE[league.status]) > session.now:
        await session.wake_at(expiry)
    elif league.status == "draft":
        await session.store.leagues.delete(league.id)
    else:
        league.status = "cancelled"
        await tell_of_end(session)


def _round_is_over(league: League) -> bool:
    is_playing = any(each.status == "playing" for each in league.fixtures)
    return not is_playing and not _unfinished_matches(league)


def _unfinished_matches(league: League) -> list[knockout.Match]:
    return [
        each for each in knockout.matches(league, league.round) if knockout.needs_another_game(league, each)
    ]


async def _next_round(session: LeagueSession, planned: list[Fixture], revision: int) -> None:
    league = session.league
    if league.revision != revision:  # the pairing may be out of date, so it is made again
        return
    league.fixtures += planned
    fixtures = [each for each in league.fixtures if each.round == league.round + 1]
    if not fixtures:
        await _finish(session)
        return
    league.round += 1
    for fixture in fixtures:
        fixture.status = "bye" if len(fixture.seats) == 1 else "playing"
        fixture.ends_at = session.now + league.terms.round_length
    await session.post(RoundBegan(league.id, league.round))
    for cause, status in _NO_GAME.items():
        left = [games.players_left(league, each) for each in fixtures if each.status == status]
        users = [league.entrants[players[0]].user_id for players in left if len(players) == 1]
        await session.tell(users, LeagueNotice(league.id, cause, league.round))
    for entrant in league.entrants:
        entrant.invited_id = None


async def _look_after_round(session: LeagueSession) -> None:
    """See that each fixture has a table or a result, and warn those whose time is running out."""
    league, now, dues = session.league, session.now, []
    if league.status != "running":
        return
    for *_earlier, last in _unfinished_matches(league):
        seats, ends_at = last.seats[::-1], now + league.terms.round_length
        league.fixtures.append(Fixture(0, last.round, last.match, seats, "playing", last.leg + 1, ends_at))
    for index, fixture in enumerate(league.fixtures):
        if fixture.status == "playing" and not fixture.table_id:
            await _seat(session, index)
        if fixture.status != "playing":
            continue
        warn_at = fixture.ends_at - min(league.terms.round_length / 4, LONGEST_WARNING)
        if warn_at <= now and not fixture.warned:
            await _warn(session, index)
        dues.append(
            now
            if games.is_out_of_step(league, fixture, now)
            else fixture.ends_at
            if fixture.warned
            else warn_at
        )
    await session.wake_at(min(dues, default=now))


async def _seat(session: LeagueSession, index: int) -> None:
    """Order a table for a fixture that has none, unless it cannot be played."""
    fixture = session.league.fixtures[index]
    fixture.seats = games.players_left(session.league, fixture)
    if len(fixture.seats) == 1:
        fixture.status = "walkover"
    elif not fixture.seats or fixture.ends_at <= session.now:
        fixture.status = "void"
    else:
        await games.order_thread(session, index)


async def _warn(session: LeagueSession, index: int) -> None:
    league, fixture = session.league, session.league.fixtures[index]
    fixture.warned = True
    if fixture.table_id and (table := await session.store.tables.get(fixture.table_id)):
        users = [seat.user_id for seat in table.humans]
        await session.tell(users, LeagueNotice(league.id, "ends_soon", index), table.channel_id)


async def _finish(session: LeagueSession) -> None:
    league = session.league
    league.status, league.changed_at = "finished", session.now
    await session.post(LeagueOver(league.id))
    await tell_of_end(session)
    if league.terms.divisions > 1 and not await session.store.leagues.next_season(league.id):
        await seasons.open_next(session)


async def tell_of_end(session: LeagueSession) -> None:
    """Tell the players and the followers of a league that has finished or been cancelled."""
    league = session.league
    players = [each.user_id for each in league.entrants if not each.withdrawn]
    followers = await session.store.interests.take_followers("league", league.id)
    what: NoticeCause = "over" if league.status == "finished" else "cancelled"
    await session.tell(dict.fromkeys([*players, *followers]), LeagueResult(league.id, what))
