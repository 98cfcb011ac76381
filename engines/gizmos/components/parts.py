"""The contents of the box, read from the data files."""

from typing import Any

from engines.core import Box, Parts
from engines.core.faults import refuse
from engines.gizmos.components import checks
from engines.gizmos.components.marbles import COLOURS
from engines.gizmos.components.records import (
    LEVELS,
    Dashboard,
    Dispenser,
    EndCondition,
    Energy,
    GizmosFiles,
    LevelDeck,
)


class GizmosParts(Parts):
    """The cards by id and by level, and the figures of the other components."""

    def __init__(self, box: Box) -> None:
        super().__init__(box)
        files = box.validated(GizmosFiles)
        refuse(checks.faults(files))
        by_id: dict[str, Any] = {component.id: component for component in files.components}
        self.cards = {card.id: card for card in files.cards}
        self.by_level = {
            level: tuple(card.id for card in files.cards if card.level == level) for level in (0, *LEVELS)
        }
        self.energy: list[Energy] = [by_id[f"energy_{colour}"] for colour in COLOURS]
        self.decks: dict[int, LevelDeck] = {level: by_id[f"deck_{level}"] for level in LEVELS}
        self.dashboard: Dashboard = by_id["dashboard"]
        self.dispenser: Dispenser = by_id["dispenser"]
        self.end: EndCondition = by_id["end"]
        self.marbles = tuple(energy.count for energy in self.energy)
