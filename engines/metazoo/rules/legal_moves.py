"""The moves that a player may make, worked out from only what they can see."""

from engines.core import Move
from engines.metazoo.components.parts import LANES
from engines.metazoo.rules import actions, orders
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.rules.run import card_moves
from engines.metazoo.state import MetaZooTable, Secrets

KEEP, AUTO_PLACE = Move("keep"), Move("place", ("auto",))
WRAP_REST = Move("wrap", ("rest",))
WRAP = tuple(Move("wrap", (lane + 1,)) for lane in LANES)
HIDDEN = {"discard": "discard", "discover": "take", "search": "take"}  # kinds of question, with their verbs


def awaits(table: MetaZooTable, seat: int, secrets: Secrets) -> bool:
    """Whether the table is waiting for that player."""
    if table.ask is None:
        return False
    return not secrets.kept if table.ask.kind == "mulligan" else table.ask.seat == seat


def open_to(table: MetaZooTable, seat: int, secrets: Secrets) -> list[Move]:
    """The player's legal moves."""
    ask = table.ask
    if not ask or not awaits(table, seat, secrets):
        return []
    if ask.kind == "turn":
        return actions.moves(TableFacts(table), seat, secrets.hand) + _wraps(table, secrets)
    if ask.kind == "mulligan":
        if len(secrets.picked) >= table.parts.figures.mulligan:
            return [KEEP]
        return [KEEP, *card_moves("mulligan", secrets.hand, secrets.picked)]
    if ask.kind in HIDDEN:
        return [*card_moves(HIDDEN[ask.kind], secrets.offered, secrets.picked), *ask.moves]
    if ask.kind == "place" and not secrets.auto_place:
        return [*ask.moves, AUTO_PLACE]
    return list(ask.moves)


def is_legal(table: MetaZooTable, seat: int, secrets: Secrets, move: Move) -> bool:
    """Whether `open_to` has this move for a player who is awaited. Only actions like it are looked at."""
    assert table.ask
    if table.ask.kind != "turn":
        return move in open_to(table, seat, secrets)
    if move.verb == "wrap":
        return move in _wraps(table, secrets)
    named = (move.subject,) if move.verb == "play" and move.subject in secrets.hand else ()
    return move in actions.moves(TableFacts(table), seat, named, [move.verb])


def _wraps(table: MetaZooTable, secrets: Secrets) -> list[Move]:
    lanes = [WRAP[lane] for lane in LANES if not table.closed[lane] and lane not in secrets.wrap_up]
    return (
        lanes if secrets.wrap_up or orders.is_finishing(table, table.turn, secrets) else [*lanes, WRAP_REST]
    )
