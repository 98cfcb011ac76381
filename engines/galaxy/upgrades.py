"""Opening the saves of older releases, and replaying their moves.

Version 1 of the rules held no choice (RG-72), and served draws from the whole bag as they came (RG-68).
`rules/flow.py` does likewise while a state is `under_rules_1`.
"""

from typing import Any

from engines.galaxy.state import GalaxyState


def upgrade_save(state: dict[str, Any]) -> None:
    """Add the fields of version 2. Nobody is held until their next step, so the same seats are awaited."""
    state.update(shares=[], under_rules_1=False)
    for player in state["players"]:
        player.update(drawn=0, scout=None)


def use_rules(state: GalaxyState, version: int) -> None:
    state.under_rules_1 = version == 1
