"""Divisions: who plays in which, and who moves up or down for the next season."""

from collections import Counter

from bot.competitions.leagues import standings, terms
from bot.competitions.leagues.session import LeagueSession, editing
from bot.tables.records import ratings
from db.holders import Rating
from db.leagues import League

LARGE_DIVISION = 8  # from this size two move up and down, and otherwise one


def moves(league: League) -> dict[int, int]:
    """By entrant, as things stand: -1 for a place that goes up a division, and 1 for one that goes down."""
    sizes = Counter(each.division for each in league.entrants)
    found: dict[int, int] = {}
    movers = 2 if min(sizes.values(), default=0) >= LARGE_DIVISION else 1
    for division in standings.divisions(league):
        ranking = [row.entrant for row in standings.of(league, division)]
        if division > 0:
            found |= {each.number: -1 for each in ranking[:movers] if not each.withdrawn}
        if division + 1 in sizes:
            found |= {each.number: 1 for each in ranking[-movers:]}
    return found


async def open_next(session: LeagueSession) -> int:
    """Open the next season for joining, on the same terms. Returns its id."""
    old = session.league
    new = League(
        0,
        old.guild_id,
        old.channel_id,
        old.parent_id,
        old.venue_id,
        old.game,
        old.name,
        old.terms,
        session.now,
    )
    new.season, new.previous_id = old.season + 1, old.id
    await session.store.leagues.add(new)
    async with editing(session.service, session.store, new.id) as opened:
        opened.league.status = "signup"
    return new.id


async def seed(session: LeagueSession) -> None:
    """Put the entrants in order of strength, and share them out evenly among the divisions."""
    league, store = session.league, session.store
    known = await store.holders.ratings(league.guild_id, league.game)
    previous = await store.leagues.get(league.previous_id) if league.previous_id else None
    earned = _earned(previous) if previous else {}
    newcomer = (terms.MOST_DIVISIONS, 0, 0)
    league.entrants.sort(
        key=lambda each: (
            earned.get(each.user_id, newcomer),
            -_points(known.get(each.user_id or 0)),
            each.number,
        )
    )
    for number, (entrant, division) in enumerate(zip(league.entrants, _divisions(league), strict=True)):
        entrant.number, entrant.division = number, division


def division_sizes(league: League) -> list[int]:
    """How many players each division would have, if the league started now."""
    return list(Counter(_divisions(league)).values())


def _divisions(league: League) -> list[int]:
    """The division of each seed."""
    players = len(league.entrants)
    count = max(1, min(league.terms.divisions, players // max(terms.FEWEST_ENTRANTS, league.terms.seats)))
    return [number * count // players for number in range(players)]


def _earned(previous: League) -> dict[int | None, tuple[int, int, int]]:
    """By user: the division that they have earned, and then where they stood."""
    moved = moves(previous)
    return {
        row.entrant.user_id: (division + moved.get(row.entrant.number, 0), division, row.place)
        for division in standings.divisions(previous)
        for row in standings.of(previous, division)
    }


def _points(rating: Rating | None) -> int:
    return ratings.points(rating) if rating else ratings.FIRST_POINTS
