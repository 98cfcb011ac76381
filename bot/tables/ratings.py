"""Each player's place in a finished game, and their rating on the server."""

from openskill.models import PlackettLuce

from bot.tables.visit import Visit
from db.holders import Rating
from engines.core.results import Result, ranked

MODEL = PlackettLuce()


def points(rating: Rating) -> int:
    """A cautious estimate of skill, which is 1000 before the first game."""
    return round(1000 + 40 * (rating.mu - 3 * rating.sigma))


async def record(visit: Visit, result: Result) -> None:
    """Those who began the game answer for their seat, whoever finished it. Volunteers are not rated."""
    table, holders = visit.table, visit.store.holders
    placed = [
        each
        for each in (await holders.at(table.id)).values()
        if not each.came or each.dropped or each.went is None
    ]
    last = max(len(table.seats), *result.ranks)
    for each in placed:
        below = sum(0 < other.dropped < each.dropped for other in placed)
        each.rank = max(2, last - below) if each.dropped else result.ranks[each.position]
        each.score = result.scores[each.position]
    await holders.save(*placed)
    starters = [each for each in placed if not each.came]
    if not table.rated or len(starters) < 2:
        return
    known = await holders.ratings(table.guild_id, table.game)
    before = [
        known.get(each.user_id) or Rating(each.user_id, "", MODEL.mu, MODEL.sigma, 0) for each in starters
    ]
    # Whoever dropped out ranks below every seat, even the one that a volunteer finished for them.
    ranks = ranked([(not each.dropped, each.dropped, -(each.rank or 0)) for each in starters])
    after = MODEL.rate([[MODEL.rating(each.mu, each.sigma)] for each in before], list(map(float, ranks)))
    await holders.rate(
        table.guild_id,
        table.game,
        *(
            Rating(each.user_id, each.name, new.mu, new.sigma, old.games + 1)
            for each, old, (new,) in zip(starters, before, after, strict=True)
            if each.user_id > 0  # not one who has been erased
        ),
    )
