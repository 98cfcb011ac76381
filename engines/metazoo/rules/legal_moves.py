"""The moves that a player may make, worked out from only what they can see."""

from engines.core import Move
from engines.metazoo.rules import actions
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.rules.run import card_moves
from engines.metazoo.state import MetaZooTable, Secrets

KEEP, AUTO_PLACE = Move("keep"), Move("place", ("auto",))
HIDDEN = {"discard": "discard", "discover": "take", "search": "take"}  # kinds of question, with their verbs


def awaits(table: MetaZooTable, seat: int, secrets: Secrets) -> bool:
    """Whether the table is waiting for that player."""
    if table.ask is None:
        return False
    return not secrets.kept if table.ask.kind == "mulligan" else table.ask.seat == seat


def open_to(table: MetaZooTable, seat: int, secrets: Secrets, only: str = "") -> list[Move]:
    """The player's legal moves. With `only`, actions of other verbs may be left out."""
    ask = table.ask
    if not ask or not awaits(table, seat, secrets):
        return []
    if ask.kind == "turn":
        facts, verbs = TableFacts(table), [verb for verb in actions.VERBS if only in ("", verb)]
        found = [move for verb in verbs for move in actions.moves(facts, seat, secrets.hand, verb)]
        return found + [Move("wrap", (lane + 1,)) for lane in table.open_lanes if lane not in secrets.wrap_up]
    if ask.kind == "mulligan":
        if len(secrets.picked) >= table.parts.figures.mulligan:
            return [KEEP]
        return [KEEP, *card_moves("mulligan", secrets.hand, secrets.picked)]
    if ask.kind in HIDDEN:
        return [*card_moves(HIDDEN[ask.kind], secrets.offered, secrets.picked), *ask.moves]
    if ask.kind == "place" and not secrets.auto_place:
        return [*ask.moves, AUTO_PLACE]
    return list(ask.moves)
