"""The moves that are made for a player without asking."""

from collections.abc import Sequence
from typing import Annotated

from engines.circadians.components.goods import ALGAE
from engines.circadians.rules import launches, tasks
from engines.circadians.state import Board, NegotiationOutcome
from engines.circadians.view import CircadiansView
from engines.core import AutoChoices, Move, Switch
from engines.core.i18n import N_


class CircadiansAutoChoices(AutoChoices):
    """What a player lets the table decide for them."""

    pass_for_me: Annotated[
        bool,
        Switch(
            N_("Pass for me"),
            N_(
                "Also send my last die to the cantina, or decline a clan, when only my cards leave me no "
                "choice. A quick pass may hint that I cannot pay for them."
            ),
        ),
    ] = False
    take_gifts: Annotated[
        bool, Switch(N_("Take clan gifts"), N_("Use a clan's ability without asking if it is a free gain."))
    ] = True


def automatic(view: CircadiansView, moves: Sequence[Move], choices: CircadiansAutoChoices) -> Move | None:
    """The move to make without asking, if there is one."""
    board = view.board
    if board.tasks:
        effect = board.tasks[0].effect
        if isinstance(effect, NegotiationOutcome) and effect.op == "clan":
            clan = board.parts.clans[effect.about]
            if clan.effect.op == "gain" and not any(clan.pay) and choices.take_gifts:
                return tasks.USE
        if len(moves) != 1:
            return None
        depends_on_hand = moves[0] == tasks.DECLINE or effect.op == "play_item"
        is_secret = depends_on_hand and not _declines_any_hand(board)
        return moves[0] if choices.pass_for_me or not is_secret else None
    if board.phase != "action" or view.screen.market:
        return None
    if launches.pad(board).left[ALGAE] < 0:
        return launches.STOP
    if moves[0] != launches.SKIP or launches.has_pair(board):
        return None
    # To skip the last die gains what stopping does, for a fee, so that is no choice either.
    is_plain = not launches.launches(board, _might_hold(board, board.turn), "depository")
    return moves[-1] if is_plain or choices.pass_for_me else None


def _might_hold(board: Board, seat: int) -> tuple[str, ...]:
    """Every item that could be in the seat's hand, for all that the others can tell."""
    if not board.bases[seat].cards:
        return ()
    played = {item for base in board.bases for item in base.items}
    played.update(board.rival.items if board.rival else ())
    return tuple(item for item in board.parts.items if item not in played)


def _declines_any_hand(board: Board) -> bool:
    """Whether everyone can see that the next task can only be declined."""
    return tasks.moves(board, _might_hold(board, board.tasks[0].seat)) == [tasks.DECLINE]
