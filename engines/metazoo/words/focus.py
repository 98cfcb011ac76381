"""What a question is about, for the panel's sheets."""

from string import ascii_uppercase
from typing import Literal, NamedTuple

from engines.metazoo.rules.run import likeness
from engines.metazoo.state import MetaZooTable


class MetaZooFocus(NamedTuple):
    """What a panel's sheets should show.

    `shows` is the lanes: with the hand, alone, with Terras or with targets; or else cards, or losses.
    """

    shows: Literal["hand", "lanes", "terras", "targets", "cards", "losses"] = "hand"
    cards: tuple[str, ...] = ()  # those to choose among, or the one that is played or asks
    units: tuple[int, ...] = ()  # those to choose among
    lanes: tuple[int, ...] = ()  # likewise
    about: int = 0  # a unit that is to be moved or saved
    source: int = 0  # the unit or Terra in play that the card is, if it is one
    theirs: bool = False  # then its cost is the opponent's
    controls: int = 0  # their height in lines, which the hand leaves room for


def letters(table: MetaZooTable, uids: tuple[int, ...]) -> dict[int, str]:
    """A letter for each unit, which ties its button to its tile. Like units share one."""
    in_order = sorted((table.units[uid] for uid in uids), key=lambda unit: (unit.lane, unit.owner))
    kinds = dict.fromkeys(likeness(table, unit) for unit in in_order)
    given = dict(zip(kinds, ascii_uppercase, strict=False))
    return {unit.uid: given.get(likeness(table, unit), "") for unit in in_order}
