"""Version 1 of the rules, for replaying its moves and opening its saves.

It held no choice (RG-72), and served draws from the whole bag as they came (RG-68).
"""

from typing import Any

from engines.galaxy.rules import bag
from engines.galaxy.state import GalaxyState, Pause

draw = bag.draw_from_whole_bag


def hold(state: GalaxyState, seat: int) -> Pause:
    return ""


def upgrade_save(state: dict[str, Any]) -> None:
    """Nobody is held until their next step, so the same seats are awaited."""
    state.update(shares=[], under_rules_1=False)
    for player in state["players"]:
        player.update(drawn=0, scout=None)


def use_rules(state: GalaxyState, version: int) -> None:
    state.under_rules_1 = version == 1
