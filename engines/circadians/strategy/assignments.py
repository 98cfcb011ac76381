"""Whole assignments of a roll, for `hard` to choose among."""

from itertools import combinations

from engines.circadians.rules import assignment, perks
from engines.circadians.rules.farm_layouts import FarmLayouts
from engines.circadians.state import CircadiansState
from engines.circadians.strategy import ratings
from engines.circadians.strategy.appraisal import WEIGHTS, CircadiansAppraisal
from engines.core import Move
from engines.core.counts import without
from engines.core.strategy.contract import Candidate

SPLITS, OF_ONE_SIZE, REORDERED = 5, 2, 2  # the most ways to split a roll; those that are tried in two orders
FADING = 0.75  # what is left of a launch's worth after each earlier one, which may have spent what it needs


def candidates(state: CircadiansState, seat: int) -> list[Candidate]:
    board, screen = state.board, state.screens[seat]
    appraisal, trial = CircadiansAppraisal(board, seat, screen.hand), ratings.rehearse(state, seat)
    farming = FarmLayouts(board, seat, appraisal.bundle)
    worths = {value: ratings.best_launch(trial, seat, (value,)) for value in set(screen.roll)}
    fees = [
        perks.fee(board, seat, garage) * WEIGHTS.algae
        for garage in range(len(screen.garages), len(board.parts.fees))
    ]
    fewest = max(0, len(screen.roll) - len(farming.free(screen.farm_dice)))

    splits: list[tuple[float, tuple[int, ...], tuple[Move, ...]]] = []
    for size in range(fewest, min(len(screen.roll), len(fees)) + 1):
        of_size = []
        for launched in dict.fromkeys(combinations(screen.roll, size)):
            farmed = screen.roll
            for value in launched:
                farmed = without(farmed, value)
            layout = max(farming.layouts(farmed, screen.farm_dice), key=farming.worth)
            order = tuple(sorted(launched, key=lambda value: -worths[value]))
            worth = farming.worth(layout) - sum(fees[:size])
            for nth, value in enumerate(order):
                repeated = value in order[:nth]
                worth += (
                    WEIGHTS.second
                    + (0 if repeated else (worths[value] - WEIGHTS.second) * FADING**nth)
                    + repeated
                )
            plots = zip(board.parts.plots, layout, screen.farm_dice, strict=True)
            farms = tuple(Move("farm", (value, plot.id)) for plot, value, before in plots if value != before)
            of_size.append((worth, order, farms))
        splits += sorted(of_size, reverse=True)[:OF_ONE_SIZE]

    found = []
    for nth, (worth, order, farms) in enumerate(sorted(splits, reverse=True)[:SPLITS]):
        for each in dict.fromkeys((order, order[::-1]) if nth < REORDERED else (order,)):
            garages = (Move("garage", (value,)) for value in each)
            found.append(Candidate((*garages, *farms, assignment.CONFIRM), worth))
    return found
