"""The moves that are made for a player without asking."""

from collections.abc import Sequence
from typing import Annotated

from engines.core import AutoChoices, Move, Switch
from engines.core.i18n import N_
from engines.gizmos.rules.legal import DRAW
from engines.gizmos.view import GizmosView


class GizmosAutoChoices(AutoChoices):
    """What a player lets the table decide for them."""

    draw_for_me: Annotated[
        bool,
        Switch(
            N_("Draw for me"),
            N_("Draw your gizmos' random marbles without asking, unless your ring could fill up."),
        ),
    ] = True


def automatic_move(view: GizmosView, moves: Sequence[Move], choices: GizmosAutoChoices) -> Move | None:
    """The move to make for the view's seat, or `None` if the player must be asked."""
    # Anyone can see that a turn has one possible action. What a Research allows is a secret, so it waits.
    if len(moves) == 1 and not (view.acted or view.research or view.draft):
        return moves[0]
    cards = view.parts.cards
    uses = {cards[int(move.args[0])].effect.op: move for move in moves if move.verb == "use"}
    if "vp" in uses:
        return uses["vp"]
    coming = sum(cards[gizmo].marbles_given for gizmo in view.pending)
    if view.running:
        coming += cards[view.running.gizmo].marbles_given - view.running.done
    if choices.draw_for_me and sum(view.mine.ring) + coming < view.mine.machine.storage:
        return DRAW if DRAW in moves else uses.get("draw")
    return None
