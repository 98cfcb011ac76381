"""The moves that are made for a player without asking."""

from collections.abc import Sequence

from pydantic import Field

from engines.cooper.effects import ITEMS
from engines.cooper.state import Duty
from engines.cooper.view import View
from engines.core import Move, Switches


class Habits(Switches):
    pay_harbour_fees: bool = Field(
        default=False,
        title="Pay harbour fees",
        description="With a stored item, one that trades badly first; or else with my lowest cube.",
    )
    store_market: bool = Field(
        default=False,
        title="Store my market",
        description="Move items from my market to storage when there is room.",
    )


def automatic(view: View, moves: Sequence[Move], habits: Habits) -> Move | None:
    player = view.player
    if view.draft:
        return moves[0] if len(moves) == 1 and moves[0].verb in ("build", "supply", "clear") else None
    if habits.store_market:
        for kind in reversed(ITEMS):
            if Move("store", (kind,)) in moves:
                return Move("store", (kind,))
    task = player.tasks[0]
    if habits.pay_harbour_fees and isinstance(task, Duty) and task.op == "fee" and task.left:
        if player.stored:
            trades = view.table.parts.trades
            cheapest = max(
                reversed(player.stored), key=lambda kind: (kind not in trades, player.stored.count(kind))
            )
            return Move("fee", (cheapest,))
        if player.cubes:
            return Move("fee", (min(player.cubes, key=player.levels.__getitem__),))
    return None
