"""Whole ways to share a roll among the columns, so that a plan need not be adjusted die by die."""

from collections.abc import Collection
from typing import NamedTuple

from engines.core import Move
from engines.core.counts import holds
from engines.galaxy.components.dice import FACES, WILD
from engines.galaxy.rules.steps import assign
from engines.galaxy.state import DicePlan
from engines.galaxy.strategy.assignments import Layout, PlanRater, layout_after, layout_of
from engines.galaxy.view import GalaxyView

BREADTH, MOST_STEPS = 6, 8


class _Adjustment(NamedTuple):
    """One more move on a plan. Few are followed further, so the plan after it is not made yet."""

    rating: float
    layout: Layout  # after the move
    plan: DicePlan  # before it
    way: list[Move]  # to that plan
    move: Move


def within_reach(view: GalaxyView) -> dict[Layout, list[Move]]:
    """The useful layouts, best first, with the moves that lead to each. The present one is among them."""
    plan, rater = view.player.plan, PlanRater(view.player, len(view.empires))
    assert plan
    selected = plan.phase
    assert selected is not None
    found = {layout_of(plan): list[Move]()}
    # The narrow pass comes first, since it reaches its layouts by the plainest moves.
    for breadth in 1, BREADTH:
        ends = [(plan, list[Move]())]
        for _ in range(MOST_STEPS):
            further = _further(view, rater, ends)
            for each in further:
                if each.layout not in found:
                    found[each.layout] = [*each.way, each.move]
            ends = [
                (assign.adjusted(each.plan, each.move), [*each.way, each.move]) for each in further[:breadth]
            ]
    useful = dict.fromkeys([layout_of(plan), *_fullest(found)])
    return {each: found[each] for each in sorted(useful, key=lambda each: -rater.worth(each, selected))}


def _further(
    view: GalaxyView, rater: PlanRater, ends: list[tuple[DicePlan, list[Move]]]
) -> list[_Adjustment]:
    """One more adjustment to each plan; the most promising first, and one of those that are alike."""
    trial, best = view.player.copy(), dict[object, _Adjustment]()
    for plan, way in ends:
        assert plan.phase is not None
        trial.plan, layout = plan, layout_of(plan)
        least = rater.worth(layout, plan.phase) - 1
        for move in _whatever_the_colour(assign.moves(trial)):
            after = layout_after(plan, layout, move)
            rating = rater.rate_adjustment(move, after, plan.phase)
            if rating <= least:
                continue
            is_hop = move.verb == "move" and move.args[1] != FACES[WILD]
            hops = len(plan.hops) + 1 if is_hop else len(plan.hops)
            likeness = after, hops, plan.selector_chosen or move.verb == "selector"
            if likeness not in best or rating > best[likeness].rating:
                best.pop(likeness, None)  # so that equal ratings stay in the order of their moves
                best[likeness] = _Adjustment(rating, after, plan, way, move)
    return sorted(best.values(), key=lambda each: -each.rating)


def _whatever_the_colour(moves: list[Move]) -> Collection[Move]:
    """The adjustments among the moves, and only the first of those that differ just in the die's colour."""
    first: dict[object, Move] = {}
    for move in moves:
        if move != assign.LOCK:
            first.setdefault((move.verb, move.args[1:]), move)
    return first.values()


def _fullest(layouts: Collection[Layout]) -> list[Layout]:
    """The layouts but those that only leave out dice of another, which are no use."""
    kept: list[Layout] = []
    for workers in sorted({sum(layout) for layout in layouts}, reverse=True):
        level = [layout for layout in layouts if sum(layout) == workers]
        kept += [layout for layout in level if not any(holds(fuller, layout) for fuller in kept)]
    return sorted(kept, key=list(layouts).index)
