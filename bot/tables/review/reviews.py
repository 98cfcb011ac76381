"""Asking for a game's review, and working on it."""

import time

from bot import reviewing
from bot.tables.review import positions
from bot.tables.session import GameSession, TableSession
from db.reviews import StoredReview
from engines.core.review.findings import Review
from engines.core.review.reviewer import Reviewer

SLICE = 1.5  # seconds. A hint or a hard computer may have to wait for one.


async def stored(session: TableSession) -> Review | None:
    found = await session.store.reviews.get(session.table.id)
    return Review.model_validate_json(found.found) if found else None


async def request(session: TableSession) -> None:
    """Have the game reviewed, unless that has been asked for already."""
    positions.check_is_over(session)
    if await session.store.reviews.get(session.table.id) is None:
        await session.store.reviews.save(session.table.id, StoredReview())
        await session.store.timers.set(session.table.id, "review", session.now)


async def work(session: GameSession, effort: float) -> tuple[StoredReview, bool]:
    """A job: take the review a little further. Returns it, and whether it is done."""
    began = time.process_time()
    found, spent = await session.store.reviews.get(session.table.id) or StoredReview()
    review = Review.model_validate_json(found)
    reviewer = Reviewer(session.game, await positions.record(session), review, effort)
    spent = reviewing.work(reviewer, spent + time.process_time() - began, SLICE)
    return StoredReview(review.model_dump_json(), spent), review.is_done
