"""Saves and replays from rules version 1, in which all drew from the whole bag and pile as they clicked."""

from typing import Any

from engines.cooper.rules import supply
from engines.cooper.state import CooperState


def use_rules(state: CooperState, version: int) -> None:
    table, was_unshared = state.table, state.unshared
    state.unshared = version == 1
    if state.unshared:
        for player in table.players:
            player.share = None
    elif was_unshared and table.phase == "upkeep":
        supply.share_out(table)


def add_shares(saved: dict[str, Any]) -> None:
    """In the middle of a clean-up or an income, what is left is shared out at once."""
    table = saved["table"]
    if table["phase"] == "upkeep":
        held = [len(player["logbooks"]) for player in table["players"]]
        shares = supply.shares(table["bag"], table["start"], held)
        for player, share in zip(table["players"], shares, strict=True):
            player["share"] = share
