"""A player's order to have the round finished for them. It reads only what that player can see."""

from engines.metazoo.components.parts import LANES
from engines.metazoo.rules import actions, missions
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.state import MetaZooTable, Secrets

ANSWERS = ("play", "use", "soar", "enhance")  # the actions that could turn a lane back


def leads(table: MetaZooTable, seat: int) -> tuple[int, ...]:
    """Whether the seat leads (1), ties (0) or trails (-1) in each lane."""
    facts = TableFacts(table)
    margins = (missions.total(facts, seat, lane) - missions.total(facts, 1 - seat, lane) for lane in LANES)
    return tuple((margin > 0) - (margin < 0) for margin in margins)


def is_finishing(table: MetaZooTable, seat: int, secrets: Secrets) -> bool:
    """Whether the order holds. It waits while an open lane has turned against a player who could answer."""
    if not secrets.finishing:
        return False
    now = leads(table, seat)
    has_turned = any(now[lane] < secrets.finishing[lane] for lane in table.open_lanes)
    return not (has_turned and actions.moves(TableFacts(table), seat, secrets.hand, ANSWERS))
