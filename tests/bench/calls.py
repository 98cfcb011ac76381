"""`make calls`: how often a MetaZoo player is called, by how much they leave to orders and plans.

The table has the default options and automatic choices. One player is always called. The other thinks as
well, but leaves what it can to the table, so that its share of the wins shows what that costs.
"""

from functools import partial
from multiprocessing import Pool
from random import Random
from statistics import median, quantiles

from engines import GAMES
from engines.core.planning.planner import Planner
from engines.core.strategy import computer
from engines.metazoo.rules.legal_moves import WRAP_REST
from tests.playtest.tables import rate

GAME = GAMES["metazoo"]
CHOICES = GAME.automatic.choices()
HABITS = {
    "Neither": (False, 0),
    "Orders": (True, 0),
    "Orders, and a plan for one turn": (True, 1),
    "Orders, and a plan for two turns": (True, 2),
}
GAMES_EACH = 100


def chosen(state, seat, orders, rng):
    """The move of `hard` with no search. One who would declare, with no card to play, is done."""
    move, moves = computer.choose(GAME, state, seat, "hard", rng, computer.Budget(0)), GAME.moves(state, seat)
    is_done = move.verb == "declare" and not any(each.verb == "play" for each in moves)
    return WRAP_REST if orders and is_done and WRAP_REST in moves else move


def planned(state, seat, turns, rng):
    """What the seat would do in its next turns if the other did nothing, as far as that can be foreseen."""
    planner, steps = Planner(GAME, seat, CHOICES), []
    while (imagined := planner.foresee(state, steps)) and not imagined.secrets[seat].finishing:
        move = chosen(imagined, seat, True, rng)
        turns -= imagined.table.ask.kind == "turn" and move != WRAP_REST
        if turns < 0:
            break
        steps.append(planner.agree(imagined, str(move)))
        if move == WRAP_REST:
            break
    return steps


def played(habit, seed):
    """How often the seat that has the habit was called, and its share of the win."""
    (orders, turns), own = habit, seed % 2
    state, rng, plan, calls, at_the_table = GAME.setup(2, seed // 2), Random(seed), [], 0, None
    while waiting := GAME.waiting(state):
        seat = waiting[0]
        automatic = GAME.automatic.move(GAME.view(state, seat), GAME.moves(state, seat), CHOICES)
        if seat == own and plan and not GAME.planning.interrupts(state, seat):
            state, made, left, stop = Planner(GAME, seat, CHOICES).follow(state, plan)
            plan = left if made and not stop else plan * bool(automatic and not made)
            if made:
                continue
        if automatic:
            GAME.apply(state, seat, automatic)
        else:
            calls += seat == own and at_the_table != own
            at_the_table = seat
            GAME.apply(state, seat, chosen(state, seat, orders and seat == own, rng))
        # Someone who is still at the table when their turn comes again is not called.
        if at_the_table == own and turns and GAME.waiting(state) == (1 - own,) and not plan:
            plan = planned(state, own, turns, rng)
    return calls, GAME.result(state).win_shares[own]


if __name__ == "__main__":
    with Pool() as pool:
        for name, each in HABITS.items():
            counts, wins = zip(*pool.map(partial(played, each), range(GAMES_EACH)), strict=True)
            print(
                f"| {name} | {median(counts):g} | {quantiles(counts, n=10)[-1]:.0f} | {rate(wins)} |",
                flush=True,
            )
