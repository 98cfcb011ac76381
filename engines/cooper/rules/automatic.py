"""The moves that are made for a player without asking."""

from collections.abc import Sequence
from typing import Annotated

from engines.cooper.components.effects import ITEMS
from engines.cooper.rules import anytime, tasks
from engines.cooper.rules.payments import PAY
from engines.cooper.state import CooperTable, Duty
from engines.cooper.view import CooperView
from engines.core import AutoChoices, Move, Switch
from engines.core.i18n import N_


class CooperAutoChoices(AutoChoices):
    """What a player of Cooper Island can leave to the table."""

    pay_harbour_fees: Annotated[
        bool,
        Switch(
            N_("Pay harbour fees"),
            N_("With a stored item, one that trades badly first; or else with my lowest cube."),
        ),
    ] = False
    store_market: Annotated[
        bool, Switch(N_("Store my market"), N_("Move items from my market to storage when there is room."))
    ] = False


def has_nothing_left(table: CooperTable, seat: int) -> bool:
    """Whether this is the last clean-up, and the player has no anytime action left for it to wait for."""
    parts, player = table.parts, table.players[seat]
    if player.round < parts.constants.rounds or player.market:
        return False
    return not any(anytime.moves(parts, player, verb) for verb in anytime.VERBS)


def _is_forced(view: CooperView, only: Move) -> bool:
    """Whether a lone move is made unasked. All that decides it is public, so its speed tells nothing.

    Ending a turn or an income is always asked, since that is the player's last chance to undo.
    """
    if view.draft:
        if view.draft.deed == "feed":
            return only == PAY and not view.draft.spent
        return only.verb in ("build", "supply", "clear")
    if view.player.tasks[0].op == "close":
        return has_nothing_left(view.table, view.me)
    return only == tasks.FEED and "food" not in view.player.cubes.values()


def automatic(view: CooperView, moves: Sequence[Move], choices: CooperAutoChoices) -> Move | None:
    """The move to make for the player, if the question is not worth asking."""
    player = view.player
    if len(moves) == 1 and _is_forced(view, moves[0]):
        return moves[0]
    if view.draft:
        return None
    if choices.store_market:
        for kind in reversed(ITEMS):
            if Move("store", (kind,)) in moves:
                return Move("store", (kind,))
    task = player.tasks[0]
    if choices.pay_harbour_fees and isinstance(task, Duty) and task.op == "fee" and task.left:
        if player.stored:
            trades = view.table.parts.trades
            cheapest = max(
                reversed(player.stored), key=lambda kind: (kind not in trades, player.stored.count(kind))
            )
            return Move("fee", (cheapest,))
        if player.cubes:
            return Move("fee", (min(player.cubes, key=player.levels.__getitem__),))
    return None
