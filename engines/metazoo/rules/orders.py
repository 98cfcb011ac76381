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
    return tuple(max(-1, min(margin, 1)) for margin in margins)


def turned_lanes(table: MetaZooTable, seat: int, before: tuple[int, ...]) -> list[int]:
    """The open lanes that stand worse for the seat than its `leads` did."""
    now = leads(table, seat)
    return [lane for lane in table.open_lanes if now[lane] < before[lane]]


def is_finishing(table: MetaZooTable, seat: int, secrets: Secrets) -> bool:
    """Whether the order holds. It waits while an open lane has turned against a player who could answer."""
    if not secrets.finishing:
        return False
    has_turned = turned_lanes(table, seat, secrets.finishing)
    return not (has_turned and actions.moves(TableFacts(table), seat, secrets.hand, ANSWERS))


def to_declare(table: MetaZooTable, seat: int) -> list[int]:
    """The lanes to choose from. One that would be lost comes last, since the others could still be taken."""
    now = leads(table, seat)
    return [lane for lane in table.open_lanes if now[lane] >= 0] or list(table.open_lanes)
