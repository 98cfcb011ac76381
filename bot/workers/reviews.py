"""Reviewing finished games, when nothing else wants the processor."""

from bot.jobs import Priority, requesting
from bot.tables.play.computers import EFFORT
from bot.tables.review import reviews
from bot.workers.loop import Worker


class ReviewWorker(Worker):
    """Gives each review that has been asked for a slice of time in turn, and stores what that finds."""

    async def work(self) -> float | None:
        service = self.service
        async with service.database.read() as store:
            timer = await store.timers.earliest("review")
        if timer is None or timer.due > service.clock():
            return timer.due if timer else None
        async with self.apart(timer):
            with requesting(priority=Priority.REVIEW):
                review, is_done = await service.work(timer.owner_id, reviews.work, service.effort / EFFORT)
            async with service.write() as store:
                await store.reviews.save(timer.owner_id, review)
                await store.timers.set(timer.owner_id, "review", None if is_done else service.clock())
            for show in service.awaiting_reviews.pop(timer.owner_id, {}).values():
                await show()  # which asks to be called again, if the review is not done
        return service.clock()
