"""The moves that are made for a player without asking."""

from collections.abc import Sequence

from pydantic import Field

from engines.circadians import launches, tasks
from engines.circadians.goods import ALGAE
from engines.circadians.state import Talks
from engines.circadians.view import View
from engines.core import Move, Switches


class Habits(Switches):
    pass_for_me: bool = Field(
        default=False,
        title="Pass for me",
        description=(
            "Send my last die, or one from Headquarters, to the cantina when no place will take it, and "
            "decline a clan that I cannot use. A quick pass may hint that I cannot pay for my cards."
        ),
    )
    take_gifts: bool = Field(
        default=True,
        title="Take clan gifts",
        description="Use a clan's ability without asking if it is a free gain.",
    )


def automatic(view: View, moves: Sequence[Move], habits: Habits) -> Move | None:
    board = view.board
    if board.tasks:
        effect = board.tasks[0].effect
        if isinstance(effect, Talks) and effect.op == "clan":
            clan = board.parts.clans[effect.about]
            if clan.effect.op == "gain" and not any(clan.pay) and habits.take_gifts:
                return tasks.USE
        secret = moves[0] == tasks.DECLINE or effect.op == "play_item"
        return moves[0] if len(moves) == 1 and (habits.pass_for_me or not secret) else None
    if board.phase != "action" or view.screen.market:
        return None
    if launches.pad(board).left[ALGAE] < 0:
        return launches.STOP
    stuck = moves[0] == launches.SKIP and not launches.has_pair(board)
    return moves[-1] if stuck and habits.pass_for_me else None
