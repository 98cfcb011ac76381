"""The result: the most Mission Points win (MZ-86)."""

from engines.core import Result
from engines.metazoo.state import MetaZooState


def standing(state: MetaZooState) -> Result:
    """The result if the game ended now. An action whose choices are still being made does not count."""
    table = state.shown or state.table
    return Result.by_score({"missions": side.mp} for side in table.sides)
