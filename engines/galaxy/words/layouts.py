"""Whole ways to share a roll among the columns, so that a plan need not be adjusted die by die."""

from engines.core import Move
from engines.core.counts import unbeaten
from engines.galaxy.rules.steps import assign
from engines.galaxy.state import DicePlan
from engines.galaxy.strategy.assignments import PlanRater
from engines.galaxy.view import GalaxyView

Layout = tuple[int, ...]  # how many workers each phase has
BREADTH, MOST_STEPS = 6, 8


def layout_of(plan: DicePlan) -> Layout:
    return tuple(map(sum, assign.columns(plan)))


def within_reach(view: GalaxyView) -> dict[Layout, list[Move]]:
    """The useful layouts, best first, with the moves that lead to each. The present one is among them."""
    plan, rater = view.player.plan, PlanRater(view.player, len(view.empires))
    assert plan
    found = {layout_of(plan): (rater.worth(plan), list[Move]())}
    # The narrow pass comes first, since it reaches its layouts by the plainest moves.
    for breadth in 1, BREADTH:
        ends = [(plan, list[Move]())]
        for _ in range(MOST_STEPS):
            ends = _further(view, rater, ends)
            for after, way in ends:
                found.setdefault(layout_of(after), (rater.worth(after), way))
            ends = ends[:breadth]
    # One that only leaves dice out is no use.
    useful = dict.fromkeys([layout_of(plan), *unbeaten(found)])
    return {each: found[each][1] for each in sorted(useful, key=lambda each: -found[each][0])}


def _further(
    view: GalaxyView, rater: PlanRater, ends: list[tuple[DicePlan, list[Move]]]
) -> list[tuple[DicePlan, list[Move]]]:
    """One more adjustment to each plan; the most promising first, and one of those that are alike."""
    trial, rated = view.player.copy(), list[tuple[float, DicePlan, list[Move]]]()
    for plan, way in ends:
        trial.plan, least = plan, rater.worth(plan) - 1
        for move in assign.moves(trial):
            if move != assign.LOCK and (rating := rater.rate(plan, move)) > least:
                rated.append((rating, assign.adjusted(plan, move), [*way, move]))
    distinct: dict[object, tuple[DicePlan, list[Move]]] = {}
    for _, plan, way in sorted(rated, key=lambda each: -each[0]):
        distinct.setdefault((layout_of(plan), len(plan.hops), plan.selector_chosen), (plan, way))
    return list(distinct.values())
