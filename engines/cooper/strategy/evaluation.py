"""What bears on each seat's final score. weights.json says how much, at each stage of the game."""

from engines.cooper.rules import scoring
from engines.cooper.state import CooperState, CooperTable
from engines.cooper.strategy.appraisal import CooperAppraisal
from engines.core.strategy.evaluation import Features


def features(state: CooperState) -> Features:
    table = state.table
    rounds_played: float = table.round
    if table.phase == "workers":
        placed = sum(sum(player.placed) for player in table.players)
        rounds_played -= 1 - placed / sum(sum(player.workers) for player in table.players)
    progress = rounds_played / table.parts.constants.rounds
    return Features(progress, [_seat(table, seat) for seat in range(len(table.players))])


def _seat(table: CooperTable, seat: int) -> dict[str, float]:
    appraisal, player, parts = CooperAppraisal(table, seat), table.players[seat], table.parts
    points, incomes = scoring.breakdown(table, seat), appraisal.rounds
    return {
        "voyage": points["voyage"],
        "anchors": sum(player.anchors),
        "worth of goods": appraisal.wealth(appraisal.totals),
        "goods": sum(appraisal.totals),
        "steps": player.steps,
        "tiles": len(player.hand),
        "turns this round": appraisal.turns_now,
        "turns": appraisal.turns,
        "square workers": player.workers[1],
        "worth of boats": sum(appraisal.rough(parts.boats[boat].effects) for boat in player.boats) * incomes,
        "boats": len(player.boats),
        "statues": player.statues * appraisal.clean_ups,
        "workshop": player.workshop,
        "buildings": len(player.buildings),
        "worth of cards": sum(appraisal.card(card) for card in player.cards),
        "lids": player.lids,
        "milestones": len(player.milestones),
        "worth of orders": sum(appraisal.order(order.id, 0) for order in appraisal.orders),
        "levels": sum(level for spot, level in player.levels.items() if spot not in player.built),
        "hexes": len(player.levels),
    }
