"""A seat's plan, and how it is stored."""

from pydantic import BaseModel

from bot.tables.session import TableSession
from db import Seat
from engines.core import AnyGame, Parts
from engines.core.planning.planner import Planner
from engines.core.planning.steps import PlanStep


class QueuedPlan(BaseModel):
    """The moves that a player has queued, as lines that are alternatives to each other.

    The first line that still holds is followed. The last is the one being written.
    """

    lines: list[list[PlanStep]] = [[]]
    regardless: bool = False
    begun: bool = False  # an earlier turn of it has been played
    draft: "QueuedPlan | None" = None  # what its owner has tapped since, which counts once they confirm it

    @property
    def has_setting(self) -> bool:
        """Whether it counts on anything that `regardless` would waive."""
        return any(move.terms.setting for line in self.lines for step in line for move in step)


def of(game: AnyGame, parts: Parts, seat: Seat) -> QueuedPlan:
    """The seat's stored plan, or else an empty one."""
    return QueuedPlan.model_validate_json(seat.plan, context=(game, parts)) if seat.plan else QueuedPlan()


def keep(seat: Seat, plan: QueuedPlan) -> None:
    """Store a plan on the seat. An empty one leaves nothing there."""
    seat.plan = plan.model_dump_json() if any(plan.lines) or plan.draft else None


async def planner(session: TableSession, seat: int, plan: QueuedPlan) -> Planner:
    """The engine's planner for this seat, with its player's automatic choices."""
    user_id = session.table.seats[seat].user_id
    assert user_id
    return Planner(session.game, seat, await session.auto_choices(user_id), plan.regardless)
