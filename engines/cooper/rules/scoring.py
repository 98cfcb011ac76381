"""Metrics and points (CI-53, CI-61 to CI-63, CI-67)."""

from itertools import combinations

from engines.cooper.components.effects import EndScoreRule
from engines.cooper.components.parts import CooperParts
from engines.cooper.components.records import Order
from engines.cooper.rules import voyages
from engines.cooper.state import CooperPlayer, CooperState, CooperTable
from engines.core import RankNote, Result


def metric(parts: CooperParts, player: CooperPlayer, name: str) -> int:
    """How much the player has of what a milestone, order or card counts."""
    match name:
        case "boats":
            return len(player.boats)
        case "buildings":
            return len(player.buildings)
        case "statues":
            return player.statues
        case "cargo":
            return len(player.supplied)
        case "charted":
            return len(player.levels)
        case "high_hexes":
            return sum(level >= parts.constants.high_level for level in player.levels.values())
        case "built_levels":
            return sum(player.levels[spot] for spot in player.built)
    return min(player.distances)


def order_points(order: Order, reached: float) -> int:
    steps = zip(order.thresholds, order.points, strict=True)
    return max((points for threshold, points in steps if reached >= threshold), default=0)


def leftovers(player: CooperPlayer) -> int:
    """The value of the cubes, stored resources, steps and tiles that the player has left."""
    cubes = sum(player.levels[spot] for spot in player.cubes) + sum(item != "coin" for item in player.stored)
    return cubes + player.steps + len(player.hand)


def breakdown(table: CooperTable, seat: int) -> dict[str, int]:
    """The parts of the player's score if the game ended now."""
    parts, player = table.parts, table.players[seat]
    scores = [
        passive for card in player.cards if isinstance(passive := parts.cards[card].passive, EndScoreRule)
    ]
    orders = [parts.orders[order] for order, holder in table.orders.items() if holder == seat]
    beyond = sum(voyages.since_logbook(table, seat, ship) for ship in (0, 1))
    return {
        "voyage": len(player.logbooks) * parts.constants.logbook_points + beyond,
        "cards": sum(min(score.max, metric(parts, player, score.metric) // score.per) for score in scores)
        + sum(parts.cards[card].points for card in player.cards),
        "orders": sum(order_points(order, metric(parts, player, order.metric)) for order in orders),
        "goods": leftovers(player) // parts.constants.leftovers_per_point,
        "anchors": -sum(player.anchors) * parts.constants.anchor_penalty,
    }


def even_seats_win_ties(parts: CooperParts, players: int) -> bool:
    """Whether the second and fourth seats win ties. Each follows a seat with the same start (CI-63)."""
    return players in parts.constants.even_seats_win_ties_with_players


def standing(state: CooperState) -> Result:
    table = state.table
    parts = [breakdown(table, seat) for seat in range(len(table.players))]
    by_seat = even_seats_win_ties(table.parts, len(table.players))
    tie_breaks = [
        (seat % 2 if by_seat else 0, len(player.levels)) for seat, player in enumerate(table.players)
    ]
    scores = [sum(each.values()) for each in parts]
    order = sorted(range(len(parts)), key=lambda seat: (scores[seat], tie_breaks[seat]), reverse=True)
    # Every pair, since whoever is between two may have resigned.
    tied = [pair for pair in combinations(order, 2) if scores[pair[0]] == scores[pair[1]]]
    return Result.by_score(parts, tie_breaks, dict.fromkeys(_tie_note(pair, tie_breaks) for pair in tied))


def _tie_note(seats: tuple[int, int], tie_breaks: list[tuple[int, int]]) -> RankNote:
    favoured, hexes = zip(*(tie_breaks[seat] for seat in seats), strict=True)
    if favoured[0] != favoured[1]:
        return RankNote("even_seats", seats=seats)
    if hexes[0] != hexes[1]:
        return RankNote("more_hexes", figures=hexes, seats=seats)
    return RankNote("charted_hexes")
