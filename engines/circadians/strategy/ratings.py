"""How a computer player rates its moves. Dice are assigned as if nobody else were playing."""

from collections.abc import Sequence

from engines.circadians.rules import launches, tasks, turns
from engines.circadians.rules.farm_layouts import FarmLayouts
from engines.circadians.state import CircadiansState, NegotiationOutcome
from engines.circadians.strategy.appraisal import WEIGHTS, CircadiansAppraisal
from engines.circadians.strategy.launch_values import LaunchValues
from engines.core import Move
from engines.core.counts import replaced, without
from engines.core.moves import best_of

IMPOSSIBLE = -99.0


def rate(state: CircadiansState, seat: int, moves: Sequence[Move]) -> list[float]:
    board, screen = state.board, state.screens[seat]
    if board.phase == "plan" and screen.roll:
        return _rate_assignment(state, seat, moves)
    appraisal = CircadiansAppraisal(board, seat, screen.hand)
    if board.tasks or board.phase != "action":
        return [_choice(appraisal, move) for move in moves]
    turn = LaunchValues(appraisal)
    if screen.market:
        launch = turns.market_launch(board, screen)
        return [turn.trade(launch, screen.trades, move) for move in moves]
    found = launches.launches(board, screen.hand)
    return [turn.launch(found[move]) if move in found else turn.cantina(move) for move in moves]


def _choice(appraisal: CircadiansAppraisal, move: Move) -> float:
    """The worth of a pick in the draft, a discard, or the answer to a task."""
    parts, name = appraisal.parts, move.subject
    match move.verb:
        case "keep" | "play":
            return appraisal.item_profit(name)
        case "discard":
            return -appraisal.item_profit(name)
        case "leader":
            return appraisal.card_worth(name)
        case "take":
            return appraisal.card_worth(name, int(move.args[1]) - 1 if move.args[1:] else None)
        case "scrap":
            return -appraisal.tile_held(name)
        case "step":
            return appraisal.step(int(name))
        case "advance" | "suffer":
            return appraisal.instant(parts.incidents[name].effect)
        case "clan":
            talks = appraisal.board.tasks[0].effect
            assert isinstance(talks, NegotiationOutcome)
            clan = parts.clans[talks.about]
            return appraisal.instant(clan.effect) - appraisal.cost(clan.pay)
    return 0


def _rate_assignment(state: CircadiansState, seat: int, moves: Sequence[Move]) -> list[float]:
    screen = state.screens[seat]
    farming = FarmLayouts(state.board, seat, CircadiansAppraisal(state.board, seat, screen.hand).bundle)
    trial = rehearse(state, seat)

    def farmed(dice: tuple[int, ...], placed: tuple[int, ...] = screen.farm_dice) -> float:
        return farming.best(dice, placed)

    ratings = []
    for move in moves:
        value = int(move.args[0])
        rest = without(screen.roll, value)
        if move.verb == "farm":
            ratings.append(
                farmed(rest, replaced(screen.farm_dice, state.board.parts.plot_at[move.args[1]], value))
            )
            continue
        tries = [(value,), (value, value)] if value in rest else [(value,)]
        worths = [best_launch(trial, seat, dice) - WEIGHTS.risk * len(dice) for dice in tries]
        best = worths[0] + farmed(rest)
        if len(worths) > 1:
            best = max(best, worths[1] + WEIGHTS.second + farmed(without(rest, value)))
        # The second of a pair has no launch of its own.
        paired = trial.board.bases[seat].gone > len(screen.garages) and value == screen.garages[-1]
        ratings.append(-IMPOSSIBLE if paired else best)
    return ratings


def rehearse(state: CircadiansState, seat: int) -> CircadiansState:
    """The state after the seat's dice in Headquarters and those assigned so far have been played."""
    trial, screen = state.copy(), state.screens[seat]
    board, base = trial.board, trial.board.bases[seat]
    board.early = tuple(die for die in board.placed["hq"] if die and die.owner == seat)
    board.placed = {**board.placed, "hq": (None,) * len(board.placed["hq"])}
    board.phase, board.turn = "action", seat
    may_pair = screen.garages and screen.garages[-1] in screen.roll
    twin = screen.garages[-1:] if may_pair else ()
    base.garages = (screen.garages + twin)[: len(board.parts.fees)]
    while board.tasks or board.early or base.gone < len(screen.garages):
        if board.tasks and tasks.resolve_next(trial, []):
            continue
        mine = trial.screens[seat]
        moves = tasks.moves(board, mine.hand) if board.tasks else turns.moves(board, mine)
        apply = tasks.apply if board.tasks else turns.apply
        apply(trial, best_of(moves, rate(trial, seat, moves)), [])
    return trial


def best_launch(trial: CircadiansState, seat: int, dice: tuple[int, ...]) -> float:
    """The worth of the best launch if these were the next garage dice: one anywhere, or two as a pair."""
    board = trial.board
    base, hand = board.bases[seat], trial.screens[seat].hand
    if base.gone + len(dice) > len(board.parts.fees):
        return IMPOSSIBLE
    base.garages = base.garages[: base.gone] + dice
    turn = LaunchValues(CircadiansAppraisal(board, seat, hand))
    is_pair = len(dice) > 1
    found = launches.launches(board, hand, "laboratory" if is_pair else "")
    return max(map(turn.launch, found.values()), default=IMPOSSIBLE if is_pair else 0)
