"""Setting a league up, joining and leaving it, and starting it."""

from collections.abc import Callable

from bot.competitions.leagues import seasons, terms
from bot.competitions.leagues.news import LeagueAct
from bot.competitions.leagues.session import LeagueSession
from bot.tables import Location, Person, Refusal, TableService
from bot.tables.lobby import seating
from db import Store
from db.leagues import Entrant, League, LeagueTerms
from engines.core.i18n import N_, _, ngettext

MOST_OPEN = 10  # leagues on one server
OVER = N_("This league is over. /league list shows any that are open.")


async def draft(service: TableService, place: Location, venue_id: int, game_id: str, name: str) -> League:
    """Store a new league on the usual terms. Only its organiser sees it until it is opened."""
    if not name:
        raise Refusal(_("Give the league a name."))
    usual = terms.usual(service.game(game_id), (await service.server(place.guild_id)).pace)
    league = League(
        0, place.guild_id, place.channel_id, place.parent_id, venue_id, game_id, name, usual, service.clock()
    )
    async with service.write() as store:
        await check_room(store, league)
        await store.leagues.add(league)
        await store.timers.set(league.id, "league", league.changed_at)
    return league


async def check_room(store: Store, league: League) -> None:
    """Raise `Refusal` if the server has too many open leagues, or one with this name."""
    others = [each for each in await store.leagues.on_server(league.guild_id) if each.is_open]
    if any(each.name.casefold() == league.name.casefold() for each in others):
        raise Refusal(_("This server already has a league called “{name}”.", name=league.name))
    if len(others) >= MOST_OPEN:
        raise Refusal(
            ngettext(
                "This server has {count} open league, which is the most.",
                "This server has {count} open leagues, which is the most.",
                MOST_OPEN,
            )
        )


async def revise(session: LeagueSession, revised: Callable[[LeagueTerms], LeagueTerms]) -> None:
    league = session.league
    if league.status != "draft":
        raise Refusal(
            _("This league is open, so its terms can no longer change. You can cancel it in /league manage.")
        )
    league.terms, league.changed_at = revised(league.terms), session.now


async def publish(session: LeagueSession) -> None:
    """Let people join. A second tap changes nothing."""
    league = session.league
    if league.status == "draft":
        await check_room(session.store, league)
        league.status, league.changed_at = "signup", session.now


def check_open(league: League) -> None:
    """Raise `Refusal` unless the league can still be joined or started."""
    if league.status == "running":
        raise Refusal(_("This league has already started."))
    if league.status != "signup":
        raise Refusal(OVER())


async def join(session: LeagueSession, person: Person) -> None:
    """Enter the person, unless they are in already."""
    league = session.league
    check_open(league)
    if league.entrant_of(person.id):
        return
    if len(league.entrants) >= terms.MOST_ENTRANTS:
        raise Refusal(
            ngettext(
                "This league has {count} player, which is the most.",
                "This league has {count} players, which is the most.",
                terms.MOST_ENTRANTS,
            )
        )
    await seating.check_tables(session.store, person)
    number = max((each.number for each in league.entrants), default=-1) + 1
    league.entrants.append(Entrant(number, person.id, person.name))
    league.changed_at = session.now


def entrant_for(league: League, user_id: int) -> Entrant:
    """The user's place. Raises `Refusal` unless they are in the league, and it is not over."""
    if not league.is_open:
        raise Refusal(OVER())
    entrant = league.entrant_of(user_id)
    if entrant is None or entrant.withdrawn:
        raise Refusal(_("You are not in this league."))
    return entrant


def is_locked(league: League, entrant: Entrant) -> bool:
    """Whether a deck can no longer change. Someone without one may choose until their first table opens."""
    return league.status != "signup" and entrant.brought is not None


async def register_deck(session: LeagueSession, person: Person, deck: str | None) -> None:
    """Keep a copy of the deck, which later changes to the saved one do not touch."""
    entrant = entrant_for(session.league, person.id)
    if is_locked(session.league, entrant):
        raise Refusal(_("The league has started, so your deck is locked."))
    entrant.brought = deck


async def leave(session: LeagueSession, person: Person) -> None:
    """Take the person off the list, or after the start withdraw them. Their table then follows."""
    league, entrant = session.league, entrant_for(session.league, person.id)
    if league.status == "signup":
        league.entrants.remove(entrant)
    else:
        entrant.withdrawn = True
        await session.post(LeagueAct(league.id, "withdrew", entrant=entrant.number))


async def start(session: LeagueSession) -> None:
    """Close the list and seed it. The runner pairs the first round."""
    league = session.league
    check_open(league)
    league.entrants = [each for each in league.entrants if each.user_id]
    if len(league.entrants) < terms.FEWEST_ENTRANTS:
        raise Refusal(
            ngettext(
                "A league needs at least {count} player, and this one has {players}.",
                "A league needs at least {count} players, and this one has {players}.",
                terms.FEWEST_ENTRANTS,
                players=len(league.entrants),
            )
        )
    await seasons.seed(session)
    league.status, league.changed_at = "running", session.now
