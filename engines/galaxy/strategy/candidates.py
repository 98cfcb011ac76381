"""What `hard` considers: whole assignments of a roll, and otherwise the moves that really differ."""

from collections.abc import Sequence

from engines.core import Move
from engines.core.strategy.contract import Candidate, best_candidates, singly
from engines.galaxy.components.dice import ASSIGN
from engines.galaxy.rules.steps import assign, ship
from engines.galaxy.state import DicePlan, GalaxyPlayer, GalaxyState
from engines.galaxy.strategy import ratings
from engines.galaxy.strategy.assignments import Layout, PlanRater, layout_after, layout_of

ASSIGNMENTS, FOR_ONE_PHASE, OTHERS = 12, 5, 8
HOPELESS = 3.0  # a phase that is rated this far below the best is not adjusted
UNRATED = 1.0  # how far below the best a move counts that the ratings have no opinion of


def candidates(state: GalaxyState, seat: int, moves: Sequence[Move]) -> list[Candidate]:
    player = state.players[seat]
    if player.step == ASSIGN and player.plan:
        return _assignments(player, player.plan, PlanRater(player, len(state.players)))
    moves = [move for move in moves if _differs(player, move)]
    rated = ratings.rate(state, seat, moves)
    floor = max(rated) - UNRATED
    return best_candidates(
        singly(moves, [max(rating, floor - 0.01 * (floor - rating)) for rating in rated]), OTHERS
    )


def _differs(player: GalaxyPlayer, move: Move) -> bool:
    """Whether the move is more than another with a die of a different colour."""
    if move.verb in ("trade", "consume") and move != ship.CONSUME_ALL:
        good, shipper = ship.cargo(move)
        return shipper == ship.usual_shipper(player, move.verb, good)
    return move.verb not in ("recruit", "leave")


def _assignments(player: GalaxyPlayer, plan: DicePlan, rater: PlanRater) -> list[Candidate]:
    starts: list[tuple[tuple[Move, ...], DicePlan]] = [((), plan)]
    if plan.phase is None:
        starts = [((move,), assign.adjusted(plan, move)) for move in assign.SELECTS]
    worths = [rater.worth(layout_of(start), start.phase or 0) for _, start in starts]
    firsts, others = list[Candidate](), list[Candidate]()
    for (moves, start), worth in zip(starts, worths, strict=True):
        if worth < max(worths) - HOPELESS:
            firsts.append(Candidate((*moves, assign.LOCK), worth))
        else:
            first, *rest = best_candidates(_layouts(player.copy(), start, moves, rater), FOR_ONE_PHASE)
            firsts, others = [*firsts, first], others + rest
    return firsts + best_candidates(others, ASSIGNMENTS - len(firsts))


def _layouts(
    player: GalaxyPlayer, plan: DicePlan, moves: tuple[Move, ...], rater: PlanRater
) -> list[Candidate]:
    """The layouts that are one adjustment away from any on the way to the best-rated one."""
    phase, layout = plan.phase or 0, layout_of(plan)
    ways = {layout: moves}
    while True:
        player.plan, found = plan, dict[Layout, tuple[Move, ...]]()
        for move in assign.moves(player):
            if move.verb == "dictate":
                _add_dictated(found, player, plan, layout, move)
            elif move != assign.LOCK:
                after = layout_after(plan, layout, move)
                if len(found.get(after, (move, move))) > 1:
                    found[after] = (move,)
        for after, more in found.items():
            ways.setdefault(after, moves + more)
        best = max(found, key=lambda after: rater.worth(after, phase), default=layout)
        if rater.worth(best, phase) <= rater.worth(layout, phase) + 0.01:
            return [Candidate((*way, assign.LOCK), rater.worth(after, phase)) for after, way in ways.items()]
        for move in found[best]:
            plan = assign.adjusted(plan, move)
        layout, moves = best, moves + found[best]


def _add_dictated(
    found: dict[Layout, tuple[Move, ...]], player: GalaxyPlayer, plan: DicePlan, layout: Layout, dictate: Move
) -> None:
    """Add the layouts that putting this die back, and then moving another, would give."""
    fewer = layout_after(plan, layout, dictate)
    if fewer in found:  # a die of another colour has been tried from this column
        return
    found[fewer] = (dictate,)
    player.plan = put_back = assign.adjusted(plan, dictate)
    for move in assign.moves(player):
        if move.verb == "move":
            found.setdefault(layout_after(put_back, fewer, move), (dictate, move))
    player.plan = plan
