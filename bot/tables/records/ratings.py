"""Each player's place in a finished game, and their rating on the server."""

from openskill.models import PlackettLuce

from bot.tables.session import TableSession
from db import Holder
from db.holders import Rating
from engines.core.results import Result, ranked

MODEL = PlackettLuce()
FIRST_POINTS = 1000  # before a first rated game
FEWEST_TURNS = 2  # for every seat, before a result can count
FEWEST_OPPONENTS = 3  # different ones, before a rating is ranked


def points(rating: Rating) -> int:
    """A cautious estimate of skill."""
    return round(FIRST_POINTS + 40 * (rating.mu - 3 * rating.sigma))


def is_provisional(rating: Rating) -> bool:
    """Whether the player has met too few opponents for their rating to be ranked."""
    return rating.opponents < FEWEST_OPPONENTS


async def counts_from(session: TableSession) -> int | None:
    """The log entry by which the game had been played far enough to be rated, if it has."""
    table = session.table
    turns = [await session.store.log.turns(table.id, seat) for seat in range(len(table.seats))]
    if all(len(each) >= FEWEST_TURNS for each in turns):
        return max(each[FEWEST_TURNS - 1] for each in turns)
    return None if table.waiting else table.entries


async def record(session: TableSession, result: Result) -> bool:
    """Store each player's place, and update the ratings. Returns whether the game is rated.

    Those who began the game answer for their seat, whoever finished it, and volunteers are never rated.
    The game is not rated if fewer than two of those were still there when it began to count.
    """
    table, holders = session.table, session.store.holders
    placed = [each for each in (await holders.at(table.id)).values() if _is_placed(each)]
    last = max(len(table.seats), *result.ranks)
    for each in placed:
        if each.dropped:
            dropped_earlier = sum(0 < other.dropped < each.dropped for other in placed)
            each.rank = max(2, last - dropped_earlier)
        else:
            each.rank = result.ranks[each.position]
        each.score = result.scores[each.position]
    begun = await counts_from(session) if table.rated else None
    starters = [each for each in placed if not each.came]
    rated = begun is not None and len([each for each in starters if _stayed_past(each, begun)]) > 1
    for each in starters:
        each.rated = rated
    await holders.save(*placed)
    if rated:
        await _rate(session, starters)
    return rated


def _stayed_past(holder: Holder, entry: int) -> bool:
    return not holder.dropped or holder.dropped > entry


def _is_placed(holder: Holder) -> bool:
    """Whether someone gets a place. All do, but for a volunteer who handed the seat on in good standing."""
    is_volunteer, handed_on = holder.came > 0, holder.went is not None and not holder.dropped
    return not (is_volunteer and handed_on)


async def _rate(session: TableSession, starters: list[Holder]) -> None:
    """Update the ratings of those who began the game."""
    table, holders = session.table, session.store.holders
    known = await holders.ratings(table.guild_id, table.game)
    before = [
        known.get(each.user_id) or Rating(each.user_id, "", MODEL.mu, MODEL.sigma, 0, 0) for each in starters
    ]
    # Whoever dropped out ranks below every seat, even the one that a volunteer finished for them.
    ranks = ranked([(not each.dropped, each.dropped, -(each.rank or 0)) for each in starters])
    after = MODEL.rate([[MODEL.rating(each.mu, each.sigma)] for each in before], list(map(float, ranks)))
    for each, old, (new,) in zip(starters, before, after, strict=True):
        if each.user_id > 0:  # not one who has been erased
            met = max(old.opponents, await holders.opponents(table.guild_id, table.game, each.user_id))
            rating = Rating(each.user_id, each.name, new.mu, new.sigma, old.games + 1, met)
            await holders.rate(table.guild_id, table.game, rating)
            each.rating = points(rating)
            await holders.save(each)
