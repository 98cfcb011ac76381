"""What an organiser can do to a running league. All of it is public, and none may touch their own game."""

from dataclasses import replace

from bot.competitions.leagues import entries, games, knockout, runner, seasons, standings, terms
from bot.competitions.leagues.news import LeagueAct, LeagueNotice
from bot.competitions.leagues.session import LeagueSession
from bot.tables import Location, Person, Refusal
from bot.tables.clocks.pace import DAY, HOUR
from bot.tables.seats import handovers
from db.leagues import Entrant, Fixture, League
from engines.core.i18n import N_, _

EXTENSIONS = (HOUR, DAY, 3 * DAY, 7 * DAY, 14 * DAY)
OWN_GAME = N_("Nobody rules on their own game. Ask another organiser.")
OWN_GAIN = N_("That could help your own place in this league. Ask another organiser.")
NOT_RUNNING = N_("This league is not under way.")


def may_rule_on(league: League, fixture: Fixture) -> bool:
    """Whether a fixture's result can still change. In a knockout it cannot once the next round is paired."""
    is_fixed = league.terms.format == "knockout" and fixture.round != league.round
    has_game = fixture.status not in ("planned", "bye", "walkover") and len(fixture.seats) > 1
    return league.status in ("running", "finished") and has_game and not is_fixed


async def is_own(session: LeagueSession, person: Person, fixture: Fixture) -> bool:
    """Whether the person has a place in the fixture, or has ever held a seat at its table."""
    if any(session.league.entrants[number].user_id == person.id for number in fixture.seats):
        return True
    return fixture.table_id is not None and person.id in await session.store.holders.at(fixture.table_id)


async def award(session: LeagueSession, person: Person, index: int, winner: int) -> None:
    """Give a game to one of its players. The others keep their order if it has one, and otherwise share."""
    fixture = await _to_rule_on(session, person, index)
    if winner not in fixture.seats:
        raise Refusal(_("That player is not in this game."))
    own_place = _own_place(session.league, person)
    before = fixture.places or [1] * len(fixture.seats)
    order = [0 if number == winner else place for number, place in zip(fixture.seats, before, strict=True)]
    places = [sorted(order).index(each) + 1 for each in order]
    if (fixture.status, fixture.places) == ("awarded", places):
        raise Refusal(_("That game has been awarded to them already."))
    fixture.status, fixture.places = "awarded", places
    fixture.forfeits = [number for number in fixture.forfeits if number != winner]
    await _announce(
        session,
        person,
        LeagueAct(session.league.id, "awarded", person.id, person.name, winner, (index,)),
        own_place,
    )


async def make_void(session: LeagueSession, person: Person, index: int) -> None:
    fixture = await _to_rule_on(session, person, index)
    if fixture.status == "void":
        raise Refusal(_("That game is void already."))
    own_place = _own_place(session.league, person)
    fixture.status, fixture.places, fixture.forfeits = "void", [], []
    await _announce(
        session,
        person,
        LeagueAct(session.league.id, "made_void", person.id, person.name, None, (index,)),
        own_place,
    )


async def _announce(session: LeagueSession, person: Person, act: LeagueAct, own_place: int) -> None:
    """Make a changed result known, unless it has moved its organiser up from `own_place`."""
    league, (index,) = session.league, act.fixtures
    fixture = league.fixtures[index]
    if _own_place(league, person) < own_place:
        raise Refusal(OWN_GAIN())
    await _publish(session, act)
    if not fixture.table_is_open:  # otherwise its last message tells them
        players = [league.entrants[number].user_id for number in games.players_left(league, fixture)]
        await session.tell(players, LeagueNotice(league.id, "ruled", index))
    for match in knockout.matches(league, league.round) if terms.is_duel(league.terms) else ():
        if fixture in match and knockout.is_playing(match) and knockout.is_decided(league, match):
            match[-1].status = "void"


async def _publish(session: LeagueSession, act: LeagueAct) -> None:
    """Post an act in the league's channel, and at each running table that it is about."""
    await session.post(act)
    for index in act.fixtures:
        fixture = session.league.fixtures[index]
        if fixture.table_is_open and (table := await session.store.tables.get(fixture.table_id or 0)):
            await session.post(replace(act, fixtures=(index,)), table.channel_id)


def _own_place(league: League, person: Person) -> int:
    """The place of an organiser who is playing, or else 0."""
    own = league.entrant_of(person.id)
    return 0 if own is None or own.withdrawn else _place(league, own)


def _place(league: League, entrant: Entrant) -> int:
    return next(row.place for row in standings.of(league, entrant.division) if row.entrant is entrant)


async def _to_rule_on(session: LeagueSession, person: Person, index: int) -> Fixture:
    league = session.league
    fixture = fixture_at(league, index)
    if not may_rule_on(league, fixture):
        raise Refusal(_("That result can no longer change."))
    if await is_own(session, person, fixture):
        raise Refusal(OWN_GAME())
    if league.status == "finished":
        later = await session.store.leagues.next_season(league.id)
        if later and later.status != "signup":
            raise Refusal(_("That result can no longer change, since the next season has started."))
        league.status = "running"  # the runner finishes it again, and announces its winner anew
    return fixture


async def extend(session: LeagueSession, person: Person, index: int | None, seconds: int) -> None:
    """Put off the end of one game, or with None of all that are being played but the organiser's own."""
    league = _running(session)
    if seconds not in EXTENSIONS:
        raise Refusal(_("That choice is not possible. Choose one from the list."))
    wanted = range(len(league.fixtures)) if index is None else [index]
    playing = [each for each in wanted if fixture_at(league, each).status == "playing"]
    if not playing:
        raise Refusal(_("That game is over."))
    extended = tuple([each for each in playing if not await is_own(session, person, league.fixtures[each])])
    if not extended:
        raise Refusal(OWN_GAME())
    for each in extended:
        league.fixtures[each].ends_at += seconds
        league.fixtures[each].warned = False
    await _publish(session, LeagueAct(league.id, "extended", person.id, person.name, None, extended, seconds))


async def invite(session: LeagueSession, person: Person, number: int, user_id: int) -> None:
    """Ask someone to take over a place, with its results. Its player goes on until they accept."""
    league = _running(session)
    entrant = await _to_replace(session, person, number)
    known = league.entrant_of(user_id)
    if known and not (known is entrant and entrant.withdrawn):
        raise Refusal(_("They have a place in this league already."))
    if user_id == person.id:
        raise Refusal(OWN_GAME())
    entrant.invited_id = user_id
    await session.post(LeagueAct(league.id, "invited", person.id, person.name, number))
    await session.tell([user_id], LeagueNotice(league.id, "invited", number))


async def substitute(session: LeagueSession, person: Person, number: int) -> None:
    """Accept an invitation: take over the place, and its seat in any game that it is playing."""
    league = _running(session)
    entrant = _invited(league, person, number)
    if league.entrant_of(person.id) not in (None, entrant):
        raise Refusal(_("You have a place in this league already."))
    former, former_name = entrant.user_id, entrant.name
    for fixture in _playing(league, number):
        async for at_table in session.service.each(session.store, filter(None, [fixture.table_id])):
            table, seat = at_table.table, fixture.seats.index(number)
            if table.is_open and not table.seats[seat].resigned and table.seats[seat].user_id != person.id:
                await handovers.take(at_table, person, seat, is_invited=True)
    if former != person.id:
        entrant.brought = None  # it was the former player's secret
        if not entrant.withdrawn:
            await session.tell([former], LeagueNotice(league.id, "replaced"))
    entrant.user_id, entrant.name, entrant.invited_id = person.id, person.name, None
    entrant.withdrawn, entrant.absences = False, 0
    await session.post(LeagueAct(league.id, "substituted", former or 0, former_name, number))


async def decline(session: LeagueSession, person: Person, number: int) -> None:
    _invited(_running(session), person, number).invited_id = None
    await session.post(LeagueAct(session.league.id, "declined", entrant=number))


async def uninvite(session: LeagueSession, number: int) -> None:
    entrant_at(_running(session), number).invited_id = None


def _invited(league: League, person: Person, number: int) -> Entrant:
    entrant = entrant_at(league, number)
    if entrant.invited_id != person.id:
        raise Refusal(_("That invitation is not for you, or it no longer holds."))
    return entrant


async def remove(session: LeagueSession, person: Person, number: int) -> None:
    """Take a player off the list, or after the start withdraw them."""
    league = session.league
    entrant = await _to_replace(session, person, number)
    if entrant.withdrawn or not league.is_open:
        raise Refusal(_("They have already left this league."))
    await session.tell([entrant.user_id], LeagueNotice(league.id, "removed"))
    if league.status == "signup":
        league.entrants.remove(entrant)
    else:
        entrant.withdrawn = True
    about = number if league.status == "running" else None
    await session.post(LeagueAct(league.id, "removed", person.id, person.name, about))


async def _to_replace(session: LeagueSession, person: Person, number: int) -> Entrant:
    """An entrant, unless the organiser is playing against them or has them to catch."""
    league, entrant = session.league, entrant_at(session.league, number)
    if entrant.user_id == person.id or league.status != "running":
        return entrant
    for fixture in _playing(league, number):
        if await is_own(session, person, fixture):
            raise Refusal(OWN_GAME())
    own = league.entrant_of(person.id)
    is_rival = own and not own.withdrawn and own.division == entrant.division and not entrant.withdrawn
    if is_rival and _place(league, entrant) <= _own_place(league, person):
        raise Refusal(OWN_GAIN())
    return entrant


async def cancel(session: LeagueSession, person: Person) -> None:
    """End the league with no winner. Its running games go on as ordinary ones."""
    league = session.league
    if not league.is_open:
        raise Refusal(NOT_RUNNING())
    league.status, league.changed_at = "cancelled", session.now
    for fixture in league.fixtures:
        if fixture.status == "playing":
            fixture.status = "planned"
    await session.post(LeagueAct(league.id, "cancelled", person.id, person.name))
    await runner.tell_of_end(session)


async def move(session: LeagueSession, person: Person, place: Location, venue_id: int) -> None:
    """Give the league another channel, and another place for its threads. Its tables stay where they are."""
    league = session.league
    if not league.is_open:
        raise Refusal(NOT_RUNNING())
    league.channel_id, league.parent_id, league.venue_id = place.channel_id, place.parent_id, venue_id
    await session.post(LeagueAct(league.id, "moved", person.id, person.name))
    for index, fixture in enumerate(league.fixtures):
        if fixture.status == "playing":
            await games.order_thread(session, index, again=True)


async def open_next_season(session: LeagueSession) -> None:
    league = session.league
    if league.status != "finished" or await session.store.leagues.next_season(league.id):
        raise Refusal(_("The next season has been opened already. /league list shows it."))
    await entries.check_room(session.store, league)
    await seasons.open_next(session)


def _running(session: LeagueSession) -> League:
    if session.league.status != "running":
        raise Refusal(NOT_RUNNING())
    return session.league


def _playing(league: League, number: int) -> list[Fixture]:
    return [each for each in league.fixtures if each.status == "playing" and number in each.seats]


def fixture_at(league: League, index: int) -> Fixture:
    if not 0 <= index < len(league.fixtures):  # as after a restore
        raise Refusal(_("That game is not in this league. Use /league manage again."))
    return league.fixtures[index]


def entrant_at(league: League, number: int) -> Entrant:
    if entrant := next((each for each in league.entrants if each.number == number), None):
        return entrant
    raise Refusal(_("That player is not in this league. Use /league manage again."))
